"""Where a campaign is fought, which says which table plays which role."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from rules.core.bounties import BountySlug
from rules.core.catalogue import Item
from rules.core.counters import CounterRule
from rules.core.dice import Amount
from rules.core.grades import Grade
from rules.core.ruleset import Key, Rule, Rules, once_for_rules
from rules.core.traits import Guards
from rules.core.treasure import Treasure
from rules.core.values import (
    CampaignRuleSlug,
    Count,
    CounterSlug,
    Frozen,
    HirelingSlug,
    ItemSlug,
    OnlyIf,
    ScaleSlug,
    TableSlug,
    WarbandSlug,
)


class ChartLine(Frozen):
    """An item on it is sold whatever its grade, and to any warband that may hold it."""

    noun: ClassVar[str] = "price"

    item: ItemSlug
    cost: Amount | None = Field(None, description="Leave empty for its usual price.")
    rarity: Count | None = Field(None, description="0 is common. Leave empty for the usual.")

    @property
    def terms(self) -> dict[str, object]:
        given = self.model_dump(include={"cost", "rarity"}, exclude_none=True)
        return {"listed_only": False, "grade": None, **given}

    def words(self, rules: Rules) -> str:
        usual = rules.find(Item, self.item)
        if usual is None:
            return rules.name_of("item", self.item)
        item = usual.but(**self.terms)
        price = "no price" if item.cost is None else f"{item.cost} gc"
        if item.multiplier:
            price = f"{item.multiplier} times the price"
        return f"{item.name}: {price}, {f'Rare {item.rarity}' if item.rarity else 'common'}"


class Setting(Rule):
    kind: Literal["setting"] = "setting"
    noun = "setting"

    campaign_rules: tuple[CampaignRuleSlug, ...] = Field((), title="Rules that it brings")
    treasure: Treasure = Field(Treasure(), title="What warbands hunt")
    lists: tuple[WarbandSlug, ...] = Field(
        (), title="Its own warband lists", description="Choosing the setting allows them."
    )
    hirelings: tuple[HirelingSlug, ...] = Field((), title="Its own hirelings")
    price_chart: tuple[ChartLine, ...] = Field(
        (), description="Whatever is not on it keeps its usual terms."
    )
    not_sold: tuple[ItemSlug, ...] = Field(
        (), title="Sold only to warbands whose equipment lists have them"
    )
    water: CounterSlug = Field(
        "",
        title="Counter of water",
        description="Everyone then drinks before a battle, and Strength limits what is carried.",
    )
    animal_thirst: Annotated[TableSlug, OnlyIf("water")] = Field(
        "", title="Thirst of animals that are equipment"
    )
    points_counter: CounterSlug = Field(
        "",
        title="Counter of campaign points",
        description="Points that rules give or cost then go to it, and its thresholds act on them.",
    )
    bounties: tuple[BountySlug, ...] = Field((), title="Its own bounties")
    most_heroes: int = Field(6, ge=1, le=20, title="Most heroes in a warband")
    most_riders: Count = Field(
        0, title="Most mounted warriors, not counting hirelings", description="0 for no limit."
    )
    riders_grade: Annotated[Grade, OnlyIf("most_riders")] = Field(
        "core", title="That limit holds in campaigns that allow"
    )
    riders_limited_when: Annotated[Guards, OnlyIf("most_riders")] = Field((), title="And only when")
    henchman_injuries: TableSlug = Field(title="Henchmen's injuries")
    animal_injuries: TableSlug = Field(title="Injuries of animals that are equipment")
    sawbones_save: TableSlug = Field(title="The sawbones' save")
    hero_advances: TableSlug = Field(title="Heroes' advances")
    henchman_advances: TableSlug = Field(title="Henchmen's advances")
    hero_experience: ScaleSlug = Field(title="Heroes' experience")
    henchman_experience: ScaleSlug = Field(title="Henchmen's experience")
    underdog: ScaleSlug = Field(title="The underdog's bonus")
    shards_found: ScaleSlug = Field(title="Shards for an exploration's total")
    prices: ScaleSlug = Field(title="Prices of wyrdstone")
    doubles: TableSlug = Field("", title="Locations for a double")
    triples: TableSlug = Field("", title="Locations for a triple")
    four_of_a_kind: TableSlug = Field("", title="Locations for four of a kind")
    five_of_a_kind: TableSlug = Field("", title="Locations for five of a kind")
    six_of_a_kind: TableSlug = Field("", title="Locations for six of a kind")

    @property
    def locations(self) -> dict[int, str]:
        """By how many dice match. The matching face is the roll on the table."""
        tables = (
            self.doubles,
            self.triples,
            self.four_of_a_kind,
            self.five_of_a_kind,
            self.six_of_a_kind,
        )
        return dict(enumerate(tables, 2))


def setting_of(rules: Rules) -> Setting:
    return rules.get(Setting, rules.options.setting)


@once_for_rules
def of_other_settings(rules: Rules) -> frozenset[Key]:
    """The counters of points and the bounties that this campaign's setting has no use for."""

    def keys(setting: Setting) -> set[Key]:
        return {("counter", setting.points_counter), *(("bounty", b) for b in setting.bounties)}

    return frozenset(set().union(*map(keys, rules.all(Setting))) - keys(setting_of(rules)))


def bounties_in_use(rules: Rules) -> dict[str, str]:
    """By slug, the names of the bounties that can be placed."""
    names, unused = rules.names("bounty"), of_other_settings(rules)
    return {slug: name for slug, name in names.items() if ("bounty", slug) not in unused}


def counters_in_standings(rules: Rules) -> list[CounterRule]:
    shown = (counter for counter in rules.all(CounterRule) if counter.in_standings)
    return [counter for counter in shown if counter.key not in of_other_settings(rules)]


def as_sold(item: Item, rules: Rules) -> Item:
    """The item with the terms that the setting gives it."""
    terms = _charted(rules).get(item.slug)
    return item.but(**terms) if terms else item


@once_for_rules
def _charted(rules: Rules) -> dict[str, dict[str, object]]:
    setting = setting_of(rules)
    charted: dict[str, dict[str, object]] = {s: {"listed_only": True} for s in setting.not_sold}
    return charted | {line.item: line.terms for line in setting.price_chart}
