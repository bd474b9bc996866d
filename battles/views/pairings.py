from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from battles.forms.story import DrawForm, MoveForm
from battles.services.pairings import draw_pairings, move_warband, times_met
from battles.situation import Situation
from campaigns.access import campaign_or_404, require_arbiter, viewer
from rules.core.refusal import Refusal


@require_http_methods(["GET", "HEAD", "POST"])
def pairings(request: HttpRequest, pk: int) -> HttpResponse:
    """Every member reads the draw. Arbiters make it and move warbands within it."""
    user = viewer(request)
    campaign = campaign_or_404(user, pk)
    situation = Situation(campaign, list(campaign.warbands.order_by("name", "pk")))
    draw, active = situation.draw, situation.active
    free = (situation.yet_to_play if situation.shared_rounds else []) or active
    initial = {"chapter": campaign.chapter, "present": [w.pk for w in free if w not in draw.absent]}
    posted, moving = request.method == "POST", "game" in request.POST
    draw_form = DrawForm(active, request.POST if posted and not moving else None, initial=initial)
    numbers = [game.number for game in draw.games]
    move_form = MoveForm(active, numbers, request.POST if moving else None, initial=initial)
    if posted:
        require_arbiter(campaign, "change the pairings")
        form = move_form if moving else draw_form
        if form.is_valid():
            save = move_warband if moving else draw_pairings
            try:
                save(campaign=campaign, actor=user, **form.cleaned_data)
            except Refusal as refusal:
                form.add_error(None, str(refusal))
                form.data = request.POST.copy()
                form.data["chapter"] = str(campaign.chapter)
            else:
                messages.success(request, "The pairings are saved.")
                return redirect("pairings", pk)
    met = times_met(campaign)
    context = {
        "campaign": campaign,
        "situation": situation,
        "games": [(game, game.is_rematch(met)) for game in draw.games],
        "startable": [
            game.number
            for game in draw.games
            if campaign.viewer_is_arbiter or any(w.player_id == user.pk for w in game.warbands)
        ],
        "unplaced": draw.unplaced,
        "draw_form": draw_form,
        "move_form": move_form,
    }
    return render(request, "battles/pairings.html", context, status=422 if posted else 200)
