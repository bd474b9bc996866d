"""Every location and each of its variants, found with matching dice alone."""

from collections import Counter

import pytest

from rules.authoring.trial import roll_through
from rules.core.catalogue import Item, WarbandList
from rules.core.settings import setting_of
from rules.core.tables import Table
from rules.core.traits import sentence
from rules.exploration.dice import haul
from rules.exploration.search import explore
from rules.growth.advances import advances_waiting
from rules.running.moments import fire
from rules.running.profile import maximum
from rules.running.scope import Scope
from rules.running.subject import Subject
from rules.warband.prices import sale_price
from tests.scripting import battle, built_in, group, item, play, stats_of, warband

POSSESSED = ["cult-of-the-possessed", "carnival-of-chaos"]
DEVOUT = ["sisters-of-sigmar", "witch-hunters"]
ARTEFACTS = [
    "boots-and-rope-of-pieter",
    "misericordia",
    "attlas-plate-mail",
    "bow-of-seeking",
    "executioners-hood",
    "all-seeing-eye-of-numas",
]


def party(dice, *others, of="reikland", **fields):
    """One hero of the leader's type for each die: "Hero-1" leads."""
    unit = next(each.slug for each in built_in().get(WarbandList, of).units if each.leader)
    heroes = [group(f"hero-{n + 1}", unit, of=of, gear=["axe"]) for n in range(len(dice))]
    return warband(*heroes, *others, of=of, **({"gold": 0} | fields))


def visit(dice, *script, of="reikland", roster=None, finished=True, **setting):
    roster = roster or party(dice, of=of)
    faces = tuple(map(int, dice))
    return play(
        explore, roster, faces, *script, battle=battle(roster), finished=finished, **setting
    )


def loot(dice, *script, **details):
    """Gold, shards beyond those for the total, and the stash."""
    after = visit(dice, *script, **details).roster
    shards = after.shards - haul(map(int, dice), built_in()).shards
    found = Counter(gear.item for gear in after.stash)
    return dict(+Counter({"gold": after.gold, "shards": shards, **found}))


