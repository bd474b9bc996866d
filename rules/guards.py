"""The questions that a rule can ask before it applies."""

from typing import Literal

from pydantic import Field

from rules.core.catalogue import types_of
from rules.core.options import CHOICE_LABELS, Options
from rules.core.ruleset import Rules
from rules.core.traits import Guard, Guards, all_hold, guard_words
from rules.core.values import (
    Count,
    FactName,
    ItemSlug,
    Mark,
    RaceSlug,
    SkillSlug,
    Stat,
    UnitSlug,
    WarbandSlug,
)
from rules.core.words import listed
from rules.running.profile import natural
from rules.running.subject import Subject


class Occurrence(Guard):
    kind: Literal["occurrence"] = "occurrence"
    title = "He has had this result before"

    time: int = Field(2, ge=1, le=20, title="This is at least his ... time")

    def test(self, subject: Subject) -> bool:
        conditions = subject.warrior.open_conditions if subject.warrior_id else []
        return sum(c.origin == subject.origin for c in conditions) + 1 >= self.time

    def words(self, rules: Rules) -> str:
        nth = {1: "first", 2: "second", 3: "third"}.get(self.time, f"{self.time}th")
        return f"this is at least his {nth} time"


class HasCondition(Guard):
    kind: Literal["has"] = "has"
    title = "He has a condition"

    mark: Mark = Field(title="That counts as")
    side: Literal["any", "same", "other"] = Field("any", title="On which side of his body")
    at_least: Count = Field(1, description="A condition that counts things adds its number.")

    def test(self, subject: Subject) -> bool:
        total = 0
        for borne in subject.own_traits if subject.warrior_id else subject.warband_traits:
            same = borne.side == subject.side
            if self.mark in borne.trait.marks and self.side in ("any", "same" if same else "other"):
                total += getattr(borne.trait, "amount", 0) or 1
        return total >= self.at_least

    def words(self, rules: Rules) -> str:
        times = f" x{self.at_least}" if self.at_least > 1 else ""
        side = "" if self.side == "any" else f" on the {self.side} side"
        return f"he has “{self.mark.replace('-', ' ')}”{times}{side}"


class StatAtMost(Guard):
    kind: Literal["stat_at_most"] = "stat_at_most"
    title = "A characteristic is low"
    says = "his {stat} is {value} or less"

    stat: Stat = Field(title="Characteristic")
    value: Count = Field(title="At most")

    def test(self, subject: Subject) -> bool:
        value = natural(subject, self.stat) if subject.warrior_id else None
        return value is not None and value <= self.value


class WarbandIs(Guard):
    kind: Literal["warband"] = "warband"
    title = "The warband is of a type"
    says = "the warband is {warbands}"

    warbands: tuple[WarbandSlug, ...]
    or_treated_as: bool = Field(False, title="Or is treated as one in exploration")

    def test(self, subject: Subject) -> bool:
        own = subject.warband_list
        types = types_of(subject.roster.type, subject.rules)
        types += own.counts_as if own and self.or_treated_as else ()
        return any(each in self.warbands for each in types)


class EnemyIs(Guard):
    kind: Literal["enemy"] = "enemy"
    title = "An enemy in the battle was of a type"
    says = "the battle was against {warbands}"

    warbands: tuple[WarbandSlug, ...]

    def test(self, subject: Subject) -> bool:
        enemies = subject.battle.enemies(subject.roster.id) if subject.battle else []
        types = (each for enemy in enemies for each in types_of(enemy.type, subject.rules))
        return any(each in self.warbands for each in types)


class UnitIs(Guard):
    kind: Literal["unit"] = "unit"
    title = "He is a type of warrior"
    says = "he is a {units}"

    units: tuple[UnitSlug, ...]

    def test(self, subject: Subject) -> bool:
        return bool(subject.warrior_id) and subject.group.unit in self.units


class RaceIs(Guard):
    kind: Literal["race"] = "race"
    title = "He is of a race"
    says = "he is {races}"

    races: tuple[RaceSlug, ...]

    def test(self, subject: Subject) -> bool:
        return bool(subject.warrior_id and subject.unit and subject.unit.race in self.races)


