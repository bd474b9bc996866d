"""The market's pages. Each of their forms names an action in `do` and gives its fields."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils.functional import SimpleLazyObject
from django.views.decorators.http import require_http_methods
from pydantic import ValidationError

from campaigns.responses import next_url
from rules.core.allowing import is_allowed
from rules.core.hirelings import Hireling
from rules.core.refusal import BrokenLimit, Refusal
from rules.market.closing import CloseMarket
from rules.market.hiring import TakeOnHireling
from rules.market.offers import BuyOffer
from rules.market.options import TakeOption
from rules.market.prosthetics import FitProsthetic
from rules.market.recovery import AskHealer, JoinGroup, PayHealer, Redeem
from rules.market.searching import SearchForItem, SeekCharacter
from rules.market.studying import Study
from rules.market.upkeep import SettleUpkeep
from rules.market.veterans import RollVeterans
from rules.market.wyrdstone import SellWyrdstone
from rules.running.sequence import Action
from warbands.access import warband_for_request
from warbands.choosing import Finder
from warbands.finds import finds_of
from warbands.market import Market
from warbands.models.warband import Warband
from warbands.services.captives import concerning, corpses, other_warbands, rivals
from warbands.views.acting import act

DEALS = (
    AskHealer, BuyOffer, CloseMarket, FitProsthetic, JoinGroup, PayHealer, Redeem,
    RollVeterans, SearchForItem, SeekCharacter, SellWyrdstone, SettleUpkeep, Study,
    TakeOnHireling, TakeOption,
)  # fmt: skip


def read_fields(action_class: type[Action], data: QueryDict) -> Any:
    values = {
        name: data.getlist(name) if isinstance(field.default, tuple) else data[name]
        for name, field in action_class.model_fields.items()
        if name in data and name != "kind"
    }
    try:
        return action_class.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        if first["loc"] in (("gold",), ("number",)):
            what = "gold" if first["loc"] == ("gold",) else "amount"
            raise Refusal(f"Give the {what} as a whole number, up to 100,000.") from error
        raise Refusal(f"Check the {first['loc'][0]}: {first['msg'].lower()}.") from error


def show(
    request: HttpRequest,
    warband: Warband,
    template: str,
    refusal: Refusal | None,
    **context: Any,
) -> HttpResponse:
    """A broken limit comes back to an arbiter as the same form, asking for a reason."""
    campaign = warband.campaign
    spent = ("csrfmiddlewaretoken", "key", "waiver")
    context |= {
        "campaign": campaign,
        "warband": warband,
        "market": Market(warband.roster, campaign.rules),
        "may_act": warband.viewer_may_run and not campaign.ended,
        "refusal": refusal,
        "waivable": isinstance(refusal, BrokenLimit) and campaign.viewer_is_arbiter,
        "posted": [
            (name, value)
            for name, values in request.POST.lists()
            for value in values
            if name not in spent
        ],
    }
    return render(request, f"warbands/market/{template}", context, status=422 if refusal else 200)


def _deal(request: HttpRequest, warband: Warband, then: str) -> HttpResponse:
    action_class = Action.kinds.get(request.POST.get("do", ""))
    if action_class is None or action_class not in DEALS:
        raise Refusal("The market has no such deal. Reload the page and try again.")
    return act(request, warband, read_fields(action_class, request.POST), then=then)


@require_http_methods(["GET", "POST"])
def market(request: HttpRequest, pk: int) -> HttpResponse:
    warband, refusal = warband_for_request(request, pk), None
    if request.method == "POST":
        try:
            return _deal(request, warband, request.path)
        except Refusal as error:
            refusal = error
    return show(
        request,
        warband,
        "market.html",
        refusal,
        captives=concerning(warband),
        corpses=corpses(warband),
        rivals=rivals(warband),
        other_warbands=SimpleLazyObject(lambda: other_warbands(warband)),
    )


@require_http_methods(["GET", "POST"])
def search(request: HttpRequest, pk: int, hero: str) -> HttpResponse:
    warband, refusal = warband_for_request(request, pk), None
    stalls = Market(warband.roster, warband.campaign.rules)
    searcher = next((row for row in stalls.searchers if row["hero"].id == hero), None)
    if searcher is None:
        raise Http404
    if request.method == "POST":
        try:
            return _deal(request, warband, reverse("market", args=[pk]))
        except Refusal as error:
            refusal = error
    return show(
        request, warband, "search.html", refusal, searcher=searcher, shelves=stalls.rare_items(hero)
    )


@require_http_methods(["GET", "POST"])
def hirelings(request: HttpRequest, pk: int) -> HttpResponse:
    warband, refusal = warband_for_request(request, pk), None
    back = next_url(
        request, reverse("roster" if warband.phase == "founding" else "market", args=[pk])
    )
    if request.method == "POST":
        try:
            return _deal(request, warband, back)
        except Refusal as error:
            refusal = error
    rules = warband.campaign.rules
    stalls = Market(warband.roster, rules, finds_of(warband.campaign_id).lost)
    if one := rules.find(Hireling, request.GET.get("show", "")):
        return show(request, warband, "hireling.html", refusal, back=back, row=stalls.hireling(one))
    finder = Finder(request.GET, (h for h in rules.all(Hireling) if is_allowed(h, rules.options)))
    rows = {h.slug: stalls.terms(h) for h in finder.rules if finder.matches(h)}

    def willing(*, persona: bool) -> list[Any]:
        available = (row["hireling"] for row in rows.values() if not row["why"])
        shelves = finder.shelves(hireling for hireling in available if hireling.persona == persona)
        return [(shelf, [rows[hireling.slug] for hireling in shelf.rules]) for shelf in shelves]

    return show(
        request,
        warband,
        "hirelings.html",
        refusal,
        back=back,
        finder=finder,
        swords=willing(persona=False),
        personae=willing(persona=True),
        unavailable=[row for row in rows.values() if row["why"]],
    )
