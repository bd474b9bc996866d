"""What becomes of a captured hero, or a dead one whom the enemy raises.

Each deal changes both warbands at once. A captor from outside the campaign has no roster, so only
the captive's own warband changes.
"""

from typing import Literal

from pydantic import Field

from rules.changes.gear import GearAdded
from rules.changes.warband import GoldChanged
from rules.changes.warriors import RAISED, GraveEmptied, GroupAdded, Released, WarriorLeft
from rules.core.catalogue import ARMS, Item, ListUnit
from rules.core.refusal import Refusal
from rules.core.roster import Condition, Gear, Group, Roster, Warrior
from rules.core.ruleset import Rules
from rules.core.traits import all_hold
from rules.core.values import Count, Frozen, Name, Stats, Uid
from rules.effects.gains import Gain
from rules.growth.advances import take_advances
from rules.perks.injuries import SetApart
from rules.perks.trading import Awakens, RaisesCaptives, SacrificesCaptives
from rules.running.profile import natural
from rules.running.scope import Scope
from rules.running.sequence import Action, Sequence
from rules.running.subject import Subject
from rules.warband.groups import new_group
from rules.warband.size import has_room
from rules.warband.succession import succeed

Fate = Literal["ransom", "exchange", "sell", "raise", "sacrifice"]
SLAVE_PRICE = "D6x5"


def held_by(captor_id: str, roster: Roster) -> list[Warrior]:
    return [w for _, w in roster.warriors() if w.captor and w.captor.warband == captor_id]


def why_not(fate: Fate, captor: Roster, rules: Rules) -> str:
    subject = Subject(captor, rules)
    if fate == "raise" and not subject.perks_in_warband(RaisesCaptives):
        return f"{captor.type_name} cannot raise a captive from the dead."
    if fate == "raise" and not has_room(captor, rules):
        return f"{captor.name} has no room for another warrior."
    if fate == "sacrifice" and not subject.perks_in_warband(SacrificesCaptives):
        return f"{captor.type_name} cannot sacrifice a captive."
    return ""


class SettleCaptive(Action):
    """It takes the players' consent for granted: `warbands.services.captives` obtains it."""

    kind: Literal["settle_captive"] = "settle_captive"
    entry_kind = "captive"

    owner: Uid
    captor: Uid
    warrior: Uid
    fate: Fate
    gold: int = Field(0, ge=0, le=100_000)
    # The captor's own warrior who comes home in an exchange.
    exchanged: Uid = ""
    # The captive's, for the history.
    name: Name

    @property
    def needs_both(self) -> bool:
        """Setting him free for nothing is the captor's own affair."""
        return self.fate == "exchange" or (self.fate == "ransom" and self.gold > 0)

    def other_warbands(self) -> tuple[str, ...]:
        return (self.owner, self.captor)

    def title(self, roster: Roster, rules: Rules) -> str:
        what = {
            "ransom": f"ransomed for {self.gold} gc" if self.gold else "set free",
            "exchange": "exchanged",
            "sell": "sold into slavery",
            "raise": "killed and raised",
            "sacrifice": "sacrificed",
        }[self.fate]
        return f"{self.name} was {what}"

    def doing(self, roster: Roster, rules: Rules) -> str:
        return f"Settling the fate of {self.name}"

    def run(self, sequence: Sequence) -> None:
        owner, captor = sequence.rosters[self.owner], sequence.rosters.get(self.captor)
        group, captive = owner.find(self.warrior, self.name)
        if captive.captor is None or captive.captor.warband != self.captor:
            raise Refusal(f"{captive.name} is no longer their captive.")
        if captor and captor.phase == "retired" and (self.fate != "ransom" or self.gold):
            raise Refusal(
                f"{captor.name} has left the campaign, so {captive.name} goes home for nothing."
            )
        if captor and (why := why_not(self.fate, captor, sequence.rules)):
            sequence.forbid(why)
        if self.fate in ("ransom", "exchange"):
            self._return(sequence, captive, captor)
            return
        cause = {"sell": "sold", "raise": "raised", "sacrifice": "sacrificed"}[self.fate]
        with sequence.as_warband(self.owner):
            sequence.apply(
                Released(warrior=captive.id, name=captive.name),
                WarriorLeft(
                    warrior=captive.id,
                    name=captive.name,
                    fate="lost" if self.fate == "sell" else "dead",
                    cause=f"{cause} by {captive.captor.name}",
                ),
            )
        if captor:
            with sequence.as_warband(captor.id):
                self._profit(sequence, group)
        with sequence.as_warband(self.owner):
            succeed(sequence)

    def _return(self, sequence: Sequence, captive: Warrior, captor: Roster | None) -> None:
        gold, what = self.gold if self.fate == "ransom" else 0, f"{captive.name}'s ransom"
        with sequence.as_warband(self.owner):
            _release(sequence, captive)
            sequence.pay(gold, what)
        if captor is None:
            return
        with sequence.as_warband(captor.id):
            if gold:
                sequence.apply(GoldChanged(by=gold, why=what))
            if self.fate == "exchange":
                theirs = [w for w in held_by(self.owner, captor) if w.id == self.exchanged]
                if not theirs:
                    raise Refusal(f"An exchange needs a captive of {captor.name} to give back.")
                _release(sequence, theirs[0])

    def _profit(self, sequence: Sequence, captive: Group) -> None:
        subject = sequence.subject()
        scope = Scope(sequence, self.fate, source=self.title(sequence.roster, sequence.rules))
        for gear in captive.gear:
            if gear.movable:
                taken = gear.but(id=scope.at(gear.id).new_id())
                sequence.apply(GearAdded(gear=taken, why=f"taken by {subject.roster.name}"))
        if self.fate == "sell":
            Gain(what="gold", amount=SLAVE_PRICE).run(scope)
        elif self.fate == "sacrifice":
            xp = max((f.perk.xp for f in subject.perks_in_warband(SacrificesCaptives)), default=1)
            Gain(what="xp", amount=str(xp)).run(scope)
            # An aftermath that is still to come rolls the advance itself.
            if subject.roster.phase != "battle":
                take_advances(sequence)
        else:
            for found in subject.perks_in_warband(RaisesCaptives)[:1]:
                unit = _unit(subject, found.perk.unit)
                raised = new_group(subject.roster, subject.rules, unit, scope.new_id(), self.name)
                sequence.apply(GroupAdded(group=raised))


