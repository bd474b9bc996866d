"""What the table needs to know of each roster."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from rules.core.roster import Roster


class Wanted(NamedTuple):
    """A warrior with a price on his head."""

    warrior_id: str
    name: str
    bounty: str
    prize: int
    growth: int


@dataclass(frozen=True)
class Holdings:
    # By slug: the warband's count, or the sum of its warriors'.
    counters: dict[str, int]
    # By slug: those stashed and those carried.
    items: dict[str, int]
    dead: list[str]
    wanted: list[Wanted]


def holdings_of(roster: Roster) -> Holdings:
    warriors = [warrior for _, warrior in roster.warriors()]
    counters: Counter[str] = Counter()
    for kept in (roster.counters, *(warrior.counters for warrior in warriors)):
        for counter in kept:
            counters[counter.slug] += counter.count
    carried = (gear for group, _ in roster.warriors() for gear in group.gear)
    return Holdings(
        counters=dict(counters),
        items=dict(Counter(gear.item for gear in (*roster.stash, *carried))),
        dead=[fallen.id for fallen in roster.fallen if fallen.fate == "dead"],
        wanted=[
            Wanted(warrior.id, warrior.name, bounty.name, bounty.prize, bounty.growth)
            for warrior in warriors
            for bounty in warrior.bounties
        ],
    )
