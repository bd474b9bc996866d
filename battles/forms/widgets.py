from typing import Any

from django import forms
from django.forms.utils import flatatt
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

Options = list[tuple[str, str]]


class LongSelect(forms.Widget):
    """A horde's report has a menu of every enemy for every model: too many for Django's own
    widget, which renders a template for each option. Menus that are alike share one of these.
    """

    def __init__(self, groups: list[tuple[str, Options]]) -> None:
        super().__init__()
        self.values = {value for _, options in groups for value, _ in options}
        self.html = ""
        for heading, options in groups:
            html = "".join(
                format_html('<option value="{}">{}</option>', *option) for option in options
            )
            self.html += (
                f'<optgroup label="{escape(heading)}">{html}</optgroup>' if heading else html
            )

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        chosen = f'<option value="{escape(value or "")}"'
        options = mark_safe(self.html.replace(f"{chosen}>", f"{chosen} selected>", 1))
        return format_html('<select name="{}"{}>{}</select>', name, flatatt(attrs or {}), options)


class LongChoiceField(forms.CharField):
    def __init__(self, menu: LongSelect, **kwargs: Any) -> None:
        super().__init__(widget=menu, required=False, **kwargs)
        self.values = menu.values

    def validate(self, value: str) -> None:
        if value not in self.values:
            raise forms.ValidationError("That is not one of the choices.")
