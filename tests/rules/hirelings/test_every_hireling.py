from random import Random

import pytest

from rules.core.catalogue import WarbandList
from rules.core.hirelings import Hireling
from rules.market.hiring import take_on, works_for
from rules.running.subject import Subject
from rules.warband.carrying import unusable
from tests.rules.lists.playing import at_random, fight, trade
from tests.rules.market.setups import company
from tests.scripting import built_in, group, skaven
from warbands.sheet import Sheet

pytestmark = pytest.mark.slow

HIRELINGS = built_in().all(Hireling)


def test_there_are_at_least_a_hundred():
    assert len(HIRELINGS) >= 100


def test_each_is_graded_credited_and_described_in_a_line():
    assert [h.slug for h in HIRELINGS if not (h.grade and h.source and 0 < len(h.text) < 140)] == []


def test_each_works_for_some_list():
    rules = built_in()
    lists = rules.all(WarbandList)

    assert [h.slug for h in HIRELINGS if not any(works_for(h, w, rules) for w in lists)] == []


@pytest.mark.parametrize("hireling", HIRELINGS, ids=lambda hireling: hireling.slug)
def test_he_may_use_his_kit_and_plays_a_battle_and_a_market(hireling):
    random, roster = Random(hireling.slug), company(group("hans"))

    roster = at_random(lambda sequence: take_on(sequence, "him", hireling), roster, random)

    assert unusable(Subject(roster, built_in(), roster.groups[-1].id)) == []
    assert len(Sheet(roster, built_in(), 1).lines) == len(roster.groups)
    roster = trade(fight(roster.but(phase="ready"), skaven(), random), skaven(), random)
    assert roster.gold >= 0 and roster.shards >= 0
