"""The trading post's terms: what an item costs this buyer, and how rare it is for him."""

from dataclasses import dataclass, replace
from math import ceil

from rules.core.allowing import is_within_reach
from rules.core.catalogue import Item
from rules.core.dice import parse_dice
from rules.core.pricing import chart_cost, special_cost
from rules.core.settings import as_sold
from rules.core.traits import Guard, Guards, all_hold, guard_words
from rules.guards.warband import AnyOf, Tagged, WarbandIs
from rules.guards.warrior import Holds
from rules.running.quantities import amount_of, exactly, figure, modifiers
from rules.running.subject import Subject
from rules.warband.campaign_limits import why_forbidden


@dataclass(frozen=True)
class Quote:
    # A dice expression, or None if it is not for sale.
    cost: str | None
    # 0 is common.
    rarity: int = 0
    multiplier: int = 0

    @property
    def fixed_part(self) -> int:
        return parse_dice(self.cost).plus if self.cost else 0


def quote(subject: Subject, item: Item, material: Item | None = None) -> Quote:
    """The trading post's terms. A weapon in a material is as rare as the rarer of the two."""
    terms = _listed(subject, item)
    if terms.cost is None:
        return terms
    if material:
        made = _listed(subject, material)
        terms = Quote(str(terms.fixed_part * made.multiplier), max(terms.rarity, made.rarity))
    terms = replace(terms, rarity=max(0, figure(subject, "item_rarity", terms.rarity, item)))
    if bool(terms.rarity) != bool(item.rarity):
        item = item.but(rarity=terms.rarity)
    terms = _modified(subject, item, terms)
    dice, percent = parse_dice(terms.cost or "0"), _share(subject, item, material)
    if percent == 100:
        return terms
    dice = replace(dice, percent=percent)
    return replace(terms, cost=str(dice if dice.count else dice.amount(0)))


def _share(subject: Subject, item: Item, material: Item | None) -> int:
    """In percent. A share of a material's price is one of whatever is made of it."""
    percent = 100
    for part in filter(None, (item, material)):
        for modifier in modifiers(subject, "price", part):
            if modifier.perk.how == "share":
                percent = percent * max(0, amount_of(modifier, subject)) // 100
        if percent != 100:
            break
    return percent


def _modified(subject: Subject, item: Item, terms: Quote) -> Quote:
    price = max(0, ceil(exactly(subject, "price", terms.fixed_part, item, shares=False)))
    rolled = parse_dice(terms.cost or "0").count
    if rolled and any(modifier.perk.how == "set" for modifier in modifiers(subject, "price", item)):
        return replace(terms, cost=str(price))
    if price == terms.fixed_part:
        return terms
    return replace(terms, cost=str(replace(parse_dice(terms.cost or "0"), plus=price)))


def counts_as_common(subject: Subject, item: Item, rarity: int) -> bool:
    """Whether a rule lets the warband buy an item of this rarity without a search.

    For a rule of the warband's own, it is the leader's bonuses that count.
    """
    for modifier in modifiers(subject, "common_rarity", item):
        dealer = subject.of(modifier.source.warrior_id or subject.roster.leader)
        bonus = sum(amount_of(help, dealer) for help in modifiers(dealer, "rarity", item))
        if rarity - bonus <= amount_of(modifier, subject):
            return True
    return False


def requirements(subject: Subject, item: Item, *, to_buy: bool = False) -> Guards:
    """An item on the warband's own lists is never reserved to other warbands."""
    guards = item.requires + (item.sold_when if to_buy else ())
    if guards and subject.warband_list and subject.warband_list.lists(item.slug):
        return tuple(guard for guard in guards if not _asks_the_warbands_kind(guard))
    return guards


def _asks_the_warbands_kind(guard: Guard) -> bool:
    if isinstance(guard, AnyOf):
        return all(map(_asks_the_warbands_kind, guard.guards))
    return isinstance(guard, WarbandIs) or (isinstance(guard, Tagged) and guard.whose == "warband")


def why_not_stocked(subject: Subject, item: Item) -> str:
    """Why the trading post does not even show it to this warband."""
    own_list, item = subject.warband_list, as_sold(item, subject.rules)
    if not is_within_reach(item, own_list, subject.rules.options):
        return (
            f"{item.name} is of grade {item.grade}, which this campaign does not allow. "
            "An arbiter can allow it in the campaign's settings."
        )
    if item.listed_only and not (own_list and own_list.lists(item.slug)):
        return f"{item.name} is sold only to warbands whose equipment lists have it."
    for limit in modifiers(subject, "rarest", item):
        if _listed(subject, item).rarity > amount_of(limit, subject):
            return f"{item.name} is too rare to be had here ({limit.name})."
    return why_forbidden(item, subject.rules)


def why_not_sold(subject: Subject, item: Item) -> str:
    """Why the warband cannot buy it even for the stash. What it must be held with can wait."""
    if as_sold(item, subject.rules).cost is None and not item.multiplier:
        return f"{item.name} is not for sale."
    if why := why_not_stocked(subject, item):
        return why
    guards = tuple(g for g in requirements(subject, item, to_buy=True) if not isinstance(g, Holds))
    buyers = ("", *(warrior.id for _, warrior in subject.roster.warriors()))
    if any(all_hold(guards, subject.of(buyer)) for buyer in buyers):
        return ""
    return f"{item.name} is restricted: it is sold {guard_words(guards, subject.rules)}."


def _listed(subject: Subject, item: Item) -> Quote:
    item = as_sold(item, subject.rules)
    usual = chart_cost(item, subject.rules)
    for special in item.special_prices:
        if all_hold(special.when, subject):
            cost = special_cost(special.cost, item, subject.rules) if special.cost else usual
            return Quote(cost, special.rarity, special.multiplier or item.multiplier)
    return Quote(usual, item.rarity, item.multiplier)