@pytest.mark.parametrize(
    ("dice", "script", "found"),
    [
        ("11", ["Hero-2", 3], {"shards": 1}),
        ("22", [1], {"gold": 1, "lucky-charm": 1}),
        *(("22", [roll], {"gold": roll}) for roll in range(2, 7)),
        *(("33", [roll, 5], {"gold": 5}) for roll in (1, 2)),
        ("33", [3], {"dagger": 1}),
        ("33", [4], {"axe": 1}),
        ("33", [5], {"sword": 1}),
        ("33", [6], {"light-armour": 1}),
        *(("55", [roll, 6], {"mordheim-map": 1}) for roll in (1, 2)),
        *(("55", [roll, 11], {"gold": 11}) for roll in (3, 4)),
        *(("55", [roll], {"sword": 1, "dagger": 1}) for roll in (5, 6)),
        ("66", [6], {"gold": 6}),
        ("111", [8, 24], {"gold": 24}),
        ("111", [9, 1], {"gold": 1}),
        ("222", [1], {"sword": 1}),
        ("222", [2], {"double-handed-weapon": 1}),
        ("222", [3], {"flail": 1}),
        ("222", [4, 3], {"halberd": 3}),
        ("222", [5], {"lance": 1}),
        ("222", [6, 12], {"gold": 12}),
        ("333", [12], {"gold": 12}),
        *(("444", [roll, 2], {"short-bow": 2}) for roll in (1, 2)),
        ("444", [3, 3], {"bow": 3}),
        ("444", [4, 2], {"long-bow": 2}),
        ("444", [5], {"hunting-arrows": 1}),
        ("444", [6, 3], {"crossbow": 3}),
        ("555", [12], {"gold": 12}),
        ("1111", [1], {"blunderbuss": 1}),
        ("1111", [2], {"pistol": 2}),
        ("1111", [3], {"duelling-pistol": 2}),
        ("1111", [4, 3], {"handgun": 3}),
        ("1111", [5, 2], {"superior-blackpowder": 2}),
        ("1111", [6], {"hunting-rifle": 1}),
        ("2222", [18], {"gold": 18}),
        ("3333", [18], {"gold": 18}),
        ("4444", [1, 2, "2 x Shield"], {"shield": 2}),
        ("4444", [2, 3, "Shield and 2 x Buckler"], {"shield": 1, "buckler": 2}),
        ("4444", [3, 2], {"helmet": 2}),
        ("4444", [4, 3], {"light-armour": 3}),
        ("4444", [5, 2], {"heavy-armour": 2}),
        ("4444", [6], {"ithilmar-armour": 1}),
        ("5555", ["Loot it", 4], {"gold": 40}),
        ("5555", ["Leave it"], {}),
        ("11111", [6], {"gold": 60}),
        ("22222", [18], {"gold": 18, "alchemists-notebook": 1}),
        ("44444", [(2, 5)], {"gold": 35}),
        ("44444", [(3, 3)], {"freetraders-symbol": 1}),
        ("55555", [3, 8], {"shards": 3, "wardog": 1}),
        ("55555", [1, 9], {"shards": 1}),
        ("111111", ["Nobody"], {}),
        *(("111111", ["Hero-3", roll, 6], {"shards": 7}) for roll in (2, 6)),
        ("222222", [30, 3, 3, 4, 4, 4, 4, 4], {"gold": 150}),
        (
            "222222",
            [5, 4, 2, 4, 3, 5, 5, 5, 5, 5, 2],
            {"gold": 25, "shards": 2, "gem": 3, "holy-relic": 1, "heavy-armour": 1}
            | {"elven-cloak": 1, "holy-tome": 1, "misericordia": 1},
        ),
        ("333333", [1, 2], {"double-handed-weapon": 2}),
        ("333333", [2, 3], {"heavy-armour": 3}),
        ("333333", [6], {"gromril-armour": 1}),
        ("444444", [3, 6, 1, 1, 2, 3, 3, 3, 4, 4], {"gold": 15, "dagger": 6}),
        (
            "444444",
            [18, 1, 2, 1, 2, 2, 3, 3, 4, 1, 4, 2, 4, 6, 5, 5, 3],
            {"gold": 90, "dagger": 1, "shield": 1, "helmet": 2, "sword": 3, "light-armour": 1}
            | {"bow": 2, "mordheim-map": 1, "heavy-armour": 1, "halberd": 3},
        ),
        ("555555", [], {"training-manual": 1}),
        *(("666666", [roll, 5], {"gold": 50}) for roll in (1, 2)),
        *(("666666", [roll, 6], {"crimson-shade": 6}) for roll in (3, 4)),
        *(("666666", [5 + n % 2, n], {slug: 1}) for n, slug in enumerate(ARTEFACTS, 1)),
    ],
)
def test_what_a_location_yields(dice, script, found):
    assert loot(dice, *script) == found


@pytest.mark.parametrize(
    ("of", "dice", "roll"),
    [("skaven", "44", 12), ("skaven", "333", 18), *((of, "111", 24) for of in ["undead", *DEVOUT])],
)
def test_a_warbands_own_gold_replaces_the_general_result(of, dice, roll):
    after = visit(dice, roll, of=of).roster

    assert (after.gold, after.conditions) == (roll, ())


@pytest.mark.parametrize(
    ("dice", "script", "prices"),
    [
        ("55", [5], {"Jewelled Sword": 10, "Jewelled Dagger": 2}),
        *(("33333", [roll, 4], {"Quartz Stones": 20}) for roll in (1, 2)),
        *(("33333", [roll], {"Amethyst": 20}) for roll in (3, 4)),
        ("33333", [5], {"Necklace": 50}),
        ("33333", [6, 6], {"Ruby": 90}),
        ("222222", [5, 1, 4, 1, 1, 1, 1, 1, 1], {"Gem": 10}),
        ("333333", [3], {"Gromril Axe": 10}),
        ("333333", [4], {"Gromril Hammer": 6}),
        ("333333", [5], {"Gromril Double-handed Axe": 30}),
        ("555555", [], {"Training Manual": 100}),
    ],
)
def test_what_a_find_sells_for(dice, script, prices):
    stash = visit(dice, *script).roster.stash

    assert {gear.name: sale_price(gear, built_in(), founding=False) for gear in stash} == prices


