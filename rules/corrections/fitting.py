"""Tries changes that were recorded on one roster against another."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from rules.changes.base import Change, apply_all
from rules.changes.conditions import Helped
from rules.changes.gear import GearAdded, GearRemoved
from rules.changes.growth import AdvanceTaken, SkillLearnt, SpellLearnt
from rules.changes.market import Tallied
from rules.changes.warband import GoldChanged
from rules.changes.warriors import Released, WarriorLeft
from rules.core.refusal import Conflict
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.corrections.objections import changed_hands, objection
from rules.corrections.sequels import counted_again
from rules.running.gear import gear_ids

# The fields by which a change names whom it concerns.
_PARTIES = ("warrior", "group", "about")


@dataclass(frozen=True)
class ActPart:
    """What one act did to one warband."""

    warband: str
    changes: tuple[Change, ...]
    # The roster that they were recorded on. Most acts fit without it being read.
    then: Callable[[], Roster]
    # Figures that were worked out again, by the place of the change that each replaces.
    revised: Mapping[int, Change] = field(default_factory=dict)

    def then_at(self, index: int) -> Roster:
        return apply_all(self.then(), self.changes[:index])


@dataclass(frozen=True)
class Fit:
    """With no `cause` the changes fit as they are. With one, these are what a waiver keeps."""

    cause: str
    changes: tuple[Change, ...]
    roster: Roster


def try_on(roster: Roster, part: ActPart, span: range, rules: Rules) -> Fit:
    cause, kept = "", []
    for index in span:
        change = counted_again(part.revised.get(index, part.changes[index]), roster, rules)
        try:
            after = change.apply(roster)
        except Conflict as conflict:
            cause = cause or str(conflict)
            if nearest := change.waived(roster):
                with suppress(Conflict):
                    roster = nearest.apply(roster)
                    kept.append(nearest)
            continue
        fresh = _fresh_objection(part, index, roster, after, rules)
        cause = cause or fresh
        # No waiver makes two items of one.
        if not (fresh and isinstance(change, GearAdded) and change.gear.id in gear_ids(roster)):
            roster = after
            kept.append(change)
    return Fit(cause, tuple(kept), roster)


def _fresh_objection(part: ActPart, index: int, before: Roster, after: Roster, rules: Rules) -> str:
    change = part.changes[index]
    if why := objection(change, before, after, rules):
        then = part.then_at(index)
        if not objection(change, then, change.apply(then), rules):
            return why
    return (
        changed_hands(change, before, part.then_at(index)) if isinstance(change, Released) else ""
    )


def missing_party(changes: tuple[Change, ...], roster: Roster) -> str:
    """The id of the warband, group or warrior that they concern, if that is gone."""
    if roster.phase == "retired":
        return roster.id
    present = {"", *(group.id for group in roster.groups), *(w.id for _, w in roster.warriors())}
    named = (getattr(change, name, "") for change in changes for name in _PARTIES)
    return next((uid for uid in named if isinstance(uid, str) and uid not in present), "")


def spans(part: ActPart) -> Iterator[range]:
    """Splits a battle's or aftermath's changes into runs that stand or fall together."""
    changes, start = part.changes, 0
    while start < len(changes):
        end = start + 1
        while end < len(changes) and _belongs(part, start, end):
            end += 1
        yield range(start, end)
        start = end


def _belongs(part: ActPart, start: int, end: int) -> bool:
    run, change = part.changes[start:end], part.changes[end]
    match run, change:
        # A skill or spell, and the advance that paid for it.
        case [SkillLearnt() | SpellLearnt() as gain], AdvanceTaken(advance=advance):
            return change.group == gain.group and advance.earned and advance.stat is None
        # An item that moves, or that a warrior leaves behind.
        case [GearRemoved() as removal], GearAdded():
            return removal.id == change.gear.id
        case [WarriorLeft(), *_], GearAdded():
            return _left_behind(part, start, end)
        # A fee, the help that it bought and what came of that.
        case [GoldChanged() as fee], Helped():
            return fee.by < 0
        case [GoldChanged(), Helped() as visit, *_], Tallied():
            return change.about == visit.warrior
        case [GoldChanged(), Helped(), *_], GearAdded():
            return _left_behind(part, start, end)
        case [GoldChanged(), Helped() as visit, *_], _:
            return getattr(change, "warrior", None) == visit.warrior
    return False


def _left_behind(part: ActPart, start: int, end: int) -> bool:
    """Whether the item added at `end` is one more of those carried by a warrior who has just left.

    A henchman's share of his group's equipment comes to the stash under a new id.
    """
    left = []
    for index in range(end, start - 1, -1):
        match part.changes[index]:
            case GearAdded(group="", gear=gear):
                left.append(gear.but(id=""))
            case WarriorLeft(warrior=warrior) if left:
                group, _ = part.then_at(index).find(warrior)
                carried = [gear.but(id="") for gear in group.gear]
                return left.count(left[0]) <= carried.count(left[0])
            case _:
                break
    return False
