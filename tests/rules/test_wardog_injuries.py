import pytest

from rules.aftermath.resolver import treat_the_wounded
from rules.scenarios.forces import force_of
from tests.rules.market.setups import hurt
from tests.rules.wounding import RANALDI, STANDARD, bars, fates, gear, hero, stash
from tests.scripting import battle, built_in, force, play, skaven, stats_of

DOG = "hans-gear-0"
SAVE = "Try to save Hans’s Wardog"
AGAIN = "Re-roll Hans’s Wardog's Dead with Standard Healing Effect"


def handler(*healing_effects):
    return hero(gear=["wardog"], healing_effects=healing_effects)


def mauled(roster, *script, out=(DOG,), finished=True):
    forces = [force_of(roster, built_in(), 0), force(skaven(), 1)]
    record = battle(roster, *out, forces=forces)
    return play(treat_the_wounded, roster, *script, battle=record, finished=finished)


@pytest.mark.parametrize(("script", "left"), [((2, "Nobody"), []), ((3,), ["wardog"])])
def test_it_is_lost_on_a_one_or_two(script, left):
    assert gear(mauled(handler(), *script).roster) == left


def test_the_sawbones_fails_to_save_it_on_a_four():
    after = mauled(handler(), 1, SAVE, 4).roster

    assert (gear(after), after.gold, after.fallen) == ([], 80, ())


def test_the_sawbones_saves_it_at_the_cost_of_a_leg_and_then_of_another():
    """A wardog has Movement 6 and Weapon Skill 4."""
    once = mauled(handler(), 1, SAVE, 5, 1).roster
    twice = mauled(once, 2, SAVE, 6, 1).roster

    dogs = [force_of(roster, built_in(), 0).beasts[0].profile for roster in (once, twice)]
    assert [(dog["M"], dog["WS"]) for dog in dogs] == [(3, 4), (0, 2)]
    assert (stats_of(twice, "hans")["M"], twice.gold) == (4, 60)


@pytest.mark.parametrize(("die", "left"), [(2, []), (3, ["wardog"])])
def test_a_standard_healing_effect_rerolls_it(die, left):
    after = mauled(handler(STANDARD), 1, AGAIN, die).roster

    assert (gear(after), after.healing_effects) == (left, ())


def test_the_reroll_is_chosen_once_its_die_is_known_too():
    outcome = mauled(handler(STANDARD), 11, 1, out=("boss", DOG), finished=False)

    assert len(outcome.questions[0].open_options) == 3


def test_its_reroll_does_not_keep_its_owner_from_the_sawbones():
    surgery = "Limb Surgery for Hans's Leg Wound"

    after = mauled(handler(STANDARD), 22, 1, AGAIN, 6, surgery, 12, out=("hans", DOG)).roster

    assert (gear(after), after.gold) == (["wardog"], 80)


def test_an_effect_with_consequences_for_a_warrior_is_not_for_it():
    outcome = mauled(handler(RANALDI.but(id="other"), STANDARD), 1, finished=False)

    assert bars(outcome) == ["Ranaldi can be used only on a warrior."]


def test_it_can_die_although_its_owner_retires():
    one_eyed = hurt(handler(), "hans", "hero-injuries", 31)

    after = mauled(one_eyed, 31, 1, "Nobody", out=("hans", DOG)).roster

    assert (fates(after), stash(after)) == ({"hans": "retired"}, [])


def test_no_die_is_asked_for_one_lost_with_its_owner():
    assert fates(mauled(handler(), 11, out=("hans", DOG)).roster) == {"hans": "dead"}
