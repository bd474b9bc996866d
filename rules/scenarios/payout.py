"""What the scenario gives and takes in one warband's aftermath, in the order it is called."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Literal

from rules.changes.conditions import ConditionEnded, ConditionGained, Noted
from rules.changes.growth import XpChanged
from rules.changes.warband import GoldChanged, ShardsChanged
from rules.core.roster import Condition
from rules.core.ruleset import Rules
from rules.core.tables import Table
from rules.core.traits import Effect, Effects, all_hold
from rules.core.values import within
from rules.effects.gains import GainHealingEffect
from rules.effects.rolls import RollOn
from rules.growth.experience import experience_kept
from rules.running.battle import Battle, Fighter, Force
from rules.running.quantities import amount_of, modifiers
from rules.running.scope import Scope
from rules.running.sequence import RuleSequence
from rules.running.wounds import hazards_suffered
from rules.scenarios.experience import earned
from rules.scenarios.parts import Objective, Reward
from rules.scenarios.roles import has_role
from rules.scenarios.scenario import Scenario, scenario_of
from rules.scenarios.scoring import scored, victory_points

_REWARDED = {"won": "winners", "lost": "losers", "draw": "those_who_draw", "": ""}


def _setting(sequence: RuleSequence) -> tuple[Battle, Scenario, Force]:
    battle = sequence.battle
    assert battle is not None, "an aftermath follows a battle"
    return battle, scenario_of(battle, sequence.rules), battle.force(sequence.roster.id)


def before_injuries(sequence: RuleSequence) -> None:
    """A healing effect won in this battle can be used on this battle's injuries."""
    for scope, effects in _rewards(sequence, healing=True):
        scope.run(effects)


def injury_table_of(sequence: RuleSequence, warrior_id: str) -> Table | None:
    """The table that the scenario, or the creature which felled him, puts in place of his own."""
    battle, scenario, _ = _setting(sequence)
    casualty = battle.casualty(warrior_id)
    for affliction in scenario.afflictions:
        if affliction.table and affliction.strikes(casualty):
            return sequence.rules.get(Table, affliction.table)
    return None


def after_injuries(sequence: RuleSequence) -> None:
    battle, scenario, force = _setting(sequence)
    due: list[tuple[Scope, Effects]] = []
    for fighter in force.fighters:
        casualty = battle.casualty(fighter.id)
        for index, affliction in enumerate(scenario.afflictions):
            if affliction.strikes(casualty):
                key = f"affliction/{index}/{fighter.id}"
                due.append((Scope(sequence, key, fighter.id, affliction.name), affliction.effects))
        for hazard in hazards_suffered(sequence.subject(fighter.id)):
            key = f"hazard/{hazard.fact}/{fighter.id}"
            due.append((Scope(sequence, key, fighter.id, hazard.label), hazard.effects))
        for objective in scenario.objectives:
            if _did(battle, fighter, objective):
                table = battle.terms.table if objective.club_table else ""
                effects = (*objective.effects, *([RollOn(table=table)] if table else []))
                key = f"objective/{objective.slug}/{fighter.id}"
                due.append((Scope(sequence, key, fighter.id, objective.name), effects))
    sequence.each(due, lambda reward: reward[0].run(reward[1]))


def _did(battle: Battle, fighter: Fighter, objective: Objective) -> bool:
    carried = any(s.objective == objective.slug and s.warrior == fighter.id for s in battle.scores)
    return carried or bool(battle.fact(fighter.id, objective.slug))


def award_experience(sequence: RuleSequence) -> None:
    battle, scenario, force = _setting(sequence)
    lines = {group.id: sequence.roster.lines_of(group) for group in sequence.roster.groups}
    for group in sequence.roster.groups:
        members = [member.id for line in lines[group.id] for member in line.members]
        xp = earned(battle, scenario, force, members, sequence.rules)
        subject = sequence.subject(group.members[0].id)
        if any(battle.fighter(member) for member in members):
            xp.update({f.name: amount_of(f, subject) for f in modifiers(subject, "survival_xp")})
        if kept := experience_kept(subject, max(0, xp.total())):
            why = ", ".join(f"{cause} {amount:+}" for cause, amount in xp.items())
            if kept < xp.total():
                why += f", up to the limit of {group.xp + kept}"
            sequence.apply(XpChanged(group=group.id, name=group.name, by=kept, why=why))


def pay_rewards(sequence: RuleSequence) -> None:
    battle, scenario, force = _setting(sequence)
    for why, shards in shards_won(battle, scenario, force):
        if shards:
            sequence.apply(ShardsChanged(by=shards, why=why))
    if scenario.agreed_prize and force.result == "won":
        terms = battle.terms
        if terms.prize:
            sequence.apply(Noted(text=f"The warband’s side wins the prize: {terms.prize[:500]}"))
        if terms.prize_gold:
            sequence.apply(GoldChanged(by=terms.prize_gold, why="the prize"))
        if terms.prize_shards:
            sequence.apply(ShardsChanged(by=terms.prize_shards, why="the prize"))
    sequence.each(_rewards(sequence, healing=False), lambda reward: reward[0].run(reward[1]))


