"""What the editor's buttons do to a draft. Each returns the part to show next."""

from collections.abc import Iterable
from copy import deepcopy
from functools import lru_cache
from typing import Any

from rulebook.editing.nodes import Data, Node, free_slug, slug_for
from rules.authoring.checking import MAX_LIST, MAX_NESTING, MAX_ROWS, gaps
from rules.authoring.parts import walk
from rules.authoring.slots import Slot, is_union, members, noun_of
from rules.core.catalogue import Item
from rules.core.dice import parse_dice
from rules.core.refusal import Refusal
from rules.core.ruleset import Rule, Rules
from rules.core.tables import Band, Row
from rules.core.values import Frozen


def capacity(slot: Slot) -> int:
    return (slot.high or (MAX_ROWS if slot.model is Row else MAX_LIST)) if slot.many else 1


def blank(parent: Node, slot: Slot, kind: str) -> Node:
    """A part that has not been added yet. A new range of rolls fills the first gap."""
    if is_union(slot.model) and kind not in members(slot.model):
        raise Refusal(f"Choose which {noun_of(slot.model)} to add.")
    if len(parent.lineage) > MAX_NESTING:
        raise Refusal(f"Parts can be nested {MAX_NESTING} deep. Use a table of its own for this.")
    node = parent.child(slot, {"kind": kind} if is_union(slot.model) else {})
    if issubclass(node.model, Band) and "dice" in parent.slots:
        for gap in gaps(parent.get("dice"), (band.value() for band in parent.children(slot)))[:1]:
            _cover(node.data, gap)
    return node


def _cover(band: Data, rolls: list[int]) -> None:
    band.update(low=rolls[0], high=rolls[-1] if len(rolls) > 1 else None)


def insert(node: Node, position: int | None = None) -> Node:
    assert node.parent and node.slot
    siblings = node.siblings
    if len(siblings) >= capacity(node.slot):
        raise Refusal(f"“{node.slot.label}” is full: it may have {capacity(node.slot)}.")
    if "slug" in node.slots:
        wanted = node.data.get("slug") or slug_for(node.data.get("name", ""), noun_of(node.model))
        node.data["slug"] = free_slug(wanted, (sibling.get("slug", "") for sibling in siblings))
    siblings.insert(len(siblings) if position is None else position, node.data)
    node.parent.hold(node.slot, siblings)
    return node


def remove(node: Node) -> Node:
    assert node.parent and node.slot
    node.parent.hold(node.slot, [sibling for sibling in node.siblings if sibling is not node.data])
    for roll in _rolling_again(node):
        roll.data["exclude"] = [slug for slug in roll.data["exclude"] if slug != node.data["slug"]]
    return node.parent


def _rolling_again(node: Node) -> list[Node]:
    """If it is a row, the table's rolls on itself that roll it again."""
    return [
        part
        for part in (node.root.descendants() if node.model is Row else ())
        if part.data.get("table") == node.root.data["slug"]
        and node.data.get("slug") in part.data.get("exclude", ())
    ]


def move(node: Node, by: int) -> Node:
    assert node.parent and node.slot and node.position is not None
    siblings, position = node.siblings, node.position
    siblings.insert(max(0, position + by), siblings.pop(position))
    node.parent.hold(node.slot, siblings)
    return node.parent


def duplicate(node: Node) -> Node:
    assert node.parent and node.slot and node.position is not None
    data = {k: v for k, v in deepcopy(node.data).items() if k not in ("aliases", "leader")}
    if "name" in data:
        data["name"] = f"{data['name'][:93]} (copy)"
    copy = insert(node.parent.child(node.slot, data), node.position + 1)
    for roll in _rolling_again(node):
        roll.data["exclude"] = [*roll.data["exclude"], copy.data["slug"]]
    return copy


