"""Warbands built outside any campaign, and what each would be on entering one.

A plan is the only warband of a campaign that is marked `planning`. Its owner is that campaign's
only member, and no arbiter, so the builder, the history and the exports all serve it as they are.
"""

from dataclasses import dataclass, field

from django.db.models import QuerySet

from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from rules.changes.conditions import Noted
from rules.changes.warband import Founded
from rules.core.allowing import why_not_allowed
from rules.core.catalogue import WarbandList
from rules.core.refusal import Refusal
from rules.core.roster import Roster
from rules.market.rebuilding import BuildingStep, rebuild
from rules.running.sequence import Inputs
from rules.warband.limits import problems
from warbands import ledger
from warbands.finds import finds_of
from warbands.models.warband import Snapshot, Warband
from warbands.services.copying import copied


def plans_of(user: User) -> QuerySet[Warband]:
    return Warband.objects.filter(campaign__planning=True, campaign__memberships__user=user)


def building_of(snapshot: Snapshot) -> list[Snapshot]:
    """The snapshots of the deals that made it, from its founding.

    Empty unless it was built from nothing, within the rules, and has not fought.
    """
    if snapshot.roster.phase != "founding":
        return []
    snapshots = snapshot.warband.snapshots.select_related("entry").defer("roster_json").in_bulk()
    parents = {pk: known.parent_id for pk, known in snapshots.items()}
    first, *later = (snapshots[pk] for pk in reversed(ledger.lineage(parents, snapshot.pk)))
    deals = [known for known in later if known.entry.action]
    founded = first.changes[0]
    from_nothing = isinstance(founded, Founded) and not founded.roster.groups
    ruled_on = any(deal.entry.reason for deal in deals)
    unrecorded = (change for known in later if not known.entry.action for change in known.changes)
    if not from_nothing or ruled_on or any(not isinstance(c, Noted) for c in unrecorded):
        return []
    return [first, *deals]


@dataclass(frozen=True)
class PlanArrival:
    roster: Roster
    # Whether it was built again at the campaign's prices, or comes as it stands.
    rebuilt: bool
    # Why it cannot enter.
    faults: list[str]
    notes: list[str] = field(default_factory=list)


def arrival(snapshot: Snapshot, campaign: Campaign) -> PlanArrival:
    planned, rules = snapshot.roster, campaign.rules
    if planned.phase == "retired":
        return PlanArrival(planned, False, [f"{planned.name} has been disbanded."])
    warband_list = rules.find(WarbandList, planned.type)
    if warband_list and (why := why_not_allowed(warband_list, rules.options)):
        return PlanArrival(planned, False, [why])
    if not (building := building_of(snapshot)):
        roster, losses = copied(planned, planned.id, rules)
        return PlanArrival(planned, False, [], [*losses, *problems(roster, rules)])
    if warband_list is None:
        return PlanArrival(
            planned, False, [f"{campaign.name} has no list for {planned.type_name}."]
        )
    inputs = finds_of(campaign.pk).given_to(Inputs(planned, rules, chapter=campaign.chapter))
    deals = [BuildingStep(s.entry.key, s.entry.steps, s.changes, s.entry.action) for s in building]
    try:
        rebuilt = rebuild(deals, inputs)
    except Refusal as refusal:
        return PlanArrival(planned, False, [str(refusal)])
    notes = rebuilt.settled
    if rebuilt.roster.gold != planned.gold:
        notes = [
            f"It has {rebuilt.roster.gold} gc here, and {planned.gold} gc in the plan.",
            *notes,
        ]
    return PlanArrival(rebuilt.roster, True, rebuilt.faults, notes)
