from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods

from campaigns.access import viewer
from campaigns.responses import go
from rules.aftermath.captives import SELL, SettleCaptive, fates_for, why_never_freed, why_not
from rules.core.refusal import Refusal
from rules.running.subject import Subject
from warbands.access import warband_for_request
from warbands.models.warband import Warband
from warbands.services.captives import (
    Captive,
    claim_of,
    concerning,
    corpses,
    drop_offer,
    make_offer,
    runs_both,
    settle_captive,
)
from warbands.views.acting import act, go_on, key_and_waiver
from warbands.views.market import read_fields, show


@require_http_methods(["GET", "POST"])
def captives(request: HttpRequest, pk: int) -> HttpResponse:
    warband, refusal = warband_for_request(request, pk), None
    if request.method == "POST":
        try:
            deal = _claim if request.POST.get("do") == "claim" else _deal
            return deal(request, warband)
        except Refusal as error:
            refusal = error
    rows = [_row(request, warband, captive) for captive in concerning(warband)]
    return show(request, warband, "captives.html", refusal, rows=rows, corpses=corpses(warband))


def _row(request: HttpRequest, warband: Warband, captive: Captive) -> dict[str, Any]:
    as_captor, offer, rules = warband == captive.captor, captive.offer, warband.campaign.rules
    alone = runs_both(captive, warband.campaign, viewer(request))
    fates = [(SELL.perk.slug, SELL.perk.name, ""), ("kill", "Kill him", "")]
    if captive.captor:
        held, captor = (
            Subject(captive.owner.roster, rules, captive.warrior.id),
            captive.captor.roster,
        )
        options = (fate.perk for fate in fates_for(held, captor))
        fates = [(o.slug, o.name, why_not(o, captor, rules) or o.help(rules)) for o in options]
    return {
        "captive": captive,
        "group": captive.owner.roster.find(captive.warrior.id)[0],
        "as_captor": as_captor,
        "decides": as_captor or alone,
        "never_freed": why_never_freed(captive.captor.roster if captive.captor else None, rules),
        "alone": alone,
        "own_offer": offer and offer.by_captor == as_captor,
        "offered": next((w for w in captive.exchanges if offer and w.id == offer.exchanged), None),
        "fates": fates if as_captor or alone else [],
    }


def _deal(request: HttpRequest, warband: Warband) -> HttpResponse:
    deal = read_fields(SettleCaptive, request.POST)
    user, do = viewer(request), request.POST.get("do")
    if do == "offer":
        offer = make_offer(warband=warband, deal=deal, actor=user)
        messages.success(request, f"{offer} is offered. The other player can now accept it.")
        return go(request, request.path)
    if do == "drop":
        drop_offer(warband=warband, deal=deal, actor=user)
        messages.success(request, f"The offer for {deal.name} is off.")
        return go(request, request.path)
    key, waiver = key_and_waiver(request)
    result = settle_captive(warband=warband, deal=deal, actor=user, key=key, waiver=waiver)
    return go_on(request, result, request.path)


def _claim(request: HttpRequest, warband: Warband) -> HttpResponse:
    action = claim_of(warband, request.POST.get("warrior", ""), request.POST.get("option", ""))
    return act(request, warband, action, then=request.path)
