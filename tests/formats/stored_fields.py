"""Every field of every stored value, with the default that stands for it when it is left out."""

from functools import cache
from typing import Literal, get_args, get_origin

from pydantic_core import to_jsonable_python

from exchange.rosters import corrections, listing  # noqa: F401 (a pending import stores them)
from rules.core.values import Frozen, Variant

REQUIRED = "(required)"


def _descendants(model):
    for child in model.__subclasses__():
        if child.__module__.startswith(("rules.", "exchange.")):
            yield child
            yield from _descendants(child)


@cache
def _name(model):
    """Two classes of one name are told apart by their modules."""
    name = _plain_name(model)
    twins = {other for other in _descendants(Frozen) if other.__name__ == name}
    return f"{model.__module__.rpartition('.')[2]}.{name}" if len(twins) > 1 else name


def _plain_name(model):
    """A member of a union is stored under its kind, whatever its class is called."""
    union = next((base for base in model.__mro__ if Variant in base.__bases__), None)
    kind = model.model_fields.get("kind")
    return (
        f"{union.__name__}/{kind.default}" if union and not kind.is_required() else model.__name__
    )


def _default(field):
    if field.is_required():
        return REQUIRED
    default = field.get_default(call_default_factory=True)
    return default.stored() if isinstance(default, Frozen) else to_jsonable_python(default)


def _models():
    return sorted(set(_descendants(Frozen)), key=_name)


def stored_fields():
    return {
        _name(model): {name: _default(field) for name, field in model.model_fields.items()}
        for model in _models()
    }


def _literals(annotation):
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    return [value for inner in get_args(annotation) for value in _literals(inner)]


def stored_literals():
    """The values that each field with a closed set of them may hold."""
    for model in _models():
        if not model.__pydantic_fields_complete__:
            model.model_rebuild()
    return {
        f"{_name(model)}.{name}": values
        for model in _models()
        for name, field in model.model_fields.items()
        if name != "kind" and (values := _literals(field.annotation))
    }
