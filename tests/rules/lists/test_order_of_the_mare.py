import pytest

from rules.core.refusal import Refusal
from rules.market.kit import Buy, MoveGear
from tests.rules.lists.chivalry import maker, may_hold
from tests.rules.lists.raiding import hires
from tests.rules.warband.building import carried, hire, last
from tests.scripting import play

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


def test_a_founding_horse_costs_20_and_can_be_handed_over():
    buy = Buy(group="chief", item="horse", bargain=True)
    roster = play(buy, band(line("margot", "esquiress"), phase="founding")).roster
    move = MoveGear(gear=roster.group("chief").gear[0].id, source="chief", to="margot")
    after = play(move, roster).roster
    assert (after.gold, carried(after.group("margot"))) == (80, ["horse"])
    with pytest.raises(Refusal, match="at that price"):
        play(buy, after)


def test_the_paragon_has_no_lance_and_the_dame_no_armour():
    gallant = line("florent", "gallant", gear=["warhorse"])
    roster = band(line("dame", "dame-of-the-mare"), gallant, gear=["warhorse"])
    assert [may_hold(roster, who, "lance") for who in ("chief", "florent")] == [False, True]
    assert not may_hold(roster, "dame", "light-armour")
