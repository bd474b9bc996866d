"""The forms for a warband's place in the campaign."""

from django import forms
from django.http import QueryDict

from campaigns.forms.merging import MergingForm
from campaigns.models.accounts import User
from warbands.models.warband import Warband


class PointsForm(forms.Form):
    points = forms.IntegerField(
        min_value=-1000, max_value=1000, help_text="A negative number takes points away."
    )
    reason = forms.CharField(max_length=500, help_text="The history and the chronicle show it.")


class ReasonForm(forms.Form):
    reason = forms.CharField(max_length=500, help_text="The history shows it.")


class HandoverForm(MergingForm):
    player = forms.ModelChoiceField(
        User.objects.none(), required=False, empty_label="Nobody: the arbiters run it"
    )

    def __init__(self, warband: Warband, data: QueryDict | None) -> None:
        super().__init__(data, initial={"player": warband.player_id})
        field = self.fields["player"]
        assert isinstance(field, forms.ModelChoiceField)
        members = User.objects.filter(memberships__campaign=warband.campaign_id)
        field.queryset = members.order_by("username")
