"""The lists of parts on an editor page, and the menus that add to them."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django.forms import BoundField

from rulebook.editing.commands import capacity, chart_price, library
from rulebook.editing.forms import PartForm, list_fields
from rulebook.editing.layout import Shown, shown
from rulebook.editing.nodes import Node
from rules.authoring.reading import Reader
from rules.authoring.slots import Slot, is_union, members, noun_of, slots, title_of
from rules.authoring.topics import by_topic
from rules.core.catalogue import Item, ListPrice
from rules.core.ruleset import Rules

Menu = list[tuple[str, list[tuple[str, str]]]]


@dataclass(frozen=True)
class PartLine:
    address: str
    heading: str
    details: str
    fields: list[BoundField]


@dataclass(frozen=True)
class SlotSection:
    slot: Slot
    noun: str
    lines: list[PartLine]
    full: bool
    shown: Shown | None
    # Kinds to add, parts of other rules to copy, and items to tick, under headings.
    kinds: Menu
    library: Menu
    items: Menu

    @property
    def a_noun(self) -> str:
        vowel = self.noun[0] in "aeio" or self.noun.startswith("up")
        return f"{'an' if vowel else 'a'} {self.noun}"


def heading_of(node: Node, reader: Reader) -> str:
    if node.parent and node.position is None:
        return title_of(node.model) if "kind" in node.data else f"New {noun_of(node.model)}"
    return node.data.get("name") or reader.heading(node.value())


def sections(form: PartForm) -> list[SlotSection]:
    node, reader = form.node, Reader(form.rules, form.rule)
    return [
        SlotSection(
            slot=slot,
            noun=noun_of(slot.model),
            lines=[
                _line(child, index, form, reader) for index, child in enumerate(node.children(slot))
            ],
            full=len(node.held(slot)) >= capacity(slot),
            shown=shown(form, slot),
            kinds=_kinds(slot) if is_union(slot.model) else [],
            library=_library(slot, form.in_force),
            items=_items(node, slot, form.rules) if slot.model is ListPrice else [],
        )
        for slot in node.part_slots
    ]


def _line(node: Node, index: int, form: PartForm, reader: Reader) -> PartLine:
    assert node.slot
    address, value = f"{node.slot.name}.{index}", node.finished()
    fields = [form[f"{node.slot.name}-{index}-{name}"] for name in list_fields(node.model)]
    if value is None:
        return PartLine(address, heading_of(node, reader), "Unfinished.", fields)
    if sentence := reader.sentence(value):
        return PartLine(address, sentence, "", fields)
    details = reader.details(value, omit=list_fields(node.model), brief=True)
    return PartLine(address, reader.heading(value), details or getattr(value, "text", ""), fields)


def _kinds(slot: Slot) -> Menu:
    offered = members(slot.model)
    return [
        (topic, [(kind, title_of(offered[kind])) for kind in kinds])
        for topic, kinds in by_topic(offered).items()
    ]


def _library(slot: Slot, rules: Rules) -> Menu:
    by_rule = groupby(library(slot.model, rules).items(), lambda entry: entry[1][0].name)
    return [
        (name, [(address, part.name) for address, (_, part) in parts]) for name, parts in by_rule
    ]


def _items(node: Node, slot: Slot, rules: Rules) -> Menu:
    held = {line["item"] for line in node.held(slot)}
    menu: dict[Any, list[tuple[str, str]]] = {
        category: [] for category in slots(Item)["category"].choices
    }
    for item in rules.all(Item):
        if item.slug not in held and item.cost is not None:
            menu[item.category].append((item.slug, f"{item.name}, {chart_price(item)} gc"))
    return [
        (slots(Item)["category"].choices[category], items)
        for category, items in menu.items()
        if items
    ]
