from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from battles.access import battle_or_404, not_yours
from battles.bounties import wanted_on_the_table
from battles.companion.board import Board
from battles.companion.kit import kits_in, pages_to_keep
from battles.companion.reading import Pressed
from battles.models.battle import Battle, Tap
from battles.services.companion import (
    end_battle,
    record_taps,
    reopen_battle,
    stored_key,
    take_back,
    undo_tap,
    why_not_reopen,
)
from battles.views.play.reporting import to_aftermath
from battles.views.play.starting import to_rolls
from campaigns.access import viewer
from campaigns.models.accounts import User
from campaigns.prepared import Blank, Prepared
from campaigns.responses import go, is_htmx
from rules.core.refusal import Refusal
from warbands.models.warband import CREST_FIELDS, Warband

RECENT_TAPS = 12
_LOG = Prepared(
    lambda: Tap.objects.filter(battle=Blank("battle")).select_related("actor").order_by("-pk")
)
_FIGHTING = Prepared(
    lambda: Warband.objects.filter(sides__battle=Blank("battle")).only(*CREST_FIELDS, "player")
)


@require_http_methods(["GET", "POST"])
def companion(request: HttpRequest, pk: int) -> HttpResponse:
    """With `?seen=`, it answers 204 until the battle changes."""
    user = viewer(request)
    if request.headers.get("Tapped-By", str(user.pk)) != str(user.pk):
        # Somebody else has signed in on this phone since the page was opened.
        return HttpResponse(status=409)
    if request.method == "GET" and "seen" in request.GET:
        battles = Battle.objects.filter(pk=pk, campaign__memberships__user=user.pk)
        if (current := battles.only("revision", "state").first()) is None:
            raise Http404
        if current.version == request.GET["seen"]:
            return HttpResponse(status=204)
    battle = battle_or_404(user, pk)
    if battle.state == Battle.State.SETTING_UP:
        return to_rolls(request, battle)
    warbands = {warband.uid: warband for warband in _FIGHTING.all(battle=battle.pk)}
    own = {uid: warband.pk for uid, warband in warbands.items() if warband.player_id == user.pk}
    recorder = battle.campaign.viewer_is_arbiter or bool(own)
    pressed, refusal = Pressed(request.POST), ""
    if request.method == "POST":
        if not recorder:
            raise not_yours()
        try:
            battle = _act(battle, pressed, user)
        except Refusal as error:
            refusal = str(error)
        else:
            if pressed.verb == "end":
                return to_aftermath(request, battle)
            if not is_htmx(request):
                view = "?view=roster" if request.GET.get("view") == "roster" else ""
                return go(request, request.path + view)
    may = recorder and battle.state == Battle.State.PLAYING
    # What a tap carried that waited for the network is not put back over what is typed now.
    typed = request.POST if refusal and "late" not in request.POST else None
    log = _LOG.all(None if "log" in request.GET else RECENT_TAPS, battle=battle.pk)
    standing = [tap for tap in log if not tap.undone]
    context = {
        "campaign": battle.campaign,
        "battle": battle,
        "board": Board(battle.game, typed, kits=kits_in(battle), may=may),
        "may": may,
        "recorder": recorder,
        "own": own,
        "warbands_by_id": warbands,
        "may_reopen": lambda: recorder and not why_not_reopen(battle),
        "wanted": lambda: wanted_on_the_table(battle),
        "pages_to_keep": lambda: " ".join(pages_to_keep(battle, own)),
        "log": log,
        "more_log": len(log) == RECENT_TAPS and "log" not in request.GET,
        "latest": standing[0] if standing else None,
        "own_latest": next((tap for tap in standing if tap.actor_id == user.pk), None),
        "owing": lambda: battle.campaign.warbands.filter(battle=battle.uid, phase="battle"),
        "refusal": refusal,
        "stored_key": stored_key(pressed.key),
    }
    template = "battles/companion.html#board" if is_htmx(request) else "battles/companion.html"
    return render(request, template, context, status=422 if refusal else 200)


def _act(battle: Battle, pressed: Pressed, user: User) -> Battle:
    match pressed.verb:
        case "end":
            return end_battle(
                battle=battle,
                winners=pressed.winners(battle.record),
                places=pressed.places(battle.record),
                actor=user,
                last_taps=pressed.unsaved,
            )
        case "reopen":
            return reopen_battle(battle=battle, actor=user)
        case "undo":
            return undo_tap(battle=battle, tap_id=pressed.tap_id, actor=user)
        case "take-back":
            return take_back(battle=battle, key="".join(pressed.arguments), actor=user)
    return record_taps(battle=battle, taps=pressed.taps, actor=user, key=pressed.key)
