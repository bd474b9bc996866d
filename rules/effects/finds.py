"""Equipment and gold that a warband comes upon."""

from typing import Annotated, Literal

from pydantic import Field

from rules.changes.conditions import Noted
from rules.changes.gear import GearAdded, GearMarked, GearRemoved
from rules.core.catalogue import CATEGORY_NAMES, WEAPONS, Item
from rules.core.dice import Amount
from rules.core.questions import Option
from rules.core.roster import Gear, Group
from rules.core.ruleset import Rules
from rules.core.traits import Effect, Trait
from rules.core.values import Count, ItemSlug, Labels, OnlyIf, Text
from rules.core.words import listed, times
from rules.perks.kit import takes_a_place
from rules.running.gear import gear_name, holdings, new_gear, on_gaining, remove_gear
from rules.running.rolling import at_random
from rules.running.scope import Scope
from rules.running.subject import Subject
from rules.warband.carrying import listed_for, why_too_many_of
from rules.warband.quotes import quote, why_not_sold
from rules.warband.size import has_room

# Far above any printed find: it keeps a mistyped house rule from flooding a stash.
MOST_FOUND = 50


class GainItem(Effect):
    """An animal that takes a warrior's place needs one to be free."""

    kind: Literal["gain_item"] = "gain_item"
    title = "Gain an item"

    item: ItemSlug = Field("", description="Leave empty for any one of several.")
    among: Annotated[
        Literal["for_sale", "his_list"],
        Labels(for_sale="What the trading post sells", his_list="His equipment list"),
        OnlyIf("item", ""),
    ] = "for_sale"
    at_random: Annotated[bool, OnlyIf("item", "")] = Field(False, title="Picked at random")
    rarest: Annotated[Count, OnlyIf("item", "")] = Field(
        0, title="Of rarity up to", description="0 is common."
    )
    or_item: ItemSlug = Field("", title="Or, in any mix")
    count: Amount = Field("1", title="How many")
    material: ItemSlug = Field("", title="Made of")
    value: Amount | None = Field(
        None, title="Each sells for", description="Leave empty for half its price."
    )
    called: Text = Field("", max_length=100, description="Leave empty for its usual name.")
    to: Annotated[
        Literal["stash", "him", "him_for_good"],
        Labels(stash="The stash", him_for_good="Him, and it cannot be sold or handed over"),
    ] = Field("stash", title="It goes to")
    from_stash: bool = Field(False, title="He takes it from the stash, if one is there")

    def run(self, scope: Scope) -> None:
        if not self.item:
            self._any_of_several(scope)
            return
        if self.or_item:
            self._mix(scope)
            return
        sequence, rules = scope.sequence, scope.sequence.rules
        item, name = rules.get(Item, self.item), self._name(rules)
        count = scope.roll_for_finds(self.count, f"{name}: how many")
        holder = scope.group if scope.warrior_id and self.to != "stash" else None
        if self.from_stash:
            if holder:
                self._issue(scope, holder, count)
            return
        for number in range(min(count, MOST_FOUND)):
            if takes_a_place(item) and not has_room(
                sequence.roster, rules, 1 if holder else number + 1
            ):
                sequence.apply(Noted(text=f"The warband is full, so the {name} is left behind."))
                return
            here = scope.at(number)
            value = (
                max(0, here.roll_for_finds(self.value, f"{name}: its worth"))
                if self.value
                else None
            )
            gear = new_gear(rules, here.new_id(), self.item, self.material, name=name, value=value)
            if holder:
                gear = gear.but(fixed=self.to == "him_for_good" or item.bound or holder.hired)
                sequence.apply(
                    GearAdded(group=holder.id, holder=holder.name, gear=gear, why=scope.source)
                )
            else:
                sequence.apply(GearAdded(gear=gear, why=scope.source))
            on_gaining(sequence, here.key, gear, scope.warrior_id if holder else "")

    def _issue(self, scope: Scope, holder: Group, count: int) -> None:
        sequence = scope.sequence
        stashed = [
            g for g in sequence.roster.stash if (g.item, g.material) == (self.item, self.material)
        ]
        for gear in stashed[: max(0, count)]:
            remove_gear(sequence, None, gear, scope.source)
            issued = gear.but(fixed=self.to == "him_for_good")
            sequence.apply(
                GearAdded(group=holder.id, holder=holder.name, gear=issued, why=scope.source)
            )

    def _any_of_several(self, scope: Scope) -> None:
        items = sorted(self._candidates(scope.subject), key=lambda item: (item.category, item.name))
        here = scope.at("which")
        if self.at_random and items:
            chosen = items[at_random(here, [item.name for item in items], "which item?")].slug
        else:
            options = [Option(i.slug, i.name, heading=CATEGORY_NAMES[i.category]) for i in items]
            chosen = here.choose(f"{scope.source}: which item?", options)
        if chosen:
            self.but(item=chosen).run(scope)

    def _candidates(self, subject: Subject) -> list[Item]:
        warband, rules = subject.of(""), subject.rules
        if self.among == "his_list":
            items = [item for slug in listed_for(subject) if (item := rules.find(Item, slug))]
        else:
            items = [
                item
                for item in rules.all(Item)
                if item.cost and quote(warband, item).rarity <= self.rarest
                if not why_not_sold(warband, item)
            ]
        return [
            item for item in items if not why_too_many_of(warband.roster, warband.rules, item, 1)
        ]

    def _mix(self, scope: Scope) -> None:
        names = [scope.sequence.rules.name_of("item", slug) for slug in (self.item, self.or_item)]
        count = min(scope.roll_for_finds(self.count, f"{' or '.join(names)}: how many"), MOST_FOUND)
        options = [
            Option(str(others), listed(times(n, name) for n, name in mix if n))
            for others in range(count + 1)
            for mix in [zip((count - others, others), names, strict=True)]
        ]
        others = int(scope.at("mix").choose(f"{scope.source}: which are taken?", options) or 0)
        self.but(or_item="", count=str(count - others)).run(scope.at("first"))
        self.but(item=self.or_item, or_item="", count=str(others)).run(scope.at("other"))

    def _name(self, rules: Rules) -> str:
        item = rules.find(Item, self.item)
        usual = gear_name(item, rules.find(Item, self.material)) if item else ""
        return self.called or usual or rules.name_of("item", self.item)

    def words(self, rules: Rules) -> str:
        rare = f"any item up to Rare {self.rarest}" if self.rarest else "any common item"
        several = "an item of his equipment list" if self.among == "his_list" else rare
        if self.at_random:
            several += ", picked at random"
        name = self._name(rules) if self.item else several
        if self.or_item:
            name += f" or {rules.name_of('item', self.or_item)}, in any mix"
        worth = f", worth {self.value} gc" if self.value else ""
        who = "the warband" if self.to == "stash" else "he"
        what = name if self.count == "1" else f"{self.count} x {name}"
        if self.from_stash:
            return f"he takes {what} from the stash, if it is there"
        return f"{who} gains {what}{worth}"


