"""Every built-in scenario is sound, can be read, and is played to its aftermaths."""

from functools import partial
from itertools import combinations
from random import Random

import pytest
from django.template.loader import render_to_string

from battles.forms.report import ReportForm
from mordheim_site.demo.player import random_reply
from rules.aftermath.resolver import aftermath
from rules.authoring.checking import problems
from rules.running.answering import answer
from rules.running.sequence import Inputs, resolve
from rules.scenarios.app_rolls import dice_taps
from rules.scenarios.roles import role_step, roles_matter
from rules.scenarios.scenario import Scenario
from rules.scenarios.setting_up import setup_prompts
from rules.scenarios.taps import StartsWith
from rules.scenarios.turns import turn_prompts
from scenarios.briefing import ScenarioBriefing
from scenarios.drawing import DiagramDrawing
from tests.rules.scenarios.paying import WARBANDS, played_at_random
from tests.rules.scenarios.staging import company, stage, tap, to_turn
from tests.scripting import built_in

pytestmark = [
    pytest.mark.slow,
    pytest.mark.parametrize("scenario", built_in().all(Scenario), ids=lambda s: s.slug),
]


def test_it_is_sound_and_filed(scenario):
    assert problems(scenario, built_in()) == []
    assert scenario.text and scenario.source and scenario.series and scenario.setting
    by_role = [*scenario.objectives, *scenario.routs]
    has_roles = roles_matter(scenario) or any(part.role for part in by_role)
    assert role_step(scenario) or not (has_roles or any(c.fights_for for c in scenario.creatures))


def test_its_briefing_says_how_to_set_up_end_and_earn(scenario):
    sections = dict(ScenarioBriefing(scenario, built_in()).sections())

    assert {"Set-up", "How it ends", "Experience"} <= sections.keys()
    silent = [line.name for lines in sections.values() for line in lines if not line.text]
    assert set(silent) <= {part.name for part in (*scenario.objectives, *scenario.creatures)}


def test_its_diagram_shows_a_side_and_can_be_read(scenario):
    drawing = DiagramDrawing(scenario)
    page = render_to_string("scenarios/diagram.html", {"scenario": scenario})

    assert any(area.shows == "first_side" for area in scenario.diagram)
    assert page.count("<path") == len(scenario.diagram) + 1
    assert all(area.name in drawing.words() for area in scenario.diagram)
    labels = drawing.lettering[0]
    assert [(a.text, b.text) for a, b in combinations(labels, 2) if a.overlaps(b)] == []


def test_the_companion_rolls_its_set_up_and_first_turns(scenario):
    count, random = scenario.least_warbands, Random(0)
    teams = [place % 2 if scenario.two_sides else place for place in range(count)]
    game = stage(scenario.slug, *(company(letter, 6) for letter in WARBANDS[:count]), teams=teams)
    if any(step.how == "choose_starting_models" for step in scenario.setup):
        game = tap(game, *(StartsWith(warband=w, models=[f"{w}-1"]) for w in WARBANDS[:count]))

    for turn in range(min(3, scenario.turn_limit or 3) + 1):
        game = to_turn(game, turn)
        for prompt in turn_prompts(game) if turn else setup_prompts(game):
            game = tap(game, *dice_taps(game, prompt.key, {}, random))

    assert not [p.name for p in (*setup_prompts(game), *turn_prompts(game)) if p.due]


def test_it_is_played_to_finished_aftermaths_by_its_fewest_and_most_warbands(scenario):
    random = Random(scenario.slug)
    other_choices = tuple(choices[-1].slug for choices in scenario.options.values())

    for count, choices in ((scenario.least_warbands, ()), (scenario.most_warbands, other_choices)):
        record, rosters = played_at_random(scenario, count, random, choices)
        by_result = {record.force(roster.id).result: roster for roster in rosters}
        for roster in by_result.values():
            run = partial(resolve, aftermath, Inputs(roster, built_in(), battle=record))
            answers, outcome = {}, run({})
            while outcome.questions:
                answers, outcome = answer(run, answers, random_reply(outcome, random))
            assert outcome.roster.phase in ("market", "retired")
        assert "" not in by_result


def test_a_random_result_comes_back_unchanged_through_the_short_form(scenario):
    for seed in range(4):
        record, _ = played_at_random(scenario, scenario.least_warbands, Random(seed))
        form = ReportForm(record, built_in(), ReportForm(record, built_in()).initial)

        assert form.is_valid(), form.errors
        assert form.amended() == record
