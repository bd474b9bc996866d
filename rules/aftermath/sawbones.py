"""The sawbones: saving a dying henchman, and surgery on a hero's injuries."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count

from rules.aftermath.injuries import Dying
from rules.aftermath.rerolls import had_help
from rules.changes.conditions import Helped, Noted, SurgeryTried
from rules.changes.market import Tallied
from rules.core.questions import Option
from rules.core.roster import Condition, Warrior
from rules.core.tables import Table
from rules.effects.odds import in_words, prospects
from rules.running.fates import leave
from rules.running.rolling import roll_on
from rules.running.scope import Scope
from rules.running.sequence import Sequence
from rules.warband.settlement import let_in

SAVE = "sawbones-save"
NOBODY = "nobody"


@dataclass(frozen=True)
class Visit:
    """To save his life, or to treat one injury."""

    warrior: Warrior
    table: Table
    injury: Condition | None = None

    @property
    def key(self) -> str:
        return f"sawbones/{self.warrior.id}/{self.injury.id if self.injury else 'save'}"

    @property
    def label(self) -> str:
        if self.injury is None:
            return f"Try to save {self.warrior.name}"
        return f"{self.table.name} for {self.warrior.name}'s {self.injury.name}"

    def scope(self, sequence: Sequence) -> Scope:
        scope = Scope(sequence, self.key, self.warrior.id, source="the sawbones")
        if self.injury:
            return replace(scope, side=self.injury.side, condition_id=self.injury.id)
        return scope


def visit_sawbones(sequence: Sequence, dying: Dying) -> None:
    """Offers visits one at a time. The dying who are not taken then die."""
    sequence.stage = "Sawbones"
    seen: set[str] = set()
    for number in count() if sequence.rules.options.sawbones else ():
        visits = [visit for visit in _visits(sequence, dying) if visit.warrior.id not in seen]
        visit = _choose(sequence, f"sawbones/visit-{number}", visits)
        if visit is None:
            for missed in visits:
                if missed.injury is None and (why := _bar(sequence, missed)):
                    sequence.apply(Noted(text=f"No sawbones for {missed.warrior.name}. {why}"))
            break
        seen.add(visit.warrior.id)
        if let_in(sequence, visit.warrior.id):
            dying.pop(visit.warrior.id, None)
            _treat(sequence, visit)
    for scope, death in dying.values():
        death.run(replace(scope, injuries=None))


def _visits(sequence: Sequence, dying: Dying) -> Iterator[Visit]:
    rules = sequence.rules
    for group, warrior in sequence.roster.warriors():
        if warrior.id in dying:
            yield Visit(warrior, rules.get(Table, SAVE))
        elif group.heroic:
            for injury in warrior.open_conditions:
                if table := rules.find(Table, injury.surgery):
                    yield Visit(warrior, table, injury)


def _bar(sequence: Sequence, visit: Visit) -> str:
    options, warrior, injury = sequence.rules.options, visit.warrior, visit.injury
    if had_help(warrior, "healing_effect", sequence.chapter):
        return f"{warrior.name} has had a healing effect this chapter."
    if injury:
        if injury.incurable:
            return f"{warrior.name}'s {injury.name} can never be cured."
        if options.cure_attempts == "per_injury" and injury.attempts:
            return "Surgery can be tried only once on an injury."
        if options.cure_attempts == "per_hero" and any(c.attempts for c in warrior.conditions):
            return "Surgery can be tried only once on a hero."
        if warrior.captor or warrior.laid_up:
            return f"{warrior.name} is {'a captive' if warrior.captor else 'laid up'}."
    if options.sawbones_fee > max(0, sequence.roster.gold):
        return (
            f"The fee is {options.sawbones_fee} gc from cash in hand, "
            f"and the warband has {sequence.roster.gold} gc."
        )
    return ""


def _choose(sequence: Sequence, key: str, visits: list[Visit]) -> Visit | None:
    options = []
    for visit in visits:
        barred = _bar(sequence, visit)
        undecided = not barred and key not in sequence.answers
        odds = in_words(prospects(visit.table, visit.scope(sequence).subject)) if undecided else ""
        options.append(Option(visit.key, visit.label, help=odds, barred=barred))
    fee, gold = sequence.rules.options.sawbones_fee, sequence.roster.gold
    chosen = sequence.choose(
        key,
        "Who goes to the sawbones?",
        [*options, Option(NOBODY, "Nobody")],
        help=f"A visit costs {fee} gc, and the warband has {gold} gc. "
        "A hero who goes cannot search for rare items.",
    )
    return next((visit for visit in visits if visit.key == chosen), None)


def _treat(sequence: Sequence, visit: Visit) -> None:
    warrior, injury, scope = visit.warrior, visit.injury, visit.scope(sequence)
    sequence.pay(sequence.rules.options.sawbones_fee, f"the sawbones' visit to {warrior.name}")
    sequence.apply(
        Helped(warrior=warrior.id, name=warrior.name, help="sawbones", chapter=sequence.chapter),
        Tallied(name="sawbones", about=warrior.id),
    )
    if injury:
        sequence.apply(
            SurgeryTried(
                warrior=warrior.id, name=warrior.name, id=injury.id, condition_name=injury.name
            )
        )
    roll_on(scope, visit.table)
    if injury is None and not scope.gone:
        options = [
            Option("keep", "Keep him"),
            Option("retire", "Retire him", "His equipment goes to the stash."),
        ]
        if scope.at("kept").choose("Does he stay with the warband?", options) == "retire":
            leave(scope, "retired", keep_gear=True)