def test_a_hero_who_fails_at_the_well_misses_a_game():
    after = visit("11", "Hero-2", 4).roster

    assert (after.shards, after.find("hero-2")[1].games_to_miss) == (1, 1)


def test_only_a_hero_who_explored_goes_down_the_well():
    roster = party("111")

    outcome = play(explore, roster, (1, 1), battle=battle(roster, "hero-1"), finished=False)

    assert [(each.label, each.help) for each in outcome.questions[0].options] == [
        ("Hero-2", "Toughness 3"),
        ("Hero-3", "Toughness 3"),
    ]


def test_a_hero_lost_in_the_pit_is_dead_with_his_equipment():
    after = visit("111111", "Hero-2", 1).roster

    assert [(each.id, each.fate) for each in after.fallen] == [("hero-2", "dead")]
    assert after.stash == ()


@pytest.mark.parametrize("of", POSSESSED)
def test_the_possessed_sacrifice_stragglers_and_prisoners(of):
    straggler = visit("44", of=of).roster
    prisoners = visit("333", 3, "Hero-2", "Hero-3", "Hero-2", of=of).roster

    assert [hero.xp for hero in straggler.heroes] == [21, 20]
    assert ([hero.xp for hero in prisoners.heroes], prisoners.gold) == ([20, 22, 21], 0)


@pytest.mark.parametrize("of", DEVOUT)
def test_the_devout_seal_the_graves_for_experience(of):
    after = visit("5555", 4, *["Hero-1"] * 4, of=of).roster

    assert (after.group("hero-1").xp, after.gold, after.conditions) == (24, 0, ())
    assert advances_waiting(after, built_in())


@pytest.mark.parametrize("of", DEVOUT)
def test_the_devout_have_one_weapon_blessed_at_the_shrine(of):
    after = visit("2222", 10, "Axe (Hero-2)", of=of).roster

    blessed = [h.id for h in after.heroes if [t.name for t in h.gear[0].traits] == ["Blessed"]]
    assert (after.gold, blessed) == (10, ["hero-2"])


def zombies(after):
    return [len(each.members) for each in after.henchmen if each.unit == "zombie"]


def test_the_undead_raise_a_straggler():
    assert zombies(visit("44", of="undead").roster) == [1]


@pytest.mark.parametrize(("ghouls", "groups"), [(0, [5, 2]), (7, [5]), (8, [4])])
def test_raised_prisoners_fill_a_group_and_then_the_warband(ghouls, groups):
    others = [group(f"ghoul-{n}", "ghoul", of="undead") for n in range(ghouls)]
    roster = party("333", group("dead", "zombie", of="undead", size=4), *others, of="undead")

    assert zombies(visit("333", 3, roster=roster).roster) == groups


def test_a_freed_prisoner_costs_only_his_equipment():
    lads = group("lads", "warrior", size=2, xp=4, gear=["sword", "shield"])
    roster = party("333", lads, stash=[item("shield")])

    after = visit("333", 12, "Lads", roster=roster).roster

    assert (len(after.group("lads").members), after.gold, after.stash) == (3, 2, ())
    assert after.tallies == {}


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ({"size": 5}, "may have 5 members"),
        ({"gear": ["heavy-armour"]}, "costs 50 gc"),
        ({"gear": ["pistol"]}, "The stash has no Pistol"),
    ],
)
def test_a_prisoner_who_cannot_join_is_not_asked_about(line, why):
    roster = party("333", group("lads", "warrior", **line))

    outcome = visit("333", 12, roster=roster)

    assert (outcome.roster.size, outcome.roster.gold) == (roster.size, 12)
    assert why in outcome.sentences[-1]


def test_a_prisoner_joins_only_humans():
    roster = party("333", group("boyz", "orc-boy", of="orc-mob"), of="orc-mob")

    assert visit("333", 7, roster=roster).roster.size == roster.size


