"""What a rule can ask about a warrior."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from rules.core.ruleset import Rules
from rules.core.traits import Guard
from rules.core.values import (
    Count,
    ItemSlug,
    Mark,
    RaceSlug,
    RowSlug,
    SkillSlug,
    Stat,
    UnitSlug,
)
from rules.core.words import listed
from rules.running.profile import natural
from rules.running.subject import Subject, is_fielded


class HasCondition(Guard):
    kind: Literal["has"] = "has"
    title = "He has a condition"

    mark: Mark = Field("", title="That counts as")
    results: tuple[RowSlug, ...] = Field((), title="Or that came from one of these results")
    side: Literal["any", "same", "other"] = Field("any", title="On which side of his body")
    at_least: Count = Field(1, description="A condition that counts things adds its number.")

    def test(self, subject: Subject) -> bool:
        total = 0
        for borne in subject.own_traits if subject.warrior_id else subject.warband_traits:
            same = borne.side == subject.side
            row = getattr(borne.trait, "origin", "").rpartition("/")[2]
            fits = self.mark in borne.trait.marks or row in self.results
            if fits and self.side in ("any", "same" if same else "other"):
                total += getattr(borne.trait, "amount", 0) or 1
        return total >= self.at_least

    def words(self, rules: Rules) -> str:
        times = f" x{self.at_least}" if self.at_least > 1 else ""
        side = "" if self.side == "any" else f" on the {self.side} side"
        names = [f"“{self.mark.replace('-', ' ')}”"] if self.mark else []
        names += (f"a lasting {rules.name_of('row', row)}" for row in self.results)
        return f"he has {listed(names, 'or')}{times}{side}"

    def faults(self, rules: Rules) -> Iterator[str]:
        if not (self.mark or self.results):
            yield "Say what the condition counts as, or which result gave it."


class StatAtMost(Guard):
    kind: Literal["stat_at_most"] = "stat_at_most"
    title = "A characteristic is low"
    says = "his {stat} is {value} or less"

    stat: Stat = Field(title="Characteristic")
    value: Count = Field(title="At most")

    def test(self, subject: Subject) -> bool:
        value = natural(subject, self.stat) if subject.warrior_id else None
        return value is not None and value <= self.value


class UnitIs(Guard):
    kind: Literal["unit"] = "unit"
    title = "He is a type of warrior"
    says = "he is a {units}"

    units: tuple[UnitSlug, ...]

    def test(self, subject: Subject) -> bool:
        return bool(subject.warrior_id) and subject.is_a(self.units)


class RaceIs(Guard):
    kind: Literal["race"] = "race"
    title = "He is of a race"
    says = "he is {races}"

    races: tuple[RaceSlug, ...]

    def test(self, subject: Subject) -> bool:
        return bool(subject.warrior_id and subject.unit and subject.unit.race in self.races)


Quality = Literal[
    "hero", "henchman", "hired_sword", "persona", "leader", "animal", "large", "caster", "mutant",
    "newcomer", "captive",
]  # fmt: skip


class WarriorIs(Guard):
    kind: Literal["is"] = "is"
    title = "He is a hero, the leader, an animal or the like"

    what: tuple[Quality, ...] = Field(title="Any of")

    def test(self, subject: Subject) -> bool:
        if not subject.warrior_id:
            return False
        group, unit = subject.group, subject.unit
        qualities = {
            group.role: True,
            "leader": subject.roster.leader == subject.warrior_id,
            "animal": unit and unit.animal,
            "large": unit and unit.large,
            "caster": group.spells,
            "mutant": group.mutations,
            "captive": subject.warrior.captor,
            "newcomer": subject.roster.phase == "founding"
            or subject.roster.tally("newly-hired", subject.warrior_id),
        }
        return any(qualities.get(quality) for quality in self.what)

    def words(self, rules: Rules) -> str:
        special = {"leader": "the leader", "animal": "an animal", "large": "large"}
        names = (special.get(sort, f"a {sort.replace('_', ' ')}") for sort in self.what)
        return f"he is {listed(names, 'or')}"


class Holds(Guard):
    kind: Literal["holds"] = "holds"
    title = "He holds an item"
    says = "he holds {items}"

    items: tuple[ItemSlug, ...]

    def test(self, subject: Subject) -> bool:
        held = subject.group.gear if subject.warrior_id else ()
        return any(gear.item in self.items and is_fielded(gear) for gear in held)


class Knows(Guard):
    kind: Literal["knows"] = "knows"
    title = "He has a skill"
    says = "he has {skills}"

    skills: tuple[SkillSlug, ...]

    def test(self, subject: Subject) -> bool:
        return bool(subject.warrior_id) and any(s.slug in self.skills for s in subject.group.skills)


class FitToFight(Guard):
    kind: Literal["fit"] = "fit"
    title = "He is fit to fight"
    says = "he is fit to fight"

    def test(self, subject: Subject) -> bool:
        return bool(subject.warrior_id) and subject.warrior.can_fight
