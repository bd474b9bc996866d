from typing import Literal

from pydantic import Field

from rules.traits import Perk
from rules.values import Family, SkillListSlug, SpellListSlug


class WhenPromoted(Perk):
    kind: Literal["when_promoted"] = "when_promoted"
    title = "Never become a hero"
    says = "in place of a promotion: {instead}"

    instead: Literal["roll_again", "one_dies"] = "roll_again"


class PromotionLists(Perk):
    kind: Literal["promotion_lists"] = "promotion_lists"
    title = "Limit his skill lists as a hero"
    says = "as a hero he picks his skill lists from {lists}"

    lists: tuple[SkillListSlug, ...]


class SlowLearner(Perk):
    kind: Literal["slow_learner"] = "slow_learner"
    title = "Need more experience to advance"
    says = "he needs {times} times the experience for each advance"

    times: int = Field(2, ge=1, le=10)


class SuccessorLearns(Perk):
    kind: Literal["successor_learns"] = "successor_learns"
    title = "A new leader may learn magic"
    says = "a new leader may learn from {spell_list} in place of his next advance"

    spell_list: SpellListSlug


class MayBuyMutation(Perk):
    kind: Literal["may_buy_mutation"] = "may_buy_mutation"
    title = "Buy one mutation"
    says = "he may buy one mutation"

    family: Family = "mutations"
