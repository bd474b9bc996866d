import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.scripting import stats_of
from tests.warbands.transfer.samples import (
    FILES,
    TOOLHEIM,
    figures,
    imported,
    line,
    names,
    refusal,
)

FIGURES = ("Reikland Mercenaries", 3, 6, 62, 3, 78, 110)
WICKS = "The Wicks (3x Warriors) [2XP]"


def test_it_gives_the_files_figures_and_holdings():
    result = imported(TOOLHEIM)
    roster, captain = result.roster, result.roster.groups[0]

    assert figures(result) == FIGURES
    assert captain.name == "Zoë d'Arnaud, the Elder"
    assert [gear.item for gear in captain.gear] == [
        "dagger", "sword", "pistol", "pistol", "light-armour", "rabbits-foot",
    ]  # fmt: skip
    assert names(captain.skills) == ["Step Aside"]
    assert names(roster.stash) == ["Dagger", "Dagger", "Mordheim Map (vague, one re-roll)"]
    assert roster.notes == "Owes the ferryman\nObjective: Find the bell"
    assert line(roster, "Wren").skill_lists == ("shooting", "speed")


@pytest.mark.parametrize(
    "typed",
    [
        "The Wicks(3 Warrior)[2XP]",
        "The Wicks  ( 3x Warrior )  [ 2 xp ]",
        "The Wicks (Warriors x3) [2XP]",
        "The Wicks [2XP] (3 Warriors)",
        "'The Wicks (3 WARRIORS) [XP: 2]'",
    ],
)
def test_a_title_may_be_typed_loosely(typed):
    wicks = line(imported(TOOLHEIM.replace(WICKS, typed)).roster, "The Wicks")

    assert (wicks.unit, len(wicks.members), wicks.xp) == ("warrior", 3, 2)


@pytest.mark.parametrize(
    "typed",
    ["The Wicks [2XP]", "The Wicks (0 Warrior) [2XP]", "Wicks 2XP (3 Warrior)", "W (3 Warrior) [2"],
)
def test_a_title_that_cannot_be_read_is_refused_with_its_place(typed):
    assert "henchmen 1 › group: expected" in refusal(TOOLHEIM.replace(WICKS, typed))


@pytest.mark.parametrize(
    "typed",
    ["M4 WS3 BS3 S4 T3 W1 I3 A1 LD7", 'M4", WS 3, BS3, S4(5), T3, W1, I3, A1+1, Ld7, Sv5'],
)
def test_characteristics_may_be_typed_loosely(typed):
    text = TOOLHEIM.replace("M4, WS3, BS3, S4, T3, W1, I3, A1, Ld7, Sv-", typed)
    roster = imported(text).roster

    profile = stats_of(roster, line(roster, "The Wicks").members[0].id)
    assert list(profile.values()) == [4, 3, 3, 4, 3, 1, 3, 1, 7]


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_any_line_ending_will_do(ending):
    assert imported(TOOLHEIM.replace("\n", ending)).roster == imported(TOOLHEIM).roster


def test_a_missing_characteristic_is_named():
    assert "(The Wicks) › stats" in (why := refusal(TOOLHEIM.replace("S4, T3, W1, I3", "S4, I3")))
    assert "T, W missing" in why


def test_spells_are_found_in_the_brackets_after_wizard():
    rules = "rules: Wizard (Fires of U’Zhul, Tidy Drawers), Sprint"
    hero = line(imported(TOOLHEIM.replace("rules: Hates Ferrymen", rules)).roster, "Пётр")

    assert [spell.list for spell in hero.spells] == ["lesser-magic", ""]
    assert names(hero.skills) == ["Sprint"]


def test_a_repeated_key_takes_the_later_value_and_says_so():
    result = imported(TOOLHEIM.replace("shards: 3", "shards: 3\ngc: 70"))

    assert result.roster.gold == 70
    assert "Line 4 gives “gc” a second time, so “62” is left out." in result.warnings


def test_a_forgotten_dash_does_not_lose_a_warrior():
    text = TOOLHEIM.replace("  - hero: Wren", "    hero: Wren")

    assert "gives “hero” a second time" in refusal(text)


def test_a_name_is_never_taken_for_a_yaml_value():
    assert (
        imported(TOOLHEIM.replace("2x Dagger, Mordheim Map", "No\n#")).roster.stash[0].name == "No"
    )


def test_broken_yaml_is_refused_with_its_line():
    assert refusal(TOOLHEIM.replace("    skilllists: Sh", "\tskilllists: Sh")).startswith("Line 27")


def test_a_file_that_stops_before_its_henchmen_is_warned_about():
    assert "not cut off" in " ".join(imported(TOOLHEIM.partition("henchmen:")[0]).warnings)


def test_the_command_says_what_an_import_would_give():
    plain, as_json = StringIO(), StringIO()
    call_command("roster", FILES / "lantern-street.yml", stdout=plain)
    call_command("roster", FILES / "lantern-street.yml", "--json", stdout=as_json)

    summary = json.loads(as_json.getvalue())
    keys = ("type", "heroes", "models", "gold", "shards", "own_rating", "rating")
    assert tuple(summary[key] for key in keys) == FIGURES
    assert "“Step Asside” is read as Step Aside." in summary["warnings"]
    assert "3 heroes among 6 models, rated 78" in plain.getvalue()


def test_the_command_refuses_another_kind_of_file_in_one_message(tmp_path):
    (tmp_path / "notes").write_text("Dear diary")

    with pytest.raises(CommandError, match="template"):
        call_command("roster", tmp_path / "notes")
