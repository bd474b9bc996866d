"""Hooks and peg legs: one for each loss that calls for it."""

from dataclasses import dataclass
from math import ceil
from typing import Literal

from rules.changes.gear import GearAdded
from rules.core.catalogue import Item
from rules.core.dice import parse_dice
from rules.core.refusal import Refusal
from rules.core.roster import Condition, Gear, Roster
from rules.core.ruleset import Rules
from rules.core.values import Uid
from rules.market.charging import charge
from rules.perks.injuries import Prosthetic
from rules.running.fates import cure, split_off
from rules.running.gear import remove_gear
from rules.running.scope import Scope
from rules.running.sequence import Action, RuleSequence
from rules.running.subject import Subject
from rules.warband.phases import require_open_market
from rules.warband.settlement import let_in, why_turned_away


@dataclass(frozen=True)
class Fitting:
    condition: Condition
    item: Item
    perk: Prosthetic
    # Before any discount, and without any dice in it.
    cost: int


def scaled(gold: int, rules: Rules) -> int:
    """At the campaign's price of healing, rounded up."""
    return ceil(gold * rules.options.adv_gold_percent / 100)


def fittings_for(subject: Subject) -> list[Fitting]:
    conditions = {condition.id: condition for condition in subject.warrior.open_conditions}
    fitted = [gear.item for gear in subject.group.gear]
    fittings = []
    for prosthetic in subject.perks(Prosthetic):
        perk, condition = prosthetic.perk, conditions.get(prosthetic.source.condition_id)
        item = subject.rules.find(Item, perk.item)
        if condition is None or item is None:
            continue
        cost = parse_dice(perk.cost).plus
        fittings.append(
            Fitting(condition, item, perk, scaled(cost, subject.rules) if perk.scaled else cost)
        )
    # One that he wears belongs to the side it is named for, or else to his oldest loss.
    names = [gear.name for gear in subject.group.gear]
    for by_side in (True, False):
        for fitting in list(fittings):
            if fitting.item.slug in fitted and (not by_side or _name(fitting) in names):
                fitted.remove(fitting.item.slug)
                fittings.remove(fitting)
    return fittings


def _name(fitting: Fitting) -> str:
    side = fitting.condition.side
    return f"{fitting.item.name} ({side})"[:100] if side else fitting.item.name


def fit(sequence: RuleSequence, warrior_id: str, condition_id: str) -> None:
    subject = sequence.subject(warrior_id)
    fitting = next((f for f in fittings_for(subject) if f.condition.id == condition_id), None)
    if fitting is None:
        raise Refusal(f"{subject.warrior.name} has no need of that.")
    perk, name = fitting.perk, _name(fitting)
    scope = Scope(sequence, f"prosthetic/{condition_id}", warrior_id, source=name)
    price = max(0, scope.roll(perk.cost, f"{name}: price"))
    price = scaled(price, sequence.rules) if perk.scaled else price
    paid = charge(sequence, scope.key, name, price, warrior_id=warrior_id)
    split_off(scope)
    gear = Gear(id=scope.new_id(), item=perk.item, name=name, price_paid=paid, fixed=True)
    sequence.apply(GearAdded(group=scope.group.id, holder=scope.about, gear=gear))
    for condition in subject.warrior.open_conditions:
        if perk.cures in condition.marks and condition.side == fitting.condition.side:
            cure(sequence, warrior_id, condition, fitting.item.name)


def take_off_fitting(scope: Scope, cured: Condition) -> None:
    """A limb that has grown back has no use for its hook or peg leg."""
    items = [perk.item for perk in cured.perks if isinstance(perk, Prosthetic)]
    for gear in scope.group.gear:
        if gear.fixed and gear.item in items and cured.side in gear.name:
            remove_gear(scope.sequence, scope.group, gear, scope.source)
            return


class FitProsthetic(Action):
    kind: Literal["fit_prosthetic"] = "fit_prosthetic"

    warrior: Uid
    condition: Uid

    def title(self, roster: Roster, rules: Rules) -> str:
        subject = Subject(roster, rules, self.warrior)
        items = (f.item.name for f in fittings_for(subject) if f.condition.id == self.condition)
        return f"{next(items, 'Fitting')} for {subject.warrior.name}"

    def run(self, sequence: RuleSequence) -> None:
        if goes_to_town(sequence, self.warrior):
            fit(sequence, self.warrior, self.condition)


def goes_to_town(sequence: RuleSequence, warrior_id: str) -> bool:
    """For treatment, which being laid up does not prevent. A failed roll at the gate is kept."""
    require_open_market(sequence)
    _, warrior = sequence.roster.find(warrior_id)
    if warrior.captor:
        sequence.forbid(f"{warrior.name} is a captive of {warrior.captor.name}.")
    if why := why_turned_away(sequence.roster, warrior):
        sequence.forbid(why)
        return True
    return let_in(sequence, warrior_id)
