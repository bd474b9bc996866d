import pytest

from rules.changes.growth import AdvanceTaken
from rules.core.refusal import Refusal
from rules.core.roster import Advance
from rules.market.recovery import may_rejoin
from rules.market.recruiting import Recruit
from rules.market.veterans import veterans_modifier
from rules.running.profile import can_rise
from rules.running.subject import Subject
from rules.running.wounds import lost_hands
from tests.rules.wounding import (
    bars,
    conditions,
    differences,
    fates,
    games,
    gear,
    henchmen,
    hero,
    stash,
    wound,
)
from tests.scripting import built_in, play, stats_of

SAVE = "Try to save Lads-1"
LAD = "lads-1"
LEG = "Limb Surgery for Hans's Leg Wound"
HAND = "Limb Surgery for Hans's Hand Injury"
NERVES = "Brain Surgery for Hans's Nervous Condition"


def patched(roster, *table, last="Keep him"):
    return wound(roster, 1, SAVE, 5, *table, *[last] * bool(last)).roster


def patched_up(*rows, **fields):
    roster = henchmen(**fields)
    for row in rows:
        roster = patched(roster.but(gold=100), row)
    return roster.but(gold=100)


def lad(roster):
    return Subject(roster, built_in(), LAD)


def test_a_death_at_the_sawbones_is_told_once():
    outcome = wound(henchmen(), 1, SAVE, 4)

    assert "Lads-1 dies." in outcome.sentences
    assert outcome.roster.fallen[0].why == ""


def test_an_injury_that_cannot_be_operated_on_says_why():
    (roll,) = wound(hero(gold=19), 22).steps

    assert roll.outcome.endswith(
        "No surgery for Leg Wound. The fee is 20 gc from cash in hand, and the warband has 19 gc."
    )


def test_the_fee_must_be_in_hand_whatever_the_shards():
    outcome = wound(henchmen(gold=19, shards=5), 2)
    roster = outcome.roster

    assert (fates(roster), roster.gold, roster.shards) == ({LAD: "dead"}, 19, 5)
    assert "The fee is 20 gc from cash in hand" in " ".join(outcome.sentences)


@pytest.mark.parametrize("die", [1, 2, 3, 4])
def test_a_failed_save_keeps_the_fee_and_cannot_be_bought_again(die):
    roster = wound(henchmen(), 1, SAVE, die).roster

    assert (fates(roster), roster.gold, stash(roster)) == ({LAD: "dead"}, 80, [])


def test_a_henchman_who_is_not_taken_dies():
    roster = wound(henchmen(), 1, "Nobody").roster

    assert (fates(roster), roster.gold) == ({LAD: "dead"}, 100)


def test_a_saved_henchman_forms_his_own_group_with_its_experience_and_kit():
    roster = patched(henchmen(size=3, stats={"M": 5}, xp=4), 1)
    alone = roster.find(LAD)[0]

    assert (len(roster.group("lads").members), len(alone.members)) == (2, 1)
    assert (stats_of(roster, LAD)["M"], alone.xp, gear(roster, LAD), roster.gold) == (
        3,
        4,
        ["sword"],
        80,
    )
    assert stats_of(roster, "lads-2")["M"] == 5


@pytest.mark.parametrize(
    ("rows", "stats"),
    [
        ([1], {"M": 2}),
        ([1, 1], {"M": 0, "WS": 1}),
        ([2], {}),
        ([2, 2], {"WS": 2}),
        ([3], {}),
        ([4], {"T": 2}),
        ([4, 4], {"T": 1}),
        ([5], {"BS": 2}),
        ([6], {"Ld": 6}),
        ([6, 6, 6], {"Ld": 6}),
    ],
)
def test_patched_up_rows_and_their_repeats(rows, stats):
    assert differences(patched_up(*rows), LAD) == stats


