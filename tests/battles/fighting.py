"""Battles for other tests, through the real services."""

from random import Random

from battles.services.battles import record_result, start_battle
from rules.running.answering import Reply
from rules.scenarios.recording import casualty_of


def begin(*warbands, actor=None, **options):
    """A battle being played. The app makes any rolls before it, unless `reply` is given."""
    options.setdefault("reply", Reply(roll=True, random=Random(0)))
    first = warbands[0]
    return start_battle(
        campaign=first.campaign, warbands=warbands, actor=actor or first.player, **options
    )


def fight(*warbands, out=(), winner=None, routed=(), record=None, actor=None, **options):
    """An ended battle: `fight(ours, theirs, out={"hans": "runner"}, winner=ours)`.

    `out` maps each casualty's id to the id of whoever felled him, or lists those with nobody to
    blame. No `winner` is a draw. `record` holds other fields of the record, such as `facts` or
    `scores`. Other keywords are those of `start_battle`. Read the warbands afresh afterwards.
    """
    battle = begin(*warbands, actor=actor, **options)
    started = battle.record
    team = started.force(winner.uid).team if winner else None
    forces = [
        force.but(
            result="draw" if winner is None else "won" if force.team == team else "lost",
            routed=force.warband in [each.uid for each in routed],
        )
        for force in started.forces
    ]
    out = out if isinstance(out, dict) else dict.fromkeys(out, "")
    casualties = [casualty_of(started, victim, by) for victim, by in out.items()]
    fields = {**dict(started), "forces": forces, "casualties": casualties, **(record or {})}
    ended = started.model_validate(fields)
    return record_result(battle=battle, record=ended, actor=actor or warbands[0].player)
