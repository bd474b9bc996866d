from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rules.core.ruleset import Rule, Rules
from rules.core.values import Text
from rules.running.battle import Battle, Terms
from rules.scenarios.parts import (
    STANDARD_AWARDS,
    Affliction,
    Area,
    Award,
    Choice,
    Creature,
    Objective,
    Part,
    Reserves,
    Reward,
    SetupStep,
    Small,
    TurnEvent,
)

# The facts that every scenario's report may hold.
WOUNDS, HEALED = "wounds", "healed"
MOST_FORCES = 12
MOST_CREATURES = 120


class Scenario(Rule):
    kind: Literal["scenario"] = "scenario"
    noun = "scenario"

    picked_on: tuple[Annotated[int, Field(ge=2, le=12)], ...] = Field(
        (), title="Picked by a 2D6 roll of"
    )
    two_sides: bool = Field(False, title="For two sides only")
    hordes: bool = Field(
        False,
        title="A battle of hordes",
        description="Each side has a Horde Leader, and tests and routs as one.",
    )
    choices: tuple[Choice, ...] = Field((), max_length=30, title="Choices for each battle")
    setup: tuple[SetupStep, ...] = Field((), max_length=20, title="Set-up steps")
    diagram: tuple[Area, ...] = Field((), max_length=30, title="Deployment diagram")
    diagram_note: Text = Field("", title="Caption of the diagram")
    reserves: Reserves = Field(Reserves(), title="Reserves, if a set-up step holds some back")
    special_rules: tuple[Part, ...] = Field((), max_length=20, title="Special rules")
    events: tuple[TurnEvent, ...] = Field((), max_length=20, title="Turn events")
    creatures: tuple[Creature, ...] = Field((), max_length=6)
    afflictions: tuple[Affliction, ...] = Field(
        (), max_length=10, title="What creatures do to their victims"
    )
    objectives: tuple[Objective, ...] = Field((), max_length=20)

    turn_limit: Small = Field(0, title="Turns", description="0 for no limit.")
    agreed_turn_limit: bool = Field(False, title="The players may agree another limit")
    rout_tests: bool = Field(True, title="Rout tests are taken")
    most_points_wins: bool = Field(False, title="The side with the most victory points wins")
    horde_leader_ends: bool = Field(False, title="A side loses when its Horde Leader falls")

    awards: tuple[Award, ...] = Field(STANDARD_AWARDS, max_length=20, title="Experience")
    shards_for_lead: Small = Field(
        0, title="The winner gains a shard for each point of his lead, up to"
    )
    rewards: tuple[Reward, ...] = Field((), max_length=20)
    agreed_prize: bool = Field(False, title="The organiser may set a prize")

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        choices = [choice.slug for choice in self.choices]
        objectives = [objective.slug for objective in self.objectives]
        events = [event.slug for event in self.events]
        creatures = [creature.slug for creature in self.creatures]
        parts = [part for field in _PARTS for part in getattr(self, field)]
        _check("choice", choices, (slug for part in parts for slug in part.only_with))
        _check("objective", [*objectives, WOUNDS, HEALED], (r.objective for r in self.rewards))
        _check("turn event", events, (creature.arrives_with for creature in self.creatures))
        _check("creature", creatures, (each.creature for each in self.afflictions))
        if any(step.how == "roll_on_table" and not step.table for step in self.setup):
            raise ValueError("a set-up step that rolls on a table must name the table")
        if self.most_points_wins and not any(objective.points for objective in self.objectives):
            raise ValueError("to be won on victory points, it needs an objective that gives some")
        models = (c.number * (MOST_FORCES if c.per_warband else 1) for c in self.creatures)
        if sum(models) > MOST_CREATURES:
            raise ValueError(
                f"with {MOST_FORCES} warbands it would bring over {MOST_CREATURES} creatures"
            )
        if self.horde_leader_ends and not self.hordes:
            raise ValueError("only a battle of hordes has Horde Leaders")
        return self

    @property
    def options(self) -> dict[str, list[Choice]]:
        options: dict[str, list[Choice]] = {}
        for choice in self.choices:
            options.setdefault(choice.option, []).append(choice)
        return options

    def chosen(self, terms: Terms) -> list[str]:
        """The choice in force for each option."""
        return [
            next((c for c in choices if c.slug in terms.choices), choices[0]).slug
            for choices in self.options.values()
        ]

    def under(self, terms: Terms) -> "Scenario":
        """The scenario with only the parts that these terms switch on."""
        chosen = set(self.chosen(terms))
        parts = {
            field: tuple(
                part
                for part in getattr(self, field)
                if not part.only_with or chosen.intersection(part.only_with)
            )
            for field in _PARTS
        }
        agreed = terms.turn_limit if self.agreed_turn_limit else 0
        return self.but(turn_limit=agreed or self.turn_limit, **parts)

    def objective(self, slug: str) -> Objective | None:
        return next((each for each in self.objectives if each.slug == slug), None)

    def creature(self, slug: str) -> Creature | None:
        return next((each for each in self.creatures if each.slug == slug), None)


_PARTS = (
    "setup", "special_rules", "events", "creatures", "afflictions", "objectives", "awards",
    "rewards",
)  # fmt: skip


def _check(noun: str, known: list[str], named: Iterable[str]) -> None:
    for slug in known:
        if known.count(slug) > 1:
            raise ValueError(f"there is already a {noun} called “{slug}”")
    for slug in named:
        if slug and slug not in known:
            raise ValueError(f"there is no {noun} called “{slug}” in this scenario")


def scenario_of(battle: Battle, rules: Rules) -> Scenario:
    """The battle's scenario under the terms agreed for it."""
    return rules.get(Scenario, battle.scenario).under(battle.terms)


def picked_by(roll: int, rules: Rules) -> list[Scenario]:
    """What a 2D6 roll picks. With none, the lowest-rated player chooses freely."""
    return [scenario for scenario in rules.all(Scenario) if roll in scenario.picked_on]
