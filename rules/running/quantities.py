"""Works out a number from its usual value and the modifiers that hold."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import ceil

from rules.core.catalogue import Item
from rules.core.dice import parse_dice
from rules.core.roster import Group, Roster
from rules.core.ruleset import Rules
from rules.core.traits import Trait
from rules.perks.modifiers import OF_THE_WARBAND, OF_TRADE, Modifier, Quantity
from rules.running.measuring import multiplied
from rules.running.subject import Borne, Found, Subject, Traits


def modifiers(
    subject: Subject, quantity: Quantity, item: Item | None = None
) -> list[Found[Modifier]]:
    """Those that count, once stacking is allowed for. `item` is what is being sought or traded."""
    counting: dict[object, Found[Modifier]] = {}
    for number, modifier in enumerate(_holding(subject, quantity, item)):
        perk = modifier.perk
        if not (perk.covers(item) if item else not perk.names_some):
            continue
        key = {"always": number, "by_name": modifier.name, "best": perk.how}[perk.stacks]
        rival = counting.get(key)
        if rival is None or abs(amount_of(modifier, subject)) > abs(amount_of(rival, subject)):
            counting[key] = modifier
    return list(counting.values())


def modifiers_on_any_wares(subject: Subject, quantity: Quantity) -> list[Found[Modifier]]:
    return list(_holding(subject, quantity, None))


def _holding(subject: Subject, quantity: Quantity, item: Item | None) -> Iterator[Found[Modifier]]:
    def among(bearer: Subject, traits: Traits) -> list[Found[Modifier]]:
        # Most traits change some other number, and testing their guards could lead back here.
        of_it = traits.modifiers.get(quantity)
        return list(filter(bearer.holds, of_it)) if of_it else []

    if quantity in OF_THE_WARBAND:
        yield from among(subject.of(""), subject.warband_traits)
        for comrade in subject.free_warriors:
            yield from among(comrade, comrade.own_traits)
        return
    shared = subject.warband_traits if quantity in OF_TRADE else subject.shared_traits
    yield from among(subject, shared)
    yield from among(subject, subject.own_traits)
    if quantity in OF_TRADE:
        for comrade in subject.free_warriors:
            if comrade.warrior_id != subject.warrior_id:
                yield from (f for f in among(comrade, comrade.own_traits) if f.perk.for_all)
    if item and item.terms:
        yield from among(
            subject, Traits([Borne(Trait(name=item.name, perks=item.terms), subject.warrior_id)])
        )


def amount_of(modifier: Found[Modifier], subject: Subject) -> int:
    """Less any dice in it, which whoever uses it rolls."""
    bearer = modifier.source.warrior_id
    counted_for = subject.of(bearer) if bearer and bearer != subject.warrior_id else subject
    return multiplied(parse_dice(modifier.perk.by).plus, modifier.perk.per, counted_for)


def exactly(
    subject: Subject,
    quantity: Quantity,
    usual: int,
    item: Item | None = None,
    *,
    shares: bool = True,
) -> Fraction | int:
    """Without `shares`, it is the number that a share would be taken of."""
    value: Fraction | int = usual
    order = ("set", "shared", "add", "percent", "at_least", "at_most", "share")
    for modifier in sorted(
        modifiers(subject, quantity, item), key=lambda f: order.index(f.perk.how)
    ):
        by = Fraction(amount_of(modifier, subject))
        match modifier.perk.how:
            case "set":
                value = by
            case "shared":
                value = by / _of_his_type(subject)
            case "add":
                value += by
            case "percent":
                value *= by / 100
            case "at_least":
                value = max(value, by)
            case "at_most":
                value = min(value, by)
            case "share" if shares:
                value = ceil(value) * by // 100
    return value


def _of_his_type(subject: Subject) -> int:
    if not subject.warrior_id:
        return 1
    own = subject.group
    alike = (g for g in subject.roster.groups if (g.unit, g.role) == (own.unit, own.role))
    return sum(len(group.members) for group in alike)


def figure(subject: Subject, quantity: Quantity, usual: int = 0, item: Item | None = None) -> int:
    """Rounded up."""
    return ceil(exactly(subject, quantity, usual, item))


def rating(roster: Roster, rules: Rules) -> int:
    """A hireling's published rating already allows for what he brings."""
    warband = Subject(roster, rules)
    for_all = _modified_by([warband.warband_traits])
    total: Fraction | int = 0
    of_the_whole = "warband_rating" in for_all
    for group in roster.groups:
        usual, own = group.rating + group.xp, _modified_for(group, warband)
        of_the_whole = of_the_whole or "warband_rating" in own
        if group.hired or not ("rating" in own or "rating" in for_all):
            total += usual * len(group.members)
        else:
            total += sum(exactly(warband.of(man.id), "rating", usual) for man in group.members)
    return max(0, figure(warband, "warband_rating", ceil(total)) if of_the_whole else ceil(total))


def _modified_for(group: Group, warband: Subject) -> set[Quantity]:
    known, key = group.worked_out, (Modifier, warband.rules, warband.roster.type)
    if key not in known:
        known[key] = _modified_by(warband.of(man.id).own_traits for man in group.members)
    return known[key]


def _modified_by(borne: Iterable[Traits]) -> set[Quantity]:
    """The numbers that these traits change, if their guards hold."""
    return {quantity for traits in borne for quantity in traits.modifiers}
