"""What each exploration result and happening of Border Town Burning gives."""

import pytest

from rules.core.catalogue import Item
from rules.core.roster import Condition, Named
from rules.core.settings import as_sold
from rules.running.quantities import figure
from rules.running.subject import Subject
from rules.scenarios.picking import who_picks
from tests.rules.settings.campaigning import conditions, gains, result, veterans
from tests.scripting import built_in, group, stats_of, warband

SETTING = "border-town-burning"
RULES = built_in(setting=SETTING)
TABLES = {
    2: "border-doubles", 3: "border-triples", 4: "border-four-of-a-kind",
    5: "border-five-of-a-kind", 6: "border-six-of-a-kind", 66: "perilous-phenomena",
}  # fmt: skip
CURSE = Condition(id="curse", name="Cursed", marks=("curse",))


def found(table, row, *script, roster=None):
    return result(SETTING, TABLES[table], row, *script, roster=roster)


def led_by(unit, of, *more):
    return warband(group("boss", unit, of=of), *more, of=of)


def units(roster):
    return sorted(line.unit for line, _ in roster.warriors())


def mutations(roster, hero="hans"):
    return [mutation.slug for mutation in roster.group(hero).mutations]


UNDEAD, CULT = led_by("vampire", "undead"), led_by("magister", "cult-of-the-possessed")


@pytest.mark.parametrize(
    ("table", "row", "script", "gained"),
    [
        (2, "watering-hole", (4,), {"gold": 4}),
        (2, "dying-warrior", (9,), {"gold": 9}),
        (2, "saddle-bags", (5,), {"gold": 5}),
        (2, "statue", (), {"axe": 1, "lucky-charm": 1}),
        (3, "trembling-bushes", (7,), {"gold": 57}),
        (
            3,
            "unscrupulous-thief",
            ("Kill him", 10, 2),
            {"dagger": 1, "sword": 1, "crossbow": 1, "gold": 10, "crimson-shade": 2},
        ),
        (3, "unscrupulous-thief", ("Hire him", 7), {"gold": -37}),
        (3, "secluded-cottage", (8, 3), {"gold": 8, "dagger": 3, "sword": 1, "war-horn": 1}),
        (3, "slave-mine", ("Sacrifice a henchman", (1, 2, 3), 2), {"campaign-points": 2}),
        (
            4,
            "crashed-caravan",
            (1, 2, 3, 4, 5, 3),
            {"sword": 1, "light-armour": 1, "dagger": 2, "spear": 3, "shield": 4, "gold": 5},
        ),
        (
            5,
            "trading-post",
            (1, 2, 3, 1, 2),
            {
                "sword": 1,
                "helmet": 2,
                "light-armour": 3,
                "cathayan-silk-cloak": 1,
                "crossbow-pistol": 2,
            },
        ),
        (5, "fallen-priest", (3,), {"xp": 1, "holy-relic": 1}),
        (
            6,
            "slaughtered-convoy",
            (10, 4, 2, 1, 2, 2, 3, 3, 4, 1, 3, 4, 2, 5, 5, 3, 4),
            {
                "gold": 50,
                "dagger": 4,
                "helmet": 1,
                "shield": 2,
                "sword": 3,
                "bow": 1,
                "light-armour": 2,
                "heavy-armour": 1,
                "halberd": 3,
            },
        ),
        (6, "tainted-ones", (2, 2, 2, 2, 2, 3, 1), {"xp": 3 + 1 + 1}),
        (66, "monster", ("It was a Giant or a Hydra", ["hans"], "2", []), {"xp": 2}),
        (66, "scandalmonger", (2, "Pay 50 gc", 2), {"gold": -50}),
        (66, "greedy-find", ((1, 2, 3), 7, 8), {"gold": 18}),
        (66, "curious-bloom", ("Healing herbs",), {"healing-herbs": 1}),
        (66, "curious-bloom", ("Spider Spittle", 3), {"spider-spittle": 3}),
        (66, "curious-bloom", ("Mushrooms", 3), {"mad-cap-mushrooms": 2}),
        (66, "old-well", ("hans", 1), {}),
        (66, "old-well", ("hans", 2), {"dagger": 2}),
        (66, "old-well", ("hans", 3), {"gold": 10}),
        (66, "old-well", ("hans", 4), {"sword": 1, "shield": 1}),
        (66, "old-well", ("hans", 5), {"long-bow": 1}),
        (66, "old-well", ("hans", 6), {"light-armour": 1}),
        (66, "belandysh", ("The Broadsword",), {"broadsword-of-damnation": 1}),
        (66, "stumble", ("hans",), {"healing-herbs": 1}),
        (66, "daemonic-steed", ("hans",), {"chaos-steed": 1}),
        (66, "fallen-stone", (["hans", "lads-1"], 2, 3, [], []), {"shards": 5}),
        (66, "old-crone", (["hans"], 11, [], []), {"gold": -11}),
        (
            66,
            "runaway-wagon",
            ("It holds the wagon, and put the fire out", 5, 2, 5, 4, 1, 3, 3, 2, "Two"),
            {
                "wagon": 1,
                "cathayan-silk-cloak": 2,
                "tome-of-magic": 1,
                "long-bow": 1,
                "hunting-arrows": 3,
                "sword": 2,
                "horse": 2,
            },
        ),
        (66, "nurgles-presents", (["hans"], "Treasure", 3), {"shards": 3}),
    ],
)
def test_what_is_gained(table, row, script, gained):
    assert gains(found(table, row, *script)) == gained


