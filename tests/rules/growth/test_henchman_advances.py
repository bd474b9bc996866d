import pytest

from rules.core.catalogue import Race
from rules.core.roster import Advance
from rules.growth.advances import advances_waiting, take_advances
from rules.growth.experience import advances_owed, next_threshold, thresholds
from rules.running.subject import Subject
from tests.scripting import built_in, group, play, stats_of, warband

LISTS = ["Combat", "Speed"]
EVERYTHING = ("I", "S", "WS", "BS", "A", "Ld")


def lads(unit="warrior", *raised, id="lads", **fields):
    """Three, owed one advance. A Warrior is WS3 BS3 S3 I3 A1 Ld7."""
    advances = [Advance(id=stat.lower(), stat=stat, earned=False) for stat in raised]
    return group(id, unit, **({"size": 3, "xp": 2, "settled_xp": 0} | fields), advances=advances)


def led(*groups, heroes=1):
    return warband(*(group(f"hero-{n}") for n in range(heroes)), *groups)


def run(roster, *script):
    after = play(take_advances, roster, *script).roster
    assert not advances_waiting(after, built_in())
    return after


def options(roster, *script):
    question = play(take_advances, roster, *script, finished=False).questions[0]
    return [option.label for option in question.options]


@pytest.mark.parametrize(
    ("script", "stat", "value"),
    [
        *(((roll,), "I", 4) for roll in (2, 3, 4)),
        ((5,), "S", 4),
        ((6, "Weapon Skill"), "WS", 4),
        ((7, "Ballistic Skill"), "BS", 4),
        ((8,), "A", 2),
        ((9,), "Ld", 8),
    ],
)
def test_each_row_raises_the_whole_group(script, stat, value):
    before = led(lads())

    after = run(before, *script)

    for member in ("lads-1", "lads-3"):
        assert stats_of(after, member) == stats_of(before, member) | {stat: value}


@pytest.mark.parametrize("line", [lambda: lads("warrior", "S"), lambda: lads(stats={"S": 4})])
def test_a_characteristic_rises_once_only(line):
    after = stats_of(run(led(line()), 5, 8), "lads-1")

    assert (after["S"], after["A"]) == (4, 2)


def test_a_racial_maximum_is_rolled_again():
    rules = built_in().amended(Race(slug="human", name="Human", maximum={"S": 3}))

    after = stats_of(play(take_advances, led(lads()), 5, 8, rules=rules).roster, "lads-1")

    assert (after["S"], after["A"]) == (3, 2)


def test_a_reikland_marksmans_bonus_is_not_an_advance():
    assert stats_of(run(led(lads("marksman")), 6, "Ballistic Skill"), "lads-1")["BS"] == 5


def test_with_one_of_the_pair_left_the_player_takes_it_or_rolls_again():
    roster = led(lads("warrior", "WS"))

    assert options(roster, 6) == ["Ballistic Skill", "Roll again"]
    assert stats_of(run(roster, 6, "Roll again", 8), "lads-1")["A"] == 2


def test_the_only_result_left_is_taken_without_a_roll():
    roster = warband(
        lads("ungor", "I", "S", "WS", "A", "Ld", of="beastmen-raiders"), of="beastmen-raiders"
    )

    assert stats_of(run(roster), "lads-1")["BS"] == 4


def test_with_nothing_to_raise_and_no_room_for_a_hero_the_advance_is_lost():
    outcome = play(
        take_advances, led(lads("warrior", *EVERYTHING), heroes=6), "Give up the advance"
    )

    assert outcome.sentences == ["Lads: nothing is left to improve, so the advance is lost."]
    assert not advances_waiting(outcome.roster, built_in())


