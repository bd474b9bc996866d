"""The campaign's story is told from what is in force, so one confirmation changes all of it."""

import pytest

from battles.services import corrections
from battles.services.chapters import open_chapter
from battles.standings import standings
from chronicle.story.chronicle import chronicle
from chronicle.story.honours import honours
from chronicle.story.trends import trends
from tests.battles.club import DEAD, Club, injury, with_winner
from tests.factories import fresh


@pytest.fixture
def club(db):
    club = Club()
    club.first = club.fight(club.ours, club.theirs, out=["fritz"])
    open_chapter(campaign=club.campaign, number=2, actor=club.arbiter)
    club.fight(club.third, club.ours)
    return club


def battles_told(club):
    return [(e.title, dict(e.deeds)) for e in chronicle(club.campaign, None)[1] if e.note]


def feats(club):
    return {each.title: each.holders[0].name for each in honours(club.campaign)}


def points(club):
    return {each.warband.name: each.points for each in standings(club.campaign)}


@pytest.mark.slow
def test_a_death_shows_in_its_own_battle_and_chapter(visit, club):
    club.amend(club.first, {injury("fritz"): DEAD})
    correction = club.confirm(club.first)

    later, first = battles_told(club)
    assert (later, first[0]) == (("Third beat Ours", {}), "Ours beat Theirs")
    assert first[1]["Ours"][0].startswith("Fritz dies")
    assert feats(club)["Busiest gravediggers"] == "Ours"
    # Six warriors at 5 each, with 20, 8 and 11 experience. Then five, of whom Hans gains 2 and 1
    # and each of the others 1 and 1.
    (trend,) = trends(fresh(club.campaign), [fresh(club.ours)])
    assert [each.rating for each in trend.figures] == [69, 25 + 31 + 6, 25 + 31 + 6 + 5]
    page = visit(club.theirs.player, "battle", club.first).text
    assert "Fritz dies" in page and "Full Recovery" not in page
    assert correction.get_absolute_url() in page


@pytest.mark.slow
def test_a_new_winner_is_told_once_and_takes_the_points(club):
    club.amend_record(club.first, with_winner(club.first.record, club.theirs))
    club.confirm(club.first)

    assert [title for title, _ in battles_told(club)] == ["Third beat Ours", "Theirs beat Ours"]
    assert points(club) == {"Theirs": 3, "Third": 3, "Ours": 0}


def test_a_void_battle_leaves_no_tale_points_or_honours(club):
    assert feats(club)["Deadliest warrior"] == "Adept"

    corrections.set_void(battle=club.first, void=True, actor=club.arbiter)
    club.confirm(club.first)

    assert [title for title, _ in battles_told(club)] == ["Third beat Ours"]
    assert points(club) == {"Third": 3, "Ours": 0, "Theirs": 0}
    assert "Deadliest warrior" not in feats(club)
