from typing import Any

from django import forms

from campaigns.forms.merging import MergingForm, mark
from campaigns.models.campaign import Campaign, Membership


class InvitationForm(forms.Form):
    days = forms.TypedChoiceField(
        label="The link works for",
        choices=[(1, "A day"), (7, "A week"), (30, "30 days")],
        coerce=int,
        initial=7,
        widget=forms.RadioSelect({"class": "compact"}),
    )


class MemberForm(MergingForm):
    role = forms.ChoiceField(
        choices=Membership.Role.choices,
        help_text="An arbiter can run any warband, change the rules and correct the history.",
        widget=forms.RadioSelect({"class": "compact"}),
    )

    def __init__(self, data: Any, *, campaign: Campaign, member: Membership) -> None:
        warbands = campaign.warbands.select_related("player")
        own = [warband.pk for warband in warbands if warband.player_id == member.user_id]
        super().__init__(data, initial={"role": member.role, "warbands": own})
        self.member, self.warbands = member, warbands
        self.fields["warbands"] = forms.TypedMultipleChoiceField(
            label="Warbands they play",
            help_text="Arbiters run any warband that has no player.",
            choices=[(w.pk, f"{w.name} ({w.player or 'no player'})") for w in warbands],
            coerce=int,
            required=False,
            widget=forms.CheckboxSelectMultiple if warbands else forms.MultipleHiddenInput,
        )

    def current(self) -> dict[str, Any]:
        players = {f"player-{warband.pk}": warband.player_id for warband in self.warbands}
        return {"role": self.member.role, **players}

    def clean(self) -> None:
        """A warband changes hands only if its box was ticked or unticked on this page."""
        super().clean()
        if not self.marks or "warbands" not in self.cleaned_data:
            return
        ticked, theirs = set(self.cleaned_data["warbands"]), mark(self.member.user_id)
        kept = self.cleaned_data["warbands"] = []
        for warband in self.warbands:
            name, player = f"player-{warband.pk}", mark(warband.player_id)
            seen = self.marks.get(name)
            if warband.pk not in ticked or seen == theirs:
                given_up = warband.pk not in ticked and seen == theirs
                if player == theirs and not given_up:
                    kept.append(warband.pk)
            elif player in (seen, theirs):
                kept.append(warband.pk)
            else:
                now = warband.player or "the arbiters"
                self.refuse_once("warbands", name, f"{warband.name} has since gone to {now}.")
