from random import Random

import pytest

from rules.core.catalogue import WarbandList
from rules.core.hirelings import Hireling
from rules.core.roster import Condition, Named
from rules.exploration.dice import haul
from rules.exploration.search import explore
from rules.growth.advances import take_advances
from rules.growth.experience import advances_owed
from rules.market.hiring import take_on
from rules.running.answering import Reply, answer
from rules.running.sequence import Inputs, resolve
from rules.running.subject import Subject
from tests.scripting import battle, built_in, group, official, play, warband

KEEP = "Keep these dice"
HUNTER = [Named(slug="wyrdstone-hunter", name="Wyrdstone Hunter")]
DWARFS = "dwarf-treasure-hunters"


def heroes(count):
    return [group(f"hero-{n}") for n in range(count)]


def with_perk(*perks, name="Lore"):
    return [Condition(id="lore", name=name, harmful=False, perks=perks)]


def search(roster, *script, out=(), result="lost", finished=True, **record):
    fought = battle(roster, *out, result=result, **record)
    return play(explore, roster, *script, battle=fought, finished=finished)


def question(roster, *script, **details):
    return search(roster, *script, finished=False, **details).questions[0]


def labels(asked):
    return [option.label for option in asked.options]


def with_ranger(roster):
    ranger = built_in().get(Hireling, "elf-ranger")
    return play(lambda sequence: take_on(sequence, "ranger", ranger), roster).roster


