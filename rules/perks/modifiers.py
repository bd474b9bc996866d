"""One lasting rule for every number that another rule can change."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from rules.core.catalogue import Category, Item
from rules.core.dice import Amount, parse_dice
from rules.core.measures import Measures, times_words
from rules.core.ruleset import Rules
from rules.core.traits import Perk
from rules.core.values import ItemSlug, Labels, OnlyIf, Tag
from rules.core.wares import Wares
from rules.core.words import capital

Quantity = Literal[
    "rarity", "searches", "price", "haggle", "sale_price", "income", "income_column", "mouths",
    "common_rarity", "sale_dice", "rarity_dice",
    "upkeep", "hire_fee", "veterans_roll", "veterans_dice",
    "veterans_price", "veterans_needed", "shards_found",
    "exploration_total",
    "size_limit", "hero_limit", "type_limit", "group_size", "places", "spare_places",
    "rating", "warband_rating", "advance_cost", "survival_xp", "xp_for_felling",
    "injury_roll", "injury_rolls", "casualty", "rout_bonus", "armour_save", "arm_strength",
    "rout_dice", "rout_sooner",
    "fear_leadership", "spell_difficulty", "rout_size", "warband_mouths", "brace_price",
    "item_rarity", "rarest", "water", "load", "animal_water", "animal_load", "recruits",
    "scenario_roll",
]  # fmt: skip
QUANTITY_WORDS: dict[Quantity, str] = {
    "rarity": "his roll to find rare {wares}",
    "rarity_dice": "the number of dice, of which the best two count, that he rolls for rare items",
    "searches": "the number of his searches in each market",
    "price": "the price in gc of {wares}",
    "brace_price": "the price in gc of a brace of {wares} that a search has found",
    "haggle": "the discount in gc on one piece of {wares} in each market",
    "sale_price": "what {wares} sells for, up to its full price,",
    "common_rarity": "the rarity, less his bonuses, up to which {wares} counts as common",
    "sale_dice": "the percentage of the rolled part of its price that {wares} sells for",
    "income": "the gold for a sale of wyrdstone",
    "income_column": "the column for the warband's size when it sells wyrdstone",
    "mouths": "the number that he counts as when wyrdstone is sold",
    "warband_mouths": "the number that the warband counts as when wyrdstone is sold",
    "upkeep": "his upkeep in gc",
    "hire_fee": "his hire fee in gc",
    "veterans_roll": "the warband's veterans roll",
    "veterans_dice": "the number of dice in the veterans roll for recruits to his group",
    "veterans_price": "the price in gc of a recruit's experience",
    "veterans_needed": "what recruits of his type take from the veterans roll",
    "shards_found": "the wyrdstone that each exploration finds",
    "exploration_total": "the total of the exploration dice, for finding wyrdstone,",
    "size_limit": "the warband's size limit",
    "hero_limit": "the warband's limit on heroes",
    "type_limit": "the limit on his type",
    "group_size": "the limit on his group's size",
    "places": "the number of places that he takes in the warband",
    "spare_places": "the number of his animals that take no place",
    "rating": "his rating",
    "warband_rating": "the warband's rating",
    "advance_cost": "the experience that he needs for each advance",
    "survival_xp": "his experience for surviving a battle",
    "xp_for_felling": "the experience for putting him out of action",
    "injury_roll": "his injury roll",
    "injury_rolls": "the number of his injury rolls",
    "casualty": "the number of casualties that he counts as for a Rout test",
    "rout_size": "the number of models that he adds to his side's size for Rout tests",
    "rout_bonus": "while it is in effect, his side's Leadership for Rout tests",
    "rout_dice": "the number of dice, keeping the lowest two, for a Rout test on his Leadership",
    "rout_sooner": "the number of casualties sooner that his side can rout by choice",
    "armour_save": "his armour save",
    "arm_strength": "his Strength with that arm",
    "fear_leadership": "his Leadership for fear tests",
    "spell_difficulty": "the difficulty of his spells",
    "item_rarity": "the rarity of {wares}, where 0 is common,",
    "rarest": "the highest listed rarity at which {wares} can be had",
    "recruits": "the number of warriors that the warband can hire in one market",
    "scenario_roll": "the roll for the warband's scenario",
    "water": "the water that he drinks before a battle",
    "load": "the water and wyrdstone that he can carry",
    "animal_water": "the water drunk by each animal among his {wares}",
    "animal_load": "the load of each animal among his {wares}",
}
# Any free warrior's modifier of these holds for the warband.
OF_THE_WARBAND: frozenset[Quantity] = frozenset(
    ("haggle", "sale_price", "income", "income_column", "veterans_roll", "shards_found",
     "exploration_total", "size_limit", "hero_limit", "warband_rating", "common_rarity",
     "sale_dice", "warband_mouths", "scenario_roll", "recruits")
)  # fmt: skip
# Only these can be changed by a comrade, and the warband's own modifiers reach its hirelings.
OF_TRADE: frozenset[Quantity] = frozenset(
    ("rarity", "searches", "price", "upkeep", "hire_fee", "item_rarity", "rarest")
)
_ON_WARES = OnlyIf(
    "of", "rarity", "price", "brace_price", "haggle", "sale_price", "common_rarity", "sale_dice",
    "item_rarity", "rarest", "animal_water", "animal_load",
)  # fmt: skip
ADDED_TO: tuple[Quantity, ...] = (
    "rarity",
    "haggle",
    "survival_xp",
    "arm_strength",
    "scenario_roll",
)
ROLLED: tuple[Quantity, ...] = ("haggle", "sale_price")

_HOW = {
    "add": "is changed by {by}",
    "set": "is {by}",
    "percent": "is {by}% of the usual",
    "share": "is {by}% of what it comes to, rounded down",
    "at_least": "is at least {by}",
    "at_most": "is at most {by}",
    "shared": "is {by} for all of his type together",
}


class Modifier(Perk, Wares):
    """Values are set first, then added to, then scaled, then held within bounds.

    A share is taken of the result, and of the whole of a price that is rolled.
    """

    kind: Literal["modifier"] = "modifier"
    title = "Change a number: a price, roll, limit or rating"

    of: Annotated[
        Quantity,
        Labels(
            **{
                q: capital(w.format(wares="equipment").strip(","))
                for q, w in QUANTITY_WORDS.items()
            }
        ),
    ] = Field(title="Number")
    how: Annotated[
        Literal["add", "set", "percent", "at_least", "at_most", "shared", "share"],
        Labels(
            percent="Multiply by a percentage",
            share="Take a percentage last of all, dice included, and round down",
            shared="Set, for all of his type together",
        ),
    ] = "add"
    by: Amount = Field("1", title="Amount", description="Negative to lower it.")
    per: Measures = Field((), title="Times")
    stacks: Annotated[
        Literal["always", "by_name", "best"],
        Labels(
            always="They all count",
            by_name="Those from rules of one name count once",
            best="Only the greatest counts",
        ),
    ] = Field("always", title="With others like it")
    for_all: Annotated[bool, OnlyIf("of", *sorted(OF_TRADE))] = Field(
        False, title="It holds for his comrades too"
    )
    categories: Annotated[tuple[Category, ...], _ON_WARES] = Field((), title="Kinds of equipment")
    items: Annotated[tuple[ItemSlug, ...], _ON_WARES] = ()
    tags: Annotated[tuple[Tag, ...], _ON_WARES] = Field((), title="Equipment tagged")
    but_items: Annotated[tuple[ItemSlug, ...], _ON_WARES] = Field((), title="Except these items")
    but_tags: Annotated[tuple[Tag, ...], _ON_WARES] = Field((), title="Except equipment tagged")
    stock: Annotated[Literal["any", "common", "rare"], OnlyIf("of", "price")] = Field(
        "any", title="Only goods that are"
    )

    def covers(self, item: Item) -> bool:
        return self.stock in ("any", "rare" if item.rarity else "common") and super().covers(item)

    def wares(self, rules: Rules) -> str:
        words = super().wares(rules)
        return words if self.stock == "any" else f"{self.stock} {words}"

    def words(self, rules: Rules) -> str:
        by = self.by if self.how != "add" or self.by.startswith("-") else f"+{self.by}"
        what = QUANTITY_WORDS[self.of].format(wares=self.wares(rules))
        words = f"{what} {_HOW[self.how].format(by=by)}{times_words(self.per, rules)}"
        return f"{words}, for his comrades too" if self.for_all else words

    def faults(self, rules: Rules) -> Iterator[str]:
        if parse_dice(self.by).count and (self.of not in ROLLED or self.how != "add"):
            yield f"{self.by} is a roll, and this takes a plain number."
        if self.of in ADDED_TO and self.how != "add":
            yield "That number can only be added to or taken from."
        if self.for_all and self.of not in OF_TRADE | OF_THE_WARBAND:
            yield "Only searches, prices and fees can be changed for his comrades."
