from collections.abc import Iterable
from typing import Any

from django import forms

LONGEST_STORY = 10_000
# The most that an integer column holds on both databases.
LARGEST_INTEGER = 2**31 - 1


def set_choices(form: forms.Form, name: str, choices: Iterable[tuple[object, object]]) -> None:
    field = form.fields[name]
    assert isinstance(field, forms.ChoiceField)
    field.choices = list(choices)


class IdField(forms.IntegerField):
    def __init__(self, *, required: bool = True) -> None:
        super().__init__(required=required, min_value=1, max_value=LARGEST_INTEGER)


class ProseField(forms.CharField):
    def to_python(self, value: Any) -> str:
        # A browser counts a line break as one character, then sends it as two.
        return (super().to_python(value) or "").replace("\r\n", "\n")


class MarkdownField(ProseField):
    def __init__(self, *, help_text: str = "", rows: int = 10, **options: Any) -> None:
        hint = "Markdown works: **bold**, *italic*, # heading, - list, [link](https://…)."
        super().__init__(
            max_length=LONGEST_STORY,
            widget=forms.Textarea({"rows": rows}),
            help_text=f"{help_text} {hint}".strip(),
            **{"required": False, **options},
        )


class DayField(forms.DateField):
    """The browser's own date picker, which shows the reader's format and sends this one."""

    input_formats = ["%Y-%m-%d"]
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    default_error_messages = {"invalid": "Give a date, such as 2027-03-25."}
