"""The fields of an import's review."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from django import forms

from exchange.rosters import limits
from exchange.rosters.fields import Value, clip, with_count
from exchange.rosters.matching import Match, Target
from exchange.rosters.names import Index
from rules.core.refusal import Refusal
from rules.core.values import STATS, Stats

AS_TEXT = "Keep as text"


def number_field(
    label: str, initial: int, least: int = 0, most: int = limits.LARGEST_NUMBER
) -> forms.Field:
    return forms.IntegerField(label=label, initial=initial, min_value=least, max_value=most)


class TargetField(forms.CharField):
    """Typed, with the topic's one list of suggestions: a menu for each name would be enormous."""

    def __init__(self, match: Match, index: Index[Target]) -> None:
        attrs = {"list": f"names-{match.topic}", "placeholder": AS_TEXT, "autocomplete": "off"}
        super().__init__(
            label=match.text,
            initial=match.target.name if match.target else "",
            required=False,
            max_length=200,
            widget=forms.TextInput(attrs),
        )
        self.index = index

    def clean(self, value: Any) -> str:
        if not (name := super().clean(value)):
            return ""
        if target := self.index.exact(name):
            return target.key
        raise forms.ValidationError(
            f"The rules have no “{name}” here. Pick a suggestion, or empty it to keep the text."
        )


class ProfileField(forms.CharField):
    def __init__(self, label: str, profile: Stats, help_text: str) -> None:
        super().__init__(
            label=label,
            initial=" ".join(str(profile.get(stat, "-")) for stat in STATS) if profile else "",
            help_text=f"{' '.join(STATS)}. {help_text}",
            required=False,
            max_length=120,
        )

    def clean(self, value: Any) -> Stats:
        values = super().clean(value).replace(",", " ").split()
        if values and len(values) != len(STATS):
            raise forms.ValidationError(f"Give nine values with spaces between, not {len(values)}.")
        try:
            return Value(dict(zip(STATS, values, strict=False))).characteristics()
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from refusal


class LinesField(forms.CharField):
    """A browser sends its own line endings, which are no change."""

    def __init__(self, label: str, text: str, max_length: int = 4000) -> None:
        rows = min(max(text.count("\n") + 2, 2), 8)
        widget = forms.Textarea({"rows": rows})
        super().__init__(
            label=label, initial=text, required=False, max_length=max_length, widget=widget
        )

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n").replace("\r", "\n")

    def has_changed(self, initial: Any, data: Any) -> bool:
        return self.to_python(initial) != self.to_python(data)


class NamesField(LinesField):
    """One to a line, since a name may have a comma in it."""

    def __init__(self, label: str, names: Iterable[str]) -> None:
        runs = ((name, len(list(copies))) for name, copies in groupby(names))
        lines = (
            name if count == 1 and with_count(name)[1] is None else f"{count}x {name}"
            for name, count in runs
        )
        super().__init__(label, "\n".join(lines), max_length=25_000)

    def clean(self, value: Any) -> tuple[str, ...]:
        names: list[str] = []
        for line in filter(str.strip, super().clean(value).splitlines()):
            name, count = with_count(Value(line).line())
            count = 1 if count is None else count
            if len(names) + count > limits.THINGS_ON_A_LINE:
                raise forms.ValidationError(f"At most {limits.THINGS_ON_A_LINE} fit here.")
            names += [clip(name)] * count
        return tuple(names)
