from rules.exploration.search import explore
from rules.perks.exploration import ExplorationDice
from rules.scenarios.forces import force_of
from tests.rules.lists.muster_roll import Band, may_hold, may_learn, subject
from tests.scripting import battle, built_in, play

hunt = Band("horned-hunters")


def test_one_pathfinder_adds_one_exploration_die():
    roster = hunt(hunt.line("dachs", "initiate"), boss={"knows": ["pathfinder"]})
    asked = play(explore, roster, battle=battle(roster), finished=False).questions[0]
    plain = hunt(hunt.line("dachs", "initiate"))
    assert len(subject(roster).perks_in_warband(ExplorationDice)) == 1
    assert "Pathfinder" in asked.help
    assert "pathfinder" in may_learn(plain, "dachs") - may_learn(roster, "dachs")


def test_its_skills_include_those_that_it_shares():
    assert {"foul-odour", "animal-friendship", "infiltration"} <= may_learn(hunt(), "boss")
    assert "bull-rush" not in may_learn(hunt(), "boss")


def test_initiates_and_zealots_wear_no_armour():
    roster = hunt(hunt.line("dachs", "initiate"), hunt.line("lads", "zealot"))
    for slug in ("shield", "toughened-leathers"):
        assert [may_hold(roster, who, slug) for who in ("boss", "dachs", "lads-1")] == [
            True,
            False,
            False,
        ]


def test_a_drunk_passes_every_test():
    hunters = Band("horned-hunters")
    force = force_of(hunters(hunters.line("sots", "drunken-gang")), built_in(), 0)
    assert [model.always_passes for model in force.fighters] == ["", "Drunk"]


def test_a_priest_of_taal_wears_no_heavy_armour():
    hunters = Band("horned-hunters")
    roster = hunters(hunters.line("esche", "priest-of-taal"))
    assert not may_hold(roster, "esche", "heavy-armour")
