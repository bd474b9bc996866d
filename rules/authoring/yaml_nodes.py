"""Builds rules from YAML nodes, and names the line of any fault.

A value is read as its field's type asks, never as YAML would guess: `off` and `1:30` stay text,
and `011` is eleven.
"""

import re
from typing import Any

import yaml
from pydantic import ValidationError

from rules.authoring.errors import error_words
from rules.authoring.slots import Slot, is_union, noun_of, slots, stat_value
from rules.core.refusal import Refusal
from rules.core.values import STATS, Frozen

# A release may add a kind or a field without raising the format's version.
PERHAPS_NEWER = " If a newer release wrote this pack, upgrade the site."


def fault_at(node: Any, text: str) -> Refusal:
    return Refusal(f"Line {node.start_mark.line + 1}: {text}")


def is_blank(node: Any) -> bool:
    plain = isinstance(node, yaml.ScalarNode) and not node.style
    return node is None or (plain and node.value in ("", "~", "null", "Null", "NULL"))


def scalar_of(node: Any) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise fault_at(node, "a single value belongs here. Put text with a colon in quotes.")
    return str(node.value)


def list_of(node: Any) -> list[Any]:
    if not (is_blank(node) or isinstance(node, yaml.SequenceNode)):
        raise fault_at(node, "a list belongs here, with a dash before each entry.")
    return [] if is_blank(node) else list(node.value)


def mapping_of(node: Any) -> dict[str, Any]:
    if not (is_blank(node) or isinstance(node, yaml.MappingNode)):
        raise fault_at(node, "lines of the form “name: value” belong here.")
    mapping: dict[str, Any] = {}
    for key, value in () if is_blank(node) else node.value:
        if scalar_of(key) in mapping:
            raise fault_at(key, f"“{key.value[:40]}” is given twice.")
        mapping[key.value] = value
    return mapping


def whole(text: str) -> int | str:
    return int(text) if re.fullmatch(r"[+-]?[0-9]{1,18}", text.strip()) else text


def build(model: Any, node: Any, within: tuple[str, ...]) -> Any:
    given = mapping_of(node)
    if "name" in given:
        within = (*within, scalar_of(given["name"])[:100])
    where = f"in {', '.join(within)}, " if within else ""
    if is_union(model):
        kind = scalar_of(given.pop("kind")) if "kind" in given else ""
        if kind not in model.kinds:
            raise fault_at(
                node, f"{where}there is no kind of {noun_of(model)} “{kind[:40]}”." + PERHAPS_NEWER
            )
        model = model.kinds[kind]
    fields = slots(model)
    data: dict[str, Any] = {}
    for name, value in given.items():
        if name not in fields:
            raise fault_at(value, f"{where}no field is called “{name[:40]}”." + PERHAPS_NEWER)
        slot = fields[name]
        if is_blank(value) and slot.nullable:
            data[name] = None
        elif slot.many:
            data[name] = [_value(slot, element, within) for element in list_of(value)]
        elif not is_blank(value) or slot.shape == "text":
            data[name] = _value(slot, value, within)
        elif slot.default != "":
            raise fault_at(value, f"{where}“{name}” has no value. Give one, or remove the line.")
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0]) if first["loc"] else ""
        about = f"{where}“{name}”: " if name else where
        raise fault_at(given.get(name, node), f"{about}{error_words(first)}") from error


def _value(slot: Slot, node: Any, within: tuple[str, ...]) -> Frozen | dict[str, Any] | int | str:
    if slot.shape == "part":
        return build(slot.model, node, within)
    if slot.shape == "stats":
        return {stat: _stat(stat, value) for stat, value in mapping_of(node).items()}
    text = "" if is_blank(node) else scalar_of(node)
    if slot.shape == "choice":
        return {str(choice): choice for choice in slot.choices}.get(text, text)
    if slot.shape == "number" and isinstance(whole(text), str):
        raise fault_at(node, f"“{slot.name}” must be a whole number, not “{text[:40]}”.")
    return whole(text) if slot.shape == "number" else text


def _stat(stat: str, node: Any) -> int | str:
    if stat not in STATS:
        raise fault_at(node, f"“{stat[:40]}” is not one of {', '.join(STATS)}.")
    try:
        return stat_value(scalar_of(node))
    except ValueError as error:
        raise fault_at(node, f"{stat}: {error}.") from error
