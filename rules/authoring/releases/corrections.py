"""A release's corrections of errors in the built-in rules of earlier ones."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field

from rules.authoring.pairing import own_name
from rules.authoring.releases.naming import stem
from rules.core.ruleset import Rule
from rules.core.values import Frozen, Slug, Text


class Erratum(Frozen):
    """Says where the error was. The right value is whatever the release has there."""

    slug: Slug = Field(min_length=1)
    note: Text
    # Each is "item/sling", or "item/*" for all of a kind.
    rules: tuple[Annotated[str, Field(pattern=r"^[a-z_]+/([a-z0-9-]+|\*)$")], ...]
    # Each is a path such as "units/skink/profile/WS". With none, the whole rule is corrected.
    fields: tuple[str, ...] = ()

    def concerns(self, rule: Rule) -> bool:
        return f"{rule.kind}/{stem(rule.slug)}" in self.rules or f"{rule.kind}/*" in self.rules

    def applied_to(self, rule: Rule, release: Rule) -> Rule:
        for path in self.fields or ("",):
            rule = _graft(rule, release, [step for step in path.split("/") if step])
        return Rule.model_validate(rule.stored())


def _graft(old: Any, new: Any, path: Sequence[str]) -> Any:
    """The old value, with what the new one has at this path."""
    if not path or type(old) is not type(new):
        return new
    step, *rest = path
    if isinstance(old, Frozen):
        return old.but(**{step: _graft(getattr(old, step), getattr(new, step), rest)})
    if isinstance(old, dict):
        others = {name: value for name, value in old.items() if name != step}
        return others | ({step: new[step]} if step in new else {})
    was, now = (
        next((index for index, part in enumerate(parts) if stem(own_name(part)) == step), None)
        for parts in (old, new)
    )
    if was is None:
        return old if now is None else (*old[:now], new[now], *old[now:])
    corrected = () if now is None else (_graft(old[was], new[now], rest),)
    return (*old[:was], *corrected, *old[was + 1 :])
