"""A draft's stored data as a tree of parts, which can be changed and may be incomplete."""

from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from django.utils.text import slugify
from pydantic import ValidationError

from campaigns.rulesets import digest
from rules.authoring.checking import Problem
from rules.authoring.errors import error_words
from rules.authoring.parts import Path
from rules.authoring.slots import Slot, member_for, slots
from rules.core.ruleset import Rule
from rules.core.values import Frozen

Data = dict[str, Any]


@dataclass(eq=False)
class Node:
    model: type[Frozen]
    data: Data
    parent: "Node | None" = None
    # The parent's field that holds it.
    slot: Slot | None = None

    @classmethod
    def of_rule(cls, data: Data) -> "Node":
        return cls(Rule.kinds[data["kind"]], data)

    @property
    def slots(self) -> dict[str, Slot]:
        return slots(self.model)

    @property
    def part_slots(self) -> list[Slot]:
        return [slot for slot in self.slots.values() if slot.shape == "part"]

    @property
    def lineage(self) -> list["Node"]:
        """The parts from the rule down to this one."""
        return [*(self.parent.lineage if self.parent else ()), self]

    @property
    def root(self) -> "Node":
        return self.lineage[0]

    def get(self, name: str) -> Any:
        return self.data.get(name, self.slots[name].default)

    def with_values(self, values: Data) -> Data:
        """Its data with these fields changed. Defaults are left out, as they are when stored."""
        unset = {name for name, value in values.items() if value == self.slots[name].default}
        return {name: value for name, value in (self.data | values).items() if name not in unset}

    def held(self, slot: Slot) -> list[Data]:
        if slot.default and slot.name not in self.data:
            self.data[slot.name] = deepcopy(slot.default)
        held = self.data.get(slot.name)
        return [] if held is None else list(held) if slot.many else [held]

    def hold(self, slot: Slot, parts: list[Data]) -> None:
        if slot.many or parts or slot.nullable:
            self.data[slot.name] = _as_held(slot, parts)
        else:
            self.data.pop(slot.name, None)

    def child(self, slot: Slot, data: Data) -> "Node":
        return Node(member_for(slot.model, data), data, self, slot)

    def children(self, slot: Slot) -> list["Node"]:
        return [self.child(slot, data) for data in self.held(slot)]

    def descendants(self) -> Iterator["Node"]:
        """This part, and then all that it holds."""
        yield self
        for slot in self.part_slots:
            for child in self.children(slot):
                yield from child.descendants()

    @property
    def siblings(self) -> list[Data]:
        return self.parent.held(self.slot) if self.parent and self.slot else []

    @property
    def position(self) -> int | None:
        """Its place in its list. None for the rule itself, and for a part not yet added."""
        return next((i for i, data in enumerate(self.siblings) if data is self.data), None)

    @property
    def is_attached(self) -> bool:
        """It is in the draft: it has been added, and neither it nor what holds it removed."""
        return all(part.position is not None for part in self.lineage[1:])

    @property
    def fingerprint(self) -> str:
        return digest(self.data)[:12]

    @property
    def path(self) -> Path:
        return tuple((n.slot.name, n.position or 0) for n in self.lineage if n.slot)

    @property
    def address(self) -> str:
        """The way to this part, by slug where it can be, so that it holds when parts are added."""
        return ".".join(f"{n.slot.name}.{n._key()}" for n in self.lineage if n.slot)

    def _key(self) -> str:
        slug = self.data.get("slug", "")
        is_unique = sum(sibling.get("slug") == slug for sibling in self.siblings) == 1
        return slug if is_unique and slug and not slug.isdigit() else str(self.position or 0)

    def at(self, address: str) -> "Node":
        """The part at "rows.3.effects.0" or "rows.dead". Raises `LookupError` for none."""
        node, steps = self, address.split(".") if address else []
        for name, index in zip(steps[::2], [*steps[1::2], ""], strict=False):
            slot = node.slots[name]
            children = node.children(slot) if slot.shape == "part" else []
            by_slug = {child.data["slug"]: child for child in children if "slug" in child.data}
            node = (by_slug | {str(i): child for i, child in enumerate(children)})[index]
        return node

    def finished(self) -> Any:
        """The value that it holds, or None while something in it is missing."""
        try:
            return self.model.model_validate(self.data)
        except ValidationError:
            return None

    def value(self) -> Any:
        """As much of the value as there is, for names and menus."""
        if finished := self.finished():
            return finished
        fields = dict(self.data)
        for slot in self.part_slots:
            parts = tuple(child.value() for child in self.children(slot))
            fields[slot.name] = _as_held(slot, parts)
        return self.model.model_construct(**fields)

    def unfinished(self) -> list[Problem]:
        try:
            self.model.model_validate(self.data)
        except ValidationError as error:
            return [self._problem(detail["loc"], error_words(detail)) for detail in error.errors()]
        return []

    def _problem(self, location: Iterable[int | str], words: str) -> Problem:
        node, label, steps = self, "", list(location)
        while steps and (slot := node.slots.get(str(steps.pop(0)))):
            label = slot.label
            children = node.children(slot) if slot.shape == "part" else []
            if children and (steps or not slot.many):
                node, label = children[int(steps.pop(0)) if slot.many else 0], ""
        names = [ancestor.data.get("name", "") for ancestor in node.lineage[1:]]
        where = ", ".join(filter(None, [*names, label]))
        return Problem(f"{where}: {words}" if where else words, node.path)


def _as_held(slot: Slot, parts: Sequence[Any]) -> Any:
    return parts if slot.many else parts[0] if parts else None


def address_of(path: Path) -> str:
    return ".".join(f"{name}.{index}" for name, index in path)


def slug_for(name: str, fallback: str) -> str:
    """A name in another script has no letters that a slug may use."""
    return slugify(name.replace("_", " "))[:60].strip("-") or slugify(fallback.replace("_", " "))


def free_slug(wanted: str, taken: Iterable[str]) -> str:
    used = set(taken)
    candidates = (f"{wanted[:70]}-{n}" if n > 1 else wanted for n in range(1, len(used) + 2))
    return next(slug for slug in candidates if slug not in used)
