"""What a warband pays without searching: list prices at founding, then common items."""

from dataclasses import dataclass

from rules.core.catalogue import ARMS, Item, ListUnit
from rules.core.pricing import list_cost
from rules.core.refusal import Refusal
from rules.core.roster import Gear
from rules.core.ruleset import Rules
from rules.perks.kit import FoundingMaterial
from rules.running.gear import gear_name, listed_price
from rules.running.privileges import privileged
from rules.running.quantities import figure
from rules.running.sequence import RuleSequence
from rules.running.subject import Subject
from rules.warband.campaign_limits import why_forbidden
from rules.warband.carrying import equipment_lists, listed_for, why_never
from rules.warband.quotes import counts_as_common, quote, why_not_sold


@dataclass(frozen=True)
class ShopPrice:
    item: Item
    material: Item | None
    # A dice expression, or None where it has no price at all.
    cost: str | None
    # Why it cannot simply be bought.
    barred: str = ""

    @property
    def name(self) -> str:
        return gear_name(self.item, self.material)


def offer(
    subject: Subject, item: Item, material: Item | None = None, *, hiring: bool = False
) -> ShopPrice:
    """A warrior who is being hired pays his list's price for a common item, not the chart's."""
    terms, name = quote(subject, item, material), gear_name(item, material)
    if _at_list_prices(subject):
        price = _list_price(subject, item, material)
        if price is not None:
            cost = str(max(0, figure(subject, "price", price, item)))
            bans = (why_forbidden(part, subject.rules) for part in (item, material) if part)
            return ShopPrice(item, material, cost, next(filter(None, bans), ""))
        whose = subject.group.name if subject.warrior_id else "the warband"
        barred = f"{name} is not on the list that {whose} buys from before the first battle."
    elif terms.rarity and not counts_as_common(subject, item, terms.rarity):
        barred = f"{name} is rare: a hero must find it in the market."
    else:
        barred = why_not_sold(subject, item)
        if hiring and not material and (line := listed_for(subject).get(item.slug)):
            price = figure(subject, "price", list_cost(line, subject.rules), item)
            return ShopPrice(item, None, str(max(0, price)), barred)
    return ShopPrice(item, material, terms.cost, barred)


def offers(subject: Subject, *, hiring: bool = False) -> list[ShopPrice]:
    """Everything on sale that he could use, or that the warband could put in its stash."""
    rules = subject.rules
    if _at_list_prices(subject):
        items = [item for slug in listed_for(subject) if (item := rules.find(Item, slug))]
        materials = [rules.find(Item, f.perk.material) for f in subject.perks(FoundingMaterial)]
    else:
        items, materials = [item for item in rules.all(Item) if not item.multiplier], []
    prices = (
        offer(subject, item, material, hiring=hiring)
        for material in (None, *materials)
        for item in items
    )
    return [price for price in prices if not price.barred and _could_use(subject, price.item)]


def price_of(
    sequence: RuleSequence,
    key: str,
    subject: Subject,
    item: Item,
    material: Item | None,
    *,
    hiring: bool = False,
) -> int:
    """The price of one, rolled if it has dice in it."""
    if item.multiplier or (material and not (material.multiplier and item.category == "melee")):
        raise Refusal("A material such as gromril is bought as a close combat weapon.")
    terms = offer(subject, item, material, hiring=hiring)
    if terms.barred:
        sequence.forbid(terms.barred)
    return max(0, sequence.roll(f"{key}/price", terms.cost or "0", f"Price of {terms.name}"))


def sale_price(gear: Gear, rules: Rules, *, founding: bool) -> int:
    """For one: all that was paid before the first battle, then half its listed price."""
    if founding:
        return gear.price_paid
    item = rules.find(Item, gear.item)
    if item and not item.sellable:
        return 0
    return listed_price(gear, rules) // 2 if gear.value is None else gear.value


def resale_price(gear: Gear, warband: Subject) -> int:
    """`sale_price` for this warband, whose arms may fetch all that they cost."""
    price = sale_price(gear, warband.rules, founding=warband.roster.phase == "founding")
    item = warband.rules.find(Item, gear.item)
    if item and item.sellable and item.category in ARMS and privileged(warband, "resale_at_cost"):
        return max(price, gear.price_paid)
    return price


def _at_list_prices(subject: Subject) -> bool:
    if subject.roster.phase != "founding" or subject.warband_list is None:
        return False
    return not subject.warrior_id or isinstance(subject.unit, ListUnit)


def _list_price(subject: Subject, item: Item, material: Item | None) -> int | None:
    line = listed_for(subject).get(item.slug)
    if line is None or material is None:
        return list_cost(line, subject.rules) if line else None
    lists = {equipment.slug: equipment for equipment in equipment_lists(subject)}
    for perk in (held.perk for held in subject.perks(FoundingMaterial)):
        source = lists.get(perk.equipment_list)
        on_it = not perk.equipment_list or (source and line in source.items)
        if perk.material == material.slug and item.category == "melee" and on_it:
            return list_cost(line, subject.rules) * perk.multiplier
    return None


def _could_use(subject: Subject, item: Item) -> bool:
    """One on his list is offered even if it needs another, which he can buy beside it."""
    if not subject.warrior_id:
        return True
    return not why_never(subject, item.but(requires=()) if _at_list_prices(subject) else item)
