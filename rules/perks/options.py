"""Something that a rule lets a warrior or a warband do, at some moment."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.ruleset import Rules
from rules.core.traits import Effects, Guards, Perk, clauses, guard_words
from rules.core.values import Count, Labels, Name, OnlyIf, Slug, TableSlug, Text
from rules.core.words import capital, listed

Occasion = Literal["market", "search", "sale", "skill", "captive", "corpse"]
OCCASION_WORDS: dict[Occasion, str] = {
    "market": "in the market",
    "search": "in place of a search",
    "sale": "when wyrdstone is sold",
    "skill": "in place of a new skill",
    "captive": "as a captive's fate",
    "corpse": "for an enemy who died in the battle",
}
_ON_A_VICTIM = OnlyIf("at", "captive", "corpse")


class RuleOption(Perk):
    kind: Literal["option"] = "option"
    title = "Offer something to do"

    slug: Slug = Field(min_length=1)
    name: Name
    text: Text = Field("", title="Description")
    at: Annotated[
        Occasion, Labels(**{at: capital(words) for at, words in OCCASION_WORDS.items()})
    ] = Field("market", title="When")
    gold: Count = Field(0, title="Cost in gc")
    shards: Count = Field(0, title="Cost in wyrdstone")
    times: Annotated[Count, OnlyIf("at", "market")] = Field(
        1, title="Times in each market", description="0 for no limit."
    )
    names_a_number: Annotated[bool, OnlyIf("at", "market", "search")] = Field(
        False, title="The player names a number, which its effects can count"
    )
    rival: Annotated[bool, OnlyIf("at", "market", "search")] = Field(
        False, title="It concerns an enemy of the last battle"
    )
    random_rival: Annotated[bool, OnlyIf("rival")] = Field(
        False, title="With several enemies, the dice pick which"
    )
    any_rival: Annotated[bool, OnlyIf("rival")] = Field(
        False, title="Any other warband of the campaign will do"
    )
    compulsory: Annotated[bool, OnlyIf("at", "market")] = Field(
        False, title="While it can be done, the warband cannot leave the market"
    )
    at_founding: Annotated[bool, OnlyIf("at", "market")] = Field(
        False, title="It can be done before the first battle too"
    )
    own_dead: Annotated[bool, OnlyIf("at", "corpse")] = Field(
        False, title="The warband's own dead will do too"
    )
    own_kills: Annotated[bool, OnlyIf("at", "corpse")] = Field(
        False, title="Only one whom this warband put out of action"
    )
    singled_out: Annotated[bool, OnlyIf("at", "corpse")] = Field(
        False, title="Only one whom its aftermath singled out"
    )
    open_to_battle: Annotated[bool, OnlyIf("at", "market")] = Field(
        False, title="On a hireling: every warband in his battle has it, once"
    )
    victims: Annotated[Guards, _ON_A_VICTIM] = Field((), title="Only a victim for whom")
    fate: Annotated[
        Literal["dead", "lost", "held"], Labels(held="Still a captive"), OnlyIf("at", "captive")
    ] = Field("dead", title="Unless he is set free, the captive is")
    done: Annotated[Text, _ON_A_VICTIM] = Field(
        "", max_length=60, title="The history says that he was", description="Such as “sacrificed”."
    )
    table: TableSlug = Field("", title="Roll on")
    effects: Effects = Field((), title="Then")

    def price(self, rules: Rules) -> str:
        parts = (
            f"{self.gold} gc" if self.gold else "",
            rules.treasure.counted(self.shards) if self.shards else "",
        )
        return listed(filter(None, parts))

    def outcome(self, rules: Rules) -> str:
        roll = [f"roll on {rules.name_of('table', self.table)}"] if self.table else []
        return "; ".join(
            [*roll, clauses(self.effects, rules)] if self.effects or not roll else roll
        )

    def help(self, rules: Rules) -> str:
        price = self.price(rules)
        words = rules.treasure.reworded(self.text) or f"{capital(self.outcome(rules))}."
        return f"{words} It costs {price}." if price else words

    def words(self, rules: Rules) -> str:
        victims = f" ({guard_words(self.victims, rules)})" if self.victims else ""
        price = f" for {self.price(rules)}" if self.gold or self.shards else ""
        occasion = OCCASION_WORDS[self.at]
        if self.own_dead:
            occasion += ", or one of the warband's own"
        if self.own_kills:
            occasion += " at the warband's hands"
        if self.singled_out:
            occasion += " and was singled out"
        if self.random_rival:
            occasion += ", against a random enemy"
        if self.any_rival:
            occasion += ", with any other warband"
        if self.at_founding:
            occasion += " or at founding"
        if self.compulsory:
            occasion += ", before it may leave"
        return f"{occasion}{victims}, “{self.name}”{price}: {self.outcome(rules)}"
