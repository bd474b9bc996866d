"""A battle in one line."""

from dataclasses import dataclass

from battles.models.battle import Battle
from rules.battle import Battle as Record
from rules.ruleset import Rules
from rules.words import listed

STATE_NOTES = {
    Battle.State.SETTING_UP: "Setting up",
    Battle.State.PLAYING: "Being fought",
    Battle.State.VOID: "Void",
}


@dataclass(frozen=True)
class Headline:
    battle: Battle
    text: str
    scenario: str
    # Empty for a battle that has ended and counts.
    note: str


def headline(battle: Battle, record: Record, rules: Rules) -> Headline:
    text = _result(record) if battle.state == Battle.State.ENDED else _line_up(record)
    scenario = rules.name_of("scenario", record.scenario)
    return Headline(battle, text, scenario, STATE_NOTES.get(Battle.State(battle.state), ""))


def _line_up(record: Record) -> str:
    teams: dict[int, list[str]] = {}
    for force in record.forces:
        teams.setdefault(force.team, []).append(force.name)
    return " against ".join(listed(names) for names in teams.values())


def _result(record: Record) -> str:
    won, drew, lost = (
        [force.name for force in record.forces if force.result == result]
        for result in ("won", "draw", "lost")
    )
    if won:
        return f"{listed(won)} beat {listed(drew + lost)}" if drew or lost else f"{listed(won)} won"
    if drew:
        return f"{listed(drew)} drew" + (f", and {listed(lost)} lost" if lost else "")
    return f"{listed(lost)} lost" if lost else _line_up(record)