def shards_won(battle: Battle, scenario: Scenario, force: Force) -> Iterator[tuple[str, int]]:
    for objective in scenario.objectives:
        shards = objective.shards * scored(battle, force, objective)
        if objective.plundered:
            shards = max(0, shards - _heroes_down(battle, force)) + sum(
                min(
                    _heroes_down(battle, enemy, by=force.warband),
                    objective.shards * scored(battle, enemy, objective),
                )
                for enemy in battle.enemies(force.warband)
            )
        yield objective.name, min(shards, objective.most_shards or shards)
    if scenario.shards_for_lead and force.result == "won":
        points = victory_points(battle, scenario)
        own = points.pop(force.team)
        best = max(points.values())
        yield f"won by {own} points to {best}", min(max(0, own - best), scenario.shards_for_lead)


def _heroes_down(battle: Battle, force: Force, by: str = "") -> int:
    heroes = {fighter.id for fighter in force.fighters if fighter.role == "hero"}
    return sum(c.warrior in heroes and by in ("", c.by_warband) for c in battle.casualties)


def _due(sequence: RuleSequence) -> list[tuple[int, Reward]]:
    battle, scenario, force = _setting(sequence)
    return [
        (index, reward)
        for index, reward in enumerate(scenario.rewards)
        if _has_earned(battle, scenario, force, reward)
        and all_hold(reward.when, sequence.subject())
        and (not reward.shared or _collects_for_allies(battle, scenario, force, reward))
    ]


def _has_earned(battle: Battle, scenario: Scenario, force: Force, reward: Reward) -> bool:
    goal = scenario.objective(reward.objective)
    return (
        reward.to in ("everyone", _REWARDED[force.result])
        and has_role(battle, scenario, force.team, reward.role)
        and (not reward.objective or bool(goal and scored(battle, force, goal)))
    )


def _collects_for_allies(battle: Battle, scenario: Scenario, force: Force, reward: Reward) -> bool:
    """Sides that share a win are allies too. A guest has no roster to be paid on."""
    allies = (
        ally
        for ally in (battle.forces if force.result == "won" else battle.teams[force.team])
        if ally.result == force.result and _has_earned(battle, scenario, ally, reward)
    )
    return force == next((ally for ally in allies if not ally.guest), None)


def _can_heal(effect: Effect, rules: Rules) -> bool:
    """Whether it can give a healing effect, itself or by a table that it leads to."""
    waiting: list[Effect | Table] = [effect]
    followed: set[str] = set()
    while waiting:
        part = waiting.pop()
        if any(within(part, GainHealingEffect)):
            return True
        onward = {roll.table for roll in within(part, RollOn)} - followed
        followed |= onward
        waiting += filter(None, (rules.find(Table, slug) for slug in onward))
    return False


def _rewards(sequence: RuleSequence, *, healing: bool) -> Iterator[tuple[Scope, Effects]]:
    """Each effect of each reward due: those that can give a healing effect, or the others."""
    for index, reward in _due(sequence):
        for number, effect in enumerate(reward.effects):
            if _can_heal(effect, sequence.rules) == healing:
                yield Scope(sequence, f"reward/{index}/{number}", source=reward.name), (effect,)


def injuring(sequence: RuleSequence) -> AbstractContextManager[None]:
    return _during(sequence, "injuring")


def exploring(sequence: RuleSequence) -> AbstractContextManager[None]:
    return _during(sequence, "exploring")


@contextmanager
def _during(sequence: RuleSequence, step: Literal["injuring", "exploring"]) -> Iterator[None]:
    """The warband has what its rewards say of this step for that long only."""
    holders = {"": sequence.roster.name}
    if step == "injuring":
        # A warband's conditions do not reach its hirelings, who are hurt like anyone else.
        holders |= {w.id: w.name for group, w in sequence.roster.warriors() if group.hired}
    gains = [
        ConditionGained(
            warrior=holder,
            name=name,
            condition=Condition(
                id=sequence.new_id(f"reward/{index}/{step}{holder}"),
                name=reward.name,
                harmful=False,
                perks=getattr(reward, step),
            ),
        )
        for index, reward in _due(sequence)
        if getattr(reward, step)
        for holder, name in holders.items()
    ]
    sequence.apply(*gains)
    yield
    for gain in gains:
        if not gain.warrior or sequence.roster.has(gain.warrior):
            held = gain.condition
            sequence.apply(
                ConditionEnded(
                    warrior=gain.warrior, name=gain.name, id=held.id, condition_name=held.name
                )
            )
