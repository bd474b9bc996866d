"""Goods that are reserved to a kind of warband or warrior go by tags, whatever the list."""

import pytest

from rules.core.catalogue import Item, WarbandList
from rules.core.traits import all_hold
from rules.perks.battles import Afflicts
from rules.warband.carrying import why_never
from rules.warband.quotes import quote, why_not_sold
from tests.rules.items.shopping import captain_with, hans
from tests.scripting import built_in


def captain(warband=(), his=()):
    """A Reikland captain, with only these tags on his list and his type."""
    reikland = built_in().get(WarbandList, "reikland")
    units = tuple(unit.but(tags=tuple(his), race="") for unit in reikland.units)
    return hans(captain_with(), built_in().amended(reikland.but(tags=tuple(warband), units=units)))


def sold(subject, slug):
    return not why_not_sold(subject, built_in().get(Item, slug))


@pytest.mark.parametrize(
    ("tag", "slugs"),
    [("sigmarite", "black-lotus dark-venom tome-of-magic tarot-cards"),
     ("undead", "garlic blessed-water tears-of-shallaya halfling-cookbook"),
     ("skaven", "wardog")],
)  # fmt: skip
def test_some_goods_are_kept_from_a_kind_of_warband(tag, slugs):
    assert [slug for slug in slugs.split() if sold(captain([tag]), slug)] == []
    assert all(sold(captain(), slug) for slug in slugs.split())


@pytest.mark.parametrize(
    ("tag", "slug"),
    [("dwarf", "dwarf-axe"), ("skaven", "vial-of-pestilens"), ("dark-elf", "dark-elf-blade"),
     ("amazon", "amulet-of-the-moon"), ("lizardmen", "cold-one"), ("ogre", "rhinox"),
     ("chaos-dwarf", "gnoblar-fighter"), ("norse", "chaos-armour"), ("human", "rickshaw")],
)  # fmt: skip
def test_some_goods_are_sold_only_to_a_kind_of_warband(tag, slug):
    assert (sold(captain([tag]), slug), sold(captain(), slug)) == (True, False)


@pytest.mark.parametrize(
    ("tag", "slug"),
    [("human", "warhorse"), ("elf", "elven-steed"), ("goblin", "giant-spider"),
     ("hobgoblin", "giant-wolf"), ("necromancer", "book-of-the-dead")],
)  # fmt: skip
def test_some_goods_are_for_a_kind_of_warrior(tag, slug):
    item = built_in().get(Item, slug)

    assert [bool(why_never(captain(his=tags), item)) for tags in ([tag], [])] == [False, True]


@pytest.mark.parametrize(
    ("warband", "his", "slug", "cost", "rarity"),
    [("dark-elf", "elf", "dark-venom", "30+2D6", 6),
     ("skaven", "skaven", "black-lotus", "10+D6", 7),
     ("lizardmen", "saurus", "black-lotus", "10+D6", 7),
     ("lizardmen", "skink", "black-lotus", "10", 0),
     ("lizardmen", "skink", "dark-venom", "20", 0),
     ("greenskin", "orc", "mad-cap-mushrooms", "30+3D6", 9),
     ("greenskin", "goblin", "mad-cap-mushrooms", "25", 0),
     ("goblin", "goblin", "blowpipe", "25", 0), ("skaven", "skaven", "blowpipe", "25", 7)],
)  # fmt: skip
def test_some_kinds_have_their_own_terms(warband, his, slug, cost, rarity):
    quoted = quote(captain([warband], [his]), built_in().get(Item, slug))

    assert (quoted.cost, quoted.rarity) == (cost, rarity)


@pytest.mark.parametrize(
    ("tag", "catches"), [("elf", True), ("undead", False), ("daemon", False), ("construct", False)]
)
def test_only_the_living_catch_nurgles_rot(tag, catches):
    traits = built_in().get(WarbandList, "carnival-of-chaos").special_rules
    [rot] = [perk for trait in traits for perk in trait.perks if isinstance(perk, Afflicts)]

    assert all_hold(rot.victims, captain(his=[tag])) == catches
