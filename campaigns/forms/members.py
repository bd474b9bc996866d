from typing import Any

from django import forms

from campaigns.models.campaign import Campaign, Membership


class InvitationForm(forms.Form):
    days = forms.TypedChoiceField(
        label="The link works for",
        choices=[(1, "A day"), (7, "A week"), (30, "30 days")],
        coerce=int,
        initial=7,
        widget=forms.RadioSelect({"class": "compact"}),
    )


class MemberForm(forms.Form):
    role = forms.ChoiceField(
        choices=Membership.Role.choices,
        help_text="An arbiter can run any warband, change the rules and correct the history.",
        widget=forms.RadioSelect({"class": "compact"}),
    )

    def __init__(self, data: Any, *, campaign: Campaign, member: Membership) -> None:
        warbands = campaign.warbands.select_related("player")
        own = [warband.pk for warband in warbands if warband.player_id == member.user_id]
        super().__init__(data, initial={"role": member.role, "warbands": own})
        self.fields["warbands"] = forms.TypedMultipleChoiceField(
            label="Warbands they play",
            help_text="Arbiters run any warband that has no player.",
            choices=[(w.pk, f"{w.name} ({w.player or 'no player'})") for w in warbands],
            coerce=int,
            required=False,
            widget=forms.CheckboxSelectMultiple if warbands else forms.MultipleHiddenInput,
        )
