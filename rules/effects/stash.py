"""Effects on the items in the stash."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from rules.changes.market import Tallied
from rules.core.catalogue import Item, WarbandList
from rules.core.questions import Option
from rules.core.roster import Gear, Roster
from rules.core.ruleset import Rules, once_for_rules
from rules.core.traits import Effect, Effects, Trait, clauses
from rules.core.values import Labels, Mark, Tag, Text, within
from rules.core.words import listed, spaced
from rules.running.gear import holdings, listed_price
from rules.running.measuring import rare_in_stash
from rules.running.rolling import at_random
from rules.running.scope import Scope
from rules.running.sequence import RuleSequence


class ForAnItem(Effect):
    """Inside it, "this item" is the one picked."""

    kind: Literal["for_an_item"] = "for_an_item"
    title = "Pick out one item in the stash, or each"

    among: Annotated[
        Literal["all", "rare_goods", "portable"],
        Labels(rare_goods="Rare items that can be sold", portable="Items that a warrior can carry"),
    ] = "all"
    picked: Annotated[
        Literal["chosen", "each", "several", "at_random"],
        Labels(
            chosen="The player chooses one", each="Each of them", several="The player picks any"
        ),
    ] = "chosen"
    in_store: bool = Field(False, title="Only what was in the stash during the last battle")
    tags: tuple[Tag, ...] = Field((), title="Only equipment tagged")
    carried: bool = Field(False, title="Also what its warriors carry, and no animal or vehicle")
    dearest: bool = Field(False, title="Only those with the highest listed price")
    mark: Mark = Field("", title="Only one with a special rule that counts as")
    prompt: Text = Field("", title="Question")
    effects: Effects = Field((), title="Then")
    otherwise: Effects = Field((), title="If there is none")

    def _goods(self, roster: Roster, rules: Rules) -> list[Gear]:
        # What was stored may have been handed out since.
        goods = [gear for _, gear in holdings(roster)] if self.in_store else list(roster.stash)
        if self.carried:
            goods = _within_reach(roster, rules)
        if self.tags:
            items = ((gear, rules.find(Item, gear.item)) for gear in goods)
            goods = [gear for gear, item in items if item and set(item.tags) & set(self.tags)]
        if self.among == "rare_goods":
            goods = [g for g in rare_in_stash(roster, rules) if rules.get(Item, g.item).sellable]
        elif self.among == "portable":
            goods = [g for g in goods if not ((item := rules.find(Item, g.item)) and item.communal)]
        if self.in_store:
            goods = [gear for gear in goods if roster.tally("stored", gear.id)]
        if self.mark:
            goods = [gear for gear in goods if self._marking(gear)]
        if self.dearest:
            most = max((listed_price(gear, rules) for gear in goods), default=0)
            goods = [gear for gear in goods if listed_price(gear, rules) == most]
        return goods

    def _marking(self, gear: Gear) -> Trait | None:
        return next((trait for trait in gear.traits if self.mark in trait.marks), None)

    def _run_on(self, scope: Scope, gear: Gear) -> None:
        """With a mark, “this” is also the special rule that has it."""
        replace(scope, gear_id=gear.id, trait=self._marking(gear) or scope.trait).run(self.effects)

    def run(self, scope: Scope) -> None:
        rules = scope.sequence.rules
        goods = self._goods(scope.sequence.roster, rules)
        if not goods:
            scope.at("none").run(self.otherwise)
            return
        if self.picked == "at_random":
            goods = [goods[at_random(scope, [gear.name for gear in goods], "which item?")]]
        options = [Option(g.id, g.name, f"{listed_price(g, rules)} gc") for g in goods]
        prompt = self.prompt or f"{scope.source}: which item?"
        if self.picked == "several":
            picks = scope.sequence.pick(scope.key, prompt, options, least=0, most=len(options))
            goods = [gear for gear in goods if gear.id in picks]
        if self.picked != "chosen":
            for gear in goods:
                self._run_on(scope.at(gear.id), gear)
        elif chosen := scope.choose(prompt, options):
            # The key leaves the item out, so that picking another earns no fresh roll.
            self._run_on(scope.at("item"), next(gear for gear in goods if gear.id == chosen))

    def words(self, rules: Rules) -> str:
        how = {
            "chosen": "the player chooses one",
            "each": "for each",
            "several": "the player picks any",
            "at_random": "for a random",
        }[self.picked]
        noun = {"all": "item", "rare_goods": "rare item", "portable": "portable item"}[self.among]
        if self.tags:
            noun += f" tagged {listed(self.tags, 'or')}"
        if self.mark:
            noun += f" that counts as “{spaced(self.mark)}”"
        if self.dearest:
            noun += " of the highest price"
        where = "that was in the stash during the battle" if self.in_store else "in the stash"
        if self.carried:
            where += " or on a warrior"
        none = f" (if there is none, {clauses(self.otherwise, rules)})" if self.otherwise else ""
        return f"{how} {noun} {where}: {clauses(self.effects, rules)}{none}"


def _within_reach(roster: Roster, rules: Rules) -> list[Gear]:
    """A group's line is one piece for each member, and a hireling's kit is his own."""
    return [
        gear
        for holder, gear in holdings(roster)
        if holder is None or (len(holder.members) == 1 and not holder.hired)
        if not (holder and holder.members[0].captor)
        if (item := rules.find(Item, gear.item)) and not item.profile
        if gear.movable or item.bound
    ]


@once_for_rules
def _asks_what_was_stored(rules: Rules, warband: str) -> bool:
    own = rules.find(WarbandList, warband)
    lines = (line for kit in own.equipment_lists for line in kit.items) if own else ()
    written = (own, *(rules.find(Item, line.item) for line in lines))
    return any(effect.in_store for effect in within(written, ForAnItem))


def note_the_stores(sequence: RuleSequence) -> None:
    """As the aftermath begins, for a list whose rules or equipment will ask."""
    if _asks_what_was_stored(sequence.rules, sequence.roster.type):
        sequence.apply(*(Tallied(name="stored", about=gear.id) for gear in sequence.roster.stash))
