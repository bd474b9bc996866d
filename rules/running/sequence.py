"""Runs a piece of the rules against the answers given so far.

Rule code reads straight down: it asks for a die or a choice and gets it. Where there is no answer
yet the run stops, and `resolve` returns the open questions. Each new answer runs it again from the
top, so the same code gives the next question, the preview and the commit.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, TypeVar, cast

from rules.changes.base import Change, sentences
from rules.changes.conditions import Noted
from rules.changes.market import Tallied
from rules.changes.warband import GoldChanged, ShardsChanged
from rules.core.dice import parse_dice
from rules.core.questions import Answer, Option, Question, Step, Value, rolls_set_aside
from rules.core.refusal import BrokenLimit, Refusal
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.core.values import Variant, derive_id
from rules.running.battle import Battle
from rules.running.subject import Subject

T = TypeVar("T")


class Unanswered(Exception):
    """Stops a run at a question. Only `resolve` and `Sequence.each` catch it."""


@dataclass(frozen=True)
class Inputs:
    """Everything a run depends on, other than its answers."""

    roster: Roster
    rules: Rules
    # Ids of things made in the run derive from this and a question's key.
    draft: str = ""
    chapter: int = 1
    battle: Battle | None = None
    # The other warbands that the run may read and change.
    others: tuple[Roster, ...] = ()
    # Slugs of once-in-a-campaign items that have already been found.
    found: frozenset[str] = frozenset()
    # Those of them that no warband in play holds.
    astray: frozenset[str] = frozenset()
    # Slugs of the hirelings whom some warband of the campaign has lost.
    lost: frozenset[str] = frozenset()
    # Every warband that the campaign has had, as it stood before this run. They are only read.
    warbands: tuple[Roster, ...] = ()
    # An arbiter has waived the game's limits.
    waive: bool = False


@dataclass(frozen=True)
class Outcome:
    """Final when there are no questions; until then, how things stand so far."""

    questions: tuple[Question, ...]
    steps: tuple[Step, ...]
    # Every answered question by key, so that an answer can be changed.
    asked: Mapping[str, Question]
    # By warband id.
    changes: Mapping[str, tuple[Change, ...]]
    rosters: Mapping[str, Roster]
    roster: Roster
    waived: tuple[str, ...] = ()
    # The dice stand, but what they were rolled for was then refused.
    refused: bool = False

    @property
    def sentences(self) -> list[str]:
        return sentences(change for changes in self.changes.values() for change in changes)


@dataclass(frozen=True)
class Checkpoint:
    rosters: dict[str, Roster]
    changes: int


@dataclass
class RuleSequence:
    inputs: Inputs
    answers: Mapping[str, Answer]
    # A heading for the questions asked from now on.
    stage: str = ""
    # Whom a question is about that names nobody, where several warbands share the run.
    about: str = ""
    questions: list[Question] = field(default_factory=list)
    steps: dict[str, Step] = field(default_factory=dict)
    asked: dict[str, Question] = field(default_factory=dict)
    changes: list[tuple[str, Change]] = field(default_factory=list)
    waived: list[str] = field(default_factory=list)
    refused: bool = False

    def __post_init__(self) -> None:
        self.rules, self.battle = self.inputs.rules, self.inputs.battle
        self.rosters = {roster.id: roster for roster in (self.inputs.roster, *self.inputs.others)}
        self._warband = self.inputs.roster.id
        self._subjects: dict[str, Subject] = {}
        # The moments being run, each with its warrior, so that none sets itself off.
        self.moments: set[tuple[str, str]] = set()

    @property
    def roster(self) -> Roster:
        """The warband with every change so far applied."""
        return self.rosters[self._warband]

    @property
    def chapter(self) -> int:
        if self.rules.options.chapter_mode == "per_battle":
            return max(1, self.roster.battles)
        return self.inputs.chapter

    def subject(self, warrior_id: str = "") -> Subject:
        """The same one until the roster changes, since it remembers its traits."""
        known = self._subjects.get(warrior_id)
        if known is None or known.roster is not self.roster:
            known = Subject(self.roster, self.rules, warrior_id, self.battle)
            self._subjects[warrior_id] = known
        return known

    @contextmanager
    def as_warband(self, warband_id: str) -> Iterator[None]:
        """Makes one of the other warbands `roster`, and the one that `apply` changes."""
        previous, self._warband = self._warband, warband_id
        try:
            yield
        finally:
            self._warband = previous

    def new_id(self, key: str) -> str:
        return derive_id(self.inputs.draft, self._warband, key)

    def apply(self, *changes: Change) -> None:
        for change in changes:
            if isinstance(change, ShardsChanged):
                change = change.but(treasure=self.rules.treasure)
            self.rosters[self._warband] = change.apply(self.roster)
            self.changes.append((self._warband, change))

    def forbid(self, rule: str) -> None:
        """Refuses with the rule, or notes it and goes on where an arbiter has waived limits."""
        if not self.inputs.waive:
            raise BrokenLimit(rule)
        self.waived.append(rule)

    def pay(self, gold: int, what: str) -> None:
        short = gold - max(0, self.roster.gold)
        if short > 0:
            self.forbid(
                f"{self.roster.name} has {self.roster.gold} gc, "
                f"which is {short} short of the {gold} gc for {what}."
            )
        if gold:
            self.apply(GoldChanged(by=-gold, why=what, overdraw=short > 0))

    def ask(self, question: Question) -> Value:
        """An answer that does not fit its question, as after an earlier one changed, is none."""
        question = replace(question, stage=self.stage, about=question.about or self.about)
        answer = self.answers.get(question.key)
        as_played = ""
        if answer and not question.fits(answer.value):
            as_played = answer.as_played
            if not (as_played and question.fits(answer.value, as_played=True)):
                answer = None
        if answer is None or answer.basis not in ("", question.basis_of(answer.value)):
            self.questions.append(question)
            raise Unanswered
        self.asked[question.key] = question
        self.steps[question.key] = Step(
            value=answer.value,
            rolled=answer.rolled,
            basis=question.basis_of(answer.value),
            as_played=as_played,
            key=question.key,
            prompt=question.prompt,
            about=question.about,
            stage=self.stage,
            dice=question.dice,
            shown=question.shown(answer.value),
            table=question.table,
        )
        return answer.value

    def roll(self, key: str, dice: str, prompt: str, **details: Any) -> int:
        """The amount that a dice expression gives. A fixed amount asks nothing.

        Give `flexible=False` where a number that the dice cannot show would mean nothing.
        """
        parsed = parse_dice(dice)
        if not parsed.count:
            return parsed.plus
        if parsed.thrown != dice.lstrip("-"):
            prompt = f"{prompt} ({dice})"
        details.setdefault("flexible", parsed.sides != 66 and not details.get("table"))
        question = Question(key, "roll", prompt, dice=parsed.thrown, **details)
        return parsed.amount(cast(int, self.ask(question)))

    def pool(self, key: str, count: int, prompt: str, **details: Any) -> tuple[int, ...]:
        """Several D6, each kept apart."""
        if not count:
            return ()
        question = Question(key, "pool", prompt, dice="D6", count=count, **details)
        return cast(tuple[int, ...], self.ask(question))

    def choose(self, key: str, prompt: str, options: Iterable[Option], **details: Any) -> str:
        """Asks only if there is something to decide. With no open option it gives ""."""
        question = Question(key, "choice", prompt, options=tuple(options), **details)
        if len(question.open_options) < 2:
            return next((option.value for option in question.open_options), "")
        return cast(str, self.ask(question))

    def pick(
        self,
        key: str,
        prompt: str,
        options: Iterable[Option],
        *,
        least: int,
        most: int,
        **details: Any,
    ) -> tuple[str, ...]:
        question = Question(
            key, "picks", prompt, options=tuple(options), least=least, count=most, **details
        )
        if len(question.open_options) <= least:
            return tuple(option.value for option in question.open_options)
        return cast(tuple[str, ...], self.ask(question))

    def explain(self, key: str, **details: Any) -> None:
        """Adds what came of an answer to its step: `outcome`, `row` or `discarded`."""
        if key in self.steps:
            self.steps[key] = self.steps[key].but(**details)

    def each(self, items: Iterable[T], run: Callable[[T], object]) -> None:
        """Runs parts that do not depend on each other, so that their questions share a form."""
        waiting = False
        for item in list(items):
            try:
                run(item)
            except Unanswered:
                waiting = True
        if waiting:
            raise Unanswered

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(dict(self.rosters), len(self.changes))

    def roll_back(self, checkpoint: Checkpoint) -> None:
        """Takes back the changes made since. The steps stay in the record."""
        self.rosters = dict(checkpoint.rosters)
        del self.changes[checkpoint.changes :]


def resolve(
    run: Callable[[RuleSequence], object], inputs: Inputs, answers: Mapping[str, Answer]
) -> Outcome:
    sequence = RuleSequence(inputs, answers)
    with suppress(Unanswered):
        run(sequence)
    changes: dict[str, list[Change]] = {inputs.roster.id: []}
    for warband_id, change in sequence.changes:
        changes.setdefault(warband_id, []).append(change)
    # While a question is open, the run may yet come to the rolls that it has not used.
    unused = () if sequence.questions else rolls_set_aside(answers, sequence.steps)
    return Outcome(
        questions=tuple(sequence.questions),
        steps=(*sequence.steps.values(), *unused),
        asked=sequence.asked,
        changes={warband_id: tuple(made) for warband_id, made in changes.items()},
        rosters=sequence.rosters,
        roster=sequence.rosters[inputs.roster.id],
        waived=tuple(sequence.waived),
        refused=sequence.refused,
    )


class Action(Variant):
    """Something a player or arbiter does to a warband, which becomes one ledger entry."""

    # What the history files it under; see `Entry.Kind`.
    entry_kind: ClassVar[str] = "market"

    def title(self, roster: Roster, rules: Rules) -> str:
        """For the history, from the roster as it was before: "Bought a sword for Hans"."""
        raise NotImplementedError

    def doing(self, roster: Roster, rules: Rules) -> str:
        """Its title while it is not done, if that says that it is: "Buying a sword for Hans"."""
        return self.title(roster, rules)

    def other_warbands(self) -> tuple[str, ...]:
        """The ids of other warbands that it reads or changes."""
        return ()

    def battle_read(self, roster: Roster) -> str:
        """The id of a battle whose record it reads."""
        return ""

    def run(self, sequence: RuleSequence) -> None:
        raise NotImplementedError

    def attempt(self, sequence: RuleSequence) -> None:
        """Runs it. A refusal that follows dice is recorded, or trying again would re-roll them."""
        checkpoint = sequence.checkpoint()
        try:
            self.run(sequence)
        except Refusal as refusal:
            if not any(step.dice for step in sequence.steps.values()):
                raise
            used = [
                change
                for warband, change in sequence.changes
                if warband == sequence.roster.id and isinstance(change, Tallied) and change.by >= 0
            ]
            sequence.roll_back(checkpoint)
            sequence.apply(*used, Noted(text=str(refusal)))
            sequence.refused = True
