"""An unhurt human, for trying a table and for its odds."""

from rules.core.roster import Group, Roster, Warrior
from rules.core.ruleset import Rules
from rules.core.values import Stats
from rules.running.subject import Subject

HUMAN: Stats = {"M": 4, "WS": 3, "BS": 3, "S": 3, "T": 3, "W": 1, "I": 3, "A": 1, "Ld": 7}


def sample_warrior(rules: Rules) -> Subject:
    warrior = Warrior(id="sample", name="The warrior")
    group = Group(
        id=warrior.id,
        name=warrior.name,
        role="hero",
        unit_name="Human",
        race="human",
        base=HUMAN,
        members=(warrior,),
    )
    roster = Roster(
        id="sample",
        name="The warband",
        type_name="Sample",
        phase="market",
        leader=warrior.id,
        groups=(group,),
    )
    return Subject(roster, rules, warrior.id)