@pytest.mark.parametrize(
    ("totals", "shards"),
    [((1, 5), 1), ((6, 11), 2), ((12, 17), 3), ((18, 24), 4), ((25, 30), 5), ((31, 35), 6)],
)
def test_shards_by_total(totals, shards):
    for total in totals:
        dice = [6] * (total // 6) + [total % 6] * (total % 6 > 0)
        assert haul(dice, built_in()).shards == shards


@pytest.mark.parametrize(
    ("dice", "location", "shards"),
    [
        ((3, 3, 5, 5, 5), "Market Hall", 4),
        ((1, 1, 3, 3), "Corpse", 2),
        ((1, 1, 1, 6, 6), "Tavern", 3),
        ((2, 2, 2, 2), "Shrine", 2),
        ((6, 6, 6, 6, 6, 6), "Noble's Villa", 7),
    ],
)
def test_the_largest_set_and_then_the_higher_face_is_the_location(dice, location, shards):
    found = haul(dice, built_in())

    assert (found.location.name, found.shards) == (location, shards)


@pytest.mark.parametrize(("result", "dice"), [("won", 3), ("lost", 2), ("draw", 2)])
def test_a_die_for_each_hero_left_standing_and_one_for_winning(result, dice):
    absent = group("absent")
    absent = absent.but(members=(absent.members[0].but(games_to_miss=1),))
    roster = warband(*heroes(3), absent, group("lads", "warrior", size=3))

    assert question(roster, out=["hero-0"], result=result).count == dice


def test_dice_that_do_not_match_take_one_question():
    outcome = search(warband(*heroes(3)), (1, 4, 6))

    assert outcome.sentences == ["The warband gains 2 shards (exploration)."]
    assert outcome.steps[0].outcome == "Total 11: 2 shards."


def test_a_winner_with_no_hero_standing_still_has_a_die():
    assert search(warband(*heroes(1)), (6,), out=["hero-0"], result="won").roster.shards == 2


def test_dwarfs_find_one_more_but_not_with_no_dice():
    roster = warband(group("noble", "dwarf-noble", of=DWARFS), of=DWARFS)

    assert search(roster, (3,)).roster.shards == 2
    assert search(roster, out=["noble"]).roster.shards == 0


def test_of_more_than_six_the_player_keeps_any_six_and_sees_what_they_give():
    roster, dice = warband(*heroes(6)), (1, 2, 3, 4, 5, 6, 6)

    offered = {each.label: each.help for each in question(roster, dice, result="won").options}

    assert len(offered) == 6
    assert offered["6, 6, 5, 4, 3, 2"] == "Total 26: 5 shards and Ruined Hovels."
    assert search(roster, dice, "6, 5, 4, 3, 2, 1", result="won").roster.shards == 4


def test_the_rulebooks_example():
    catacombs = with_perk({"kind": "exploration_reroll"}, name="Entrance to the Catacombs")
    roster = with_ranger(warband(*heroes(3), conditions=catacombs))

    outcome = search(roster, (5, 5, 1, 3), "Re-roll a 1", 4, "Change a 4 to a 5", 7, result="won")

    assert (outcome.roster.shards, outcome.roster.gold) == (4, 107)
    assert (outcome.steps[0].row, outcome.steps[0].table) == ("Market Hall", "exploration-triples")
    assert outcome.steps[0].outcome.startswith("Kept 5, 5, 5, 3. Total 18: 4 shards")


def test_a_change_says_what_the_dice_give_and_where_it_comes_from():
    asked = question(with_ranger(warband(*heroes(2))), (1, 6))

    assert asked.help.startswith("Total 7: 2 shards.")
    assert labels(asked) == [KEEP, "Change a 1 to a 2", "Change a 6 to a 5"]
    assert "Elf Ranger" in asked.options[1].heading
    assert asked.options[2].help == "Total 6: 2 shards."


def test_the_elf_ranger_helps_even_after_going_out_of_action():
    roster = with_ranger(warband(*heroes(1)))

    assert (
        search(roster, (5,), "Change a 5 to a 6", out=[roster.hirelings[0].id]).roster.shards == 2
    )


def test_a_die_is_never_rerolled_twice():
    roster = warband(group("hans", skills=HUNTER), group("otto", skills=HUNTER))

    assert labels(question(roster, (1, 6), "Re-roll a 1", 2)) == [KEEP, "Re-roll a 6"]


def test_one_source_may_reroll_several_dice():
    roster = warband(*heroes(4), conditions=with_perk({"kind": "exploration_reroll", "dice": 3}))

    script = ("Re-roll a 1", 6, "Re-roll a 1", 5, "Re-roll a 1", 4)

    assert search(roster, (1, 1, 1, 3), *script).roster.shards == 4


@pytest.mark.parametrize(
    "source",
    [
        {"skills": HUNTER},
        {"skills": [Named(slug="resource-hunter", name="Resource Hunter")]},
        {"gear": ["rabbits-foot"]},
        {"gear": ["wyrdstone-pendulum"]},
    ],
)
def test_a_heros_skill_or_item_helps_only_if_he_explores(source):
    roster = warband(group("hans", **source), group("otto"))

    assert KEEP in labels(question(roster, (1, 2)))
    assert search(roster, (1,), out=["hans"]).roster.shards == 1


def test_a_rabbits_foot_used_in_the_battle_gives_no_reroll():
    roster = warband(group("hans", gear=["rabbits-foot"]))

    assert search(roster, (1,), items_used=["hans-gear-0"]).roster.shards == 1


@pytest.mark.parametrize(("script", "shards"), [((7, 6), 2), ((8,), 1)])
def test_the_pendulum_needs_a_leadership_test(script, shards):
    roster = warband(group("hans", gear=["wyrdstone-pendulum"]))

    assert search(roster, (1,), "Re-roll a 1", *script).roster.shards == shards


def sisters():
    of = "sisters-of-sigmar"
    return warband(
        group("mother", "sigmarite-matriarch", of=of), group("seer", "augur", of=of), of=of
    )


def test_the_augur_rolls_two_on_the_same_form_and_keeps_one():
    asked = search(sisters(), finished=False).questions

    assert [(each.about, each.count) for each in asked] == [("", 1), ("Seer", 2)]
    assert labels(question(sisters(), (1,), (2, 6))) == ["6, 1", "2, 1"]
    assert search(sisters(), (1,), (2, 6), "6, 1").roster.shards == 2


def test_the_augur_gives_nothing_when_out_of_action_and_can_explore_alone():
    assert search(sisters(), (1,), out=["seer"]).roster.shards == 1
    assert search(sisters(), (6, 6), out=["mother"]).roster.shards == 2


def test_the_eye_of_numas_gives_its_bearer_two_dice():
    roster = warband(group("hans", gear=["all-seeing-eye-of-numas"]), group("otto"))

    assert question(roster).count == 3
    assert "All-seeing Eye of Numas (Hans): 1" in question(roster).help
    assert question(roster, out=["hans"]).count == 1


def test_the_straggler_adds_a_die_and_a_discard_to_the_next_exploration():
    roster = search(warband(*heroes(2)), (4, 4)).roster

    assert roster.conditions[0].lasts == "battle"
    assert labels(question(roster, (1, 5, 6))) == ["6, 5", "6, 1", "5, 1"]
    assert search(roster, out=["hero-0", "hero-1"]).steps == ()


@pytest.mark.parametrize(("out", "dice"), [((), 2), (("lads-1",), 1)])
def test_a_hero_just_promoted_explores_unless_he_was_out_of_action(out, dice):
    def run(sequence):
        take_advances(sequence)
        explore(sequence)

    roster = warband(group("hans"), group("lads", "warrior", xp=2, settled_xp=0))
    script = (10, ["Combat", "Speed"], 8, 1)

    outcome = play(run, roster, *script, battle=battle(roster, *out), finished=False)

    assert outcome.questions[0].count == dice


def test_a_house_rule_cannot_make_the_pool_or_the_choice_endless():
    roster = warband(*heroes(1), conditions=with_perk({"kind": "exploration_dice", "dice": 10**6}))

    assert len(question(roster, (1, 2, 3, 4, 5, 6) * 4).options) <= 462


@pytest.mark.slow
@pytest.mark.parametrize("warband_list", official(WarbandList), ids=lambda each: each.slug)
def test_random_play_always_has_an_answer_and_ends(warband_list):
    random, of = Random(warband_list.slug), warband_list.slug
    lines = [
        group(
            f"line-{n}",
            unit.slug,
            of=of,
            size=2,
            xp=unit.starting_xp + 9,
            settled_xp=unit.starting_xp,
        )
        for n, unit in enumerate(warband_list.units)
    ]
    perks = with_perk({"kind": "exploration_reroll"}, {"kind": "exploration_shift"})
    roster = warband(*lines, of=of, conditions=perks)
    inputs = Inputs(roster, built_in(), battle=battle(roster, result="won"))

    def run(sequence):
        take_advances(sequence)
        explore(sequence)
        take_advances(sequence)

    answers, values = {}, {}
    while True:
        reply = Reply(values, roll=True, random=random)
        answers, outcome = answer(lambda given: resolve(run, inputs, given), answers, reply)
        if not outcome.questions:
            break
        values = {each.key: any_answer(each, random) for each in outcome.questions}

    assert outcome.roster.shards > 0
    assert not any(
        advances_owed(Subject(outcome.roster, built_in(), warrior.id))
        for _, warrior in outcome.roster.warriors()
    )


def any_answer(asked, random):
    values = [option.value for option in asked.open_options]
    return random.choice(values) if asked.kind == "choice" else tuple(random.sample(values, 2))
