"""The arbiter's page for awards, and the way to the scoring, counters and bounties."""

from typing import cast

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from battles.services.awards import award, club_counters
from campaigns.access import campaign_for_arbiter_or_404, viewer
from campaigns.forms.fields import set_choices
from campaigns.models.campaign import Campaign
from campaigns.views.form_pages import form_page, posted, refusals_on
from rules.core.bounties import BountyRule
from rules.core.scoring import lines_of, scoring_of
from rules.core.words import listed
from warbands.models.draft import Draft
from warbands.models.warband import Warband
from warbands.views.acting import key_and_waiver


class AwardForm(forms.Form):
    warbands = forms.ModelMultipleChoiceField(
        Warband.objects.none(),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Tick the warbands that get it."},
    )
    counter = forms.ChoiceField(label="What they get", required=False)
    amount = forms.IntegerField(
        label="How much each",
        min_value=-1000,
        max_value=1000,
        help_text="A negative number takes some away.",
    )
    reason = forms.CharField(max_length=500, help_text="The history shows it.")

    def __init__(self, campaign: Campaign, data: QueryDict | None) -> None:
        super().__init__(data)
        active = campaign.warbands.exclude(phase="retired").order_by("name")
        cast("forms.ModelChoiceField[Warband]", self.fields["warbands"]).queryset = active
        counters = [(c.slug, c.name) for c in club_counters(campaign) if c.kept_by == "warband"]
        set_choices(self, "counter", [("", "Points"), *counters])


@require_http_methods(["GET", "HEAD", "POST"])
def scoring_page(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    form = AwardForm(campaign, posted(request))
    with refusals_on(form):
        if form.is_valid():
            key, _ = key_and_waiver(request)
            given = form.cleaned_data | {"warbands": list(form.cleaned_data["warbands"])}
            results = award(campaign=campaign, actor=viewer(request), key=key, **given)
            waiting = [result.warband for result in results if isinstance(result, Draft)]
            if done := [warband.name for warband in given["warbands"] if warband not in waiting]:
                messages.success(request, f"Awarded to {listed(done)}.")
            if waiting:
                names = listed(warband.name for warband in waiting)
                text = f"For {names} it brings a roll or a choice. Finish that from the roster."
                messages.warning(request, text)
            return redirect("standings", pk)
    rules = campaign.rules
    return form_page(
        request,
        "chronicle/scoring.html",
        form,
        campaign=campaign,
        scoring=scoring_of(rules),
        lines=[line.words(rules) for line in lines_of(rules)],
        counters=club_counters(campaign),
        bounties=rules.all(BountyRule),
    )
