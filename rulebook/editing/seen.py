"""What a page of the editor showed. Its form carries this, since the draft may change meanwhile.

It tells which part the form is about after parts have moved, and which fields were typed over.
"""

from collections.abc import Sequence
from typing import Any

from django.http import QueryDict
from pydantic import BaseModel, ValidationError

from campaigns.rulesets import digest
from rulebook.editing.forms import PartForm
from rulebook.editing.nodes import Node


class PathStep(BaseModel):
    """One part on the way down from the rule."""

    slot: str
    position: int
    among: int
    slug: str
    kind: str
    content: str


class Seen(BaseModel):
    way: list[PathStep]
    # The digest of the part, or of the one that a new part is for.
    content: str
    # By a field's name, what it was a field of and a digest of the value that it showed.
    fields: dict[str, tuple[str, str]]

    @classmethod
    def sent_in(cls, posted: QueryDict) -> "Seen | None":
        try:
            return cls.model_validate_json(posted.get("seen", ""))
        except ValidationError:
            return None


def way_to(node: Node) -> list[PathStep]:
    return [
        PathStep(
            slot=part.slot.name,
            position=part.position or 0,
            among=len(part.siblings),
            slug=part.data.get("slug", ""),
            kind=part.data.get("kind", ""),
            content=part.fingerprint,
        )
        for part in node.lineage
        if part.slot
    ]


def follow(root: Node, way: Sequence[PathStep]) -> Node:
    """The same part, wherever it is now. Raises `LookupError` where it cannot be told."""
    node = root
    for step in way:
        slot = {slot.name: slot for slot in node.part_slots}[step.slot]
        node = _same(step, node.children(slot))
    return node


def _same(step: PathStep, parts: list[Node]) -> Node:
    in_place = parts[step.position : step.position + 1]
    for part in (*in_place, *parts):
        if part.data.get("slug") == step.slug if step.slug else part.fingerprint == step.content:
            return part
    for part in in_place:
        # With no slug to go by, it is taken to have been edited where nothing else has moved.
        if not step.slug and len(parts) == step.among and part.data.get("kind", "") == step.kind:
            return part
    raise LookupError(step.slot)


def _as_sent(value: Any) -> list[str]:
    if value is None or isinstance(value, bool):
        return ["on"] if value else []
    return [str(one) for one in value] if isinstance(value, list) else [str(value)]


def _mark(values: list[str]) -> str:
    tidied = (value.replace("\r\n", "\n").strip() for value in values)
    return digest(sorted(filter(None, tidied)))[:8]


def fields_shown(form: PartForm) -> dict[str, tuple[str, str]]:
    return {f.name: (form.meaning(f.name), _mark(_as_sent(f.value()))) for f in form}


def typed_over(seen: Seen, posted: QueryDict) -> dict[str, list[str]]:
    """The values that differ from those shown, by what each is a field of."""
    return {
        meaning: posted.getlist(name)
        for name, (meaning, mark) in seen.fields.items()
        if _mark(posted.getlist(name)) != mark
    }


def laid_over(form: PartForm, typed: dict[str, list[str]]) -> tuple[QueryDict, list[str]]:
    """This unbound form's values with those typed in their place, and any that have no place."""
    data, left = QueryDict(mutable=True), dict(typed)
    for field in form:
        data.setlist(field.name, left.pop(form.meaning(field.name), _as_sent(field.value())))
    for name in [name for name, values in data.lists() if not values]:
        del data[name]
    return data, [value for values in left.values() for value in values if value not in ("", "on")]


def adds_nothing(form: PartForm, data: QueryDict) -> bool:
    """Whether the data says just what this unbound form does."""
    return all(_mark(data.getlist(f.name)) == _mark(_as_sent(f.value())) for f in form)
