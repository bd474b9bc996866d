import json

import pytest
from django.core.management import CommandError

from rules.authoring.packs import read_pack
from rules.core.ruleset import Rule
from tests.mordheim_site.test_roll_and_odds import run
from tests.scripting import built_in


def by_slug(kind):
    [(printed_kind, rules)] = json.loads(run("rules", kind, "--json"))["rules"].items()
    assert printed_kind == kind
    return {rule["slug"]: rule for rule in rules}


@pytest.mark.slow
def test_all_that_it_prints_is_one_pack():
    assert list(read_pack(run("rules").encode()).rules) == list(built_in())


@pytest.mark.slow
def test_what_it_prints_for_each_kind_is_a_pack_of_its_built_in_rules():
    packs = (read_pack(run("rules", kind, "--json").encode()) for kind in Rule.kinds)

    assert [rule for pack in packs for rule in pack.rules] == list(built_in())


def test_with_no_kind_it_prints_them_all():
    printed = json.loads(run("rules", "--json"))["rules"]

    assert sum(map(len, printed.values())) == len(list(built_in()))
    assert len(printed["warband"]) >= 71 and len(printed["hireling"]) >= 100


def test_plain_figures_are_given_even_where_they_are_the_default():
    reikland, ogre = by_slug("warband")["reikland"], by_slug("hireling")["ogre-bodyguard"]
    units = {unit["slug"]: unit for unit in reikland["units"]}

    assert (reikland["most_models"], reikland["extra_gold"]) == (15, 0)
    assert (units["youngblood"]["cost"], units["youngblood"]["starting_xp"]) == (15, 0)
    assert (ogre["cost"], ogre["upkeep"], ogre["rating"], ogre["profile"]["W"]) == (80, 30, 25, 3)


def test_an_unknown_kind_is_refused_with_the_known_ones():
    with pytest.raises(CommandError, match=r"no kind of rule “bands”.*hireling.*warband"):
        run("rules", "bands")
