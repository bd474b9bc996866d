"""How a part's fields are set out on the page, and which of them apply."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.forms import BoundField

from rulebook.editing.forms import PartForm
from rules.authoring.slots import Slot

# Fields that few rules need, kept under "More".
_RARE = ("aliases", "source", "marks", "mutations", "least_mutations", "most_mutations")


@dataclass(frozen=True)
class Shown:
    """When a field that does not always apply is on the page, as `editor.js` reads it."""

    now: bool
    depends_on: str
    shown_for: str
    hidden_for: str


@dataclass(frozen=True)
class Block:
    layout: str
    label: str
    fields: list[tuple[BoundField, Shown | None]]

    @property
    def first(self) -> Any:
        return self.fields[0][0]

    @property
    def shown(self) -> Shown | None:
        return self.fields[0][1]

    @property
    def errors(self) -> list[Any]:
        return [error for field, _ in self.fields for error in field.errors]

    @property
    def ticked(self) -> list[str]:
        chosen = [str(value) for value in self.first.value() or ()]
        return [label for value, label in self.first.field.choices if value in chosen]


def shown(form: PartForm, slot: Slot) -> Shown | None:
    """None for a field that is always shown, as any is that has been filled in."""
    node, condition = form.node, slot.only_if
    if condition is None or node.get(slot.name) != slot.default:
        return None
    if form.is_bound and any(field.name in form.changed_data for field in _of(form, slot)):
        return None
    name, unset = f"f-{condition.field}", node.slots[condition.field].default
    value = form[name].value() if name in form.fields else node.get(condition.field)
    values = [str(wanted) for wanted in condition.values]
    text = "" if value is None else str(value)
    applies = text in values if values else bool(value) and text != str(unset)
    return Shown(applies, name, json.dumps(values) if values else "", str(unset))


def _of(form: PartForm, slot: Slot) -> list[BoundField]:
    name = f"f-{slot.name}"
    return [field for field in form if field.name == name or field.name.startswith(f"{name}-")]


def usual_blocks(form: PartForm) -> list[Block]:
    return list(_blocks(form, [slot for slot in form.own if slot.name not in _RARE]))


def rare_blocks(form: PartForm) -> list[Block]:
    return list(_blocks(form, [slot for slot in form.own if slot.name in _RARE]))


def _blocks(form: PartForm, own: list[Slot]) -> Iterator[Block]:
    """The part's own fields, those of one layout together."""
    for layout in ("wide", "stats", "short", "flags", "ticks"):
        alike = [slot for slot in own if _layout(slot) == layout]
        for group in [[slot] for slot in alike] if layout in ("stats", "ticks") else [alike]:
            fields = [(field, shown(form, slot)) for slot in group for field in _of(form, slot)]
            if fields:
                yield Block(layout, group[0].label, fields)


def _layout(slot: Slot) -> str:
    if slot.many:
        return "ticks" if slot.shape in ("choice", "ref", "own", "word") else "wide"
    if slot.shape in ("number", "amount", "throw"):
        return "short"
    return {"flag": "flags", "stats": "stats"}.get(slot.shape, "wide")
