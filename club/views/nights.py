from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from battles.headlines import headline
from campaigns.access import campaign_for_arbiter_or_404, campaign_or_404, viewer
from campaigns.models.accounts import User
from campaigns.responses import go, next_url
from campaigns.views.form_pages import form_page, posted, refusals_on
from club.forms.nights import NightForm, ReplyForm, ZoneForm
from club.models.nights import GameNight
from club.nights import Evening, battles_on, night_or_404, nights_ahead
from club.services import attendance, nights
from warbands.access import warband_to_run_or_404
from warbands.models.warband import Warband

PAGE_SIZE = 20


@require_safe
def night_list(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_or_404(viewer(request), pk)
    ahead = nights_ahead(campaign)
    earlier = campaign.nights.exclude(pk__in=[night.pk for night in ahead]).reverse()
    page = Paginator(earlier, PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "club/nights.html", {"campaign": campaign, "ahead": ahead, "page": page})


@require_safe
def show_night(request: HttpRequest, pk: int, night_pk: int) -> HttpResponse:
    return _page(request, night_or_404(campaign_or_404(viewer(request), pk), night_pk), [])


def _page(request: HttpRequest, night: GameNight, problems: list[object]) -> HttpResponse:
    campaign = night.campaign
    active = campaign.warbands.exclude(phase="retired").select_related("player")
    context = {
        "campaign": campaign,
        "night": night,
        "evening": Evening(night, viewer(request), list(active.order_by("name", "pk"))),
        "battles": [headline(b, b.record, campaign.rules) for b in battles_on(night)],
        "problems": problems,
    }
    return render(request, "club/night.html", context, status=422 if problems else 200)


def edit_night(request: HttpRequest, pk: int, night_pk: int | None = None) -> HttpResponse:
    user = viewer(request)
    campaign = campaign_for_arbiter_or_404(user, pk)
    night = None if night_pk is None else night_or_404(campaign, night_pk)
    form = NightForm(campaign, night, posted(request))
    with refusals_on(form):
        if form.is_valid():
            key = request.POST.get("key", "")
            saved = nights.set_night(
                campaign=campaign, night=night, actor=user, key=key, **form.details()
            )
            messages.success(request, "The game night is saved.")
            return redirect(saved)
    return form_page(request, "club/edit_night.html", form, campaign=campaign, night=night)


@require_POST
def call_off(request: HttpRequest, pk: int, night_pk: int) -> HttpResponse:
    night = night_or_404(campaign_for_arbiter_or_404(viewer(request), pk), night_pk)
    cancelled = request.POST.get("do") != "reinstate"
    nights.call_off(night=night, cancelled=cancelled, actor=viewer(request))
    messages.success(request, f"The game night is {'called off' if cancelled else 'back on'}.")
    return redirect(night)


@require_POST
def reply(request: HttpRequest, pk: int, night_pk: int) -> HttpResponse:
    warband = warband_to_run_or_404(viewer(request), pk)
    night = night_or_404(warband.campaign, night_pk)
    form = ReplyForm(request.POST)
    with refusals_on(form):
        if form.is_valid():
            messages.success(request, _act(form, night, warband, viewer(request)))
            return go(request, next_url(request, night.get_absolute_url()))
    return _page(request, night, [error for errors in form.errors.values() for error in errors])


def _act(form: ReplyForm, night: GameNight, warband: Warband, actor: User) -> str:
    verb, challenge = form.cleaned_data["do"], form.cleaned_data["challenge"] or 0
    if verb in ("come", "stay-away"):
        attendance.answer_night(night=night, warband=warband, coming=verb == "come", actor=actor)
        return f"{warband} {'can' if verb == 'come' else 'cannot'} come."
    if verb == "challenge":
        opponent = form.cleaned_data["opponent"] or 0
        made = attendance.challenge(night=night, warband=warband, opponent_id=opponent, actor=actor)
        agreed = made.state == made.State.ACCEPTED
        return "The game is agreed." if agreed else f"{warband} has challenged {made.opponent}."
    if verb == "withdraw":
        attendance.withdraw_challenge(
            night=night, warband=warband, challenge_id=challenge, actor=actor
        )
        return "The challenge is withdrawn."
    attendance.answer_challenge(
        night=night, warband=warband, challenge_id=challenge, accept=verb == "accept", actor=actor
    )
    return "The game is agreed." if verb == "accept" else "The challenge is declined."


def time_zone(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    form = ZoneForm(campaign, posted(request))
    with refusals_on(form):
        if form.is_valid():
            nights.set_time_zone(campaign=campaign, actor=viewer(request), **form.cleaned_data)
            messages.success(
                request, f"The campaign goes by {form.cleaned_data['time_zone']} time."
            )
            return redirect("time-zone", pk)
    return form_page(request, "club/time_zone.html", form, campaign=campaign)
