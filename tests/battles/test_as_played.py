"""An arbiter accepts a roll with other dice than the rules ask for."""

import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from battles.services import corrections
from battles.services.aftermath import answer_aftermath
from battles.verification import problems
from rules.core.questions import Question
from rules.core.refusal import Refusal
from rules.market.searching import SearchForItem
from rules.running.answering import Reply
from rules.scenarios.recording import casualty_of
from tests.battles.fighting import fight
from tests.battles.resolving import resolve_and_commit
from tests.factories import CampaignFactory, enter, fresh
from tests.pages import Tab
from tests.rules.wounding import hero, wound
from tests.scripting import group, skaven, warband
from warbands.services.actions import perform

DICE, WHY = "exploration/dice", "They forgot the winner's die."


@pytest.fixture
def campaign(db):
    return CampaignFactory()


@pytest.fixture
def ours(campaign):
    return enter(
        campaign, warband(group("boss", "mercenary-captain"), group("hans"), group("kurt"))
    )


@pytest.fixture
def theirs(campaign):
    return enter(campaign, skaven())


@pytest.fixture
def won(ours, theirs):
    """Three heroes and a win give four exploration dice."""
    return fight(ours, theirs, winner=ours)


@pytest.mark.slow
def test_three_dice_for_four_stand_with_a_reason_and_survive_a_correction(
    campaign, ours, theirs, won, client_of
):
    arbiter = campaign.arbiter
    tab = Tab(client_of(arbiter), reverse("aftermath", args=[won.pk, ours.pk]))
    assert tab.send({DICE: "1 3 4"}).status_code == 422
    assert "Give 4 dice, not 3." in tab.text

    assert tab.send({DICE: "1 3 4", "as-played": WHY}).status_code == 200
    assert "An arbiter accepted these as played: They forgot" in tab.text
    # A total of 8 finds two shards.
    assert resolve_and_commit(won, fresh(ours)).shards == 2
    resolve_and_commit(won, fresh(theirs))

    # With two heroes out of action, the rules would ask for two dice.
    record = fresh(won).record
    felled = record.but(
        casualties=tuple(casualty_of(record, name, "") for name in ("hans", "kurt"))
    )
    corrections.amend_record(battle=won, record=felled, actor=arbiter)
    injuries = Reply({f"injury/{name}/0": 44 for name in ("hans", "kurt")})
    corrections.amend_aftermath(battle=won, warband=fresh(ours), reply=injuries, actor=arbiter)
    plan = corrections.plan_of(fresh(won))
    corrections.confirm(battle=won, preview=plan.token, reason="Two fell", actor=arbiter)

    [redo] = [redo for redo in corrections.plan_of(fresh(won)).aftermaths if redo.warband == ours]
    [step] = [step for step in redo.outcome.steps if step.key == DICE]
    assert (step.value, step.as_played, fresh(ours).shards) == ((1, 3, 4), WHY, 2)
    assert problems() == []


def test_a_player_cannot_accept_his_own_roll(ours, won, client_of):
    tab = Tab(client_of(ours.player), reverse("aftermath", args=[won.pk, ours.pk]))
    tab.send({DICE: "6 6 6 6 6"})
    assert "an arbiter can accept the roll" in tab.text
    assert 'name="as-played"' not in tab.text

    with pytest.raises(PermissionDenied):
        reply = Reply({DICE: (6,) * 5}, as_played=WHY)
        answer_aftermath(battle=won, warband=ours, reply=reply, actor=ours.player)


def test_the_reason_covers_only_the_dice_that_it_was_given_for(campaign, ours, won):
    details = {"battle": won, "warband": ours, "actor": campaign.arbiter}
    answer_aftermath(reply=Reply({DICE: (1, 3, 4)}, as_played=WHY), **details)

    with pytest.raises(Refusal, match="Give 4 dice, not 5"):
        answer_aftermath(reply=Reply({DICE: (1, 3, 4, 5, 6)}), **details)
    outcome = answer_aftermath(reply=Reply({DICE: (1, 3, 4, 5)}, as_played=WHY), **details)
    assert [step.as_played for step in outcome.steps if step.key == DICE] == [""]


def test_a_search_made_on_three_dice_is_accepted_by_an_arbiter_only(campaign, ours):
    details = {
        "warband": ours,
        "action": SearchForItem(hero="boss", item="lucky-charm"),
        "reply": Reply({"rarity": 14}, as_played="Three dice"),
    }
    with pytest.raises(PermissionDenied):
        perform(actor=ours.player, **details)

    entry = perform(actor=campaign.arbiter, **details)
    assert [(step.outcome, step.as_played) for step in entry.steps] == [("Found.", "Three dice")]


@pytest.mark.parametrize(
    ("question", "value"),
    [
        (Question("k", "pool", "Exploration", dice="D6", count=4, flexible=True), (1, 7)),
        (Question("k", "pool", "Exploration", dice="D6", count=4, flexible=True), (1,) * 25),
        (Question("k", "roll", "Gold", dice="2D6", flexible=True), 0),
        (Question("k", "roll", "Injury", dice="D66", table="hero-injuries"), 17),
    ],
)
def test_what_no_dice_could_show_is_still_refused(question, value):
    assert not question.fits(value, as_played=True)


def test_a_roll_that_is_looked_up_on_a_chart_takes_no_other_dice():
    arm_wound = wound(hero(), 23, finished=False).questions[0]
    [games_missed] = wound(hero(), 35, finished=False).questions

    assert not arm_wound.fits(7, as_played=True)
    assert games_missed.fits(5, as_played=True)
