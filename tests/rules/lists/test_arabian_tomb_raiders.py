import pytest

from rules.core.catalogue import Item
from rules.growth.advances import take_advances
from rules.running.quantities import figure
from tests.rules.lists.raiding import hires
from tests.rules.lists.shopping import he, of_list
from tests.scripting import built_in, play

line, band = of_list("arabian-tomb-raiders")


@pytest.mark.parametrize("bedouins", [1, 2])
def test_bedouins_add_one_to_a_search_however_many(bedouins):
    ours = band(line("sheikh", "sheikh"), line("traders", "bedouin", size=bedouins))

    assert figure(he(ours, "sheikh"), "rarity", 0, built_in().get(Item, "pistol")) == 1


def test_a_talented_slave_dies_and_the_rest_roll_again():
    ours = band(line("sheikh", "sheikh"), line("slaves", "slave", size=2).but(xp=2))

    slaves = play(take_advances, ours, 11, "slaves-1", 2).roster.group("slaves")

    assert (len(slaves.members), [advance.stat for advance in slaves.advances]) == (1, ["I"])


def test_they_hire_their_countrymen():
    wanted = ("arabian-merchant", "nomad-scout", "tomb-robber", "dark-elf-assassin")

    assert hires("arabian-tomb-raiders", *wanted) == list(wanted[:3])
