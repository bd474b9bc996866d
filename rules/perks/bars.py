from typing import Literal

from pydantic import Field

from rules.core.ruleset import Rules
from rules.core.traits import Perk
from rules.core.words import listed

Barrable = Literal[
    "hiring",
    "dismissal",
    "fighting",
    "fielding",
    "leading",
    "rout_tests",
    "routing_while_up",
    "routing_once_down",
    "exploring",
    "winners_die",
    "locations",
    "searching",
    "experience",
    "buying",
    "selling",
    "selling_captives",
    "freeing_captives",
    "hirelings",
    "new_spells",
    "leaving_unpaid",
    "using_stash",
    "missing_games",
]


_BARRED_WORDS: dict[Barrable, str] = {
    "hiring": "be hired",
    "dismissal": "be dismissed",
    "fighting": "fight",
    "fielding": "field the animal or vehicle that has this",
    "leading": "lead the warband",
    "rout_tests": "lend his Leadership to a Rout test",
    "routing_while_up": "let his side rout by choice while he is on the table",
    "routing_once_down": "let his side rout by choice once he is out of action",
    "exploring": "explore",
    "winners_die": "roll the extra exploration die for winning",
    "locations": "gain from a place that exploration finds",
    "searching": "search for rare items",
    "experience": "gain experience",
    "buying": "buy equipment",
    "selling": "sell wyrdstone or equipment",
    "selling_captives": "sell captives",
    "freeing_captives": "ransom, exchange or free captives",
    "hirelings": "be taken on as a hireling",
    "new_spells": "learn spells or prayers by an advance",
    "leaving_unpaid": "be let go while his upkeep is owed",
    "using_stash": "take or sell anything from the stash",
    "missing_games": "be made to miss games",
}


class Barred(Perk):
    """On the warband, it holds for each of its own warriors."""

    kind: Literal["barred"] = "barred"
    title = "Forbid him something"

    what: tuple[Barrable, ...] = Field(title="Barred from")

    def words(self, rules: Rules) -> str:
        return f"he cannot {listed((_BARRED_WORDS[what] for what in self.what), 'or')}"
