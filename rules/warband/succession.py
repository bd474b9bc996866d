"""Who leads a warband that has lost its leader."""

from itertools import count

from rules.changes.conditions import Noted
from rules.changes.warband import LeaderChosen, PhaseChanged
from rules.core.catalogue import ListUnit
from rules.core.roster import Group
from rules.core.words import listed
from rules.perks.injuries import Heir, NeverLeads
from rules.running.profile import score
from rules.running.sequence import Sequence

NO_LEADER = "No hero is left who can lead the warband: an arbiter must decide what becomes of it."


def succeed(sequence: Sequence) -> None:
    """The highest Leadership takes over; ties go to experience and then to a D6."""
    roster = sequence.roster
    if roster.leader or roster.phase in ("founding", "retired"):
        return
    heroes = [hero for hero in roster.heroes if not sequence.subject(hero.id).perks(NeverLeads)]
    born_leaders = [hero for hero in heroes if _is_leader_type(sequence, hero)]
    for found in () if born_leaders else sequence.subject().perks(Heir):
        heroes = [hero for hero in heroes if hero.unit in found.perk.units]
        if not heroes:
            text = f"With nobody to take command, the warband is destroyed ({found.name})."
            sequence.apply(PhaseChanged(phase="retired", text=text))
            return
    if not heroes:
        if all(change != Noted(text=NO_LEADER) for _, change in sequence.changes):
            sequence.apply(Noted(text=NO_LEADER))
        return
    claims = {h.id: (score(sequence.subject(h.id), "Ld"), h.xp) for h in born_leaders or heroes}
    tied = [hero for hero in heroes if claims.get(hero.id) == max(claims.values())]
    for attempt in count():
        if len(tied) == 1:
            break
        key = f"succession/{'-'.join(hero.id for hero in tied)}/{attempt}"
        names = listed(hero.name for hero in tied)
        rolls = sequence.pool(key, len(tied), f"Who leads? One die each for {names}")
        tied = [hero for hero, roll in zip(tied, rolls, strict=True) if roll == max(rolls)]
    sequence.apply(LeaderChosen(warrior=tied[0].id, name=tied[0].name))


def _is_leader_type(sequence: Sequence, hero: Group) -> bool:
    unit = sequence.subject(hero.id).unit
    return isinstance(unit, ListUnit) and unit.leader
