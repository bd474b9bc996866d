"""What a rule can ask about a warband and its campaign."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.catalogue import tags_of, types_of
from rules.core.measures import Measure, Measures, measure_words
from rules.core.options import CHOICE_LABELS, Options
from rules.core.ruleset import Rules
from rules.core.traits import Guard, Guards, all_hold, guard_words
from rules.core.values import (
    Delta,
    Labels,
    Tag,
    WarbandSlug,
)
from rules.core.words import listed, spaced
from rules.running.measuring import measured
from rules.running.subject import Subject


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
        return any(slug in self.warbands for slug in types)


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
        return listed((("not: " if g.negate else "") + g.words(rules) for g in self.guards), "or")


class Tagged(Guard):
    kind: Literal["tagged"] = "tagged"
    title = "He, the warband or an enemy has a tag"

    tags: tuple[Tag, ...] = Field(
        title="Any of", description="A race or a condition's word will do."
    )
    whose: Annotated[
        Literal["his", "warband", "enemy"],
        Labels(warband="The warband's", enemy="An enemy warband's"),
    ] = "his"

    def test(self, subject: Subject) -> bool:
        if self.whose == "enemy":
            enemies = subject.battle.enemies(subject.roster.id) if subject.battle else []
            tags = {tag for enemy in enemies for tag in tags_of(enemy.type, subject.rules)}
            tags.update(mark for enemy in enemies for mark in enemy.marks)
        elif self.whose == "warband":
            tags = subject.of("").tags
        else:
            tags = subject.tags if subject.warrior_id else set()
        return not tags.isdisjoint(self.tags)

    def words(self, rules: Rules) -> str:
        who = {"his": "he", "warband": "the warband", "enemy": "an enemy warband"}[self.whose]
        return f"{who} counts as {listed(map(spaced, self.tags), 'or')}"


class Counts(Guard):
    kind: Literal["count"] = "count"
    title = "A count is high or low enough"

    of: Measures = Field((), title="Count")
    at_least: Delta | None = None
    at_most: Delta | None = None

    def test(self, subject: Subject) -> bool:
        count = measured(self.of, subject)
        low, high = self.at_least, self.at_most
        return (low is None or count >= low) and (high is None or count <= high)

    def words(self, rules: Rules) -> str:
        if self.of == (Measure(what="fought"),) and (self.at_least, self.at_most) == (None, 0):
            return "the warband fought no battle in the chapter"
        bounds = {"at least": self.at_least, "at most": self.at_most}
        limits = listed(f"{words} {bound}" for words, bound in bounds.items() if bound is not None)
        if self.at_least is not None and self.at_least == self.at_most:
            limits = str(self.at_least)
        return f"{measure_words(self.of, rules) or '0'} is {limits or 'anything'}"
