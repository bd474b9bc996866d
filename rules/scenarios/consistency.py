"""What a battle's record may not say. The short form and the table companion share these rules."""

from collections import Counter

from rules.core.refusal import Refusal
from rules.running.battle import Battle, Casualty, Fighter
from rules.scenarios.muster import horde_candidates
from rules.scenarios.parts import Objective
from rules.scenarios.scenario import Scenario
from rules.scenarios.scoring import recorded_winners, team_name, winning_teams, with_result


def casualty_of(battle: Battle, victim: str, by: str) -> Casualty:
    """`by` is a model, a warband whose warrior nobody remembers, or nobody."""
    if any(force.warband == by for force in battle.forces):
        return Casualty(warrior=victim, by_warband=by)
    if force := battle.force_of(by):
        return Casualty(warrior=victim, by_warrior=by, by_warband=force.warband)
    culprit = battle.fighter(by)
    if by and culprit is None:
        raise Refusal("A warrior who sat the battle out cannot have put anyone out of action.")
    return Casualty(warrior=victim, by_creature=culprit.unit_name if culprit else "")


def settled(battle: Battle, scenario: Scenario) -> Battle:
    """A checked record of an ended battle. A result that follows from it replaces the one given."""
    battle = checked(battle, scenario)
    require_rolled_counts(battle, scenario)
    derived = winning_teams(battle, scenario) is not None
    return with_result(battle, scenario, None if derived else recorded_winners(battle))


def checked(battle: Battle, scenario: Scenario) -> Battle:
    """The record in its standard order, so that it is the same however it was entered."""
    models = {model.id: model for _, model in battle.models()}
    _check_casualties(battle, models)
    for objective in scenario.objectives:
        _check_objective(battle, objective, models)
    _check_attacker(battle, scenario)
    for fact in battle.facts:
        if fact.warrior not in models:
            raise Refusal("The report notes something about a warrior who sat the battle out.")
    forces = battle.forces
    if scenario.hordes:
        routed = {force.team for force in forces if force.routed}
        forces = tuple(force.but(routed=force.team in routed) for force in forces)
    place = {uid: index for index, uid in enumerate(models)}
    return battle.but(
        forces=forces,
        horde_leaders=_horde_leaders(battle) if scenario.hordes else (),
        casualties=tuple(sorted(battle.casualties, key=lambda each: place[each.warrior])),
        facts=tuple(sorted(battle.facts, key=lambda each: (place[each.warrior], each.name))),
        scores=tuple(sorted(battle.scores, key=lambda s: (s.objective, s.number, s.warband))),
        items_used=tuple(sorted(set(battle.items_used))),
    )


def _check_casualties(battle: Battle, models: dict[str, Fighter]) -> None:
    teams = {model.id: force.team if force else model.team for force, model in battle.models()}
    times = Counter(casualty.warrior for casualty in battle.casualties)
    for casualty in battle.casualties:
        victim, culprit = models.get(casualty.warrior), models.get(casualty.by_warrior)
        if victim is None or (casualty.by_warrior and culprit is None):
            raise Refusal("A warrior who sat the battle out can neither fall nor fell anyone.")
        if times[victim.id] > 1:
            raise Refusal(f"{victim.name} can go out of action only once.")
        if culprit and teams[culprit.id] == teams[victim.id]:
            raise Refusal(
                f"{culprit.name} and {victim.name} are on the same side. "
                "If a friend felled him, record it with nobody to blame."
            )


def _check_objective(battle: Battle, objective: Objective, models: dict[str, Fighter]) -> None:
    name = objective.name
    facts = [fact for fact in battle.facts if fact.name == objective.slug]
    scores = [score for score in battle.scores if score.objective == objective.slug]
    for uid in [fact.warrior for fact in facts] + [s.warrior for s in scores if s.warrior]:
        model = models.get(uid)
        if model is None:
            raise Refusal(f"A warrior who sat the battle out cannot score “{name}”.")
        if reason := why_not_score(model, objective):
            raise Refusal(reason)
        if battle.casualty(uid) and objective.scored == "marker":
            raise Refusal(f"{model.name} is out of action, and so has dropped “{name}”.")
        if battle.casualty(uid) and (objective.leaves_table or objective.shards):
            raise Refusal(f"{model.name} cannot be both out of action and “{name}”.")
    if objective.scored in ("deed", "first_warrior") and len(facts) + len(scores) > 1:
        raise Refusal(f"“{name}” is scored once in a battle, by whoever does it first.")
    if objective.scored == "count_for_warband":
        counts = objective.counts
        if any(score.count not in counts for score in scores):
            raise Refusal(f"“{name}” must be from {counts[0]} to {counts[-1]}.")
        if objective.number and sum(score.count for score in scores) > counts[-1]:
            raise Refusal(f"“{name}” cannot add up to more than {counts[-1]}.")


def known_attacker(battle: Battle, scenario: Scenario) -> int | None:
    """None where the players have not said, or a roll-off decided it."""
    if all(step.how != "fewer_warriors_defend" for step in scenario.setup):
        return battle.attacker
    sizes = {team: sum(len(f.fighters) for f in forces) for team, forces in battle.teams.items()}
    largest = [team for team in sizes if sizes[team] == max(sizes.values())]
    return largest[0] if len(largest) == 1 else None


def _check_attacker(battle: Battle, scenario: Scenario) -> None:
    attackers = {known_attacker(battle, scenario)}
    for objective in (each for each in scenario.objectives if each.attacker_only):
        slug = objective.slug
        attackers |= {battle.team_of(fact.warrior) for fact in battle.facts if fact.name == slug}
        attackers |= {battle.force(s.warband).team for s in battle.scores if s.objective == slug}
        if len(attackers - {None}) > 1:
            raise Refusal(f"Only the attacker can score “{objective.name}”.")


def why_not_score(model: Fighter, objective: Objective) -> str:
    if model.creature:
        return f"{model.name} belongs to no warband, and cannot score “{objective.name}”."
    if objective.who == "no_animals" and model.animal:
        verb = "pick up" if objective.scored == "marker" else "score"
        return f"{model.name} is an animal, and animals cannot {verb} “{objective.name}”."
    if objective.who == "heroes" and model.role != "hero":
        return f"{model.name} is not a hero, and only heroes can score “{objective.name}”."
    return ""


def _horde_leaders(battle: Battle) -> tuple[str, ...]:
    """Those named, or the obvious one where a side has none on the table."""
    leaders = []
    for team in battle.teams:
        candidates = [each.id for each in horde_candidates(battle, team)]
        named = [each for each in battle.horde_leaders if battle.team_of(each) == team]
        if not set(named) <= set(candidates):
            raise Refusal(
                f"The Horde Leader of {team_name(battle, team)} is the captain with the "
                "highest Leadership."
            )
        leaders += (named or candidates)[:1]
    return tuple(leaders)


def require_rolled_counts(battle: Battle, scenario: Scenario) -> None:
    """A count that is rolled, such as the shards carried, decides rewards and so must be known."""
    given = {(score.objective, score.warband) for score in battle.scores}
    for objective in scenario.objectives:
        if objective.scored == "count_for_warband" and 0 not in objective.counts:
            for force in battle.forces:
                if (objective.slug, force.warband) not in given:
                    raise Refusal(f"Roll “{objective.name}” for {force.name} first.")
