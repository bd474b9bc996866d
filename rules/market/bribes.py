"""Paying the secret bid that won, or kept, a hireling who changes sides."""

from typing import Literal

from pydantic import Field

from rules.changes.conditions import Noted
from rules.changes.warband import Tallied
from rules.core.hirelings import Hireling
from rules.core.questions import Option
from rules.core.refusal import Refusal
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.core.values import Slug
from rules.running.fates import leave
from rules.running.gear import holdings, listed_price, remove_gear
from rules.running.scope import Scope
from rules.running.sequence import Action, Sequence
from rules.warband.phases import require_open_market
from rules.warband.succession import succeed


def bribable(roster: Roster, rules: Rules) -> list[Hireling]:
    return [each for each in rules.all(Hireling) if roster.tally("bribes", each.slug) > 0]


class PayBid(Action):
    """What gold cannot cover is taken in equipment, and failing that from the leader's hide."""

    kind: Literal["pay_bid"] = "pay_bid"

    hireling: Slug
    gold: int = Field(ge=1, le=100_000)

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"Paid a bid of {self.gold} gc to {rules.name_of('hireling', self.hireling)}"

    def doing(self, roster: Roster, rules: Rules) -> str:
        return f"Paying a bid of {self.gold} gc to {rules.name_of('hireling', self.hireling)}"

    def run(self, sequence: Sequence) -> None:
        require_open_market(sequence)
        roster, hireling = sequence.roster, sequence.rules.get(Hireling, self.hireling)
        if hireling not in bribable(roster, sequence.rules):
            raise Refusal(f"The warband has no bid to pay to {hireling.name}.")
        cash = min(self.gold, max(0, roster.gold))
        if cash < self.gold and roster.shards > 0 and not roster.tally("wyrdstone-sold"):
            sequence.forbid(f"{roster.name} is short of the bid, so must sell its wyrdstone first.")
        sequence.pay(cash, f"the bid for {hireling.name}")
        sequence.apply(Tallied(name="bribes", about=hireling.slug, by=-1))
        if _seize(sequence, hireling, self.gold - cash) > 0 and roster.leader:
            _duel(Scope(sequence, "duel", roster.leader, source=f"killed by {hireling.name}"))


def _seize(sequence: Sequence, hireling: Hireling, debt: int) -> int:
    rules = sequence.rules
    goods = {
        gear.id: (holder, gear, listed_price(gear, rules) * (len(holder.members) if holder else 1))
        for holder, gear in holdings(sequence.roster)
        if gear.movable and not (holder and holder.members[0].captor)
    }
    while debt > 0 and goods:
        taken = next(iter(goods))
        if sum(worth for _, _, worth in goods.values()) > debt:
            options = [
                Option(gear.id, gear.name, f"{holder.name if holder else 'The stash'}, {worth} gc")
                for holder, gear, worth in goods.values()
            ]
            prompt = f"{debt} gc is still owed. What is handed over?"
            taken = sequence.choose(f"seized/{len(goods)}", prompt, options)
        holder, gear, worth = goods.pop(taken)
        remove_gear(sequence, holder, gear, f"taken by {hireling.name}")
        debt -= worth
    return debt


def _duel(scope: Scope) -> None:
    options = [Option("won", "He won"), Option("died", "He died")]
    prompt = "The debt is unpaid, so the leader fights them alone to the death. How did it end?"
    if scope.choose(prompt, options) == "died":
        leave(scope, "dead", keep_gear=False)
        succeed(scope.sequence)
    else:
        scope.sequence.apply(Noted(text=f"{scope.about} fights off the debt."))
