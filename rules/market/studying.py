"""Reading a tome, which teaches one hero once."""

from typing import Literal

from rules.core.catalogue import Item
from rules.core.refusal import Refusal
from rules.core.roster import Gear, Group, Roster
from rules.core.ruleset import Rules
from rules.core.traits import all_hold
from rules.core.values import Uid
from rules.perks.kit import CannotUse
from rules.running.gear import gear_ids, holdings, remove_gear
from rules.running.scope import Scope
from rules.running.sequence import Action, RuleSequence
from rules.running.subject import Subject
from rules.warband.phases import require_trade
from rules.warband.settlement import why_absent


def tomes(roster: Roster, rules: Rules) -> list[tuple[Group | None, Gear, Item]]:
    return [
        (holder, gear, item)
        for holder, gear in holdings(roster)
        if (item := rules.find(Item, gear.item))
        and item.on_study
        and not (gear.fixed or (holder and holder.members[0].captor))
    ]


def why_not_study(subject: Subject, item: Item) -> str:
    able = subject.group.role == "hero" and all_hold(item.requires, subject)
    banned = any(ban.perk.covers(item) for ban in subject.perks(CannotUse))
    if banned or not (able and any(all_hold(effect.when, subject) for effect in item.on_study)):
        return f"{subject.warrior.name} can learn nothing from the {item.name}."
    return why_absent(subject.warrior)


class Study(Action):
    kind: Literal["study"] = "study"

    hero: Uid
    gear: Uid

    def title(self, roster: Roster, rules: Rules) -> str:
        names = (gear.name for _, gear, _ in tomes(roster, rules) if gear.id == self.gear)
        return f"{roster.find(self.hero)[1].name} studied the {next(names, 'tome')}"

    def doing(self, roster: Roster, rules: Rules) -> str:
        return f"{roster.find(self.hero)[1].name}'s studies"

    def run(self, sequence: RuleSequence) -> None:
        require_trade(sequence)
        held = [tome for tome in tomes(sequence.roster, sequence.rules) if tome[1].id == self.gear]
        if not held:
            raise Refusal("The warband has no such tome.")
        holder, gear, item = held[0]
        if why := why_not_study(sequence.subject(self.hero), item):
            raise Refusal(why)
        scope = Scope(sequence, "study", self.hero, source=item.name)
        for number, trait in enumerate(gear.traits):
            for index, trigger in enumerate(trait.triggers):
                if trigger.at == "studied":
                    first = scope.at(
                        f"first/{number}/{index}", source=trait.name, gear_id=gear.id, trait=trait
                    )
                    first.run(trigger.effects)
        if gear.id in gear_ids(sequence.roster):
            remove_gear(sequence, holder, gear, "studied")
            scope.run(item.on_study)
