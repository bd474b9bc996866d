"""Looking for rare items and dramatis personae. Each hero has one search after a battle."""

from fractions import Fraction
from itertools import product
from typing import Literal

from pydantic import Field

from rules.changes.conditions import Noted
from rules.changes.warband import Tallied
from rules.core.catalogue import Item
from rules.core.hirelings import Hireling
from rules.core.refusal import Refusal
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.core.tables import Table
from rules.core.values import Slug, Uid
from rules.market.hiring import why_not_hire
from rules.market.offers import Offer, put_on_offer
from rules.perks.trading import Marketeer, RarityBonus
from rules.running.gear import new_gear
from rules.running.profile import score
from rules.running.rolling import roll_on
from rules.running.scope import Scope
from rules.running.sequence import Action, Sequence
from rules.running.subject import Found, Subject
from rules.warband.phases import require_open_market
from rules.warband.quotes import quote, why_not_sold
from rules.warband.settlement import let_in, why_absent, why_turned_away

_SPENT = {
    "out-of-action": "was put out of action, so cannot search",
    "laid-up": "was laid up for the last battle, so cannot search",
    "sawbones": "went to the sawbones, so cannot search",
    "newly-hired": "was hired in this market, and searching comes before hiring",
    "searched": "has made his one search",
}


def why_cannot_go(roster: Roster, warrior_id: str) -> str:
    _, warrior = roster.find(warrior_id)
    spent = (f"{warrior.name} {why}." for t, why in _SPENT.items() if roster.tally(t, warrior_id))
    return why_absent(warrior) or next(spent, "") or why_turned_away(roster, warrior)


def why_no_search(roster: Roster, warrior_id: str) -> str:
    group, warrior = roster.find(warrior_id)
    if group.role != "hero":
        return f"Only heroes search, and {warrior.name} is not one."
    return why_cannot_go(roster, warrior_id)


def modifiers(subject: Subject) -> list[tuple[str, int]]:
    """Two of one name, such as two coaches, count once."""
    return [(found.name, found.perk.by) for found in _rarity_bonuses(subject)]


def _rarity_bonuses(subject: Subject) -> list[Found[RarityBonus]]:
    """Equipment changes hands after the searches, so an item helps only one of them."""
    unused = {
        found.name: found
        for found in subject.perks(RarityBonus)
        if not subject.roster.tally("helped-a-search", found.source.gear_id)
    }
    return list(unused.values())


def chance_to_find(rarity: int, modifier: int) -> Fraction:
    rolls = [sum(dice) for dice in product(range(1, 7), repeat=2)]
    return Fraction(sum(roll + modifier >= rarity for roll in rolls), len(rolls))


def chance_to_meet(subject: Subject) -> Fraction:
    return Fraction(min(max(score(subject, "I") - 1, 0), 6), 6)


def _sets_out(sequence: Sequence, warrior_id: str, why_not: str) -> bool:
    if why_not:
        sequence.forbid(why_not)
    elif not let_in(sequence, warrior_id):
        return False
    sequence.apply(Tallied(name="searched", about=warrior_id))
    return True


