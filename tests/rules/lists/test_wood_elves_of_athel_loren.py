import pytest

from rules.core.catalogue import Item
from rules.core.dice import parse_dice
from rules.core.refusal import BrokenLimit
from rules.perks.exploration import ExplorationShift
from rules.warband.quotes import quote
from tests.rules.lists.raiding import hires
from tests.rules.lists.shopping import founding, he, hire, learnable, of_list
from tests.rules.market.setups import knows
from tests.scripting import built_in

SLUG = "wood-elves-of-athel-loren"
line, band = of_list(SLUG)


def test_ithilmar_is_cheap_for_a_new_warbands_heroes():
    arms = ["sword:ithilmar-weapon", "ithilmar-armour"]

    assert hire(founding(SLUG), "hunt-master", items=arms).gold == 500 - 60 - 20 - 60
    for item in arms:
        with pytest.raises(BrokenLimit):
            hire(founding(SLUG), "glade-guard", items=[item])


def test_one_seeker_moves_an_exploration_die():
    seeker = line("master", "hunt-master", skills=knows("wood-elves-seeker"))
    watcher = line("watcher", "waywatcher")

    assert len(he(band(seeker), "master").perks(ExplorationShift)) == 1
    assert "wood-elves-seeker" in learnable(band(watcher), "watcher")
    assert "wood-elves-seeker" not in learnable(band(seeker, watcher), "watcher")


def test_they_hire_anyone_but_the_evil():
    wanted = ("elf-ranger", "imperial-assassin", "dark-elf-assassin", "foole")

    assert hires(SLUG, *wanted) == ["elf-ranger", "imperial-assassin"]


def test_an_elven_cloak_costs_75_and_the_usual_dice_in_the_market():
    master = he(band(line("master", "hunt-master")), "master")

    terms = quote(master, built_in().get(Item, "elven-cloak"))

    assert (parse_dice(terms.cost), terms.rarity) == (parse_dice("75+D6x10"), 12)
    assert hire(founding(SLUG), "hunt-master", items=["elven-cloak"]).gold == 500 - 60 - 75
