"""The forms that found a warband and edit its roster."""

from typing import Any

from django import forms
from pydantic import ValidationError

from campaigns.forms.fields import ProseField
from campaigns.forms.merging import MergingForm
from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from rules.core.catalogue import ListUnit, WarbandList
from rules.core.refusal import Refusal
from rules.core.roster import Group
from rules.market.dismissing import Dismiss
from rules.market.founding import HireStarter
from rules.market.kit import Buy, MoveGear, Sell
from rules.market.recruiting import Hire, Recruit
from rules.running.sequence import Action
from rules.warband.naming import Rename

STALE = "That is not one of the choices on this page. Reload it and try again."


def name_field(**options: Any) -> forms.CharField:
    widget = forms.TextInput(attrs={"autocomplete": "off"})
    return forms.CharField(max_length=100, widget=widget, **options)


class FoundingForm(forms.Form):
    name = name_field(label="Warband name")
    type = forms.ChoiceField(label="Warband type", error_messages={"required": "Choose a type."})
    player = forms.ModelChoiceField(
        User.objects.none(),
        required=False,
        empty_label="A player with no account (arbiters run it)",
    )
    key = forms.CharField(required=False, max_length=64)

    def __init__(self, data: Any, campaign: Campaign, viewer: User) -> None:
        super().__init__(data, initial={"player": viewer.pk})
        fields: dict[str, Any] = self.fields
        fields["type"].choices = [(w.slug, w.name) for w in campaign.rules.all(WarbandList)]
        if campaign.viewer_is_arbiter:
            members = User.objects.filter(memberships__campaign=campaign)
            fields["player"].queryset = members.order_by("username")
        else:
            del self.fields["player"]


class HireForm(forms.Form):
    name = name_field(required=False)
    count = forms.IntegerField(label="How many", min_value=1, max_value=60, initial=1)

    def __init__(self, data: Any, unit: ListUnit, most: int) -> None:
        super().__init__(data)
        self.unit = unit
        self.fields["name"].widget.attrs["placeholder"] = unit.name
        if unit.hero or most == 1:
            del self.fields["count"]
        else:
            self.fields["name"].label = "Name of the group"
            numbers = [(number, number) for number in range(1, most + 1)]
            self.fields["count"].widget = forms.RadioSelect({"class": "numbers"}, numbers)

    def chosen(self, name: str) -> list[str]:
        """A second of an item is the same value sent twice."""
        return self.data.getlist(name) if self.is_bound else []  # type: ignore[attr-defined]

    def action(self) -> Hire:
        chosen = {name: self.chosen(name) for name in ("items", "mutations")}
        try:
            return Hire.model_validate({"unit": self.unit.slug, **self.cleaned_data, **chosen})
        except ValidationError as error:
            raise Refusal(STALE) from error


class NamingForm(MergingForm):
    name = name_field()
    notes = ProseField(max_length=4000, required=False, widget=forms.Textarea({"rows": 4}))

    def __init__(self, data: Any, name: str, notes: str, group: Group | None = None) -> None:
        super().__init__(data, initial={"name": name, "notes": notes})
        self.id = group.id if group else ""
        self.members = [m for m in group.members if m.id != group.id] if group else []
        if self.marks:
            # One who was recruited after the page was opened has no field on it.
            self.members = [m for m in self.members if f"member-{m.id}" in self.marks]
        for number, member in enumerate(self.members, 1):
            field = name_field(label=f"Member {number}", initial=member.name)
            self.fields[f"member-{member.id}"] = field

    def action(self) -> Rename:
        data = self.cleaned_data
        members = {member.id: data[f"member-{member.id}"] for member in self.members}
        return Rename(id=self.id, name=data["name"], notes=data["notes"], members=members)


def pressed(data: Any, group: str = "") -> Action:
    """The action of the button that was pressed, whose value is "verb:what"."""
    verb, what, material, *_ = f"{data.get('do', '')}::".split(":")
    buy = {"group": group, "item": what, "material": material}
    haggle = "haggle" in data
    actions: dict[str, tuple[type[Action], dict[str, Any]]] = {
        "buy": (Buy, buy | {"haggle": haggle}),
        "buy-any": (Buy, buy | {"item": data.get("item", ""), "haggle": haggle}),
        "bargain": (Buy, buy | {"bargain": True}),
        "top-up": (Buy, buy | {"use_stash": True}),
        "sell": (Sell, {"group": group, "gear": what}),
        "move": (MoveGear, {"gear": what, "source": group, "to": data.get(f"to-{what}", "")}),
        "take": (MoveGear, {"gear": what, "to": group}),
        "recruit": (Recruit, {"group": group}),
        "dismiss": (Dismiss, {"warrior": what}),
        "starter": (HireStarter, {}),
    }
    try:
        action_class, fields = actions[verb]
        return action_class.model_validate(fields)
    except (KeyError, ValidationError) as error:
        raise Refusal(STALE) from error
