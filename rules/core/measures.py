"""Something to count, by which a rule can multiply an amount, modify a roll or set a condition."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from rules.core.catalogue import CATEGORY_NAMES, Category
from rules.core.ruleset import Rules
from rules.core.traits import Guards, guard_words
from rules.core.values import (
    STAT_NAMES,
    Count,
    CounterSlug,
    Delta,
    FactName,
    Frozen,
    ItemSlug,
    Mark,
    OnlyIf,
    Own,
    Role,
    SkillListSlug,
    Slug,
    Stat,
    Tag,
    UnitSlug,
    WarbandSlug,
)
from rules.core.words import listed, spaced

Measured = Literal[
    "one", "experience", "characteristic", "rolled_characteristics", "spells", "kills",
    "casualties", "warriors", "fallen", "deaths", "items", "counter", "fact", "gold", "shards",
    "battles", "rating_gap", "roll", "item_price", "rare_goods", "stored_rare_goods",
    "spell_ease", "searches",
    "scored", "slain", "creatures", "warbands",
    "fought", "skills", "marked_worth",
]  # fmt: skip
MEASURED_WORDS: dict[Measured, str] = {
    "one": "1",
    "experience": "{whose} experience",
    "characteristic": "{whose} {stat}",
    "rolled_characteristics": "the number of {whose} characteristics that are still rolled",
    "spells": "the number of {whose} spells",
    "skills": "the number of {whose} {skill_list} skills",
    "spell_ease": "how much easier {who} has made {spell} by learning it again",
    "kills": "the number of enemies{sort} that {who} put out of action",
    "casualties": "the number of its warriors{sort} who were put out of action",
    "warriors": "the number of its warriors{sort}",
    "fallen": "the number of warriors{sort} that the warband has ever lost",
    "deaths": "the number of its warriors{sort} who died after this battle",
    "items": "the number of {items} that {who} holds",
    "counter": "{whose} {counter}",
    "fact": "how often the battle report notes “{fact}” for {whom}",
    "gold": "the warband's gold",
    "shards": "the warband's wyrdstone",
    "battles": "the number of the warband's battles",
    "rating_gap": "the lead of the strongest enemy's rating over the warband's without him",
    "item_price": "the listed price of this item",
    "rare_goods": "the number of different rare items in the stash",
    "stored_rare_goods": "the number of rare items in the stash that were there during the battle",
    "searches": "the number of searches that {who} has made in this market",
    "fought": "whether the warband fought in the chapter (1 or 0)",
    "scored": "the number of times that {scorer} scored “{objective}”",
    "slain": "the number of “{creature}” that {scorer} put out of action",
    "creatures": "the number of “{creature}” not put out of action",
    "warbands": "the number of warbands in the battle",
    "marked_worth": "what beaten enemies' items that counted as “{mark}” would sell for",
    "roll": "the number just rolled or named",
}
_OF_WARRIORS = OnlyIf("what", "kills", "casualties", "warriors", "fallen", "deaths")
_WHO = {
    "his": ("he", "him", "his"),
    "leader": ("the leader", "the leader", "the leader's"),
    "warband": ("the warband", "the warband", "the warband's"),
    "victim": ("the victim", "the victim", "the victim's"),
}


class Measure(Frozen):
    """With no warrior meant, "his" is the warband's, or else the leader's."""

    noun: ClassVar[str] = "thing to count"

    what: Measured = Field("one", title="Count")
    whose: Literal["his", "leader", "warband", "victim"] = "his"
    stat: Annotated[Stat, OnlyIf("what", "characteristic")] = Field("Ld", title="Characteristic")
    spell: Annotated[Slug, OnlyIf("what", "spell_ease")] = ""
    skill_list: Annotated[SkillListSlug, OnlyIf("what", "skills")] = ""
    counter: Annotated[CounterSlug, OnlyIf("what", "counter")] = ""
    items: Annotated[tuple[ItemSlug, ...], OnlyIf("what", "items")] = ()
    categories: Annotated[tuple[Category, ...], OnlyIf("what", "items")] = Field(
        (), title="And all equipment of these kinds"
    )
    mark: Annotated[Mark, OnlyIf("what", "marked_worth")] = Field("", title="That counted as")
    fact: Annotated[FactName, OnlyIf("what", "fact")] = Field("", title="Noted as")
    objective: Annotated[Slug, Own("objectives"), OnlyIf("what", "scored")] = ""
    creature: Annotated[Slug, Own("creatures"), OnlyIf("what", "slain", "creatures")] = ""
    by: Annotated[
        Literal["own", "side", "enemies", "anyone"], OnlyIf("what", "scored", "slain")
    ] = Field("own", title="Done by")
    roles: Annotated[tuple[Role, ...], _OF_WARRIORS] = Field((), title="Only of these ranks")
    units: Annotated[tuple[UnitSlug, ...], _OF_WARRIORS] = Field((), title="Only of these types")
    leaders: Annotated[bool, OnlyIf("what", "kills")] = Field(False, title="Only leaders")
    enemy_lists: Annotated[tuple[WarbandSlug, ...], OnlyIf("what", "kills")] = Field(
        (), title="Only from these warband lists"
    )
    enemy_tags: Annotated[tuple[Tag, ...], OnlyIf("what", "kills")] = Field(
        (), title="Only from warbands that count as"
    )
    who: Annotated[Guards, OnlyIf("what", "warriors")] = Field((), title="Only warriors for whom")
    every: int = Field(1, ge=1, le=1000, title="Divided by, rounding down")
    most: Count | None = Field(None, title="At most")
    times: Delta = Field(1, title="Then multiplied by")
    when: Guards = Field((), title="It is 0 unless")

    def words(self, rules: Rules) -> str:
        who, whom, whose = _WHO[self.whose]
        own = "anyone" if self.by == "anyone" else who
        sorts = [*map(spaced, self.roles), *(rules.name_of("unit", unit) for unit in self.units)]
        foes = [rules.name_of("warband", slug) for slug in self.enemy_lists]
        foes += map(spaced, self.enemy_tags)
        limits = (
            listed(sorts, "or"),
            "leaders" if self.leaders else "",
            f"of {listed(foes, 'or')}" if foes else "",
            guard_words(self.who, rules),
        )
        sort = ", ".join(filter(None, limits))
        goods = [rules.name_of("item", item) for item in self.items]
        goods += (CATEGORY_NAMES[category].lower() for category in self.categories)
        words = MEASURED_WORDS[self.what].format(
            who=who,
            whom=whom,
            scorer={"side": "its side", "enemies": "its enemies"}.get(self.by, own),
            objective=spaced(self.objective),
            creature=spaced(self.creature),
            whose=whose,
            spell=spaced(self.spell),
            skill_list=rules.name_of("skill_list", self.skill_list),
            stat=STAT_NAMES[self.stat],
            counter=rules.name_of("counter", self.counter),
            items=listed(goods, "or"),
            fact=spaced(self.fact),
            mark=spaced(self.mark),
            sort=f" ({sort})" if sort else "",
        )
        if self.every > 1:
            words += f", divided by {self.every}"
        if self.most is not None:
            words += f", up to {self.most}"
        if self.times != 1:
            words = str(self.times) if self.what == "one" else f"{self.times} times {words}"
        return f"{words} {guard_words(self.when, rules)}" if self.when else words

    def faults(self, rules: Rules) -> Iterator[str]:
        needed = {
            "counter": self.counter,
            "items": self.items or self.categories,
            "fact": self.fact,
            "skills": self.skill_list,
            "scored": self.objective,
        }
        if self.what == "marked_worth" and not self.mark:
            yield "Say what the items count as."
        if self.what == "spell_ease" and not self.spell:
            yield "Name the spell."
        if self.what in ("slain", "creatures") and not self.creature:
            yield "Choose the creature to count."
        if not needed.get(self.what, True):
            yield f"Choose the {'objective' if self.what == 'scored' else self.what} to count."


Measures = tuple[Measure, ...]


def measure_words(measures: Measures, rules: Rules) -> str:
    return " plus ".join(measure.words(rules) for measure in measures)


def times_words(measures: Measures, rules: Rules) -> str:
    """What follows an amount that is multiplied by them."""
    return f" times {measure_words(measures, rules)}" if measures else ""
