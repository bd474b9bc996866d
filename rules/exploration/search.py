"""The exploration step of an aftermath."""

from rules.changes.warband import ShardsChanged
from rules.exploration.changing import change_dice
from rules.exploration.dice import haul
from rules.exploration.pool import gather, roll_and_keep
from rules.perks.exploration import ExtraShards
from rules.running.open_rows import try_row
from rules.running.scope import Scope
from rules.running.sequence import Sequence


def explore(sequence: Sequence) -> None:
    """The first roll's step gets the result: the shards, and the location as its row."""
    sequence.stage = "Exploration"
    pools = gather(sequence)
    if not pools:
        return
    found = haul(change_dice(sequence, roll_and_keep(sequence, pools)), sequence.rules)
    first = next(pool for pool in pools if pool.count)
    changed = sorted(first.faces) != sorted(found.faces)
    outcome = f"Kept {found.dice}. {found.gives}" if changed else found.gives
    sequence.explain(first.key, outcome=outcome)
    sequence.apply(ShardsChanged(by=found.shards, why="exploration"))
    for extra in sequence.subject().perks_in_warband(ExtraShards):
        sequence.apply(ShardsChanged(by=extra.perk.shards, why=extra.name))
    if (table := found.table) and (location := found.location):
        outcome = f"{outcome} {location.text}".strip()
        sequence.explain(first.key, table=table.slug, row=location.name, outcome=outcome)
        try_row(Scope(sequence, f"exploration/{table.slug}"), table, location)
