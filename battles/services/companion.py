"""Records what is tapped at the table. Each tap costs the same however long the campaign is."""

from collections.abc import Callable, Collection, Iterable, Mapping
from uuid import uuid4

from django.db import transaction
from django.db.models import Count, Q

from battles.access import lock_battle
from battles.models.battle import Battle
from battles.models.battle import Tap as TapRow
from battles.rulings import rules_on, why_report_is_fixed
from battles.services.battles import is_settled, record_result
from campaigns.models.accounts import User
from campaigns.prepared import Blank, Prepared
from campaigns.rulesets import digest
from rules.core.refusal import Refusal
from rules.scenarios.combat_taps import Amended
from rules.scenarios.deeds import groundless_deeds
from rules.scenarios.objective_taps import DeedDone
from rules.scenarios.play import Game, Play
from rules.scenarios.recording import checked, reported
from rules.scenarios.scoring import recorded_winners, result_words, with_places, without_result
from rules.scenarios.setting_up import record_with_rolls
from rules.scenarios.taps import Tap

MOST_TAPS = 2000
# How many taps a battle has, and how many of them have one key.
_TAPS_MADE = Prepared(
    lambda: (
        TapRow.objects.filter(battle=Blank("battle"))
        .values("battle")
        .annotate(made=Count("pk"), repeats=Count("pk", filter=Q(key=Blank("key"))))
        .values_list("made", "repeats")
    )
)


def stored_key(key: str) -> str:
    """How the keys begin of the rows that one press recorded."""
    return digest(key)[:60]


@transaction.atomic
def record_taps(
    *, battle: Battle, taps: Callable[[Game], Iterable[Tap]], actor: User, key: str = ""
) -> Battle:
    """`taps` is given the game as it stands under the lock. The same `key` acts once."""
    battle = lock_battle(battle, actor, quietly=True)
    key = stored_key(key or uuid4().hex)
    made, repeats = _TAPS_MADE.first(battle=battle.pk, key=f"{key}/0") or (0, 0)
    if repeats:
        return battle
    _require_playing(battle)
    if made >= MOST_TAPS:
        raise Refusal(f"This battle has had {MOST_TAPS} taps. Finish it on the short form.")
    game, saved, by_arbiter = battle.game, 0, rules_on(battle, actor)
    for tap in taps(game):
        after = tap.apply(game)
        if after.play != game.play:
            game = after
            battle.taps.create(
                key=f"{key}/{saved}",
                tap_json=TapRow.tap.dump(tap),
                text=tap.words(game),
                actor=actor,
                by_arbiter=by_arbiter,
            )
            saved += 1
    if saved:
        battle.opening_json = battle.opening_json or battle.record_json
        battle.write_play(game.play)
    return battle


@transaction.atomic
def undo_tap(*, battle: Battle, tap_id: int, actor: User) -> Battle:
    """Takes back any one tap, with any deed that it earned, unless a later tap depends on it."""
    battle = lock_battle(battle, actor, quietly=True)
    return _undo(battle, [tap_id])


@transaction.atomic
def take_back(*, battle: Battle, key: str, actor: User) -> Battle:
    """Undoes all that `actor` recorded under one `key`."""
    battle = lock_battle(battle, actor, quietly=True)
    rows = battle.taps.filter(key__startswith=f"{stored_key(key)}/", actor=actor)
    if not (tap_ids := list(rows.values_list("pk", flat=True))):
        raise Refusal(
            "That tap had changed nothing, so nothing was undone. If another phone recorded the "
            "same, undo it under “What has been recorded”."
        )
    return _undo(battle, tap_ids)


