"""Paying for goods, and what haggling or a good name does to the price."""

from dataclasses import replace
from math import ceil

from rules.changes.market import Tallied
from rules.core.catalogue import Item
from rules.core.dice import parse_dice
from rules.core.pricing import chart_cost
from rules.core.roster import Gear, Roster
from rules.core.ruleset import Rules
from rules.perks.modifiers import Modifier
from rules.running.gear import listed_price
from rules.running.quantities import figure, modifiers, modifiers_on_any_wares
from rules.running.sequence import RuleSequence
from rules.running.subject import Found, Subject
from rules.warband.carrying import why_too_many_of
from rules.warband.limits import why_gold_is_held_back
from rules.warband.needs import why_kit_comes_first
from rules.warband.settlement import charged_half, why_absent, why_turned_away

# What an arbiter's waiver gives a warband that has no haggler.
USUAL_HAGGLE = "2D6"


def hagglers(roster: Roster, rules: Rules, item: Item | None = None) -> list[Found[Modifier]]:
    """The haggles still unspent in this market, over this item or else over any.

    Those who deal only in some wares come first, which leaves the others free.
    """
    if roster.phase == "founding":
        return []
    warband = Subject(roster, rules)
    able = modifiers(warband, "haggle", item) if item else modifiers_on_any_wares(warband, "haggle")
    able.sort(key=lambda haggler: not haggler.perk.names_some)
    return [
        haggler
        for haggler in able
        if not roster.tally("haggled", haggler.source.warrior_id) and _in_town(roster, haggler)
    ]


def _in_town(roster: Roster, haggler: Found[Modifier]) -> bool:
    if not haggler.source.warrior_id:
        return True
    _, warrior = roster.find(haggler.source.warrior_id)
    return not (why_absent(warrior) or why_turned_away(roster, warrior))


def charge(
    sequence: RuleSequence,
    key: str,
    what: str,
    price: int,
    *,
    warrior_id: str = "",
    count: int = 1,
    saving: int = 0,
    haggle: Item | None = None,
) -> int:
    """Pays for `count` of an item at `price` each, less discounts, and returns the total paid.

    `warrior_id` is the warrior who will use it, where it is bought for one. `haggle` is the
    item, where the player haggles over it. `saving` comes off the lot.
    """
    if warrior_id and sequence.roster.phase != "founding" and charged_half(sequence, warrior_id):
        price, saving = _halved(price, saving)
    haggled = _haggle(sequence, key, what, price, haggle) if haggle else 0
    total = price * count - saving - haggled
    sequence.pay(total, what)
    return total


def _halved(price: int, saving: int) -> tuple[int, int]:
    return ceil(price / 2), saving // 2


def to_pay(roster: Roster, warrior_id: str, price: int, *, count: int = 1, saving: int = 0) -> int:
    """What `charge` will take before haggling, as far as the dice have already settled it."""
    if roster.tally("charged-half", warrior_id) and not roster.tally("turned-away", warrior_id):
        price, saving = _halved(price, saving)
    return price * count - saving


def _haggle(sequence: RuleSequence, key: str, what: str, price: int, item: Item) -> int:
    bargainer = next(iter(hagglers(sequence.roster, sequence.rules, item)), None)
    if bargainer is None:
        sequence.forbid("Haggling takes the Haggle skill, and works on one item in each market.")
    dice = bargainer.perk.by if bargainer else USUAL_HAGGLE
    rolled = sequence.roll(f"{key}/haggle", dice, f"Haggling for {what}")
    off = max(0, min(rolled, price - 1))
    haggler = bargainer.source.warrior_id if bargainer else ""
    sequence.apply(Tallied(name="haggled", about=haggler, text=f"Haggling takes {off} gc off."))
    return off


def sale_bonus(sequence: RuleSequence, key: str, gear: Gear, price: int) -> int:
    """What the warband's dealers add to the `price` that one item would sell for."""
    roster, rules, warband = sequence.roster, sequence.rules, sequence.subject()
    full_price, item = listed_price(gear, rules), rules.find(Item, gear.item)
    if price >= full_price:
        return 0
    bonus = figure(warband, "sale_price", price, item) - price
    for number, modifier in enumerate(modifiers(warband, "sale_price", item)):
        dice = parse_dice(modifier.perk.by)
        if dice.count and _in_town(roster, modifier):
            prompt = f"{modifier.name}: {gear.name}"
            bonus += sequence.roll(f"{key}/bonus/{number}", modifier.perk.by, prompt) - dice.plus
    return max(-price, min(bonus, full_price - price))


def share_of_the_dice(sequence: RuleSequence, key: str, gear: Gear) -> int:
    """What a warband with a fence gets of the rolled part of an item's price."""
    item = sequence.rules.find(Item, gear.item)
    cost = chart_cost(item, sequence.rules) if item else None
    if cost is None or gear.value is not None:
        return 0
    dice, percent = parse_dice(cost), figure(sequence.subject(), "sale_dice", 0, item)
    if not dice.count or percent <= 0:
        return 0
    prompt = f"{gear.name}: the rolled part of its price"
    return sequence.roll(f"{key}/dice", str(replace(dice, plus=0)), prompt) * percent // 100


def require_buying(sequence: RuleSequence, warrior_id: str, item: Item, count: int) -> None:
    """The limits on buying this many, whoever may use them."""
    roster, buyer = sequence.roster, sequence.subject(warrior_id)
    rule = buyer.why_barred("buying")
    reasons = (
        f"Nothing can be bought for {buyer.group.name if warrior_id else roster.name} ({rule})."
        if rule
        else "",
        why_too_many_of(roster, sequence.rules, item, count),
        why_gold_is_held_back(roster, sequence.rules),
        why_kit_comes_first(roster, sequence.rules, buying=item),
    )
    for why in filter(None, reasons):
        sequence.forbid(why)
