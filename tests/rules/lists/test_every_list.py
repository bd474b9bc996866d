from random import Random

import pytest

from rules.core.catalogue import WarbandList
from rules.scenarios.readiness import why_unready
from tests.rules.lists.playing import fight, starter, trade
from tests.scripting import built_in
from warbands.sheet import Sheet

pytestmark = [
    pytest.mark.slow,
    pytest.mark.parametrize("band", built_in().all(WarbandList), ids=lambda b: b.slug),
]


def test_its_starter_roster_is_hired_whole_and_may_fight(band):
    roster = starter(band.slug, Random(1))

    assert roster.size >= sum(line.count for line in band.starter) > 0
    assert why_unready(roster, built_in()) == []


def test_it_is_graded_and_credited(band):
    assert band.grade and band.source


def test_it_plays_four_battles_and_markets(band):
    random = Random(band.slug)
    roster, enemy = starter(band.slug, random), starter("reikland", random, "theirs")

    while roster.battles < 4 and roster.phase != "retired":
        roster = trade(fight(roster, enemy, random), enemy, random)
        assert roster.gold >= 0 and roster.shards >= 0
        assert len(Sheet(roster, built_in(), 1).lines) == len(roster.groups)
