"""Paying for goods, and what haggling or a good name does to the price."""

from math import ceil

from rules.changes.conditions import Noted
from rules.changes.warband import Tallied
from rules.core.catalogue import Item
from rules.core.questions import Option
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.core.values import STAT_NAMES
from rules.perks.trading import Haggle, Pawnbroker, WonByTest
from rules.running.profile import score
from rules.running.sequence import Sequence
from rules.running.subject import Found, Subject
from rules.warband.settlement import charged_half, why_absent, why_turned_away


def hagglers(roster: Roster, rules: Rules) -> list[Found[Haggle]]:
    """Those who can still haggle in this market."""
    found = Subject(roster, rules).perks_in_warband(Haggle) if roster.phase != "founding" else []
    return [
        each
        for each in found
        if not roster.tally("haggled", each.source.warrior_id) and _in_town(roster, each)
    ]


def _in_town(roster: Roster, found: Found[Haggle] | Found[Pawnbroker]) -> bool:
    if not found.source.warrior_id:
        return True
    _, warrior = roster.find(found.source.warrior_id)
    return not (why_absent(warrior) or why_turned_away(roster, warrior))


def charge(
    sequence: Sequence,
    key: str,
    what: str,
    price: int,
    *,
    warrior_id: str = "",
    count: int = 1,
    haggle: bool = False,
) -> int:
    """Pays for `count` of an item at `price` each, less discounts, and returns the total paid.

    `warrior_id` is the warrior who will use it, where it is bought for one.
    """
    if warrior_id and sequence.roster.phase != "founding" and charged_half(sequence, warrior_id):
        price = ceil(price / 2)
    total = price * count - (_haggle(sequence, key, what, price) if haggle else 0)
    sequence.pay(total, what)
    return total


def _haggle(sequence: Sequence, key: str, what: str, price: int) -> int:
    found = next(iter(hagglers(sequence.roster, sequence.rules)), None)
    if found is None:
        sequence.forbid("Haggling takes the Haggle skill, and works on one item in each market.")
    dice = found.perk.discount if found else Haggle().discount
    rolled = sequence.roll(f"{key}/haggle", dice, f"Haggling for {what}")
    off = max(0, min(rolled, price - 1))
    haggler = found.source.warrior_id if found else ""
    sequence.apply(Tallied(name="haggled", about=haggler, text=f"Haggling takes {off} gc off."))
    return off


def wins(sequence: Sequence, key: str, item: Item, warrior_id: str = "") -> bool:
    """Whether an item that has been paid for is really got, as a wolfcloak may not be."""
    test = next((perk for perk in item.perks if isinstance(perk, WonByTest)), None)
    if test is None or sequence.roster.phase == "founding":
        return True
    heroes = [Option(h.id, h.name, barred=why_absent(h.members[0])) for h in sequence.roster.heroes]
    hero = warrior_id or sequence.choose(f"{key}/who", f"Who tries for the {item.name}?", heroes)
    if not hero:
        return False
    subject = sequence.subject(hero)
    needs, name = score(subject, test.stat), subject.warrior.name
    prompt = f"{item.name}: {STAT_NAMES[test.stat]} test"
    won = sequence.roll(f"{key}/test", "D6", prompt, about=name, help=f"{needs} or less") <= needs
    if not won:
        sequence.apply(Noted(text=f"{name} comes back without the {item.name}."))
    return won


def sale_bonus(sequence: Sequence, key: str, what: str, price: int, full_price: int) -> int:
    """What a pawnbroker adds to the `price` that one item would sell for."""
    roster = sequence.roster
    for found in sequence.subject().perks_in_warband(Pawnbroker):
        fit = _in_town(roster, found) and not roster.tally("out-of-action", found.source.warrior_id)
        if fit and roster.phase != "founding" and price < full_price:
            bonus = sequence.roll(f"{key}/bonus", found.perk.bonus, f"{found.name}: {what}")
            return max(0, min(bonus, full_price - price))
    return 0