@pytest.mark.parametrize(
    ("roster", "table", "row", "script", "gained"),
    [
        (CULT, 3, "wounded-explorer", ("Sacrifice him",), {"xp": 1}),
        (CULT, 3, "dragon-monk", (5,), {"gold": 5}),
        (CULT, 5, "border-patrol", (4, 5, 6, 2, 3), {"gold": 4, "spear": 5, "dagger": 6, "xp": 2}),
        (
            CULT,
            6,
            "herdstone",
            ("Ask for knowledge", 4, 2, 3),
            {"gold": -10, "xp": 2, "campaign-points": 3},
        ),
    ],
)
def test_what_the_wicked_gain(roster, table, row, script, gained):
    assert gains(found(table, row, *script, roster=roster), roster) == gained


@pytest.mark.parametrize(
    ("roster", "table", "row", "script", "joining"),
    [
        (UNDEAD, 2, "dying-warrior", (7,), ["zombie"]),
        (UNDEAD, 3, "wounded-explorer", ("Raise a Zombie",), ["zombie"]),
        (UNDEAD, 3, "dragon-monk", (1,), ["zombie"]),
        (veterans(), 3, "wounded-explorer", ("Take him in", "Lads"), ["warrior"]),
        (
            led_by("sorcerer", "black-dwarfs"),
            6,
            "tainted-ones",
            (5, 2),
            ["informer", "informer", "chaos-dwarf"],
        ),
        (veterans(), 66, "monster", ("A hired sword helped it", 8, "pyromaniac"), ["pyromaniac"]),
    ],
)
def test_who_joins(roster, table, row, script, joining):
    assert units(found(table, row, *script, roster=roster)) == sorted(units(roster) + joining)


@pytest.mark.parametrize(
    ("table", "row", "script", "lost"),
    [
        (6, "tainted-ones", (2, 2, 1, 2, 2, 1, 1), "lads-1"),
        (66, "monster", ("It was a Giant or a Hydra", [], ["hans"]), "hans"),
        (66, "desertion", ("lads-2",), "lads-2"),
        (66, "greedy-find", ((1, 2, 3), 8), "lads-1"),
        (66, "fallen-stone", ([], [], ["hans"]), "hans"),
        (66, "man-becomes-beast", (["hans"], 8), "hans"),
    ],
)
def test_who_is_lost(table, row, script, lost):
    assert [fallen.id for fallen in found(table, row, *script).fallen] == [lost]


@pytest.mark.parametrize(
    ("table", "row", "script", "kept"),
    [
        (5, "ghartoks-tomb", (), "Knows the way to Ghartok's Tomb"),
        (5, "satchel-of-maps", (), "Satchel of Maps"),
        (66, "scandalmonger", (1, "Pay 25 gc", 3), "Knows the way to the dragon's lair"),
    ],
)
def test_what_the_warband_learns(table, row, script, kept):
    assert conditions(found(table, row, *script)) == [kept]


@pytest.mark.parametrize(
    ("table", "row", "script", "sizes"), [(2, "saddle-bags", (5,), 1), (5, "border-patrol", (), 2)]
)
def test_food_makes_the_warband_smaller(table, row, script, sizes):
    assert figure(Subject(found(table, row, *script), RULES), "income_column", 3) == 3 - sizes


@pytest.mark.parametrize(("table", "row"), [(3, "dragon-monk"), (4, "unlikely-guide")])
def test_a_guide_picks_the_scenario(table, row):
    assert who_picks([found(table, row)], RULES).startswith("Ours picks")


@pytest.mark.parametrize(
    ("roster", "table", "row", "script"),
    [
        (veterans(), 3, "dragon-monk", ()),
        (UNDEAD, 5, "fallen-priest", ("Seek his blessing", 1)),
        (CULT, 6, "herdstone", ("Ask for a curse to be lifted",)),
        (led_by("jarl", "norse-explorers"), 6, "herdstone", ("Ask for a curse to be lifted",)),
    ],
)
def test_curses_are_lifted(roster, table, row, script):
    after = found(table, row, *script, roster=roster.but(conditions=(CURSE,)))
    assert "Cursed" not in conditions(after)


def test_the_horsemen_kill_on_a_one_or_two_and_leave_their_loot():
    script = (2, 3, 3, 41, 41, 10, 6, 1, 2, 3, 1, 2, 4, 3, 5)
    after = found(4, "khazag-horsemen", *script)
    assert [fallen.id for fallen in after.fallen] == ["lads-1"]
    assert gains(after) == {
        "gold": 30, "dagger": 6, "axe": 1, "mace": 2, "bow": 3, "spear": 1, "helmet": 2,
        "winter-furs": 4, "warhorse": 3, "gem": 5,
    }  # fmt: skip


