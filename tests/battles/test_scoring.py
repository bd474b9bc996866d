"""The companion, the short form, a correction and the API hold a record to the same rules."""

import pytest
from django.urls import reverse

from battles.companion.tiles import Tiles
from battles.forms.report import ReportForm
from rules.running.battle import Fact, Score
from rules.scenarios.combat_taps import FactNoted
from rules.scenarios.recording import rescored
from tests.battles.resolving import resolve_and_commit
from tests.battles.test_companion import HUNT, Table
from tests.battles.test_report_battle import told
from tests.factories import fresh
from tests.rules.scenarios.staging import A, B, ended, fell, results, rewarded, stage, tap
from tests.rules.scenarios.test_thing_in_the_woods import mauled

pytestmark = pytest.mark.django_db
HORDE = "gathering-of-the-horde"
THREE_KILLS = {f"state_b_lads_{number}": "by:a-2" for number in (1, 2, 3)}


def report(table, **answers):
    return table.phones[0].post(reverse("battle-report", args=[table.battle.pk]), answers)


def test_the_short_form_counts_only_the_standing_toward_a_breakthrough():
    answers = {"fact_broke_through": ["a-1", "a-2"], "state_a_1": "by:b-1"}

    assert "Say who won" in told(stage("breakthrough"), **answers)
    assert results(told(stage("breakthrough"), routed=["a"], **answers)) == ["lost", "won"]


@pytest.mark.parametrize(
    "scenario, answers, message",
    [
        (HORDE, {"state_a_boss": "by:b-1", "routed": ["b"]}, "Horde Leader of A is out"),
        (HORDE, {"state_a_boss": "by:b-1", "result": "0"}, "Victory for B"),
        ("crossing-the-bridge", {"state_a_boss": "out", "routed": ["b"]}, "Horde Leader of A"),
        ("hidden-treasure", {"deed_carried_off": "a", "routed": ["a"]}, "cannot also have routed"),
        ("storm-the-bastion", {"count_inside_the_walls_a": 9, "state_a_1": "out"}, "with 8 left"),
        ("occupy", {"number_buildings": 3, "count_buildings_a": 4}, "more than 3"),
        (
            "skirmish",
            {"result": "0", **{f"state_{warrior.id}": "out" for _, warrior in A.warriors()}},
            "nobody standing",
        ),
    ],
)
def test_the_short_form_refuses_a_win_by_those_who_are_not_there(scenario, answers, message):
    assert message in told(stage(scenario), **answers)


def test_the_roll_for_counters_binds_the_short_form_and_a_correction(client_of):
    table = Table(client_of, "wyrdstone-hunt")
    table.tap("dice:number/counter", **{"number/counter/all": "1"})
    fourth = {"result": "0", "marker-counter-4": "a-1"}

    assert "there are only 2" in report(table, **fourth).text
    report(table, **{"result": "0", "marker-counter-2": "a-1"})
    assert rewarded(table.record, A).shards == 1

    resolve_and_commit(table.battle, table.campaign.warbands.get(uid="b"))
    url = reverse("correct-report", args=[table.battle.pk])
    assert "there are only 2" in client_of(table.campaign.arbiter).post(url, fourth).text


@pytest.mark.parametrize(
    "buttons, deed",
    [
        (["felled:b-lads-1", "felled:b-lads-2", "felled:b-lads-3"], "street-brawler"),
        (["felled:b-1"], "sniper"),
        (["marker:outer:1:b-lads-1", "felled:b-lads-1"], "thats-my-wyrdstone"),
        (["marker:outer:1:a-1", "marker:outer:2:a-1"], "wyrdstone-hunter"),
    ],
)
def test_undoing_what_earned_a_deed_takes_the_deed_back(client_of, buttons, deed):
    table = Table(client_of, HUNT)
    for button in (*buttons, f"deed:{deed}:a", "deed:cast-them-down:a"):
        assert table.tap(button, by="a-1").status_code == 200

    table.undo(len(buttons) - 1)

    deeds = [score.objective for score in table.record.scores if not score.warrior]
    assert deeds == ["cast-them-down"]


@pytest.mark.slow
def test_street_brawler_stands_while_three_kills_are_left(client_of):
    table = Table(client_of, HUNT)
    for button in (*(f"felled:b-lads-{n}" for n in (1, 2, 3, 4)), "deed:street-brawler:a"):
        table.tap(button, by="a-2")

    table.undo(2)

    assert [score.objective for score in table.record.scores] == ["street-brawler"]


