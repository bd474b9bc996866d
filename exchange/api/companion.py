"""The table companion: what is due, the taps, and ending the battle."""

from typing import Any, Literal

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Router, Schema
from pydantic import Field

from battles.access import battle_or_404, require_recorder
from battles.companion.board import Board
from battles.companion.tiles import MOST_COUNTED
from battles.models.battle import Battle
from battles.services import companion
from campaigns.access import viewer
from exchange.api.battle_schemas import BattleOut, Places
from exchange.api.kinds import Kind, one_of, shape_of, up_to
from exchange.api.playing import battle_shown, places_by_team, team_of
from exchange.api.schemas import Strict, Word
from rules.core.dice import parse_dice
from rules.core.refusal import Refusal
from rules.core.values import Count, Uid
from rules.running.answering import DICE
from rules.scenarios import combat_taps, objective_taps, rout_taps, taps
from rules.scenarios.app_rolls import dice_taps
from rules.scenarios.play import Game
from rules.scenarios.routs import lowest_two, nerve_of
from rules.scenarios.taps import Tap

router = Router(tags=["At the table"])


class DiceIn(Kind):
    """The dice of one of the table's `prompts`."""

    kind: Literal["dice"]
    prompt: Word
    dice: dict[Word, Count] = Field({}, max_length=200, description="By the key of each `due`.")
    roll: bool = Field(False, description="The app rolls the rest.")


_MODELS: Any = (list[Uid], Field([], max_length=100))
_AS_THEY_ARE = (
    combat_taps.Felled, combat_taps.Wounded, combat_taps.FactNoted, combat_taps.ItemUsed,
    combat_taps.CommanderNamed, rout_taps.Rallied, combat_taps.LeftOut, combat_taps.Marked,
    objective_taps.MarkerMoved, objective_taps.DeedDone, objective_taps.OfferDeclined,
    taps.StepDone, taps.TerrainCounted, taps.AttackerChosen, taps.DefenderChosen, taps.TurnBegun,
    taps.TestCalled,
)  # fmt: skip
SentTap: Any = one_of(
    DiceIn,
    *map(shape_of, _AS_THEY_ARE),
    shape_of(taps.StartsWith, models=_MODELS),
    shape_of(taps.Arrived, models=_MODELS),
    shape_of(
        objective_taps.Counted,
        counts=(dict[Uid, up_to(MOST_COUNTED)], Field(max_length=40)),  # type: ignore[misc]
    ),
    shape_of(
        rout_taps.RoutTested,
        by_app=(bool, Field(False, description="The app rolls it, in place of `roll`.")),
    ),
)


class TapIn(Strict):
    tap: SentTap


class EndBattleIn(Strict):
    winners: list[Uid] | None = Field(
        None, max_length=24, description="Empty for a draw. Left out, routs or scores decide it."
    )
    places: Places = {}


class DueOut(Schema):
    key: str
    label: str
    dice: str
    faces: list[int] = Field(description="The possible results, where it has no `dice`.")


class PromptOut(Schema):
    key: str
    name: str
    text: str
    due: list[DueOut]
    results: list[str]


class NerveOut(Schema):
    warband: str
    fallen: int
    threshold: int
    must_test: bool
    may_rout: bool
    routed: bool


class TapOut(Schema):
    id: int
    text: str
    undone: bool


class CompanionOut(Schema):
    battle: BattleOut
    turn: int = Field(description="0 while the table is being set up.")
    prompts: list[PromptOut] = Field(description="The set-up steps, and this turn's events.")
    routs: list[NerveOut]
    wounds_lost: dict[str, int]
    outcome: str = Field(description="The result if it ended now, where the record decides it.")
    taps: list[TapOut]


@router.get("/battles/{int:battle}/taps", response=CompanionOut)
def get_companion(request: HttpRequest, battle: int) -> Any:
    """The battle as it stands at the table, with the dice that are due and the taps so far."""
    return _table(battle_or_404(viewer(request), battle))


@router.post("/battles/{int:battle}/taps", response=CompanionOut)
def record_tap(request: HttpRequest, battle: int, body: TapIn) -> Any:
    """One thing that happened. It says how things now stand, so a repeat changes nothing."""
    user = viewer(request)
    played = companion.record_taps(
        battle=battle_or_404(user, battle), taps=lambda game: _taps(body.tap, game), actor=user
    )
    return _table(played)


@router.post("/battles/{int:battle}/taps/{int:tap}/undo", response=CompanionOut)
def undo_tap(request: HttpRequest, battle: int, tap: int) -> Any:
    """Any one, unless a later tap depends on it."""
    user = viewer(request)
    played = battle_or_404(user, battle)
    tap_id = get_object_or_404(played.taps, pk=tap).pk
    return _table(companion.undo_tap(battle=played, tap_id=tap_id, actor=user))


@router.post("/battles/{int:battle}/end", response=BattleOut)
def end_battle(request: HttpRequest, battle: int, body: EndBattleIn) -> Any:
    """Makes the taps its result. Warbands go by `uid`."""
    user = viewer(request)
    played = battle_or_404(user, battle)
    require_recorder(played, user)
    record = played.record
    winners = None if body.winners is None else {team_of(record, uid) for uid in body.winners}
    places = places_by_team(record, body.places)
    return battle_shown(
        companion.end_battle(battle=played, winners=winners, places=places, actor=user)
    )


@router.post("/battles/{int:battle}/reopen", response=CompanionOut)
def reopen_battle(request: HttpRequest, battle: int) -> Any:
    """Takes back its result, until an aftermath is committed."""
    user = viewer(request)
    return _table(companion.reopen_battle(battle=battle_or_404(user, battle), actor=user))


def _taps(sent: Kind, game: Game) -> list[Tap]:
    if isinstance(sent, DiceIn):
        asked = [ask.key for ask in taps.prompt_for(game, sent.prompt).asks]
        if not (sent.roll or sent.dice):
            raise Refusal("Give the dice, or let the app roll.")
        if sent.dice and not sent.dice.keys() & asked:
            raise Refusal(f"The dice of that prompt are: {', '.join(asked) or 'none'}.")
        return dice_taps(game, sent.prompt, sent.dice, DICE if sent.roll else None)
    tap = Tap.model_validate(sent.model_dump())
    if isinstance(tap, rout_taps.RoutTested) and tap.by_app:
        if tap.roll is not None:
            raise Refusal("Give the roll, or let the app roll, but not both.")
        dice = range(nerve_of(game, tap.warband).dice)
        tap = tap.but(roll=lowest_two(parse_dice("D6").roll(DICE) for _ in dice))
    return [tap]


def _table(battle: Battle) -> dict[str, Any]:
    if battle.state == Battle.State.SETTING_UP:
        raise Refusal("Make the rolls before the battle first.")
    board = Board(battle.game)
    return {
        "battle": battle_shown(battle),
        "turn": board.turn,
        "prompts": [card.prompt for card in (*board.setup(), *board.events)],
        "routs": [nerve for nerve, *_ in board.nerves],
        "wounds_lost": board.game.play.wounds_lost,
        "outcome": board.outcome,
        "taps": battle.taps.order_by("pk"),
    }
