import pytest

from battles.games import current_draw
from battles.models.story import Pairing
from battles.services.pairings import times_met
from rules.changes.growth import XpChanged
from rules.changes.warband import PhaseChanged
from tests.chronicle.staging import change, fight, join, play, set_campaign


@pytest.fixture
def four(campaign):
    return [join(campaign, name) for name in "abcd"]


@pytest.fixture
def draw(visit, campaign):
    def post(warbands, user=campaign.arbiter, chapter=None):
        data = {"chapter": chapter or campaign.chapter, "present": [w.pk for w in warbands]}
        return visit(user, "pairings", campaign, data=data)

    return post


def drawn(campaign):
    return current_draw(campaign, list(campaign.warbands.all()))


def names(campaign):
    return [game.names for game in drawn(campaign).games]


def test_the_next_chapter_avoids_last_chapters_games(visit, draw, campaign, four):
    play(*four[:2])
    play(four[0], four[2])
    set_campaign(campaign, chapter=2)

    draw(four)
    draw(four)

    assert names(campaign) == ["A and D", "B and C"]
    link = f"?warbands={four[0].pk}&amp;warbands={four[3].pk}"
    assert link in visit(four[0].player, "pairings", campaign).text
    assert link not in visit(four[1].player, "pairings", campaign).text


def test_close_ratings_meet(draw, campaign, four):
    for warband in four[::2]:
        change(warband, XpChanged(group=f"{warband.uid}-captain", name="C", by=30))

    draw(four)

    assert sorted(names(campaign)) == ["A and C", "B and D"]


def test_an_absence_leaves_a_three_way_game(visit, draw, campaign, four):
    draw(four[:3])

    assert (names(campaign), drawn(campaign).absent) == (["A, B and C"], [four[3]])
    assert visit(four[3].player, "campaign-home", campaign).context["steps"] == []


def test_allies_and_void_battles_are_not_meetings(campaign, four):
    a, b, c, d = four
    play(a, b, c, results=("won", "won", "lost"), teams=(0, 0, 1))
    fight(a, d, state="void")

    assert times_met(campaign) == {frozenset((a.pk, c.pk)): 1, frozenset((b.pk, c.pk)): 1}


def test_a_game_is_used_up_by_a_battle_unless_that_is_voided(draw, campaign, four):
    draw(four)
    fight(*four[:2])
    assert [game.waiting for game in drawn(campaign).games] == [False, True]

    campaign.battles.update(state="void")
    assert [game.waiting for game in drawn(campaign).games] == [True, True]


def test_a_late_joiner_can_take_a_retired_warbands_place(visit, draw, campaign, four):
    draw(four)
    change(four[3], PhaseChanged(phase="retired"))
    late = join(campaign, "late")
    page = visit(campaign.arbiter, "pairings", campaign)
    assert "No opponent" in page.text
    assert page.context["unplaced"] == [late]

    visit(
        campaign.arbiter, "pairings", campaign, data={"chapter": 1, "warband": late.pk, "game": 2}
    )

    assert names(campaign) == ["A and B", "C and Late"]


def test_a_bad_draw_is_refused_with_its_cause(draw, campaign, four):
    def refusal(response):
        assert response.status_code == 422
        return response.text

    assert draw(four, user=four[0].player).status_code == 403
    assert "at least two warbands" in refusal(draw(four[:1]))
    assert "now in chapter 1" in refusal(draw(four, chapter=2))
    set_campaign(campaign, chapter_open=False)
    assert "Chapter 1 is closed" in refusal(draw(four))
    assert not Pairing.objects.exists()


def test_drawing_again_keeps_the_games_that_were_played(visit, draw, campaign, four):
    draw(four)
    play(*four[:2])

    for _ in range(2):
        draw(four[2:])

    assert [(game.names, game.waiting) for game in drawn(campaign).games] == [
        ("A and B", False),
        ("C and D", True),
    ]
    assert "Sitting out" not in visit(campaign.arbiter, "pairings", campaign).text


def test_those_who_played_outside_the_draw_are_not_sitting_out(visit, draw, campaign, four):
    late = join(campaign, "late")
    draw(four)
    play(four[0], four[2])

    draw([four[1], four[3]])

    assert (names(campaign), drawn(campaign).absent) == (["B and D"], [late])
    assert "Already played:</strong> A, C" in visit(campaign.arbiter, "pairings", campaign).text
    campaign.battles.update(state="void")
    assert drawn(campaign).unplaced == [four[0], four[2]]
