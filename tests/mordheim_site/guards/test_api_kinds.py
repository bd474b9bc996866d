"""Each kind of action, adjustment and tap, with real ids in the wrong places.

Generated requests rarely name anything, and so stop before the rules.
"""

from itertools import cycle, islice
from typing import Literal, get_args, get_origin

import pytest

from exchange.api.actions import ArbitersAction, PlayersAction
from exchange.api.companion import SentTap
from tests.mordheim_site.guards.test_bad_values import assert_no_faults

pytestmark = [pytest.mark.slow, pytest.mark.django_db]
OURS = ["ours-boss", "ours-lads", "ours-third", "ours-lads-1", "ours-bow", "sword", "gromril", ""]
AT_THE_TABLE = ["fighting-boss", "fighting", "fighting-third", "counter", "number/counter", ""]


def filled(annotation, word, number):
    if get_origin(annotation) is Literal:
        return get_args(annotation)[number % len(get_args(annotation))]
    shapes = {list: [word], tuple: [word], dict: {word: number}, bool: number % 2 == 1}
    whole = int in (annotation, *get_args(annotation))
    return shapes.get(get_origin(annotation) or annotation, number if whole else word)


def bodies(union, words):
    for shape in get_args(get_args(union)[0]):
        for start in range(len(words) if len(shape.model_fields) > 1 else 1):
            given = islice(cycle(words), start, None)
            yield {
                name: filled(field.annotation, word, start)
                for (name, field), word in zip(shape.model_fields.items(), given, strict=False)
                if field.is_required() or start % 2
            }


@pytest.mark.parametrize(
    ("route", "field", "union", "words"),
    [
        ("api:perform_action", "action", PlayersAction, OURS),
        ("api:adjust_warband", "action", ArbitersAction, OURS),
        ("api:get_companion", "tap", SentTap, AT_THE_TABLE),
    ],
    ids=["actions", "adjustments", "taps"],
)
def test_each_is_done_or_refused_with_a_cause(tour, route, field, union, words):
    [form] = tour.submissions[route]

    tried = [(body, tour.arbiter.submit(form.but({field: body}))) for body in bodies(union, words)]

    assert_no_faults(tried)
    assert {response.status_code for _, response in tried} == {200, 422}
