import json

import pytest

from tests.exchange.rosters.samples import figures, imported, line, names, refusal, sample
from tests.scripting import stats_of

BUILDER = json.loads(sample("roster-builder.json"))


def test_older_warriors_json():
    result = imported(sample("warriors-older.json"))
    roster = result.roster

    # 5 + 22, 5 + 8 and four at 5 + 1.
    assert figures(result) == ("Skaven of Clan Eshin", 2, 6, 14, 2, 64, 64)
    assert names(line(roster, "Skritch").gear) == ["Dagger", "Sword", "Sword"]
    assert names(line(roster, "Skritch").skills) == ["Dodge"]
    assert names(line(roster, "Mumble").spells) == ["Warpfire"]
    assert names(roster.stash) == ["Sling", "Sling"]


def test_newer_warriors_json():
    result = imported(sample("warriors-newer.json"))
    roster = result.roster

    # 5 + 21 and three at 5 + 2; then a Pit Fighter's 22 + 18, and the file's own 0 + 3.
    assert figures(result) == ("Kislevites", 1, 4, 7, 1, 47, 90)
    assert [(g.name, g.free) for g in line(roster, "Миша").gear] == [
        ("Dagger", True), ("Axe", False), ("Axe", False),
    ]  # fmt: skip
    assert names(line(roster, "Riders").gear) == ["Spear"]
    assert stats_of(roster, roster.leader)["Ld"] == 9
    assert [placed.padding for placed in result.lines] == [0, 0, 17, 0]


def test_a_code_for_a_list_that_the_rules_lack_is_not_guessed():
    text = sample("warriors-newer.json").replace("KIS", "HBA").replace("Druzhina", "Bandit")

    assert imported(text).roster.type == ""


def test_units_with_nested_characteristics():
    stats = {"movement": 5, "weaponskill": 4, "attacks": "1(+1*)"}
    units = [
        {"type": "Night Runner", "xp": 2, "stats": {}, "skilllists": ["Combat"], "armour": "5+"},
        {"type": "Verminkin", "xp": 1, "stats": stats, "weapons": [{"name": "2x Club"}]},
    ]

    result = imported({"faction": "Skaven Clan Eshin", "cash": 3, "units": units})

    vermin = result.roster.henchmen[0]
    assert figures(result) == ("Skaven of Clan Eshin", 1, 2, 3, 0, 13, 13)
    assert names(vermin.gear) == ["Club", "Club"]
    assert stats_of(result.roster, vermin.members[0].id)["WS"] == 4


def test_roster_builder_adds_advances_and_injuries_to_the_lists_profile():
    result = imported(BUILDER)
    roster, ulrike = result.roster, line(result.roster, "Ulrike")

    # 5 + 15, 5 + 5 and four at 5 + 2; then the Warlock's 16 + 1.
    assert figures(result) == ("Middenheim Mercenaries", 2, 6, 18, 4, 58, 75)
    assert list(stats_of(roster, ulrike.id).values()) == [3, 5, 3, 4, 3, 1, 3, 1, 7]
    assert names(ulrike.gear) == ["Dagger", "Pistol", "Pistol", "Lucky Charm"]
    assert (roster.leader, ulrike.members[0].games_to_miss) == (ulrike.id, 1)
    assert line(roster, "Ansgar").skill_lists == ("shooting", "speed")
    assert [(s.list, s.easier_by) for s in line(roster, "Ember").spells] == [("lesser-magic", 1)]
    assert names(line(roster, "Ember").gear) == ["Club"]


@pytest.mark.parametrize(
    ("key", "unit_key", "list_name", "unit_name"),
    [
        ("wh", "hunter", "Witch Hunters", "Witch Hunter"),
        ("wh", "capt", "Witch Hunters", "Witch Hunter Captain"),
        ("sos", "super", "Sisters of Sigmar", "Sister Superior"),
        ("skaven", "ogre", "Skaven of Clan Eshin", "Rat Ogre"),
        ("undead", "wolf", "Undead", "Dire Wolf"),
        ("possessed", "poss", "Cult of the Possessed", "Possessed"),
        ("orcmob", "boyz", "Orc Mob", "Orc Boy"),
        ("kislev", "bear", "Kislevites", "Trained Bear"),
        ("dwarftreasure", "slayer", "Dwarf Treasure Hunters", "Troll Slayer"),
        ("carnival", "cbreth", "Carnival of Chaos", "Brethren"),
        ("ostlander", "taal", "Ostlanders", "Priest of Taal"),
        ("blackorcs", "shaman", "Black Orcs", "Shaman"),
        ("tinkers", "boss", "Tinkers", "Boss"),
    ],
)
def test_roster_builders_short_keys(key, unit_key, list_name, unit_name):
    roster = imported({"wb": key, "models": [{"uid_def": unit_key}]}).roster

    assert (roster.type_name, roster.groups[0].unit_name) == (list_name, unit_name)


def test_an_older_save_does_not_take_its_total_wealth_for_gold_in_hand():
    result = imported({key: value for key, value in BUILDER.items() if key != "goldNow"})

    assert result.roster.gold == 0
    assert "does not say how much gold" in " ".join(result.warnings)


def test_a_wagon_is_no_model():
    result = imported(BUILDER | {"models": [*BUILDER["models"], {"uid_def": "wagon"}]})

    assert figures(result) == figures(imported(BUILDER))
    assert "Wagon" in names(result.roster.stash)


def test_roster_builders_text_export_holds_the_save():
    text = f"Wolf's Supper\nHEROES: two\n\nMORDHEIM-DATA: {json.dumps(BUILDER)}\n"

    assert figures(imported(text)) == figures(imported(BUILDER))


def test_a_wrong_value_is_refused_with_its_place():
    text = sample("warriors-older.json").replace('"xp": 8', '"xp": "some"')

    assert refusal(text).startswith("warriors 2 › xp: expected a whole number")


def test_a_groups_size_may_be_in_its_type():
    units = [{"name": "Nip and Tuck", "type": "2x Giant Rat", "xp": 0, "stats": {}}]

    rats = imported({"faction": "Skaven", "units": units}).roster.groups[0]

    assert (rats.unit, len(rats.members)) == ("giant-rat", 2)


def test_the_warriors_builders_arm_wound_is_a_lost_arm():
    warriors = [{"type": "Dreg", "hero": True, "injuries": ["Arm Wound"]}]

    dreg = imported({"faction": "Undead", "warriors": warriors}).roster.groups[0]

    assert names(dreg.members[0].conditions) == ["Lost Arm"]