def _release(sequence: Sequence, captive: Warrior) -> None:
    text = f"{captive.name} returns to {sequence.roster.name}."
    sequence.apply(Released(warrior=captive.id, name=captive.name, text=text))


def _unit(subject: Subject, slug: str) -> ListUnit:
    unit = subject.warband_list.unit(slug) if subject.warband_list else None
    if unit is None:
        name = subject.rules.name_of("unit", slug)
        raise Refusal(f"The list of {subject.roster.type_name} has no {name}.")
    return unit


class Corpse(Frozen):
    """A dead hero as he was when the battle ended."""

    warband: Uid
    warrior: Uid
    name: Name
    profile: Stats
    xp: Count = 0
    arms: tuple[Gear, ...] = ()

    @classmethod
    def of(cls, subject: Subject) -> "Corpse":
        group = subject.group
        items = ((gear, subject.rules.find(Item, gear.item)) for gear in group.gear)
        return cls(
            warband=subject.roster.id,
            warrior=subject.warrior_id,
            name=subject.warrior.name,
            profile={
                stat: base if (value := natural(subject, stat)) is None else value
                for stat, base in group.base.items()
            },
            xp=group.xp,
            arms=tuple(g for g, item in items if item and item.category in ARMS),
        )


class Awaken(Action):
    kind: Literal["awaken"] = "awaken"
    entry_kind = "captive"

    corpse: Corpse

    def other_warbands(self) -> tuple[str, ...]:
        return (self.corpse.warband,)

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"{self.corpse.name} was {RAISED} by {roster.name}"

    def doing(self, roster: Roster, rules: Rules) -> str:
        return f"Raising {self.corpse.name}"

    def run(self, sequence: Sequence) -> None:
        roster, corpse, subject = sequence.roster, self.corpse, sequence.subject()
        spells = subject.perks_in_warband(Awakens)
        if not (spells and roster.tally("may-awaken", corpse.warband)):
            raise Refusal(f"Nobody in {roster.name} can raise {corpse.name}.")
        if not has_room(roster, sequence.rules):
            sequence.forbid(f"{roster.name} has no room for another warrior.")
        with sequence.as_warband(corpse.warband):
            sequence.apply(GraveEmptied(warrior=corpse.warrior, name=corpse.name))
        unit = _unit(subject, spells[0].perk.unit)
        group = new_group(roster, sequence.rules, unit, sequence.new_id("awakened"), corpse.name)
        apart = Condition(
            id=sequence.new_id("apart"),
            name="Awakened",
            text="He keeps his profile, experience, weapons and armour, in a group of one.",
            harmful=False,
            perks=(SetApart(),),
        )
        risen = group.members[0].but(name=corpse.name, conditions=(apart,))
        group = group.but(base=corpse.profile, xp=corpse.xp, settled_xp=corpse.xp, members=(risen,))
        unarmed = Subject(GroupAdded(group=group).apply(roster), sequence.rules, risen.id)
        arms = tuple(
            gear.but(id=sequence.new_id(gear.id), fixed=True)
            for gear in corpse.arms
            if _may_keep(unarmed, gear)
        )
        sequence.apply(GroupAdded(group=group.but(gear=arms)))


def _may_keep(risen: Subject, gear: Gear) -> bool:
    """He needs no list or skill for what he died with, but an item's own limits still hold."""
    item = risen.rules.find(Item, gear.item)
    return item is None or (not item.heroes_only and all_hold(item.requires, risen))
