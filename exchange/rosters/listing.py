"""The common form that every reader gives: a roster in the player's own words."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.roster import Roster
from rules.core.values import Count, Delta, Frozen, Name, Role, Stat, Stats, Text

Words = tuple[Name, ...]


class Injury(Frozen):
    name: Name
    # What the file says it changes. None leaves that to the campaign's tables.
    stats: dict[Stat, Delta] | None = None


class Person(Frozen):
    """One member of a group, whose injuries come on top of the group's profile."""

    name: Name
    injuries: tuple[Injury, ...] = ()
    games_to_miss: Count = 0


class ListingLine(Frozen):
    """A hero, a hireling or a group. Experience and gear are for each model."""

    name: Name
    type: Name
    # Empty where it follows from the type.
    role: Role | Literal[""] = ""
    count: Annotated[int, Field(ge=1)] = 1
    xp: Count = 0
    # Current values, with advances, injuries and equipment already in them. "-" is none.
    stats: Stats = {}
    # The tool takes no injury off `stats`, though its user may have.
    before_injuries: bool = False
    # Advances on the type's profile, for characteristics that `stats` leaves out.
    advances: dict[Stat, Annotated[int, Field(ge=-10, le=10)]] = {}
    gear: Words = ()
    # Skills, special rules, mutations, spells and injuries, which files often mix.
    abilities: Words = ()
    spells: Words = ()
    injuries: tuple[Injury, ...] = ()
    skill_lists: Words = ()
    games_to_miss: Count = 0
    people: tuple[Person, ...] = ()
    large: bool = False
    cost: Count | None = None
    # What each model adds to the rating before experience, if the type is not known.
    rating: Count | None = None
    # Likewise. None where the file does not say.
    gains_xp: bool | None = None
    # The wording of his rules about magic, which may be all that names his spells.
    about_magic: Text = ""
    captive: bool = False
    notes: Text = ""

    @property
    def things_each(self) -> int:
        return sum(map(len, (self.gear, self.abilities, self.spells, self.injuries)))

    @property
    def things_in_all(self) -> int:
        own_injuries = sum(len(person.injuries) for person in self.people)
        return self.things_each * self.count + own_injuries


class LineEdit(Frozen):
    """What a player has changed of a line. None leaves that part as it is."""

    name: Name | None = None
    type: Name | None = None
    role: Role | Literal[""] | None = None
    count: Annotated[int, Field(ge=1)] | None = None
    xp: Count | None = None
    stats: Stats | None = None
    gear: Words | None = None
    abilities: Words | None = None
    spells: Words | None = None
    injuries: tuple[Injury, ...] | None = None
    skill_lists: Words | None = None
    games_to_miss: Count | None = None
    people: tuple[Person, ...] | None = None
    cost: Count | None = None
    rating: Count | None = None
    gains_xp: bool | None = None
    notes: Text | None = None

    def made_to(self, line: ListingLine) -> ListingLine:
        return line.but(**{part: value for part, value in self if value is not None})


class Listing(Frozen):
    format: str
    name: Name
    type: Name
    # The type is a tool's short code, so the warriors' types may say what it stands for.
    coded: bool = False
    # None where the file does not say.
    gold: Delta | None = None
    shards: Count | None = None
    lines: tuple[ListingLine, ...] = ()
    stash: Words = ()
    notes: Text = ""
    stated_rating: Delta | None = None
    # Nothing in it marks its end.
    may_be_cut: bool = False
    # Its tool rates hired swords like other warriors, so players add false experience.
    pads_hirelings: bool = False
    warnings: tuple[str, ...] = ()
    # Our own exports hold the roster itself. Its groups come before `lines`.
    exact: Roster | None = None
    # What was typed over an exported spreadsheet: by the group's position, and in the stash.
    edits: dict[int, LineEdit] = {}
    restocked: bool = False
