"""Later figures that were worked out from a roster which the correction has changed."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from itertools import takewhile

from rules.changes.base import Change
from rules.changes.growth import XpChanged
from rules.changes.warband import GoldChanged, ShardsChanged
from rules.changes.warriors import MemberAdded
from rules.core.roster import Group, Roster
from rules.core.ruleset import Rules
from rules.core.words import counted
from rules.corrections.fitting import ActPart
from rules.market.recruiting import GOLD_PER_XP
from rules.market.wyrdstone import income, mouths
from rules.running.battle import Battle
from rules.running.quantities import figure
from rules.running.subject import Subject
from rules.scenarios.experience import earned
from rules.scenarios.scenario import scenario_of
from rules.warband.parting import is_idle


@dataclass(frozen=True)
class Figure:
    # The id of the warband or group whose figure it is.
    about: str
    cause: str
    recorded: Change
    right: Change
    # The place of the change that it replaces. None for a group that had no award of its own.
    index: int | None


def prices(part: ActPart, now: Roster, rules: Rules) -> Iterator[Figure]:
    """The prices of a deal that is about to be made again by `now`."""
    yield from _wyrdstone_sale(part, now, rules)
    yield from _recruits_fee(part, now, rules)


def _wyrdstone_sale(part: ActPart, now: Roster, rules: Rules) -> Iterator[Figure]:
    match part.changes:
        case [ShardsChanged(by=by), GoldChanged() as takings, *_] if by < 0:
            price = income(now, rules, -by)
            # Any other sum was an arbiter's ruling.
            if price != takings.by == income(part.then(), rules, -by):
                was, size = mouths(part.then(), rules), mouths(now, rules)
                cause = (
                    f"{now.name} would have had {counted(size, 'warrior')}, not {was}, "
                    f"so the sale brings {price} gc, not {takings.by} gc."
                )
                yield Figure(now.id, cause, takings, takings.but(by=price), 1)


def _recruits_fee(part: ActPart, now: Roster, rules: Rules) -> Iterator[Figure]:
    joining = [change.group for change in part.changes if isinstance(change, MemberAdded)]
    group = next((group for group in now.groups if group.id in joining), None)
    for index, fee in enumerate(part.changes):
        if group and isinstance(fee, GoldChanged) and fee.by < 0:
            was = part.then().group(group.id).xp
            recruit = Subject(now, rules, group.members[0].id)
            old, new = (
                figure(recruit, "veterans_price", GOLD_PER_XP * xp) for xp in (was, group.xp)
            )
            cost = max(0, -fee.by + len(joining) * (new - old))
            if cost != -fee.by:
                cause = (
                    f"{group.name} would have had {group.xp} experience, not {was}, "
                    f"so recruiting costs {cost} gc, not {-fee.by} gc."
                )
                yield Figure(group.id, cause, fee, fee.but(by=-cost), index)
            return


def first_award(part: ActPart) -> int | None:
    """Where an aftermath begins to give henchmen their experience for the battle."""
    alone = {group.id for group in part.then().groups if group.role != "henchman"}
    for index, change in enumerate(part.changes):
        if isinstance(change, XpChanged) and change.by > 0 and change.group not in alone:
            return index
    return None


def experience(
    part: ActPart,
    start: int,
    now: Roster,
    record: Callable[[], Battle],
    rules: Rules,
    absent: Collection[str],
) -> Iterator[Figure]:
    """For henchmen who are grouped otherwise than when the awards from `start` on were made."""
    then = part.then_at(start)
    run = takewhile(lambda change: isinstance(change, XpChanged), part.changes[start:])
    awards = {
        change.group: (index, change)
        for index, change in enumerate(run, start)
        if isinstance(change, XpChanged)
    }
    for group in now.groups:
        origins = [then.find(man.id)[0].id for man in group.members if then.has(man.id)]
        source = next((uid for uid in (group.id, *origins) if uid in awards), None)
        if source is None:
            continue
        old, (index, award) = then.group(source), awards[source]
        if old.role != "henchman" or (old.id, _ids(old)) == (group.id, _ids(group)):
            continue
        battle = record()
        idle = is_idle(Subject(now, rules, group.members[0].id))
        fought = set() if idle else _ids(group) - set(absent)
        due = _earned(battle, part.warband, group, fought, rules)
        # An award that was cut short had reached the most that a henchman can have.
        if group.role == "henchman" and award.by < _earned(
            battle, part.warband, old, _ids(old), rules
        ):
            due = min(due, award.by)
        recorded = award.but(group=group.id, name=group.name)
        right = recorded if due == award.by else recorded.but(by=due, why="worked out again")
        if group.id != old.id:
            own = f"On his own he earns {due}." if fought else "He could not have fought."
            cause = f"{group.name} would have left {old.name}, who earned {award.by}. {own}"
            yield Figure(group.id, cause, recorded, right, None)
        elif due != award.by:
            cause = f"{group.name} would have had other members, who earn {due}, not {award.by}."
            yield Figure(group.id, cause, recorded, right, index)


def _ids(group: Group) -> set[str]:
    return {member.id for member in group.members}


def _earned(battle: Battle, warband: str, group: Group, fought: set[str], rules: Rules) -> int:
    """In the role that the group has, which for a promoted man is not the one that he fought in."""
    force = battle.force(warband)
    fighters = [model.but(role=group.role) for model in force.fighters if model.id in fought]
    force = force.but(fighters=tuple(fighters))
    return earned(battle, scenario_of(battle, rules), force, fought, rules).total()
