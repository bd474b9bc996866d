"""Rules of the game that a recorded change can break although it still applies.

An objection counts only if it did not also hold when the change was recorded, since an arbiter
may have waived it then.
"""

from rules.changes.base import Change
from rules.changes.gear import GearAdded
from rules.changes.growth import AdvanceTaken, XpChanged
from rules.changes.market import Tallied
from rules.changes.warband import LeaderChosen
from rules.changes.warriors import GroupAdded, MemberAdded, Promoted, Released
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.core.values import STAT_NAMES
from rules.growth.experience import advances_owed, experience_kept
from rules.running.gear import gear_ids
from rules.running.profile import can_rise
from rules.running.subject import Subject
from rules.warband.carrying import unusable
from rules.warband.limits import broken_by_joining


def objection(change: Change, before: Roster, after: Roster, rules: Rules) -> str:
    """Why the change, which made `after` of `before`, breaks a rule. Empty if it does not."""
    if before.phase == "retired":
        return f"{before.name} is out of the campaign."
    match change:
        case AdvanceTaken(advance=advance) if advance.earned:
            subject = Subject(before, rules, before.group(change.group).members[0].id)
            if not advances_owed(subject):
                return f"{change.name} has not earned this advance."
            if advance.stat and not can_rise(subject, advance.stat):
                return f"The {STAT_NAMES[advance.stat]} of {change.name} can rise no further."
        case XpChanged():
            subject = Subject(before, rules, before.group(change.group).members[0].id)
            if experience_kept(subject, change.by) < change.by:
                return f"{change.name} cannot gain so much experience."
        case Promoted():
            if not advances_owed(Subject(before, rules, change.warrior)):
                return f"{change.name} has not earned this advance."
            return _broken_limit(after, rules, change.warrior)
        case GroupAdded():
            return _broken_limit(after, rules, change.group.id)
        case MemberAdded():
            return _broken_limit(after, rules, change.group)
        case GearAdded():
            return _why_not_gear(change, before, after, rules)
        case LeaderChosen() if before.leader not in ("", change.warrior):
            return f"{before.find(before.leader)[1].name} leads the warband."
        case Tallied():
            return _why_not_tally(change, before, after)
    return ""


def _broken_limit(after: Roster, rules: Rules, group_id: str) -> str:
    return " ".join(broken_by_joining(after, rules, after.group(group_id)))


def _why_not_gear(change: GearAdded, before: Roster, after: Roster, rules: Rules) -> str:
    if change.gear.id in gear_ids(before):
        return f"{before.name} already has that {change.gear.name}."
    if not change.group:
        return ""
    subject = Subject(after, rules, after.group(change.group).members[0].id)
    return next((why for gear, why in unusable(subject) if gear.id == change.gear.id), "")


def _why_not_tally(change: Tallied, before: Roster, after: Roster) -> str:
    for fallen in before.fallen:
        if fallen.id == change.about:
            state = "dead" if fallen.fate == "dead" else f"not with {before.name}"
            return f"{fallen.name} is {state}."
    if change.by < 0 and after.tally(change.name, change.about) < 0:
        return "The battle before it no longer leaves this owed or on offer."
    return ""


def changed_hands(change: Change, now: Roster, then: Roster) -> str:
    """Why a deal for a captive no longer concerns the warband that made it."""
    if not isinstance(change, Released):
        return ""
    captor, first = (roster.find(change.warrior)[1].captor for roster in (now, then))
    if captor and first and captor.warband != first.warband:
        return f"{change.name} is held by {captor.name}, not by {first.name}."
    return ""
