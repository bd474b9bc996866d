"""Dismissing a warrior or a whole group."""

from typing import Literal

from rules.changes.warband import GoldChanged
from rules.changes.warriors import WarriorLeft
from rules.core.refusal import Refusal
from rules.core.roster import Group, Roster, Warrior
from rules.core.ruleset import Rules
from rules.core.values import Uid
from rules.market.kit import why_stuck
from rules.market.upkeep import why_paid_first
from rules.running.fates import losable_kit
from rules.running.gear import stash
from rules.running.sequence import Action, RuleSequence
from rules.warband.phases import require_active, why_no_trade
from rules.warband.succession import succeed


class Dismiss(Action):
    """Before the first battle everything is refunded. Later, only the equipment can be kept."""

    kind: Literal["dismiss"] = "dismiss"

    # A warrior, or a whole group.
    warrior: Uid
    keep_gear: bool = True

    def title(self, roster: Roster, rules: Rules) -> str:
        group, members = self._who(roster)
        return f"Dismissed {members[0].name if len(members) == 1 else group.name}"

    def doing(self, roster: Roster, rules: Rules) -> str:
        group, members = self._who(roster)
        return f"Dismissing {members[0].name if len(members) == 1 else group.name}"

    def run(self, sequence: RuleSequence) -> None:
        require_active(sequence)
        roster = sequence.roster
        if roster.phase == "battle":
            sequence.forbid(why_no_trade(roster))
        group, members = self._who(roster)
        kit = [gear.but(fixed=False) for gear in losable_kit(sequence.subject(members[0].id))]
        for member in members:
            if member.captor:
                raise Refusal(f"{member.name} is held by {member.captor.name}. Settle that first.")
            rule = sequence.subject(member.id).why_barred("dismissal")
            if rule and roster.phase != "founding":
                sequence.forbid(f"{member.name} cannot be dismissed ({rule}).")
            if why := why_paid_first(sequence.subject(member.id)):
                sequence.forbid(why)
            sequence.apply(WarriorLeft(warrior=member.id, name=member.name, fate="dismissed"))
        for partner in sequence.roster.hirelings if group.hired and group.unit else ():
            # Hirelings who are hired as a pair leave as one.
            if partner.unit == group.unit:
                self.but(warrior=partner.id).run(sequence)
                break
        if roster.phase == "founding":
            per_warrior = group.price_paid + sum(gear.price_paid for gear in group.gear)
            if per_warrior:
                sequence.apply(GoldChanged(by=per_warrior * len(members), why="refund"))
            succeed(sequence)
            return
        for gear in (*group.gear, *kit) if self.keep_gear and roster.phase == "market" else ():
            if not why_stuck(gear, group):
                own = gear if len(group.members) == 1 else gear.but(id=sequence.new_id(gear.id))
                stash(sequence, own, len(members), gear.id, f"left by {group.name}")
        if roster.leader and not sequence.roster.leader:
            succeed(sequence)

    def _who(self, roster: Roster) -> tuple[Group, tuple[Warrior, ...]]:
        if roster.has(self.warrior):
            group, warrior = roster.find(self.warrior)
            return group, (warrior,)
        group = roster.group(self.warrior)
        return group, group.members
