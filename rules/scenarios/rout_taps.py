"""What players record about Rout tests."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from rules.core.refusal import Refusal
from rules.core.values import Count, Uid
from rules.scenarios.deeds import offer_deeds
from rules.scenarios.play import Game
from rules.scenarios.routs import Nerve, nerve_of, nerves
from rules.scenarios.scoring import result_words, sudden_winners
from rules.scenarios.taps import Tap, recorded


class RoutTested(Tap):
    """With a roll, the app judges it. Without one, the players say what came of it."""

    kind: Literal["rout"] = "rout"
    turn: Count
    warband: Uid
    roll: int | None = Field(None, title="The Rout test")
    by_app: bool = False
    passed: bool = False
    # The roll is the re-roll, so the same failure from two phones is not taken for both.
    again: bool = False

    def apply(self, game: Game) -> Game:
        nerve = nerve_of(game, self.warband)
        tested = self.roll is not None or self.passed
        if nerve.routed or (nerve.passed and tested):
            return game
        self._require_due(game, nerve, tested)
        if self.roll is not None and nerve.rerolling and not self.again:
            return game
        if tested and nerve.sure_rout:
            return self._pass(game, nerve)
        if tested and nerve.sure_test and nerve.tester:
            game = game.but(rout_testers=(*game.play.rout_testers, nerve.tester.id))
        failed = self.roll is not None and self.roll > nerve.needs
        if failed and nerve.second_chances and not nerve.rerolling:
            tests = (*game.play.rout_tests_rerolled, f"{self.turn}/{nerve.warband}")
            return game.but(rout_tests_rerolled=tests)
        if self.passed if self.roll is None else self.roll <= nerve.needs:
            return self._pass(game, nerve)
        forces = (f.but(routed=True) if f in nerve.forces else f for f in game.record.forces)
        return recorded(game, forces=tuple(forces))

    def _pass(self, game: Game, nerve: Nerve) -> Game:
        passes = (*game.play.rout_tests_passed, f"{self.turn}/{nerve.warband}")
        game = game.but(rout_tests_passed=passes)
        return offer_deeds(game, "rout_test_passed", nerve.warband, "It passed a Rout test.")

    def _require_due(self, game: Game, nerve: Nerve, tested: bool) -> None:
        if self.turn != game.play.turn:
            raise Refusal("That Rout test was for another turn.")
        if (winners := sudden_winners(game.record, game.scenario)) is not None:
            raise Refusal(f"The battle is already decided. {result_words(game.record, winners)}")
        if nerve.barred:
            raise Refusal(nerve.barred)
        if not nerve.may_rout:
            raise Refusal(f"{nerve.name} cannot rout until {nerve.by_choice_at} are out of action.")
        if not tested and not nerve.may_give_up:
            raise Refusal(nerve.held)
        if self.again and not nerve.may_roll:
            raise Refusal(f"{nerve.name} has no re-roll, so say whether it passed or routs.")
        if tested and not nerve.tests:
            raise Refusal(f"{game.scenario.name} has no Rout tests.")
        if tested and not nerve.must_test:
            raise Refusal(f"{nerve.name} owes no Rout test yet, though it may rout by choice.")
        if self.roll is not None and not 2 <= self.roll <= 12:
            raise Refusal(f"A 2D6 cannot roll {self.roll}: it shows 2 to 12.")
        if self.roll is not None and not nerve.needs:
            raise Refusal("Its Leadership is not recorded, so say whether it passed.")

    def words(self, game: Game) -> str:
        nerve = nerve_of(game, self.warband)
        by = "The app rolled" if self.by_app else "Rolled"
        against = replace(nerve, rerolling=self.again).against
        roll = f" {by} {self.roll} against {against}." if self.roll else ""
        to_come = "a re-roll" if nerve.may_roll else "a second chance"
        result = "Rout test passed" if nerve.passed else f"Rout test failed, with {to_come} to come"
        return f"{'Routed' if nerve.routed else result}: {nerve.name}.{roll}"


class Rallied(Tap):
    """A warrior's bonus to Rout tests begins or ends."""

    kind: Literal["rallied"] = "rallied"
    warrior: Uid
    active: bool = True

    def apply(self, game: Game) -> Game:
        model = game.model(self.warrior)
        if (model.id in game.play.rallying) == self.active:
            return game
        if self.active and not any((model, False) in nerve.rallies for nerve in nerves(game)):
            raise Refusal(f"{model.name} cannot give a bonus to Rout tests now.")
        others = tuple(uid for uid in game.play.rallying if uid != model.id)
        return game.but(rallying=(*others, model.id) if self.active else others)

    def words(self, game: Game) -> str:
        model = game.model(self.warrior)
        return (
            f"{model.name}’s {model.rout_bonus_from} {'is in effect' if self.active else 'ends'}."
        )
