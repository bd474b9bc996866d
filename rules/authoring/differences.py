"""How one version of a rule, or of the options, differs from another."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.authoring.pairing import paired
from rules.authoring.parts import values_in
from rules.authoring.reading import Reader
from rules.authoring.slots import Slot, noun_of, slots
from rules.core.ruleset import Rule, Rules
from rules.core.tables import Band
from rules.core.values import Frozen
from rules.core.words import capital


@dataclass(frozen=True)
class Difference:
    """With nothing `before` it is an addition, and with nothing `after` a removal."""

    where: tuple[str, ...]
    before: str = ""
    after: str = ""

    @property
    def what(self) -> str:
        return ", ".join(self.where)

    def __str__(self) -> str:
        before, after = self.before.removesuffix("."), self.after.removesuffix(".")
        if before and after:
            return f"{self.what}: was {before}, now {after}."
        return f"{self.what}: {after or before}."


def differences(old: Frozen, new: Frozen, old_rules: Rules, new_rules: Rules) -> list[Difference]:
    comparison = _Comparison(
        Reader(old_rules, old if isinstance(old, Rule) else None),
        Reader(new_rules, new if isinstance(new, Rule) else None),
    )
    return list(comparison.of(old, new, ()))


@dataclass(frozen=True)
class _Comparison:
    old: Reader
    new: Reader

    def of(self, old: Frozen, new: Frozen, where: tuple[str, ...]) -> Iterator[Difference]:
        if isinstance(old, Band) and isinstance(new, Band) and old.span != new.span:
            yield Difference(_under(where, "Roll"), old.span, new.span)
        for slot in slots(type(old)).values():
            ranged = isinstance(old, Band) and slot.name in ("low", "high")
            if ranged or slot.shape == "id" or getattr(old, slot.name) == getattr(new, slot.name):
                continue
            if slot.shape == "part":
                yield from self._parts(old, new, slot, where)
            else:
                before, after = self.old.field(old, slot), self.new.field(new, slot)
                yield Difference(_under(where, slot.label), before or "none", after or "none")

    def _parts(
        self, old: Frozen, new: Frozen, slot: Slot, where: tuple[str, ...]
    ) -> Iterator[Difference]:
        olds, news = values_in(old, slot), values_in(new, slot)
        pairs = paired(olds, news)
        noun = noun_of(slot.model)
        for index in sorted(set(range(len(olds))) - set(pairs.values())):
            yield Difference(_under(where, f"Removed {noun}"), before=self.old.line(olds[index]))
        for index, part in enumerate(news):
            if index not in pairs:
                yield Difference(_under(where, f"New {noun}"), after=self.new.line(part))
            elif (was := olds[pairs[index]]) != part:
                before, after = self.old.sentence(was), self.new.sentence(part)
                if before != after and _same_but_worded(was, part):
                    yield Difference(_under(where, capital(noun)), before, after)
                else:
                    yield from self.of(was, part, (*where, self.new.heading(part)))
        order = [pairs[index] for index in sorted(pairs)]
        if order != sorted(order) and not issubclass(slot.model, Band):
            yield Difference(_under(where, slot.label), after="in a different order")


def _under(where: tuple[str, ...], label: str) -> tuple[str, ...]:
    return (*where, label[:1].lower() + label[1:] if where else label)


def _same_but_worded(old: Frozen, new: Frozen) -> bool:
    """Only one field differs, so the two sentences tell the whole difference."""
    return sum(getattr(old, name) != getattr(new, name) for name in slots(type(old))) == 1 and all(
        getattr(old, slot.name) == getattr(new, slot.name)
        for slot in slots(type(old)).values()
        if slot.shape == "part"
    )