def _undo(battle: Battle, tap_ids: list[int]) -> Battle:
    _require_playing(battle)
    if not _strike_out(battle, tap_ids):
        return battle
    later = battle.taps.filter(pk__gt=min(tap_ids), undone=False)
    if any(isinstance(row.tap, Amended) for row in later):
        raise Refusal("The short form has changed the record since that tap. Change it there.")
    game = _replayed(battle)
    if deeds := groundless_deeds(battle.game, game):
        taps = [DeedDone(objective=deed.objective, warband=deed.warband) for deed in deeds]
        rows = [row.pk for row in battle.taps.all() if row.tap in taps]
        _strike_out(battle, rows)
        game = _replayed(battle)
    battle.write_play(game.play)
    return battle


def _strike_out(battle: Battle, tap_ids: list[int]) -> int:
    """Gives the number of taps that were not undone already."""
    rows = battle.taps.filter(pk__in=tap_ids, undone=False)
    if not battle.campaign.viewer_is_arbiter and (ruled := rows.filter(by_arbiter=True).first()):
        raise Refusal(f"An arbiter recorded “{ruled.text}”, so only an arbiter can undo it.")
    return rows.update(undone=True)


def _replayed(battle: Battle) -> Game:
    game = Game(Play(record=battle.opening or battle.record), battle.rules)
    for row in battle.taps.filter(undone=False).order_by("pk"):
        try:
            game = row.tap.apply(game)
        except Refusal as refusal:
            raise Refusal(
                f"“{row.text}” would no longer stand. Undo it first, or use the short form."
            ) from refusal
    return game


@transaction.atomic
def end_battle(
    *,
    battle: Battle,
    winners: Collection[int] | None,
    actor: User,
    places: Mapping[int, int] | None = None,
    last_taps: Callable[[Game], Iterable[Tap]] = lambda game: (),
) -> Battle:
    """`winners` are teams: none for a draw, and None to let the record decide.

    `places` are by team. `last_taps` are recorded first, and only if the battle then ends.
    """
    battle = lock_battle(battle, actor)
    if battle.state == Battle.State.ENDED:
        if any(last_taps(battle.game)):
            _require_playing(battle)
        recorded = recorded_winners(battle.record) or ()
        if winners is not None and set(winners) != set(recorded):
            raise Refusal(
                "The battle was already ended, with another result. "
                + result_words(battle.record, recorded)
            )
        return battle
    battle = record_taps(battle=battle, taps=last_taps, actor=actor)
    game = battle.game
    record = with_places(record_with_rolls(game), places or {})
    record = reported(record, record, game.scenario, winners)
    return record_result(battle=battle, record=record, actor=actor)


def why_not_reopen(battle: Battle) -> str:
    """For an ended battle that was looked up or locked for the viewer. Empty if he can."""
    if is_settled(battle):
        return "An aftermath of this battle is finished, so only an arbiter can correct it now."
    return why_report_is_fixed(battle)


@transaction.atomic
def reopen_battle(*, battle: Battle, actor: User) -> Battle:
    """Takes back its result. The aftermaths keep their dice for when it ends again."""
    battle = lock_battle(battle, actor)
    if battle.state != Battle.State.ENDED:
        return battle
    if why := why_not_reopen(battle):
        raise Refusal(why)
    record = without_result(battle.record)
    if battle.opening:
        game = _replayed(battle)
        if record == checked(record_with_rolls(game), game.scenario, before=game.record):
            record = game.record
        else:
            tap = Amended(record=record)
            battle.taps.create(
                key=uuid4().hex,
                tap_json=TapRow.tap.dump(tap),
                text=tap.words(game),
                actor=actor,
                by_arbiter=battle.reported_by_arbiter,
            )
    battle.state, battle.reported_by_arbiter = Battle.State.PLAYING, False
    battle.write(record)
    battle.withdraw_submissions()
    return battle


def _require_playing(battle: Battle) -> None:
    if battle.state == Battle.State.ENDED:
        way_on = why_not_reopen(battle) or "Reopen the battle, or add it to the report."
        raise Refusal(f"The battle has ended, so that was not recorded. {way_on}")
    if battle.state != Battle.State.PLAYING:
        raise Refusal("Make the rolls before the battle first.")
