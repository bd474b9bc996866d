import pytest
from django.urls import reverse

from tests.factories import CampaignFactory, enter, fresh
from tests.scripting import group, warband


@pytest.fixture
def campaign(db):
    return CampaignFactory(chapters=3)


@pytest.fixture
def tap(campaign, client_of):
    """Posts a button, and returns the status and then the campaign's chapter and its state."""

    def post(name, chapter=""):
        url = reverse(name, args=[campaign.pk])
        response = client_of(campaign.arbiter).post(url, {"chapter": chapter})
        return response.status_code, fresh(campaign).chapter, fresh(campaign).chapter_open

    return post


def test_a_chapter_closes_and_reopens(tap):
    assert tap("close-chapter", 1) == (302, 1, False)
    assert tap("open-chapter", 1) == (302, 1, True)


def test_a_double_tap_moves_one_chapter(tap):
    assert tap("open-chapter", 2) == tap("open-chapter", 2) == (302, 2, True)


def test_a_stale_or_impossible_chapter_is_refused(tap):
    tap("open-chapter", 2)

    assert tap("close-chapter", 1) == (422, 2, True)
    for chapter in (1, 4, "x", 2**70):
        assert tap("open-chapter", chapter) == (422, 2, True)


def test_there_is_no_chapter_after_the_last(tap):
    tap("open-chapter", 2)
    tap("open-chapter", 3)

    assert tap("open-chapter", 4) == (422, 3, True)


def test_a_chapter_can_be_taken_back_until_it_is_played_in(campaign, tap):
    tap("open-chapter", 2)
    assert tap("return-to-chapter", 1) == (302, 1, True)

    tap("open-chapter", 2)
    enter(campaign, warband(group("hans")))
    assert tap("return-to-chapter", 1) == (422, 2, True)


def test_an_ended_campaign_stands_still_until_it_is_reopened(campaign, tap):
    tap("end-campaign")
    assert fresh(campaign).ended
    assert tap("open-chapter", 2) == (422, 1, True)

    tap("reopen-campaign")
    assert tap("open-chapter", 2) == (302, 2, True)
