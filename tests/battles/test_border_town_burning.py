"""The progress roll, special scenarios and what a warband reads of its rivals, in the ledger."""

import pytest
from django.urls import reverse

from battles.models.scenario_roll import ScenarioRoll
from battles.services.aftermath import resolve_aftermath
from battles.services.battles import cancel_start
from battles.services.undo import recorded_answers
from rules.core.refusal import BrokenLimit
from rules.effects.fate import Leave
from rules.market.founding import Disband
from rules.market.options import TakeOption
from rules.running.answering import Reply
from rules.running.scope import Scope
from tests.battles.fighting import begin, fight
from tests.battles.resolving import resolve_and_commit
from tests.factories import CampaignFactory, enter, fresh
from tests.rules.settings.campaigning import conditions
from tests.rules.settings.test_border_outsiders import cabal, marks
from tests.rules.settings.test_border_rivals import cult
from tests.rules.settings.test_border_town_burning import (
    DAMNED,
    FORTUNE,
    RULES,
    SCION,
    SETTING,
    THREAT,
    awarded,
    pursuer,
)
from tests.rules.settings.test_border_victories import WINNER, rival
from tests.scripting import play
from warbands.services.actions import perform


@pytest.fixture
def campaign(db):
    return CampaignFactory(setting=SETTING, sawbones=False)


@pytest.fixture
def pair(campaign):
    return enter(campaign, rival("a", THREAT, scored=4)), enter(campaign, rival("b", FORTUNE))


def roll(client, pair, **form):
    form["warbands"] = [warband.pk for warband in pair]
    return client.post(reverse("new-battle", args=[pair[0].campaign_id]), form)


def rolls_recorded(campaign):
    steps = campaign.entries.get(kind="battle").steps
    return [(step.prompt, step.value, step.outcome) for step in steps[:2]]


def test_a_3_on_the_progress_table_leads_to_the_scenario_table(campaign, pair, client_of):
    client = client_of(pair[0].player)
    assert "only when the progress table says so" in roll(client, pair, roll=1, rolled=6).text
    assert "A D6 shows 1 to 6" in roll(client, pair, roll="progress", progress=7).text
    roll(client, pair, roll="progress", progress=3)
    assert "Rolled 6: Blockade" in roll(client, pair, roll=1, rolled=6).text

    begin(*pair, scenario="blockade")

    assert rolls_recorded(campaign) == [
        ("Progress table", 3, "The scenario is rolled for."),
        ("Scenario", 6, "Blockade."),
    ]
    assert not ScenarioRoll.objects.exists()


def test_the_app_rolls_the_progress_table_once_and_a_typed_5_names_the_leader(
    campaign, pair, client_of
):
    pages = [roll(client_of(band.player), pair, roll="progress") for band in (*pair, *pair)]
    assert len({page.context["progress_result"] for page in pages}) == 1
    page = roll(client_of(pair[1].player), pair, roll="progress", progress=5)
    assert "Rolled 5. A chooses the scenario." in page.text
    assert 'name="rolled"' not in page.text

    cancel_start(battle=begin(*pair, reply=Reply()), actor=pair[0].player)


def test_a_special_scenario_is_offered_once_earned_and_otherwise_needs_a_waiver(
    campaign, pair, client_of
):
    url, client = reverse("new-battle", args=[campaign.pk]), client_of(pair[0].player)
    assert "The Heist" not in client.get(url).text
    enter(campaign, awarded(pursuer(THREAT), 15))
    assert "The Heist<small>Special, and open to Ours" in client.get(url).text

    with pytest.raises(BrokenLimit, match="The Heist is a special scenario"):
        begin(*pair, scenario="the-heist")
    begin(*pair, scenario="the-heist", actor=campaign.arbiter, waive=True, reason="For fun")


def test_a_corrected_aftermath_reads_its_rivals_as_they_then_stood(campaign):
    zealots = enter(campaign, awarded(pursuer(DAMNED), 40).but(phase="ready"))
    heretics, traders = enter(campaign, cult(SCION)), enter(campaign, rival("b", FORTUNE))
    battle = fight(zealots, traders)
    zealots = resolve_and_commit(battle, zealots)
    aftermath, claim = zealots.head, TakeOption(option="claim-the-campaign")
    with pytest.raises(BrokenLimit, match="still in the campaign: Cult"):
        perform(warband=zealots, action=claim, actor=zealots.player)

    perform(warband=heretics, action=Disband(), actor=heretics.player)
    perform(warband=zealots, action=claim, actor=zealots.player)

    assert WINNER in conditions(fresh(zealots).roster)
    again = resolve_aftermath(battle, aftermath.roster_before, recorded_answers(aftermath.entry))
    assert again.changes[zealots.uid] == aftermath.changes


def test_word_of_a_double_agents_death_strikes_him_from_both_rosters(campaign):
    agent = cabal().hirelings[0].id
    bereft = play(lambda s: Leave().run(Scope(s, "giant", agent)), cabal(), rules=RULES).roster
    ours, theirs = enter(campaign, bereft), enter(campaign, marks())

    perform(warband=ours, action=TakeOption(option="send-word"), actor=ours.player)

    assert not fresh(theirs).roster.has("fritz")
