"""The player's numbers are kept, whatever the format."""

import pytest

from rules.core.catalogue import Item
from rules.growth.advances import advances_waiting
from rules.growth.experience import experience_kept
from rules.running.subject import Subject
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
    padded, plain = imported(TOOLHEIM), imported(TOOLHEIM, answers={"padding-3": "unpadded"})

    # Flagged as large, the Ogre still counts only his own 25.
    assert (padded.rating, plain.rating) == (78 + 25 + 7, 78 + 25 + 2)
    assert padded.queries[0].options == plain.queries[0].options
    assert list(padded.queries[0].options.values()) == [
        "7 experience, so he is rated 32 and the warband 110",
        "2 experience, so he is rated 27 and the warband 105",
    ]
    assert not imported(TOOLHEIM, xp={3: 6}).queries


def hero_with(equipment="", skills="", injuries="", **fixes):
    row = f'Hero,H,Captain,1,20,,,"{equipment}","{skills}","{injuries}"'
    result = imported(table("Reikland", row), **fixes)
    return result, result.roster.groups[0]


@pytest.mark.parametrize(
    ("written", "items"),
    [
        ("Sword & shield", ["sword", "shield"]),
        ("two daggers", ["dagger", "dagger"]),
        ("a bow and two axes", ["bow", "axe", "axe"]),
        ("Rope & Hook", ["rope-and-hook"]),
        ("Sword & sorcery", [""]),
    ],
)
def test_equipment_in_a_players_words(written, items):
    assert [gear.item for gear in hero_with(written)[1].gear] == items


def test_a_remark_is_kept_unless_the_items_name_says_it():
    gear = hero_with("Sword (gromril), Axe (rusty)")[1].gear

    assert [item.name for item in gear] == ["Gromril Sword", "Axe (rusty)"]


@pytest.mark.parametrize(
    ("written", "suffered", "choices"),
    [
        ("Arm wound", [], ["healed", "Lost Arm"]),
        ("Arm wound (severe)", ["Lost Arm"], None),
        ("Smashed leg (light)", [], None),
        ("Smashed leg", ["Smashed Leg"], ["Smashed Leg", "healed"]),
        ("Madness", ["Madness (stupidity)"], ["Madness (stupidity)", "Madness (frenzy)"]),
        ("Madness: Frenzy", ["Madness (frenzy)"], None),
        ("Bitter enmity (Skaven)", ["Bitter Enmity (Skaven)"], None),
        ("Robbed", [], None),
    ],
)
def test_an_injury_is_one_of_the_campaigns_own_chart(written, suffered, choices):
    result, hero = hero_with(injuries=written)

    conditions = hero.members[0].conditions
    assert names(conditions) == suffered
    assert all(condition.origin.startswith("hero-injuries/") for condition in conditions)
    assert [list(query.options) for query in result.queries] == ([choices] if choices else [])
    assert suffered or written in hero.notes


def test_the_player_says_how_an_injury_turned_out():
    [query] = hero_with(injuries="Arm wound")[0].queries

    _, hero = hero_with(injuries="Arm wound", answers={query.key: "Lost Arm"})

    assert names(hero.members[0].conditions) == ["Lost Arm"]


def test_an_injury_of_another_chart_is_only_a_guess():
    assert "“Shell Shock” is read as Shell Shock." in hero_with(injuries="Shell Shock")[0].doubts


def test_a_missed_game_and_an_easier_spell_are_kept():
    _, hero = hero_with(skills="Wizard (Warpfire [-1])", injuries="MISSES NEXT GAME")

    assert [(spell.name, spell.easier_by) for spell in hero.spells] == [("Warpfire", 1)]
    assert (hero.members[0].games_to_miss, hero.members[0].conditions) == (1, ())


def test_a_spell_named_only_in_a_rules_text_and_an_unknown_key_are_not_lost():
    wizard = {"name": "Wizard", "text": "Gnawdoom, cast on a 7"}
    sorcerer = {"name": "Nit", "type": "Eshin Sorcerer", "hero": True, "rules": [wizard]}

    result = imported({"faction": "Skaven", "plot": "Wells", "warriors": [sorcerer]})

    assert names(result.roster.groups[0].spells) == ["Gnawdoom"]
    assert "Not read from the file: “plot” (Wells)." in result.warnings


@pytest.mark.parametrize(("number", "role"), [(1, "hired_sword"), (3, "henchman"), (4, "hero")])
def test_a_role_chosen_on_the_review_is_the_role_he_gets(number, role):
    assert imported(TOOLHEIM, roles={number: role}).lines[number].group.role == role


@pytest.mark.parametrize(
    ("row", "gains"), [("Warhound,1,0", 0), ("Goose,1,0,,,,Animal", 0), ("Carter,1,0", 1)]
)
def test_an_animal_of_an_unknown_type_earns_no_experience(row, gains):
    roster = imported(table("Carters", f"Henchmen,A,{row}")).roster

    subject = Subject(roster, built_in(), roster.groups[0].members[0].id)
    assert experience_kept(subject, 1) == gains


def test_a_hireling_whom_the_list_or_the_campaign_bars_is_flagged():
    barring = built_in(barred_hirelings=("ogre-bodyguard",))

    unwilling = imported(table("Undead", "Hero,V,Vampire,1,20", "Hired sword,E,Elf Ranger"))

    assert "Elf Ranger does not work for Undead." in unwilling.warnings
    assert "does not allow" in " ".join(imported(TOOLHEIM, barring).warnings)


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
