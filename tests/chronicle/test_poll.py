import pytest
from django.urls import reverse

from rules.changes.warband import GoldChanged
from tests.chronicle.staging import change
from tests.factories import UserFactory, fresh


def test_nothing_new_is_one_query_beyond_signing_in(client, reds, django_assert_num_queries):
    campaign = fresh(reds.campaign)
    client.force_login(reds.player)

    with django_assert_num_queries(3):
        response = client.get(
            reverse("campaign-poll", args=[campaign.pk]), {"revision": campaign.revision}
        )

    assert response.status_code == 204


def test_a_change_sends_the_page_to_fetch_itself(visit, campaign, reds):
    query = {"revision": fresh(campaign).revision, "page": "/warbands/1/?page=2"}
    change(reds, GoldChanged(by=5))

    response = visit(reds.player, "campaign-poll", campaign, query=query)

    assert (response.status_code, response.url) == (302, "/warbands/1/?page=2")


@pytest.mark.parametrize("page", ["", "https://example.org/", "//example.org/", "javascript:x"])
def test_it_redirects_only_within_the_site(visit, campaign, page):
    response = visit(campaign.arbiter, "campaign-poll", campaign, query={"page": page})

    assert response.url == campaign.get_absolute_url()


def test_an_outsider_learns_nothing(visit, campaign):
    assert visit(UserFactory(), "campaign-poll", campaign).status_code == 404


@pytest.mark.parametrize("page", ["campaign-home", "standings"])
def test_pages_poll_from_the_revision_they_show(visit, campaign, reds, page):
    assert f"poll/?revision={fresh(campaign).revision}&" in visit(reds.player, page, campaign).text
