"""Who attacks and who defends. One side has one role, and all the others have the other."""

from collections.abc import Callable

from rules.running.battle import Battle, Force
from rules.scenarios.parts import SetupStep, Stance
from rules.scenarios.scenario import Scenario


def _size(forces: list[Force]) -> int:
    return sum(len(force.fighters) for force in forces)


def _rating(forces: list[Force]) -> int:
    return sum(force.rating for force in forces)


# The side with the lowest of these defends. Those who are level roll off, and the highest defends.
RANKINGS: dict[str, Callable[[list[Force]], int]] = {
    "fewer_warriors_defend": _size,
    "more_warriors_defend": lambda forces: -_size(forces),
    "lowest_rating_defends": _rating,
    "highest_rating_defends": lambda forces: -_rating(forces),
    "highest_roll_defends": lambda forces: 0,
}
PICKED = ("pick_attacker", "pick_defender")


def role_step(scenario: Scenario) -> SetupStep | None:
    return next((step for step in scenario.setup if step.how in (*RANKINGS, *PICKED)), None)


def may_defend(battle: Battle, scenario: Scenario) -> list[int]:
    """The teams that the scenario's rule leaves. Dice or the players decide among several."""
    step = role_step(scenario)
    if step is None or step.how not in RANKINGS:
        return list(battle.teams)
    ranks = {team: RANKINGS[step.how](forces) for team, forces in battle.teams.items()}
    return [team for team, rank in ranks.items() if rank == min(ranks.values())]


def roles(battle: Battle, scenario: Scenario) -> dict[int, Stance]:
    """Each team's role. Empty until the record settles them."""
    defenders = may_defend(battle, scenario)
    if len(defenders) > 1:
        if battle.defender is not None:
            defenders = [battle.defender]
        elif battle.attacker is not None:
            defenders = [team for team in battle.teams if team != battle.attacker]
        else:
            return {}
    return {team: "defender" if team in defenders else "attacker" for team in battle.teams}


def has_role(battle: Battle, scenario: Scenario, team: int | None, role: str) -> bool:
    """Every team has the empty role."""
    return not role or (team is not None and roles(battle, scenario).get(team) == role)


def with_defender(battle: Battle, team: int) -> Battle:
    """Between two sides, the record names the attacker."""
    others = [other for other in battle.teams if other != team]
    if len(others) == 1:
        return battle.but(attacker=others[0], defender=None)
    return battle.but(attacker=None, defender=team)


def with_creatures_on_their_sides(battle: Battle, scenario: Scenario) -> Battle:
    """One that fights for several attackers at once is left on no side."""
    allies = {creature.slug: creature.fights_for for creature in scenario.creatures}
    if not any(allies.values()):
        return battle
    known = roles(battle, scenario)
    creatures = []
    for model in battle.creatures:
        if role := allies.get(model.creature):
            teams = [team for team in known if known[team] == role]
            model = model.but(team=teams[0] if len(teams) == 1 else None)
        creatures.append(model)
    return battle.but(creatures=tuple(creatures))


def roles_matter(scenario: Scenario) -> bool:
    """Whether the battle cannot be paid out without knowing them."""
    return bool(
        any(award.role for award in scenario.awards)
        or any(reward.role for reward in scenario.rewards)
        or any(c.fall_wins_for in ("attacker", "defender") for c in scenario.creatures)
    )


def roles_come_first(scenario: Scenario) -> bool:
    """Whether the battle cannot begin without knowing them."""
    return any(step.role for step in scenario.setup)
