"""Musterheim, Mordheim Manager, Relic & Ruin and text that was typed out."""

import pytest

from exchange.rosters.forum import forum_text
from exchange.rosters.reading import read_rosters
from tests.exchange.rosters.samples import TOOLHEIM, figures, imported, line, names, refusal, sample
from tests.scripting import built_in, stats_of


def test_musterheims_french_ids_are_our_rules():
    result = imported(sample("musterheim.json"))
    roster, vampire = result.roster, line(result.roster, "Dame Ysolde")

    # 5 + 24, 5 + 9 and two wolves; then two hirelings of the player's own making at 5 + 1.
    assert figures(result) == ("Undead", 2, 4, 85, 2, 53, 65)
    assert (roster.leader, names(vampire.gear)) == (vampire.id, ["Gromril Sword"])
    assert list(stats_of(roster, vampire.id).values()) == [5, 5, 4, 4, 4, 2, 5, 2, 8]
    assert (names(vampire.members[0].conditions), vampire.members[0].games_to_miss) == (
        ["Leg Wound"],
        2,
    )
    assert "Blessure au bras" in vampire.notes
    assert names(line(roster, "Aubin").spells) == ["Lifestealer"]
    assert names(roster.stash) == ["Shield", "Sword"]
    assert "Feu Gaspard is dead, and is left out." in result.warnings
    assert "Not read from the file: “humeur” (sombre)." in result.warnings


def test_a_mordheim_manager_backup_gives_each_of_its_warbands():
    backup = sample("manager.json")

    result = imported(backup)

    roster = result.roster
    assert names(read_rosters(backup.encode())) == ["Candle Wardens", "Second String"]
    # 5 + 23, 5 + 12 and three at 5 + 1; then the Scout's 5.
    assert figures(result) == ("Witch Hunters", 2, 5, 31, 4, 63, 68)
    assert line(roster, "Brida (the Stern)").members[0].games_to_miss == 1
    assert names(line(roster, "Father Ott").spells) == ["Hearts of Steel"]
    assert "Bow" in names(line(roster, "Tam").gear)
    assert "Late Lenz is dead, and is left out." in result.warnings
    assert "Father Ott" not in names(imported(backup, answers={"captive-1": "lost"}).roster.groups)


@pytest.mark.parametrize(("written", "taken", "otherwise"), [(4, 3, 4), (3, 3, 2)])
def test_mordheim_managers_injuries_come_off_characteristics_once(written, taken, otherwise):
    backup = sample("manager.json").replace("Deep Wound", "Leg Wound")
    backup = backup.replace('"M": 4', f'"M": {written}')

    def movement(result):
        return stats_of(result.roster, line(result.roster, "Brida (the Stern)").id)["M"]

    result = imported(backup)
    [query] = [query for query in result.queries if "Leg Wound" in query.text]
    [other] = query.options.keys() - {query.answer}

    assert movement(result) == taken
    assert movement(imported(backup, answers={query.key: other})) == otherwise


def test_relic_and_ruins_page_for_printing():
    result = imported(sample("relic-and-ruin.txt"))
    noble = line(result.roster, "Hild Tallow")

    # 5 + 22 and three at 5 + 1.
    assert figures(result) == ("Dwarf Treasure Hunters", 1, 4, 15, 3, 45, 45)
    assert names(noble.gear) == ["Dagger", "Club", "Shield"]
    assert names((*noble.skills, *noble.members[0].conditions)) == ["Master of Blades", "Hardened"]
    assert names(result.roster.stash) == ["Helmet"]
    assert result.doubts == ["“Club, Mace or Hammer” is read as Club."]


def test_relic_and_ruins_panel_of_details():
    text = sample("relic-and-ruin-panel.txt")

    result = imported(text)

    # 5 + 21 and four Zombies; then the Warlock's 16 + 2.
    assert figures(result) == ("Undead", 1, 5, 25, 1, 46, 64)
    assert result.roster.henchmen[0].unit == "zombie"
    assert names(line(result.roster, "Mab").spells) == ["Flight of Zimmeran"]
    assert "The page counts 2 in the stash but names none. Add them." in result.warnings
    assert "may be cut off" in refusal(text[: text.index("M\tWS")])


def test_a_roster_typed_for_a_forum():
    result = imported(sample("forum-post.txt"))
    captain, warriors, marksmen = result.roster.groups

    # 5 + 22, three at 5 + 1 and two at 5 + 2.
    assert figures(result) == ("Reikland Mercenaries", 1, 6, 12, 2, 59, 59)
    assert names(captain.gear) == ["Sword", "Shield", "Dagger", "Dagger"]
    assert (names(warriors.gear), names(marksmen.gear)) == (["Spear"], ["Bow", "Dagger"])
    assert "Line 9 is not read: “Painted last winter.”." in result.warnings


def test_our_own_text_reads_back_as_the_same_text():
    text = forum_text(imported(TOOLHEIM).roster, built_in())

    assert forum_text(imported(text).roster, built_in()) == text


def test_our_own_text_says_that_it_is_cut_off_wherever_it_is_cut():
    lines = forum_text(imported(TOOLHEIM).roster, built_in()).splitlines()
    whole = next(number for number, text in enumerate(lines) if "The Wicks" in text) + 1
    assert "cut off" not in " ".join(imported("\n".join(lines)).warnings)

    for kept in range(4, len(lines)):
        text = "\n".join(lines[:kept])
        assert "cut off" in (refusal(text) if kept < whole else " ".join(imported(text).warnings))


def test_typed_text_that_falls_short_of_its_totals_may_be_cut_off():
    roster = "The Watch (Reikland)\n{}\nHeroes\nAda (Captain), 20 XP"

    for total, short in (("Rating: 25", False), ("Rating: 40", True), ("Models: 4", True)):
        assert ("cut off" in " ".join(imported(roster.format(total)).warnings)) == short
