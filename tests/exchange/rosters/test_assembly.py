"""The player's numbers are kept, whatever the format."""

import pytest

from rules.core.catalogue import Item
from rules.growth.advances import advances_waiting
from tests.exchange.rosters.samples import TOOLHEIM, figures, imported, line, names
from tests.scripting import built_in, stats_of

HEADING = "Role,Name,Type,Count,XP,M,T,Equipment,Skills,Injuries\n"


def table(type, *rows):
    return f"{HEADING}Warband,Ours,{type}\n" + "".join(f"{row}\n" for row in rows)


def test_advances_and_injuries_are_not_applied_twice_and_nothing_is_owed():
    roster = imported(TOOLHEIM).roster

    assert list(stats_of(roster, roster.leader).values()) == [3, 5, 4, 3, 3, 1, 4, 1, 8]
    assert not advances_waiting(roster, built_in())


@pytest.mark.parametrize(
    ("type", "row", "expected"),
    [
        ("Reikland", 'Hero,H,Captain,1,20,3,3,"Heavy Armour, Shield"', (3, 3)),
        ("Possessed", "Hero,H,Mutant,1,0,5,3,,Cloven Hoofs", (5, 3)),
        ("Reikland", 'Hero,H,Captain,1,20,2,2,,,"Leg Wound, Leg Wound, Chest Wound"', (2, 2)),
        ("Reikland", "Hero,H,Captain,1,20,2,3", (2, 3)),
        ("Reikland", "Hero,H,Captain,1,20,,,,,Leg Wound", (3, 3)),
        ("Orcs", "Hero,H,Squig,1,0,2D6,3,,,Leg Wound", ("2D6", 3)),
    ],
)
def test_movement_and_toughness_come_out_as_written(type, row, expected):
    roster = imported(table(type, row)).roster

    profile = stats_of(roster, roster.leader)
    assert (profile["M"], profile["T"]) == expected


def test_a_recognised_injury_is_one_that_the_sawbones_treats():
    (wound,) = imported(TOOLHEIM).roster.groups[0].members[0].conditions

    assert (wound.surgery, wound.stats) == ("limb-surgery", {"M": -1})


def test_unknown_items_and_rules_are_kept_as_text():
    hero = line(imported(TOOLHEIM).roster, "Пётр")

    assert (hero.gear[1].item, hero.gear[1].name) == ("", "Boathook of the Drowned")
    assert [(each.slug, each.name) for each in hero.skills] == [("", "Hates Ferrymen")]


def test_an_illegal_roster_is_warned_about_and_not_repaired():
    result = imported(table("Reikland", "Hero,Champ,Champion,3,2", "Henchmen,Mob,Warrior,14"))

    assert (len(result.roster.heroes), result.roster.size) == (3, 17)
    for warning in (
        "The limit for Champion is 2 in a warband, not 3.",
        "A group such as Mob may have 5 members, not 14.",
        "Champ 1 has 2 experience, less than the 8 that his type starts with. It is kept.",
        "The file names no leader, so Champ 1 leads.",
    ):
        assert warning in result.warnings


@pytest.mark.parametrize("type", ["Purple Orcs", "Dwarf Tinkers", "Mercenaries"])
def test_an_unknown_type_is_said_to_be_so_and_still_gives_its_figures(type):
    result = imported(
        table(type, "Hero,H,Warlord,1,20", "Henchmen,T,Troll", "Henchmen,M,Minion,2,1")
    )

    assert figures(result) == (type, 1, 4, 0, 0, 25 + 20 + 12, 57)
    assert f"The warband type “{type}” is unknown" in result.warnings[0]


def test_a_hired_swords_padding_is_counted_until_the_player_takes_it_out():
    padded, plain = imported(TOOLHEIM), imported(TOOLHEIM, xp={3: 2})

    # Flagged as large, the Ogre still counts only his own 25.
    assert (padded.rating, plain.rating) == (78 + 25 + 7, 78 + 25 + 2)
    assert "Grubb's 7 experience may include 5" in " ".join(padded.warnings)
    assert "Grubb" not in " ".join(plain.warnings)


def test_a_campaigns_own_items_are_matched():
    rules = built_in().amended(Item(slug="boathook", name="Boathook of the Drowned"))

    assert line(imported(TOOLHEIM, rules).roster, "Пётр").gear[1].item == "boathook"


def test_a_rule_that_his_type_is_born_with_is_not_an_injury_or_a_skill():
    troll = imported(
        table("Orks", 'Henchmen,T,Troll,1,0,,,,"Stupidity, Cause Fear"')
    ).roster.groups[0]

    assert (names(troll.skills), troll.members[0].conditions) == ([], ())


def test_a_pair_on_two_rows_is_rated_once():
    rows = (f"Dramatis persona,{name},Ulli & Marquand\n" for name in ("Ulli", "Marquand"))

    result = imported(f"Role,Name,Type\nWarband,Two,Reikland\n{''.join(rows)}")

    assert result.rating == 60
    assert "Strongman" in names(line(result.roster, "Ulli").skills)


def test_one_shared_rule_does_not_make_a_ranger_an_elf():
    text = TOOLHEIM.replace("(Ogre Bodyguard)", "(Marsh Ranger)")

    assert not line(imported(text.replace("large: true", "rules: Seeker")).roster, "Grubb").unit


def test_a_hirelings_type_that_is_not_marked_as_hired_is_pointed_out():
    units = [{"name": "Pia", "type": "Tilean Marksman", "stats": {}}]

    result = imported({"faction": "Raftsmen", "units": units})

    assert "does not mark Pia as hired" in " ".join(result.warnings)
