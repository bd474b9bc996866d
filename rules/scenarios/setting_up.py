"""The set-up checklist: roll-offs, roles, terrain and who starts in reserve."""

from collections.abc import Callable, Collection
from itertools import count

from rules.core.dice import parse_dice
from rules.core.tables import Row, Table
from rules.core.words import counted, listed
from rules.effects.battles import ForbidRouts
from rules.running.battle import Battle, Fighter, Force
from rules.scenarios.muster import leadership
from rules.scenarios.parts import Objective, SetupStep, Stance
from rules.scenarios.play import Game
from rules.scenarios.roles import (
    RANKINGS,
    has_role,
    may_defend,
    roles,
    roles_come_first,
    with_defender,
)
from rules.scenarios.rolling import Prompt


def setup_prompts(game: Game) -> list[Prompt]:
    """One for each set-up step, in order, then one for each number that is rolled."""
    prompts = []
    for index, step in enumerate(game.scenario.setup):
        prompts.append(prompt := Prompt(game, f"setup/{index}", step.name, step.text))
        if step.how in _STEPS:
            _STEPS[step.how](prompt, step)
        if step.roll and (total := prompt.roll("total", step.name, step.roll)) is not None:
            prompt.results.append(step.outcome(total))
    for objective in game.scenario.objectives:
        prompt = Prompt(game, number_key(objective), objective.name)
        if objective.number and (number := prompt.roll("all", "How many", objective.number)):
            prompt.results.append(f"There are {number} to fight over.")
        if prompt.asks:
            prompts.append(prompt)
    return prompts


def number_key(objective: Objective) -> str:
    return f"number/{objective.slug}"


def number_of(game: Game, objective: Objective) -> int | None:
    """How many there are, once that has been rolled."""
    prompt = Prompt(game, number_key(objective), "")
    return prompt.roll("all", "", objective.number) if objective.number else None


def record_with_rolls(game: Game) -> Battle:
    """The record, with what the set-up dice decided that its scores are held to."""
    record = game.record
    rolled = {
        objective.slug: number
        for objective in game.scenario.objectives
        if objective.rolled_numbers and (number := number_of(game, objective)) is not None
    }
    return _with_roles_rolled(game).but(numbers=rolled | record.numbers)


def _with_roles_rolled(game: Game) -> Battle:
    record = game.record
    for index, step in enumerate(game.scenario.setup):
        if step.how in RANKINGS and not roles(record, game.scenario):
            defender = _find_defender(Prompt(game, f"setup/{index}", ""), step)
            return record if defender is None else with_defender(record, defender)
    return record


def roles_at_the_table(game: Game) -> dict[int, Stance]:
    """Each team's role, counting a roll-off that the record does not hold yet."""
    return roles(_with_roles_rolled(game), game.scenario)


def _roll_off(prompt: Prompt, step: SetupStep, among: Collection[int] = ()) -> list[int] | None:
    """The teams from highest to lowest. Those who tie roll again."""
    battle = prompt.game.record
    totals: dict[int, list[int]] = {team: [] for team in among or battle.teams}
    adds = step.how == "roll_off_with_initiative"
    bonuses = {team: _initiative(prompt, team) if adds else 0 for team in battle.teams}
    for attempt in count():
        tied = [team for team, own in totals.items() if list(totals.values()).count(own) > 1]
        if not tied:
            break
        for team in tied:
            bonus = bonuses[team]
            label = battle.team_name(team) + (", again" if attempt else "")
            help = f"Initiative {bonus} is added for you." if bonus else ""
            totals[team].append((prompt.roll(f"{attempt}/{team}", label, help=help) or 0) + bonus)
        if prompt.due:
            return None
    order = sorted(totals, key=lambda team: totals[team], reverse=True)
    first, *rest = (battle.team_name(team) for team in order)
    prompt.results.append(f"Highest: {first}." + (f" Then {'; '.join(rest)}." if rest[1:] else ""))
    return order


def _initiative(prompt: Prompt, team: int) -> int:
    """The best of the side's leaders'. One that is not on record, as for a guest, is asked for."""
    best = 0
    for force in prompt.game.record.teams[team]:
        leader = _acting_leader(force)
        initiative = leader.profile.get("I") if leader else 0
        if not isinstance(initiative, int):
            label, help = f"{force.name}: leader’s Initiative", "From its roster."
            initiative = prompt.ask(f"initiative/{force.warband}", label, range(11), help) or 0
        best = max(best, initiative)
    return best


def _acting_leader(force: Force) -> Fighter | None:
    """Its leader or, if he misses the battle, whoever has the best Leadership and is not hired."""
    own = [fighter for fighter in force.fighters if fighter.role in ("hero", "henchman")]
    leaders = [fighter for fighter in force.fighters if fighter.id == force.leader]
    return max(leaders or own, key=leadership, default=None)


def _roll_on_table(prompt: Prompt, step: SetupStep) -> Row | None:
    table = prompt.game.rules.get(Table, step.table)
    if (roll := prompt.roll("table", table.name, parse_dice(table.dice).thrown)) is None:
        return None
    row = table.row_for(roll)
    prompt.results.append(f"{row.name}: {row.text}" if row.text else f"{row.name}.")
    return row


