"""The bounties that a battle is fought for."""

from battles.line_up import rosters_at_the_start
from battles.models.battle import Battle
from rules.core.roster import Bounty
from rules.running.bounties import Wanted, wanted_among


def wanted_in(battle: Battle) -> Wanted:
    return wanted_among(rosters_at_the_start(battle)) if battle.rules.names("bounty") else {}


def wanted_on_the_table(battle: Battle) -> list[tuple[str, str, Bounty]]:
    """Each bounty with the names of its warrior and his warband."""
    wanted = wanted_in(battle)
    return [
        (fighter.name, force.name, bounty)
        for force in battle.record.forces
        for fighter in force.fighters
        for bounty in wanted.get(fighter.id, ())
    ]
