"""What each field of a rule holds, read from its type, so that one editor serves every rule."""

import re
from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from rules.core.dice import Amount, Throw
from rules.core.options import CHOICE_LABELS
from rules.core.ruleset import Rule
from rules.core.traits import MOMENT_WORDS
from rules.core.values import STAT_NAMES, Frozen, OnlyIf, Own, Ref, Slug, Stat, Variant, Word
from rules.core.words import capital

# "id" is a part's own slug, and "part" is a value with fields of its own.
Shape = Literal[
    "id", "flag", "number", "text", "amount", "throw", "choice", "ref", "own", "word", "stats",
    "part",
]  # fmt: skip

_VALUE_WORDS: dict[Any, str] = {
    **STAT_NAMES,
    **CHOICE_LABELS,
    **{moment: capital(words) for moment, words in MOMENT_WORDS.items()},
    "": "None",
    "misc": "Miscellaneous",
    "xp": "Experience",
}
_NOUNS = {
    "Band": "result",
    "Goods": "kind of goods",
    "Guard": "requirement",
    "ListPrice": "item",
    "ListUnit": "unit",
    "Perk": "lasting rule",
    "Reserves": "rule for reserves",
    "StatChange": "change",
    "Trait": "special rule",
    "Trigger": "later effect",
    "Wares": "range of wares",
}
_SLUG_PATTERN = get_args(Slug)[1].metadata[-1].pattern


@dataclass(frozen=True)
class Slot:
    name: str
    label: str
    help: str
    shape: Shape
    many: bool
    nullable: bool
    required: bool
    # As it is stored. None where the field is required.
    default: Any
    # For a ref its kind, for an own the field it names a part of, and for a word its vocabulary.
    target: str
    choices: dict[Any, str]
    model: type[Frozen]
    low: int | None
    high: int | None
    only_if: OnlyIf | None


@cache
def slots(model: type[Frozen]) -> dict[str, Slot]:
    """Its fields by name: what names it first, and the guards on it last."""
    order = {"name": -2, "label": -2, "source": 1, "when": 2, "negate": 2}
    names = sorted(model.model_fields, key=lambda name: order.get(name, 0))
    if not model.__pydantic_fields_complete__:
        model.model_rebuild()
    return {
        name: _slot(model, name, model.model_fields[name])
        for name in names
        if not (name == "kind" and issubclass(model, Variant))
    }


def _slot(model: type[Frozen], name: str, field: FieldInfo) -> Slot:
    types, marks, many = _unwrap(field.annotation)
    marks = marks if many else [*marks, *field.metadata]
    nullable = NoneType in types
    types = [member for member in types if member is not NoneType]
    shape, target = _shape(name, types[0], marks, model)
    labels = {**_VALUE_WORDS, **(_marked(marks, "labels") or {})}
    values = (
        [value for literal in types for value in get_args(literal)] if shape == "choice" else []
    )
    default = None if field.is_required() else field.get_default(call_default_factory=True)
    return Slot(
        name=name,
        label=field.title or capital(name.replace("_", " ")),
        help=field.description or "",
        shape=shape,
        many=many,
        nullable=nullable,
        required=field.is_required(),
        default=_stored(default),
        target=target,
        choices={v: labels.get(v) or capital(re.sub("[_-]", " ", str(v))) for v in values},
        model=types[0] if shape == "part" else Frozen,
        low=_marked(marks, "ge" if shape == "number" else "min_length"),
        high=_marked(marks, "le" if shape == "number" else "max_length"),
        only_if=next((mark for mark in field.metadata if isinstance(mark, OnlyIf)), None),
    )


def _stored(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_stored(element) for element in value]
    return value.stored() if isinstance(value, Frozen) else value


def _unwrap(annotation: Any) -> tuple[list[Any], list[Any], bool]:
    """The plain types that a value may have, their marks, and whether there are many values."""
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        types, marks, many = _unwrap(args[0])
        for mark in args[1:]:
            marks += mark.metadata if isinstance(mark, FieldInfo) else [mark]
        return types, marks, many
    if origin is tuple and args[-1] is ...:
        return *_unwrap(args[0])[:2], True
    if origin in (Union, UnionType):
        members = [_unwrap(arg) for arg in args]
        return (
            [member_type for types, _, _ in members for member_type in types],
            [mark for _, marks, _ in members for mark in marks],
            any(many for _, _, many in members),
        )
    return [annotation], [], False


def _marked(marks: list[Any], attribute: str) -> Any:
    return next((getattr(m, attribute) for m in reversed(marks) if hasattr(m, attribute)), None)


def _shape(name: str, plain: Any, marks: list[Any], model: type) -> tuple[Shape, str]:
    for mark in marks:
        match mark:
            case Ref(kind):
                return "ref", kind
            case Own(field):
                return "own", field
            case Word(vocabulary):
                return "word", vocabulary
    if plain is str:
        if name == "slug":
            return "id", ""
        if _marked(marks, "pattern") == _SLUG_PATTERN:
            return "word", name
        if get_args(Amount)[1] in marks:
            return "amount", ""
        return ("throw" if get_args(Throw)[1] in marks else "text"), ""
    if plain in (bool, int):
        return ("flag" if plain is bool else "number"), ""
    if get_origin(plain) is Literal:
        return "choice", ""
    if get_origin(plain) is dict and get_args(plain)[0] == Stat:
        return "stats", ""
    if isinstance(plain, type) and issubclass(plain, Frozen):
        return "part", ""
    raise TypeError(f"The editor has no control for {model.__name__}.{name}")


def is_union(model: type[Frozen]) -> bool:
    return Variant in model.__bases__


def members(union: Any) -> dict[str, type[Frozen]]:
    """The kinds that an arbiter may add, in the order of their titles."""
    offered = {kind: member for kind, member in union.kinds.items() if title_of(member)}
    return dict(sorted(offered.items(), key=lambda pair: title_of(pair[1])))


def member_for(model: Any, data: dict[str, Any]) -> type[Frozen]:
    """The class of some stored data that a field of this type holds."""
    return model.kinds[data["kind"]] if is_union(model) else model


def noun_of(model: type[Frozen]) -> str:
    spaced = re.sub("(?<=.)(?=[A-Z])", " ", model.__name__).lower()
    return vars(model).get("noun") or _NOUNS.get(model.__name__, spaced)


def title_of(model: type[Frozen]) -> str:
    """What a menu calls this kind. Empty for one that is not offered."""
    title = None if issubclass(model, Rule) else getattr(model, "title", None)
    return title if isinstance(title, str) else capital(noun_of(model))


def stat_value(text: str) -> int | str:
    """One characteristic as it is typed: 4, 2D6, or with a second figure as in "2 (3)"."""
    if re.fullmatch(r"[0-9]{1,2}", text):
        return int(text)
    if re.fullmatch(r"[0-9]?D[36](\+[0-9])?|[0-9]{1,2}( ?\([0-9]{1,2}\)|\*)", text.upper()):
        return text.upper()
    raise ValueError(f"“{text[:40]}” is not a number from 0 to 99, or dice such as 2D6")
