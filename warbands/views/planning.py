"""A player's plans, and the way from one into a campaign."""

from typing import Any
from uuid import uuid4

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.access import campaign_for_arbiter_or_404, campaign_or_404, viewer
from campaigns.models.accounts import Invitation, User
from campaigns.models.campaign import Campaign
from campaigns.views.form_pages import form_page, posted, refusals_on
from warbands.access import warband_or_404
from warbands.cards import Frame, draw_sheet
from warbands.models.application import Application
from warbands.models.warband import Snapshot, Warband
from warbands.plans import arrival, plans_of
from warbands.services import planning
from warbands.services.copying import copied
from warbands.services.founding import needs_check


def _running_campaigns(user: User) -> QuerySet[Campaign]:
    return Campaign.objects.filter(memberships__user=user, planning=False, ended=False).order_by(
        "-pk"
    )


class NewPlanForm(forms.Form):
    under = forms.ModelChoiceField(
        Campaign.objects.none(), label="Rules", required=False, empty_label="The standard rules"
    )
    gold = forms.IntegerField(
        label="Starting gold",
        help_text="Under the standard rules. A campaign has its own.",
        initial=500,
        min_value=0,
        max_value=100_000,
    )

    def __init__(self, data: Any, user: User, under: str) -> None:
        super().__init__(data, initial={"under": under})
        fields: dict[str, Any] = self.fields
        fields["under"].queryset = _running_campaigns(user)


class EnterForm(forms.Form):
    seen = forms.CharField(widget=forms.HiddenInput, max_length=64)


class CheckForm(forms.Form):
    reason = forms.CharField(label="What should its player change?", max_length=500, required=False)


@require_http_methods(["GET", "POST"])
def plans(request: HttpRequest) -> HttpResponse:
    user = viewer(request)
    form = NewPlanForm(posted(request), user, request.GET.get("under", ""))
    with refusals_on(form):
        if form.is_valid():
            place = planning.start_plan(actor=user, **form.cleaned_data)
            return redirect("found-warband", place.pk)
    own = plans_of(user).select_related("campaign").prefetch_related("applications__campaign")
    return form_page(request, "warbands/planning/list.html", form, plans=own.order_by("-pk"))


@require_POST
def plan_by_invitation(request: HttpRequest, token: str) -> HttpResponse:
    """Whoever may join a campaign may first try its rules."""
    invitation = get_object_or_404(Invitation, token=token, expires__gt=timezone.now())
    place = planning.start_plan(actor=viewer(request), under=invitation.campaign)
    return redirect("found-warband", place.pk)


@require_POST
def copy_to_plan(request: HttpRequest, pk: int) -> HttpResponse:
    source, key = warband_or_404(viewer(request), pk), request.POST.get("key") or uuid4().hex
    plan = planning.copy_to_plan(source=source, actor=viewer(request), key=key)
    messages.success(request, "This is your own copy. Nothing done to it changes the original.")
    return redirect(plan)


def _plan_or_404(request: HttpRequest, pk: int) -> Warband:
    return get_object_or_404(
        plans_of(viewer(request)).select_related("campaign", "snapshot"), pk=pk
    )


@require_http_methods(["GET", "POST"])
def delete_plan(request: HttpRequest, pk: int) -> HttpResponse:
    plan = _plan_or_404(request, pk)
    if request.method == "POST":
        planning.delete_plan(plan=plan, actor=viewer(request))
        messages.success(request, f"The plan {plan.name} is deleted.")
        return redirect("plans")
    context = {"campaign": plan.campaign, "warband": plan}
    return render(request, "warbands/planning/delete.html", context)


@require_safe
def choose_campaign(request: HttpRequest, pk: int) -> HttpResponse:
    plan = _plan_or_404(request, pk)
    context = {
        "campaign": plan.campaign,
        "warband": plan,
        "campaigns": _running_campaigns(viewer(request)),
    }
    return render(request, "warbands/planning/choose.html", context)


@require_http_methods(["GET", "POST"])
def enter_plan(request: HttpRequest, pk: int, campaign: int) -> HttpResponse:
    user, plan = viewer(request), _plan_or_404(request, pk)
    target = campaign_or_404(user, campaign)
    if "withdraw" in request.POST:
        planning.withdraw_application(plan=plan, campaign=target, actor=user)
        messages.success(request, f"{plan.name} is withdrawn from {target.name}.")
        return redirect("plans")
    form = EnterForm(posted(request))
    with refusals_on(form):
        if form.is_valid():
            result = planning.enter_plan(
                plan=plan, campaign=target, actor=user, **form.cleaned_data
            )
            if isinstance(result, Application):
                messages.success(request, f"{plan.name} is sent to the arbiters to check.")
                return redirect(target)
            messages.success(request, f"{plan.name} has entered {target.name}.")
            return redirect(result)
    context = _preview(plan.head, target) | {
        "campaign": plan.campaign,
        "warband": plan,
        "target": target,
        "checked": needs_check(target),
        "application": target.applications.filter(plan=plan).first(),
        "entered": planning.entered_as(plan.head, target),
    }
    return form_page(request, "warbands/planning/enter.html", form, **context)


@require_http_methods(["GET", "POST"])
def check_application(request: HttpRequest, pk: int, application_pk: int) -> HttpResponse:
    user = viewer(request)
    campaign = campaign_for_arbiter_or_404(user, pk)
    application = campaign.applications.filter(pk=application_pk).first()
    if application is None:
        messages.info(request, "That warband no longer waits: it has entered, or was withdrawn.")
        return redirect("desk", pk)
    form = CheckForm(posted(request))
    with refusals_on(form):
        if form.is_valid() and "approve" in request.POST:
            warband = planning.approve_application(application=application, actor=user)
            messages.success(request, f"{warband.name} has entered {campaign.name}.")
            return redirect(warband)
        if form.is_valid() and not form.cleaned_data["reason"]:
            form.add_error("reason", "Say what should change: its player will read this.")
        if form.is_valid():
            planning.send_application_back(application=application, actor=user, **form.cleaned_data)
            messages.success(request, f"It is sent back to {application.player}.")
            return redirect("desk", pk)
    context = _preview(application.snapshot, campaign) | {"campaign": campaign}
    return form_page(
        request, "warbands/planning/check.html", form, application=application, **context
    )


def _preview(snapshot: Snapshot, campaign: Campaign) -> dict[str, Any]:
    arriving = arrival(snapshot, campaign)
    roster, _ = copied(arriving.roster, arriving.roster.id, campaign.rules)
    sheet_html = draw_sheet(roster, Frame(campaign.rule_set, campaign.chapter))
    return {"arrival": arriving, "roster": roster, "sheet_html": sheet_html}
