"""Selling wyrdstone: one lot after each battle, for less the more mouths there are to feed."""

from typing import Literal

from pydantic import Field

from rules.changes.warband import GoldChanged, ShardsChanged, Tallied
from rules.core.questions import Option
from rules.core.refusal import Refusal
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.core.scales import Scale
from rules.core.traits import sentence
from rules.core.words import counted
from rules.perks.trading import WyrdstoneGamble
from rules.running.scope import Scope
from rules.running.sequence import Action, Sequence
from rules.warband.phases import require_open_market
from rules.warband.settlement import why_absent

PRICES = "wyrdstone-prices"


def mouths(roster: Roster) -> int:
    """The warriors there were when the market opened, whoever has come or gone since."""
    return roster.tally("mouths") if roster.tallied("mouths") else roster.size


def lots(roster: Roster, rules: Rules) -> list[tuple[int, int]]:
    """Each number of its shards at which the price changes, with that price."""
    steps = rules.get(Scale, PRICES).steps_for(mouths(roster))
    return [(step.reached, step.gives) for step in steps if 0 < step.reached <= roster.shards]


class SellWyrdstone(Action):
    kind: Literal["sell_wyrdstone"] = "sell_wyrdstone"

    shards: int = Field(ge=1, le=1000)

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"Sold {counted(self.shards, 'shard')} of wyrdstone"

    def run(self, sequence: Sequence) -> None:
        require_open_market(sequence)
        roster = sequence.roster
        if self.shards > roster.shards:
            held = counted(roster.shards, "shard")
            raise Refusal(f"{roster.name} has {held}, so it cannot sell {self.shards}.")
        if roster.tally("wyrdstone-sold"):
            sequence.forbid("Wyrdstone is sold once after each battle, and that sale is made.")
        income = sequence.rules.get(Scale, PRICES).read(self.shards, mouths(roster))
        sequence.apply(
            ShardsChanged(by=-self.shards, why="sold"),
            GoldChanged(by=income, why="wyrdstone"),
            Tallied(name="wyrdstone-sold", by=self.shards),
        )
        _gamble(sequence)


def _gamble(sequence: Sequence) -> None:
    for found in sequence.subject().perks_in_warband(WyrdstoneGamble):
        scope = Scope(sequence, "gamble", found.source.warrior_id, source=found.name)
        if scope.warrior_id and why_absent(scope.warrior):
            continue
        options = [
            Option("yes", "Gamble", sentence(found.perk.effects, sequence.rules)),
            Option("no", "Take the price"),
        ]
        if scope.choose(f"{found.name}: gamble on the sale?", options) == "yes":
            scope.run(found.perk.effects)
        return
