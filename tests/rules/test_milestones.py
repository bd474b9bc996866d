"""A run that takes up where an earlier one stopped gives what a run from the top would."""

from functools import partial
from random import Random

import pytest

from mordheim_site.demo.player import random_reply
from rules.aftermath.resolver import aftermath
from rules.changes.warband import GoldChanged
from rules.core.questions import Answer
from rules.running.answering import Reply, answer
from rules.running.milestones import Milestones
from rules.running.sequence import Inputs, resolve
from tests.scripting import battle, built_in, group, warband

ROSTER = warband(
    group("boss", "mercenary-captain", xp=23),
    group("hans", xp=10, gear=["rabbits-foot"]),
    group("fritz", "youngblood", xp=1),
    group("lads", "warrior", size=3, xp=1),
)


class Purse:
    """Gains a die of gold, a coin more if a tip is among the answers, and then another die."""

    def __init__(self):
        self.milestones, self.first_part_runs = Milestones(), 0

    def first_part(self, sequence):
        self.first_part_runs += 1
        gold = sequence.roll("first", "D6", "Gold") + ("tip" in sequence.answers)
        sequence.apply(GoldChanged(by=gold))

    def run(self, sequence):
        self.milestones.follow(sequence)(self.first_part)
        sequence.apply(GoldChanged(by=sequence.roll("second", "D6", "More gold")))

    def gained(self, **dice):
        answers = {key: Answer(value=value) for key, value in dice.items()}
        return resolve(self.run, Inputs(ROSTER, built_in()), answers).roster.gold - ROSTER.gold


def test_a_finished_part_is_not_run_again_for_later_answers():
    purse = Purse()

    gains = [purse.gained(first=2), *(purse.gained(first=2, second=die) for die in (3, 6))]

    assert (gains, purse.first_part_runs) == ([2, 5, 8], 1)


@pytest.mark.parametrize(("dice", "gold"), [({"first": 4}, 7), ({"first": 2, "tip": 1}, 6)])
def test_a_part_is_run_again_once_an_answer_that_it_looked_for_differs(dice, gold):
    purse = Purse()
    purse.gained(first=2, second=3)

    assert purse.gained(second=3, **dice) == gold


@pytest.mark.parametrize("seed", range(8))
def test_an_aftermath_is_the_same_after_every_answer_and_every_change(seed):
    random, answers = Random(seed), {}
    inputs = Inputs(ROSTER, built_in(), battle=battle(ROSTER, "hans", "fritz", "lads-1"))
    resumed = partial(resolve, partial(aftermath, milestones=Milestones()), inputs)
    outcome = resumed(answers)

    for _ in range(25):
        dice = [question for question in outcome.asked.values() if question.is_dice]
        change = dice and (not outcome.questions or random.random() < 0.2)
        question = random.choice(dice if change else outcome.questions)
        if question.is_dice:
            value = question.roll(random)
        else:
            value = random_reply(outcome, random).values[question.key]
        answers, outcome = answer(resumed, answers, Reply({question.key: value}))

        assert resumed(answers) == resolve(aftermath, inputs, answers)
