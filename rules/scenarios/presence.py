"""Who is on the table, and why the others are not."""

from typing import Literal

from rules.core.refusal import Refusal
from rules.running.battle import Battle
from rules.scenarios.play import Game
from rules.scenarios.scenario import Scenario
from rules.scenarios.turns import creatures_present, in_reserve

Absence = Literal["out", "left", "routed", "reserve"]

_WHY: dict[Absence, str] = {
    "out": "is out of action",
    "left": "has left the table",
    "routed": "has routed with his warband",
    "reserve": "has not arrived on the table yet",
}


def departures(battle: Battle, scenario: Scenario) -> dict[str, Absence]:
    """The models that the record has taken off the table, by id."""
    gone: dict[str, Absence] = {
        model.id: "routed" for force in battle.forces if force.routed for model in force.models
    }
    exits = {objective.slug for objective in scenario.objectives if objective.leaves_table}
    gone.update((fact.warrior, "left") for fact in battle.facts if fact.name in exits)
    gone.update((casualty.warrior, "out") for casualty in battle.casualties)
    return gone


def absences(game: Game) -> dict[str, Absence]:
    """Every model that is not on the table now. Only the companion knows who is yet to come."""
    creatures = {creature.id for creature in game.record.creatures}
    to_come = in_reserve(game) | creatures - {model.id for model in creatures_present(game)}
    absent: dict[str, Absence] = dict.fromkeys(to_come, "reserve")
    return absent | departures(game.record, game.scenario)


def require_on_table(game: Game, uid: str, *, unless: tuple[Absence, ...] = ()) -> None:
    name, absence = game.model(uid).name, absences(game).get(uid)
    if absence is None or absence in unless:
        return
    earlier = "" if absence == "reserve" else " If this came first, use Undo or the short form."
    raise Refusal(f"{name} {_WHY[absence]}.{earlier}")