def test_a_report_that_takes_back_the_third_kill_must_take_back_the_deed():
    game = stage(HUNT)
    game = game.but(record=told(game, deed_street_brawler="a", **THREE_KILLS))
    two_kills = THREE_KILLS | {"state_b_lads_3": ""}

    assert "Take back the deed" in told(game, deed_street_brawler="a", **two_kills)
    assert results(told(game, **two_kills)) == ["draw", "draw"]


def test_ending_saves_the_counts_that_are_typed(client_of):
    table = Table(client_of, "occupy")
    table.tap("count:buildings", **{"count-buildings-a": "1", "count-buildings-b": "2"})
    shown = {"shown-count-buildings-a": "1", "shown-count-buildings-b": "2"}

    table.tap("end", **shown, **{"count-buildings-a": "3", "count-buildings-b": "2"})

    assert results(table.record) == ["won", "lost"]


def test_ending_does_not_send_an_old_count_over_a_newer_one(client_of):
    table = Table(client_of, "occupy")
    table.tap("count:buildings", phone=1, **{"count-buildings-a": "1", "count-buildings-b": "2"})

    table.tap("end", **{"shown-count-buildings-a": "3", "count-buildings-a": "3"})

    assert results(table.record) == ["lost", "won"]


@pytest.mark.parametrize(
    "typed, message",
    [
        ({"count-buildings-a": "x"}, "type a whole number"),
        ({"count-buildings-a": "9999999"}, "up to 99"),
        ({"count-buildings-a": "4", "number/buildings/all": "1"}, "more than 3"),
    ],
)
def test_a_bad_count_stops_the_ending_and_stays_in_its_box(client_of, typed, message):
    table = Table(client_of, "occupy")

    page = table.tap("end", **typed)

    assert message in page.text and f'value="{typed["count-buildings-a"]}"' in page.text
    assert fresh(table.battle).version == table.battle.version


def test_a_count_typed_after_another_phone_ended_the_battle_is_refused_aloud(client_of):
    table = Table(client_of, "occupy")
    table.tap("end", phone=1)

    assert "was not recorded" in table.tap("end", **{"count-buildings-a": "2"}).text


def test_the_tile_of_one_who_became_a_balewolf_tracks_its_wounds():
    game = stage("skirmish", mauled(A, "a-1", 41, 6), B)
    game = tap(game, FactNoted(warrior="a-1", fact="became-a-balewolf"))

    tile = Tiles(game, {}, may=True).tile(game.record.fighter("a-1"), game.record.force("a"))

    assert tile.profile == "M5 WS4 BS0 S5 T5 W3 I4 A2 (3) Ld7"
    assert "3 of 3 Wounds" in tile.states


def test_a_record_saved_under_looser_checks_opens_plays_on_and_can_be_put_right():
    game = stage("breakthrough").recording(
        facts=(Fact(warrior="a-1", name="broke-through", count=2),)
    )
    assert fell(game, "a-1", "b-1").record.casualty("b-1")
    saved = ended(game, 0)

    assert results(rescored(saved, game.scenario)) == ["won", "lost"]
    form = ReportForm(saved, game.rules, ReportForm(saved, game.rules).initial)
    assert form.is_valid() and form.amended().fact("a-1", "broke-through") == 1


def test_a_marker_saved_with_no_number_is_on_the_form():
    game = stage("wyrdstone-hunt")
    saved = game.record.but(scores=(Score(objective="counter", warband="a", warrior="a-1"),))

    assert ReportForm(saved, game.rules).initial["marker-counter-1"] == "a-1"


def test_a_creatures_kill_is_the_same_on_the_short_form():
    game = stage("thing-in-the-woods")
    record = ended(fell(game, game.record.creatures[1].id, "a-1"), 1)

    assert told(game, result="1", state_a_1="creature:balewolf") == record
    assert ReportForm(record, game.rules).initial["state-a-1"] == "creature:balewolf"


@pytest.mark.slow
def test_undoing_a_passed_rout_test_takes_back_hold_your_ground(client_of):
    table = Table(client_of, HUNT)
    for button in ("felled:a-1", "felled:a-2", "felled:a-3", "rout:0:a:true"):
        table.tap(button)
    assert "scores “Hold Your Ground”" in table.tap("deed:hold-your-ground:a").text

    table.undo(3)

    assert table.record.scores == ()
