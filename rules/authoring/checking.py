"""The problems for which a rule is refused when it is published, not found at the table."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from rules.authoring.endless import (
    MOST_LINKS,
    MOST_ROLLS_EXPECTED,
    leads_on,
    never_ends,
    stand_chance,
    too_tangled,
)
from rules.authoring.parts import (
    DISPENSABLE,
    Path,
    PlacedPart,
    dependents,
    nameable,
    slugs_in,
    users_of,
    values_in,
    walk,
)
from rules.authoring.reading import Reader
from rules.authoring.slots import noun_of, slots
from rules.authoring.thresholds import endless_thresholds
from rules.core.catalogue import Item, WarbandList
from rules.core.counters import CounterRule
from rules.core.dice import parse_dice
from rules.core.hirelings import Hireling
from rules.core.ruleset import Rule, Rules
from rules.core.settings import setting_of
from rules.core.tables import Band, Table
from rules.core.values import Frozen
from rules.core.words import capital, listed, spaced
from rules.effects.choices import Choose
from rules.effects.rolls import Roll, RollOn
from rules.market.hiring import works_for

MAX_ROWS = 100
MAX_LIST = 200
MAX_NESTING = 16
MAX_PARTS = 2000
MAX_CHARACTERS = 200_000


@dataclass(frozen=True)
class Problem:
    text: str
    # The part of the rule where it is put right.
    path: Path = ()

    def __str__(self) -> str:
        return self.text


def problems(rule: Rule, rules: Rules) -> list[Problem]:
    """What is wrong with the rule, as one of these rules."""
    if rules.named(rule.kind, rule.slug) is not rule:
        rules = rules.amended(rule)
    parts = list(walk(rule))
    if excess := _excess(rule, parts):
        return [Problem(excess)]
    reader = Reader(rules, rule)
    faults = [
        Problem(f"{_where(part)}{text}", part.path)
        for part in parts
        for text in _faults(part.value, reader)
    ]
    return list(dict.fromkeys(faults or _endless(rule, rules)))


def problems_of_change(before: Rules, after: Rules) -> list[str]:
    """What is wrong with the rules that change, and what the change breaks in the others."""
    faults: list[str] = []
    others: list[str] = []
    replaced = (rule for rule in before if after.named(rule.kind, rule.slug) != rule)
    missed = (rule for rule in replaced if rule.kind not in DISPENSABLE or after.named(*rule.key))
    affected = dependents(missed, before)
    for rule in after:
        if before.named(rule.kind, rule.slug) != rule:
            faults += (f"{rule.name}: {problem}" for problem in problems(rule, after))
        elif (rule.kind, rule.slug) in affected and (now := problems(rule, after)):
            known = problems(rule, before)
            others += (f"{rule.name}: {problem}" for problem in now if problem not in known)
    for slot, slug in slugs_in(after.options, "ref"):
        if slug not in after.names(slot.target):
            name = before.name_of(slot.target, slug)
            others.append(f"The option “{slot.label}” needs {name}. Choose another first.")
    chart = after.find(Table, after.options.hero_injury_chart)
    if chart and chart.topic != "hero_injuries":
        others.append(f"Heroes roll on {chart.name}, so it must be used for heroes' injuries.")
    return faults + others


def _where(part: PlacedPart) -> str:
    """The named parts that it lies in: "Arm Wound (23): "."""
    names = []
    step: PlacedPart | None = part
    while step and step.parent:
        value = step.value
        if name := getattr(value, "name", ""):
            names.append(f"{name} ({value.span})" if isinstance(value, Band) else name)
        step = step.parent
    return f"{', '.join(reversed(names))}: " if names else ""


def _excess(rule: Rule, parts: list[PlacedPart]) -> str:
    if isinstance(rule, Table) and len(rule.rows) > MAX_ROWS:
        return f"It has {len(rule.rows)} rows, and a table may have {MAX_ROWS}."
    if len(parts) > MAX_PARTS:
        return f"It has {len(parts)} parts, and a rule may have {MAX_PARTS}."
    for part in parts:
        if len(part.path) > MAX_NESTING:
            return f"Its parts are nested more than {MAX_NESTING} deep."
        for slot in slots(type(part.value)).values():
            if slot.many and len(values_in(part.value, slot)) > MAX_LIST:
                return f"“{slot.label}” has more than the {MAX_LIST} entries that a list may have."
    if len(json.dumps(rule.stored(), ensure_ascii=False)) > MAX_CHARACTERS:
        return f"It is longer than the {MAX_CHARACTERS:,} characters that a rule may have."
    return ""


def _faults(value: Frozen, reader: Reader) -> Iterator[str]:
    yield from _missing(value, reader)
    yield from _repeated(value)
    match value:
        case Table() if (
            value.slug in setting_of(reader.rules).locations.values() and value.dice != "D6"
        ):
            yield "Its roll is the face that the exploration dice match on, so it must be a D6."
        case Table():
            yield from _ranges(value.dice, value.rows, complete=True)
        case Roll():
            yield from _ranges(value.dice, value.bands, complete=False, shifted=value.is_shifted)
        case RollOn() if value.exclude:
            table = reader.rules.find(Table, value.table)
            if table and not stand_chance(table, reader.rules, frozenset(value.exclude)):
                yield f"Every row of {table.name} is rolled again, so the roll can never end."
        case Choose() if not value.options:
            yield "A choice needs something to choose. Add an alternative."
        case WarbandList():
            yield from _units(value)
        case Hireling():
            yield from _hireling(value, reader.rules)
    if hasattr(value, "faults"):
        yield from value.faults(reader.rules)


def _missing(value: Frozen, reader: Reader) -> Iterator[str]:
    for slot in slots(type(value)).values():
        if slot.shape not in ("ref", "own"):
            continue
        if slot.required and not values_in(value, slot):
            yield f"Nothing is chosen for “{slot.label}”."
        known = nameable(slot, reader.rules, reader.rule, getattr(value, "table", ""))
        if slot.target == "row" and not reader.rules.find(Table, getattr(value, "table", "")):
            # A result of no table in particular may be one that this campaign never meets.
            continue
        for slug in values_in(value, slot):
            if slug not in known:
                kind = Rule.kinds.get(slot.target) if slot.shape == "ref" else None
                noun = kind.noun if kind else slot.target.removesuffix("s").replace("_", " ")
                yield f"There is no {noun} “{capital(spaced(slug))}”. Choose another, or add it."


def _repeated(value: Frozen) -> Iterator[str]:
    for slot in slots(type(value)).values():
        if slot.shape == "part" and slot.many and "slug" in slot.model.model_fields:
            parts = values_in(value, slot)
            for slug, count in Counter(part.slug for part in parts).items():
                if slug and count > 1:
                    names = listed(getattr(p, "name", slug) for p in parts if p.slug == slug)
                    yield f"{names} have the same slug. Each {noun_of(slot.model)} needs its own."


def _called(band: Band) -> str:
    name = getattr(band, "name", "")
    return f"{name} ({band.span})" if name else f"The result for {band.span}"


def _ranges(
    dice: str, bands: Iterable[Band], *, complete: bool, shifted: bool = False
) -> Iterator[str]:
    rolls = parse_dice(dice).rolls
    ordered = []
    for band in sorted(bands, key=lambda band: (band.low, band.top)):
        if band.top < band.low:
            yield f"{_called(band)} ends before it begins."
            continue
        ordered.append(band)
        ends = () if shifted else (band.low, band.top)
        for end in dict.fromkeys(end for end in ends if end not in rolls):
            yield f"{_called(band)}: a {dice} cannot roll {end}."
    reach = ordered[:1]
    for band in ordered[1:]:
        if band.low <= reach[0].top:
            yield f"{_called(reach[0])} and {_called(band)} both cover a roll of {band.low}."
        reach = [max(reach[0], band, key=lambda candidate: candidate.top)]
    for gap in gaps(dice, ordered) if complete else ():
        span = str(gap[0]) if len(gap) == 1 else f"{gap[0]}-{gap[-1]}"
        beside = [band for band in ordered if band.top < gap[0]][-1:] or ordered[:1]
        widen = f" or widen {_called(beside[0])}" if beside else ""
        yield f"No row covers a roll of {span}. Add one{widen}."


def gaps(dice: str, bands: Iterable[Band]) -> list[list[int]]:
    """Each run of rolls that no band covers."""
    bands = list(bands)
    runs = groupby(parse_dice(dice).rolls, lambda roll: any(b.covers(roll) for b in bands))
    return [list(rolls) for covered, rolls in runs if not covered]


def _units(warband: WarbandList) -> Iterator[str]:
    """That it has a leader at all is among the list's own faults."""
    leaders = [unit for unit in warband.units if unit.leader]
    if len(leaders) > 1:
        yield f"{listed(unit.name for unit in leaders)} are each the leader. A list has one."
    for unit in warband.units:
        if unit.leader and unit.most == 0:
            yield f"{unit.name} is the leader, so a warband must be allowed one."
        if not unit.profile:
            yield f"{unit.name} has no profile."


