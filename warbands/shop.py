"""What the hiring and equipment pages offer, with the reason wherever something is barred."""

from collections import Counter
from dataclasses import dataclass

from rules.changes.warriors import GroupAdded
from rules.core.catalogue import CATEGORY_NAMES, Item, ListUnit, Mutation
from rules.core.dice import parse_dice
from rules.core.roster import Gear, Group, Roster
from rules.core.ruleset import Rules
from rules.market.charging import to_pay
from rules.market.kit import why_stuck, why_unsellable
from rules.market.recruiting import hire_fee, why_not_hire
from rules.running.gear import in_stash
from rules.running.subject import Subject
from rules.warband.bargains import bargain_price, lost_bargain
from rules.warband.carrying import why_group_cannot_hold, why_too_many_of
from rules.warband.groups import new_group, units_for_hire
from rules.warband.limits import count_of
from rules.warband.prices import ShopPrice, offer, offers, resale_price
from warbands.mentions import Mention, item_figures, mention_gear


@dataclass(frozen=True)
class Candidate:
    unit: ListUnit
    hired: int
    barred: str
    fee: int


@dataclass(frozen=True)
class Ware:
    value: str
    name: str
    # For one, and for the whole group.
    price: str
    total: str = ""
    figures: str = ""
    text: str = ""
    barred: str = ""
    # A second, and a third, can be ticked.
    twice: bool = False
    thrice: bool = False
    bargain: int | None = None


@dataclass(frozen=True)
class Belonging:
    gear: Gear
    mention: Mention
    # How many there are, and what selling this line brings.
    count: int
    worth: int
    stuck: str
    unsellable: str
    receivers: list[Group]


@dataclass(frozen=True)
class Spare:
    """Something in the stash that a group might take. `short` more would have to be bought."""

    gear: Gear
    mention: Mention
    count: int
    short: int
    price: str | None
    barred: str


def candidates(roster: Roster, rules: Rules) -> list[Candidate]:
    return [
        Candidate(
            unit,
            count_of(roster, [unit.slug]),
            why_not_hire(roster, rules, unit),
            hire_fee(roster, rules, unit),
        )
        for unit in units_for_hire(roster, rules)
    ]


def newcomer(roster: Roster, rules: Rules, unit: ListUnit) -> Subject:
    """One of this type as he would be if hired."""
    group = new_group(roster, rules, unit, "newcomer")
    return Subject(GroupAdded(group=group).apply(roster), rules, group.members[0].id)


def wares(subject: Subject, *, hiring: bool = False) -> dict[str, list[Ware]]:
    """The wares by heading, in the order of the categories."""
    shelves: dict[str, list[Ware]] = {name: [] for name in CATEGORY_NAMES.values()}
    for terms in offers(subject, hiring=hiring):
        heading = (
            f"{terms.material.name}s" if terms.material else CATEGORY_NAMES[terms.item.category]
        )
        shelves.setdefault(heading, []).append(_ware(subject, terms))
    return {heading: shelf for heading, shelf in shelves.items() if shelf}


def _ware(subject: Subject, terms: ShopPrice) -> Ware:
    item, material = terms.item, terms.material.slug if terms.material else ""
    price, barred, count, bargain = parse_dice(terms.cost or "0"), "", 1, None
    if subject.warrior_id:
        gear = Gear(id="", item=item.slug, name=item.name, material=material)
        barred = why_group_cannot_hold(subject.roster, subject.rules, subject.group, gear)
        count = len(subject.group.members)
        if not (material or price.count or lost_bargain(subject)):
            bargain = bargain_price(subject, item, price.plus)
    barred = barred or why_too_many_of(subject.roster, subject.rules, item, count)
    total = f"{count} x {terms.cost}" if price.count and count > 1 else terms.cost
    return Ware(
        value=f"{item.slug}:{material}" if material else item.slug,
        name=terms.name,
        price=_asked(subject, terms.cost or "0"),
        total=_asked(subject, str(total if price.count else price.plus * count)),
        figures="" if item.category == "armour" else item_figures(item, subject),
        text=(terms.material or item).text,
        barred=barred,
        twice=item.brace or (item.category == "melee" and item.hands < 2),
        bargain=bargain,
    )


def _asked(subject: Subject, cost: str) -> str:
    """A lone warrior's scars may have halved it."""
    if not subject.warrior_id or len(subject.group.members) > 1:
        return cost
    dice = parse_dice(cost)
    if dice.count:
        return cost if to_pay(subject.roster, subject.warrior_id, 2) == 2 else f"half of {cost}"
    return str(to_pay(subject.roster, subject.warrior_id, dice.plus))


def mutation_wares(unit: ListUnit, rules: Rules) -> list[Ware]:
    return [
        Ware(
            mutation.slug,
            mutation.name,
            str(mutation.cost),
            text=mutation.text,
            twice=True,
            thrice=True,
        )
        for mutation in rules.all(Mutation)
        if mutation.family == unit.mutations
    ]


def belongings(subject: Subject) -> list[Belonging]:
    """What a group carries or, with no warrior, each different thing in the stash."""
    roster, rules = subject.roster, subject.rules
    holder = subject.group if subject.warrior_id else None
    size = len(holder.members) if holder else 1
    held = [(gear, size) for gear in holder.gear] if holder else _stash(subject)
    others = [group for group in roster.groups if group != holder]
    return [
        Belonging(
            gear=gear,
            mention=mention_gear(gear, subject),
            count=count,
            worth=size * resale_price(gear, Subject(roster, rules)),
            stuck=why_stuck(gear, holder, founding=roster.phase == "founding"),
            unsellable=why_unsellable(gear, roster, rules),
            receivers=[g for g in others if not why_group_cannot_hold(roster, rules, g, gear)],
        )
        for gear, count in held
    ]


def spares(subject: Subject) -> list[Spare]:
    roster, rules, group = subject.roster, subject.rules, subject.group
    spares = []
    for gear, count in _stash(subject):
        short = max(0, len(group.members) - count)
        barred = why_group_cannot_hold(roster, rules, group, gear)
        item = rules.find(Item, gear.item)
        plain = not gear.traits and gear.value is None
        terms = offer(subject, item, rules.find(Item, gear.material)) if item and plain else None
        price = terms.cost if terms and not terms.barred else None
        if short and price is None:
            barred = barred or f"The group needs {len(group.members)}, and no more are on sale."
        spares.append(Spare(gear, mention_gear(gear, subject), count, short, price, barred))
    return spares


def _stash(subject: Subject) -> list[tuple[Gear, int]]:
    stash = subject.roster.stash
    counts = Counter(in_stash(subject.roster, gear)[0].id for gear in stash)
    return [(gear, counts[gear.id]) for gear in stash if gear.id in counts]
