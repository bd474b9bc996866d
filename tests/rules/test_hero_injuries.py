import pytest

from rules.aftermath.resolver import treat_the_wounded
from rules.core.refusal import Refusal
from rules.running.moments import fire
from rules.warband.limits import cautions
from tests.rules.wounding import conditions, differences, fates, games, gear, henchmen, hero, stash
from tests.rules.wounding import wound as wound_with_sawbones
from tests.scripting import battle, built_in, force, group, play, skaven, warband


def wound(roster, *script, **options):
    return wound_with_sawbones(roster, *script, sawbones=False, **options)


@pytest.mark.parametrize("roll", [11, 12, 13, 14, 15])
def test_the_dead_take_their_equipment_and_refund_nothing(roll):
    roster = wound(hero(gold=30), roll).roster

    assert (fates(roster), stash(roster), roster.gold) == ({"hans": "dead"}, [], 30)


@pytest.mark.parametrize(
    ("dice", "stats", "names", "missed"),
    [
        ([22], {"M": 3}, ["Leg Wound"], 0),
        ([23, 1], {}, ["Lost Arm"], 0),
        *[([23, die], {}, [], 1) for die in range(2, 7)],
        *[([24, die], {}, ["Madness (stupidity)"], 0) for die in (1, 2, 3)],
        *[([24, die], {}, ["Madness (frenzy)"], 0) for die in (4, 5, 6)],
        ([25, 1], {}, ["Smashed Leg"], 0),
        *[([25, die], {}, [], 1) for die in range(2, 7)],
        ([26], {"T": 2}, ["Chest Wound"], 0),
        ([31], {"BS": 2}, ["Blinded in One Eye"], 0),
        ([32], {}, ["Old Battle Wound"], 0),
        ([33], {"I": 2}, ["Nervous Condition"], 0),
        ([34], {"WS": 2}, ["Hand Injury"], 0),
        *[([35, die], {}, [], die) for die in (1, 2, 3)],
        *[([roll], {}, [], 0) for roll in (41, 42, 43, 44, 45, 46, 51, 52, 53, 54, 55)],
        ([62], {}, ["Hardened"], 0),
        ([63], {}, ["Hardened"], 0),
        ([64], {}, ["Horrible Scars"], 0),
    ],
)
def test_each_row(dice, stats, names, missed):
    roster = wound(hero(), *dice).roster

    assert (differences(roster), conditions(roster), games(roster)) == (stats, names, missed)
    assert gear(roster) == ["sword", "light-armour"]


@pytest.mark.parametrize("roll", [10, 17, 20, 67, 0])
def test_a_roll_that_a_d66_cannot_make_is_refused(roll):
    with pytest.raises(Refusal, match=f"A D66 cannot roll {roll}"):
        wound(hero(), roll)


@pytest.mark.parametrize("roll", [16, 21])
def test_multiple_injuries_roll_dead_captured_and_itself_again(roll):
    roster = wound(hero(), roll, 3, 13, 22, 61, 16, 44, 21, 34).roster

    assert differences(roster) == {"M": 3, "WS": 2}


def test_a_second_eye_retires_him_even_inside_multiple_injuries():
    roster = wound(hero(), 16, 4, 31, 31).roster

    assert (fates(roster), stash(roster)) == ({"hans": "retired"}, ["sword", "light-armour"])


def test_penalties_stack_down_to_zero():
    assert differences(wound(hero(), 16, 4, 33, 33, 33, 33).roster) == {"I": 0}


@pytest.mark.parametrize(
    ("rolls", "warned"),
    [
        ([26] * 3, ["Injuries have left Hans with no Toughness."]),
        ([22] * 4, ["Injuries have left Hans with no Movement."]),
        ([26] * 2, []),
        ([33] * 3, []),
    ],
)
def test_no_movement_or_toughness_left_is_a_warning_and_not_his_end(rolls, warned):
    roster = wound(hero(), 16, len(rolls), *rolls).roster

    assert [each for each in cautions(roster, built_in()) if "Hans" in each] == warned


def test_other_repeated_conditions_add_nothing():
    roster = wound(hero(), 16, 6, 62, 63, 24, 1, 24, 2, 24, 5, 24, 6).roster

    assert conditions(roster) == ["Hardened", "Madness (stupidity)", "Madness (frenzy)"]


