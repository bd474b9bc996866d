"""Who leads a warband that has lost its leader."""

from itertools import count

from rules.changes.conditions import Noted
from rules.changes.warband import LeaderChosen, PhaseChanged
from rules.core.catalogue import ListUnit
from rules.core.questions import Option
from rules.core.roster import Group
from rules.core.words import listed
from rules.perks.hiring import Heir
from rules.running.moments import fire_for
from rules.running.profile import score
from rules.running.sequence import RuleSequence

NO_LEADER = "No hero is left who can lead the warband: an arbiter must decide what becomes of it."


def any_hero_leads(sequence: RuleSequence) -> bool:
    warband_list = sequence.subject().warband_list
    return bool(warband_list and warband_list.any_hero_leads)


def succeed(sequence: RuleSequence) -> None:
    """The highest Leadership takes over, unless the warband's rules name an heir."""
    roster = sequence.roster
    if roster.leader or roster.phase == "retired":
        return
    if roster.phase == "founding":
        if founders := _founders(sequence):
            _take_command(sequence, founders[0])
        return
    for hireling in roster.hirelings:
        if hireling.members[0].captor is None and sequence.subject(hireling.members[0].id).perks(
            Heir
        ):
            _take_command(sequence, hireling)
            return
    able = [hero for hero in roster.heroes if not sequence.subject(hero.id).why_barred("leading")]
    claimants, by = [hero for hero in able if _is_leader_type(sequence, hero)], "leadership"
    heirs = [] if claimants else sequence.subject().perks(Heir)
    for claim in heirs:
        units, by = claim.perk.units, claim.perk.by
        if claimants := [h for h in able if not units or sequence.subject(h.id).is_a(units)]:
            break
    if not claimants and heirs and heirs[-1].perk.units and not heirs[-1].perk.or_anyone:
        text = f"With nobody to take command, the warband is destroyed ({heirs[-1].name})."
        sequence.apply(PhaseChanged(phase="retired", text=text))
    elif not able:
        if all(change != Noted(text=NO_LEADER) for _, change in sequence.changes):
            sequence.apply(Noted(text=NO_LEADER))
    else:
        by = by if claimants else "leadership"
        _take_command(sequence, _foremost(sequence, claimants or able, by))


def _founders(sequence: RuleSequence) -> list[Group]:
    """Who may lead a new warband that has not hired the leader's type."""
    heirs = (heir.perk for heir in sequence.subject().perks(Heir))
    units = [unit for heir in heirs if heir.at_founding for unit in heir.units]
    return [
        hero
        for hero in sequence.roster.heroes
        if any_hero_leads(sequence) or sequence.subject(hero.id).is_a(units)
    ]


def _take_command(sequence: RuleSequence, heir: Group) -> None:
    sequence.apply(LeaderChosen(warrior=heir.members[0].id, name=heir.name))
    fire_for(sequence, "takes_command", heir.members[0].id)


def _is_leader_type(sequence: RuleSequence, hero: Group) -> bool:
    unit = sequence.subject(hero.id).unit
    return isinstance(unit, ListUnit) and unit.leader


def _foremost(sequence: RuleSequence, heroes: list[Group], by: str) -> Group:
    """Ties go to the other of Leadership and experience, and then to a D6."""
    if by == "choice":
        key = f"succession/{'-'.join(hero.id for hero in heroes)}/choice"
        chosen = sequence.choose(key, "Who leads?", [Option(h.id, h.name) for h in heroes])
        return sequence.roster.group(chosen)
    claims = {hero.id: [score(sequence.subject(hero.id), "Ld"), hero.xp] for hero in heroes}
    if by == "experience":
        claims = {hero: claim[::-1] for hero, claim in claims.items()}
    tied = [hero for hero in heroes if claims[hero.id] == max(claims.values())]
    for attempt in count():
        if len(tied) == 1:
            break
        key = f"succession/{'-'.join(hero.id for hero in tied)}/{attempt}"
        names = listed(hero.name for hero in tied)
        rolls = sequence.pool(key, len(tied), f"Who leads? One die each for {names}")
        tied = [hero for hero, roll in zip(tied, rolls, strict=True) if roll == max(rolls)]
    return tied[0]
