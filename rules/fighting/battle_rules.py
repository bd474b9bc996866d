"""The rules of the tabletop game in brief, and the words that lead to them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, get_args

from pydantic import Field

from rules.core.ruleset import Rule, Rules, once_for_rules
from rules.core.traits import Perk
from rules.core.values import Count, Frozen, Labels, Name, Text
from rules.fighting.charts import Grid, GridName, grid
from rules.perks.fighting import FightPerk

Chapter = Literal[
    "the_turn", "moving", "shooting", "close_combat", "wounds_and_injuries", "critical_hits",
    "psychology", "animals", "magic",
]  # fmt: skip
Face = Annotated[int, Field(ge=1, le=6)]


class ResultLine(Frozen):
    noun: ClassVar[str] = "result"

    low: Face = Field(1, title="From a roll of")
    high: Face = Field(6, title="To a roll of")
    name: Name
    text: Text = Field("", title="Description")
    wounds: int = Field(1, ge=1, le=6, title="For the odds of a critical hit: wounds caused")
    no_armour: bool = Field(False, title="For the odds of a critical hit: no armour save")
    injury: int = Field(
        0, ge=0, le=5, title="For the odds of a critical hit: added to injury rolls"
    )

    @property
    def span(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


class BattleRule(Rule):
    kind: Literal["battle_rule"] = "battle_rule"
    noun = "battle rule"

    aliases: tuple[Name, ...] = Field(
        (), title="Other names", description="These and its name link to it from other rules."
    )
    chapter: Chapter = Field("the_turn", title="Comes under")
    order: Count = Field(0, title="Place in its chapter")
    shows: Annotated[
        GridName,
        Labels(
            shooting="To hit with a shot",
            combat="To hit in close combat",
            wounding="To wound",
            armour="Strength against armour",
        ),
    ] = Field("", title="Chart of scores shown with it")
    lines: tuple[ResultLine, ...] = Field((), title="Results of a D6")
    decides_criticals: bool = Field(False, title="The attack odds roll critical hits on it")
    printed: bool = Field(False, title="It is on the page of charts")
    perks: tuple[Perk, ...] = Field((), title="What it does to everyone's attack odds")

    @property
    def grid(self) -> Grid | None:
        return grid(self.shows)

    def faults(self, rules: Rules) -> Iterator[str]:
        faces = sorted(face for line in self.lines for face in range(line.low, line.high + 1))
        if (self.lines or self.decides_criticals) and faces != [1, 2, 3, 4, 5, 6]:
            yield "Its results must cover each roll from 1 to 6 once."
        if not all(isinstance(perk, FightPerk) for perk in self.perks):
            yield "A battle rule can only change attacks. Put anything else in a campaign rule."
        if self.decides_criticals:
            for other in rules.all(BattleRule):
                if other.decides_criticals and other.slug != self.slug:
                    yield f"The odds already roll critical hits on {other.name}. Untick that first."


def chapters(rules: Rules) -> dict[str, list[BattleRule]]:
    in_order = sorted(rules.all(BattleRule), key=lambda rule: rule.order)
    by_chapter = {
        chapter.replace("_", " "): [rule for rule in in_order if rule.chapter == chapter]
        for chapter in get_args(Chapter)
    }
    return {chapter: members for chapter, members in by_chapter.items() if members}


def critical_chart(rules: Rules) -> tuple[ResultLine, ...]:
    return next((rule.lines for rule in rules.all(BattleRule) if rule.decides_criticals), ())


@dataclass(frozen=True, eq=False)
class Glossary:
    # Each battle rule's slug, by its names in lower case.
    slugs: dict[str, str]
    pattern: re.Pattern[str]

    def pieces(self, text: str, but: str = "") -> Iterator[tuple[str, str]]:
        """The text in runs, each with the slug of the rule that it is the first mention of."""
        seen, done = {"", but}, 0
        for mention in self.pattern.finditer(text):
            slug = self.slugs.get(mention[0].lower(), "")
            if slug not in seen:
                seen.add(slug)
                yield text[done : mention.start()], ""
                yield mention[0], slug
                done = mention.end()
        yield text[done:], ""


@once_for_rules
def glossary(rules: Rules) -> Glossary:
    battle_rules = rules.all(BattleRule)
    slugs = {alias.lower(): rule.slug for rule in battle_rules for alias in rule.aliases}
    slugs |= {rule.name.lower(): rule.slug for rule in battle_rules}
    longest_first = "|".join(map(re.escape, sorted(slugs, key=len, reverse=True))) or "(?!)"
    return Glossary(slugs, re.compile(rf"(?<![\w-])(?:{longest_first})(?![\w-])", re.IGNORECASE))
