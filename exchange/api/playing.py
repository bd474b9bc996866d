"""Battles and aftermaths, through the services that the pages use."""

from typing import Any

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Router
from ninja.pagination import paginate

from battles.access import battle_or_404, require_recorder
from battles.models.battle import Battle
from battles.services import aftermath, battles
from battles.services.dates import date_battle
from battles.sites import place_of
from campaigns.access import campaign_or_404, require_arbiter, require_reason, viewer
from exchange.api.battle_schemas import (
    AftermathOut,
    BattleIn,
    BattleOut,
    BattleSummary,
    CommitIn,
    CommitOut,
    DateIn,
    ResultIn,
)
from exchange.api.paging import Paging
from exchange.api.schemas import ReasonIn, ReplyIn
from rules.core.refusal import Refusal
from rules.running.battle import Battle as Record
from rules.running.battle import Event, Fact, Score, Terms
from rules.running.sequence import Outcome
from rules.scenarios.muster import Guest
from rules.scenarios.recording import casualty_of, checked, reported
from rules.scenarios.roles import with_defender
from rules.scenarios.scenario import Scenario
from rules.scenarios.scoring import winning_teams, with_places
from rules.scenarios.setting_up import record_with_rolls
from warbands.access import warband_or_404
from warbands.models.warband import Warband

router = Router(tags=["Playing"])

AFTERMATH = "/battles/{int:battle}/aftermaths/{int:warband}"


@router.get("/campaigns/{int:campaign}/battles", response=list[BattleSummary])
@paginate(Paging)
def list_battles(request: HttpRequest, campaign: int) -> Any:
    """Oldest first, without those that are void."""
    every_battle = campaign_or_404(viewer(request), campaign).battles
    return every_battle.exclude(state=Battle.State.VOID).order_by("number")


@router.post("/campaigns/{int:campaign}/battles", response=BattleOut)
def start_battle(request: HttpRequest, campaign: int, body: BattleIn) -> Any:
    """It is "playing", or "setting_up" until its `questions` are answered."""
    host = campaign_or_404(viewer(request), campaign)
    known = host.warbands.in_bulk(body.warbands)
    if missing := [pk for pk in body.warbands if pk not in known]:
        raise Refusal(f"There is no warband {missing[0]} in {host.name}.")
    if body.teams and len(body.teams) != len(body.warbands):
        raise Refusal("Give one team for each warband, or none.")
    warbands = [known[pk] for pk in body.warbands]
    battle = battles.start_battle(
        campaign=host,
        warbands=warbands,
        actor=viewer(request),
        scenario=body.scenario,
        teams={warband.uid: team for warband, team in zip(warbands, body.teams, strict=False)},
        guests=[Guest(**dict(guest)) for guest in body.guests],
        terms=Terms(choices=tuple(body.choices)),
        left_out=body.left_out,
        place=body.place,
        played_on=body.played_on,
        key=body.key,
    )
    return battle_shown(battle)


@router.get("/battles/{int:battle}", response=BattleOut)
def get_battle(request: HttpRequest, battle: int) -> Any:
    """Its record, with the ids of its warriors."""
    return battle_shown(battle_or_404(viewer(request), battle))


@router.post("/battles/{int:battle}/rolls", response=BattleOut)
def roll_before_battle(request: HttpRequest, battle: int, body: ReplyIn) -> Any:
    """Answers the battle's `questions`."""
    starting = battle_or_404(viewer(request), battle)
    return battle_shown(
        battles.answer_start(battle=starting, reply=body.reply(), actor=viewer(request))
    )


@router.post("/battles/{int:battle}/cancel", response=BattleOut)
def cancel_battle(request: HttpRequest, battle: int) -> Any:
    """Only while it is "setting_up". Once it has begun, undo its entry."""
    battles.cancel_start(battle=battle_or_404(viewer(request), battle), actor=viewer(request))
    return get_battle(request, battle)


@router.post("/battles/{int:battle}/date", response=BattleOut)
def change_date(request: HttpRequest, battle: int, body: DateIn) -> Any:
    """The day on which it was played."""
    user = viewer(request)
    date_battle(battle=battle_or_404(user, battle), played_on=body.played_on, actor=user)
    return get_battle(request, battle)


@router.put("/battles/{int:battle}/result", response=BattleOut)
def record_result(request: HttpRequest, battle: int, body: ResultIn) -> Any:
    """It can be sent again until an aftermath commits. Routs and scores can decide the winner."""
    fought = battle_or_404(viewer(request), battle)
    require_recorder(fought, viewer(request))
    game = fought.game
    record = with_result(record_with_rolls(game), game.scenario, body)
    return battle_shown(battles.record_result(battle=fought, record=record, actor=viewer(request)))


@router.get(AFTERMATH, response=AftermathOut)
def get_aftermath(request: HttpRequest, battle: int, warband: int) -> Any:
    """One that is still owed. A committed one is in the warband's entries."""
    fought, fighter = _side(request, battle, warband)
    if not aftermath.is_owed(fought, fighter):
        raise Refusal(f"{fighter.name} owes no aftermath for that battle.")
    answers = aftermath.sheet_of(fought, fighter).answers
    return _aftermath(fought, fighter, aftermath.resolve_aftermath(fought, fighter.roster, answers))


