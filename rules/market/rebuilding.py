"""Building a warband that has not fought again, deal by deal, under another campaign's rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from rules.changes.base import Change
from rules.changes.gear import GearAdded
from rules.changes.warriors import GroupAdded, MemberAdded
from rules.core.catalogue import Item, WarbandList
from rules.core.questions import Step
from rules.core.refusal import Refusal
from rules.core.roster import Group, Roster
from rules.core.values import derive_id
from rules.core.words import listed
from rules.market.founding import HireStarter, Run, found, new_roster, settle, stock
from rules.market.recruiting import Hire
from rules.running.sequence import Action, Inputs, Outcome, RuleSequence
from rules.warband.limits import problems

# Lent while the deals are made again, so that only what the warband ends up with must be afforded.
LOAN = 50_000

# No starter roster has more lines than this, and no line more items.
MOST_LINES = 60


@dataclass(frozen=True)
class BuildingStep:
    # The same key gives the same ids and questions, so the old answers fit.
    key: str
    steps: tuple[Step, ...]
    changes: tuple[Change, ...]
    # None for the founding itself.
    action: Action | None


@dataclass(frozen=True)
class Rebuilt:
    roster: Roster
    # Why these rules do not allow it.
    faults: list[str]
    # What these rules asked that the others did not, and the answers that it was given.
    settled: list[str]


def rebuild(deals: Sequence[BuildingStep], inputs: Inputs) -> Rebuilt:
    """`inputs` holds the roster that the deals made, and the rules to make them under now."""
    planned, rules = inputs.roster, inputs.rules
    roster = new_roster(planned.id, planned.name, rules.get(WarbandList, planned.type), rules)
    roster = roster.but(gold=roster.gold + LOAN)
    outcomes: list[Outcome] = []
    settled: list[str] = []
    runs = [(deal, run) for deal in deals for run in _runs(deal, planned.id)]
    for deal, run in runs:
        given = {step.key: step.answer for step in deal.steps if not step.set_aside}
        its_inputs = replace(inputs, roster=roster, draft=deal.key, waive=True)
        try:
            outcome = settle(run, its_inputs, given, Random(deal.key))
        except Refusal:
            # If the warband still has what this deal brought, `_lacking` names it.
            continue
        roster = outcome.roster
        outcomes.append(outcome)
        settled += [f"{s.prompt}: {s.shown}." for s in outcome.steps if s.key not in given]
    roster = roster.but(name=planned.name, gold=roster.gold - LOAN)
    broken = [
        why for outcome in outcomes if _still_stands(outcome, roster) for why in outcome.waived
    ]
    faults = [*_lacking(roster, planned), *broken, *problems(roster, rules)]
    return Rebuilt(roster, list(dict.fromkeys(faults)), settled)


def _runs(deal: BuildingStep, warband: str) -> Iterator[Run]:
    if deal.action and not isinstance(deal.action, HireStarter):
        yield deal.action.run
        return
    if not deal.action:
        yield found

    def new_id(key: str) -> str:
        return derive_id(deal.key, warband, key)

    # What a starter roster brings depends on the gold and the list, so what it brought is hired.
    groups = {c.group.id: c.group for c in deal.changes if isinstance(c, GroupAdded)}
    stashed = {c.gear.id: c.gear for c in deal.changes if isinstance(c, GearAdded)}
    for key in (f"starter/stash/{number}" for number in range(MOST_LINES)):
        if gear := stashed.get(new_id(key)):
            yield partial(_stock_again, key=key, slug=gear.item)
    for key in (f"starter/{number}" for number in range(MOST_LINES)):
        if group := groups.get(new_id(key)):
            carried = {gear.id: gear for gear in group.gear}
            bought = (carried.get(new_id(f"{group.id}/{number}")) for number in range(MOST_LINES))
            hire = Hire(
                unit=group.unit,
                name=group.name,
                count=len(group.members),
                items=tuple(f"{gear.item}:{gear.material}" for gear in bought if gear),
                mutations=tuple(mutation.slug for mutation in group.mutations),
            )
            yield partial(hire.hire, key=key)


def _stock_again(sequence: RuleSequence, *, key: str, slug: str) -> None:
    stock(sequence, key, sequence.rules.get(Item, slug))


def _still_stands(outcome: Outcome, roster: Roster) -> bool:
    """False if all that a deal brought has since been dismissed or returned."""
    gear = [*roster.stash, *(gear for group in roster.groups for gear in group.gear)]
    kept = []
    for change in outcome.changes[roster.id]:
        if isinstance(change, GroupAdded):
            kept.append(any(group.id == change.group.id for group in roster.groups))
        elif isinstance(change, MemberAdded):
            kept.append(roster.has(change.warrior.id))
        elif isinstance(change, GearAdded):
            kept.append(any(held.item == change.gear.item for held in gear))
    return any(kept)


def _lacking(roster: Roster, planned: Roster) -> list[str]:
    def kit(group: Group) -> Counter[tuple[str, str]]:
        return Counter((gear.item, gear.material) for gear in group.gear if not gear.free)

    groups = {group.id: group for group in roster.groups}
    names = []
    for wanted in planned.groups:
        got = groups.get(wanted.id)
        if got is None or (got.unit, len(got.members)) != (wanted.unit, len(wanted.members)):
            names.append(wanted.name)
        else:
            short = kit(wanted) - kit(got)
            names += [gear.name for gear in wanted.gear if (gear.item, gear.material) in short]
    stashed = {gear.item for gear in roster.stash}
    names += [gear.name for gear in planned.stash if gear.item not in stashed]
    return [f"These rules cannot supply {listed(dict.fromkeys(names))}."] if names else []