def test_missed_games_add_up_and_a_deep_wound_lays_him_up():
    hans = wound(hero(), 16, 2, 23, 4, 35, 2).roster.find("hans")[1]

    assert (hans.games_to_miss, hans.laid_up) == (3, 2)


def test_a_lost_arm_sends_what_needs_two_hands_to_the_stash():
    roster = wound(hero(gear=("halberd", "sword", "shield", "bow", "pistol")), 23, 1).roster

    assert (gear(roster), stash(roster)) == (["sword", "pistol"], ["halberd", "shield", "bow"])


def test_the_robbed_lose_everything():
    roster = wound(hero(gear=("sword", "helmet", "lucky-charm")), 36).roster

    assert (gear(roster), stash(roster)) == ([], [])


@pytest.mark.parametrize(
    ("by", "die", "hated"),
    [
        ("runner", 1, "Runner of Theirs"),
        ("runner", 3, "Runner of Theirs"),
        ("vermin-2", 2, "Adept of Theirs"),
        ("runner", 4, "Adept of Theirs"),
        ("runner", 5, "all of Theirs"),
        ("runner", 6, "every warband of Skaven of Clan Eshin"),
        ("", 1, "Adept of Theirs"),
    ],
)
def test_bitter_enmity_names_the_real_culprit(by, die, hated):
    assert conditions(wound(hero(), 56, die, by=by).roster) == [f"Hates {hated}"]


def test_a_captive_is_held_by_the_warband_that_felled_him():
    hans = wound(hero(), 61).roster.find("hans")[1]

    assert (hans.captor.warband, hans.can_fight) == ("theirs", False)


def test_the_players_name_the_captor_when_no_warband_felled_him():
    roster = hero()
    third = warband(group("other", "mercenary-captain"), id="third")
    forces = [force(roster, 0), force(skaven(), 1), force(third, 2)]
    record = battle(roster, "hans", by="", forces=forces)

    outcome = play(treat_the_wounded, roster, 61, "Third", battle=record)

    assert outcome.roster.find("hans")[1].captor.warband == "third"


def test_winning_in_the_pits_pays_50_gc_and_2_experience():
    roster = wound(hero(), 65, "He won").roster

    assert (roster.gold, roster.group("hans").xp) == (150, 10)
    assert gear(roster) == ["sword", "light-armour"]


def test_losing_in_the_pits_rolls_until_11_to_35_and_costs_weapons_and_armour():
    roster = hero(gear=("sword", "helmet", "lucky-charm"))

    roster = wound(roster, 65, "He lost", 36, 44, 66, 26).roster

    assert (differences(roster), gear(roster)) == ({"T": 2}, ["lucky-charm"])


def test_he_can_die_in_the_pits():
    assert fates(wound(hero(), 65, "He lost", 12).roster) == {"hans": "dead"}


def test_surviving_against_the_odds_earns_1_experience():
    assert wound(hero(), 66).roster.group("hans").xp == 9


@pytest.mark.parametrize(("dice", "missed"), [([1], 1), ([2, 1], 1), ([2, 6], 0)])
def test_each_old_battle_wound_rolls_before_a_battle_until_one_keeps_him_out(dice, missed):
    roster = wound(hero(), 16, 2, 32, 32).roster

    outcome = play(lambda sequence: fire(sequence, "before_battle"), roster, *dice)

    assert games(outcome.roster) == missed


@pytest.mark.parametrize(("die", "left"), [(1, 2), (2, 2), (3, 3), (4, 3), (5, 3), (6, 3)])
def test_a_henchman_dies_on_1_or_2(die, left):
    roster = wound(henchmen(size=3), die).roster

    assert (len(roster.group("lads").members), stash(roster)) == (left, [])


def test_independent_injury_rolls_share_a_form():
    roster = warband(group("boss", "mercenary-captain"), group("lads", "warrior", size=2))

    outcome = wound(roster, out=["boss", "lads-1", "lads-2"], finished=False)

    assert [question.dice for question in outcome.questions] == ["D66", "D6", "D6"]
