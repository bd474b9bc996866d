import pytest

from rules.aftermath.resolver import treat_the_wounded
from rules.core.refusal import Refusal
from rules.core.roster import Named
from rules.injuries.healing_effects import (
    GrantHealingEffect,
    HealingEffect,
    gain_healing_effect,
    grant_medical_support,
    lapse,
)
from tests.rules.wounding import (
    RANALDI,
    STANDARD,
    bars,
    conditions,
    differences,
    fates,
    games,
    gear,
    henchmen,
    hero,
    wound,
)
from tests.scripting import battle, built_in, group, play, warband

HOLDING = {"healing_effects": [STANDARD]}


def reroll(result, who="Hans", means="Standard Healing Effect"):
    return f"Re-roll {who}'s {result} with {means}"


def held(roster):
    return [each.name for each in roster.healing_effects]


def test_a_dead_hero_is_rerolled_to_a_full_recovery():
    roster = wound(hero(**HOLDING), 13, reroll("Dead"), 44).roster

    assert (gear(roster), held(roster), roster.gold) == (["sword", "light-armour"], [], 100)


def test_the_new_roll_stands_even_when_it_is_worse():
    outcome = wound(hero(**HOLDING), 26, reroll("Chest Wound"), 12)

    assert (fates(outcome.roster), held(outcome.roster)) == ({"hans": "dead"}, [])
    assert outcome.roster.stash == ()
    assert not any("Chest Wound" in sentence for sentence in outcome.sentences)
    assert [(s.value, s.discarded) for s in outcome.steps if s.dice] == [(26, True), (12, False)]


def test_one_result_under_multiple_injuries_can_be_rerolled():
    script = [16, 2, 26, 34, reroll("Chest Wound"), 14, 61, 33]

    assert differences(wound(hero(**HOLDING), *script).roster) == {"WS": 2, "I": 2}


def test_rerolling_multiple_injuries_itself_discards_everything_and_can_kill():
    script = [16, 2, 26, 34, reroll("Multiple Injuries"), 14]

    assert fates(wound(hero(**HOLDING), *script).roster) == {"hans": "dead"}


def test_the_effect_can_be_kept():
    roster = wound(hero(**HOLDING), 26, "Keep these results").roster

    assert (differences(roster), held(roster)) == ({"T": 2}, ["Standard Healing Effect"])


def test_a_rerolled_result_cannot_be_rerolled():
    roster = hero(healing_effects=[STANDARD, STANDARD.but(id="second")])

    roster = wound(roster, 11, reroll("Dead"), 12, healing_hold_limit=2).roster

    assert (fates(roster), len(roster.healing_effects)) == ({"hans": "dead"}, 1)


def test_the_choice_comes_after_follow_up_rolls_and_before_the_pit_fight():
    assert wound(hero(**HOLDING), 35, finished=False).questions[0].dice == "D3"
    assert wound(hero(**HOLDING), 65, finished=False).questions[0].prompt == "Re-roll an injury?"


def test_the_roll_after_a_lost_pit_fight_can_be_rerolled_within_11_to_35():
    script = [65, "Keep these results", "He lost", 11, reroll("Dead"), 44, 26]

    assert differences(wound(hero(**HOLDING), *script).roster) == {"T": 2}


def test_the_choice_states_the_odds():
    option = wound(hero(**HOLDING), 11, finished=False).questions[0].options[1]

    assert option.help.startswith("Death 5/36 (13.9%), lasting harm ")


def test_a_henchman_who_had_a_healing_effect_gets_no_sawbones():
    outcome = wound(henchmen(**HOLDING), 1, reroll("Dead", "Lads-1"), 2)

    assert (fates(outcome.roster), outcome.roster.gold) == ({"lads-1": "dead"}, 100)
    assert "has had a healing effect this chapter" in " ".join(outcome.sentences)


@pytest.mark.parametrize(("mode", "chapter", "barred"), [
    ("shared_rounds", 2, True), ("shared_rounds", 3, False), ("per_battle", 2, False),
])  # fmt: skip
def test_the_sawbones_bars_a_healing_effect_for_the_rest_of_the_chapter(mode, chapter, barred):
    visit = "Limb Surgery for Hans's Leg Wound"
    roster = wound(hero(), 22, visit, 7, chapter=2, chapter_mode=mode).roster
    roster = roster.but(healing_effects=(STANDARD,))

    outcome = wound(
        roster, 11, 44, out=["boss", "hans"], chapter=chapter, chapter_mode=mode, finished=False
    )

    assert bars(outcome) == ["Hans has been to the sawbones this chapter."] * barred


