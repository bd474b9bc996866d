"""The exploration step of an aftermath."""

from rules.changes.conditions import Noted
from rules.changes.warband import ShardsChanged
from rules.core.words import listed
from rules.exploration.changing import change_dice
from rules.exploration.dice import Haul, haul_of, shards_for
from rules.exploration.pool import gather, roll_and_keep
from rules.running.open_rows import try_row
from rules.running.privileges import privileged
from rules.running.quantities import figure, modifiers
from rules.running.scope import Scope
from rules.running.sequence import RuleSequence


def explore(sequence: RuleSequence) -> None:
    """The first roll's step gets the result: the shards, and the location as its row."""
    sequence.stage = "Exploration"
    pools = [] if sequence.subject().why_barred("exploring") else gather(sequence)
    if not pools:
        return
    taken = haul_of(sequence, change_dice(sequence, roll_and_keep(sequence, pools)))
    first = next(pool for pool in pools if pool.count > pool.copied)
    changed = sorted(first.faces) != sorted(taken.faces)
    outcome = f"Kept {taken.dice}. {taken.gives}" if changed else taken.gives
    sequence.explain(first.key, outcome=outcome)
    sequence.apply(ShardsChanged(by=taken.shards, why="exploration"))
    _change_the_haul(sequence, taken)
    if taken.location and (rule := sequence.subject().why_barred("locations")):
        sequence.apply(Noted(text=f"The warband gains nothing at {taken.location.name} ({rule})."))
    elif (table := taken.table) and (location := taken.location):
        outcome = f"{outcome} {sequence.rules.treasure.reworded(location.text)}".strip()
        sequence.explain(first.key, table=table.slug, row=location.name, outcome=outcome)
        richest = privileged(sequence.subject(), "richest_finds")
        try_row(Scope(sequence, f"exploration/{table.slug}", richest=richest), table, location)


def _change_the_haul(sequence: RuleSequence, dice: Haul) -> None:
    warband = sequence.subject()
    total = figure(warband, "exploration_total", sum(dice.faces))
    shards = shards_for(total, sequence.rules)
    if by := max(0, figure(warband, "shards_found", shards)) - dice.shards:
        causes = (*modifiers(warband, "exploration_total"), *modifiers(warband, "shards_found"))
        why = listed(dict.fromkeys(cause.name for cause in causes))
        sequence.apply(ShardsChanged(by=by, why=why))
