"""Turns typed dice, and a request that the app roll the rest, into taps."""

from collections.abc import Mapping, Sequence
from random import Random

from rules.core.refusal import Refusal
from rules.scenarios.play import Die, Game
from rules.scenarios.taps import Arrived, Rolled, Tap, prompt_for
from rules.scenarios.turns import reinforcements_of, waiting_to_be_drawn


def dice_taps(game: Game, key: str, typed: Mapping[str, int], random: Random | None) -> list[Tap]:
    """With `random`, the app rolls on until the prompt wants nothing more."""
    dice: dict[str, Die] = {}
    while True:
        fresh = {}
        for ask in prompt_for(game, key).due:
            if ask.key in typed:
                fresh[ask.key] = Die(value=typed[ask.key])
            elif random and not ask.told:
                fresh[ask.key] = Die(value=ask.roll(random), by_app=True)
        if not fresh:
            break
        game = Rolled(prompt=key, dice=fresh).apply(game)
        dice |= fresh
    if random and not dice and (due := prompt_for(game, key).due):
        raise Refusal(f"{due[0].label} is not rolled. Type it in.")
    taps: list[Tap] = [Rolled(prompt=key, dice=dice)]
    for force in game.record.forces:
        arrival = reinforcements_of(game, force)
        if random and arrival and arrival.prompt.key == key and arrival.to_draw:
            drawn = random.sample(waiting_to_be_drawn(game, force), arrival.to_draw)
            models = tuple(model.id for model in drawn)
            taps.append(Arrived(turn=game.play.turn, warband=force.warband, models=models))
    return taps


def dice_in_order(game: Game, key: str, values: Sequence[int]) -> dict[str, int]:
    """Gives each value to the next die that falls due. Dice that are all in already stand."""
    typed: dict[str, int] = {}
    for value in values:
        prompt = prompt_for(game, key)
        if not prompt.due and typed:
            raise Refusal(
                f"{prompt.name} took {len(typed)} of those {len(values)} rolls. Check them."
            )
        for ask in prompt.due[:1]:
            typed[ask.key] = value
            game = Rolled(prompt=key, dice={ask.key: Die(value=value)}).apply(game)
    return typed
