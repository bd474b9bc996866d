"""A battle in one line."""

from dataclasses import dataclass

from battles.models.battle import Battle
from rules.core.ruleset import Rules
from rules.core.words import listed
from rules.running.battle import Battle as Record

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
    text = _result(record) if battle.state == Battle.State.ENDED else versus(record)
    scenario = rules.name_of("scenario", record.scenario)
    return Headline(battle, text, scenario, STATE_NOTES.get(Battle.State(battle.state), ""))


def versus(record: Record) -> str:
    return " against ".join(record.team_name(team) for team in record.teams)


def _result(record: Record) -> str:
    won, drew, lost = (
        [force.name for force in record.forces if force.result == result]
        for result in ("won", "draw", "lost")
    )
    if won:
        return f"{listed(won)} beat {listed(drew + lost)}" if drew or lost else f"{listed(won)} won"
    if drew:
        return f"{listed(drew)} drew" + (f", and {listed(lost)} lost" if lost else "")
    return f"{listed(lost)} lost" if lost else versus(record)
