from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.html import format_html

from campaigns.forms.fields import set_choices
from rules.scenarios.draws import Method
from warbands.models.warband import Warband

METHODS: dict[Method, tuple[str, str]] = {
    "rating": (
        "By rating",
        "No rematches if possible, then close ratings. One game may be three-way.",
    ),
    "swiss": ("By standings (Swiss)", "The same, with close places in the standings."),
    "all_against_all": ("All against all", "The next round of a league. One may sit out."),
    "finals": ("Finals", "First meets second, third meets fourth. The last may sit out."),
    "knockout": (
        "Knock-out round",
        "First meets last, of the finalists or else of all who are ticked.",
    ),
}


class DrawForm(forms.Form):
    chapter = forms.IntegerField(widget=forms.HiddenInput)
    present = forms.TypedMultipleChoiceField(
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        label="Who can play",
        help_text="Untick any warband that is absent.",
    )
    method = forms.TypedChoiceField(
        label="How to pair them",
        choices=[
            (key, format_html("{}<small>{}</small>", *words)) for key, words in METHODS.items()
        ],
        required=False,
        initial="rating",
        empty_value="rating",
        widget=forms.RadioSelect,
    )

    def __init__(self, warbands: list[Warband], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        set_choices(self, "present", [(warband.pk, warband.name) for warband in warbands])


class MoveForm(forms.Form):
    chapter = forms.IntegerField(widget=forms.HiddenInput)
    warband = forms.TypedChoiceField(coerce=int, label="Warband")
    game = forms.TypedChoiceField(coerce=int, label="Move to")

    def __init__(
        self, warbands: list[Warband], games: list[int], data: QueryDict | None, **kwargs: Any
    ) -> None:
        super().__init__(data, auto_id="move_%s", **kwargs)
        set_choices(self, "warband", [(warband.pk, warband.name) for warband in warbands])
        new = max(games, default=0) + 1
        set_choices(
            self, "game", [*((n, f"Game {n}") for n in games), (new, "A new game"), (0, "Absent")]
        )