@router.post(f"{AFTERMATH}/answers", response=AftermathOut)
def answer_aftermath(request: HttpRequest, battle: int, warband: int, body: ReplyIn) -> Any:
    """Saves answers, and gives the next questions. An earlier answer can be changed."""
    fought, fighter = _side(request, battle, warband)
    outcome = aftermath.answer_aftermath(
        battle=fought, warband=fighter, reply=body.reply(), actor=viewer(request)
    )
    return _aftermath(fought, fighter, outcome)


@router.post(f"{AFTERMATH}/commit", response=CommitOut)
def commit_aftermath(request: HttpRequest, battle: int, warband: int, body: CommitIn) -> Any:
    """A stale `preview` gets 409. The same one twice acts once."""
    fought, fighter = _side(request, battle, warband)
    entry = aftermath.commit_aftermath(
        battle=fought, warband=fighter, preview=body.preview, actor=viewer(request)
    )
    return {"entry": entry.number if entry else None}


@router.post(f"{AFTERMATH}/send-back", response=AftermathOut)
def send_aftermath_back(request: HttpRequest, battle: int, warband: int, body: ReasonIn) -> Any:
    """For arbiters. To approve one instead, commit it."""
    fought, fighter = _side(request, battle, warband)
    require_arbiter(fighter.campaign, "send an aftermath back")
    require_reason(body.reason)
    aftermath.send_back(battle=fought, warband=fighter, reason=body.reason, actor=viewer(request))
    return get_aftermath(request, battle, warband)


def _side(request: HttpRequest, battle: int, warband: int) -> tuple[Battle, Warband]:
    fighter = warband_or_404(viewer(request), warband)
    return get_object_or_404(Battle, pk=battle, sides__warband=fighter), fighter


def team_of(record: Record, uid: str) -> int:
    for force in record.forces:
        if force.warband == uid:
            return force.team
    raise Refusal(f"No warband “{uid}” is in this battle.")


def places_by_team(record: Record, places: dict[str, int]) -> dict[int, int]:
    teams: dict[int, int] = {}
    for uid, place in places.items():
        team = team_of(record, uid)
        if teams.setdefault(team, place) != place:
            raise Refusal(f"{record.team_name(team)} fought as one side, so they share one place.")
    return teams


def with_result(record: Record, scenario: Scenario, body: ResultIn) -> Record:
    uids = [force.warband for force in record.forces]
    named = (*body.winners, *body.routed, body.attacker or uids[0], body.defender or uids[0])
    if strangers := [uid for uid in named if uid not in uids]:
        raise Refusal(f"No warband “{strangers[0]}” is in this battle.")
    if strangers := [uid for uid in body.horde_leaders if record.team_of(uid) is None]:
        raise Refusal(f"No warrior “{strangers[0]}” is in this battle.")
    told = record.but(
        forces=tuple(f.but(routed=f.warband in body.routed, place=0) for f in record.forces),
        casualties=tuple(
            casualty_of(record, casualty.warrior, casualty.by) for casualty in body.casualties
        ),
        facts=tuple(Fact(**dict(fact)) for fact in body.facts),
        scores=tuple(Score(**dict(score)) for score in body.scores),
        items_used=tuple(body.items_used),
        attacker=record.force(body.attacker).team if body.attacker else record.attacker,
        commanders=tuple(body.horde_leaders) or record.commanders,
        numbers=record.numbers | body.numbers,
    )
    told = with_places(told, places_by_team(record, body.places))
    if body.events is not None:
        told = told.but(events=tuple(Event(**dict(event)) for event in body.events))
    if body.defender:
        told = with_defender(told, record.force(body.defender).team)
    told = checked(told, scenario)
    winners = {record.force(uid).team for uid in body.winners}
    follows = not winners and winning_teams(told, scenario) is not None
    return reported(record, told, scenario, None if follows else winners)


def battle_shown(battle: Battle) -> dict[str, Any]:
    record, waiting = battle.record, battle.state == Battle.State.SETTING_UP
    return {
        **dict(record),
        "id": battle.pk,
        "number": battle.number,
        "state": battle.state,
        "played_on": battle.day,
        "place": place_of(battle),
        "facts": [dict(fact) for fact in record.facts],
        "scores": [dict(score) for score in record.scores],
        "set_up_events": [dict(event) for event in record.set_up_events],
        "events": [dict(event) for event in record.events],
        "questions": battles.resolve_start(battle, battle.answers)[0].questions if waiting else [],
    }


def _aftermath(battle: Battle, warband: Warband, outcome: Outcome) -> dict[str, Any]:
    return {
        "questions": outcome.questions,
        "steps": outcome.steps,
        "changes": outcome.sentences,
        "preview": None if outcome.questions else aftermath.preview_token(warband, outcome),
        "submitted": aftermath.sheet_of(battle, warband).submitted,
    }