def test_ranaldi_costs_games_less_the_instalments():
    script = [11, reroll("Dead", means="Ranaldi"), "10 gc", 35, 2, 3]

    roster = wound(hero(healing_effects=[RANALDI]), *script).roster

    assert (games(roster), roster.gold) == (4, 90)


def test_ranaldi_refunds_nothing_and_rolls_no_d3_for_the_dead():
    script = [11, reroll("Dead", means="Ranaldi"), "30 gc", 12]

    roster = wound(hero(healing_effects=[RANALDI]), *script).roster

    assert (fates(roster), roster.gold) == ({"hans": "dead"}, 70)


def test_ranaldi_is_paid_from_cash_in_hand():
    with pytest.raises(Refusal, match="has 19 gc in hand"):
        wound(
            hero(healing_effects=[RANALDI], gold=19), 11, reroll("Dead", means="Ranaldi"), "20 gc"
        )


def test_with_ranaldi_a_henchman_sits_out_alone_in_his_group():
    script = [1, reroll("Dead", "Lads-1", "Ranaldi"), "0 gc", 4, 2]

    roster = wound(henchmen(size=3, healing_effects=[RANALDI]), *script).roster

    assert [each.games_to_miss for each in roster.group("lads").members] == [2, 0, 0]


@pytest.mark.parametrize(("kept", "stats"), [("old", {"T": 2}), ("new", {"BS": 2})])
def test_a_clubs_effect_can_have_a_price_and_keep_either_roll(kept, stats):
    effect = HealingEffect(slug="leech", name="Leech", price=15, reroll="keep_either")
    roster = hero(healing_effects=[STANDARD.but(slug="leech", name="Leech")])
    script = [26, reroll("Chest Wound", means="Leech"), 31, kept]

    outcome = play(
        treat_the_wounded,
        roster,
        *script,
        rules=built_in().amended(effect),
        battle=battle(roster, "hans"),
    )

    assert (differences(outcome.roster), outcome.roster.gold) == (stats, 85)
    assert len(conditions(outcome.roster)) == 1


def test_extra_tough_rerolls_his_own_injury_without_spending_an_effect():
    tough = [Named(slug="extra-tough", name="Extra Tough")]
    dwarfs = "dwarf-treasure-hunters"
    roster = warband(group("hans", "dwarf-noble", of=dwarfs, skills=tough), of=dwarfs, **HOLDING)

    roster = wound(roster, 11, reroll("Dead", means="Extra Tough"), 45).roster

    assert (fates(roster), held(roster)) == ({}, ["Standard Healing Effect"])


def test_with_healing_effects_off_none_is_offered_or_granted():
    assert fates(wound(hero(**HOLDING), 11, healing_effects=False).roster) == {"hans": "dead"}
    with pytest.raises(Refusal, match="switched off"):
        play(GrantHealingEffect(), hero(), rules=built_in(healing_effects=False))


def supported(chapter=1):
    return play(
        grant_medical_support, hero(), rules=built_in(medical_support=True), chapter=chapter
    ).roster


def test_medical_support_is_lost_without_a_choice_to_an_effect_from_a_scenario():
    def win(sequence):
        gain_healing_effect(sequence, "prize", "ranaldi", earned=True)

    assert held(play(win, supported(), chapter=2).roster) == ["The Amazing Ranaldi's Guarantee"]


def test_medical_support_lasts_through_chapter_3():
    assert held(play(lapse, supported(), chapter=3).roster) == ["Medical Support"]
    assert held(play(lapse, supported(), chapter=4).roster) == []
    assert supported().healing_effects_in(4) == []


def test_a_warband_joining_after_chapter_3_gets_no_medical_support():
    assert (held(supported(chapter=3)), held(supported(chapter=4))) == (["Medical Support"], [])


def test_a_granted_effect_over_the_limit_brings_the_discard_choice():
    outcome = play(GrantHealingEffect(), supported(), "Standard Healing Effect")

    assert held(outcome.roster) == ["Medical Support"]


def test_a_higher_limit_keeps_both():
    outcome = play(GrantHealingEffect(), hero(**HOLDING), rules=built_in(healing_hold_limit=2))

    assert len(outcome.roster.healing_effects) == 2
