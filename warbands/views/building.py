"""Hiring and equipping, which serve the builder and the market alike."""

from collections.abc import Callable
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods

from campaigns.access import viewer
from campaigns.responses import is_htmx, next_url
from campaigns.views.form_pages import posted, refusals_on
from rules.core.catalogue import Item
from rules.core.refusal import Refusal
from rules.market.charging import hagglers
from rules.market.options import founding_openings
from rules.market.recruiting import Hire, Recruit
from rules.running.profile import characteristics
from rules.running.quantities import rating
from rules.running.sequence import Action, Inputs, resolve
from rules.running.subject import Subject
from rules.warband.bargains import bargain_name, lost_bargain
from rules.warband.limits import unready
from rules.warband.phases import why_no_trade
from rules.warband.size import most_in_group, most_warriors
from warbands import shop
from warbands.access import warband_to_run_or_404
from warbands.forms.building import HireForm, pressed
from warbands.models.warband import Warband
from warbands.sheet import Sheet, ShownStat, build_line
from warbands.views.acting import act


@require_http_methods(["GET", "POST"])
def hire(request: HttpRequest, pk: int) -> HttpResponse:
    warband = warband_to_run_or_404(viewer(request), pk)
    roster, rules = warband.roster, warband.campaign.rules
    warband_list = Subject(roster, rules).warband_list

    def context() -> dict[str, Any]:
        return {
            "sheet": Sheet(roster, rules, warband.campaign.chapter),
            "candidates": shop.candidates(roster, rules),
            "unready": unready(roster, rules),
            "has_starter": bool(warband_list and warband_list.starter),
        }

    return _page_of_buttons(request, warband, "hire", "", context)


@require_http_methods(["GET", "POST"])
def hire_unit(request: HttpRequest, pk: int, unit: str) -> HttpResponse:
    warband = warband_to_run_or_404(viewer(request), pk)
    roster, rules = warband.roster, warband.campaign.rules
    candidate = next((c for c in shop.candidates(roster, rules) if c.unit.slug == unit), None)
    if candidate is None:
        raise Http404
    subject = shop.newcomer(roster, rules, candidate.unit)
    limits = (most_in_group(subject), candidate.unit.most, most_warriors(roster, rules))
    form = HireForm(posted(request), candidate.unit, min(filter(None, limits)))
    builder = reverse("hire", args=[pk])
    action = Hire(unit=unit)
    with refusals_on(form):
        if form.is_valid():
            action = form.action()
            if "quote" not in request.POST:
                return act(request, warband, action, then=builder)
    context = {"warband": warband, "quote": _quote(warband, action), "form": form}
    if "quote" in request.POST:
        return render(request, "warbands/building/hire_unit.html#quote", context)
    context |= {
        "campaign": warband.campaign,
        "next": next_url(request, builder),
        "unit": candidate.unit,
        "profile": [ShownStat(characteristic) for characteristic in characteristics(subject)],
        "free_gear": subject.group.gear,
        "shelves": _ticked(shop.wares(subject, hiring=True), form.chosen("items")),
        "mutations": _ticked(
            {"": shop.mutation_wares(candidate.unit, rules)}, form.chosen("mutations")
        )[""],
    }
    status = 422 if form.errors else 200
    return render(request, "warbands/building/hire_unit.html", context, status=status)


@require_http_methods(["GET", "POST"])
def equip(request: HttpRequest, pk: int, group: str = "") -> HttpResponse:
    """A group's equipment or, with no group, the stash."""
    warband = warband_to_run_or_404(viewer(request), pk)
    roster, rules = warband.roster, warband.campaign.rules
    holder = next((candidate for candidate in roster.groups if candidate.id == group), None)
    if group and holder is None:
        raise Http404
    subject = Subject(roster, rules, holder.members[0].id if holder else "")

    def context() -> dict[str, Any]:
        lost = lost_bargain(subject) if holder else None
        recruits = holder and holder.role == "henchman"
        return {
            "line": build_line(roster, rules, holder) if holder else None,
            "rating": rating(roster, rules),
            "belongings": shop.belongings(subject),
            "spares": shop.spares(subject) if holder else [],
            "shelves": shop.wares(subject),
            "all_items": [item for item in rules.all(Item) if not item.multiplier],
            "haggle": bool(hagglers(roster, rules)),
            "lost_bargain": lost,
            "bargain_name": bargain_name(subject) if holder else "",
            "recruit": _quote(warband, Recruit(group=group)) if recruits else None,
        }

    return _page_of_buttons(request, warband, "equip", group, context)


def _page_of_buttons(
    request: HttpRequest,
    warband: Warband,
    page: str,
    group: str,
    context: Callable[[], dict[str, Any]],
) -> HttpResponse:
    """Each button is one action, after which the page is shown again where it was scrolled to."""
    here, refusal = request.get_full_path(), ""
    if request.method == "POST":
        try:
            response = act(request, warband, pressed(request.POST, group), then=here)
        except Refusal as error:
            refusal = str(error)
        else:
            return HttpResponseRedirect(here) if response.get("HX-Redirect") == here else response
    founding = warband.phase == "founding"
    home = reverse("hire" if founding and page != "hire" else "roster", args=[warband.pk])
    back = request.GET.get("next", "")
    common = {
        "campaign": warband.campaign,
        "warband": warband,
        "founding": founding,
        "openings": founding_openings(warband.roster, warband.campaign.rules) if founding else [],
        "shut": why_no_trade(warband.roster),
        "refusal": refusal,
        "back": back if url_has_allowed_host_and_scheme(back, None) else home,
    }
    template = f"warbands/building/{page}.html{'#page' if is_htmx(request) else ''}"
    return render(request, template, common | context(), status=422 if refusal else 200)


def _quote(warband: Warband, action: Action) -> dict[str, Any]:
    """What an action would cost and which limits it would break, without doing it."""
    roster, rules = warband.roster, warband.campaign.rules
    try:
        outcome = resolve(action.run, Inputs(roster, rules, waive=True), {})
    except Refusal as refusal:
        return {"broken": [str(refusal)]}
    cost = roster.gold - outcome.roster.gold
    return {
        # A price that is still to be rolled leaves the cost unknown.
        "priced": bool(cost) or not outcome.questions,
        "cost": cost,
        "left": outcome.roster.gold,
        "rating": rating(outcome.roster, rules),
        "broken": outcome.waived,
    }


def _ticked(
    shelves: dict[str, list[shop.Ware]], chosen: list[str]
) -> dict[str, list[tuple[shop.Ware, int]]]:
    return {
        heading: [(ware, chosen.count(ware.value)) for ware in wares]
        for heading, wares in shelves.items()
    }