def test_a_favour_brings_a_hired_sword_for_nothing():
    after = visit("666", "Warlock", 1, 2).roster

    assert ([each.unit for each in after.hirelings], after.gold) == (["warlock"], 0)
    assert len(after.hirelings[0].spells) == 2


def test_a_full_warband_has_no_room_for_the_wardog():
    roster = party("55555", *(group(id, "warrior", size=5) for id in ("these", "those")))

    assert loot("55555", 1, 2, roster=roster) == {"shards": 1}


@pytest.mark.parametrize(("enemy", "left"), [("skaven", 1), *((of, 0) for of in DEVOUT)])
def test_grave_robbers_are_hated_until_they_meet_the_devout(enemy, left):
    robbers = visit("5555", "Loot it", 1).roster
    fought = battle(robbers)
    fought = fought.but(forces=(fought.forces[0], fought.forces[1].but(type=enemy)))

    after = play(lambda sequence: fire(sequence, "after_injuries"), robbers, battle=fought).roster

    assert len(after.conditions) == left


def test_the_catacombs_serve_for_one_battle():
    [tunnels] = visit("6666").roster.conditions

    assert (tunnels.lasts, tunnels.harmful) == ("battle", False)


def test_the_entrance_gives_one_lasting_reroll_however_often_it_is_found():
    once = visit("66666").roster

    twice = visit("66661", "Re-roll a 1", 6, roster=once).roster

    assert [condition.lasts for condition in twice.conditions] == ["always"]


def study(slug):
    def run(sequence):
        Scope(sequence, "study", "hans").run(built_in().get(Item, slug).on_study)

    promoted = group("hans", "youngblood", skill_lists=["shooting", "speed"]).but(unit="warrior")
    return Subject(play(run, warband(promoted)).roster, built_in(), "hans")


def test_the_notebook_opens_academic_skills_and_teaches_none():
    hans = study("alchemists-notebook").group

    assert (hans.skill_lists, hans.skills) == (("shooting", "speed", "academic"), ())


def test_the_manual_opens_combat_skills_and_raises_only_the_maximum():
    hans = study("training-manual")

    assert "combat" in hans.group.skill_lists
    assert (maximum(hans, "WS"), stats_of(hans.roster, "hans")["WS"]) == (7, 2)


def test_an_artefact_that_anyone_has_found_is_rolled_again():
    assert loot("666666", 5, 1, 2, found=frozenset(ARTEFACTS[:1])) == {"misericordia": 1}


def test_an_artefact_that_the_warband_came_with_is_rolled_again():
    roster = party("666666", stash=[item("misericordia")])

    assert loot("666666", 5, 2, 4, roster=roster) == {"misericordia": 1, "bow-of-seeking": 1}


@pytest.mark.parametrize("left", [[], ["all-seeing-eye-of-numas"]])
def test_no_die_is_rolled_for_the_last_artefact_or_for_none(left):
    assert list(loot("666666", 5, found=frozenset(ARTEFACTS) - set(left))) == left


def test_the_plate_mail_adds_a_wound_above_the_maximum():
    roster = warband(group("hans", stats={"W": 3}, gear=["attlas-plate-mail"]))

    assert stats_of(roster, "hans")["W"] == 4


def test_a_hoards_dice_share_one_form():
    assert len(visit("444444", finished=False).questions) == 10


def test_every_row_reads_back_in_words():
    rules = built_in()
    tables = [table for table in rules.all(Table) if table.topic in ("advances", "exploration")]

    words = {row.name: sentence(row.effects, rules) for table in tables for row in table.rows}

    assert words["Moneylender's House"] == "The warband gains D6x10 gc."
    assert not [each for each in words.values() if "_" in each or "{" in each]


@pytest.mark.parametrize("slug", [*setting_of(built_in()).locations.values(), "magical-artefacts"])
def test_every_row_can_be_tried_outside_a_campaign(slug):
    rules = built_in()
    table = rules.get(Table, slug)

    for face, row in enumerate(table.rows, 1):
        only = table.but(rows=(row.but(low=1, high=6),))
        assert row.span == str(face)
        assert roll_through(only, rules).steps[0].row == row.name