def rows_rolled(game: Game) -> list[Row]:
    """The results of set-up tables, which hold for the whole battle."""
    rows = (
        _roll_on_table(Prompt(game, f"setup/{index}", ""), step)
        for index, step in enumerate(game.scenario.setup)
        if step.how == "roll_on_table"
    )
    return [row for row in rows if row]


def row_forbidding_routs(game: Game) -> Row | None:
    rows = rows_rolled(game)
    return next((r for r in rows if any(isinstance(e, ForbidRouts) for e in r.effects)), None)


def _pick_attacker(prompt: Prompt, step: SetupStep) -> None:
    battle, attacker = prompt.game.record, prompt.game.record.attacker
    if attacker is not None:
        prompt.results.append(f"Attacker: {battle.team_name(attacker)}.")
        return
    least = min(force.rating for force in battle.forces)
    lowest = [force.name for force in battle.forces if force.rating == least]
    tie = " Roll off to see who picks." if lowest[1:] else ""
    prompt.results.append(f"Lowest rated: {listed(lowest)}.{tie}")


def _pick_defender(prompt: Prompt, step: SetupStep) -> None:
    battle = prompt.game.record
    for team, role in roles(battle, prompt.game.scenario).items():
        if role == "defender":
            prompt.results.append(f"Defender: {battle.team_name(team)}.")


def _find_defender(prompt: Prompt, step: SetupStep) -> int | None:
    battle = prompt.game.record
    scenario = prompt.game.scenario
    level = may_defend(battle, scenario)
    if roles_come_first(scenario):
        level = [team for team in level if has_role(battle, scenario, team, "defender")] or level
    order = _roll_off(prompt, step, level) if len(level) > 1 else level
    if not order:
        return None
    prompt.results.append(f"Defender: {battle.team_name(order[0])}.")
    return order[0]


def _half_woods(prompt: Prompt, step: SetupStep) -> None:
    pieces, woods = prompt.game.play.pieces, prompt.game.play.woods
    if pieces:
        prompt.results.append(f"{counted(woods, 'wood')} among {counted(pieces, 'piece')}: enough.")


def _hide_creatures(prompt: Prompt, step: SetupStep) -> None:
    woods = prompt.game.play.woods
    if not woods:
        prompt.results.append("Count the woods first.")
    for creature in prompt.game.record.creatures if woods else ():
        faces, help = tuple(range(1, woods + 1)), f"A wood from 1 to {woods}."
        if wood := prompt.draw(f"{woods}/{creature.id}", creature.name, faces, help):
            prompt.results.append(f"{creature.name} hides in wood {wood}.")


def _starting_models(prompt: Prompt, step: SetupStep) -> None:
    for force in prompt.game.record.forces:
        if chosen := prompt.game.play.starting.get(force.warband):
            names = listed(model.name for model in force.models if model.id in chosen)
            prompt.results.append(f"{force.name} starts with {names}.")


def groups_of(force: Force) -> dict[str, list[Fighter]]:
    groups: dict[str, list[Fighter]] = {}
    for model in force.models:
        groups.setdefault(model.group, []).append(model)
    return groups


def group_name(models: list[Fighter]) -> str:
    return models[0].name + (f" and {len(models) - 1} more" if models[1:] else "")


def _roll_for_defenders(prompt: Prompt, step: SetupStep) -> list[list[Fighter]]:
    """The groups that start in reserve."""
    game, held = prompt.game, []
    known, needs = roles_at_the_table(game), game.scenario.reserves.group_needs
    if not known:
        prompt.results.append("Say who attacks first.")
        return []
    for force in game.record.forces:
        groups = groups_of(force) if known[force.team] == "defender" else {}
        rolls = {uid: prompt.roll(uid, group_name(models)) for uid, models in groups.items()}
        failed = [groups[uid] for uid, roll in rolls.items() if roll is not None and roll < needs]
        held += failed[:-1] if len(failed) == len(groups) else failed
    if not prompt.due:
        names = listed(group_name(models) for models in held)
        prompt.results.append(f"In reserve: {names}." if held else "Everyone starts on the table.")
    return held


def groups_held_back(game: Game) -> list[list[Fighter]]:
    for index, step in enumerate(game.scenario.setup):
        if step.how == "roll_for_defenders":
            return _roll_for_defenders(Prompt(game, f"setup/{index}", ""), step)
    return []


_STEPS: dict[str, Callable[[Prompt, SetupStep], object]] = {
    "roll_off": _roll_off,
    "roll_off_with_initiative": _roll_off,
    "roll_on_table": _roll_on_table,
    "pick_attacker": _pick_attacker,
    "pick_defender": _pick_defender,
    **dict.fromkeys(RANKINGS, _find_defender),
    "half_must_be_woods": _half_woods,
    "hide_creatures_in_woods": _hide_creatures,
    "choose_starting_models": _starting_models,
    "roll_for_defenders": _roll_for_defenders,
}
