"""The sawbones: saving a dying henchman or animal, and surgery on a hero's injuries."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count

from rules.aftermath.beasts import as_a_warrior, fallen_beasts, item_of, roll_as_a_warrior
from rules.aftermath.injuries import Dying
from rules.aftermath.rerolls import had_help
from rules.changes.conditions import Helped, Noted, SurgeryTried
from rules.changes.market import Tallied
from rules.core.questions import Option
from rules.core.roster import Condition, Warrior
from rules.core.settings import setting_of
from rules.core.tables import Table
from rules.effects.odds import in_words, prospects
from rules.running.battle import Fighter
from rules.running.fates import leave
from rules.running.rolling import roll_on
from rules.running.scope import Scope
from rules.running.sequence import RuleSequence
from rules.running.subject import Subject
from rules.warband.settlement import let_in

NOBODY = "nobody"


@dataclass(frozen=True)
class Visit:
    """To save his life, or to treat one injury."""

    warrior: Warrior
    table: Table
    injury: Condition | None = None
    # Where it is an animal that is equipment, for which `warrior` stands in.
    beast: Fighter | None = None

    @property
    def key(self) -> str:
        return f"sawbones/{self.warrior.id}/{self.injury.id if self.injury else 'save'}"

    @property
    def label(self) -> str:
        if self.injury is None:
            return f"Try to save {self.warrior.name}"
        return f"{self.table.name} for {self.warrior.name}'s {self.injury.name}"

    def patient(self, sequence: RuleSequence) -> Subject:
        return as_a_warrior(sequence, self.beast) if self.beast else self.scope(sequence).subject

    def scope(self, sequence: RuleSequence) -> Scope:
        scope = Scope(sequence, self.key, self.warrior.id, source="the sawbones")
        if self.injury:
            return replace(scope, side=self.injury.side, condition_id=self.injury.id)
        return scope


def visit_sawbones(sequence: RuleSequence, dying: Dying) -> None:
    """Offers visits one at a time. The dying who are not taken then die."""
    sequence.stage = "Sawbones"
    seen: set[str] = set()
    for number in count() if sequence.rules.options.sawbones else ():
        visits = [visit for visit in _visits(sequence, dying) if visit.warrior.id not in seen]
        visit = _choose(sequence, f"sawbones/visit-{number}", visits)
        if visit is None:
            for missed in visits:
                _say_why_not(sequence, missed)
            break
        seen.add(visit.warrior.id)
        if visit.beast:
            _treat_beast(sequence, visit, visit.beast, dying)
        elif let_in(sequence, visit.warrior.id):
            dying.pop(visit.warrior.id, None)
            _treat(sequence, visit)
    for death in dying.values():
        death()


def _say_why_not(sequence: RuleSequence, visit: Visit) -> None:
    """For the dying, and beside the roll of a hero who has just been hurt."""
    warrior, injury, why = visit.warrior, visit.injury, _bar(sequence, visit)
    if not why:
        return
    if injury is None:
        sequence.apply(Noted(text=f"No sawbones for {warrior.name}. {why}"))
        return
    rolls = [
        step
        for step in sequence.steps.values()
        if step.key.startswith(f"injury/{warrior.id}/") and step.row and not step.discarded
    ]
    if rolls and why not in rolls[-1].outcome:
        outcome = f"{rolls[-1].outcome} No surgery for {injury.name}. {why}"
        sequence.explain(rolls[-1].key, outcome=outcome.strip())


def _visits(sequence: RuleSequence, dying: Dying) -> Iterator[Visit]:
    rules = sequence.rules
    for group, warrior in sequence.roster.warriors():
        if warrior.id in dying:
            yield Visit(warrior, rules.get(Table, setting_of(rules).sawbones_save))
        elif group.heroic:
            for injury in warrior.open_conditions:
                if table := rules.find(Table, injury.surgery):
                    yield Visit(warrior, table, injury)
    for beast in fallen_beasts(sequence):
        item = item_of(sequence, beast)
        if beast.id in dying and item and item.category == "animal":
            save = rules.get(Table, setting_of(rules).sawbones_save)
            yield Visit(as_a_warrior(sequence, beast).warrior, save, beast=beast)


def _bar(sequence: RuleSequence, visit: Visit) -> str:
    options, warrior, injury = sequence.rules.options, visit.warrior, visit.injury
    rerolled = visit.beast and sequence.roster.tally("injury-re-rolled", warrior.id)
    if rerolled or had_help(warrior, "healing_effect", sequence.chapter):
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


def _choose(sequence: RuleSequence, key: str, visits: list[Visit]) -> Visit | None:
    options = []
    for visit in visits:
        barred = _bar(sequence, visit)
        undecided = not barred and key not in sequence.answers
        odds = in_words(prospects(visit.table, visit.patient(sequence))) if undecided else ""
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


def _treat(sequence: RuleSequence, visit: Visit) -> None:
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


def _treat_beast(sequence: RuleSequence, visit: Visit, beast: Fighter, dying: Dying) -> None:
    sequence.pay(sequence.rules.options.sawbones_fee, f"the sawbones' visit to {beast.name}")
    _, died = roll_as_a_warrior(
        Scope(sequence, visit.key, source="the sawbones"), beast, visit.table
    )
    if not died:
        del dying[beast.id]
