"""What players record about the table and its dice. Each says how things now stand, so the same
tap from two phones changes nothing the second time.
"""

from math import ceil
from typing import Literal

from pydantic import Field

from rules.core.refusal import Refusal
from rules.core.values import Count, Uid, Variant
from rules.core.words import counted, listed
from rules.scenarios.blows import LAST_SAVE, calls, last_save, next_volley
from rules.scenarios.play import Die, Game
from rules.scenarios.presence import require_on_table
from rules.scenarios.recording import checked
from rules.scenarios.roles import with_defender
from rules.scenarios.rolling import Prompt
from rules.scenarios.setting_up import setup_prompts
from rules.scenarios.turn_tables import with_events
from rules.scenarios.turns import (
    creatures_present,
    reinforcements_of,
    schedule_prompt,
    turn_prompts,
    volley,
    waiting_to_be_drawn,
)

MOST_TURNS = 99


class Tap(Variant):
    def apply(self, game: Game) -> Game:
        raise NotImplementedError

    def words(self, game: Game) -> str:
        """For the log, given the game just after it."""
        raise NotImplementedError


def recorded(game: Game, **changes: object) -> Game:
    """The game with these changes to its record, which must still be consistent."""
    record = checked(game.record.but(**changes), game.scenario, before=game.record)
    return game.but(record=record)


def prompt_for(game: Game, key: str) -> Prompt:
    for prompt in (*setup_prompts(game), *turn_prompts(game)):
        if prompt.key == key:
            return prompt
    raise Refusal("That roll is no longer wanted: the battle has moved on.")


class Rolled(Tap):
    """A die that someone else has already given stands."""

    kind: Literal["rolled"] = "rolled"
    prompt: str
    dice: dict[str, Die]

    def apply(self, game: Game) -> Game:
        for key, die in self.dice.items():
            for ask in prompt_for(game, self.prompt).due:
                if ask.key == key:
                    ask.check(die.value)
                    game = game.but(rolls={**game.play.rolls, key: die})
        return with_events(game, self.prompt)

    def words(self, game: Game) -> str:
        prompt = prompt_for(game, self.prompt)
        told = {ask.key: ask.label for ask in prompt.asks if ask.told and ask.key in self.dice}
        said = [f"{label}: {self.dice[key].value}." for key, label in told.items()]
        if dice := [die for key, die in self.dice.items() if key not in told]:
            by = "the app rolled" if all(die.by_app for die in dice) else "rolled"
            said.append(f"{prompt.name}: {by} {', '.join(str(die.value) for die in dice)}.")
        return " ".join([*said, *prompt.results[:3]])


class StepDone(Tap):
    kind: Literal["step_done"] = "step_done"
    step: Count

    def apply(self, game: Game) -> Game:
        if self.step >= len(game.scenario.setup):
            raise Refusal("This scenario has no such set-up step.")
        return game.but(done=tuple(sorted({*game.play.done, self.step})))

    def words(self, game: Game) -> str:
        return f"{game.scenario.setup[self.step].name}: done."


class TerrainCounted(Tap):
    kind: Literal["terrain"] = "terrain"
    pieces: int = Field(ge=1, le=99, title="Pieces of terrain")
    woods: int = Field(ge=0, le=99, title="Woods")

    def apply(self, game: Game) -> Game:
        if self.woods > self.pieces:
            raise Refusal("There cannot be more woods than pieces of terrain.")
        if self.woods * 2 < self.pieces:
            raise Refusal(
                f"At least half of the terrain must be woods: {counted(self.pieces, 'piece')} "
                f"need {ceil(self.pieces / 2)}, and there are {self.woods}."
            )
        return game.but(pieces=self.pieces, woods=self.woods)

    def words(self, game: Game) -> str:
        return f"{counted(self.pieces, 'piece')} of terrain, with {counted(self.woods, 'wood')}."


class AttackerChosen(Tap):
    kind: Literal["attacker"] = "attacker"
    warband: Uid

    def apply(self, game: Game) -> Game:
        team = game.force(self.warband).team
        return recorded(game, attacker=team, defender=None)

    def words(self, game: Game) -> str:
        return f"Attacker: {game.record.team_name(game.force(self.warband).team)}."


class DefenderChosen(Tap):
    kind: Literal["defender"] = "defender"
    warband: Uid

    def apply(self, game: Game) -> Game:
        record = with_defender(game.record, game.force(self.warband).team)
        return recorded(game, attacker=record.attacker, defender=record.defender)

    def words(self, game: Game) -> str:
        return f"Defender: {game.record.team_name(game.force(self.warband).team)}."


