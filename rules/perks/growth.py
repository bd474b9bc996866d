from typing import Annotated, Literal

from pydantic import Field

from rules.core.ruleset import Rules
from rules.core.traits import Perk
from rules.core.values import Family, Labels, MutationSlug, ScaleSlug, SkillListSlug, SpellListSlug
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
    says = "as a hero he picks his skill lists from {lists}"

    lists: tuple[SkillListSlug, ...]


class AdvancesOn(Perk):
    kind: Literal["advances_on"] = "advances_on"
    title = "Earn advances on another scale"
    says = "he earns advances on {scale}"

    scale: ScaleSlug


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

    def words(self, rules: Rules) -> str:
        others = (rules.name_of("mutation", slug) for slug in self.also)
        return f"he may buy {listed(['one mutation', *others], 'or')}"
