from collections import defaultdict

from rules.core.traits import Effect, Guard, Perk
from rules.core.values import within
from tests import vocabulary
from tests.scripting import built_in


def test_the_architecture_page_lists_todays_vocabulary():
    assert vocabulary.PAGE.read_text("utf-8") == vocabulary.page(), "python -m tests.vocabulary"


def test_at_most_20_kinds_of_part_serve_only_one_built_in_rule():
    users = defaultdict(set)
    for rule in built_in():
        for part in within(rule, (Effect, Perk, Guard)):
            users[type(part)].add(rule.key)

    lonely = [kind.__name__ for kind, keys in users.items() if len(keys) == 1]
    assert len(lonely) <= 20, lonely