def split(node: Node) -> Node:
    """Gives the upper half of its rolls to a copy."""
    rolls = _rolls(node)
    if len(rolls) < 2:
        raise Refusal("It covers a single roll, so it cannot be split.")
    half, upper = (len(rolls) + 1) // 2, duplicate(node)
    _cover(node.data, rolls[:half])
    _cover(upper.data, rolls[half:])
    return upper


def rivals(node: Node) -> list[Node]:
    """The other rows or results that cover any of its rolls."""
    assert node.parent and node.slot
    mine = set(_rolls(node))
    others = (other for other in node.parent.children(node.slot) if other.data is not node.data)
    return [other for other in others if mine.intersection(_rolls(other))]


def _rolls(node: Node) -> list[int]:
    assert node.parent
    band = node.value()
    return [roll for roll in parse_dice(node.parent.get("dice")).rolls if band.covers(roll)]


def claim(node: Node) -> Node:
    """Takes its rolls from the others. One that it falls inside becomes two."""
    mine = _rolls(node)
    for rival in rivals(node):
        rolls = _rolls(rival)
        below, above = [r for r in rolls if r < mine[0]], [r for r in rolls if r > mine[-1]]
        if not below and not above:
            name = rival.data.get("name") or f"The result for {rival.value().span}"
            raise Refusal(f"{name} would have no rolls left. Remove it first, or take fewer.")
        if below and above:
            upper = duplicate(rival)
            _cover(upper.data, above)
            if "name" in rival.data:
                upper.data["name"] = rival.data["name"]
        _cover(rival.data, below or above)
    return node


def sort_bands(root: Node) -> None:
    for node in root.descendants():
        for slot in node.part_slots:
            if slot.many and issubclass(slot.model, Band) and node.held(slot):
                node.hold(slot, sorted(node.held(slot), key=lambda band: band["low"]))


def chart_price(item: Item) -> int:
    """A list's prices are fixed, so it takes the fixed part of the chart's."""
    return max(0, parse_dice(item.cost).plus) if item.cost else 0


def pick_items(parent: Node, slot: Slot, slugs: Iterable[str], rules: Rules) -> Node:
    items = [item for slug in dict.fromkeys(slugs) if (item := rules.find(Item, slug))]
    if not items:
        raise Refusal("Tick the items to add.")
    for item in items:
        insert(parent.child(slot, {"item": item.slug, "cost": chart_price(item)}))
    return parent


@lru_cache(maxsize=32)
def library(model: type[Frozen], rules: Rules) -> dict[str, tuple[Rule, Any]]:
    """The named parts of this type in any rule, each once, by an address of their own."""
    by_content: dict[str, tuple[str, tuple[Rule, Any]]] = {}
    if "name" in model.model_fields and not issubclass(model, Band):
        for rule in rules:
            for number, part in enumerate(walk(rule)):
                if type(part.value) is model:
                    address = f"{rule.kind}/{rule.slug}/{number}"
                    by_content.setdefault(
                        part.value.model_dump_json(), (address, (rule, part.value))
                    )
    return dict(by_content.values())


def borrow(parent: Node, slot: Slot, address: str, rules: Rules) -> Node:
    """Copies in a part of another rule, with any part that it names: a unit's equipment list."""
    if address not in library(slot.model, rules):
        raise Refusal(f"Choose which {noun_of(slot.model)} to copy.")
    rule, part = library(slot.model, rules)[address]
    node, root = parent.child(slot, part.stored()), parent.root
    if any(sibling.get("leader") for sibling in node.siblings):
        node.data.pop("leader", None)
    for field in node.slots.values():
        if field.shape == "own" and not field.many and field.target in root.slots:
            home = root.slots[field.target]
            for named in getattr(rule, field.target, ()):
                if named.slug == node.get(field.name):
                    same = (n for n in root.children(home) if n.data.get("name") == named.name)
                    here = next(same, None) or insert(root.child(home, named.stored()))
                    node.data[field.name] = here.data["slug"]
                    break
    return insert(node)
