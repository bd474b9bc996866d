"""Which scenario is played: the roll, and whoever may pick in its place."""

from collections.abc import Iterable

from rules.core.roster import Roster, count_in
from rules.core.ruleset import Rules
from rules.core.traits import all_hold
from rules.core.words import listed
from rules.perks.battles import PicksScenario
from rules.running.battle import Battle
from rules.running.quantities import figure, modifiers, rating
from rules.running.sequence import RuleSequence
from rules.running.subject import Subject
from rules.scenarios.scenario import Scenario
from rules.scenarios.tables import PROGRESS_DICE, Chooser, Draw, draw_for

# The rolls' keys among the answers given before a battle.
SCENARIO_ROLL, PROGRESS_ROLL = "scenario", "progress"


def rights(roster: Roster, rules: Rules) -> list[str]:
    picks = Subject(roster, rules).perks_in_warband(PicksScenario)
    return [f"{right.name}: {right.perk.words(rules)}" for right in picks]


def who_picks(rosters: list[Roster], rules: Rules) -> str:
    """Who picks with no roll, in words. Empty if nobody may.

    Rival rights cancel out, unless a progress table ranks the warbands.
    """
    pickers = {}
    for roster in rosters:
        rivals = sorted((r for r in rosters if r is not roster), key=lambda r: rating(r, rules))
        for right in Subject(roster, rules).perks_in_warband(PicksScenario):
            for picker in rivals[:1] if right.perk.opponent else [roster]:
                pickers[picker.id] = f"{picker.name} picks the scenario ({right.name})."
    if len(pickers) > 1 and (draw := draw_for(rules, len(rosters))).progress:
        first = _foremost([r for r in rosters if r.id in pickers], "highest", draw, rules)
        return pickers[first[0].id] if len(first) == 1 else f"{_named(first)} picks the scenario."
    return "".join(pickers.values()) if len(pickers) == 1 else ""


def _foremost(rosters: list[Roster], chooser: Chooser, draw: Draw, rules: Rules) -> list[Roster]:
    """By the progress table's counter. A tie goes to the higher rating."""
    sign = 1 if chooser == "highest" else -1
    ranks = {r.id: (sign * count_in(r.counters, draw.counter), rating(r, rules)) for r in rosters}
    return [roster for roster in rosters if ranks[roster.id] == max(ranks.values())]


def _named(level: list[Roster]) -> str:
    names = listed(roster.name for roster in level)
    return f"The winner of a roll-off between {names}" if len(level) > 1 else names


def progress_result(roll: int, rosters: list[Roster], draw: Draw, rules: Rules) -> str:
    row = draw.progress_row(roll)
    if row is None:
        return "The scenario is rolled for."
    if len(rosters) < 2:
        counter = rules.name_of("counter", draw.counter).lower()
        return f"The warband with the {row.chooser} {counter} chooses the scenario."
    favoured = [r for r in rosters if row.instead and all_hold(row.instead, Subject(r, rules))]
    first = _foremost(favoured or rosters, row.chooser, draw, rules)
    return f"{_named(first)} chooses the scenario."


def as_read(roll: int, draw: Draw, rosters: Iterable[Roster], rules: Rules) -> tuple[int, str]:
    """The roll once every warband's rules have moved it along the table, and why, in words."""
    warbands = [Subject(roster, rules) for roster in rosters]
    by = sum(figure(warband, "scenario_roll") for warband in warbands)
    if not by:
        return roll, ""
    rolls = list(draw.picks)
    read = rolls[min(max(rolls.index(roll) + by, 0), len(rolls) - 1)]
    names = (held.name for warband in warbands for held in modifiers(warband, "scenario_roll"))
    return read, f"{by:+} for {listed(dict.fromkeys(names))}"


def note_the_roll(sequence: RuleSequence, battle: Battle) -> None:
    """Puts the rolls in the history, if any was made."""
    if sequence.answers.keys().isdisjoint((SCENARIO_ROLL, PROGRESS_ROLL)):
        return
    draw = draw_for(sequence.rules, len(battle.forces))
    if PROGRESS_ROLL in sequence.answers:
        roll = sequence.roll(PROGRESS_ROLL, PROGRESS_DICE, "Progress table", flexible=False)
        result = progress_result(roll, list(sequence.rosters.values()), draw, sequence.rules)
        sequence.explain(PROGRESS_ROLL, outcome=result)
        if draw.progress_row(roll) or SCENARIO_ROLL not in sequence.answers:
            return
    roll = sequence.roll(SCENARIO_ROLL, draw.dice, "Scenario", flexible=False)
    roll, moved = as_read(roll, draw, sequence.rosters.values(), sequence.rules)
    picked = draw.picks[roll]
    scenario = sequence.rules.get(Scenario, battle.scenario)
    if not picked:
        outcome = f"A free choice: {scenario.name}."
    elif scenario in picked:
        outcome = f"{scenario.name}."
    else:
        rolled = listed((other.name for other in picked), "or")
        outcome = f"{rolled}, but the players chose {scenario.name}."
    sequence.explain(SCENARIO_ROLL, outcome=f"{moved}. {outcome}" if moved else outcome)