def _hireling(hireling: Hireling, rules: Rules) -> Iterator[str]:
    if not hireling.profile:
        yield "He has no profile."
    for_hire = any(works_for(hireling, warband, rules) for warband in rules.all(WarbandList))
    if not (for_hire or hireling.hired_beside or users_of(hireling, rules)):
        yield "No warband can hire him. Tick “Hired by anyone”, or say which lists can."


def _endless(rule: Rule, rules: Rules) -> Iterator[Problem]:
    limit = f"more than {MOST_ROLLS_EXPECTED} rolls would be expected"
    if isinstance(rule, Table) and not stand_chance(rule, rules):
        names = listed(_called(row) for row in rule.rows[:5])
        yield Problem(f"Every row is rolled again, so a roll can never end. Change {names}.")
    elif isinstance(rule, Table | Item) and too_tangled(rule.kind, rule.slug, rules):
        yield Problem(
            f"It leads on to tables and items in more than the {MOST_LINKS} ways that can be "
            "checked. Roll on fewer tables."
        )
    elif isinstance(rule, Table) and never_ends(rule.kind, rule.slug, rules):
        onward = [(i, row) for i, row in enumerate(rule.rows) if leads_on(row.effects, rules)]
        for index, row in onward:
            text = f"{_called(row)}: its further rolls may never end: {limit}."
            yield Problem(f"{text} Roll fewer times, or have it rolled again.", (("rows", index),))
        if not onward:
            yield Problem(f"Its further rolls may never end: {limit}.")
    elif isinstance(rule, CounterRule):
        for index, threshold in endless_thresholds(rule, rules):
            yield Problem(
                f"The threshold at {threshold.reached} would reward itself for ever, since its "
                f"effects bring {rule.name} up to it again. Have them add less.",
                (("thresholds", index),),
            )
    elif isinstance(rule, Item) and never_ends(rule.kind, rule.slug, rules):
        yield Problem(f"Gaining it leads to gaining it again, or {limit}.")
