"""A scenario's own hits, saves and volleys, for which the companion rolls or keeps count."""

from math import ceil

from rules.core.wounding import to_wound
from rules.running.battle import Fighter
from rules.scenarios.play import Game
from rules.scenarios.rolling import Prompt

# The key, among a turn's calls, of a creature's special save. No event's slug has a dot.
LAST_SAVE = "last.save"


def calls(game: Game, event: str, model: Fighter) -> int:
    """How many times this turn the players have called for its roll."""
    return game.play.tests_called.count(f"{game.play.turn}/{event}/{model.id}")


def roll_to_wound(prompt: Prompt, event: str, strength: int, model: Fighter) -> None:
    toughness = model.profile.get("T")
    for number in range(calls(prompt.game, event, model)):
        if not isinstance(toughness, int):
            prompt.results.append(f"{model.name} takes a Strength {strength} hit.")
        elif (needs := to_wound(strength, toughness)) is None:
            prompt.results.append(f"{model.name} is too tough to be wounded.")
        elif roll := prompt.roll(
            f"{model.id}/{number}", f"{model.name}: to wound", help=f"{needs} or more."
        ):
            prompt.results.append(f"{model.name} is {'wounded' if roll >= needs else 'unhurt'}.")


def last_save(game: Game, model: Fighter) -> int:
    """What it needs, once the model is down to its last Wound. Until then, 0."""
    creature, wounds = game.scenario.creature(model.creature), model.profile.get("W")
    if creature is None or not isinstance(wounds, int) or model.id in game.out:
        return 0
    return creature.last_save if wounds - game.play.wounds_lost.get(model.id, 0) == 1 else 0


def roll_last_saves(prompt: Prompt, needs: int, model: Fighter) -> None:
    for number in range(calls(prompt.game, LAST_SAVE, model)):
        if roll := prompt.roll(number, f"{model.name}: special save", help=f"{needs} or more."):
            prompt.results.append("Saved." if roll >= needs else "Not saved.")


def next_volley(game: Game, present: list[Fighter], reloading: tuple[str, ...]) -> tuple[str, ...]:
    """Of each kind of creature that fires by halves, half of those standing, rounded up."""
    firing: list[str] = []
    for creature in (creature for creature in game.scenario.creatures if creature.volleys):
        standing = [m.id for m in present if m.creature == creature.slug and m.id not in game.out]
        firing += [uid for uid in standing if uid not in reloading][: ceil(len(standing) / 2)]
    return tuple(firing)
