"""What a battle's report can note about single warriors."""

from dataclasses import dataclass

from rules.core.ruleset import Rules
from rules.core.tables import Table
from rules.running.battle import Battle, Fighter
from rules.scenarios.consistency import why_not_score
from rules.scenarios.parts import Objective
from rules.scenarios.presence import Absence
from rules.scenarios.scenario import HEALED, WOUNDS, Scenario


@dataclass(frozen=True)
class FactKind:
    slug: str
    name: str
    # The ids of the models that it can be noted about.
    warriors: frozenset[str]
    text: str = ""
    counted: bool = False
    only_one: bool = False
    rare: bool = False
    # The absences that do not stop it from being noted, since it is often noted afterwards.
    excused: tuple[Absence, ...] = ("out", "left", "routed")

    def applies_to(self, model: Fighter) -> bool:
        return model.id in self.warriors


def _excused(objective: Objective) -> tuple[Absence, ...]:
    if objective.leaves_table:
        return ("left",)
    if objective.is_an_act:
        return ()
    return ("routed",) if objective.shards else FactKind.excused


def fact_kinds(battle: Battle, scenario: Scenario, rules: Rules) -> list[FactKind]:
    """The scenario's, the injury table's, and those that warriors' own rules ask for."""
    models = [model for force in battle.forces for model in (*force.models, *force.sat_out)]
    kinds = [
        FactKind(
            objective.slug,
            objective.name,
            frozenset(model.id for model in models if not why_not_score(model, objective)),
            objective.text,
            counted=objective.scored == "count_for_warrior",
            only_one=objective.scored == "first_warrior",
            excused=_excused(objective),
        )
        for objective in scenario.objectives
        if objective.by_warrior
    ]
    options = rules.options
    chart = rules.find(Table, options.hero_injury_chart)
    if chart and chart.repeated_wounds and options.adv_rolls == "per_drop":
        heroes = frozenset(
            fighter.id
            for force in battle.forces
            for fighter in (*force.fighters, *force.sat_out)
            if fighter.role in ("hero", "persona") and not force.guest
        )
        text = "Unsaved wounds that took him to 0 Wounds, or struck him there."
        kinds.append(FactKind(WOUNDS, "Wounds that dropped him", heroes, text, counted=True))
        if options.adv_healing_offset == "per_wound":
            text = "Each one healed during the battle cancels an injury roll."
            kinds.append(FactKind(HEALED, "Wounds healed", heroes, text, counted=True))
    asked = {ask.slug: ask.name for model in models for ask in model.asks}
    for slug, name in asked.items():
        if not scenario.objective(slug):
            about = (model.id for model in models if any(a.slug == slug for a in model.asks))
            counted = any(slug in model.counts for model in models)
            kinds.append(FactKind(slug, name, frozenset(about), counted=counted))
    victims = frozenset(f.id for force in battle.forces for f in (*force.fighters, *force.sat_out))
    for slug, name in {h.fact: h.label for model in models for h in model.hazards}.items():
        if all(kind.slug != slug for kind in kinds):
            kinds.append(FactKind(slug, name, victims, rare=True))
    return kinds
