"""Gold, shards, items and healing effects."""

from typing import Literal

from rules.adjustments.base import Adjustment
from rules.changes.gear import GearAdded, GearRemoved
from rules.changes.warband import GoldChanged, HealingEffectLost, ShardsChanged
from rules.core.catalogue import Item
from rules.core.refusal import Refusal
from rules.core.roster import Gear, HeldEffect, Roster
from rules.core.ruleset import Rules
from rules.core.values import Delta, Slug, Text, Uid
from rules.running.gear import new_gear
from rules.running.sequence import RuleSequence


class AdjustTreasury(Adjustment):
    kind: Literal["adjust_treasury"] = "adjust_treasury"

    gold: Delta = 0
    shards: Delta = 0

    def title(self, roster: Roster, rules: Rules) -> str:
        parts = [f"{self.gold:+} gc"] if self.gold else []
        if self.shards:
            parts.append(f"{'+' if self.shards > 0 else ''}{rules.treasure.counted(self.shards)}")
        return f"Treasury: {', '.join(parts)}"

    def run(self, sequence: RuleSequence) -> None:
        if not (self.gold or self.shards):
            many = sequence.rules.treasure.many
            raise Refusal(f"Give an amount of gold or {many} to add, or a negative one to take.")
        if self.gold:
            sequence.apply(GoldChanged(by=self.gold))
        if self.shards:
            sequence.apply(ShardsChanged(by=self.shards))


class GiveItem(Adjustment):
    """A listed item, or with `name` alone one that the rules do not have."""

    kind: Literal["adjust_give_item"] = "adjust_give_item"

    item: Slug = ""
    material: Slug = ""
    name: Text = ""

    def _gear(self, rules: Rules, gear_id: str) -> Gear:
        if bool(self.item) == bool(self.name):
            raise Refusal("Either choose an item or type the name of one.")
        if self.name:
            return Gear(id=gear_id, name=self.name)
        if self.material:
            rules.get(Item, self.material)
        return new_gear(rules, gear_id, self.item, self.material)

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"Gave {self._gear(rules, '').name} to {self.holder(roster)[1] or 'the stash'}"

    def run(self, sequence: RuleSequence) -> None:
        group, holder = self.holder(sequence.roster)
        gear = self._gear(sequence.rules, sequence.new_id("item"))
        sequence.apply(GearAdded(group=group, holder=holder, gear=gear))


class TakeItem(Adjustment):
    kind: Literal["adjust_take_item"] = "adjust_take_item"

    gear: Uid

    def _gear(self, roster: Roster) -> Gear:
        held = roster.find(self.warrior)[0].gear if self.warrior else roster.stash
        for gear in held:
            if gear.id == self.gear:
                return gear
        raise Refusal(f"{self.holder(roster)[1] or 'The stash'} no longer has that item.")

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"Took {self._gear(roster).name} from {self.holder(roster)[1] or 'the stash'}"

    def run(self, sequence: RuleSequence) -> None:
        group, holder = self.holder(sequence.roster)
        name = self._gear(sequence.roster).name
        sequence.apply(GearRemoved(group=group, holder=holder, id=self.gear, name=name))


class TakeHealingEffect(Adjustment):
    kind: Literal["adjust_take_healing_effect"] = "adjust_take_healing_effect"

    held: Uid

    def _held(self, roster: Roster) -> HeldEffect:
        for held in roster.healing_effects:
            if held.id == self.held:
                return held
        raise Refusal(f"{roster.name} no longer holds that healing effect.")

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"Took away {self._held(roster).name}"

    def run(self, sequence: RuleSequence) -> None:
        name = self._held(sequence.roster).name
        sequence.apply(HealingEffectLost(id=self.held, name=name, how="is taken away"))
