import pytest

from tests.factories import CampaignFactory, MembershipFactory
from tests.rulebook.desk import Desk


@pytest.fixture
def campaign(db):
    return CampaignFactory()


@pytest.fixture
def desk(campaign):
    return Desk(campaign)


@pytest.fixture
def second_desk(campaign):
    return Desk(campaign, MembershipFactory(campaign=campaign, role="arbiter").user)
