from rules.core.hirelings import Hireling
from tests.scripting import built_in

HIRELINGS = built_in().all(Hireling)


def test_there_are_at_least_a_hundred():
    assert len(HIRELINGS) >= 100


def test_each_is_graded_credited_and_described_in_a_line():
    assert [h.slug for h in HIRELINGS if not (h.grade and h.source and 0 < len(h.text) < 140)] == []
