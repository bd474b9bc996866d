from typing import Literal

from pydantic import Field

from rules.core.dice import Amount
from rules.core.roster import Gear
from rules.core.ruleset import Rules
from rules.core.traits import Effects, Guards, Perk, clauses
from rules.core.values import Count, Delta, Name, Stat, TableSlug, UnitSlug
from rules.core.words import listed


class RarityBonus(Perk):
    """A warband's own applies to every hero."""

    kind: Literal["rarity_bonus"] = "rarity_bonus"
    title = "Find rare items more easily"
    says = "rolls to find rare items are at {by:+}"

    by: Delta = 1


class Haggle(Perk):
    kind: Literal["haggle"] = "haggle"
    title = "Haggle"
    says = "once in each market, one item is {discount} gc cheaper"

    discount: Amount = "2D6"


class ExtraPlaces(Perk):
    """Several from traits of one name count once."""

    kind: Literal["extra_places"] = "extra_places"
    title = "Raise the warband's size limit"
    says = "the warband's size limit is {by} higher"

    by: Count = 1


class TakesAPlace(Perk):
    """On an item, such as a wardog."""

    kind: Literal["takes_a_place"] = "takes_a_place"
    title = "Count towards the warband's size limit"
    says = "it counts towards the warband's size limit"


class Pawned(Perk):
    """Only an effect makes one, so the editor does not offer it."""

    kind: Literal["pawned"] = "pawned"
    title = ""

    gear: Gear
    cost: Count

    def words(self, rules: Rules) -> str:
        return f"{self.gear.name} can be bought back for {self.cost} gc"


class WonByTest(Perk):
    """On an item. It is paid for either way, and needs no test before the first battle."""

    kind: Literal["won_by_test"] = "won_by_test"
    title = "Its buyer must pass a test"
    says = "its buyer gets it only on a D6 no higher than his {stat}"

    stat: Stat = Field("S", title="Characteristic")


class Upkeep(Perk):
    """On a hireling it replaces his usual upkeep, and the last that holds applies."""

    kind: Literal["upkeep"] = "upkeep"
    title = "Cost upkeep after each battle"

    gold: Count = 0
    or_eats: Count = Field(0, title="Warriors he may be fed when the gold is lacking")
    eats: tuple[UnitSlug, ...] = Field((), title="Types he may be fed")

    def words(self, rules: Rules) -> str:
        food = listed((rules.name_of("unit", unit) for unit in self.eats), "or")
        instead = f", or {self.or_eats} warriors ({food})" if self.or_eats else ""
        return f"his upkeep is {self.gold} gc{instead}"


class RaisesCaptives(Perk):
    kind: Literal["raises_captives"] = "raises_captives"
    title = "Kill and raise captives"
    says = "a captive may be killed and raised as a {unit}"

    unit: UnitSlug


class SacrificesCaptives(Perk):
    kind: Literal["sacrifices_captives"] = "sacrifices_captives"
    title = "Sacrifice captives"
    says = "a captive may be sacrificed, which gives the leader {xp} experience"

    xp: Count = 1


class Awakens(Perk):
    kind: Literal["awakens"] = "awakens"
    title = "Raise enemy heroes who died"
    says = "an enemy hero who died in the battle may join as a {unit}, with his profile and arms"

    unit: UnitSlug


class Afflicts(Perk):
    """On a warband list. After a battle against it, each enemy is asked who was afflicted."""

    kind: Literal["afflicts"] = "afflicts"
    title = "Leave enemies with a lasting affliction"

    question: Name
    victims: Guards = Field((), title="Who can suffer it")
    effects: Effects = Field((), title="What happens to each")

    def words(self, rules: Rules) -> str:
        return f"for each enemy it afflicts, {clauses(self.effects, rules)}"


class Pawnbroker(Perk):
    kind: Literal["pawnbroker"] = "pawnbroker"
    title = "Sell items for more"
    says = "unless he was put out of action, items sell for {bonus} gc more, up to their full price"

    bonus: Amount = "2D6"


class WyrdstoneGamble(Perk):
    kind: Literal["wyrdstone_gamble"] = "wyrdstone_gamble"
    title = "Gamble on the sale of wyrdstone"

    effects: Effects = Field((), title="The gamble")

    def words(self, rules: Rules) -> str:
        return f"when wyrdstone is sold he may gamble: {clauses(self.effects, rules)}"


class Marketeer(Perk):
    kind: Literal["marketeer"] = "marketeer"
    title = "Visit a special market"
    says = "unless he was put out of action, he may roll once in each market on {tables}"

    tables: tuple[TableSlug, ...]


class TakesBribes(Perk):
    """On a hireling. Every warband in his battle may then pay a bid in its market."""

    kind: Literal["takes_bribes"] = "takes_bribes"
    title = "Change sides for a bribe"
    says = "whoever has him at the end of a battle pays what he bid"
