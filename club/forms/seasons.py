import re

from django import forms
from django.http import QueryDict

from campaigns.forms.fields import set_choices
from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from rules.core.scoring import lines_of
from rules.core.settings import Setting

LONGEST_NAME = 100


def following_name(name: str) -> str:
    if numbered := re.fullmatch(r"(.*\bseason )([0-9]{1,3})", name, re.IGNORECASE):
        return f"{numbered[1]}{int(numbered[2]) + 1}"[:LONGEST_NAME]
    ending = ", season 2"
    return name[: LONGEST_NAME - len(ending)] + ending


class SeasonForm(forms.Form):
    name = forms.CharField(label="Name of the new season", max_length=LONGEST_NAME)
    setting = forms.ChoiceField(label="Setting", required=False)
    keep_map = forms.BooleanField(
        label="Stay on the same map",
        help_text="Nobody holds a place on it yet.",
        required=False,
        initial=True,
    )
    members = forms.TypedMultipleChoiceField(
        label="Who plays on",
        help_text="They keep their roles, and you stay an arbiter.",
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    warbands = forms.TypedMultipleChoiceField(
        label="Warbands to carry over",
        help_text="Each keeps its warriors, experience, injuries, equipment and treasury. "
        "Campaign points start again, and captives go home. Anyone can found a new one instead.",
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    counters = forms.MultipleChoiceField(
        label="Counters that keep their values",
        help_text="The others start again from nothing.",
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    end = forms.BooleanField(
        label="End this season",
        help_text="It stays readable, and its game nights after today move to the new one.",
        required=False,
        initial=True,
    )

    def __init__(self, campaign: Campaign, arbiter: User, data: QueryDict | None) -> None:
        super().__init__(data)
        others = User.objects.filter(memberships__campaign=campaign).exclude(pk=arbiter.pk)
        members = {user.pk: str(user) for user in others.order_by("username_key")}
        active = campaign.warbands.exclude(phase="retired").select_related("snapshot")
        warbands = list(active.order_by("name", "pk"))
        counters = {
            counter.slug: counter.name
            for roster in (warband.roster for warband in warbands)
            for tracked in (
                roster.counters,
                *(warrior.counters for _, warrior in roster.warriors()),
            )
            for counter in tracked
        }
        labels = {
            warband.pk: f"{warband} (must finish its battle first)"
            if warband.phase == "battle"
            else warband.name
            for warband in warbands
        }
        rules = campaign.rules
        scored = {line.counter for line in lines_of(rules)}
        self.initial = {
            "name": following_name(campaign.name),
            "setting": rules.options.setting,
            "members": list(members),
            "warbands": list(labels),
            "counters": [slug for slug in counters if slug not in scored],
        }
        set_choices(self, "setting", [(place.slug, place.name) for place in rules.all(Setting)])
        set_choices(self, "members", members.items())
        set_choices(self, "warbands", labels.items())
        set_choices(self, "counters", counters.items())
        unused = {
            "keep_map": not rules.options.map,
            "members": not members,
            "warbands": not labels,
            "counters": not counters,
            "end": campaign.ended,
        }
        for name in filter(unused.get, unused):
            del self.fields[name]
