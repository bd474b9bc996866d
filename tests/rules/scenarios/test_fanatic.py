"""What Fanatic's scenarios pay, with values worked from their printed rules."""

import pytest

from rules.perks.options import RuleOption
from rules.running.subject import Subject
from rules.scenarios.battle_tables import row_of
from tests.rules.scenarios.paying import fought
from tests.rules.scenarios.staging import roll, stage, to_turn
from tests.scripting import built_in, stats_of


def test_the_farm_is_looted_and_won_by_burning():
    scored = {"looted": {"a": 3}, "burnt": {"a-1": 2, "b-1": 1}}
    battle = fought("battle-for-the-farm", scored=scored, out={"farmer": "a-1"})

    assert battle.winners == "a"
    assert battle.gains("a", 1, 5, 8, 6) == {"gold": 8, "shards": 1}
    assert battle.xp("a")["a-1"] == 1 + 2


@pytest.mark.parametrize(("roll", "kept"), [(1, {"horse": 2}), (2, {"horse": 1}), (3, {})])
def test_stolen_horses_bolt_in_a_rout(roll, kept):
    scored = {"stolen": ["a-1", "b-1", "b-2"]}
    battle = fought("blood-on-the-pasturelands", routed="b", scored=scored)

    assert (battle.gains("a"), battle.gains("b", roll)) == ({"horse": 1}, kept)
    assert (battle.winners, battle.xp("a")["a-1"]) == ("a", 2)


def test_the_baron_pays_for_outlaws_and_captives():
    out = {"b-lads-1": "a-1", "b-lads-2": "a-lads-1", "b-1": "a-1", "warlock": "a-2"}
    battle = fought("brigands-in-the-pasturelands", "a", defender="b", out=out)
    warband = Subject(battle.roster("a", 2, 5, 4), built_in())
    (warrant,) = (found.perk for found in warband.perks_in_warband(RuleOption))

    assert battle.gains("a", 2, 5, 4) == {"gold": 2 + 5 + 20}
    assert (warrant.at, warrant.effects[0].amount) == ("captive", "D6x10")


def test_an_outlaw_who_is_still_standing_joins_the_defender():
    out = {"warlock": "a-1", "highwayman": "a-1"}
    battle = fought("brigands-in-the-pasturelands", "b", defender="b", out=out)
    gains = battle.gains("b", "Pit Fighter")

    assert gains["pit-fighter"] == 1 and "gold" not in gains


@pytest.mark.parametrize("scenario", ["brigands-in-the-pasturelands", "through-black-fire-pass"])
def test_the_hunted_earn_double(scenario):
    defended, overrun = (fought(scenario, "a", defender=side).xp("a") for side in "ab")
    assert (defended["a-boss"], defended["a-lads"]) == (4, 2)
    assert (overrun["a-boss"], overrun["a-lads"]) == (2, 1)


def test_the_witch_hunter_and_the_warlock_pay_their_helpers():
    hunted = fought("hunt-the-heretic", defender="b", out={"warlock": "a-1"})
    saved = fought("hunt-the-heretic", "b", defender="b")

    assert hunted.gains("a", 4, 2) == {"gold": 60, "blessed-water": 2}
    assert saved.gains("b", "Dark Venom", 3) == {"dark-venom": 3}


@pytest.mark.parametrize(
    ("winner", "scored", "warband", "dice", "gains"),
    [
        ("a", {}, "a", [20], {"gold": 20, "xp": 1}),
        ("a", {"patrol": "a"}, "a", [20, 7], {"gold": 13, "xp": 1}),
        ("a", {"patrol": "a"}, "a", [6, 12], {"xp": 1}),
        ("a", {"roughed-up": "b-1"}, "a", [], {}),
        ("a", {"roughed-up": ["b-1", "b-2"]}, "b", [9], {"gold": 9, "xp": 1}),
        ("b", {}, "b", [14], {"gold": 14}),
    ],
)
def test_the_ferrys_fees(winner, scored, warband, dice, gains):
    battle = fought("hornsbys-ferry", winner, ratings=[200, 100], scored=scored)
    assert battle.gains(warband, *dice) == gains


def test_the_river_watch_is_paid_by_the_head():
    battle = fought("river-watch", "a", defender="a", out={"b-1": "a-1", "b-lads-1": "a-lads-1"})
    assert battle.gains("a", 3) == {"gold": 60 + 10}


@pytest.mark.parametrize(
    ("scenario", "defender"),
    [("river-watch", "b"), ("through-black-fire-pass", "a"), ("upon-the-eerie-downs", None)],
)
def test_a_group_earns_once_for_escaping(scenario, defender):
    escaped = fought(scenario, "a", defender=defender, scored={"escaped": ["a-lads-1", "a-lads-2"]})
    stayed = fought(scenario, "a", defender=defender)
    assert escaped.xp("a")["a-lads"] == stayed.xp("a")["a-lads"] + 1


def test_the_thief_may_stay():
    battle = fought("stop-thief", "a", ratings=[200, 100])

    assert battle.gains("a", "Halfling Thief")["halfling-thief"] == 1


