import pytest

from rules.core.catalogue import Item
from rules.growth.advances import take_advances
from rules.running.subject import Subject
from rules.warband.armour import armour_save
from rules.warband.carrying import why_not_hold
from rules.warband.quotes import quote
from tests.rules.lists.chivalry import maker, stat
from tests.rules.lists.raiding import at, headcount, result
from tests.rules.warband.building import carried, hire, last
from tests.scripting import built_in, play

line, band = maker("bretonnian-grail-companions", "grail-knight")


def test_a_boon_is_free_and_costs_double_to_replace():
    after = hire(band(), "knight-of-the-realm", script=["Heavy armour"])
    knight = last(after)
    robbed = after.with_group(knight.but(gear=()))

    assert (after.gold, carried(knight)[-1]) == (40, "heavy-armour")
    armour = built_in().get(Item, "heavy-armour")
    assert quote(Subject(robbed, built_in(), knight.id), armour).cost == "100"


@pytest.mark.parametrize(("relics", "strength"), [(0, 3), (1, 4)])
def test_a_dead_grail_knight_becomes_a_reliquae(relics, strength):
    roster = band(line("elaine", "damsel"), *[line("bones", "grail-reliquae")][:relics])

    after = result("hero-injuries", "dead", roster, warrior="chief")

    assert headcount(after, "grail-reliquae") == relics + 1
    assert stat(after, "chief", "S") == strength


def test_a_virtue_is_rolled_in_place_of_a_skill():
    roster = band(line("hugues", "knight-of-the-realm", xp=11, settled_xp=10))

    after = play(take_advances, roster, 2, "Roll for a virtue", 13).roster

    assert [skill.slug for skill in last(after).skills] == ["virtue-of-the-joust"]


def test_a_pegasus_replaces_his_steed():
    after = at("before_battle", band(gear=["loyal-steed", "pegasus"]))

    assert carried(after.group("chief")) == ["pegasus"]


def test_the_reliquae_saves_on_5_and_a_pegasus_helps_as_any_mount():
    roster = band(line("bones", "grail-reliquae"), gear=["pegasus", "heavy-armour"])

    saves = [armour_save(Subject(roster, built_in(), who)) for who in ("bones-1", "chief")]

    assert saves == [5, 4]


@pytest.mark.parametrize(("second", "rides"), [([], False), (["warhorse"], True)])
def test_a_hedge_knight_rides_only_if_both_knights_of_the_realm_do(second, rides):
    roster = band(
        line("hugues", "knight-of-the-realm", gear=["warhorse"]),
        line("marcel", "knight-of-the-realm", gear=second),
        line("hedge", "hedge-knight"),
    )
    rules = built_in()
    why = why_not_hold(Subject(roster, rules, "hedge-1"), rules.get(Item, "warhorse"))
    assert ("Lower Caste" not in why) == rides