Quality = Literal[
    "hero", "henchman", "hired_sword", "persona", "leader", "animal", "large", "caster", "mutant"
]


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
        }
        return any(qualities.get(quality) for quality in self.what)

    def words(self, rules: Rules) -> str:
        special = {"leader": "the leader", "animal": "an animal", "large": "large"}
        names = (special.get(each, f"a {each.replace('_', ' ')}") for each in self.what)
        return f"he is {listed(names, 'or')}"


class Holds(Guard):
    kind: Literal["holds"] = "holds"
    title = "He holds an item"
    says = "he holds {items}"

    items: tuple[ItemSlug, ...]

    def test(self, subject: Subject) -> bool:
        return bool(subject.warrior_id) and any(g.item in self.items for g in subject.group.gear)


class Knows(Guard):
    kind: Literal["knows"] = "knows"
    title = "He has a skill"
    says = "he has {skills}"

    skills: tuple[SkillSlug, ...]

    def test(self, subject: Subject) -> bool:
        return bool(subject.warrior_id) and any(s.slug in self.skills for s in subject.group.skills)


class OptionIs(Guard):
    kind: Literal["option"] = "option"
    title = "A campaign option is set"

    option: Literal["adv_recover", "adv_rolls", "adv_healing_offset", "chapter_mode"]
    value: Literal[
        "keep_last_wound", "as_written", "once", "per_drop", "off", "per_wound",
        "shared_rounds", "per_battle",
    ]  # fmt: skip

    def test(self, subject: Subject) -> bool:
        return bool(getattr(subject.rules.options, self.option) == self.value)

    def words(self, rules: Rules) -> str:
        option = Options.model_fields[self.option].title
        return f"the option “{option}” is “{CHOICE_LABELS[self.value]}”"


class Founding(Guard):
    kind: Literal["founding"] = "founding"
    title = "The warband has not fought yet"
    says = "the warband has not fought yet"

    def test(self, subject: Subject) -> bool:
        return subject.roster.phase == "founding"


class InBattle(Guard):
    kind: Literal["battle"] = "battle"
    title = "Something happened in the battle"

    what: Literal["fought", "standing", "out_of_action", "item_used", "won", "routed"]

    def test(self, subject: Subject) -> bool:
        battle, warrior = subject.battle, subject.warrior_id
        if battle is None:
            return False
        force = battle.force(subject.roster.id)
        return {
            "fought": battle.fighter(warrior) is not None,
            "standing": battle.standing(warrior),
            "out_of_action": battle.casualty(warrior) is not None,
            "item_used": subject.gear_id in battle.items_used,
            "won": force.result == "won",
            "routed": force.routed,
        }[self.what]

    def words(self, rules: Rules) -> str:
        return {
            "fought": "he fought",
            "standing": "he fought and was not put out of action",
            "out_of_action": "he was put out of action",
            "item_used": "it was used in the battle",
            "won": "the warband won",
            "routed": "the warband routed",
        }[self.what]


class HasFact(Guard):
    kind: Literal["fact"] = "fact"
    title = "The battle report notes something about him"

    fact: FactName = Field(title="That he")

    def test(self, subject: Subject) -> bool:
        return bool(subject.battle and subject.battle.fact(subject.warrior_id, self.fact))

    def words(self, rules: Rules) -> str:
        return f"the battle report notes “{self.fact.replace('-', ' ')}”"


class AnyWarrior(Guard):
    kind: Literal["any_warrior"] = "any_warrior"
    title = "Someone in the warband"

    who: Guards = ()

    def test(self, subject: Subject) -> bool:
        return any(all_hold(self.who, subject.of(w.id)) for _, w in subject.roster.warriors())

    def words(self, rules: Rules) -> str:
        return f"the warband has such a warrior ({guard_words(self.who, rules)})"


class AnyOf(Guard):
    kind: Literal["any_of"] = "any_of"
    title = "One of several things"

    guards: Guards = Field((), title="Any of")

    def test(self, subject: Subject) -> bool:
        return any(all_hold((guard,), subject) for guard in self.guards)

    def words(self, rules: Rules) -> str:
        return listed((("not: " * g.negate) + g.words(rules) for g in self.guards), "or")
