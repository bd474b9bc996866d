import pytest

from tests.factories import CampaignFactory, add_player


@pytest.fixture
def campaign(db):
    return CampaignFactory()


@pytest.fixture
def player(campaign):
    return add_player(campaign)


@pytest.fixture
def client(client_of, player):
    return client_of(player)
