"""The city scenarios of Town Cryer 6 to 15."""

from rules.running.quantities import figure
from rules.running.subject import Subject
from rules.scenarios.forces import force_of
from rules.scenarios.muster import roll_before_battle
from tests.rules.scenarios.paying import fought
from tests.rules.scenarios.staging import company
from tests.scripting import built_in, group, item, play, warband


def led_by(list_slug, *units):
    heroes = (group(f"a-{n}", unit, of=list_slug) for n, unit in enumerate(units))
    return [warband(*heroes, id="a", of=list_slug), company("b")]


def test_a_rescue_brings_gold_and_experience_to_share():
    freed = fought("kidnapped", defender="a", scored={"escaped": "b"})
    held = fought("kidnapped", "", defender="a", scored={"held": "b"})

    assert freed.gains("b", 2, "b-1", "b-2") == {"gold": 50, "xp": 2}
    assert held.gains("b", "b-1") == {"xp": 1}


def test_a_sacrifice_brings_experience_and_the_shadowlords_notice():
    def sacrificed(*leaders):
        scored = {"sacrificed": "a"}
        return fought("kidnapped", defender="a", scored=scored, rosters=led_by(*leaders))

    cult = sacrificed("cult-of-the-possessed", "magister", "mutant")

    assert cult.gains("a", 1, "a-0", "a-0", "a-1", 4, 4) == {"xp": 1}
    assert sacrificed("lizardmen", "skink-priest").gains("a", 9) == {"xp": 9}


def test_the_sewers_give_leaders_nothing_and_skaven_count_double():
    battle = fought("rat-attack", "b", defender="a", out={"a-1": "b-1", "b-2": "a-2"})

    assert [battle.xp("b")[hero] for hero in ("b-boss", "b-1")] == [1, 1 + 2]
    assert battle.xp("a")["a-2"] == 1 + 1
    assert fought("surrounded", "a", defender="a").xp("a")["a-boss"] == 1


def test_witch_hunters_earn_double_for_the_purge_and_the_scourge():
    battle = fought(
        "scourge-and-purge",
        "a",
        rosters=led_by("witch-hunters", "witch-hunter-captain", "witch-hunter"),
        out={"wizard": "a-0", "b-1": "a-1", "b-2": "a-1"},
        scored={"scourge": "a-0"},
    )

    assert battle.xp("a") == {"a-0": 1 + 2 + 3, "a-1": 1 + 2}
    assert battle.gains("a") == {"xp": 3 + 2}


def test_only_counters_carried_out_of_the_forbidden_square_are_kept():
    scored = {"stolen": {"b": 3}, "offered": {"a": 2}}
    battle = fought("forbidden-square", "b", defender="a", scored=scored, out={"a-1": "b-lads-1"})

    assert (battle.gains("a"), battle.gains("b")) == ({}, {"shards": 3})
    assert (battle.xp("b")["b-boss"], battle.xp("b")["b-lads"]) == (1 + 2, 1 + 1)


def test_both_sides_find_wyrdstone_after_a_stake_out():
    battle = fought("stake-out", defender="a", out={"a-boss": "b-1"}, scored={"assassin": "b-1"})

    assert (battle.gains("a", 4), battle.gains("b", 4)) == ({"shards": 4}, {"shards": 5})
    assert battle.xp("b")["b-1"] == 1 + 1 + 1


def test_beating_the_secret_enemy_rewards_the_whole_warband():
    xp = fought("lair-of-the-snake", warbands=4, scored={"routed": "a", "slab": "a-1"}).xp("a")

    assert xp == {"a-boss": 3, "a-1": 4, "a-2": 2, "a-3": 2, "a-lads": 2}


def test_the_bridge_rewards_stealth_or_the_alarm_and_the_river_takes_its_toll():
    scored = {"door": ["b-1", "b-lads-1", "b-lads-2"], "unseen": "b"}
    xp = fought("script-of-sigmar-bridge", "b", defender="a", scored=scored).xp("b")
    scored = {"alarm": "a", "swept-away": "b-1", "drowned": "b-3"}
    alarm = fought("script-of-sigmar-bridge", defender="a", scored=scored)

    assert xp == {"b-boss": 2, "b-1": 2, "b-2": 1, "b-3": 1, "b-lads": 2}
    assert (alarm.gains("a"), alarm.gains("b")) == ({"xp": 1}, {"bow": -1, "youngblood": -1})


def test_the_mine_counts_wounding_hits_in_place_of_kills():
    scored = {"blown": "b-1", "stopped": "b-2", "hits": {"b-1": 2}}
    xp = fought("thats-all-mine", "b", defender="a", scored=scored, out={"a-1": "b-1"}).xp("b")

    assert [xp[hero] for hero in ("b-boss", "b-1", "b-2")] == [1, 1 + 1 + 2, 1 + 1]
    assert fought("thats-all-mine", "a", defender="a").xp("a")["a-boss"] == 1 + 1


