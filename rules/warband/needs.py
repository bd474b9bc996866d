"""Who lacks equipment that the rules make compulsory."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.core.catalogue import Item
from rules.core.roster import Gear, Group, Roster
from rules.core.ruleset import Rules
from rules.core.traits import all_hold
from rules.core.words import listed
from rules.perks.needs import MustHave
from rules.running.gear import holdings
from rules.running.subject import Subject
from rules.warband.carrying import why_group_cannot_hold


@dataclass(frozen=True)
class Lack:
    need: MustHave
    # Empty where it is the warband's.
    group: str
    words: str


def lacks(roster: Roster, rules: Rules) -> list[Lack]:
    warband, unmet = Subject(roster, rules), []
    for subject in (warband, *warband.free_warriors):
        group = subject.group if subject.warrior_id else None
        for must in subject.perks(MustHave):
            need = must.perk
            if (need.whose == "his") != (group is not None):
                continue
            held = group.gear if group else [gear for _, gear in holdings(roster)]
            items = (rules.find(Item, gear.item) for gear in held)
            if sum(need.covers(item) for item in items if item) < need.least:
                words = f"{(group or roster).name} needs {need.needed(rules)} ({must.name})."
                unmet.append(Lack(need, group.id if group else "", words))
    return list({lack.words: lack for lack in unmet}.values())


def misplaced(roster: Roster, rules: Rules) -> list[str]:
    return [
        f"{gear.name} must be carried. Give it to {listed((hero.name for hero in heroes), 'or')}."
        for _, gear, heroes in to_be_handed_over(roster, rules)
    ]


def to_be_handed_over(
    roster: Roster, rules: Rules
) -> Iterator[tuple[Group | None, Gear, list[Group]]]:
    """Items that must change hands before a battle, each with its holder and who could take it."""
    warband = Subject(roster, rules)
    for holder, gear in holdings(roster):
        item = rules.find(Item, gear.item)
        if not (item and item.kept_when and gear.movable) or (holder and holder.members[0].captor):
            continue
        if all_hold(item.kept_when, warband.of(holder.members[0].id) if holder else warband):
            continue
        bearers = [
            hero.group
            for hero in warband.free_warriors
            if hero.group.role == "hero" and all_hold(item.kept_when, hero)
            if _could_take(hero, gear)
        ]
        if bearers:
            yield holder, gear, bearers


def _could_take(hero: Subject, gear: Gear) -> bool:
    """Once he has put down all that he can."""
    bare = hero.group.but(gear=tuple(held for held in hero.group.gear if not held.movable))
    return not why_group_cannot_hold(hero.roster.with_group(bare), hero.rules, bare, gear)


def why_kit_comes_first(
    roster: Roster, rules: Rules, *, buying: Item | None = None, newcomer: str = ""
) -> str:
    """Names what must be replaced first. `newcomer` is a group that is not yet equipped."""
    if roster.phase == "founding":
        return ""
    urgent = [
        lack
        for lack in lacks(roster, rules)
        if lack.need.replaced_first and not (newcomer and lack.group == newcomer)
    ]
    if not urgent or (buying and any(lack.need.covers(buying) for lack in urgent)):
        return ""
    return f"{urgent[0].words} Replace that before spending on anything else."


def could_sell_wyrdstone(roster: Roster, rules: Rules) -> bool:
    unsold = roster.shards > 0 and not roster.tally("wyrdstone-sold")
    return unsold and not Subject(roster, rules).why_barred("selling")


def why_wyrdstone_must_go(roster: Roster, rules: Rules) -> str:
    """Why this market's one sale must be made, and be of every shard."""
    if not could_sell_wyrdstone(roster, rules):
        return ""
    urgent = [lack for lack in lacks(roster, rules) if lack.need.sells_below]
    cost = sum(
        lack.need.sells_below * (len(roster.group(lack.group).members) if lack.group else 1)
        for lack in urgent
    )
    if not urgent or roster.gold >= cost:
        return ""
    stuff = rules.treasure.name
    return f"{urgent[0].words} There is less than {cost} gc, so sell all the {stuff}."
