"""How a warband joins a campaign, and leaves it."""

from typing import Literal

from rules.changes.gear import GearAdded
from rules.changes.warband import Founded, PhaseChanged
from rules.core.allowing import why_not_allowed
from rules.core.catalogue import Item, WarbandList
from rules.core.refusal import Refusal
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.injuries.healing_effects import grant_medical_support
from rules.market.recruiting import Hire
from rules.running.gear import new_gear
from rules.running.moments import fire
from rules.running.sequence import Action, RuleSequence
from rules.warband.phases import require_active, why_no_trade
from rules.warband.prices import price_of


def starting_gold(warband_list: WarbandList, rules: Rules) -> int:
    return rules.options.starting_gold + warband_list.extra_gold


def new_roster(id: str, name: str, warband_list: WarbandList, rules: Rules) -> Roster:
    if why := why_not_allowed(warband_list, rules.options):
        raise Refusal(why)
    gold = starting_gold(warband_list, rules)
    return Roster(id=id, name=name, type=warband_list.slug, type_name=warband_list.name, gold=gold)


def found(sequence: RuleSequence, *, starter: bool = False) -> None:
    """Begins the history of the sequence's roster, which `new_roster` made."""
    sequence.apply(Founded(roster=sequence.roster))
    grant_medical_support(sequence)
    fire(sequence, "founding")
    if starter:
        HireStarter().run(sequence)


class HireStarter(Action):
    """With less gold than the starter roster was drawn up for, it hires the lines it can."""

    kind: Literal["hire_starter"] = "hire_starter"

    def title(self, roster: Roster, rules: Rules) -> str:
        return "Hired the starter roster"

    def doing(self, roster: Roster, rules: Rules) -> str:
        return "Hiring the starter roster"

    def run(self, sequence: RuleSequence) -> None:
        roster = sequence.roster
        if roster.phase != "founding" or roster.size:
            raise Refusal("The starter roster is for a new warband that has hired nobody yet.")
        warband_list = sequence.rules.get(WarbandList, roster.type)
        for number, slug in enumerate(warband_list.starter_stash):
            _stock(sequence, f"starter/stash/{number}", sequence.rules.get(Item, slug))
        for number, line in enumerate(warband_list.starter):
            hire = Hire(
                unit=line.unit,
                name=line.name[:100],
                count=line.count,
                items=line.items,
                mutations=line.mutations,
            )
            checkpoint = sequence.checkpoint()
            try:
                hire.hire(sequence, f"starter/{number}")
            except Refusal:
                sequence.roll_back(checkpoint)


def _stock(sequence: RuleSequence, key: str, item: Item) -> None:
    price = price_of(sequence, key, sequence.subject(), item, None)
    if price <= sequence.roster.gold:
        sequence.pay(price, item.name)
        gear = new_gear(sequence.rules, sequence.new_id(key), item.slug, price_paid=price)
        sequence.apply(GearAdded(gear=gear))


class Disband(Action):
    kind: Literal["disband"] = "disband"

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"Disbanded {roster.name}"

    def run(self, sequence: RuleSequence) -> None:
        require_active(sequence)
        if sequence.roster.phase == "battle":
            raise Refusal(why_no_trade(sequence.roster))
        text = f"{sequence.roster.name} is disbanded and leaves the campaign."
        sequence.apply(PhaseChanged(phase="retired", text=text))
