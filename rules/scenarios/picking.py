"""Which scenario is played: the roll, and whoever may pick in its place."""

from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.core.words import listed
from rules.perks.battles import PicksScenario
from rules.running.battle import Battle
from rules.running.quantities import rating
from rules.running.sequence import RuleSequence
from rules.running.subject import Subject
from rules.scenarios.scenario import Scenario
from rules.scenarios.tables import draw_for

# The roll's key among the answers given before a battle.
SCENARIO_ROLL = "scenario"


def rights(roster: Roster, rules: Rules) -> list[str]:
    picks = Subject(roster, rules).perks_in_warband(PicksScenario)
    return [f"{right.name}: {right.perk.words(rules)}" for right in picks]


def who_picks(rosters: list[Roster], rules: Rules) -> str:
    """Who picks with no roll, in words. Empty if nobody may, or if rival rights cancel out."""
    pickers = {}
    for roster in rosters:
        rivals = sorted((r for r in rosters if r is not roster), key=lambda r: rating(r, rules))
        for right in Subject(roster, rules).perks_in_warband(PicksScenario):
            for picker in rivals[:1] if right.perk.opponent else [roster]:
                pickers[picker.id] = f"{picker.name} picks the scenario ({right.name})."
    return "".join(pickers.values()) if len(pickers) == 1 else ""


def note_the_roll(sequence: RuleSequence, battle: Battle) -> None:
    """Puts the roll in the history, if one was made."""
    if SCENARIO_ROLL not in sequence.answers:
        return
    draw = draw_for(sequence.rules, len(battle.forces))
    picked = draw.picks[sequence.roll(SCENARIO_ROLL, draw.dice, "Scenario", flexible=False)]
    scenario = sequence.rules.get(Scenario, battle.scenario)
    if not picked:
        outcome = f"A free choice: {scenario.name}."
    elif scenario in picked:
        outcome = f"{scenario.name}."
    else:
        rolled = listed((picker.name for picker in picked), "or")
        outcome = f"{rolled}, but the players chose {scenario.name}."
    sequence.explain(SCENARIO_ROLL, outcome=outcome)
