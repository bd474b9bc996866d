import pytest
from pydantic import ValidationError

from rules.core.refusal import Refusal
from rules.scenarios.combat_taps import FactNoted
from rules.scenarios.objective_taps import Counted, DeedDone, MarkerMoved
from rules.scenarios.rout_taps import RoutTested
from rules.scenarios.scenario import Scenario
from rules.scenarios.scoring import winning_teams
from rules.scenarios.tables import draw_for
from rules.scenarios.taps import AttackerChosen
from rules.scenarios.turns import in_reserve
from tests.rules.scenarios.staging import (
    A,
    B,
    company,
    ended,
    fell,
    prompt,
    results,
    rewarded,
    roll,
    stage,
    tap,
    to_turn,
    xp_gained,
)  # fmt: skip
from tests.scripting import built_in


def note(game, fact, *warriors):
    return tap(game, *(FactNoted(warrior=warrior, fact=fact) for warrior in warriors))


def test_the_scenario_table():
    names = ["".join(each.name for each in draw_for(built_in(), 2).picks[n]) for n in range(2, 13)]

    assert names == [
        "", "Street Fight", "Hidden Treasure", "Wyrdstone Hunt", "Occupy", "Skirmish",
        "Breakthrough", "Surprise Attack", "Chance Encounter", "Defend the Find", "",
    ]  # fmt: skip


def test_defend_the_find():
    game = stage("defend-the-find", A, company("b", 8))
    game = note(game, "inside", "b-boss", "b-1", "b-2", "b-3", "a-1", "a-2")
    with pytest.raises(Refusal, match="Only the attacker"):
        tap(game, DeedDone(objective="overrun", warband="b"))
    with pytest.raises(Refusal, match="only heroes"):
        note(game, "inside", "a-lads-1")

    record = ended(tap(fell(game, "b-1", "a-2"), DeedDone(objective="overrun", warband="a")))

    assert prompt(game, "Attacker and defender").results == ["Defender: B."]
    assert results(record) == ["won", "lost"]
    assert [rewarded(record, roster).shards for roster in (A, B)] == [1, 3]


def test_wyrdstone_hunt_counters_give_a_shard_and_experience_to_either_side():
    game = roll(stage("wyrdstone-hunt"), "Counter", 2)
    carriers = enumerate(["a-1", "b-lads-1", "b-lads-2"], 1)
    game = tap(game, *(MarkerMoved(objective="counter", number=n, warrior=w) for n, w in carriers))

    record = ended(game, 0)

    assert [rewarded(record, roster).shards for roster in (A, B)] == [1, 2]
    assert (xp_gained(record, A)["a-1"], xp_gained(record, B)["b-lads"]) == (2, 3)
    with pytest.raises(Refusal, match="not on the table"):
        tap(game, MarkerMoved(objective="counter", number=4, warrior="a-1"))


def test_two_who_break_through_win_and_their_group_earns_once():
    game = note(
        tap(stage("breakthrough"), AttackerChosen(warband="a")), "broke-through", "a-lads-1"
    )
    assert winning_teams(game.record, game.scenario) is None

    record = ended(note(game, "broke-through", "a-lads-2"))

    assert (results(record), xp_gained(record, A)["a-lads"]) == (["won", "lost"], 2)


def test_a_street_fight_is_won_when_all_who_remain_are_out_of_the_far_end():
    game = note(fell(stage("street-fight"), "b-1", "a-boss"), "first-out", "b-2")
    with pytest.raises(Refusal, match="scored once"):
        note(game, "first-out", "a-1")

    record = ended(note(game, "left-the-street", *[w.id for _, w in A.warriors()][1:]))

    assert (results(record), xp_gained(record, B)["b-2"]) == (["won", "lost"], 2)


def test_chance_encounter():
    game = fell(fell(stage("chance-encounter"), "a-2", "b-1", "b-2", "b-3"), "b-boss", "a-1")
    record = ended(tap(game, Counted(objective="carried", counts={"a": 3, "b": 2})), 0)

    assert [rewarded(record, roster).shards for roster in (A, B)] == [4, 1]
    with pytest.raises(Refusal, match="from 1 to 3"):
        tap(game, Counted(objective="carried", counts={"a": 4}))


def test_hidden_treasure():
    game = note(stage("hidden-treasure"), "found-the-chest", "b-1")
    record = ended(tap(game, DeedDone(objective="carried-off", warband="a")))

    opened = rewarded(record, A, 2 + 3 + 6, 5, 2, 3, 3, 4)
    gems = rewarded(record, A, 3, 4, 4, 2, 5, 2)

    assert (opened.gold - A.gold, opened.shards, [g.item for g in opened.stash]) == (
        11,
        2,
        ["sword"],
    )
    assert [(g.item, g.value) for g in gems.stash] == [("light-armour", None), *[("gem", 10)] * 2]
    assert (rewarded(record, B), xp_gained(record, B)["b-1"]) == (B, 3)


def test_occupy_goes_to_more_buildings_unless_their_holder_routs():
    game = tap(to_turn(stage("occupy"), 8), Counted(objective="buildings", counts={"a": 3, "b": 1}))
    routed = tap(fell(game, "b-1", "a-1", "a-2", "a-3"), RoutTested(turn=8, warband="a"))

    assert (results(ended(game)), results(ended(routed))) == (["won", "lost"], ["lost", "won"])
    with pytest.raises(Refusal, match="more than 5"):
        tap(game, Counted(objective="buildings", counts={"b": 3}))


def test_in_a_surprise_attack_the_last_group_starts_if_all_fail_and_the_rest_come_on_a_four():
    game = tap(stage("surprise-attack"), AttackerChosen(warband="a"))
    game = roll(game, "The defenders", 1, 2, 3, 3, 3)
    assert in_reserve(game) == {"b-boss", "b-1", "b-2", "b-3"}

    game = roll(to_turn(game, 2), "Defenders in reserve", 4, 3, 6, 1)

    assert in_reserve(game) == {"b-1", "b-3"}
    assert len(prompt(to_turn(game, 3), "Defenders in reserve").due) == 2


@pytest.mark.parametrize(
    "parts, message",
    [
        ({"rewards": [{"name": "Loot", "objective": "gone"}]}, "no objective called “gone”"),
        ({"awards": [{"name": "Luck", "only_with": ["gone"]}]}, "no choice called “gone”"),
        ({"objectives": [{"name": "Hill", "slug": "hill"}] * 2}, "already"),
        ({"most_points_wins": True}, "needs an objective"),
    ],
)
def test_a_scenario_whose_parts_disagree_is_refused(parts, message):
    with pytest.raises(ValidationError, match=message):
        Scenario(slug="ours", name="Ours", **parts)
