"""Advances in a characteristic, within the racial maximum and the henchman's limit."""

from typing import Literal

from pydantic import Field

from rules.changes.growth import AdvanceTaken, CharacteristicSettled
from rules.core.questions import Option
from rules.core.roster import Advance
from rules.core.ruleset import Rules
from rules.core.traits import Effect
from rules.core.values import STAT_NAMES, STATS, Stat
from rules.core.words import listed
from rules.growth.experience import AdvanceScope, nothing_to_gain, spends_advance
from rules.running.profile import can_rise, natural, rolled_on
from rules.running.scope import RollAgain, Scope
from rules.running.subject import Subject

AGAIN = "again"


def may_raise(subject: Subject, stat: Stat) -> bool:
    group = subject.group
    if group.role == "henchman" and _raised_already(subject, stat):
        return False
    if group.role == "hero" and rolled_on(subject, stat):
        return True
    others = (subject.of(member.id) for member in group.members if member.id != subject.warrior_id)
    return can_rise(subject, stat) and all(can_rise(other, stat) for other in others)


def _raised_already(subject: Subject, stat: Stat) -> bool:
    # An imported group may have its advances in the profile that it came with.
    base, listed_as = subject.group.base.get(stat), subject.unit and subject.unit.profile.get(stat)
    if isinstance(base, int) and isinstance(listed_as, int) and base > listed_as:
        return True
    return any(advance.stat == stat and advance.by > 0 for advance in subject.group.advances)


class RaiseCharacteristic(Effect):
    """With none of them left to raise, a hero takes any other and henchmen roll again."""

    kind: Literal["advance"] = "advance"
    title = "Advance a characteristic"
    personal = True

    stat: Stat = Field("WS", title="Characteristic")
    other: Stat | None = Field(None, title="Or")
    by_roll: bool = Field(False, title="A D6 decides between them: 1-3 the first, 4-6 the other")

    @property
    def stats(self) -> list[Stat]:
        return list(dict.fromkeys((self.stat, self.other or self.stat)))

    def run(self, scope: Scope) -> None:
        stat = self._settle(scope)
        if stat is None:
            nothing_to_gain(scope)
            return
        if dice := rolled_on(scope.subject, stat):
            _fix_by_roll(scope.at("settled"), stat, dice)
            return
        earned = spends_advance(scope)
        advance = Advance(
            id=scope.new_id(), stat=stat, earned=earned, text="" if earned else scope.source
        )
        group = scope.group
        scope.sequence.apply(AdvanceTaken(group=group.id, name=group.name, advance=advance))

    def _settle(self, scope: Scope) -> Stat | None:
        subject, henchmen = scope.subject, scope.group.role == "henchman"
        stats = [stat for stat in self.stats if may_raise(subject, stat)]
        if not stats and not henchmen:
            names = listed(STAT_NAMES[stat] for stat in self.stats)
            stats = [stat for stat in STATS if may_raise(subject, stat)]
            return _choose(scope.at("any"), f"{names} can rise no further: what rises?", stats)
        if self.by_roll and len(stats) == 2:
            return self._roll(scope.at("roll"), *stats)
        may_roll_again = isinstance(scope, AdvanceScope) and scope.other_rows and not self.by_roll
        again = henchmen and may_roll_again and 0 < len(stats) < len(self.stats)
        return _choose(scope, "Which characteristic rises?", stats, or_again=again)

    def _roll(self, scope: Scope, first: Stat, second: Stat) -> Stat:
        names = STAT_NAMES[first], STAT_NAMES[second]
        roll = scope.roll(
            "D6", " or ".join(names), help="1-3 {}, 4-6 {}".format(*names), flexible=False
        )
        stat = first if roll <= 3 else second
        scope.sequence.explain(scope.key, outcome=f"+1 {STAT_NAMES[stat]}.")
        return stat

    def words(self, rules: Rules) -> str:
        how = "on a D6" if self.by_roll else "as the player chooses"
        names = listed((STAT_NAMES[stat] for stat in self.stats), "or")
        return f"he gains +1 {names}" + (f", {how}" if len(self.stats) > 1 else "")


def _choose(scope: Scope, prompt: str, stats: list[Stat], *, or_again: bool = False) -> Stat | None:
    options = [
        Option(stat, STAT_NAMES[stat], "Rolled" if now is None else f"From {now} to {now + 1}")
        for stat in stats
        for now in [natural(scope.subject, stat)]
    ]
    if or_again:
        options.append(Option(AGAIN, "Roll again"))
    chosen = scope.choose(prompt, options)
    if chosen == AGAIN:
        raise RollAgain
    return next((stat for stat in stats if stat == chosen), None)


def _fix_by_roll(scope: Scope, stat: Stat, dice: str) -> None:
    """An advance in a characteristic that is still rolled is a chance to fix its value."""
    value, name = scope.roll(dice, STAT_NAMES[stat]), STAT_NAMES[stat]
    options = [
        Option("fix", f"{name} is {value} from now on"),
        Option("leave", f"It stays {dice}", "The advance is lost."),
    ]
    if scope.at("kept").choose(f"Is {value} kept?", options) == "fix":
        group = scope.group
        scope.sequence.apply(
            CharacteristicSettled(group=group.id, name=group.name, stat=stat, value=value)
        )
