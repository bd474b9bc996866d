from typing import Annotated, Literal

from pydantic import Field

from rules.core.ruleset import Rules
from rules.core.traits import Perk
from rules.core.values import (
    Family,
    Labels,
    MutationSlug,
    OnlyIf,
    ScaleSlug,
    SkillListSlug,
    SkillSlug,
    SpellListSlug,
    TableSlug,
)
from rules.core.words import listed


class WhenPromoted(Perk):
    kind: Literal["when_promoted"] = "when_promoted"
    title = "Never become a hero"

    instead: Annotated[
        Literal["roll_again", "one_dies"],
        Labels(roll_again="The advance is rolled again", one_dies="One of the group dies"),
    ] = "roll_again"

    def words(self, rules: Rules) -> str:
        what = "one of the group dies" if self.instead == "one_dies" else "the group rolls again"
        return f"in place of a promotion, {what}"


class PromotionLists(Perk):
    kind: Literal["promotion_lists"] = "promotion_lists"
    title = "Limit his skill lists as a hero"

    lists: tuple[SkillListSlug, ...]
    every_skill: bool = Field(False, title="It limits each new skill, whatever lists he has")
    but_skills: Annotated[tuple[SkillSlug, ...], OnlyIf("every_skill")] = Field(
        (), title="Except these skills"
    )

    def words(self, rules: Rules) -> str:
        lists = listed((rules.name_of("skill_list", slug) for slug in self.lists), "or")
        if not self.every_skill:
            return f"as a hero he picks his skill lists from {lists}"
        excepted = listed(rules.name_of("skill", slug) for slug in self.but_skills)
        words = f"he learns new skills only from {lists}"
        return f"{words}, other than {excepted}" if excepted else words


class AdvancesOn(Perk):
    kind: Literal["advances_on"] = "advances_on"
    title = "Earn advances on another scale, or roll them on another table"

    scale: ScaleSlug = Field("", description="Leave empty for the usual one.")
    table: TableSlug = Field("", description="Leave empty for the usual one.")

    def words(self, rules: Rules) -> str:
        scale = f"earns advances on {rules.name_of('scale', self.scale)}" if self.scale else ""
        table = f"rolls advances on {rules.name_of('table', self.table)}" if self.table else ""
        return f"he {listed(filter(None, (scale, table))) or 'advances as usual'}"


class SuccessorLearns(Perk):
    kind: Literal["successor_learns"] = "successor_learns"
    title = "A new leader may learn magic"
    says = "a new leader may learn from {spell_list} in place of his next advance"

    spell_list: SpellListSlug


class MayBuyMutation(Perk):
    kind: Literal["may_buy_mutation"] = "may_buy_mutation"
    title = "Buy one mutation"

    family: Family = "mutations"
    also: tuple[MutationSlug, ...] = Field((), title="Or one of these")
    percent: int = Field(100, ge=0, le=1000, title="Price, in percent of the usual")
    compulsory: bool = Field(False, title="He cannot put it off if he can pay")

    def words(self, rules: Rules) -> str:
        others = (rules.name_of("mutation", slug) for slug in self.also)
        price = f" at {self.percent}% of the price" if self.percent != 100 else ""
        verb = "must" if self.compulsory else "may"
        return f"he {verb} buy {listed(['one mutation', *others], 'or')}{price}"
