"""A form that edits something which another page may have changed since it was opened."""

from functools import cached_property
from typing import Any

from django import forms
from django.db.models import Model

from campaigns.rulesets import digest


def mark(value: object) -> str:
    """Stands for a value in the page, whatever its length."""
    return digest(str((value.pk if isinstance(value, Model) else value) or ""))[:12]


class MergingForm(forms.Form):
    """Saves only the fields that its page changed. Give it today's values as `initial`.

    A field that was changed both here and elsewhere is refused once, with the other value.
    """

    began = forms.CharField(widget=forms.HiddenInput, required=False)

    def current(self) -> dict[str, Any]:
        """What is saved now, by a name with no space in it."""
        return {field.name: field.initial for field in self.visible_fields()}

    def get_initial_for_field(self, field: forms.Field, field_name: str) -> Any:
        if field_name == "began":
            return _written({name: mark(value) for name, value in self.current().items()})
        return super().get_initial_for_field(field, field_name)

    @cached_property
    def marks(self) -> dict[str, str]:
        """The marks of the values that the page began from."""
        pairs = (pair.partition(":") for pair in self.data.get("began", "").split())
        return {name: seen for name, _, seen in pairs}

    def clean(self) -> None:
        for name, saved in self.current().items():
            if name not in self.cleaned_data or self.marks.get(name, mark(saved)) == mark(saved):
                continue
            typed, theirs = mark(self.cleaned_data[name]), self.fields[name].to_python(saved)
            if typed == self.marks[name]:
                self.cleaned_data[name] = theirs
            elif typed != mark(saved):
                now = f"“{theirs}”" if theirs else "nothing"
                self.refuse_once(name, name, f"Another page has changed this to {now}.")

    def refuse_once(self, field: str, name: str, news: str) -> None:
        """The page has then seen the other value, so sending it again replaces that."""
        self.add_error(field, f"{news} Nothing was saved. Save again to replace it.")
        self.marks[name] = mark(self.current()[name])
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data["began"] = _written(self.marks)  # type: ignore[index]

    def has_changed(self) -> bool:
        """Whether saving it, once it is valid, would change anything."""
        fields = self.visible_fields()
        return any(mark(self.cleaned_data[field.name]) != mark(field.initial) for field in fields)


def _written(marks: dict[str, str]) -> str:
    return " ".join(f"{name}:{seen}" for name, seen in marks.items())
