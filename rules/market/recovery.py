"""Putting right what a battle did: paid healing, rejoining a group, redeeming a pawned item."""

from typing import Literal

from rules.changes.conditions import ConditionEnded
from rules.changes.gear import GearAdded
from rules.changes.market import Tallied
from rules.changes.warriors import JoinedGroup
from rules.core.refusal import Refusal
from rules.core.roster import Condition, Group, Pawn, Roster
from rules.core.ruleset import Rules
from rules.core.values import Uid
from rules.market.prosthetics import goes_to_town, scaled
from rules.perks.injuries import SetApart
from rules.running.fates import cure
from rules.running.profile import profile
from rules.running.sequence import Action, RuleSequence
from rules.running.subject import Subject
from rules.warband.parting import equipped_alike, old_group, partings_ended
from rules.warband.phases import require_active, require_trade
from rules.warband.size import most_in_group


def healable(subject: Subject) -> list[Condition]:
    conditions = subject.warrior.open_conditions
    return [
        condition for condition in conditions if condition.healing_price and not condition.incurable
    ]


class _Healing(Action):
    warrior: Uid
    condition: Uid

    def injury(self, roster: Roster, rules: Rules) -> Condition:
        subject = Subject(roster, rules, self.warrior)
        for condition in healable(subject):
            if condition.id == self.condition:
                return condition
        raise Refusal(f"The settlement's healers cannot treat {subject.warrior.name} for that.")


class AskHealer(_Healing):
    kind: Literal["ask_healer"] = "ask_healer"

    def title(self, roster: Roster, rules: Rules) -> str:
        name = roster.find(self.warrior)[1].name
        return f"The price of healing {name}'s {self.injury(roster, rules).name}"

    def run(self, sequence: RuleSequence) -> None:
        injury = self.injury(sequence.roster, sequence.rules)
        if sequence.roster.tallied("healing-price", injury.id):
            raise Refusal("The healer has named his price. Ask again after the next battle.")
        if goes_to_town(sequence, self.warrior):
            name = sequence.roster.find(self.warrior)[1].name
            prompt = f"Price of healing {injury.name}"
            rolled = sequence.roll("price", injury.healing_price or "0", prompt, about=name)
            price = scaled(max(0, rolled), sequence.rules)
            text = f"A healer asks {price} gc to cure {name} of {injury.name}."
            sequence.apply(Tallied(name="healing-price", about=injury.id, by=price, text=text))


class PayHealer(_Healing):
    kind: Literal["pay_healer"] = "pay_healer"

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"Had {roster.find(self.warrior)[1].name}'s {self.injury(roster, rules).name} healed"

    def doing(self, roster: Roster, rules: Rules) -> str:
        return f"Taking {roster.find(self.warrior)[1].name} to a healer"

    def run(self, sequence: RuleSequence) -> None:
        injury = self.injury(sequence.roster, sequence.rules)
        if not sequence.roster.tallied("healing-price", injury.id):
            raise Refusal("Ask the healer's price first.")
        if goes_to_town(sequence, self.warrior):
            sequence.pay(sequence.roster.tally("healing-price", injury.id), "healing")
            cure(sequence, self.warrior, injury, "by a healer")


def may_rejoin(subject: Subject) -> bool:
    """A henchman on his own, whom lost equipment or a slight injury has set apart."""
    group, apart = subject.group, subject.perks(SetApart)
    if group.role != "henchman" or len(group.members) > 1 or not (apart or old_group(subject)):
        return False
    return all(held.perk.may_join for held in apart)


def why_not_join(subject: Subject, group: Group) -> str:
    own, name = subject.group, subject.warrior.name
    if not may_rejoin(subject):
        return f"Groups do not merge, and no injury of {name} lets him join another."
    if group.role != "henchman" or group.unit != own.unit:
        return f"{name} can join only a group of his own type."
    host = subject.of(group.members[0].id)
    if any(not held.perk.may_join for held in host.perks(SetApart)):
        return f"Nobody may join {group.name}."
    if not equipped_alike(own, group):
        return f"{name} needs the same equipment as {group.name}."
    if not subject.perks(SetApart):
        if group != old_group(subject):
            return f"Groups do not merge, so {name} can join only the one that he left."
    elif profile(subject) != profile(host):
        return f"{name} does not have the same characteristics as {group.name}."
    elif group.xp > own.xp:
        return f"{group.name} has more experience than {name}."
    if len(group.members) >= most_in_group(host):
        return f"{group.name} is full."
    return ""


class JoinGroup(Action):
    kind: Literal["join_group"] = "join_group"

    warrior: Uid
    group: Uid

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"{roster.find(self.warrior)[1].name} joined {roster.group(self.group).name}"

    def run(self, sequence: RuleSequence) -> None:
        require_trade(sequence)
        subject, group = sequence.subject(self.warrior), sequence.roster.group(self.group)
        name = subject.warrior.name
        if group == subject.group or {group.role, subject.group.role} != {"henchman"}:
            raise Refusal("Only a henchman can join another group, and only one of henchmen.")
        if why := why_not_join(subject, group):
            sequence.forbid(why)
        sequence.apply(
            JoinedGroup(warrior=self.warrior, name=name, group=group.id, group_name=group.name)
        )
        sequence.apply(*partings_ended(subject))


def pawn_tickets(roster: Roster) -> list[tuple[Condition, Pawn]]:
    return [(ticket, ticket.pawn) for ticket in roster.conditions if ticket.pawn]


class Redeem(Action):
    """It needs no open market, and the item goes to the stash."""

    kind: Literal["redeem"] = "redeem"

    ticket: Uid

    def _found(self, roster: Roster) -> tuple[Condition, Pawn]:
        for ticket, pawned in pawn_tickets(roster):
            if ticket.id == self.ticket:
                return ticket, pawned
        raise Refusal(f"{roster.name} has no such item in pawn.")

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"Bought back {self._found(roster)[1].gear.name}"

    def run(self, sequence: RuleSequence) -> None:
        require_active(sequence)
        ticket, pawned = self._found(sequence.roster)
        sequence.pay(pawned.cost, pawned.gear.name)
        sequence.apply(
            ConditionEnded(name=sequence.roster.name, id=ticket.id, condition_name=ticket.name),
            GearAdded(gear=pawned.gear, why="bought back"),
        )
