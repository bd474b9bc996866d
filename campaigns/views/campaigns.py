"""Listing and starting campaigns, and their settings."""

from django.contrib import messages
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.access import campaign_for_arbiter_or_404, viewer
from campaigns.forms.options import CampaignForm, NewCampaignForm
from campaigns.presets import DEFAULT, presets
from campaigns.services import progress
from campaigns.services.options import change_settings, fingerprint, start_campaign
from campaigns.views.form_pages import form_page, posted, refusals_on


@require_safe
def campaign_list(request: HttpRequest) -> HttpResponse:
    memberships = (
        viewer(request)
        .memberships.filter(campaign__planning=False)
        .select_related("campaign__rule_set")
        .annotate(warband_count=Count("campaign__warbands"))
        .order_by("campaign__ended", "-campaign")
    )
    return render(request, "campaigns/list.html", {"memberships": memberships})


def new_campaign(request: HttpRequest) -> HttpResponse:
    preset = presets().get(request.GET.get("preset", DEFAULT))
    if preset is None:
        raise Http404
    form = NewCampaignForm(posted(request), preset=preset)
    if form.is_valid():
        name = form.cleaned_data["name"]
        campaign = start_campaign(
            name=name, options=form.options(), rules=form.rules(), arbiter=viewer(request)
        )
        messages.success(request, f"{name} has begun. Now invite your players.")
        return redirect("campaign-members", campaign.pk)
    return form_page(request, "campaigns/new.html", form, presets=presets().values())


def campaign_settings(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    form = CampaignForm(
        posted(request),
        options=campaign.rules.options,
        versions=campaign.rule_set.versions.all(),
        name=campaign.name,
        seen=fingerprint(campaign),
    )
    with refusals_on(form):
        if form.is_valid():
            change_settings(
                campaign=campaign,
                name=form.cleaned_data["name"],
                options=form.options(),
                seen=form.cleaned_data["seen"],
                actor=viewer(request),
            )
            messages.success(request, "Saved. Battles already begun keep the options they had.")
            return redirect("campaign-settings", pk)
    may_go_back = progress.may_go_back(campaign)
    return form_page(
        request, "campaigns/settings.html", form, campaign=campaign, may_go_back=may_go_back
    )
