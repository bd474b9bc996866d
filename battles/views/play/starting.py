from urllib.parse import urlencode

from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from battles.access import battle_or_404, may_record, require_recorder
from battles.forms.new_battle import NewBattleForm
from battles.models.battle import Battle
from battles.models.scenario_roll import ScenarioRoll
from battles.services.battles import answer_start, cancel_start, resolve_start, start_battle
from battles.services.scenario_rolls import (
    bad_total,
    roll_for_scenario,
    roll_of,
    table_is_due,
    waiting_rolls,
)
from campaigns.access import campaign_or_404, viewer
from campaigns.forms.questions import QuestionForm
from campaigns.responses import go, is_htmx, next_url
from campaigns.rulings import fixed_for
from campaigns.views.questions import past_the_change
from rules.core.refusal import BrokenLimit, Refusal
from rules.core.words import listed
from rules.scenarios.battle_tables import SET_UP_KEY
from rules.scenarios.muster import side_warnings
from rules.scenarios.picking import as_read, progress_result
from rules.scenarios.tables import PROGRESS_DICE


@require_http_methods(["GET", "POST"])
def new_battle(request: HttpRequest, pk: int) -> HttpResponse:
    user = viewer(request)
    campaign = campaign_or_404(user, pk)
    values = request.POST if request.method == "POST" else request.GET
    starting = request.method == "POST" and not {"roll", "another", "find"}.intersection(values)
    form = NewBattleForm(campaign, values, bound=starting)
    context: dict[str, object] = {"campaign": campaign, "form": form}
    if "roll" in request.POST:
        box = "progress" if request.POST["roll"] == "progress" else "rolled"
        try:
            roll_for_scenario(
                campaign=campaign,
                warbands=form.fighting,
                typed=_typed_roll(form, box),
                progress=box == "progress",
                guests=form.guests,
                actor=user,
            )
            form.initial[box] = ""
        except Refusal as refusal:
            context |= {"bad_roll": str(refusal), "bad_box": box}
    own = [warband for warband in form.candidates if warband.player_id == user.pk]
    choosing = "roll" in request.POST or "scenario" not in values
    context |= _rolls_so_far(form, waiting_rolls(form.fighting or own), choosing=choosing)
    if form.is_valid():
        try:
            battle = start_battle(campaign=campaign, actor=user, **form.line_up())
        except Refusal as refusal:
            form.add_error(None, str(refusal))
            context["waivable"] = isinstance(refusal, BrokenLimit)
        except PermissionDenied as denial:
            forgot_own = own and not set(own) & set(form.fighting)
            hint = " If you are playing, tick your own warband too." if forgot_own else ""
            form.add_error(None, f"{denial}{hint}")
            return render(request, "battles/new.html", context, status=403)
        else:
            page = "battle-report" if "report" in values else "companion"
            warnings = side_warnings(battle.record, battle.scenario)
            # The companion shows them with its set-up.
            if warnings and page != "companion":
                messages.warning(request, " ".join(warnings))
            return go(request, reverse(page, args=[battle.pk]))
    status = 422 if form.errors or "bad_roll" in context else 200
    return render(request, "battles/new.html", context, status=status)


def _typed_roll(form: NewBattleForm, box: str) -> int | None:
    try:
        return form.fields[box].clean(form[box].value())
    except ValidationError as error:
        raise bad_total(PROGRESS_DICE if box == "progress" else form.draw.dice) from error


def _rolls_so_far(
    form: NewBattleForm, waiting: list[ScenarioRoll], *, choosing: bool
) -> dict[str, object]:
    draw, due = form.draw, table_is_due(form.draw, waiting)
    shown: dict[str, object] = {"table_is_due": due}
    if draw.progress and (progress := roll_of(PROGRESS_DICE, waiting)):
        rosters = [warband.roster for warband in form.fighting]
        result = progress_result(progress.value, rosters, draw, form.rules)
        shown["progress_result"] = f"Rolled {progress.value}. {result}"
        if choosing:
            form.choose(None)
    if due and (roll := roll_of(draw.dice, waiting)):
        shown["roll_result"] = _show_roll(form, roll.value, choosing=choosing)
    return shown


def _show_roll(form: NewBattleForm, roll: int, *, choosing: bool) -> str:
    """Says what it picks and, if `choosing`, selects that scenario."""
    fighting = form.fighting
    read, moved = as_read(roll, form.draw, (warband.roster for warband in fighting), form.rules)
    rolled = f"Rolled {roll}, {moved}" if moved else f"Rolled {roll}"
    chooser, ratings = form.draw.chooser(read), [warband.rating for warband in fighting]
    rating = max(ratings, default=0) if chooser == "highest" else min(ratings, default=0)
    names = [warband.name for warband in fighting if warband.rating == rating]
    who = names[0] if len(names) == 1 else f"The {chooser}-rated player"
    picked = form.draw.picks[read]
    if choosing:
        form.choose(picked[0] if picked else None)
    if len(picked) != 1:
        among = listed((scenario.name for scenario in picked), "or") or "the scenario"
        return f"{rolled}. {who} chooses {among}."
    roles = any(step.how == "pick_attacker" for step in picked[0].setup)
    role = f" {who} picks attacker or defender." if roles else ""
    return f"{rolled}: {picked[0].name}.{role}"


def to_rolls(request: HttpRequest, battle: Battle) -> HttpResponse:
    """Sends a player to the rolls that the battle is waiting for, and then back here."""
    url = reverse("before-battle", args=[battle.pk])
    return go(request, f"{url}?{urlencode({'next': request.path})}")


@require_http_methods(["GET", "POST"])
def before_battle(request: HttpRequest, pk: int) -> HttpResponse:
    user = viewer(request)
    battle = battle_or_404(user, pk)
    if request.method == "POST":
        require_recorder(battle, user)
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
        if form is None and request.method == "POST":
            messages.warning(
                request, "The rolls before this battle were already over, so those were not used."
            )
        return go(request, next_url(request, reverse("companion", args=[battle.pk])))
    context = {
        "campaign": battle.campaign,
        "battle": battle,
        "may_record": may_record(battle, user),
        "outcome": outcome,
        "fixed": fixed_for(battle.campaign, battle, outcome),
        "form": form,
        "refusal": refusal,
    }
    refused = request.method == "POST" and (refusal or (form and form.errors))
    template = "battles/before.html#sheet" if is_htmx(request) else "battles/before.html"
    response = render(request, template, context, status=422 if refused else 200)
    return past_the_change(request, response)


def _announce_rolls(request: HttpRequest, battle: Battle) -> None:
    entry = battle.campaign.entries.filter(battle=battle.uid, kind="battle").first()
    rolls = [
        f"{step.about or step.stage}, {step.prompt}: {step.shown}. {step.outcome}"
        for step in (entry.steps if entry else ())
        if step.outcome and not step.key.startswith(SET_UP_KEY)
    ]
    if rolls:
        messages.info(request, " ".join(rolls[:8]))
