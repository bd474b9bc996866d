import pytest
from django.urls import reverse

from tests.chronicle.staging import join
from tests.factories import CampaignFactory


@pytest.fixture
def campaign(db):
    return CampaignFactory()


@pytest.fixture
def reds(campaign):
    return join(campaign, "reds")


@pytest.fixture
def blues(campaign):
    return join(campaign, "blues")


@pytest.fixture
def visit(client):
    """Requests a named route as a user: a GET, or a POST of `data`."""

    def request(user, name, *args, data=None, query=None):
        client.force_login(user)
        url = reverse(name, args=[getattr(arg, "pk", arg) for arg in args])
        return client.get(url, query) if data is None else client.post(url, data)

    return request
