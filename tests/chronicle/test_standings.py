import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from battles.standings import standings
from rules.changes.warband import PhaseChanged, PointsAwarded, ShardsChanged
from rules.running.battle import Force
from tests.chronicle.staging import change, fight, join, play, set_campaign, undo
from tests.factories import CampaignFactory


def table(campaign):
    return [(s.place, s.warband.name, s.points) for s in standings(campaign)]


def test_three_for_a_win_one_for_a_draw_and_awards_on_top(campaign, reds, blues):
    play(reds, blues)
    play(reds, blues, results=("draw", "draw"))
    change(blues, PointsAwarded(by=2), ShardsChanged(by=9))

    assert table(campaign) == [(1, "Reds", 4), (2, "Blues", 3)]
    assert [(s.played, s.won, s.drawn, s.lost) for s in standings(campaign)] == [
        (2, 1, 1, 0),
        (2, 0, 1, 1),
    ]


def test_a_club_can_score_unsold_shards_instead(db):
    campaign = CampaignFactory(points_win=0, points_draw=0, points_loss=-1, points_shard=1)
    play(join(campaign, "reds", shards=2), join(campaign, "blues", shards=7))

    assert table(campaign) == [(1, "Blues", 6), (2, "Reds", 2)]


def test_a_tie_shares_its_place_and_skips_the_next(campaign, reds, blues):
    play(reds, blues, join(campaign, "greens"), results=("won", "won", "lost"))

    assert table(campaign) == [(1, "Blues", 3), (1, "Reds", 3), (3, "Greens", 0)]
    assert [standing.shared for standing in standings(campaign)] == [True, True, False]


@pytest.mark.parametrize("state", ["void", "playing"])
def test_only_an_ended_battle_counts(campaign, reds, blues, state):
    fight(reds, blues, state=state)

    assert table(campaign) == [(1, "Blues", 0), (1, "Reds", 0)]


def test_a_battle_against_a_guest_scores_and_the_guest_takes_no_place(campaign, reds):
    play(reds, guests=[Force(warband="guest", name="Visitors", guest=True, team=1, result="lost")])

    assert table(campaign) == [(1, "Reds", 3)]


def test_a_late_joiner_starts_with_no_points(campaign, reds, blues):
    play(reds, blues, results=("draw", "draw"))
    set_campaign(campaign, chapter=2)
    join(campaign, "late")

    assert table(campaign) == [(1, "Blues", 1), (1, "Reds", 1), (3, "Late", 0)]


def test_an_undone_award_is_taken_back(campaign, reds):
    change(reds, PointsAwarded(by=5))
    undo(reds)

    assert table(campaign) == [(1, "Reds", 0)]


def test_a_retired_warband_keeps_its_points_but_takes_no_place(campaign, reds, blues):
    play(reds, blues)
    change(reds, PhaseChanged(phase="retired"))

    assert table(campaign) == [(1, "Blues", 0), (None, "Reds", 3)]


def test_an_ended_campaign_names_its_victors(visit, campaign, reds, blues):
    play(reds, blues, results=("draw", "draw"))
    set_campaign(campaign, ended=True)

    for page in ("standings", "campaign-home"):
        text = visit(reds.player, page, campaign).text
        assert "Final standings" in text
        assert re.search(r">Blues and <img[^>]*>Reds</h2>", text)
        assert "Joint victors with 1 point." in text


@pytest.mark.slow
@pytest.mark.parametrize(
    "page",
    [
        "campaign-home",
        "standings",
        "charts",
        "honours",
        "chronicle",
        "pairings",
        "desk",
        "changed-dice",
    ],
)
def test_a_larger_campaign_costs_no_more_queries(visit, client, campaign, reds, blues, page):
    def queries():
        url = visit(campaign.arbiter, page, campaign).request["PATH_INFO"]
        with CaptureQueriesContext(connection) as captured:
            client.get(url)
        return [query["sql"] for query in captured]

    play(reds, blues)
    fight(reds, blues)
    small = queries()
    for name in "abcd":
        one, other = join(campaign, f"{name}1"), join(campaign, f"{name}2")
        play(one, other)
        fight(one, other)
    large = queries()

    assert len(large) == len(small)
    assert page in ("desk", "honours", "changed-dice") or not any(
        "roster_json" in sql for sql in large
    )
