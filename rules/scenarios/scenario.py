from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rules.core.battle_tables import BattleTable
from rules.core.ruleset import Rule, Rules
from rules.core.values import Count, Slug, Text, Word
from rules.running.battle import Battle, Terms
from rules.scenarios.diagram import Area
from rules.scenarios.parts import (
    STANDARD_AWARDS,
    Affliction,
    Award,
    Choice,
    Creature,
    Ending,
    Objective,
    Reserves,
    Reward,
    RoutRule,
    SetupStep,
    Sides,
    Small,
    SpecialRule,
    TurnEvent,
)

# The facts that every scenario's report may hold.
WOUNDS, HEALED = "wounds", "healed"
MOST_FORCES = 12
MOST_CREATURES = 120


class Scenario(Rule):
    kind: Literal["scenario"] = "scenario"
    noun = "scenario"

    setting: Annotated[Slug, Word("setting")] = Field("", title="Written for the setting")
    series: Text = Field(
        "", max_length=100, title="Listed under the source", description="Such as Town Cryer."
    )
    picked_on: tuple[Annotated[int, Field(ge=2, le=12)], ...] = Field(
        (),
        title="Picked by a 2D6 roll of",
        description="Unless a short list or one of the setting’s scenario tables is rolled on.",
    )
    least_warbands: int = Field(2, ge=2, le=MOST_FORCES, title="Fewest warbands")
    most_warbands: int = Field(MOST_FORCES, ge=2, le=MOST_FORCES, title="Most warbands")
    least_rating: Count = Field(0, title="Lowest rating that a warband may have")
    two_sides: bool = Field(False, title="For two sides only")
    sides: Sides = Field(Sides(), title="Allies")
    choices: tuple[Choice, ...] = Field((), max_length=30, title="Choices for each battle")
    setup: tuple[SetupStep, ...] = Field((), max_length=20, title="Set-up steps")
    table_width: int = Field(48, ge=12, le=96, title="Table: inches from west to east")
    table_depth: int = Field(48, ge=12, le=96, title="Table: inches from north to south")
    diagram: tuple[Area, ...] = Field((), max_length=30, title="Deployment diagram")
    diagram_note: Text = Field("", title="Caption of the diagram")
    reserves: Reserves = Field(Reserves(), title="Reserves, if a set-up step holds some back")
    special_rules: tuple[SpecialRule, ...] = Field((), max_length=20, title="Special rules")
    events: tuple[TurnEvent, ...] = Field((), max_length=20, title="Turn events")
    battle_tables: tuple[BattleTable, ...] = Field(
        (),
        max_length=10,
        title="Tables rolled on in the battle",
        description="They replace the campaign’s own rolls on the same tables.",
    )
    creatures: tuple[Creature, ...] = Field((), max_length=12)
    afflictions: tuple[Affliction, ...] = Field(
        (), max_length=10, title="What becomes of those who fall"
    )
    objectives: tuple[Objective, ...] = Field((), max_length=20)

    turn_limit: Small = Field(0, title="Turns", description="0 for no limit.")
    agreed_turn_limit: bool = Field(False, title="The players may agree another limit")
    rout_tests: bool = Field(True, title="Rout tests are taken")
    routs: tuple[RoutRule, ...] = Field((), max_length=2, title="Other rules for routs")
    rout_loses: bool = Field(True, title="A warband that routs loses")
    endings: tuple[Ending, ...] = Field((), max_length=10, title="Endings that the players judge")
    points_per_enemy: Small = Field(0, title="Victory points for each enemy warrior felled")
    most_points_wins: bool = Field(False, title="The side with the most victory points wins")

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
        _check("choice", choices, (slug for rule in self.routs for slug in rule.only_with))
        _check("objective", [*objectives, WOUNDS, HEALED], (r.objective for r in self.rewards))
        _check("objective", objectives, (ending.objective for ending in self.endings))
        _check("creature", creatures, (rule.while_standing for rule in self.routs))
        _check("turn event", events, (creature.arrives_with for creature in self.creatures))
        _check("creature", creatures, (affliction.creature for affliction in self.afflictions))
        if any(step.how == "roll_on_table" and not step.table for step in self.setup):
            raise ValueError("a set-up step that rolls on a table must name the table")
        if self.most_points_wins and not self.has_points:
            raise ValueError("to be won on victory points, it needs an objective that gives some")
        most = self.most_warbands
        if most < self.least_warbands:
            raise ValueError("its most warbands are fewer than its fewest")
        models = (c.number * (most if c.per_warband else 1) for c in self.creatures)
        if sum(models) > MOST_CREATURES:
            raise ValueError(f"with {most} warbands it would bring over {MOST_CREATURES} creatures")
        if self.sides.commander_ends and not self.sides.commander:
            raise ValueError("a side can lose with its commander only if it has one")
        return self

    def faults(self, rules: Rules) -> Iterator[str]:
        for area in self.diagram:
            if not area.fits(self.table_width, self.table_depth):
                yield f"“{area.name}” reaches off the table in the diagram."

    @property
    def has_points(self) -> bool:
        scorers: tuple[Objective | Creature, ...] = (*self.objectives, *self.creatures)
        return bool(self.points_per_enemy) or any(part.points for part in scorers)

    @property
    def players(self) -> str:
        """How many warbands it takes, in words."""
        least, most = self.least_warbands, self.most_warbands
        if least == most:
            return f"{least} warbands"
        if self.two_sides and (least, most) == (2, MOST_FORCES):
            return "two sides"
        span = f"{least} or more" if most == MOST_FORCES else f"{least} to {most}"
        return f"{span} warbands on two sides" if self.two_sides else f"{span} warbands"

    def takes(self, warbands: int) -> bool:
        return self.least_warbands <= warbands <= self.most_warbands

    def suits(self, warbands: int) -> bool:
        """It takes this many, and they need not ally unless it is written for allies."""
        if self.two_sides and self.sides.usual_least == 1 and self.least_warbands == 2:
            return warbands == 2
        return self.takes(warbands) and warbands >= 2 * self.sides.usual_least

    def rout_rule(self, role: str, *, lapsed: bool = False) -> RoutRule:
        """`lapsed` gives the usual rule that follows one which holds only for a while."""
        in_force = (rule for rule in self.routs if not (rule.only_with or lapsed))
        rule = next((rule for rule in in_force if rule.role in ("", role)), RoutRule())
        return rule if self.rout_tests else rule.but(tests=False)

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
        routs = tuple(
            rule.but(only_with=()) if chosen.intersection(rule.only_with) else rule
            for rule in self.routs
        )
        agreed = terms.turn_limit if self.agreed_turn_limit else 0
        return self.but(turn_limit=agreed or self.turn_limit, routs=routs, **parts)

    def objective(self, slug: str) -> Objective | None:
        return next((objective for objective in self.objectives if objective.slug == slug), None)

    def creature(self, slug: str) -> Creature | None:
        return next((creature for creature in self.creatures if creature.slug == slug), None)


_PARTS = (
    "setup", "special_rules", "events", "creatures", "afflictions", "objectives", "awards",
    "rewards", "endings",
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
