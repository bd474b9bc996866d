"""Re-rolling the kept exploration dice and moving them by 1, in any order."""

from dataclasses import dataclass, field
from itertools import count

from rules.core.questions import Option
from rules.core.words import listed
from rules.exploration.dice import haul_of
from rules.exploration.pool import MOST_KEPT, Faces, source_name
from rules.perks.exploration import ExplorationReroll, ExplorationShift
from rules.running.profile import score
from rules.running.sequence import RuleSequence
from rules.running.subject import Found


@dataclass
class _Hand:
    """The dice, and the re-rolls and shifts still to be used."""

    sequence: RuleSequence
    faces: list[int]
    rerolls: list[Found[ExplorationReroll]]
    shifts: list[Found[ExplorationShift]]
    # The positions of dice that have been re-rolled, which never are again.
    rerolled: set[int] = field(default_factory=set)

    def name(self, means: Found[ExplorationReroll] | Found[ExplorationShift]) -> str:
        return source_name(self.sequence, means.name, means.source.warrior_id)

    def options(self) -> list[Option]:
        options = [Option("keep", "Keep these dice")]
        if self.rerolls:
            test = "Needs a Leadership test." if self.rerolls[0].perk.leadership_test else ""
            heading = self.name(self.rerolls[0])
            free = {face for die, face in enumerate(self.faces) if die not in self.rerolled}
            options += [
                Option(f"reroll-{face}", f"Re-roll a {face}", test, heading=heading)
                for face in sorted(free)
            ]
        options += [
            self._shift_option(face, to, shifter)
            for face in sorted(set(self.faces))
            for to in range(6, 0, -1)
            if (shifter := self._shifter(face, to))
        ]
        return options

    def _shifter(self, face: int, to: int) -> Found[ExplorationShift] | None:
        """The first unused rule that can make this change."""
        for shifter in self.shifts:
            if to != face and to in (self.faces if shifter.perk.to_match else (face - 1, face + 1)):
                return shifter
        return None

    def _shift_option(self, face: int, to: int, shifter: Found[ExplorationShift]) -> Option:
        faces = list(self.faces)
        faces[faces.index(face)] = to
        gives = haul_of(self.sequence, faces).gives
        label = f"Change a {face} to a {to}"
        return Option(f"shift-{face}-{to}", label, gives, heading=self.name(shifter))

    def unused(self) -> str:
        names = [*map(self.name, self.rerolls), *map(self.name, self.shifts)]
        times = {name: names.count(name) for name in names}
        return listed(name if n == 1 else f"{name} x{n}" for name, n in times.items())

    def shift(self, face: int, to: int) -> str:
        shifter = self._shifter(face, to)
        assert shifter is not None
        self.shifts.remove(shifter)
        # Moving one that has been re-rolled leaves its twin free for a re-roll.
        dice = [die for die, shown in enumerate(self.faces) if shown == face]
        self.faces[max(dice, key=lambda die: die in self.rerolled)] = to
        return self.name(shifter)

    def reroll(self, face: int) -> str:
        reroll = self.rerolls.pop(0)
        if not reroll.perk.leadership_test or self.passes_test(reroll):
            # Numbered, not named after the die, so that choosing another earns no fresh roll.
            key = f"exploration/reroll/{len(self.rerolled)}"
            free = (die for die in range(len(self.faces)) if die not in self.rerolled)
            die = next(die for die in free if self.faces[die] == face)
            self.faces[die] = self.sequence.roll(key, "D6", f"Re-roll the {face}", flexible=False)
            self.rerolled.add(die)
            self._try_for_another(reroll, f"{key}/another")
        else:
            self.rerolls = [other for other in self.rerolls if other is not reroll]
        return self.name(reroll)

    def _try_for_another(self, reroll: Found[ExplorationReroll], key: str) -> None:
        needs = reroll.perk.another_on
        if not needs or len(self.rerolled) == len(self.faces):
            return
        prompt = f"{self.name(reroll)}: another re-roll?"
        earned = self.sequence.roll(key, "D6", prompt, help=f"{needs} or more") >= needs
        self.sequence.explain(key, outcome="It gives another." if earned else "It gives no more.")
        if earned:
            harder = reroll.perk.but(another_on=needs + 1 if needs < 6 else 0)
            self.rerolls.insert(0, Found(harder, reroll.source))

    def passes_test(self, reroll: Found[ExplorationReroll]) -> bool:
        sequence, source = self.sequence, reroll.source
        tester = source.warrior_id or sequence.roster.leader
        needs = score(sequence.subject(tester), "Ld") if tester else 0
        key = f"exploration/test/{tester}/{source.gear_id}{source.condition_id}"
        prompt = f"{self.name(reroll)}: Leadership test"
        passed = sequence.roll(key, "2D6", prompt, help=f"{needs} or less") <= needs
        sequence.explain(key, outcome="Passed." if passed else "Failed: the die stays.")
        return passed


def _roll_all_again(hand: _Hand, reroll: Found[ExplorationReroll]) -> None:
    sequence, now = hand.sequence, haul_of(hand.sequence, hand.faces)
    key = f"exploration/all-again/{reroll.source.condition_id}"
    options = [Option("keep", "Keep these dice"), Option("again", "Roll them all again")]
    prompt = f"The dice show {now.dice}. {hand.name(reroll)}: roll them all again?"
    basis = "".join(map(str, sorted(hand.faces)))
    if sequence.choose(key, prompt, options, help=now.gives, basis=basis) == "again" and (
        not reroll.perk.leadership_test or hand.passes_test(reroll)
    ):
        hand.faces = list(sequence.pool(f"{key}/dice", len(hand.faces), "Exploration dice, again"))
        hand.rerolled = set(range(len(hand.faces)))


def change_dice(sequence: RuleSequence, faces: Faces) -> Faces:
    warband = sequence.subject()
    # The sure re-rolls come first, so that no test is asked for unless its re-roll is wanted.
    sources = sorted(
        warband.perks_in_warband(ExplorationReroll), key=lambda reroll: reroll.perk.leadership_test
    )
    singles = (reroll for reroll in sources if not reroll.perk.all_at_once)
    rerolls = [reroll for reroll in singles for _ in range(min(reroll.perk.dice, MOST_KEPT))]
    hand = _Hand(sequence, list(faces), rerolls, warband.perks_in_warband(ExplorationShift))
    for reroll in sources:
        if reroll.perk.all_at_once and hand.faces and not hand.rerolled:
            _roll_all_again(hand, reroll)
    for number in count():
        key, now = f"exploration/change/{number}", haul_of(sequence, hand.faces)
        help = f"{now.gives} Still to use: {hand.unused()}."
        prompt = f"The dice show {now.dice}. Change one?"
        faces_now = "".join(map(str, sorted(hand.faces)))
        chosen = sequence.choose(key, prompt, hand.options(), help=help, basis=faces_now)
        how, *dice = chosen.split("-")
        if how == "keep":
            break
        source = hand.shift(*map(int, dice)) if how == "shift" else hand.reroll(int(dice[0]))
        sequence.explain(key, outcome=f"{source}.")
    return tuple(hand.faces)
