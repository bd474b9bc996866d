"""The endings that a share of a side's models brings. The players still name the winner."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rules.running.battle import Battle
from rules.scenarios.parts import Ending, Stance
from rules.scenarios.scenario import Scenario


@dataclass(frozen=True)
class Reached:
    ending: Ending
    team: int

    @property
    def wins(self) -> bool:
        return bool(self.ending.objective)

    def words(self, battle: Battle) -> str:
        result = "victory" if self.wins else "defeat"
        return f"{self.ending.name}: {result} for {battle.team_name(self.team)}."


def endings_reached(
    battle: Battle, scenario: Scenario, roles: Mapping[int, Stance]
) -> Iterator[Reached]:
    for ending in scenario.endings:
        for team in battle.teams if ending.percent else ():
            if ending.role in ("", roles.get(team)) and _is_reached(battle, ending, team):
                yield Reached(ending, team)


def _is_reached(battle: Battle, ending: Ending, team: int) -> bool:
    models = [
        model.id
        for force in battle.teams[team]
        for model in force.models
        if model.size_percent
        if not (ending.who == "no_animals" and model.animal)
        if not (ending.who == "heroes" and model.role != "hero")
        if not (ending.of_those_left and battle.casualty(model.id))
    ]
    if ending.objective:
        count = sum(bool(battle.fact(uid, ending.objective)) for uid in models)
    else:
        count = sum(bool(battle.casualty(uid)) for uid in models)
    share, needed = 100 * count, ending.percent * len(models)
    return count > 0 and (share > needed if ending.more_than else share >= needed)


def winners_by(reached: list[Reached], battle: Battle) -> set[int]:
    """The teams that these endings leave as the winners. Empty where they disagree."""
    won = {one.team for one in reached if one.wins}
    lost = {one.team for one in reached if not one.wins}
    winners = won or (battle.teams.keys() - lost)
    return set() if won & lost or len(winners) == len(battle.teams) else winners
