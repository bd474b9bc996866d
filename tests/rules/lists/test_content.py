"""What holds for all of the built-in rules together."""

from collections import Counter

import pytest

from rulebook.built_in import shipped_rules
from rules.authoring.checking import problems
from rules.authoring.reading import Reader
from rules.core.measures import Measure
from rules.core.values import within
from rules.guards.battles import HasFact
from rules.perks.battles import Hazard, Reported
from rules.scenarios.scenario import Scenario
from tests.scripting import built_in


def test_no_two_rules_of_a_kind_share_a_slug():
    counts = Counter(rule.key for rule in shipped_rules())

    assert [key for key, count in counts.items() if count > 1] == []


@pytest.mark.slow
def test_every_rule_could_be_published_and_reads_back():
    rules = built_in()

    assert [f"{rule.key}: {problem}" for rule in rules for problem in problems(rule, rules)] == []
    assert all(Reader(rules, rule).line(rule) for rule in rules)


def test_the_battle_report_can_note_every_fact_that_a_rule_counts():
    rules = shipped_rules()
    asked = {part.fact for kind in (Reported, Hazard, HasFact) for part in within(rules, kind)}
    own = tuple(rule for rule in rules if not isinstance(rule, Scenario))
    sought = {measure.fact for measure in within(own, Measure)}

    assert sought - asked - {""} == set()
