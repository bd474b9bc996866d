"""Injuries and surgery followed into the steps after them, and odds counted by playing."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules.aftermath.resolver import aftermath
from rules.changes.warriors import Promoted
from rules.core.refusal import BrokenLimit
from rules.market.searching import SearchForItem
from tests.rules.wounding import (
    STANDARD,
    conditions,
    differences,
    fates,
    games,
    henchmen,
    hero,
    stash,
    wound,
)
from tests.scripting import battle, play, stats_of

D6 = range(1, 7)
D66 = [10 * tens + units for tens, units in product(D6, D6)]
SAVE = "Try to save Lads-1"
LEG = "Limb Surgery for Hans's Leg Wound"
AS_WRITTEN = {"hero_injury_chart": "adventurers-chart", "adv_recover": "as_written"}


def test_a_saved_henchman_still_earns_for_surviving():
    roster = henchmen(size=3, stats={"M": 5}, xp=4)
    script = [1, SAVE, 5, 1, "Keep him"]

    after = play(aftermath, roster, *script, battle=battle(roster, "lads-1"), finished=False).roster

    alone, rest = after.find("lads-1")[0], after.group("lads")
    assert [(len(each.members), each.xp) for each in (alone, rest)] == [(1, 5), (2, 5)]
    assert (stats_of(after, "lads-1")["M"], after.gold) == (3, 80)


def test_a_hero_cured_of_an_old_wound_makes_no_rarity_roll():
    lame = wound(hero(), 22, "Nobody").roster
    search = SearchForItem(hero="hans", item="pistol")

    play(search, wound(lame, "Nobody", out=[]).roster, 8)
    with pytest.raises(BrokenLimit, match="sawbones"):
        play(search, wound(lame, LEG, 4 + 5, out=[]).roster, 8)


def test_recover_as_written_loses_the_dead_heros_equipment():
    roster = wound(hero(), 43, 1, **AS_WRITTEN).roster

    assert (fates(roster), stash(roster)) == ({"hans": "dead"}, [])


def test_the_sawbones_brings_a_henchmans_survival_to_seven_in_nine():
    ends = Counter()
    for injury, save, row in product(D6, repeat=3):
        visit = [SAVE, save, *[row, "Keep him"] * (save >= 5)]
        roster = wound(henchmen(), injury, *visit * (injury <= 2)).roster
        end = "dead" if fates(roster) else ", ".join(conditions(roster, "lads-1")) or "unharmed"
        ends[end] += Fraction(1, 6**3)

    assert (1 - ends.pop("dead"), ends.pop("unharmed")) == (Fraction(7, 9), Fraction(2, 3))
    # One in three needs the visit, which gives each row once in 18.
    assert list(ends.values()) == [Fraction(1, 3) * Fraction(1, 18)] * 6


@pytest.mark.parametrize(
    ("injury", "visit", "misses"),
    [(22, LEG, "4/9"), (33, "Brain Surgery for Hans's Nervous Condition", "1/2")],
)
def test_how_often_surgery_cures_and_costs_a_game(injury, visit, misses):
    ends = [wound(hero(), injury, visit, sum(dice)).roster for dice in product(D6, D6)]
    living = [roster for roster in ends if not fates(roster)]

    assert Fraction(sum(not differences(each) for each in living), 36) == Fraction(5, 18)
    assert Fraction(sum(map(games, living)), 36) == Fraction(misses)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "death"),
    [({}, "25/1296"), ({"hero_injury_chart": "adventurers-chart"}, "1/36")],
)
def test_a_reroll_kept_for_death(options, death):
    def killed(roster, *script):
        return bool(fates(wound(roster, *script, finished=False, **options).roster))

    again = "Re-roll Hans's Dead with Standard Healing Effect"
    fatal = [roll for roll in D66 if killed(hero(), roll)]

    deaths = sum(killed(hero(healing_effects=[STANDARD]), a, again, b) for a in fatal for b in D66)

    assert Fraction(deaths, 36**2) == Fraction(death)


@pytest.mark.slow
def test_a_reroll_kept_for_death_with_recover_as_written():
    def fatal(roster, *script):
        # With one Wound, even the least that Recover can take kills him.
        rolls = ([roll, 1] if 41 <= roll <= 55 else [roll] for roll in D66)
        ends = (wound(roster, *script, *dice, finished=False, **AS_WRITTEN) for dice in rolls)
        return Fraction(sum(bool(fates(end.roster)) for end in ends), 36)

    holding = hero(healing_effects=[STANDARD])
    again = "Re-roll Hans's {} with Standard Healing Effect"
    after_dead = fatal(holding, 11, again.format("Dead"))

    assert after_dead == fatal(holding, 41, 1, again.format("Recover"))
    assert fatal(hero()) * after_dead == Fraction(289, 1296)


def test_a_leg_taken_by_the_sawbones_before_his_promotion_counts_as_surgery():
    saved = wound(henchmen(), 1, SAVE, 5, 1, "Keep him").roster
    promoted = Promoted(warrior="lads-1", name="Lads-1").apply(saved)

    after = wound(promoted, 23, 2, 1, hero_injury_chart="adventurers-chart").roster

    assert fates(after) == {"lads-1": "retired"}


def test_a_reroll_can_undo_a_death_by_recover():
    script = [43, 1, "Re-roll Hans's Recover with Standard Healing Effect"]
    holding = hero(healing_effects=[STANDARD])

    assert fates(wound(holding, *script, 61, **AS_WRITTEN).roster) == {}
    assert fates(wound(holding, *script, 55, 1, **AS_WRITTEN).roster) == {"hans": "dead"}


def test_28_of_the_36_rolls_stand_inside_multiple_injuries():
    def stands(roll):
        steps = wound(hero(), 16, 1, roll, finished=False).steps
        return not [step for step in steps if step.dice == "D66"][1].discarded

    assert [roll for roll in D66 if not stands(roll)] == [11, 12, 13, 14, 15, 16, 21, 61]


@pytest.mark.parametrize("lost", [1, 2, 3])
def test_recover_as_written_kills_only_if_it_takes_his_last_wound(lost):
    frail, stout = (
        wound(hero(stats={"W": wounds}), 43, lost, **AS_WRITTEN).roster
        for wounds in (lost, lost + 1)
    )

    assert (fates(frail), stats_of(stout, "hans")["W"]) == ({"hans": "dead"}, 1)
