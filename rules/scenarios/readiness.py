"""Whether a warband may start a battle."""

from rules.core.catalogue import WarbandList, tags_of
from rules.core.refusal import Refusal
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.market.hiring import barred_hirelings
from rules.market.options import why_must_stay
from rules.market.owed_choices import choices_unmade
from rules.market.upkeep import owed
from rules.running.battle import Battle
from rules.running.sequence import RuleSequence
from rules.scenarios.scenario import Scenario
from rules.territories.siting import why_not_here
from rules.warband.limits import problems, unready


def why_barred(roster: Roster) -> str:
    """What no arbiter can waive."""
    return {
        "retired": f"{roster.name} has left the campaign.",
        "battle": f"{roster.name} must finish its last battle and its aftermath first.",
    }.get(roster.phase, "")


def why_unready(roster: Roster, rules: Rules) -> list[str]:
    """What an arbiter can waive."""
    limits = problems if roster.phase == "founding" else unready
    duties = (*choices_unmade(roster), *owed(roster, rules), *why_must_stay(roster, rules))
    reasons = [*duties, *limits(roster, rules)]
    if imported := roster.tallies.get("imported-barred"):
        barred = barred_hirelings(roster, rules)
        reasons += (f"{barred[group]} Dismiss him first." for group in imported if group in barred)
    return reasons


def why_not_allies(battle: Battle, rules: Rules) -> list[str]:
    return [
        f"{force.name} never allies with a warband like {ally.name}. Put them on different sides."
        for force in battle.forces
        if (listed := rules.find(WarbandList, force.type))
        for ally in battle.forces
        if ally.team == force.team and ally.warband != force.warband
        if tags_of(ally.type, rules).intersection(listed.never_allies_tags)
    ]


def why_outclassed(battle: Battle, rules: Rules) -> list[str]:
    """A guest's rating may not be known."""
    scenario = rules.get(Scenario, battle.scenario)
    return [
        f"{scenario.name} needs a rating of {scenario.least_rating} or more, "
        f"and {force.name} has {force.rating}."
        for force in battle.forces
        if not force.guest and force.rating < scenario.least_rating
    ]


def require_ready(sequence: RuleSequence, battle: Battle) -> None:
    for roster in sequence.rosters.values():
        if reason := why_barred(roster):
            raise Refusal(reason)
        for reason in why_unready(roster, sequence.rules):
            sequence.forbid(reason if roster.name in reason else f"{roster.name}: {reason}")
        if not battle.force(roster.id).fighters:
            sequence.forbid(f"{roster.name} has nobody to fight with.")
    for reason in why_not_here(battle, sequence.rosters.values(), sequence.rules):
        sequence.forbid(reason)
    for reason in why_not_allies(battle, sequence.rules):
        sequence.forbid(reason)
    for reason in why_outclassed(battle, sequence.rules):
        sequence.forbid(reason)
