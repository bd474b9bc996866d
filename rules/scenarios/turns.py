"""What happens in each turn: scheduled events, reminders and reinforcements."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rules.core.words import capital, counted, listed
from rules.running.battle import Fighter, Force
from rules.scenarios.blows import LAST_SAVE, calls, next_volley, roll_last_saves, roll_to_wound
from rules.scenarios.muster import leadership
from rules.scenarios.parts import TurnEvent
from rules.scenarios.play import Game
from rules.scenarios.rolling import Prompt
from rules.scenarios.setting_up import group_name, groups_held_back
from rules.scenarios.turn_tables import table_prompts

# A Scatter die shows a Hit on two faces of six, and otherwise an arrow read as a clock's hand.
SCATTER = (0,) * 6 + tuple(range(1, 13))
MOST_SHOTS = 20


def turn_prompts(game: Game) -> list[Prompt]:
    if not game.play.turn:
        return []
    return [
        *table_prompts(game),
        *_schedule(game),
        *_events(game),
        *_creatures(game),
        *_reinforcements(game),
        *_latecomers(game),
    ]


def happened_on(game: Game, event: TurnEvent) -> int | None:
    """The turn in which a scheduled event happened. Events due in one turn share one die."""
    for chance in sorted(event.chances, key=lambda chance: chance.turn):
        roll = game.rolled(f"turn/{chance.turn}/schedule/die") or 1
        if chance.turn <= game.play.turn and roll >= chance.needs:
            return chance.turn
    return None


def schedule_prompt(game: Game) -> Prompt | None:
    turn = game.play.turn
    chances = [
        (event.name, chance.needs)
        for event in game.scenario.events
        for chance in event.chances
        if chance.turn == turn and chance.needs > 1 and happened_on(game, event) in (None, turn)
    ]
    if not chances:
        return None
    text = " ".join(f"{name} on a {need}{'+' if need < 6 else ''}." for name, need in chances)
    prompt = Prompt(game, f"turn/{turn}/schedule", "Start of the turn", text)
    roll = prompt.roll("die", "Event roll")
    if roll is not None and roll < min(need for _, need in chances):
        prompt.results.append("Nothing happens this turn.")
    return prompt


def _schedule(game: Game) -> list[Prompt]:
    return [prompt] if (prompt := schedule_prompt(game)) else []


def _events(game: Game) -> Iterator[Prompt]:
    turn = game.play.turn
    for event in game.scenario.events:
        if turn < event.from_turn or (event.chances and happened_on(game, event) != turn):
            continue
        prompt = Prompt(game, f"turn/{turn}/event/{event.slug}", event.name, event.text)
        if event.rolled == "on_failed_leadership":
            for _, model in game.record.models():
                if f"{turn}/{event.slug}/{model.id}" in game.play.tests_called:
                    _test(prompt, event, game.as_now(model))
        elif event.rolled == "to_wound":
            for _, model in game.record.models():
                roll_to_wound(prompt, event.slug, event.strength, game.as_now(model))
        elif event.roll and event.rolled == "for_each_creature":
            for creature in creatures_present(game):
                if creature.id not in game.out:
                    amount = prompt.roll(creature.id, creature.name, event.roll)
                    if amount is not None:
                        prompt.results.append(f"{creature.name}: {event.outcome(amount)}")
        elif event.roll:
            amount = prompt.roll("amount", capital(event.counts or event.name), event.roll)
            if amount is not None:
                amount += turn - event.from_turn if event.adds_turns else 0
                prompt.results.append(event.outcome(amount))
                for shot in range(1, min(amount, MOST_SHOTS) + 1) if event.scatters else ():
                    _scatter(prompt, shot)
        yield prompt


def sure_test(game: Game, model: Fighter, *, apart_from: str = "") -> str:
    """What would pass his Leadership test, unless he is known to have taken one already."""
    events = [
        event.slug for event in game.scenario.events if event.rolled == "on_failed_leadership"
    ]
    tests = tuple(f"/{event}/{model.id}" for event in events)
    called = any(call.endswith(tests) for call in game.play.tests_called if call != apart_from)
    return "" if called or model.id in game.play.rout_testers else model.sure_test


def _test(prompt: Prompt, event: TurnEvent, model: Fighter) -> None:
    needs = leadership(model)
    help = f"Passed on {needs} or less." if needs else ""
    call = f"{prompt.game.play.turn}/{event.slug}/{model.id}"
    if model.always_passes:
        help += f" {model.always_passes}: he passes without a roll."
    elif sure := sure_test(prompt.game, model, apart_from=call):
        help += f" {sure}: if this is his first Leadership test, he passes without a roll."
    roll = prompt.roll(f"{model.id}/test", f"{model.name}: Leadership test", "2D6", help)
    if roll is None:
        return
    if roll <= needs:
        prompt.results.append(f"{model.name} passes.")
        return
    fails = (
        f"{model.name} fails" if needs else f"If {roll} is over his Leadership, {model.name} fails"
    )
    if not event.roll:
        prompt.results.append(f"{fails}.")
    elif amount := prompt.roll(f"{model.id}/then", f"{model.name}: {event.counts}", event.roll):
        prompt.results.append(f"{fails}: {event.outcome(amount)}")


def _scatter(prompt: Prompt, shot: int) -> None:
    help = "0 for a Hit, or the arrow as a clock’s hand, with 12 to the north."
    arrow = prompt.draw(f"{shot}/arrow", f"Shot {shot}: Scatter die", SCATTER, help)
    if arrow == 0:
        prompt.results.append(f"Shot {shot} lands where it was placed.")
    elif arrow and (inches := prompt.roll(f"{shot}/inches", f"Shot {shot}: inches")):
        prompt.results.append(f"Shot {shot} moves {inches}″ toward {arrow} o’clock.")


def creatures_present(game: Game) -> list[Fighter]:
    waiting = {e.slug for e in game.scenario.events if e.chances and not happened_on(game, e)}
    late = {
        creature.slug for creature in game.scenario.creatures if creature.arrives_with in waiting
    }
    return [creature for creature in game.record.creatures if creature.creature not in late]


def volley(game: Game) -> tuple[str, ...]:
    """Who fires this turn, those who have only just arrived included."""
    new = {e.slug for e in game.scenario.events if happened_on(game, e) == game.play.turn}
    kinds = {creature.slug for creature in game.scenario.creatures if creature.arrives_with in new}
    landed = [model for model in game.record.creatures if model.creature in kinds]
    if not landed:
        return game.play.volley
    # Losses in the turn that they land do not change who was told off to fire.
    return (*game.play.volley, *next_volley(game.recording(casualties=()), landed, ()))


def _creatures(game: Game) -> Iterator[Prompt]:
    turn = game.play.turn
    if firing := [game.model(uid).name for uid in volley(game) if uid not in game.out]:
        text = f"{counted(len(firing), 'shot')}, from {listed(firing)}."
        yield Prompt(game, f"turn/{turn}/volley", "The volley", text)
    for model in game.record.creatures:
        creature = game.scenario.creature(model.creature)
        if creature and calls(game, LAST_SAVE, model):
            prompt = Prompt(game, f"turn/{turn}/save/{model.id}", f"{model.name}’s last Wound")
            roll_last_saves(prompt, creature.last_save, model)
            yield prompt


def waiting_to_be_drawn(game: Game, force: Force) -> list[Fighter]:
    """The models that did not start and have not been drawn since."""
    starting = game.play.starting.get(force.warband)
    if starting is None:
        return []
    present = {*starting, *(uid for drawn in game.play.arrivals.values() for uid in drawn)}
    return [model for model in force.models if model.id not in present]


class Reinforcements(NamedTuple):
    prompt: Prompt
    # How many models are still to be drawn this turn.
    to_draw: int


def reinforcements_of(game: Game, force: Force) -> Reinforcements | None:
    turn, reserves = game.play.turn, game.scenario.reserves
    waiting = waiting_to_be_drawn(game, force)
    arrived = game.play.arrivals.get(f"{turn}/{force.warband}", ())
    if turn < reserves.from_turn or force.routed or not (waiting or arrived):
        return None
    text = f"{counted(len(waiting), 'model')} in reserve."
    prompt = Prompt(game, f"turn/{turn}/arrivals/{force.warband}", f"{force.name}: reserves", text)
    number = prompt.roll("number", f"{force.name}: how many arrive", reserves.arriving) or 0
    if arrived:
        prompt.results.append(f"Arriving: {listed(game.model(uid).name for uid in arrived)}.")
    return Reinforcements(prompt, max(0, min(number - len(arrived), len(waiting))))


def _reinforcements(game: Game) -> Iterator[Prompt]:
    for force in game.record.forces:
        if arrival := reinforcements_of(game, force):
            yield arrival.prompt


def _arrives_on(game: Game, group: list[Fighter]) -> int | None:
    reserves = game.scenario.reserves
    for turn in range(reserves.from_turn, game.play.turn + 1):
        if (game.rolled(f"turn/{turn}/late/{group[0].group}") or 0) >= reserves.group_needs:
            return turn
    return None


def _latecomers(game: Game) -> Iterator[Prompt]:
    turn, reserves = game.play.turn, game.scenario.reserves
    text = f"Each hero or group arrives on a {reserves.group_needs} or more."
    prompt = Prompt(game, f"turn/{turn}/late", "Defenders in reserve", text)
    arriving = []
    for group in groups_held_back(game) if turn >= reserves.from_turn else ():
        if _arrives_on(game, group) in (None, turn):
            prompt.roll(group[0].group, group_name(group))
            arriving += [group_name(group)] if _arrives_on(game, group) else []
    if arriving and not prompt.due:
        prompt.results.append(f"Arriving: {listed(arriving)}.")
        if edge := prompt.roll("edge", "Their edge", help="Round the table: 1, 2-3, 4-5 and 6."):
            prompt.results.append(f"They come on at edge {edge // 2 + 1} of the four.")
    if prompt.asks:
        yield prompt


def in_reserve(game: Game) -> set[str]:
    late = (group for group in groups_held_back(game) if not _arrives_on(game, group))
    undrawn = (waiting_to_be_drawn(game, force) for force in game.record.forces)
    return {model.id for models in (*late, *undrawn) for model in models}


def in_turn(key: str, turn: int) -> str:
    """The key of the same roll in another turn."""
    return re.sub(r"^turn/\d+/", f"turn/{turn}/", key)
