"""Sets a scenario up with no database, and plays it by taps."""

from rules.running.battle import Battle, Terms
from rules.scenarios import payout
from rules.scenarios.app_rolls import dice_taps
from rules.scenarios.combat_taps import Felled
from rules.scenarios.forces import force_of
from rules.scenarios.muster import with_scenario_models
from rules.scenarios.play import Game, Play
from rules.scenarios.scoring import with_result
from rules.scenarios.setting_up import setup_prompts
from rules.scenarios.taps import TurnBegun, prompt_for
from rules.scenarios.turns import turn_prompts
from tests.scripting import built_in, group, play, warband


def company(id, size=9, *extra, stats=None, **fields):
    """Heroes "id-boss", "id-1" (with a bow), "id-2" and "id-3", then henchmen "id-lads-1"..."""
    return warband(
        group(f"{id}-boss", "mercenary-captain", stats=stats),
        group(f"{id}-1", gear=["bow"]),
        group(f"{id}-2"),
        group(f"{id}-3", "youngblood"),
        group(f"{id}-lads", "warrior", size=size - 4),
        *extra,
        id=id,
        **fields,
    )


A, B = company("a"), company("b")


def stage(scenario, *rosters, teams=None, ratings=None, rules=None, **terms):
    rules, rosters = rules or built_in(), rosters or (A, B)
    teams = teams or range(len(rosters))
    forces = [
        force_of(roster, rules, team).but(rating=rating)
        for roster, team, rating in zip(
            rosters, teams, ratings or [100] * len(rosters), strict=True
        )
    ]
    record = Battle(id="battle", scenario=scenario, forces=forces, terms=Terms(**terms))
    return Game(Play(record=with_scenario_models(record, rules)), rules)


def tap(game, *taps):
    for each in taps:
        game = each.apply(game)
    return game


def fell(game, by, *victims):
    return tap(game, *(Felled(victim=victim, by=by) for victim in victims))


def to_turn(game, turn):
    return tap(game, *(TurnBegun(turn=n) for n in range(game.play.turn + 1, turn + 1)))


def prompt(game, name):
    return next((p for p in (*setup_prompts(game), *turn_prompts(game)) if p.name == name), None)


def roll(game, name, *dice):
    """Types the dice into the step or event with this name, in the order it asks for them."""
    key = prompt(game, name).key
    for die in dice:
        game = tap(game, *dice_taps(game, key, {prompt_for(game, key).due[0].key: die}, None))
    return game


def ended(game, *winners):
    """The record, with these teams as winners. With none named, the record must decide."""
    return with_result(game.record, game.scenario, winners or None)


def results(record):
    return [force.result for force in record.forces]


def xp_gained(record, roster):
    after = play(payout.award_experience, roster, battle=record).roster
    return {line.id: line.xp - roster.group(line.id).xp for line in after.groups}


def rewarded(record, roster, *dice):
    return play(payout.pay_rewards, roster, *dice, battle=record).roster
