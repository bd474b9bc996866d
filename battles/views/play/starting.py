from urllib.parse import urlencode

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from battles.access import battle_or_404, may_record
from battles.forms.new_battle import NewBattleForm
from battles.models.battle import Battle
from battles.services.battles import answer_start, cancel_start, resolve_start, start_battle
from campaigns.access import campaign_or_404, viewer
from campaigns.models.campaign import Campaign
from campaigns.responses import go, is_htmx, next_url
from rules.answering import DICE
from rules.dice import parse_dice
from rules.refusal import BrokenLimit, Refusal
from rules.scenarios.muster import horde_warnings
from rules.scenarios.scenario import picked_by
from rules.words import listed
from warbands.forms.questions import QuestionForm


@require_http_methods(["GET", "POST"])
def new_battle(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_or_404(viewer(request), pk)
    values = request.POST if request.method == "POST" else request.GET
    starting = request.method == "POST" and not {"roll", "another"}.intersection(values)
    form = NewBattleForm(campaign, values, bound=starting)
    context: dict[str, object] = {"campaign": campaign, "form": form}
    if "roll" in request.POST:
        context |= _roll_for_scenario(campaign, form)
    elif form.is_valid():
        try:
            battle = start_battle(campaign=campaign, actor=viewer(request), **form.line_up())
        except Refusal as refusal:
            form.add_error(None, str(refusal))
            context["waivable"] = isinstance(refusal, BrokenLimit)
        else:
            for warning in horde_warnings(battle.record, battle.scenario):
                messages.warning(request, warning)
            page = "battle-report" if "report" in values else "companion"
            return go(request, reverse(page, args=[battle.pk]))
    status = 422 if form.errors or "bad_roll" in context else 200
    return render(request, "battles/new.html", context, status=status)


def _roll_for_scenario(campaign: Campaign, form: NewBattleForm) -> dict[str, object]:
    """Takes the typed 2D6, or rolls it, and selects the scenario that it picks."""
    try:
        roll = form.fields["rolled"].clean(form["rolled"].value()) or parse_dice("2D6").roll(DICE)
    except ValidationError:
        return {
            "bad_roll": "A 2D6 shows 2 to 12. Type its total, or leave it empty to have it rolled."
        }
    form.initial["rolled"] = ""
    fighting = [warband for warband, ticked, _ in form.warband_rows() if ticked]
    lowest = [w.name for w in fighting if w.rating == min(each.rating for each in fighting)]
    who = lowest[0] if len(lowest) == 1 else "The lowest-rated player"
    picked = picked_by(roll, campaign.rules)
    form.initial["scenario"] = picked[0].slug if picked else ""
    if len(picked) != 1:
        among = listed((each.name for each in picked), "or") or "the scenario"
        return {"roll_result": f"Rolled {roll}. {who} chooses {among}."}
    roles = any(step.how == "pick_attacker" for step in picked[0].setup)
    role = f" {who} picks attacker or defender." if roles else ""
    return {"roll_result": f"Rolled {roll}: {picked[0].name}.{role}"}


def to_rolls(request: HttpRequest, battle: Battle) -> HttpResponse:
    """Sends a player to the rolls that the battle is waiting for, and then back here."""
    url = reverse("before-battle", args=[battle.pk])
    return go(request, f"{url}?{urlencode({'next': request.path})}")


@require_http_methods(["GET", "POST"])
def before_battle(request: HttpRequest, pk: int) -> HttpResponse:
    user = viewer(request)
    battle = battle_or_404(user, pk)
    outcome = form = None
    refusal = ""
    try:
        if "cancel" in request.POST and battle.state != Battle.State.VOID:
            cancel_start(battle=battle, actor=user)
        if "cancel" in request.POST:
            return go(request, reverse("battle-list", args=[battle.campaign_id]))
        if battle.state == Battle.State.SETTING_UP:
            outcome = resolve_start(battle, battle.answers)[0]
            form = QuestionForm(outcome, request)
            if form.is_valid():
                battle = answer_start(battle=battle, reply=form.reply, actor=user)
                if battle.state == Battle.State.SETTING_UP:
                    outcome = resolve_start(battle, battle.answers)[0]
                    form = QuestionForm(outcome)
                else:
                    _announce_rolls(request, battle)
    except Refusal as error:
        refusal = str(error)
    if battle.state != Battle.State.SETTING_UP and not refusal:
        return go(request, next_url(request, reverse("companion", args=[battle.pk])))
    context = {
        "campaign": battle.campaign,
        "battle": battle,
        "may_record": may_record(battle, user),
        "outcome": outcome,
        "form": form,
        "refusal": refusal,
    }
    refused = request.method == "POST" and (refusal or (form and form.errors))
    template = "battles/before.html" + ("#sheet" if is_htmx(request) else "")
    return render(request, template, context, status=422 if refused else 200)


def _announce_rolls(request: HttpRequest, battle: Battle) -> None:
    entry = battle.campaign.entries.filter(battle=battle.uid, kind="battle").first()
    rolls = [
        f"{step.about or step.stage}, {step.prompt}: {step.shown}. {step.outcome}"
        for step in (entry.steps if entry else ())
    ]
    if rolls:
        messages.info(request, " ".join(rolls[:8]))