def test_the_champion_kills_teaches_and_has_a_map():
    after = found(6, "chaos-champion", 3, 3, 2, 3, 3, 2, "hans", "Lads", 4)
    assert (after.has("lads-1"), gains(after)) == (False, {"xp": 2})
    assert conditions(after) == ["Knows the way to the dragon's lair"]


def test_the_temple_maddens_on_a_one():
    after = found(4, "temple-of-skulls", 2, 1)
    assert (conditions(after, "boss"), conditions(after, "hans")) == ([], ["Call of the North"])


def test_the_vault_and_the_priests_tome_teach_academic_skills():
    taught = found(4, "mutating-vault", "streetwise").group("boss")
    assert "streetwise" in [skill.slug for skill in taught.skills]
    assert "academic" in found(5, "fallen-priest", 4, "hans").group("hans").skill_lists


def test_the_totem_mutates_or_blesses():
    assert mutations(found(5, "magnificent-totem", "hans", 3, 66)) == ["hideous"]
    blessed = found(5, "magnificent-totem", "hans", 4, 2)
    assert conditions(blessed, "hans") == ["Two re-rolls from the totem"]


@pytest.mark.parametrize(
    ("row", "script", "mutation"),
    [
        ("fallen-stone", ([], ["hans"], 11, []), "daemon-soul"),
        ("nurgles-presents", (["hans"], "A mutation", 43), "spines"),
        ("nurgles-presents", (["hans"], "A blessing", "cloud-of-flies"), "cloud-of-flies"),
        ("man-becomes-beast", (["hans"], 7, 4), "cloven-hoofs"),
    ],
)
def test_happenings_mutate(row, script, mutation):
    assert mutations(found(66, row, *script)) == [mutation]


def test_the_crone_curses_and_cures():
    cursed = found(66, "old-crone", [], ["hans"], "WS", [])
    assert stats_of(cursed, "hans")["WS"] == 4 - 1
    assert stats_of(found(3, "dragon-monk", roster=cursed), "hans")["WS"] == 4
    spines = (Named(slug="spines", name="Spines"),)
    mutant = veterans().with_group(veterans().group("hans").but(mutations=spines))
    assert mutations(found(66, "old-crone", [], [], ["hans"], "A mutation", roster=mutant)) == []


def test_a_cultist_turned_beast_is_faster_and_drops_his_bow():
    cult = warband(group("boss", "magister", of=CULT.type, gear=["bow", "sword"]), of=CULT.type)
    after = found(66, "man-becomes-beast", ["boss"], 12, roster=cult)
    assert stats_of(after, "boss")["M"] == 5
    assert [gear.item for gear in after.group("boss").gear] == ["sword"]


def test_only_marauders_keep_a_leader_who_becomes_a_spawn():
    marauders = led_by("marauder-chieftain", "marauders-of-chaos")
    assert units(found(66, "war-of-the-gods", "boss", roster=marauders)) == ["spawn-of-chaos"]
    assert units(found(66, "war-of-the-gods", "boss", roster=CULT)) == []


CHART = """
brazier-iron 35 7, cathayan-longsword 75+2D6 12, dragon-sword 20 10, dwarf-axe 15 8, pike 12 9,
rapier 15 5, cathayan-candles 25+D6 9, double-barrelled-hunting-rifle 300 12,
double-barrelled-pistol 30 10, hand-held-mortar 80+2D6 12, chaos-armour 185 13,
lamellar-armour 120 9, pavise 25 8, toughened-leathers 5 0, banner 10 5,
book-of-the-dead 200+D6x25 12, caltrops 15+2D6 6, chest 5 0, familiar 20+D6 8, fire-arrows 30+D6 9,
firecrackers 20 9, fire-bomb 35+2D6 9, flash-powder 25+2D6 8, small-ladder 5 0, large-ladder 10 5,
manticore-spoor 30+2D6 9, map-of-cathay 20+4D6 9, powder-keg 15 7, rabbits-foot 10 5,
rain-coat 10 0, rosary 10 6, smoke-bomb 30+2D6 10, spider-spittle 30+D6 7, tarot-cards 50 7,
telescope 75+3D6 10, torch 2 0, victuals 8 0, war-horn 30+2D6 8, wheelbarrow 5 5, winter-furs 5 0,
wyrdstone-pendulum 25+3D6 9, cold-one 100 11, chaos-steed 90 11, elven-steed 90 10,
giant-wolf 85 10, giant-spider 100 11, gnoblar-fighter 15+D6 9, rhinox 200+D6x10 15, horse 40 8,
rickshaw 70 8, stagecoach 100 7, wagon 100 7, temple-dog 250+D6x10 13, mule 30 7, nightmare 95 11,
opulent-coach 250 10, war-boar 90 11, warhorse 80 11, hunting-arrows 25+D6 8, holy-tome 100+D6x10 8
"""


def test_the_price_chart():
    lines = (line.split() for line in CHART.split(","))
    printed = {slug: (cost, int(rarity)) for slug, cost, rarity in lines}
    sold = (as_sold(RULES.get(Item, slug), RULES) for slug in printed)
    assert {item.slug: (item.cost, item.rarity) for item in sold} == printed
