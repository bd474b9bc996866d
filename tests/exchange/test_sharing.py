import pytest
from django.test import Client
from django.urls import reverse

from exchange.models.ways_in import ShareLink
from tests.factories import CampaignFactory, enter
from tests.rules.wounding import hero
from tests.scripting import skaven

pytestmark = pytest.mark.django_db


@pytest.fixture
def campaign():
    campaign = CampaignFactory()
    campaign.ours, campaign.theirs = enter(campaign, hero()), enter(campaign, skaven())
    return campaign


def test_a_campaigns_link_opens_its_standings_and_rosters_until_it_is_revoked(campaign, client_of):
    arbiter, page = client_of(campaign.arbiter), reverse("campaign-data", args=[campaign.pk])
    assert "It is not shared" in arbiter.get(page).text
    arbiter.post(page), arbiter.post(page)
    url, elsewhere = ShareLink.objects.get().get_absolute_url(), enter(CampaignFactory(), hero())

    assert "Theirs" in Client().get(url).text
    assert "Hans" in Client().get(f"{url}{campaign.ours.pk}/").text
    assert campaign.ours.player.username not in Client().get(url).text
    assert Client().get(f"{url}{elsewhere.pk}/").status_code == 404

    arbiter.post(page, {"revoke": "1"})
    assert Client().get(url).status_code == 404


def test_a_rosters_link_opens_that_roster_alone(campaign, client_of):
    page = reverse("share-roster", args=[campaign.ours.pk])
    assert client_of(campaign.theirs.player).post(page).status_code == 403

    client_of(campaign.ours.player).post(page)

    url = ShareLink.objects.get().get_absolute_url()
    assert "Hans" in Client().get(url).text
    assert Client().get(f"{url}{campaign.theirs.pk}/").status_code == 404