class StartsWith(Tap):
    kind: Literal["starts_with"] = "starts_with"
    warband: Uid
    models: tuple[Uid, ...] = ()

    def apply(self, game: Game) -> Game:
        force, reserves = game.force(self.warband), game.scenario.reserves
        chosen = [model for model in force.models if model.id in self.models]
        if not any(step.how == "choose_starting_models" for step in game.scenario.setup):
            raise Refusal("In this scenario every model starts on the table.")
        if not 1 <= len(chosen) <= reserves.starting:
            raise Refusal(
                f"A warband starts with 1 to {reserves.starting} models, "
                f"and {force.name} has {len(chosen)} ticked."
            )
        if reserves.no_large and (large := [model.name for model in chosen if model.large]):
            raise Refusal(f"No Large model may start on the table: {listed(large)} must wait.")
        ids = tuple(model.id for model in chosen)
        if game.play.turn > 1 and game.play.starting.get(self.warband) != ids:
            raise Refusal("The starting models cannot be changed after the first turn.")
        return game.but(starting={**game.play.starting, self.warband: ids})

    def words(self, game: Game) -> str:
        names = listed(game.model(uid).name for uid in game.play.starting[self.warband])
        return f"{game.force(self.warband).name} starts with {names}."


class Arrived(Tap):
    kind: Literal["arrived"] = "arrived"
    turn: Count
    warband: Uid
    models: tuple[Uid, ...] = ()

    def apply(self, game: Game) -> Game:
        force, key = game.force(self.warband), f"{self.turn}/{self.warband}"
        if key in game.play.arrivals:
            return game
        arrival = reinforcements_of(game, force) if self.turn == game.play.turn else None
        drawn = tuple(m.id for m in waiting_to_be_drawn(game, force) if m.id in self.models)
        if not (arrival and arrival.to_draw):
            raise Refusal(f"No reserves of {force.name} are due.")
        if len(drawn) != arrival.to_draw:
            raise Refusal(
                f"{force.name} is due {counted(arrival.to_draw, 'model')}, not {len(drawn)}."
            )
        return game.but(arrivals={**game.play.arrivals, key: drawn})

    def words(self, game: Game) -> str:
        drawn = game.play.arrivals[f"{self.turn}/{self.warband}"]
        return f"Arriving: {listed(game.model(uid).name for uid in drawn)}."


class TurnBegun(Tap):
    kind: Literal["turn"] = "turn"
    turn: Count

    def apply(self, game: Game) -> Game:
        limit = game.scenario.turn_limit or MOST_TURNS
        if self.turn <= game.play.turn:
            return game
        if self.turn > game.play.turn + 1:
            raise Refusal(f"Turn {game.play.turn + 1} comes next.")
        if self.turn > limit:
            raise Refusal(f"{game.scenario.name} lasts {counted(limit, 'turn')}. End the battle.")
        if (schedule := schedule_prompt(game)) and schedule.due:
            raise Refusal("Make this turn’s event roll first.")
        if any(step.how == "choose_starting_models" for step in game.scenario.setup):
            for force in game.record.forces:
                if force.models and force.warband not in game.play.starting:
                    raise Refusal(f"Choose the models that {force.name} starts with first.")
        firing = next_volley(game, creatures_present(game), volley(game))
        return game.but(turn=self.turn, volley=firing)

    def words(self, game: Game) -> str:
        return f"Turn {self.turn} begins."


class TestCalled(Tap):
    __test__ = False
    kind: Literal["test"] = "test"
    event: str = Field(max_length=80)
    warrior: Uid
    # Which of this turn's it is, for a hit or a save that can come more than once.
    number: int = Field(1, ge=1, le=99)

    def apply(self, game: Game) -> Game:
        model = game.model(self.warrior)
        if calls(game, self.event, model) >= self.number:
            return game
        called = ("on_failed_leadership", "to_wound")
        tested = [event.slug for event in game.scenario.events if event.rolled in called]
        tested += [LAST_SAVE] if last_save(game, model) else []
        if self.event not in tested or not game.play.turn:
            raise Refusal("There is no such test to take now.")
        require_on_table(game, model.id)
        key = f"{game.play.turn}/{self.event}/{model.id}"
        return game.but(tests_called=(*game.play.tests_called, key))

    def words(self, game: Game) -> str:
        return f"{game.named(self.warrior)} needs a roll: make it under “This turn”."
