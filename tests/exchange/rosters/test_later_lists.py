"""Rosters of lists from beyond the rulebook import as those lists."""

import pytest

from tests.exchange.rosters.samples import imported, line, names

GLADIATORS = """
warband: Sand and Sawdust (Pit Fighter)
gc: 30
shards: 0
heros:
  - hero: Old Tusk (Pit King) [24XP]
    stats: M4, WS4, BS3, S3, T3, W1, I3, A1, Ld7
    weapons: Flail
    rules: Leader, Pit Fighter, Body Slam
  - hero: Durgan (Dwarf Troll Slayer) [9XP]
    stats: M4, WS4, BS3, S3, T3, W1, I3, A1, Ld7
    weapons: Dwarf Axe
    rules: Misses next game, Hate Greenskins
  - hero: Lark (Bard) [5XP]
    stats: M4, WS4, BS3, S3, T3, W1, I3, A1, Ld7
    hiredsword: true
  - hero: Ilka (Kislev Ranger) [12XP]
    stats: M4, WS4, BS3, S3, T3, W1, I3, A1, Ld7
    hiredsword: true
  - hero: The Ringer (Pit Fighter) [18XP]
    stats: M4, WS4, BS3, S3, T3, W1, I3, A1, Ld7
    hiredsword: true
henchmen:
  - group: Openers (2 Pit Fighter) [3XP]
    stats: M4, WS4, BS3, S3, T3, W1, I3, A1, Ld7
    weapons: Axe
  - group: Lump (1 Ogre Pit Fighter) [4XP]
    stats: M4, WS4, BS3, S3, T3, W1, I3, A1, Ld7
    weapons: Mace
"""
CARAVAN = {
    "wb": "caravans",
    "name": "The Pepper Road",
    "goldNow": 40,
    "models": [
        {"uid": 1, "uid_def": "merchant", "name": "Zita", "exp": 22, "skills": ["Wholesale"]},
        {"uid": 2, "uid_def": "knight", "name": "Sir Wen", "exp": 9},
        {"uid": 3, "uid_def": "sellsword", "exp": 1, "qty": 2, "eq": {"Pike": 1}},
        {"uid": 4, "uid_def": "wagon", "name": "Trade Wagon"},
    ],
}


def test_pit_fighters_keep_their_own_types_apart_from_hired_swords():
    result = imported(GLADIATORS)

    roster = result.roster
    assert roster.type == "pit-fighters"
    assert [group.unit for group in roster.hirelings] == ["bard", "kislev-ranger", "pit-fighter"]
    assert line(roster, "Durgan").role == "hero"
    assert line(roster, "Openers").role == "henchman"
    own = (5 + 24) + (5 + 9) + 2 * (5 + 3) + (20 + 4)
    assert result.rating == own + (8 + 5) + (15 + 12) + (22 + 18)


@pytest.mark.parametrize(("written", "games"), [("Misses next game", 1), ("MISS NEXT 2 GAMES", 2)])
def test_an_absence_among_his_rules_is_games_to_miss(written, games):
    slayer = line(imported(GLADIATORS.replace("Misses next game", written)).roster, "Durgan")

    assert (slayer.members[0].games_to_miss, names(slayer.skills)) == (games, ["Pit Fighter"])


def test_a_caravan_has_its_wagon_in_the_stash():
    result = imported(CARAVAN)

    roster = result.roster
    assert (roster.type, result.rating) == ("merchant-caravans", 27 + 14 + 2 * 6)
    assert [group.unit for group in roster.groups] == ["merchant", "knights-vanguard", "sell-sword"]
    assert [gear.item for gear in roster.stash] == ["trade-wagon"]


@pytest.mark.parametrize(("key", "pike"), [("caravans", "pike"), ("trantio", "tilean-pike")])
def test_of_two_items_with_one_name_the_warbands_own_is_meant(key, pike):
    save = CARAVAN | {"wb": key, "stash": {"items": ["Pike"]}}

    assert imported(save).roster.stash[0].item == pike


def test_of_two_skills_with_one_name_the_warbands_own_is_meant():
    prince = {"uid_def": "prince", "skills": ["Hide in Shadows"]}

    (group,) = imported(CARAVAN | {"wb": "hochland", "models": [prince]}).roster.groups

    assert [skill.slug for skill in group.skills] == ["hochland-bandits-hide-in-shadows"]


def test_the_roster_builders_short_keys_are_spelt_out():
    models = [{"uid_def": "sgo"}, {"uid_def": "gmarks", "qty": 2}]

    roster = imported(CARAVAN | {"wb": "gunnery", "models": models}).roster

    assert roster.type == "gunnery-school-of-nuln"
    assert [group.unit for group in roster.groups] == ["senior-gunnery-officer", "marksman"]