def test_those_who_catch_the_thief_empty_his_sack():
    battle = fought("stop-thief", "b", ratings=[200, 100], out={"thief": "b-1"})

    assert (battle.gains("b", 8), battle.gains("a", 2)) == ({"gold": 8}, {})
    assert battle.xp("b")["b-boss"] == 1 + 1 + 1 + 2  # The last two are for being the underdog.


def test_only_a_hero_earns_for_the_beacon():
    by_hero = fought("the-watchtower", "b", defender="a", scored={"beacon": "a-1"})
    by_lad = fought("the-watchtower", "b", defender="a", scored={"beacon": "a-lads-1"})
    assert (by_hero.xp("a")["a-1"], by_lad.xp("a")["a-lads"]) == (2, 1)


def test_whoever_strays_off_the_downs_is_lost():
    battle = fought("upon-the-eerie-downs", "b", scored={"strayed": "a-3"})
    assert battle.gains("a") == {"youngblood": -1}


def test_wolves_pay_and_bears_teach():
    out = {"wolf 1": "a-2", "wolf 2": "a-lads-1", "bear": "a-1"}
    battle = fought("wolf-hunt", "b", out=out, scored={"ranger": {"a": 1}})

    assert battle.gains("a") == {"gold": 30}
    assert battle.xp("a")["a-1"] == 1 + 1 + 1


def test_the_nest_is_plundered_only_once_all_harpies_are_down():
    out = {f"harpy {n}": "a-1" for n in (1, 2, 3)}
    battle = fought("harpy-hunting-grounds", "a", out=out)
    just_enough = (2, 5, 7, 3, 5, 6, 3, 6, 5, 3, 4, 2, 5, 3, 6, 1)

    assert battle.gains("a", *just_enough) == {
        "shards": 2, "gold": 7, "dagger": 1, "heavy-armour": 1, "sword": 2, "gem": 1,
        "found-wolfcloak": 1, "lucky-charm": 1, "shield": 2, "helmet": 3,
    }  # fmt: skip
    assert [c.name for c in battle.roster("a", *just_enough).conditions] == [
        "Straggler's Directions"
    ]
    assert battle.gains("a", 1, 4, 2, 4, 5, 2, 5, 4, 2, 3, 4, 5) == {"shards": 1}
    assert fought("harpy-hunting-grounds", "a", out={"harpy": "a-1"}).gains("a") == {}


def test_shards_brought_out_of_the_fog_are_kept_though_their_bearer_falls():
    out = {"zombie 1": "a-1", "a-1": "zombie 2"}
    battle = fought("night-of-the-dead", "b", scored={"shards": {"a-1": 2}}, out=out)

    assert battle.gains("a") == {"shards": 2}
    assert battle.xp("a")["a-1"] == 1 + 1 + 2


def test_boars_give_up_shards_or_are_tamed():
    battle = fought("mordheim-corral", "b", scored={"carried": {"a-1": 3}, "tamed": "a-2"})

    assert battle.gains("a") == {"shards": 3, "war-boar": 1}
    assert battle.xp("a")["a-1"] == 1 + 3


def test_pies_are_worth_half_beside_their_baker():
    scored = {"pies": {"a": 7, "b": 4, "c": 3}, "bearer": "c-1", "shared": {"b": 1}}
    battle = fought("the-recipe", "ab", warbands=3, routed="c", scored=scored)

    assert battle.gains("a", 18) == {"gold": 18 + 4}
    assert (battle.gains("b"), battle.gains("c")) == ({"gold": 2}, {"gold": 3})
    assert battle.xp("c")["c-1"] == 2


def test_tomes_are_sold_or_opened():
    battle = fought("the-great-library", "b", scored={"tomes": {"a-1": 1}, "most": "a"})

    def opened(*script):
        return battle.roster("a", "Open it", "a-2", *script)

    assert battle.gains("a", "Sell it", 4) == {"gold": 29}
    assert opened(1).find("a-2")[1].games_to_miss == 1
    assert stats_of(opened(2), "a-2")["I"] == 3 + 1
    assert [skill.slug for skill in opened(5, "Haggle").group("a-2").skills] == ["haggle"]
    assert battle.gains("a", "Open it", "a-2", 6, 3) == {"xp": 3}
    assert (battle.xp("a")["a-1"], battle.xp("a")["a-boss"]) == (2, 2)


def test_the_library_has_happenings_in_any_campaign_but_rolls_four_of_them_again():
    game = to_turn(stage("the-great-library"), 1)
    game = roll(game, "Random Happenings: A", 11, 45, 54, 65, 12)

    assert len(game.record.events) == 1
    assert row_of(game.record.events[0], game.rules).low == 12


@pytest.mark.parametrize("scenario", ["hornsbys-ferry", "stop-thief"])
def test_an_attacker_who_shares_the_defenders_victory_is_not_paid_for_beating_him(scenario):
    battle = fought(scenario, "b", ratings=[200, 100], scored={"changed-sides": {"b": 1}})
    assert battle.gains("b") == {}
