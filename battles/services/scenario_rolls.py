"""The roll for a scenario, which is made before there is a battle to keep it."""

from collections.abc import Collection, Iterable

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
from rules.scenarios.picking import PROGRESS_ROLL, SCENARIO_ROLL, who_picks
from rules.scenarios.tables import PROGRESS_DICE, Draw, draw_for
from warbands.access import may_run
from warbands.models.warband import Warband


def waiting_rolls(warbands: Collection[Warband]) -> list[ScenarioRoll]:
    """The one that counts comes first: the app's earliest, or else the earliest typed."""
    rolls = ScenarioRoll.objects.filter(warband__in=warbands)
    return sorted(rolls, key=lambda roll: (roll.rolled is None, roll.pk))


def roll_of(dice: str, waiting: Iterable[ScenarioRoll]) -> ScenarioRoll | None:
    return next((roll for roll in waiting if roll.dice == dice), None)


def table_is_due(draw: Draw, waiting: Iterable[ScenarioRoll]) -> bool:
    """Whether any progress roll has been made, and leaves the scenario to the dice."""
    progress = roll_of(PROGRESS_DICE, waiting)
    return not draw.progress or (progress is not None and not draw.progress_row(progress.value))


def bad_total(dice: str) -> Refusal:
    rolls = parse_dice(dice).rolls
    how = "Type its two dice, such as 35" if dice == "D66" else "Type its total"
    return Refusal(
        f"A {dice} shows {rolls[0]} to {rolls[-1]}. {how}, or leave it empty to have it rolled."
    )


@transaction.atomic
def roll_for_scenario(
    *,
    campaign: Campaign,
    warbands: Collection[Warband],
    typed: int | None,
    actor: User,
    guests: int = 0,
    progress: bool = False,
) -> None:
    """Takes the `typed` total, or the app's. The app rolls once, whoever asks and however often.

    With `progress` it is the roll on the progress table, which comes first where there is one.
    """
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
    draw, waiting = draw_for(campaign.rules, len(fighting) + guests), waiting_rolls(fighting)
    if progress and not draw.progress:
        raise Refusal("This campaign has no progress table.")
    if not (progress or table_is_due(draw, waiting)):
        raise Refusal("The scenario is rolled for only when the progress table says so.")
    dice = PROGRESS_DICE if progress else draw.dice
    roll = roll_of(dice, waiting) or ScenarioRoll(warband=holder, dice=dice)
    if typed is not None and typed not in parse_dice(dice).rolls:
        raise bad_total(dice)
    if typed:
        roll.value = typed
    else:
        roll.value = roll.rolled = roll.rolled or parse_dice(dice).roll(DICE)
    roll.save()


def take_rolls(warbands: Collection[Warband], draw: Draw) -> dict[str, Answer]:
    """A new battle's first answers. The first roll on each table counts, and not the rest."""
    keys = {PROGRESS_DICE: PROGRESS_ROLL} if draw.progress else {}
    keys[draw.dice] = SCENARIO_ROLL
    answers = {}
    for place, roll in enumerate(waiting_rolls(warbands)):
        answers[keys.pop(roll.dice, f"{SCENARIO_ROLL}~{place}")] = roll.answer
        roll.delete()
    return answers
