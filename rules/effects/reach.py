"""What effects could lead to for a warrior, whatever the dice and his state."""

from collections.abc import Iterator
from typing import Literal

from rules.core.dice import parse_dice
from rules.core.ruleset import Rules
from rules.core.tables import Table
from rules.core.traits import Effect, Effects, Trait
from rules.core.values import Frozen
from rules.effects.choices import Choose
from rules.effects.cures import Cure, MakeIncurable
from rules.effects.fate import Leave
from rules.effects.harm import ChangeStat, GainCondition
from rules.effects.rolls import Roll, RollOn

Figure = Literal["death", "harm", "cure"]


def _at_once(parts: tuple[object, ...]) -> Iterator[Effect]:
    """These effects and those inside them, less any that wait for a choice or a later battle."""
    for part in parts:
        if isinstance(part, Effect):
            yield part
        if isinstance(part, Frozen) and not isinstance(part, Choose | Trait):
            for held in vars(part).values():
                yield from _at_once(held if isinstance(held, tuple) else ())


def _figure(effect: Effect) -> Figure | None:
    match effect:
        case Leave():
            return "death" if effect.fate == "dead" else "harm"
        case GainCondition() if effect.harmful and effect.lasts == "always":
            return "harm"
        case ChangeStat() if effect.how != "add" or effect.by.startswith("-"):
            return "harm"
        case MakeIncurable():
            return "harm"
        case Cure():
            return "cure"
    return None


def _effects_of(table: Table, exclude: tuple[str, ...]) -> Effects:
    return tuple(e for row in table.rows if row.slug not in exclude for e in row.effects)


def _rolled_on(roll: RollOn, rules: Rules) -> Effects:
    table = rules.find(Table, roll.table)
    return _effects_of(table, roll.exclude) if table else ()


def could_bring(effects: Effects, rules: Rules) -> set[Figure]:
    figures: set[Figure] = set()
    waiting, followed = [effects], set()
    while waiting:
        for effect in _at_once(waiting.pop()):
            if figure := _figure(effect):
                figures.add(figure)
            if isinstance(effect, RollOn) and (effect.table, effect.exclude) not in followed:
                followed.add((effect.table, effect.exclude))
                waiting.append(_rolled_on(effect, rules))
    return figures


def _repeats(roll: RollOn) -> bool:
    times = parse_dice(roll.times)
    return bool(times.count) or times.plus > 1


def estimated(
    table: Table, rules: Rules, *, exclude: tuple[str, ...], rolls: int, deepest: int
) -> frozenset[Figure]:
    """The chances that the odds only estimate.

    They hang on repeated rolls, opposed rolls, doubles, or tables more than `deepest` deep.
    """
    everything = effects = _effects_of(table, exclude)
    unsure: list[Effect] = list(everything) if rolls > 1 else []
    for depth in range(1, deepest + 2):
        here = list(_at_once(effects))
        unsure += (e for e in here if isinstance(e, Roll) and (e.against or e.on_double))
        onward = [effect for effect in here if isinstance(effect, RollOn)]
        unsure += (roll for roll in onward if _repeats(roll) or depth > deepest)
        distinct = {(roll.table, roll.exclude): roll for roll in onward}.values()
        inner = {id(effect): effect for roll in distinct for effect in _rolled_on(roll, rules)}
        effects = tuple(inner.values())
    figures = could_bring(tuple(unsure), rules)
    # Harm and cures count only for those who live.
    return frozenset(could_bring(everything, rules) if "death" in figures else figures)