@pytest.mark.parametrize("roll", [10, 11, 12])
def test_talent_makes_one_hero_with_one_roll_and_the_rest_roll_again(roll):
    roster = led(lads("warrior", "I", xp=5, settled_xp=2, gear=["sword"]))

    after = run(roster, roll, "Lads-2", LISTS, 9, 6, 11, 8)

    hero, rest = after.group("lads-2"), after.group("lads")
    assert (hero.role, hero.unit, hero.xp) == ("hero", "warrior", 5)
    assert hero.skill_lists == ("combat", "speed")
    assert [gear.item for gear in hero.gear] == [gear.item for gear in rest.gear] == ["sword"]
    assert next_threshold(Subject(after, built_in(), "lads-2")) == 6
    assert stats_of(after, "lads-2") == stats_of(roster, "lads-2") | {"T": 4}
    assert [member.id for member in rest.members] == ["lads-1", "lads-3"]
    assert stats_of(after, "lads-1") == stats_of(roster, "lads-1") | {"A": 2}


def test_the_new_hero_is_free_of_the_henchmans_limit_and_picks_from_his_two_lists():
    roster = led(lads("warrior", "I", size=1))

    after = run(roster, 10, LISTS, 8, 1)

    assert (after.henchmen, stats_of(after, "lads-1")["I"]) == ([], 5)
    assert len(options(roster, 10, LISTS, 2)) == 6 + 7


def test_one_promoted_part_way_rolls_for_each_advance_still_owed():
    outcome = play(take_advances, led(lads(xp=9)), 5, 10, "Lads-1", LISTS, finished=False)

    assert [question.about for question in outcome.questions] == ["Lads-1", "Lads"]
    assert advances_owed(Subject(outcome.roster, built_in(), "lads-1")) == 2
    assert advances_owed(Subject(outcome.roster, built_in(), "lads-2")) == 2


def test_with_six_heroes_talent_is_rolled_again():
    assert len(run(led(lads(), heroes=6), 10, "Roll again", 8).heroes) == 6


def test_two_groups_cannot_both_take_the_last_place():
    roster = led(lads(size=1), lads(id="others"), heroes=5)

    after = run(roster, 10, LISTS, 8, 1, 10, "Roll again", 8)

    assert (len(after.heroes), len(after.group("others").members)) == (6, 3)


def test_he_picks_from_the_lists_of_the_warbands_heroes():
    roster = warband(lads("verminkin", of="skaven", size=1), of="skaven")

    assert set(options(roster, 10)) > {"Combat", "Shooting", "Academic", "Strength", "Speed"}


def test_a_goblin_dies_instead_and_the_rest_roll_again():
    roster = warband(lads("goblin-warrior", of="orc-mob"), of="orc-mob")

    after = run(roster, 10, "Lads-1", 12, 8)

    assert [(each.id, each.fate) for each in after.fallen] == [("lads-1", "dead")]
    assert (after.heroes, stats_of(after, "lads-2")["A"]) == ([], 2)


def test_a_lone_goblin_leaves_no_group_behind():
    roster = warband(lads("goblin-warrior", of="orc-mob", size=1), of="orc-mob")

    assert run(roster, 10).groups == ()


@pytest.mark.parametrize("unit", ["ungor", "minotaur"])
def test_some_are_never_promoted(unit):
    roster = warband(lads(unit, of="beastmen-raiders", size=1), of="beastmen-raiders")

    assert run(roster, 10, 2).heroes == []


def test_the_ostlander_ogre_learns_slowly_and_has_no_choice_of_lists():
    roster = warband(lads("ogre", of="ostlanders", size=1, xp=4), of="ostlanders")

    after = run(roster, 10, 8, 1)

    assert thresholds(Subject(roster, built_in(), "lads-1")) == (4, 10, 18, 28)
    assert after.group("lads-1").skill_lists == ("combat", "strength")
    assert next_threshold(Subject(after, built_in(), "lads-1")) == 8


def test_an_averlander_halfling_cannot_pick_strength():
    roster = warband(lads("halfling-scout", of="averlanders", size=1), of="averlanders")

    assert set(options(roster, 10)) == {"Combat", "Shooting", "Academic", "Speed"}


def test_an_imported_group_of_an_unknown_type_can_be_promoted():
    roster = led(lads(size=1).but(unit="")).but(type="")

    assert len(options(roster, 10, LISTS, 2)) == 6 + 7
