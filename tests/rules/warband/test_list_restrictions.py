"""Whom each list may hire, who learns what, and the Goblins' own kit."""

import pytest

from rules.core.catalogue import Item, WarbandList
from rules.core.hirelings import Hireling
from rules.growth.experience import thresholds
from rules.growth.skills import skill_options
from rules.market.hiring import why_not_hire
from rules.running.battle import Fact
from rules.running.subject import Subject
from rules.warband.quotes import quote
from tests.rules.wounding import fates, wound
from tests.scripting import built_in, group, official, warband

DWARFS = "dwarf-treasure-hunters"
SLAYER_SKILLS = {"Ferocious Charge", "Monster Slayer", "Berserker"}


def led(of, *others, **fields):
    leader = next(unit.slug for unit in built_in().get(WarbandList, of).units if unit.leader)
    return warband(group("boss", leader, of=of), *others, of=of, **fields)


def willing(of):
    """Which official hirelings would join a rich warband that has found every dramatis persona."""
    everyone = official(Hireling)
    roster = led(of, gold=1000, shards=5, tallies={"met": {each.slug: 1 for each in everyone}})
    return {each.slug for each in everyone if not why_not_hire(roster, built_in(), each)}


@pytest.mark.parametrize(
    ("of", "hirelings"),
    [
        ("beastmen-raiders", set()),
        ("carnival-of-chaos", set()),
        ("orc-mob", {"pit-fighter", "ogre-bodyguard", "warlock"}),
        ("ostlanders", {"ogre-bodyguard"}),
    ],
)
def test_some_lists_hire_few_or_none(of, hirelings):
    assert willing(of) == hirelings


@pytest.mark.parametrize("of", ["kislevites", "averlanders"])
def test_some_hire_as_mercenaries_do(of):
    assert "freelancer" in willing(of)
    assert willing(of) == willing("reikland")


def test_dwarfs_hire_no_elves():
    elves = {"elf-ranger", "aenur"}

    assert elves <= willing("reikland")
    assert "pit-fighter" in willing(DWARFS)
    assert not elves & willing(DWARFS)


def test_only_a_slayer_learns_the_slayer_skills_and_he_keeps_the_other_five():
    roster = led(DWARFS, group("slayer", "troll-slayer", of=DWARFS))

    def open_to(warrior):
        options = skill_options(Subject(roster, built_in(), warrior), [f"{DWARFS}-special"])
        return {option.label for option in options if not option.barred}

    assert len(open_to("boss")) == 5
    assert open_to("slayer") - open_to("boss") == SLAYER_SKILLS
    assert len(open_to("slayer")) == 8


def test_the_warriors_who_never_advance():
    def learns(of, unit):
        line = group("he", unit, of=of)
        return thresholds(Subject(warband(line, of=of), built_in(), line.members[0].id))

    lists = official(WarbandList)

    assert {u.slug for each in lists for u in each.units if not learns(each.slug, u.slug)} == {
        "zombie", "dire-wolf", "warhound", "giant-rat", "rat-ogre", "cave-squig", "troll",
        "warhound-of-chaos", "trained-bear", "plague-bearer", "nurgling", "plague-cart",
    }  # fmt: skip


def test_one_goblin_makes_mad_caps_common_for_the_whole_mob():
    roster = led("orc-mob", group("gob", "goblin-warrior", of="orc-mob"))

    terms = quote(Subject(roster, built_in(), "boss"), built_in().get(Item, "mad-cap-mushrooms"))

    assert (terms.cost, terms.rarity) == ("25", 0)


@pytest.mark.parametrize(
    ("out", "strangled", "die", "dies"),
    [
        (False, False, 2, True),
        (False, False, 3, False),
        (True, False, 3, False),
        (True, True, 3, True),
        (True, True, 4, False),
    ],
)
def test_a_ball_and_chain_costs_one_injury_roll_standing_or_not(out, strangled, die, dies):
    kit = ["mad-cap-mushrooms", "ball-and-chain"]
    roster = led("orc-mob", group("gob", "goblin-warrior", of="orc-mob", gear=kit))
    facts = [Fact(warrior="gob-1", name="felled-by-own-chain")] * strangled

    after = wound(roster, die, out=["gob-1"] * out, facts=facts, sawbones=False).roster

    assert fates(after) == ({"gob-1": "dead"} if dies else {})
