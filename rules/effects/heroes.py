"""Rewards and risks that the player hands to heroes of his choice."""

from collections import Counter
from typing import Literal

from pydantic import Field

from rules.changes.growth import XpChanged
from rules.core.dice import Amount
from rules.core.questions import Option
from rules.core.roster import Group
from rules.core.ruleset import Rules
from rules.core.traits import Effect, Effects, clauses, sentence
from rules.core.values import STAT_NAMES, Text
from rules.effects.rolls import TestCharacteristic
from rules.exploration.pool import explorers
from rules.growth.experience import next_threshold, thresholds
from rules.running.profile import score
from rules.running.scope import Scope
from rules.running.subject import Subject

NOBODY = "no:one"
# Each point is a question, so a mistyped house rule must not ask thousands.
MOST_SHARED = 36


def _free_heroes(scope: Scope) -> list[Group]:
    return [hero for hero in scope.sequence.roster.heroes if hero.members[0].captor is None]


class ForAHero(Effect):
    kind: Literal["for_a_hero"] = "for_a_hero"
    title = "Let the player choose a hero"

    prompt: Text = Field("", title="Question")
    explorer: bool = Field(False, title="He must have fought and not been put out of action")
    optional: bool = Field(False, title="The player may choose nobody")
    effects: Effects = Field((), title="Then")

    def run(self, scope: Scope) -> None:
        sequence = scope.sequence
        options = [
            Option(hero.id, hero.name, self._tested(sequence.subject(hero.id)))
            for hero in (explorers(sequence) if self.explorer else _free_heroes(scope))
        ]
        if self.optional:
            options.append(Option(NOBODY, "Nobody"))
        prompt = self.prompt or f"{scope.source}: which hero?"
        hero = scope.choose(prompt, options, help=sentence(self.effects, sequence.rules))
        if hero not in ("", NOBODY):
            # The key leaves him out, so that sending another earns no fresh roll.
            scope.at("hero", warrior_id=hero).run(self.effects)

    def _tested(self, hero: Subject) -> str:
        stats = (each.stat for each in self.effects if isinstance(each, TestCharacteristic))
        return ", ".join(f"{STAT_NAMES[stat]} {score(hero, stat)}" for stat in stats)

    def words(self, rules: Rules) -> str:
        hero = "a hero who explored" if self.explorer else "a hero"
        verb = "may choose" if self.optional else "chooses"
        return f"the player {verb} {hero}: {clauses(self.effects, rules)}"


class ShareExperience(Effect):
    kind: Literal["share_xp"] = "share_xp"
    title = "Share experience among the heroes"
    says = "the heroes share {amount} experience as the player likes"

    amount: Amount = "D3"

    def run(self, scope: Scope) -> None:
        sequence = scope.sequence
        heroes = (sequence.subject(hero.id) for hero in _free_heroes(scope))
        options = [
            Option(hero.warrior_id, hero.group.name, _progress(hero))
            for hero in heroes
            if thresholds(hero)
        ]
        if not options:
            return
        points = min(scope.roll(self.amount, f"{scope.source}: experience to share"), MOST_SHARED)
        shares: Counter[str] = Counter()

        def give(point: int) -> None:
            prompt = f"Who gains experience point {point} of {points}?"
            shares[scope.at(point).choose(prompt, options)] += 1

        sequence.each(range(1, points + 1), give)
        for hero, by in shares.items():
            name = sequence.roster.group(hero).name
            sequence.apply(XpChanged(group=hero, name=name, by=by, why=scope.source))


def _progress(hero: Subject) -> str:
    threshold = next_threshold(hero)
    return f"{hero.group.xp} experience" + (f", next advance at {threshold}" if threshold else "")
