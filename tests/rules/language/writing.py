"""Writes house rules as a club would, onto a copy of the Reikland list."""

import yaml

from rules.authoring.checking import problems
from rules.core.catalogue import WarbandList
from rules.core.ruleset import Rule
from tests.scripting import built_in, group, warband


def rules_with(trait="{}", *others, on="", unit=None, **fields):
    """`trait` is a special rule of the list, or of the unit `on`, whose fields `unit` sets."""
    data = built_in().get(WarbandList, "reikland").stored() | fields
    owner = next((each for each in data["units"] if each["slug"] == on), data)
    owner["special_rules"] = [{"name": "Odd Custom", **yaml.safe_load(trait)}]
    owner |= unit or {}
    written = [Rule.model_validate(rule) for rule in (data, *map(yaml.safe_load, others))]
    rules = built_in().amended(*written)
    assert [str(problem) for rule in written for problem in problems(rule, rules)] == []
    return rules


def band(*more, **fields):
    """A captain (20 experience), a champion (8) and three warriors: rating 53."""
    lines = (group("boss", "mercenary-captain"), group("hans"), group("lads", "warrior", size=3))
    return warband(*lines, *more, **fields)