def test_the_caravan_pays_for_each_wagon_and_a_bonus_for_all_three():
    whole = fought("the-caravan", "a", defender="a", scored={"escaped": {"a": 3}})
    scored = {"escaped": "a", "looted": {"b": 2}}
    robbed = fought("the-caravan", "b", defender="a", scored=scored, out={"wagon": "b-1"})

    assert whole.gains("a", *[10] * 5) == {"gold": 50}
    assert (robbed.gains("a", 10, 20), robbed.gains("b", 9, 11)) == ({"gold": 30}, {"gold": 20})
    assert robbed.xp("b")["b-1"] == 1 + 1


def test_a_treacherous_escort_is_distrusted_for_a_time():
    scored = {"betrayal": "a", "looted": "a", "escaped": {"a": 2}}
    traitors = fought("the-caravan", "a", defender="a", scored=scored).roster("a", 10, 7, 1)
    forgiven = play(roll_before_battle, traitors).roster

    assert traitors.gold == 100 + 10 + 7
    rarity = [figure(Subject(band, built_in(), "a-1"), "rarity") for band in (traitors, forgiven)]
    assert rarity == [-1, 0]


def test_the_headless_ones_skull_is_kept_and_his_victims_die():
    scored = {"skull": "a-1", "beheaded": "b-3"}
    battle = fought("night-of-the-headless-one", scored=scored, out={"headless-one": "a-2"})

    assert (battle.gains("a"), battle.gains("b")) == ({"headless-skull": 1}, {"youngblood": -1})
    assert (battle.xp("a")["a-1"], battle.xp("a")["a-2"]) == (1 + 2, 1 + 1 + 2)


def test_the_skull_summons_him_on_a_six_and_is_lost_on_a_one():
    band = company("a", stash=[item("headless-skull")])
    summoned = play(roll_before_battle, band, "Summon him", 6, "a-1").roster
    force = force_of(summoned, built_in(), 0)

    assert [model.name for model in force.beasts] == ["A-1’s Headless One"]
    assert force.rating == force_of(band, built_in(), 0).rating + 125
    assert play(roll_before_battle, band, "Summon him", 1).roster.stash == ()


def test_only_the_wicked_may_keep_the_heralds_sword():
    scored, out = {"sword": "a", "splinter": {"a": 2}}, {"zombie 1": "a-1", "zombie 2": "a-1"}
    men = fought("sword-of-the-herald", "a", scored=scored, out=out)
    dead = fought("sword-of-the-herald", "a", scored=scored, rosters=led_by("undead", "vampire"))

    assert (men.gains("a"), men.xp("a")["a-1"]) == ({"gold": 100, "shards": 6}, 1 + 1)
    assert dead.gains("a", "Keep it") == {"sword-of-the-herald": 1, "shards": 6}


def test_finders_keep_their_counters():
    battle = fought("finders-keepers", scored={"home": "a", "counter": {"a-1": 2}})

    assert (battle.gains("a"), battle.xp("a")["a-1"]) == ({"shards": 2}, 1 + 2)


def test_each_stolen_mule_after_the_first_improves_the_packs():
    scored = {"mules": {"a": 2, "b": 3}, "led": "a-1"}
    battle = fought("mule-train", "b", ratings=[100, 101], scored=scored)

    assert (battle.gains("a", 7, 8), battle.xp("a")["a-1"]) == ({"gold": 15}, 1 + 1)
    assert battle.gains("b", 10, 4, 1, 2, 1, 2, 1, 3, 2, 1, 1, 1, 3, 2) == {
        "mule": 3, "gold": 50, "dagger": 4, "shield": 2, "helmet": 2, "sword": 3,
        "light-armour": 1, "heavy-armour": 1,
    }  # fmt: skip


def test_the_banshees_chest():
    alone = fought("haunted-treasure", scored={"alone": "a-1", "banished": "a-2"})
    helped = fought("haunted-treasure", scored={"together": ["a-lads-1", "a-lads-2"]})

    assert alone.gains("a", 17, 4, 2, 5, 5, 4, 3, 5, 5, 5, 1) == {
        "gold": 17 * 5, "shards": 2, "holy-relic": 1, "heavy-armour": 1, "gem": 3,
        "elven-cloak": 1, "holy-tome": 1, "boots-and-rope-of-pieter": 1,
    }  # fmt: skip
    assert helped.gains("a", 5, 3, 4, 4, 3, 4, 4, 4) == {"gold": 5 * 5}
    assert (alone.xp("a")["a-1"], alone.xp("a")["a-2"], helped.xp("a")["a-lads"]) == (3, 4, 2)


def test_the_mummys_hoard():
    scored = {"hoard": "a", "found": "a-1", "wounded-him": "a-2"}
    battle = fought("the-mummy", scored=scored, out={"mummy": "a-2"})

    assert battle.gains("a", 17, 4, 5, 5, 4, 4, 4, 4, 2, 4, 1, 5, 3, 5, 5, 7, 5, 4) == {
        "gold": 17, "lucky-charm": 1, "sword": 1 + 2, "heavy-armour": 1, "light-armour": 2,
        "shield": 1, "helmet": 1, "gem": 1 + 1, "telescope": 1, "found-dispel-scroll": 1,
        "bugmans-ale": 1, "tome-of-magic": 1,
    }  # fmt: skip
    assert (battle.xp("a")["a-1"], battle.xp("a")["a-2"]) == (1 + 1, 1 + 1 + 1 + 2)
