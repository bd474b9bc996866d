"""What the API gives and takes. These shapes are a promise; the stored ones are free to grow."""

from datetime import datetime
from typing import Annotated, Any

from ninja import Schema
from pydantic import ConfigDict, Field, StrictInt, StringConstraints

from rules.running.answering import Reply

Id = Annotated[int, Field(ge=1, le=2**31 - 1)]
Word = Annotated[str, Field(max_length=2000, pattern=r"^[^\x00]*$")]
Reason = Annotated[str, StringConstraints(strip_whitespace=True, max_length=500)]
TypedName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
Value = StrictInt | Word | list[StrictInt] | list[Word]


class CampaignOut(Schema):
    id: int
    name: str
    chapter: int
    chapter_open: bool
    ended: bool
    options: dict[str, Any]

    @staticmethod
    def resolve_options(campaign: Any) -> dict[str, Any]:
        return dict(campaign.rules.options)


class WarbandOut(Schema):
    id: int
    uid: str = Field(description="How battle records name it.")
    name: str
    type_name: str
    player: str | None = Field(None, alias="player.username")
    phase: str
    gold: int
    shards: int
    rating: int


class PointsOut(Schema):
    heading: str
    working: str
    points: int


class StandingOut(Schema):
    place: int | None
    warband: WarbandOut
    points: int
    won: int
    drawn: int
    lost: int
    lines: list[PointsOut]


class InjuryOut(Schema):
    id: str
    name: str
    cured: bool


class CounterOut(Schema):
    slug: str
    name: str
    count: int


class BountyOut(Schema):
    id: str
    slug: str
    name: str
    prize: int


class FallenOut(Schema):
    id: str
    name: str
    fate: str


class WarriorOut(Schema):
    id: str
    name: str
    profile: dict[str, int | str | None]
    conditions: list[InjuryOut]
    games_to_miss: int
    captor: str | None
    counters: list[CounterOut]
    bounties: list[BountyOut]


class GearOut(Schema):
    id: str
    item: str
    name: str


class GroupOut(Schema):
    """A hero, a hireling, or henchmen who share experience and equipment."""

    id: str
    name: str
    role: str
    unit: str
    unit_name: str
    xp: int
    skills: list[str]
    spells: list[str]
    mutations: list[str]
    gear: list[GearOut]
    members: list[WarriorOut]


class SheetOut(Schema):
    uid: str
    name: str
    type: str
    type_name: str
    phase: str
    gold: int
    shards: int
    rating: int
    leader: str
    healing_effects: list[str]
    healing_effect_ids: list[str]
    owed_choices: list[str] = Field(description="What waits for the action `make_choice`.")
    groups: list[GroupOut]
    stash: list[GearOut]
    conditions: list[InjuryOut]
    counters: list[CounterOut]
    fallen: list[FallenOut]


class RosterOut(SheetOut):
    warband: int
    entry: int = Field(description="The number of the entry that left it so.")


class StepOut(Schema):
    key: str
    about: str
    prompt: str
    value: Value
    row: str
    discarded: bool
    by_app: bool
    changed: bool
    as_played: str


class EntryOut(Schema):
    number: int = Field(alias="entry.number")
    kind: str = Field(alias="entry.kind")
    title: str = Field(alias="entry.title")
    reason: str = Field(alias="entry.reason")
    by: str = Field(alias="entry.actor_name")
    created: datetime = Field(alias="entry.created")
    chapter: int = Field(alias="entry.chapter")
    steps: list[StepOut] = Field(alias="entry.steps")
    changes: list[str] = Field(alias="sentences")
    in_force: bool


class RowOut(Schema):
    roll: str
    name: str
    text: str
    effects: str
    chance: str


class TableSummary(Schema):
    slug: str
    name: str
    dice: str


class TableOut(TableSummary):
    rows: list[RowOut]


class OptionOut(Schema):
    value: str
    label: str
    help: str
    barred: str = Field(description="Why it cannot be taken; empty if it can.")


class QuestionOut(Schema):
    key: str
    kind: str = Field(
        description="roll: a number. pool: `count` D6. choice: a value. picks: values."
    )
    about: str
    prompt: str
    dice: str
    least: int
    count: int
    options: list[OptionOut]


class Strict(Schema):
    model_config = ConfigDict(extra="forbid")


class ReplyIn(Strict):
    answers: dict[Word, Value] = Field({}, max_length=200, description="By question key.")
    roll: bool = Field(False, description="The app rolls on until a choice is needed.")
    as_played: str = Field(
        "", max_length=500, description="An arbiter's reason for accepting other dice."
    )

    def reply(self) -> Reply:
        values: dict[str, Any] = {
            key: tuple(value) if isinstance(value, list) else value
            for key, value in self.answers.items()
        }
        return Reply(values, roll=self.roll, as_played=self.as_played.strip())


class ReasonIn(Strict):
    reason: Reason = Field("", description="Every member can read it in the history.")
