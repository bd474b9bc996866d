"""An item's price on the chart and on an equipment list, under the campaign's rules.

Read every price through here: `Item.cost` and `ListPrice.cost` are only what was written.
"""

from dataclasses import replace
from math import ceil

from rules.core.campaign_rules import PriceChange, rules_in_force
from rules.core.catalogue import Item, ListPrice, WarbandList
from rules.core.dice import parse_dice
from rules.core.ruleset import Rule, Rules, once_for_rules
from rules.core.settings import as_sold


@once_for_rules
def _changes(rules: Rules) -> dict[str, PriceChange]:
    """Each item's price change. One that names the item comes before one for its category."""
    changes = [change for rule in rules_in_force(rules) for change in rule.prices]
    changes.sort(key=lambda change: bool(change.item))
    return {item.slug: c for c in changes for item in rules.all(Item) if c.covers(item)}


def fixed_part(cost: str | None) -> int | None:
    return None if cost is None else parse_dice(cost).plus


def _scaled(price: int, change: PriceChange | None) -> int:
    return ceil(price * change.percent / 100) if change else price


def special_cost(cost: str, item: Item, rules: Rules) -> str:
    """A price that only some buyers pay. A percentage reaches its fixed part."""
    dice = parse_dice(cost)
    plus = _scaled(dice.plus, _changes(rules).get(item.slug))
    return cost if plus == dice.plus else str(replace(dice, plus=plus))


def chart_cost(item: Item, rules: Rules) -> str | None:
    """A house rule changes the price that the setting gives."""
    cost, change = as_sold(item, rules).cost, _changes(rules).get(item.slug)
    if change is None or cost is None:
        return cost
    return special_cost(cost, item, rules) if change.cost is None else change.cost


def list_cost(line: ListPrice, rules: Rules) -> int:
    """A line that was written at the item's price follows it. A percentage reaches any line."""
    item, change = rules.find(Item, line.item), _changes(rules).get(line.item)
    if item and item.cost and line.cost in (fixed_part(item.cost), item.old_price):
        cost = change.cost if change and change.cost else item.cost
        return _scaled(max(0, parse_dice(cost).plus), change)
    return _scaled(line.cost, change)


def as_priced(rule: Rule, rules: Rules) -> Rule:
    """An item or a warband list with the prices that are charged, to be shown."""
    if isinstance(rule, Item):
        special = tuple(
            price.but(cost=special_cost(price.cost, rule, rules)) if price.cost else price
            for price in rule.special_prices
        )
        return rule.but(cost=chart_cost(rule, rules), special_prices=special, old_price=None)
    if isinstance(rule, WarbandList):
        lists = tuple(
            stock.but(items=tuple(line.but(cost=list_cost(line, rules)) for line in stock.items))
            for stock in rule.equipment_lists
        )
        return rule.but(equipment_lists=lists)
    return rule
