import json

import pytest
from django.core.management import CommandError

from rules.authoring.packs import read_pack
from tests.mordheim_site.test_roll_and_odds import run
from tests.scripting import built_in


def by_slug(kind):
    [(printed_kind, rules)] = json.loads(run("rules", kind, "--json"))["rules"].items()
    assert printed_kind == kind
    return {rule["slug"]: rule for rule in rules}


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_what_it_prints_is_a_pack_of_every_built_in_rule(flags):
    assert read_pack(run("rules", *flags).encode()).rules == tuple(built_in())


def test_plain_figures_are_given_even_where_they_are_the_default():
    reikland, ogre = by_slug("warband")["reikland"], by_slug("hireling")["ogre-bodyguard"]
    units = {unit["slug"]: unit for unit in reikland["units"]}

    assert (reikland["most_models"], reikland["extra_gold"]) == (15, 0)
    assert (units["youngblood"]["cost"], units["youngblood"]["starting_xp"]) == (15, 0)
    assert (ogre["cost"], ogre["upkeep"], ogre["rating"], ogre["profile"]["W"]) == (80, 30, 25, 3)


def test_an_unknown_kind_is_refused_with_the_known_ones():
    with pytest.raises(CommandError, match=r"no kind of rule “bands”.*hireling.*warband"):
        run("rules", "bands")
