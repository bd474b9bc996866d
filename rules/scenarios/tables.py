"""What the roll for a scenario is read on."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from rules.core.dice import Throw, parse_dice
from rules.core.ruleset import Rule, Rules
from rules.core.traits import Guards, guard_words
from rules.core.values import CounterSlug, Frozen, OnlyIf, ScenarioSlug, Slug, WarbandSlug, Word
from rules.core.words import listed
from rules.scenarios.scenario import MOST_FORCES, Scenario

Chooser = Literal["lowest", "highest"]
PROGRESS_DICE = "D6"


class ScenarioRow(Frozen):
    noun: ClassVar[str] = "row"

    low: int = Field(ge=1, le=72, title="From")
    high: int | None = Field(None, ge=1, le=72, title="To")
    scenarios: tuple[ScenarioSlug, ...] = Field(
        (), description="A player chooses among several, or freely if there are none."
    )
    chooser: Chooser = Field("lowest", title="The player who chooses is the one rated")

    @property
    def rolls(self) -> range:
        return range(self.low, (self.high or self.low) + 1)

    def words(self, rules: Rules) -> str:
        span = f"{self.low}-{self.high}" if len(self.rolls) > 1 else self.low
        names = listed((rules.name_of("scenario", slug) for slug in self.scenarios), "or")
        return f"{span}: {names or f'the {self.chooser}-rated player chooses'}"


class ProgressRow(Frozen):
    """On these results, a player chooses among the table's scenarios and it is not rolled on."""

    noun: ClassVar[str] = "row"

    low: int = Field(ge=1, le=6, title="From")
    high: int = Field(ge=1, le=6, title="To")
    chooser: Chooser = Field("lowest", title="The player who chooses has the count that is")
    instead: Guards = Field((), title="But a warband chooses in his place when")

    def words(self, rules: Rules) -> str:
        span = f"{self.low}-{self.high}" if self.high > self.low else self.low
        instead = f", or another {guard_words(self.instead, rules)}" if self.instead else ""
        return f"{span}: the player with the {self.chooser} count chooses{instead}"


class ScenarioTable(Rule):
    """On a roll that no row covers, the lowest-rated player chooses."""

    kind: Literal["scenario_table"] = "scenario_table"
    noun = "scenario table"

    setting: Annotated[Slug, Word("setting")] = Field("mordheim", title="Used in the setting")
    least_warbands: int = Field(2, ge=2, le=MOST_FORCES, title="Fewest warbands")
    most_warbands: int = Field(MOST_FORCES, ge=2, le=MOST_FORCES, title="Most warbands")
    for_lists: tuple[WarbandSlug, ...] = Field(
        (),
        title="Only a choice for battles with one of these warband lists",
        description="The players may roll on it by hand, in place of the setting’s own table.",
    )
    dice: Throw = "2D6"
    rows: tuple[ScenarioRow, ...] = Field((), max_length=36)
    progress: tuple[ProgressRow, ...] = Field(
        (),
        max_length=6,
        title="Progress table",
        description="A D6 that is rolled first. On a result with no row, this table is rolled on.",
    )
    counter: Annotated[CounterSlug, OnlyIf("progress")] = Field("", title="It compares")

    def faults(self, rules: Rules) -> Iterator[str]:
        if self.progress and not self.counter:
            yield "Choose the counter that the progress table compares."
        if self.progress and self.dice == PROGRESS_DICE:
            yield f"The progress table has the {PROGRESS_DICE}, so this table needs other dice."
        possible = parse_dice(self.dice).rolls
        for row in self.rows:
            for end in {row.low, row.high or row.low}.difference(possible):
                yield f"A {self.dice} cannot roll {end}."
        for roll in possible:
            if sum(roll in row.rolls for row in self.rows) > 1:
                yield f"Two rows cover a roll of {roll}."


@dataclass(frozen=True)
class Draw:
    """The dice to roll for a scenario, and what each roll picks. None is a free choice."""

    name: str
    dice: str
    picks: dict[int, list[Scenario]]
    choosers: dict[int, Chooser] = field(default_factory=dict)
    progress: tuple[ProgressRow, ...] = ()
    counter: str = ""

    def progress_row(self, roll: int) -> ProgressRow | None:
        """None where the progress roll leaves the scenario to the dice."""
        return next((row for row in self.progress if row.low <= roll <= row.high), None)

    def chooser(self, roll: int) -> Chooser:
        return self.choosers.get(roll, "lowest")

    @property
    def scenarios(self) -> list[Scenario]:
        return list({s.slug: s for picked in self.picks.values() for s in picked}.values())


def short_list(rules: Rules) -> list[Scenario]:
    return [s for s in rules.all(Scenario) if s.slug in rules.options.short_list]


def tables_in_force(rules: Rules) -> list[ScenarioTable]:
    """The setting's, those for the fewest numbers of warbands first."""
    tables = (t for t in rules.all(ScenarioTable) if t.setting == rules.options.setting)
    return sorted(tables, key=lambda table: table.most_warbands - table.least_warbands)


def draw_on(table: ScenarioTable, rules: Rules) -> Draw:
    picks: dict[int, list[Scenario]] = {roll: [] for roll in parse_dice(table.dice).rolls}
    for row in table.rows:
        named = [s for slug in row.scenarios if (s := rules.find(Scenario, slug))]
        picks |= {roll: named for roll in row.rolls if roll in picks}
    choosers = {roll: row.chooser for row in table.rows for roll in row.rolls}
    return Draw(table.name, table.dice, picks, choosers, table.progress, table.counter)


def open_to(rules: Rules, lists: Collection[str]) -> list[Scenario]:
    """What the setting's tables for any of these warband lists can pick."""
    tables = (t for t in tables_in_force(rules) if set(t.for_lists).intersection(lists))
    return [scenario for table in tables for scenario in draw_on(table, rules).scenarios]


def draw_for(rules: Rules, warbands: int) -> Draw:
    """The campaign's short list, or else the setting's table, or else the rulebook's."""
    warbands = max(2, warbands)
    listed_ones = [scenario for scenario in short_list(rules) if scenario.takes(warbands)]
    if listed_ones:
        return _even_draw([s for s in listed_ones if s.suits(warbands)] or listed_ones)
    for table in tables_in_force(rules):
        if not table.for_lists and table.least_warbands <= warbands <= table.most_warbands:
            return draw_on(table, rules)
    usual = [scenario for scenario in rules.all(Scenario) if scenario.picked_on]
    picks = {roll: [s for s in usual if roll in s.picked_on] for roll in parse_dice("2D6").rolls}
    return Draw("The usual table", "2D6", picks)


def _even_draw(scenarios: list[Scenario]) -> Draw:
    """Each scenario has the same chance on a D66. The rolls left over are a free choice."""
    rolls = parse_dice("D66").rolls
    share = len(rolls) // len(scenarios)
    picks = {roll: scenarios[n // share : n // share + 1] for n, roll in enumerate(rolls)}
    return Draw("The short list", "D66", picks)
