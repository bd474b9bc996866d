from datetime import date, timedelta
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.forms.fields import DayField, IdField, ProseField, set_choices
from campaigns.forms.merging import MergingForm
from campaigns.models.campaign import Campaign
from campaigns.time_zones import zone_names
from club.models.nights import LONGEST_NIGHT, GameNight

DETAILS = ("day", "time", "hours", "place", "deadline", "scenario", "note")


def zone_field(campaign: Campaign, **options: Any) -> forms.ChoiceField:
    names = dict.fromkeys([*zone_names(), campaign.zone.key])
    return forms.ChoiceField(
        label="The club’s time zone",
        choices=[(name, name.replace("_", " ")) for name in names],
        initial=campaign.zone.key,
        error_messages={"invalid_choice": "Choose a time zone from the list."},
        **options,
    )


class NightForm(MergingForm):
    day = DayField(label="Date")
    time = forms.TimeField(
        label="Starts at",
        input_formats=["%H:%M"],
        widget=forms.TimeInput({"type": "time"}, format="%H:%M"),
    )
    hours = forms.IntegerField(
        label="Hours it lasts", min_value=1, max_value=LONGEST_NIGHT, initial=4
    )
    place = forms.CharField(max_length=200, required=False)
    deadline = DayField(
        required=False, help_text="The last day on which players can answer. It can stay empty."
    )
    scenario = forms.ChoiceField(required=False)
    note = ProseField(max_length=1000, required=False, widget=forms.Textarea({"rows": 3}))

    def __init__(self, campaign: Campaign, night: GameNight | None, data: QueryDict | None) -> None:
        saved = (
            {name: getattr(night, name) for name in DETAILS} if night else _like_the_last(campaign)
        )
        super().__init__(data, initial=saved)
        self.is_new = night is None
        scenarios = sorted(campaign.rules.names("scenario").items(), key=lambda pair: pair[1])
        set_choices(self, "scenario", [("", "Chosen at the table"), *scenarios])
        if not campaign.time_zone:
            why = "Calendars need it. It is asked once, and holds for the whole campaign."
            self.fields["time_zone"] = zone_field(campaign, help_text=why, required=False)

    def current(self) -> dict[str, Any]:
        """A new night's values are only suggestions, which no other page can have changed."""
        return {} if self.is_new else super().current()

    def details(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if name != "began"}


def _like_the_last(campaign: Campaign) -> dict[str, Any]:
    """Most clubs meet weekly, in one place."""
    last = campaign.nights.last()
    if last is None:
        return {"time": "19:00"}
    weeks = max((campaign.today - last.day).days + 6, 7) // 7
    day: date = last.day + timedelta(weeks=weeks)
    return {"day": day, "time": last.time, "hours": last.hours, "place": last.place}


class ZoneForm(forms.Form):
    def __init__(self, campaign: Campaign, data: QueryDict | None) -> None:
        super().__init__(data)
        self.fields["time_zone"] = zone_field(campaign)


class ReplyForm(forms.Form):
    do = forms.ChoiceField(
        choices=[
            (verb, verb)
            for verb in ("come", "stay-away", "challenge", "accept", "decline", "withdraw")
        ],
        error_messages={"invalid_choice": "That button was not understood. Try again."},
    )
    opponent = IdField(required=False)
    challenge = IdField(required=False)
