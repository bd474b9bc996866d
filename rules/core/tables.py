"""A table is dice and rows; a row is a range of rolls and its effects."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.dice import Throw
from rules.core.ruleset import Rule
from rules.core.traits import Effects
from rules.core.values import Frozen, Labels, Name, OnlyIf, Slug, Text

Topic = Literal[
    "hero_injuries", "injuries", "healing", "sawbones", "advances", "exploration", "other"
]
TOPIC_NAMES: dict[Topic, str] = {
    "hero_injuries": "Heroes' serious injuries",
    "injuries": "Other injuries",
    "healing": "Healing effects",
    "sawbones": "Sawbones",
    "advances": "Advances",
    "exploration": "Exploration",
    "other": "Scenarios and others",
}


class Band(Frozen):
    """A range of rolls and what happens on them."""

    low: int = Field(ge=0, le=999, title="From")
    high: int | None = Field(None, ge=0, le=999, title="To")
    text: Text = Field("", title="Description")
    effects: Effects = ()

    @property
    def top(self) -> int:
        return self.low if self.high is None else self.high

    @property
    def span(self) -> str:
        return str(self.low) if self.top == self.low else f"{self.low}-{self.top}"

    def covers(self, roll: int) -> bool:
        return self.low <= roll <= self.top


class Row(Band):
    slug: Slug = Field(min_length=1)
    name: Name


class Table(Rule):
    kind: Literal["table"] = "table"
    noun = "table"

    topic: Annotated[Topic, Labels(**TOPIC_NAMES)] = Field("other", title="Used for")
    dice: Throw = "D6"
    rows: tuple[Row, ...] = ()
    repeated_wounds: Annotated[bool, OnlyIf("topic", "hero_injuries")] = Field(
        False,
        title="A hero can take several injuries in one battle",
        description="The campaign's options then say how many rolls he makes.",
    )

    @property
    def wounds(self) -> bool:
        """A roll on it is a serious injury roll."""
        return self.topic in ("hero_injuries", "injuries")

    def row_for(self, roll: int) -> Row:
        return next(row for row in self.rows if row.covers(roll))
