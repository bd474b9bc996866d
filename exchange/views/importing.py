from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.access import campaign_or_404, viewer
from campaigns.views.form_pages import posted, refusals_on
from exchange.forms.importing import ReviewForm, UploadForm, version_of
from exchange.rosters import limits
from exchange.rosters.reading import FORMATS
from exchange.services.importing import hold_all_for_review, import_warband, save_corrections
from exchange.services.undoing import (
    fresh_imports,
    has_changed_since_import,
    undo_import,
    why_import_stays,
)
from rulebook.links import RuleLinks
from rules.core.refusal import Refusal
from warbands.access import warband_to_run_or_404
from warbands.services.founding import needs_check
from warbands.sheet import Sheet
from warbands.views.founding import to_plans


@require_http_methods(["GET", "POST"])
def upload(request: HttpRequest, pk: int) -> HttpResponse:
    user = viewer(request)
    campaign = campaign_or_404(user, pk)
    if needs_check(campaign) and request.method == "GET":
        return to_plans(request, campaign)
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    with refusals_on(form):
        if form.is_valid():
            held = hold_all_for_review(
                campaign=campaign, listings=form.listings, actor=user, key=form.cleaned_data["key"]
            )
            if len(held) == 1:
                return redirect(held[0])
            messages.success(request, f"{len(held)} rosters are read. Review each to import it.")
            return redirect("import-roster", pk)
    unfought = campaign.warbands.filter(battles=0).defer("graves")
    if not campaign.viewer_is_arbiter:
        unfought = unfought.filter(player=user)
    context = {
        "campaign": campaign,
        "form": form,
        "waiting": campaign.pending_imports.filter(uploader=user)
        .defer("listing_json")
        .order_by("pk"),
        "imported": fresh_imports(unfought),
        "formats": FORMATS,
        "limits": limits,
    }
    status = 422 if form.errors else 200
    return render(request, "exchange/rosters/upload.html", context, status=status)


@require_http_methods(["GET", "POST"])
def review(request: HttpRequest, pk: int, uid: str) -> HttpResponse:
    user = viewer(request)
    campaign = campaign_or_404(user, pk)
    pending = campaign.pending_imports.filter(uploader=user, uid=uid).first()
    if pending is None:
        return redirect(get_object_or_404(campaign.warbands, uid=uid))
    data = posted(request)
    if data is not None and data.get("version") != version_of(pending, campaign):
        messages.info(request, "The review has changed since that page. This is how it stands.")
        return redirect(pending)
    form = ReviewForm(data, pending, campaign, user)
    others = campaign.pending_imports.filter(uploader=user).exclude(pk=pending.pk)
    following = others.defer("listing_json").order_by("pk").first()
    if form.is_valid():
        save_corrections(pending, form.corrections())
        player = form.cleaned_data.get("player", user)
        if "type" in form.changed_data:
            messages.info(request, "The warriors are matched afresh. Check them, then import.")
        elif "import" in request.POST and form.needs_another_look:
            messages.info(request, "Your changes raise something new. Check it, then import.")
        elif "import" in request.POST:
            try:
                warband = import_warband(pending=pending, player=player, actor=user)
            except Refusal as refusal:
                messages.error(request, str(refusal))
            else:
                messages.success(request, f"{warband.name} has joined the campaign.")
                to_next = request.POST["import"] == "next" and following
                return redirect(to_next or warband)
        chosen = f"?player={player.pk if player else ''}" if player != user else ""
        return redirect(pending.get_absolute_url() + chosen)
    if "player" in request.GET:
        form.initial["player"] = request.GET["player"]
    context = {
        "campaign": campaign,
        "pending": pending,
        "following": following,
        "campaign_pk": None,
        "links": RuleLinks(campaign.pk, campaign.rules),
        "form": form,
        "sheet": Sheet(form.result.roster, campaign.rules, campaign.chapter),
    }
    status = 422 if form.errors else 200
    return render(request, "exchange/rosters/review.html", context, status=status)


@require_http_methods(["GET", "POST"])
def undo(request: HttpRequest, pk: int) -> HttpResponse:
    warband = warband_to_run_or_404(viewer(request), pk)
    form = forms.Form(posted(request))
    with refusals_on(form):
        if form.is_valid():
            undo_import(warband=warband, actor=viewer(request))
            messages.success(request, f"The import of {warband.name} is undone.")
            return redirect("import-roster", warband.campaign_id)
    context = {
        "campaign": warband.campaign,
        "warband": warband,
        "form": form,
        "barred": why_import_stays(warband),
        "changed": has_changed_since_import(warband),
    }
    return render(
        request, "exchange/rosters/undo.html", context, status=422 if form.errors else 200
    )


@require_POST
def discard(request: HttpRequest, pk: int, uid: str) -> HttpResponse:
    user = viewer(request)
    campaign = campaign_or_404(user, pk)
    campaign.pending_imports.filter(uploader=user, uid=uid).delete()
    return redirect("import-roster", pk)
