"""Our own JSON, which holds a roster exactly."""

import json
import re
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from typing import Any

from exchange.rosters import limits
from exchange.rosters.fields import Value, at
from exchange.rosters.listing import Listing
from exchange.upgrading.newer import novelty
from rules.core.refusal import Refusal
from rules.core.roster import Group, Roster
from rules.upgrading import format_1

FORMAT = "mordheim-roster"
VERSION = 2


def document_of(roster: Roster) -> dict[str, Any]:
    return {"format": FORMAT, "version": VERSION, "roster": roster.stored()}


def write(roster: Roster) -> bytes:
    return json.dumps(document_of(roster), ensure_ascii=False, indent=2).encode() + b"\n"


def recognises(document: Value) -> bool:
    return document.has("format") and document.get("format").raw == FORMAT


def read(document: Value) -> Listing:
    version = document.get("version")
    if version.empty:
        raise version.wrong("the number of the layout")
    if version.number(least=1) > VERSION:
        raise Refusal("This roster was saved by a newer release. Upgrade this site to read it.")
    stored = document.get("roster").raw
    if version.number() < VERSION:
        # What is malformed is refused below, with its place.
        with suppress(*format_1.MALFORMED):
            stored = format_1.roster(deepcopy(stored))
    with at("roster"):
        try:
            roster = Roster.model_validate(stored)
        except ValueError as error:
            if version.number() == VERSION and (new := novelty(error)):
                raise Refusal(
                    f"This roster holds {new}, which this site does not know. Unless it was "
                    "edited, a newer release saved it: upgrade this site to read it."
                ) from error
            raise
    if not roster.groups:
        raise Refusal(f"{roster.name} has no warriors, so there is nothing to import.")
    roster = roster.but(groups=tuple(map(_with_numbers, roster.groups)))
    _check(roster)
    return Listing(
        format="a JSON export",
        name=roster.name,
        type=roster.type_name,
        gold=roster.gold,
        exact=roster,
    )


def _with_numbers(group: Group) -> Group:
    """A characteristic may be text, so "4" would be taken for one that nothing can change."""
    numbers = {s: int(v) for s, v in group.base.items() if re.fullmatch(r"\s*\d\d?\s*", str(v))}
    return group.but(base={**group.base, **numbers})


def _check(roster: Roster) -> None:
    """What the rules rely on, and a field's type cannot say."""
    warriors = [warrior for _, warrior in roster.warriors()]
    limits.check_warriors(len(warriors))
    gear = [*roster.stash, *(piece for group, _ in roster.warriors() for piece in group.gear)]
    conditions = [*roster.conditions, *(condition for w in warriors for condition in w.conditions)]
    limits.check_things(len(gear) + len(conditions), "The roster", limits.THINGS)
    for ids in ([w.id for w in warriors], [g.id for g in roster.groups]):
        if any(count > 1 or not id for id, count in Counter(ids).items()):
            raise Refusal("roster › groups: every group and every warrior needs an id of its own.")
    if roster.leader and not roster.has(roster.leader):
        raise Refusal("roster › leader: no warrior has that id.")
    for number, group in enumerate(roster.groups, 1):
        place = f"roster › groups {number} ({group.name})"
        held = (group.gear, group.skills, group.spells, group.mutations, group.advances)
        limits.check_things(sum(map(len, held)), place)
        if not group.members:
            raise Refusal(f"{place}: it has no members.")
        if group.role != "henchman" and not group.hired and len(group.members) > 1:
            raise Refusal(f"{place}: a hero is one warrior.")
        if any(s not in group.base for w in group.members for c in w.conditions for s in c.stats):
            raise Refusal(f"{place}: an injury changes a characteristic that he does not have.")
