"""The roster here follows the published catalogues. No player's file has been seen."""

import pytest

from tests.exchange.rosters.samples import figures, imported, line, names, refusal, sample, zipped
from tests.scripting import stats_of

ROS = sample("battlescribe.ros")


@pytest.mark.parametrize("content", [ROS, zipped({"Moss.ros": ROS})], ids=["ros", "rosz"])
def test_it_reads_each_layout_of_a_group(content):
    result = imported(content)
    roster = result.roster

    # 5 + 25, three at 5 + 2, four at 5, 5 + 5 and a Troll's 20; then a Pit Fighter's 22.
    assert figures(result) == ("Orc Mob", 2, 10, 27, 2, 101, 123)
    assert [len(group.members) for group in roster.henchmen] == [3, 4, 1]
    assert (roster.name, names(roster.stash)) == ("Moss & Tusk", ["Shield", "Shield"])
    assert "The file gives a rating of 90; it comes to 123." in result.warnings


def test_advances_are_added_only_where_there_is_no_profile():
    roster = imported(ROS).roster
    boss, ladz = line(roster, "Grüb"), line(roster, "Da Ladz")

    assert list(stats_of(roster, boss.id).values()) == [4, 5, 3, 4, 4, 1, 3, 1, 8]
    assert stats_of(roster, ladz.members[0].id)["I"] == 3
    assert (names(boss.gear), names(boss.skills)) == (["Sword", "Sword"], ["Mighty Blow"])
    assert names(boss.members[0].conditions) == ["Blinded in One Eye"]


def test_new_recruits_json_shares_out_what_is_nested_under_several_models():
    gear = [{"name": "Bow", "number": 4}, {"name": "Experience", "number": 8}]
    archers = {
        "name": "Marksmen",
        "number": 1,
        "categories": [{"name": "Henchmen", "primary": True}],
        "selections": [{"name": "Marksman", "type": "model", "number": 4, "selections": gear}],
    }
    force = {"catalogueName": "Reiklanders (1a)", "selections": [archers]}

    result = imported({"roster": {"name": "Fletchers", "forces": [force]}})

    assert figures(result) == ("Reikland Mercenaries", 0, 4, 0, 0, 28, 28)
    assert names(result.roster.groups[0].gear) == ["Bow"]
    assert "does not say how much gold" in " ".join(result.warnings)


def test_another_game_or_a_catalogue_is_refused():
    assert "Gorkamorka" in refusal(ROS.replace('"Mordheim"', '"Gorkamorka"'))
    assert "not a BattleScribe roster" in refusal("<catalogue/>")
