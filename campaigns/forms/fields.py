from typing import Any

from django import forms


class ProseField(forms.CharField):
    def to_python(self, value: Any) -> str:
        # A browser counts a line break as one character, then sends it as two.
        return (super().to_python(value) or "").replace("\r\n", "\n")
