"""Upkeep falls due after a battle, and is settled in the market so that wyrdstone can pay it."""

from dataclasses import dataclass
from typing import Literal

from rules.changes.market import Tallied
from rules.changes.warriors import WarriorLeft
from rules.core.hirelings import Hireling
from rules.core.questions import Option
from rules.core.refusal import Refusal
from rules.core.roster import Roster, Tally, Warrior
from rules.core.ruleset import Rules
from rules.core.values import Uid
from rules.core.words import listed
from rules.perks.trading import Upkeep
from rules.running.options import pay_shards
from rules.running.quantities import figure
from rules.running.scope import Scope
from rules.running.sequence import Action, RuleSequence
from rules.running.subject import Subject
from rules.warband.needs import could_sell_wyrdstone
from rules.warband.succession import succeed


@dataclass(frozen=True)
class Bill:
    warrior: Warrior
    gold: int
    shards: int

    def price(self, rules: Rules) -> str:
        return price_words(self.gold, self.shards, rules)


def price_words(gold: int, shards: int, rules: Rules) -> str:
    parts = (f"{gold} gc" if gold else "", rules.treasure.counted(shards) if shards else "")
    return listed(filter(None, parts)) or "nothing"


def bills(roster: Roster) -> list[Bill]:
    every = (
        Bill(warrior, roster.tally("upkeep", warrior.id), roster.tally("upkeep-shards", warrior.id))
        for _, warrior in roster.warriors()
    )
    return [bill for bill in every if bill.gold > 0 or bill.shards > 0]


def owed(roster: Roster, rules: Rules) -> list[str]:
    """Why the warband cannot fight yet."""
    return [
        f"{roster.name} owes {bill.warrior.name} {bill.price(rules)} in upkeep. "
        "Pay it in the market, or let him go."
        for bill in bills(roster)
    ]


def why_paid_first(subject: Subject) -> str:
    """Why he cannot be let go yet."""
    bill = next((bill for bill in bills(subject.roster) if bill.warrior == subject.warrior), None)
    rule = subject.why_barred("leaving_unpaid")
    if not (bill and rule):
        return ""
    return f"{bill.warrior.name} must first be paid {bill.price(subject.rules)} ({rule})."


def fall_due(sequence: RuleSequence, warrior_id: str) -> None:
    subject = sequence.subject(warrior_id)
    hireling = subject.unit if isinstance(subject.unit, Hireling) else None
    gold, shards = (hireling.upkeep, hireling.upkeep_shards) if hireling else (0, 0)
    for upkeep in subject.perks(Upkeep):
        gold = upkeep.perk.gold
    gold = max(0, figure(subject, "upkeep", gold))
    if sequence.roster.tally("upkeep-waived", warrior_id):
        return
    if gold or shards:
        text = (
            f"{subject.warrior.name} is owed {price_words(gold, shards, subject.rules)} in upkeep."
        )
        sequence.apply(Tallied(name="upkeep", about=warrior_id, by=gold, text=text))
    if shards:
        sequence.apply(Tallied(name="upkeep-shards", about=warrior_id, by=shards))


def pay(sequence: RuleSequence, bill: Bill) -> None:
    what = f"{bill.warrior.name}'s upkeep"
    sequence.pay(bill.gold, what)
    pay_shards(sequence, bill.shards, what)
    _strike_off(sequence, bill)


def _strike_off(sequence: RuleSequence, bill: Bill) -> None:
    dues: dict[Tally, int] = {"upkeep": bill.gold, "upkeep-shards": bill.shards}
    for name, due in dues.items():
        if due:
            sequence.apply(Tallied(name=name, about=bill.warrior.id, by=-due))


def diet(subject: Subject) -> Upkeep | None:
    """The rule that keeps him another way when the gold is lacking, if he has one."""
    terms = (upkeep.perk for upkeep in subject.perks(Upkeep))
    return next((upkeep for upkeep in terms if upkeep.or_eats or upkeep.or_gold), None)


class SettleUpkeep(Action):
    kind: Literal["settle_upkeep"] = "settle_upkeep"

    warrior: Uid
    how: Literal["pay", "feed", "let_go"] = "pay"

    def title(self, roster: Roster, rules: Rules) -> str:
        name = roster.find(self.warrior)[1].name
        titles = {"pay": f"Paid {name}'s upkeep", "feed": f"Fed {name}", "let_go": f"Let {name} go"}
        return titles[self.how]

    def doing(self, roster: Roster, rules: Rules) -> str:
        return f"Settling {roster.find(self.warrior)[1].name}'s upkeep"

    def run(self, sequence: RuleSequence) -> None:
        _, warrior = sequence.roster.find(self.warrior)
        bill = next((bill for bill in bills(sequence.roster) if bill.warrior == warrior), None)
        if bill is None:
            raise Refusal(f"{warrior.name} is owed no upkeep.")
        led = sequence.roster.leader
        if self.how == "pay":
            pay(sequence, bill)
        elif self.how == "feed":
            self._feed(sequence, bill)
        else:
            if why := why_paid_first(sequence.subject(warrior.id)):
                sequence.forbid(why)
            sequence.apply(
                WarriorLeft(warrior=warrior.id, name=warrior.name, fate="left", cause="unpaid")
            )
        if led:
            succeed(sequence)

    def _feed(self, sequence: RuleSequence, bill: Bill) -> None:
        roster, name = sequence.roster, bill.warrior.name
        rule = diet(sequence.subject(self.warrior))
        if rule is None:
            raise Refusal(f"{name} takes only {bill.price(sequence.rules)}.")
        if rule.or_eats:
            self._feed_warriors(sequence, bill, rule)
        if rule.or_gold:
            if roster.gold >= bill.gold:
                sequence.forbid(f"{name} is kept for less only by a warband that lacks the gold.")
            elif could_sell_wyrdstone(roster, sequence.rules):
                stuff = sequence.rules.treasure.name
                sequence.forbid(f"{roster.name} must sell {stuff} before it keeps {name} for less.")
            sequence.pay(rule.or_gold, f"{name}'s upkeep")
        _strike_off(sequence, bill)
        Scope(sequence, "kept", self.warrior, source="Upkeep").run(rule.then)

    def _feed_warriors(self, sequence: RuleSequence, bill: Bill, rule: Upkeep) -> None:
        roster, name = sequence.roster, bill.warrior.name
        if roster.gold >= bill.gold:
            sequence.forbid(f"{name} is fed warriors only by a warband that lacks the gold.")
        food = {
            warrior.id: Option(warrior.id, warrior.name, group.unit_name)
            for group, warrior in roster.warriors()
            if group.unit in rule.eats and warrior.captor is None
        }
        count = rule.or_eats
        if len(food) < count:
            raise Refusal(f"{name} eats {count} warriors, and there are not enough that he likes.")
        prompt = f"Who is fed to {name}?"
        for eaten in sequence.pick("eaten", prompt, food.values(), least=count, most=count):
            sequence.apply(
                WarriorLeft(
                    warrior=eaten, name=food[eaten].label, fate="dead", cause=f"fed to {name}"
                )
            )
