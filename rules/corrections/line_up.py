"""Changes who took the field in a battle that has been fought."""

from collections.abc import Iterable

from rules.running.battle import Battle, Force
from rules.scenarios.muster import candidates_to_command


def with_line_ups(record: Battle, mustered: Iterable[Force]) -> Battle:
    """What an absentee did and suffered goes. Those he felled stay down, to his warband."""
    forces = {force.warband: force for force in record.forces}
    for force in mustered:
        was = forces[force.warband]
        forces[force.warband] = force.but(result=was.result, routed=was.routed)
    lined_up = record.but(forces=tuple(forces.values()))
    absent = {model.id for _, model in record.models() if not lined_up.fighter(model.id)}
    unused = _usable(record) - _usable(lined_up)
    captains = {
        candidate.id
        for team in lined_up.teams
        for candidate in candidates_to_command(lined_up, team)
    }
    return lined_up.but(
        casualties=tuple(
            casualty.but(by_warrior="") if casualty.by_warrior in absent else casualty
            for casualty in record.casualties
            if casualty.warrior not in absent
        ),
        facts=tuple(fact for fact in record.facts if fact.warrior not in absent),
        scores=tuple(score for score in record.scores if score.warrior not in absent),
        items_used=tuple(item for item in record.items_used if item not in unused),
        commanders=tuple(commander for commander in record.commanders if commander in captains),
    )


def _usable(record: Battle) -> set[str]:
    return {gear.slug for _, model in record.models() for gear in model.usable}
