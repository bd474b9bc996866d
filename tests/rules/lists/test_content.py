"""What holds for all of the built-in rules together."""

from collections import Counter

from rulebook.built_in import shipped_rules
from rules.authoring.checking import problems
from rules.authoring.reading import Reader
from tests.scripting import built_in


def test_no_two_rules_of_a_kind_share_a_slug():
    counts = Counter(rule.key for rule in shipped_rules())

    assert [key for key, count in counts.items() if count > 1] == []


def test_every_rule_could_be_published_and_reads_back():
    rules = built_in()

    assert [f"{rule.key}: {problem}" for rule in rules for problem in problems(rule, rules)] == []
    assert all(Reader(rules, rule).line(rule) for rule in rules)
