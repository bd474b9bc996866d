from random import Random

import pytest

from battles.forms.report import ReportForm
from mordheim_site.demo.results import random_result
from rules.scenarios.scenario import Scenario
from tests.rules.scenarios.staging import stage
from tests.scripting import built_in


@pytest.mark.parametrize("scenario", built_in().all(Scenario), ids=lambda each: each.slug)
def test_any_random_result_comes_back_unchanged_through_the_short_form(scenario):
    game = stage(scenario.slug)
    records = [random_result(game.record, game.rules, Random(seed)) for seed in range(12)]

    for record in records:
        form = ReportForm(record, game.rules, ReportForm(record, game.rules).initial)
        assert form.is_valid(), form.errors
        assert form.amended() == record
    scored = {s.objective for r in records for s in r.scores} | {
        f.name for r in records for f in r.facts
    }
    assert scored == {objective.slug for objective in game.scenario.objectives}
