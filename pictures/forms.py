from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.datastructures import MultiValueDict

from campaigns.forms.merging import MergingForm
from pictures.encoding import Encoded, encode
from pictures.limits import MEGABYTE, MOST_BYTES, MOST_PIXELS
from rules.core.refusal import Refusal

LIMITS = (
    f"JPEG, PNG, WebP or GIF, up to {MOST_BYTES // MEGABYTE} MB "
    f"and {MOST_PIXELS // 10**6} megapixels."
)


class PictureField(forms.FileField):
    """Cleans to an `Encoded`, or None. A page with one links `pictures.js`."""

    def __init__(self, *, required: bool = False, help_text: str = "", **options: Any) -> None:
        # Not offering HEIC makes an iPhone send its photographs as JPEG.
        accept = "image/jpeg,image/png,image/webp,image/gif"
        widget = forms.FileInput({"accept": accept, "data-most-bytes": MOST_BYTES})
        help_text = f"{help_text} {LIMITS}".strip()
        super().__init__(required=required, widget=widget, help_text=help_text, **options)

    def clean(self, data: Any, initial: Any = None) -> Encoded | None:
        upload = super().clean(data)
        try:
            return encode(upload) if upload else None
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from refusal


def uploaded(request: HttpRequest) -> "MultiValueDict[str, Any] | None":
    """A form's `files`, to go with `posted(request)`."""
    return request.FILES if request.method == "POST" else None


class IllustratedForm(MergingForm):
    """Edits words that have one picture, which a subclass asks for in a field named `picture`."""

    def __init__(self, *args: Any, shown: str = "", what: str = "picture", **options: Any) -> None:
        """`shown` is the name of the picture that is there now."""
        super().__init__(*args, **options)
        self.shown = shown
        if shown:
            label = f"Remove the {what}"
            self.fields["remove_picture"] = forms.BooleanField(label=label, required=False)

    def changes(self) -> dict[str, Any]:
        """The form's values, as a service's keywords."""
        return {field.name: self.cleaned_data[field.name] for field in self.visible_fields()}
