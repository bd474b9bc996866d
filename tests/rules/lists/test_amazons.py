import pytest

from rules.core.catalogue import Item
from rules.core.refusal import Refusal
from rules.perks.injuries import InjuryReroll
from rules.running.quantities import figure
from rules.scenarios.forces import force_of
from rules.scenarios.rout_taps import RoutTested
from rules.scenarios.routs import nerve_of
from rules.scenarios.taps import recorded
from rules.warband.limits import unready
from tests.rules.lists.raiding import hires, holding, settle
from tests.rules.lists.shopping import founding, he, may_hold, of_list, price
from tests.rules.market.setups import kit, knows
from tests.rules.scenarios.staging import B, fell, stage, tap, to_turn
from tests.scripting import battle, built_in, force

BOTH = pytest.mark.parametrize("slug", ["amazons-lustria", "amazons-mordheim"])
LEADERS = {"amazons-lustria": "serpent-priestess", "amazons-mordheim": "priestess"}


def amazons(slug="amazons-lustria", **fields):
    line, band = of_list(slug)
    return band(line("queen", LEADERS[slug], **fields))


@BOTH
def test_a_sacrifice_earns_the_leader_a_point(slug):
    ours, theirs = settle("sacrifice", amazons(slug), holding())

    assert (ours.group("queen").xp, kit(ours), theirs.fallen[0].fate) == (21, ["Sword"], "dead")


@BOTH
def test_they_hire_only_amazons(slug):
    assert hires(slug, "ogre-bodyguard", "nicodemus", "penthesilea") == ["penthesilea"]


@BOTH
def test_herbs_cost_35_with_no_search(slug):
    assert price(amazons(slug), "queen", "healing-herbs") == "35"


@BOTH
def test_a_new_warband_needs_an_amazon_warrior(slug):
    assert any("Amazon Warrior" in why for why in unready(founding(slug), built_in()))


@pytest.mark.parametrize(("slug", "bonus"), [("amazons-lustria", 1), ("amazons-mordheim", 0)])
def test_the_amulet_is_easier_to_find_in_lustria(slug, bonus):
    amulet = built_in().get(Item, "amulet-of-the-moon")

    assert figure(he(amazons(slug), "queen"), "rarity", 0, amulet) == bonus


@pytest.mark.parametrize(("enemy", "rerolls"), [("norse-explorers", 1), ("reikland", 0)])
def test_one_rout_test_against_the_norse_is_rerolled(enemy, rerolls):
    ours = amazons()
    fight = battle(ours, forces=[force(ours), force(B, 1, type=enemy)])

    [queen] = force_of(ours, built_in(), 0, (), fight).fighters

    assert [reroll.once for reroll in queen.rout_rerolls] == [True] * rerolls


def steadied_against(enemy):
    """One of four is out of action, and this turn's Rout test is passed."""
    line, band = of_list("amazons-lustria")
    ours = band(line("queen", "serpent-priestess"), line("guard", "amazon-warrior", size=3))
    game = stage("skirmish", ours, B)
    theirs = game.force("b").but(type=enemy)
    fight = game.record.but(forces=(game.force("ours"), theirs))
    game = recorded(game, forces=(force_of(ours, built_in(), 0, (), fight), theirs))
    game = fell(to_turn(game, 1), "b-1", "guard-1")
    return tap(game, RoutTested(turn=1, warband="ours", passed=True))


def routs(game, turn=1):
    return nerve_of(tap(game, RoutTested(turn=turn, warband="ours")), "ours").routed


def test_they_do_not_choose_to_rout_from_the_norse_until_the_leader_falls():
    game = steadied_against("norse-explorers")

    with pytest.raises(Refusal, match="Norse Enmity: no rout by choice while Queen"):
        routs(game)
    assert routs(fell(game, "b-1", "queen"))
    assert routs(steadied_against("reikland"))


def test_a_failed_test_still_routs_them_from_the_norse():
    assert routs(to_turn(steadied_against("norse-explorers"), 2), turn=2)


def test_the_elixir_rerolls_an_injury():
    assert len(he(amazons(skills=knows("elixir-of-life")), "queen").perks(InjuryReroll)) == 1


def test_only_a_piranha_warrior_carries_the_conch():
    line, band = of_list("amazons-lustria")
    ours = band(line("eagle", "eagle-warrior"), line("piranha", "piranha-warrior"))

    assert [may_hold(ours, who, "conch-shell-horn") for who in ("eagle", "piranha")] == [
        False,
        True,
    ]


def test_a_sacrificed_lizardman_also_yields_enchanted_skins():
    ours, _ = settle("sacrifice", amazons(), holding("skink-great-crest", "lizardmen"))

    assert kit(ours) == ["Enchanted Skins", "Sword"]
