"""Selling wyrdstone: one lot after each battle, for less the more mouths there are to feed."""

from bisect import bisect_right
from math import ceil
from typing import Literal

from pydantic import Field

from rules.changes.market import Tallied
from rules.changes.warband import GoldChanged, ShardsChanged
from rules.core.questions import Option
from rules.core.refusal import Refusal
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.core.scales import Scale
from rules.core.settings import setting_of
from rules.core.words import capital, counted
from rules.perks.options import RuleOption
from rules.running.options import options_at, take, why_too_dear
from rules.running.quantities import exactly, figure
from rules.running.scope import Scope
from rules.running.sequence import Action, RuleSequence
from rules.running.subject import Subject
from rules.warband.needs import why_wyrdstone_must_go
from rules.warband.phases import require_open_market
from rules.warband.settlement import why_absent


def mouths(roster: Roster, rules: Rules) -> int:
    """The warriors there were when the market opened, whoever has come or gone since."""
    heads = roster.tally("mouths") if roster.tallied("mouths") else head_count(roster, rules)
    return max(0, figure(Subject(roster, rules), "warband_mouths", heads))


def lots(roster: Roster, rules: Rules) -> list[tuple[int, int]]:
    """Each number of its shards at which the price changes, with that price."""
    prices = rules.get(Scale, setting_of(rules).prices)
    steps = prices.steps_for(_priced_for(Subject(roster, rules), prices))
    sizes = (step.reached for step in steps if 0 < step.reached <= roster.shards)
    return [(shards, income(roster, rules, shards)) for shards in sizes]


class SellWyrdstone(Action):
    kind: Literal["sell_wyrdstone"] = "sell_wyrdstone"

    shards: int = Field(ge=1, le=1000)

    def title(self, roster: Roster, rules: Rules) -> str:
        return rules.treasure.reworded(f"Sold {counted(self.shards, 'shard')} of wyrdstone")

    def run(self, sequence: RuleSequence) -> None:
        require_open_market(sequence)
        roster, treasure = sequence.roster, sequence.rules.treasure
        if self.shards > roster.shards:
            held = treasure.counted(roster.shards)
            raise Refusal(f"{roster.name} has {held}, so it cannot sell {self.shards}.")
        if rule := sequence.subject().why_barred("selling"):
            sequence.forbid(f"Nothing can be sold ({rule}).")
        if roster.tally("wyrdstone-sold"):
            stuff = capital(treasure.name)
            sequence.forbid(f"{stuff} can be sold once after each battle, and that sale is made.")
        if self.shards < roster.shards and (why := why_wyrdstone_must_go(roster, sequence.rules)):
            sequence.forbid(why)
        gold = income(roster, sequence.rules, self.shards)
        sequence.apply(
            ShardsChanged(by=-self.shards, why="sold"),
            GoldChanged(by=gold, why=treasure.name),
            Tallied(name="wyrdstone-sold", by=self.shards),
        )
        _offer_options(sequence, gold)


def head_count(roster: Roster, rules: Rules) -> int:
    """The warriors among whom income is shared. Hirelings are paid apart."""
    everyone = (Subject(roster, rules, warrior.id) for _, warrior in roster.warriors())
    return ceil(
        sum(exactly(subject, "mouths", 0 if subject.group.hired else 1) for subject in everyone)
    )


def _priced_for(warband: Subject, prices: Scale) -> int:
    """The size whose column the warband reads, which a rule may move."""
    sizes = sorted({0, *(column.warriors for column in prices.columns)})
    own = bisect_right(sizes, mouths(warband.roster, warband.rules)) - 1
    return sizes[min(max(figure(warband, "income_column", own), 0), len(sizes) - 1)]


def income(roster: Roster, rules: Rules, shards: int) -> int:
    warband, prices = Subject(roster, rules), rules.get(Scale, setting_of(rules).prices)
    return max(0, figure(warband, "income", prices.read(shards, _priced_for(warband, prices))))


def _offer_options(sequence: RuleSequence, gold: int) -> None:
    """Their effects can count the sale's price as the number just named."""
    offered = options_at(sequence.subject().perks_in_warband(RuleOption), "sale")
    at_hand = (
        held
        for held in offered
        if not (
            held.source.warrior_id and why_absent(sequence.subject(held.source.warrior_id).warrior)
        )
    )
    for slug, held in {held.perk.slug: held for held in at_hand}.items():
        option, scope = held.perk, Scope(sequence, slug, held.source.warrior_id, rolled=gold)
        choices = [
            Option(
                "yes",
                option.name,
                option.help(sequence.rules),
                why_too_dear(option, sequence.roster, sequence.rules),
            ),
            Option("no", "Take the price"),
        ]
        if scope.choose(f"{held.name}: is it used on this sale?", choices) == "yes":
            take(scope, held)