def test_without_legs_he_needs_a_trolley_and_no_advance_can_move_him():
    roster = wound(patched_up(1), 2, SAVE, 6, 1, "Keep him").roster

    assert "trolley" in roster.find(LAD)[1].conditions[-1].text
    assert (can_rise(lad(roster), "M"), roster.gold) == (False, 80)


@pytest.mark.parametrize("row", [1, 2])
def test_a_third_amputation_is_rolled_again(row):
    roster = patched(patched_up(row, row), row, row, 4)

    assert (stats_of(roster, LAD)["T"], len(conditions(roster, LAD)), roster.gold) == (2, 3, 80)


def test_lost_hands_send_what_he_cannot_hold_to_the_stash():
    one = patched_up(2, gear=("sword", "shield"))
    none = patched(one, 2)

    assert (lost_hands(lad(one)), gear(one, LAD), stash(one)) == (1, ["sword"], ["shield"])
    assert (lost_hands(lad(none)), gear(none, LAD)) == (2, [])


@pytest.mark.parametrize(("times", "penalty"), [(1, 0), (2, -1), (3, -2)])
def test_each_cracked_head_after_the_first_lowers_the_veterans_roll(times, penalty):
    assert veterans_modifier(lad(patched_up(*[3] * times))) == penalty


def test_poison_kills_at_toughness_0_and_his_equipment_is_lost():
    roster = patched(patched_up(4, 4), 4, last="")

    assert (fates(roster), stash(roster)) == ({LAD: "dead"}, [])


def test_a_second_eye_retires_him():
    roster = patched(patched_up(5), 5, last="")

    assert (fates(roster), stash(roster), roster.gold) == ({LAD: "retired"}, ["sword"], 80)


def test_a_treated_henchman_may_be_retired_without_a_refund():
    roster = patched(henchmen(size=2), 3, last="Retire him")

    assert (fates(roster), stash(roster), roster.gold) == ({LAD: "retired"}, ["sword"], 80)


@pytest.mark.parametrize(
    ("rolls", "stats", "missed"),
    [
        ((4,), {"M": 2}, 0),
        ((5, 6), {"M": 3}, 1),
        ((7, 8), {"M": 3}, 0),
        ((9, 10), {}, 1),
        ((11, 12), {}, 0),
    ],
)
def test_limb_surgery(rolls, stats, missed):
    for roll in rolls:
        roster = wound(hero(), 22, LEG, roll).roster
        assert (differences(roster), games(roster), roster.gold) == (stats, missed, 80)


@pytest.mark.parametrize(
    ("rolls", "stats", "names", "missed"),
    [
        ((4,), {"I": 2}, ["Nervous Condition", "Stupidity"], 0),
        ((5, 6), {"I": 2, "Ld": 6}, ["Nervous Condition", "Might Be a Bit More Daft"], 0),
        ((7, 8), {"I": 2}, ["Nervous Condition"], 1),
        ((9, 10), {}, [], 1),
        ((11, 12), {}, [], 0),
    ],
)
def test_brain_surgery(rolls, stats, names, missed):
    for roll in rolls:
        roster = wound(hero(), 33, NERVES, roll).roster
        assert (differences(roster), conditions(roster), games(roster)) == (stats, names, missed)


@pytest.mark.parametrize("script", [(34, HAND, 2), (34, HAND, 3), (33, NERVES, 2), (33, NERVES, 3)])
def test_a_hero_who_dies_in_surgery_leaves_his_equipment(script):
    roster = wound(hero(), *script).roster

    assert (fates(roster), stash(roster), roster.gold) == (
        {"hans": "dead"},
        ["sword", "light-armour"],
        80,
    )


def test_an_old_wound_can_be_cured_and_stays_visible_as_treated():
    roster = wound(hero(), 22, "Nobody").roster

    roster = wound(roster, LEG, 9, out=[]).roster

    assert (differences(roster), games(roster), roster.gold) == ({}, 1, 80)
    assert [(c.name, c.cured) for c in roster.find("hans")[1].conditions] == [("Leg Wound", True)]
    assert roster.tally("sawbones", "hans") == 1