class SearchForItem(Action):
    kind: Literal["search_for_item"] = "search_for_item"

    hero: Uid
    item: Slug
    material: Slug = ""

    def title(self, roster: Roster, rules: Rules) -> str:
        name = new_gear(rules, "", self.item, self.material).name
        return f"{roster.find(self.hero)[1].name}'s search for {name}"

    def run(self, sequence: Sequence) -> None:
        require_open_market(sequence)
        rules, subject = sequence.rules, sequence.subject(self.hero)
        item = rules.get(Item, self.item)
        material = rules.get(Item, self.material) if self.material else None
        if item.multiplier:
            raise Refusal(f"{item.name} is a material: choose the weapon that is made of it.")
        if material and not (material.multiplier and item.category == "melee"):
            raise Refusal(f"{item.name} cannot be made as a {material.name}.")
        terms, name = (
            quote(subject, item, material),
            new_gear(rules, "", item.slug, self.material).name,
        )
        if terms.cost is None:
            raise Refusal(f"{name} is not for sale.")
        if not terms.rarity:
            raise Refusal(f"{name} is common, so it can be bought without a search.")
        for each in (item, material):
            if each and (why := why_not_sold(subject, each)):
                sequence.forbid(why)
        if not _sets_out(sequence, self.hero, why_no_search(sequence.roster, self.hero)):
            return
        hero, bonuses = subject.warrior.name, modifiers(subject)
        for bonus in _rarity_bonuses(subject):
            if bonus.source.gear_id:
                sequence.apply(Tallied(name="helped-a-search", about=bonus.source.gear_id))
        needs = terms.rarity - sum(by for _, by in bonuses)
        working = ", ".join([f"Rare {terms.rarity}", *(f"{why} {by:+}" for why, by in bonuses)])
        hint = f"{needs} or more finds it ({working})."
        found = sequence.roll("rarity", "2D6", "Rarity roll", about=hero, help=hint) >= needs
        sequence.explain("rarity", outcome="Found." if found else "Not found.")
        if found:
            price = max(0, sequence.roll("price", terms.cost, f"Price of {name}"))
            put_on_offer(sequence, Offer(self.hero, self.item, self.material, price))
        else:
            sequence.apply(Noted(text=f"{hero} finds no {name}."))


class SeekCharacter(Action):
    kind: Literal["seek_character"] = "seek_character"

    hireling: Slug
    heroes: tuple[Uid, ...] = Field((), max_length=60)

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"The search for {rules.name_of('hireling', self.hireling)}"

    def run(self, sequence: Sequence) -> None:
        require_open_market(sequence)
        wanted = sequence.rules.get(Hireling, self.hireling)
        if not wanted.persona or sequence.roster.tally("met", wanted.slug):
            raise Refusal(f"{wanted.name} can be hired without a search.")
        if not self.heroes:
            raise Refusal(f"Send at least one hero to look for {wanted.name}.")
        if why := why_not_hire(sequence.roster, sequence.rules, wanted):
            sequence.forbid(why)
        found = []

        def look(hero: str) -> None:
            if _sets_out(sequence, hero, why_no_search(sequence.roster, hero)):
                subject = sequence.subject(hero)
                under, name = score(subject, "I"), subject.warrior.name
                hint = f"Under {under}, his Initiative."
                roll = sequence.roll(hero, "D6", f"Look for {wanted.name}", about=name, help=hint)
                found.append(roll < under)

        sequence.each(dict.fromkeys(self.heroes), look)
        if any(found):
            text = f"{wanted.name} is found, and can be hired."
            sequence.apply(Tallied(name="met", about=wanted.slug, text=text))
        else:
            sequence.apply(Noted(text=f"Nobody finds {wanted.name}."))


def special_markets(subject: Subject) -> list[Table]:
    slugs = (slug for found in subject.perks(Marketeer) for slug in found.perk.tables)
    return [table for slug in slugs if (table := subject.rules.find(Table, slug))]


class VisitMarket(Action):
    kind: Literal["visit_market"] = "visit_market"

    warrior: Uid
    table: Slug

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"{roster.find(self.warrior)[1].name} at the {rules.name_of('table', self.table)}"

    def run(self, sequence: Sequence) -> None:
        require_open_market(sequence)
        subject, table = sequence.subject(self.warrior), sequence.rules.get(Table, self.table)
        if table not in special_markets(subject):
            raise Refusal(f"{subject.warrior.name} has no way into the {table.name}.")
        if _sets_out(sequence, self.warrior, why_cannot_go(sequence.roster, self.warrior)):
            row = roll_on(Scope(sequence, "market", self.warrior), table)
            if not row.effects:
                sequence.apply(Noted(text=f"{table.name}: {row.name}."))
