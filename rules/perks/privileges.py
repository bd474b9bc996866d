from typing import Literal

from pydantic import Field

from rules.core.ruleset import Rules
from rules.core.traits import Perk
from rules.core.words import listed

Privileged = Literal[
    "richest_finds", "chosen_spells", "found_at_once", "resale_at_cost", "hired_for_upkeep",
    "injuries_undone", "unharmed",
]  # fmt: skip

_WORDS: dict[Privileged, str] = {
    "richest_finds": "an exploration's location gives the most gold and equipment that it can",
    "chosen_spells": "he chooses a new spell or prayer and does not roll for it",
    "found_at_once": "a hero who looks for him finds him with no roll",
    "resale_at_cost": "weapons and armour sell for no less than was paid for them",
    "hired_for_upkeep": "a hired sword joins for his upkeep in place of his fee",
    "injuries_undone": "once it has explored, the injury rolls after this battle are undone",
    "unharmed": "no rule counts him as put out of action, and no animal rolls for injuries",
}


class Privilege(Perk):
    """The guards of "found at once" are asked about the character who is sought."""

    kind: Literal["privilege"] = "privilege"
    title = "Spare the warband a roll or a loss"

    what: tuple[Privileged, ...] = Field(title="Privileges")

    def words(self, rules: Rules) -> str:
        return listed(_WORDS[what] for what in self.what)