def test_a_cure_returns_no_point_above_the_racial_maximum():
    roster = wound(hero(), 22, "Nobody").roster
    roster = AdvanceTaken(group="hans", name="Hans", advance=Advance(id="a", stat="M")).apply(
        roster
    )

    cured = wound(roster, LEG, 11, out=[]).roster

    assert stats_of(cured, "hans")["M"] == 4
    assert stats_of(wound(cured, 22, "Nobody").roster, "hans")["M"] == 3


@pytest.mark.parametrize(
    ("option", "barred"),
    [
        ("per_injury", ["Surgery can be tried only once on an injury."]),
        ("per_hero", ["Surgery can be tried only once on a hero."] * 2),
        ("unlimited", []),
    ],
)
def test_how_often_a_cure_may_be_tried(option, barred):
    roster = wound(hero(), 33, NERVES, 6).roster

    outcome = wound(roster, 22, 22, out=["boss", "hans"], cure_attempts=option, finished=False)

    assert bars(outcome) == barred


def test_a_second_request_is_not_offered_or_charged():
    roster = wound(wound(hero(), 33, NERVES, 6).roster, out=[]).roster

    assert (differences(roster), games(roster), roster.gold) == ({"I": 2, "Ld": 6}, 0, 80)


def test_one_visit_for_each_warrior_after_one_battle():
    assert wound(hero(), 16, 2, 22, 33, LEG, 7).roster.gold == 80


@pytest.mark.parametrize("script", [(23, 1), (25, 2), (26,), (31,), (32,), (11,)])
def test_other_results_cannot_be_treated(script):
    assert wound(hero(), *script).roster.gold == 100


@pytest.mark.parametrize("script", [(35, 1), (61,)])
def test_the_laid_up_and_the_captive_cannot_visit(script):
    roster = wound(hero(), 22, "Nobody").roster

    assert wound(roster, *script).roster.gold == 100


def test_pit_winnings_count_as_cash_in_hand():
    assert wound(hero(gold=0), 16, 2, 22, 65, "He won", LEG, 11).roster.gold == 30


@pytest.mark.parametrize(
    ("first", "second", "fate"),
    [
        ((22, LEG, 4), (25, 1, "Limb Surgery for Hans's Smashed Leg", 4), "retired"),
        ((23, 1), (34, HAND, 4), "retired"),
        ((34, HAND, 4), (23, 1), "retired"),
        ((34, HAND, 4), (22, LEG, 4), None),
        ((23, 1), (23, 1), None),
    ],
)
def test_losing_the_other_limb_retires_him_if_surgery_took_either(first, second, fate):
    roster = wound(wound(hero(), *first).roster, *second).roster

    assert fates(roster).get("hans") == fate


def test_oops_makes_existing_stupidity_incurable():
    roster = wound(hero(), 16, 2, 24, 1, 33, NERVES, 4).roster

    madness = roster.find("hans")[1].conditions[0]
    assert (madness.incurable, conditions(roster)) == (
        True,
        ["Madness (stupidity)", "Nervous Condition"],
    )
    assert wound(roster, out=[]).roster.gold == 80


def test_the_fee_is_a_campaign_option():
    assert wound(hero(), 22, LEG, 7, sawbones_fee=35).roster.gold == 65


def test_the_choice_states_the_odds():
    option = wound(hero(), 22, finished=False).questions[0].options[0]

    assert option.help == "Death 1/12 (8.3%), lasting harm 1/12 (8.3%), cure 5/18 (27.8%)."


@pytest.mark.parametrize("rows", [(1,), (1, 1), (2,), (2, 2), (3,), (3, 3), (4,), (5,), (6,)])
def test_no_recruit_joins_the_patched_up_and_only_the_slightly_hurt_join_others(rows):
    roster = patched_up(*rows)

    assert may_rejoin(lad(roster)) == (rows[0] >= 5)
    with pytest.raises(Refusal, match="No recruit will join"):
        play(Recruit(group="lads"), roster)
