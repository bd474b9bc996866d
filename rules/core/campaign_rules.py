"""Rules that hold for every warband of a campaign: a club's, a setting's or an optional one."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from rules.core.battle_tables import BattleTable
from rules.core.catalogue import CATEGORY_NAMES, Category, Item, price_faults
from rules.core.dice import Amount
from rules.core.ruleset import Rule, Rules, once_for_rules
from rules.core.settings import Setting, as_sold
from rules.core.traits import Guards, Trait, guard_words
from rules.core.values import Count, Frozen, ItemSlug, Labels, OnlyIf, ScenarioSlug, Tag, Text
from rules.core.words import capital, counted, listed, spaced

Experience = Annotated[int, Field(ge=0, le=20)]
_EARNED_FOR = {
    "surviving": "surviving",
    "winning_leader": "the winning leader",
    "each_enemy_felled": "each enemy put out of action",
}


class Goods(Frozen):
    """One item, or all the items of one category."""

    item: ItemSlug = ""
    category: Annotated[Category | None, Labels(**CATEGORY_NAMES)] = Field(
        None, title="Or all equipment of this kind"
    )

    def covers(self, item: Item) -> bool:
        return item.slug == self.item if self.item else item.category == self.category

    def called(self, rules: Rules) -> str:
        if self.category and not self.item:
            return CATEGORY_NAMES[self.category].lower()
        return rules.name_of("item", self.item)

    def faults(self, rules: Rules) -> Iterator[str]:
        if bool(self.item) == bool(self.category):
            yield "Choose either an item or a kind of equipment."


class PriceChange(Goods):
    noun: ClassVar[str] = "price"

    cost: Amount | None = Field(
        None, title="New price", description="A list or buyer with a price of its own keeps that."
    )
    percent: int = Field(
        100, ge=0, le=1000, title="Or a percentage of every price", description="Rounded up."
    )

    def words(self, rules: Rules) -> str:
        price = f"{self.percent}% of the usual" if self.cost is None else f"{self.cost} gc"
        return f"the price of {self.called(rules)} is {price}"

    def faults(self, rules: Rules) -> Iterator[str]:
        yield from super().faults(rules)
        yield from price_faults(self.cost)
        if (self.cost is None) == (self.percent == 100):
            yield "Give either a new price or a percentage other than 100."
        if (item := rules.find(Item, self.item)) and as_sold(item, rules).cost is None:
            why = "costs a multiple of the plain weapon" if item.multiplier else "is not for sale"
            yield f"{item.name} {why}, so it has no price to change. Edit the item instead."


class ItemLimit(Goods):
    noun: ClassVar[str] = "limit"

    most: Count = Field(1, title="Most in a warband", description="0 forbids it.")

    def words(self, rules: Rules) -> str:
        if not self.most:
            return f"no warband may have {self.called(rules)}"
        return f"the limit for {self.called(rules)} is {self.most} in a warband"


class StandardAward(Frozen):
    noun: ClassVar[str] = "award"

    earned_by: Annotated[
        Literal["surviving", "winning_leader", "each_enemy_felled"],
        Labels(**{cause: capital(words) for cause, words in _EARNED_FOR.items()}),
    ] = Field("surviving", title="For")
    xp: Experience = Field(1, title="Experience")

    def words(self, rules: Rules) -> str:
        return f"scenarios give {self.xp} experience for {_EARNED_FOR[self.earned_by]}, not 1"


class Feud(Frozen):
    """A warband counts as its list's tags and its conditions' marks."""

    noun: ClassVar[str] = "forbidden alliance"

    tag: Tag = Field(title="A warband that counts as")
    never_with: tuple[Tag, ...] = Field(title="Is never on a side with one that counts as")
    but_scenarios: tuple[ScenarioSlug, ...] = Field((), title="Except in these scenarios")

    def words(self, rules: Rules) -> str:
        foes = listed(map(spaced, self.never_with), "or")
        return f"a warband that counts as {spaced(self.tag)} never allies with {foes}"


class SpecialScenario(Frozen):
    """One way to come by a scenario. It is played only if a way is open to one of its warbands."""

    noun: ClassVar[str] = "special scenario"

    scenario: ScenarioSlug
    text: Text = Field("", title="What it takes", description="Leave empty for the app's words.")
    open_to: Guards = Field((), title="Open to a warband for which")
    closed_by: Guards = Field((), title="But to none once there has been a warband for which")
    against: Tag = Field("", title="An enemy must count as")
    or_anyone: Annotated[bool, OnlyIf("against")] = Field(
        False, title="If no warband does, any enemy will do"
    )
    binding: bool = Field(False, title="A warband to which it is open can play no other")

    def terms(self, rules: Rules) -> str:
        return self.text or f"{capital(self.words(rules))}."

    def words(self, rules: Rules) -> str:
        verb = "must" if self.binding else "may"
        said = [f"a warband {verb} play {rules.name_of('scenario', self.scenario)}"]
        if self.against:
            any_other = ", if there is one" if self.or_anyone else ""
            said.append(f"against one that counts as {spaced(self.against)}{any_other}")
        if self.open_to:
            said.append(guard_words(self.open_to, rules))
        if self.closed_by:
            said.append(
                f"until that is ended by any warband ({guard_words(self.closed_by, rules)})"
            )
        return " ".join(said)


class CampaignRule(Rule, Trait):
    """With nothing but a description, it is a rule in plain words for the players to apply."""

    kind: Literal["campaign_rule"] = "campaign_rule"
    noun = "campaign rule"

    optional: bool = Field(
        False, title="It is in force only if an arbiter ticks it or the setting names it"
    )
    borne_by: Literal["warband", "warrior"] = Field(
        "warband",
        title="It is a special rule of each",
        description="A warband's lasting rules hold for its warriors too, "
        "and its later effects happen once.",
    )
    hirelings: bool = Field(False, title="It holds for hirelings too")
    battle_tables: tuple[BattleTable, ...] = Field((), title="Tables rolled on in battles")
    prices: tuple[PriceChange, ...] = ()
    limits: tuple[ItemLimit, ...] = Field((), title="Limits on equipment")
    awards: tuple[StandardAward, ...] = Field((), title="Standard experience")
    feuds: tuple[Feud, ...] = Field((), title="Forbidden alliances")
    special_scenarios: tuple[SpecialScenario, ...] = Field((), title="Scenarios to be earned")
    most_hired_swords: Count | None = Field(None, title="Most hired swords in a warband")
    retires_at: Count | None = Field(None, title="A warband retires at rating")

    def in_words(self, rules: Rules) -> str:
        """Its description, or else what it does."""
        return self.text or self.workings(rules)

    def workings(self, rules: Rules) -> str:
        said = [price.words(rules) for price in self.prices]
        said += (limit.words(rules) for limit in self.limits)
        said += (award.words(rules) for award in self.awards)
        said += (feud.words(rules) for feud in self.feuds)
        said += (way.words(rules) for way in self.special_scenarios)
        if self.most_hired_swords is not None:
            said.append(f"a warband may have {counted(self.most_hired_swords, 'hired sword')}")
        if self.retires_at is not None:
            said.append(
                f"a warband retires if it ends an aftermath rated {self.retires_at} or more"
            )
        said += (perk.clause(rules) for perk in self.perks)
        said += (trigger.clause(rules) for trigger in self.triggers)
        return " ".join(f"{capital(words)}." for words in said)


@once_for_rules
def rules_in_force(rules: Rules) -> tuple[CampaignRule, ...]:
    setting = rules.find(Setting, rules.options.setting)
    named = {*rules.options.optional_rules, *(setting.campaign_rules if setting else ())}
    return tuple(
        rule for rule in rules.all(CampaignRule) if not rule.optional or rule.slug in named
    )


def rules_to_tick(rules: Rules) -> list[CampaignRule]:
    """The optional ones, less those that come with a setting."""
    brought = {slug for setting in rules.all(Setting) for slug in setting.campaign_rules}
    return [rule for rule in rules.all(CampaignRule) if rule.optional and rule.slug not in brought]


@once_for_rules
def standard_experience(rules: Rules) -> dict[str, int]:
    """What the campaign gives in place of the usual 1, by what earns it."""
    return {award.earned_by: award.xp for rule in rules_in_force(rules) for award in rule.awards}
