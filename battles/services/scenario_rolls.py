"""The roll for a scenario, which is made before there is a battle to keep it."""

from collections.abc import Collection

from django.db import transaction

from battles.access import not_yours
from battles.models.scenario_roll import ScenarioRoll
from campaigns.access import lock_for_member, require_running
from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from rules.core.dice import parse_dice
from rules.core.questions import Answer
from rules.core.refusal import Refusal
from rules.running.answering import DICE
from rules.scenarios.picking import SCENARIO_ROLL, who_picks
from warbands.access import may_run
from warbands.models.warband import Warband


def waiting_rolls(warbands: Collection[Warband]) -> list[ScenarioRoll]:
    """The one that counts comes first: the app's earliest, or else the earliest typed."""
    rolls = ScenarioRoll.objects.filter(warband__in=warbands)
    return sorted(rolls, key=lambda roll: (roll.rolled is None, roll.pk))


@transaction.atomic
def roll_for_scenario(
    *, campaign: Campaign, warbands: Collection[Warband], typed: int | None, actor: User
) -> None:
    """Takes the `typed` total, or the app's. The app rolls once, whoever asks and however often."""
    campaign = lock_for_member(campaign.pk, actor)
    require_running(campaign)
    ticked = campaign.warbands.filter(pk__in=[warband.pk for warband in warbands])
    fighting = list(ticked.select_related("snapshot").order_by("pk"))
    if not fighting:
        raise Refusal("Tick the warbands that are fighting, then roll.")
    runs = [warband for warband in fighting if may_run(warband, actor)]
    if not runs:
        raise not_yours()
    if picks := who_picks([warband.roster for warband in fighting], campaign.rules):
        raise Refusal(f"There is no roll: {picks}")
    holder = next((warband for warband in runs if warband.player_id == actor.pk), runs[0])
    roll = next(iter(waiting_rolls(fighting)), ScenarioRoll(warband=holder))
    if typed:
        roll.value = typed
    else:
        roll.value = roll.rolled = roll.rolled or parse_dice("2D6").roll(DICE)
    roll.save()


def take_rolls(warbands: Collection[Warband]) -> dict[str, Answer]:
    """A new battle's first answers. Where its warbands rolled apart, the rest are set aside."""
    answers = {}
    for place, roll in enumerate(waiting_rolls(warbands)):
        answers[f"{SCENARIO_ROLL}~{place}" if place else SCENARIO_ROLL] = roll.answer
        roll.delete()
    return answers
