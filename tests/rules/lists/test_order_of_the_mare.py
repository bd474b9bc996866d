import pytest

from rules.core.refusal import Refusal
from tests.rules.lists.chivalry import maker
from tests.rules.lists.raiding import hires
from tests.rules.warband.building import carried, hire, last

line, band = maker("order-of-the-mare", "paragon")


def test_a_lost_dame_is_replaced_first():
    with pytest.raises(Refusal, match="Dame of the Mare"):
        hire(band(), "bowman")
    assert hire(hire(band(), "dame-of-the-mare", script=[1]), "bowman").gold == 100 - 55 - 20


def test_a_gallant_brings_a_warhorse_for_40():
    after = hire(band(line("dame", "dame-of-the-mare")), "gallant", script=["Warhorse (40 gc)"])

    assert (after.gold, carried(last(after))[-1]) == (100 - 35 - 40, "warhorse")


def test_it_hires_as_mercenaries_do():
    assert hires("order-of-the-mare", "freelancer", "elf-ranger") == ["freelancer", "elf-ranger"]
