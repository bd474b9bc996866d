"""Every built-in scenario goes through the pages and services to committed aftermaths."""

from random import Random

import pytest
from django.db import transaction
from django.urls import reverse
from django.utils.html import escape

from battles.services.battles import record_result
from mordheim_site.demo.results import random_result
from rules.scenarios.muster import Guest
from rules.scenarios.scenario import Scenario
from tests.battles.fighting import begin
from tests.battles.resolving import resolve_and_commit
from tests.factories import CampaignFactory, enter
from tests.scripting import built_in, group, warband

pytestmark = pytest.mark.slow

SCENARIOS = built_in().all(Scenario)
BATCH = 35


@pytest.mark.parametrize("start", range(0, len(SCENARIOS), BATCH))
def test_every_scenario_is_played_to_committed_aftermaths(db, client_of, start):
    campaign = CampaignFactory(sawbones=False)
    ours, theirs = (
        enter(campaign, warband(group(f"{uid}-boss", "mercenary-captain"), id=uid)) for uid in "ab"
    )
    client = client_of(ours.player)

    for scenario in SCENARIOS[start : start + BATCH]:
        savepoint = transaction.savepoint()
        guests = [
            Guest(name=f"Guest {n}", heroes=1, henchmen=0, team=n % 2 if scenario.two_sides else n)
            for n in range(2, scenario.least_warbands)
        ]
        teams = {"a": 0, "b": 1}
        waiver = {"actor": campaign.arbiter, "waive": True, "reason": "Too small"}
        terms = {"teams": teams, "guests": guests, **(waiver if scenario.least_rating else {})}
        battle = begin(ours, theirs, scenario=scenario.slug, **terms)
        for url in (
            reverse("scenario", args=[campaign.pk, scenario.slug]),
            reverse("companion", args=[battle.pk]),
        ):
            assert escape(scenario.name) in client.get(url).text
        record = random_result(battle.record, battle.rules, Random(scenario.slug))
        battle = record_result(battle=battle, record=record, actor=ours.player)

        phases = {resolve_and_commit(battle, side).phase for side in (ours, theirs)}

        assert phases <= {"market", "retired"}, scenario.slug
        transaction.savepoint_rollback(savepoint)