class MarkGear(Effect):
    """It marks the item that has this effect. Otherwise the player picks one weapon."""

    kind: Literal["mark_gear"] = "mark_gear"
    title = "Make one item special"

    trait: Trait = Field(title="What is special about it")
    his_for_good: bool = Field(
        False, title="It is one of his own weapons, which then cannot be sold or handed over"
    )
    stashed: bool = Field(False, title="If it is carried, it goes to the stash")

    def run(self, scope: Scope) -> None:
        held = {gear.id: (holder, gear) for holder, gear in holdings(scope.sequence.roster)}
        own = "" if self.his_for_good else scope.gear_id
        chosen = own or self._choose(scope, list(held.values()))
        if chosen in held:
            holder, gear = held[chosen]
            group, name = (holder.id, holder.name) if holder else ("", "")
            scope.sequence.apply(
                GearMarked(
                    group=group,
                    holder=name,
                    id=gear.id,
                    name=gear.name,
                    trait=self.trait,
                    binds=self.his_for_good,
                )
            )
            if self.stashed and holder:
                marked = gear.but(traits=(*gear.traits, self.trait), fixed=False)
                scope.sequence.apply(
                    GearRemoved(group=group, holder=name, id=gear.id, name=gear.name, quiet=True),
                    GearAdded(gear=marked, why=f"{name} is without it"),
                )

    def _choose(self, scope: Scope, held: list[tuple[Group | None, Gear]]) -> str:
        options = []
        for holder, gear in held:
            item = scope.sequence.rules.find(Item, gear.item)
            if (
                self._may_choose_from(scope, holder)
                and item
                and item.category in WEAPONS
                and self.trait not in gear.traits
            ):
                whose = holder.name if holder else "stash"
                options.append(Option(gear.id, f"{gear.name} ({whose})"))
        return scope.choose(f"{self.trait.name}: which weapon?", options, help=self.trait.text)

    def _may_choose_from(self, scope: Scope, holder: Group | None) -> bool:
        if self.his_for_good:
            return bool(holder and scope.warrior_id and holder.id == scope.group.id)
        # A henchman group's line stands for one weapon each, and a hireling's are his own.
        return holder is None or holder.role == "hero"

    def words(self, rules: Rules) -> str:
        rules_of_it = [perk.clause(rules) for perk in self.trait.perks]
        rules_of_it += [trigger.clause(rules) for trigger in self.trait.triggers]
        details = f" ({'; '.join(rules_of_it)})" if rules_of_it else ""
        if self.his_for_good:
            return f"one of his weapons gains {self.trait.name}{details}, and stays his for good"
        stashed = ", and goes to the stash" if self.stashed else ""
        return f"the item, or a chosen weapon, gains {self.trait.name}{details}{stashed}"
