"""Looking for rare items and dramatis personae. Each hero has one search after a battle."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Literal

from pydantic import Field

from rules.changes.conditions import Noted
from rules.changes.market import Tallied
from rules.core.catalogue import Item
from rules.core.hirelings import Hireling
from rules.core.refusal import Refusal
from rules.core.roster import Offer, Roster, Tally
from rules.core.ruleset import Rules
from rules.core.values import Slug, Uid
from rules.market.aftereffects import after_option
from rules.market.charging import charge
from rules.market.hiring import found_at_once, require_for_hire
from rules.market.offers import put_on_offer
from rules.perks.modifiers import Modifier
from rules.running.gear import new_gear
from rules.running.moments import fire_for
from rules.running.profile import score
from rules.running.quantities import amount_of, figure, modifiers
from rules.running.scope import Scope
from rules.running.sequence import Action, RuleSequence
from rules.running.subject import Found, Subject
from rules.warband.campaign_limits import why_over_limit
from rules.warband.carrying import why_never
from rules.warband.phases import require_open_market
from rules.warband.quotes import quote, why_not_sold
from rules.warband.settlement import let_in, why_absent, why_turned_away

# The odds are found by listing every roll, so a house rule must not ask for dozens of dice.
MOST_RARITY_DICE = 5
_SPENT: dict[Tally, str] = {
    "out-of-action": "was put out of action, so cannot search",
    "laid-up": "was laid up for the last battle, so cannot search",
    "sawbones": "went to the sawbones, so cannot search",
    "newly-hired": "was hired in this market, and searching comes before hiring",
}


def why_cannot_go(subject: Subject) -> str:
    """Why he can neither search nor do something in place of a search."""
    roster, warrior = subject.roster, subject.warrior
    spent = [why for tally, why in _SPENT.items() if roster.tally(tally, warrior.id)]
    allowed = figure(subject, "searches", 1)
    if roster.tally("searched", warrior.id) >= allowed:
        spent.append("has made his one search" if allowed == 1 else "has no search left")
    return (
        why_absent(warrior)
        or (f"{warrior.name} {spent[0]}." if spent else "")
        or why_turned_away(roster, warrior)
    )


def why_no_search(subject: Subject) -> str:
    name = subject.warrior.name
    if subject.group.role != "hero" and not modifiers(subject, "searches"):
        return f"Only heroes search, and {name} is not one."
    if rule := subject.why_barred("searching"):
        return f"{name} cannot search ({rule})."
    return why_cannot_go(subject)


def rarity_dice(subject: Subject) -> int:
    return min(max(2, figure(subject, "rarity_dice", 2)), MOST_RARITY_DICE)


def _best_two(dice: Iterable[int]) -> int:
    return sum(sorted(dice)[-2:])


def _roll_rarity(sequence: RuleSequence, subject: Subject, hint: str) -> int:
    hero, dice = subject.warrior.name, rarity_dice(subject)
    if dice == 2:
        return sequence.roll("rarity", "2D6", "Rarity roll", about=hero, help=hint)
    prompt = "Rarity roll: the best two count"
    return _best_two(sequence.pool("rarity", dice, prompt, about=hero, help=hint, flexible=True))


@cache
def chance_to_find(rarity: int, modifier: int, dice: int = 2) -> Fraction:
    rolls = [_best_two(faces) for faces in product(range(1, 7), repeat=dice)]
    return Fraction(sum(roll + modifier >= rarity for roll in rolls), len(rolls))


def chance_to_meet(subject: Subject) -> Fraction:
    return Fraction(min(max(score(subject, "I") - 1, 0), 6), 6)


def sets_out(sequence: RuleSequence, warrior_id: str, why_not: str) -> bool:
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

    def run(self, sequence: RuleSequence) -> None:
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
        for ware in (item, material):
            if ware and (why := why_not_sold(subject, ware)):
                sequence.forbid(why)
            if ware and (why := why_over_limit(sequence.roster, rules, ware, 1, stash=True)):
                sequence.forbid(why)
        if item.paid_to_seek and (why := why_never(subject, item)):
            sequence.forbid(why)
        if not sets_out(sequence, self.hero, why_no_search(subject)):
            return
        fire_for(sequence, "searching", self.hero)
        cost = terms.cost
        if item.paid_to_seek:
            price = max(0, sequence.roll("stake", cost, f"Price of {name}"))
            charge(sequence, "stake", f"the search for {name}", price, warrior_id=self.hero)
            cost = "0"
        hero, bonuses = subject.warrior.name, rarity_bonuses(subject, item, material)
        for bonus in _helping(subject, item, material):
            if bonus.source.gear_id:
                sequence.apply(Tallied(name="helped-a-search", about=bonus.source.gear_id))
        needs = terms.rarity - sum(by for _, by in bonuses)
        working = ", ".join([f"Rare {terms.rarity}", *(f"{why} {by:+}" for why, by in bonuses)])
        hint = f"{needs} or more finds it ({working})."
        found = _roll_rarity(sequence, subject, hint) >= needs
        sequence.explain("rarity", outcome="Found." if found else "Not found.")
        if found:
            price = max(0, sequence.roll("price", cost, f"Price of {name}"))
            offer = Offer(finder=self.hero, item=self.item, material=self.material, price=price)
            _bring_back(Scope(sequence, "found", self.hero, source=name), item, offer)
        else:
            sequence.apply(Noted(text=f"{hero} finds no {name}."))


def _bring_back(scope: Scope, item: Item, offer: Offer) -> None:
    """Finding it may cost the hero his life, and then there is nothing to buy."""
    sequence = scope.sequence
    led = sequence.roster.leader
    scope.run(item.on_finding)
    if not scope.gone:
        put_on_offer(sequence, offer)
        fire_for(sequence, "finding", scope.warrior_id)
    if item.on_finding:
        after_option(sequence, led=bool(led))


class SeekCharacter(Action):
    kind: Literal["seek_character"] = "seek_character"

    hireling: Slug
    heroes: tuple[Uid, ...] = Field((), max_length=60)

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"The search for {rules.name_of('hireling', self.hireling)}"

    def run(self, sequence: RuleSequence) -> None:
        require_open_market(sequence)
        wanted = sequence.rules.get(Hireling, self.hireling)
        if not wanted.persona or sequence.roster.tally("met", wanted.slug):
            raise Refusal(f"{wanted.name} can be hired without a search.")
        if not self.heroes:
            raise Refusal(f"Send at least one hero to look for {wanted.name}.")
        require_for_hire(sequence, wanted)
        successes = []

        sure = found_at_once(sequence.roster, sequence.rules, wanted)

        def look(hero: str) -> None:
            if not sets_out(sequence, hero, why_no_search(sequence.subject(hero))):
                return
            if sure:
                successes.append(True)
            else:
                subject = sequence.subject(hero)
                under, name = score(subject, "I"), subject.warrior.name
                hint = f"Under {under}, his Initiative."
                roll = sequence.roll(hero, "D6", f"Look for {wanted.name}", about=name, help=hint)
                successes.append(roll < under)

        sequence.each(dict.fromkeys(self.heroes), look)
        if any(successes):
            text = f"{wanted.name} is found, and can be hired."
            sequence.apply(Tallied(name="met", about=wanted.slug, text=text))
        else:
            sequence.apply(Noted(text=f"Nobody finds {wanted.name}."))


def rarity_bonuses(
    subject: Subject, item: Item | None = None, material: Item | None = None
) -> list[tuple[str, int]]:
    """With no item, those that hold for most items."""
    bonuses = ((f.name, amount_of(f, subject)) for f in _helping(subject, item, material))
    return [(name, by) for name, by in bonuses if by]


def _helping(subject: Subject, item: Item | None, material: Item | None) -> list[Found[Modifier]]:
    """Equipment changes hands after the searches, so what one warrior carries helps only once."""
    holding = modifiers(subject, "rarity", item)
    for modifier in modifiers(subject, "rarity", material) if material else ():
        if modifier.perk.names_some and modifier not in holding:
            holding.append(modifier)
    return [
        modifier
        for modifier in holding
        if modifier.perk.for_all
        or not modifier.source.warrior_id
        or not subject.roster.tally("helped-a-search", modifier.source.gear_id)
    ]
