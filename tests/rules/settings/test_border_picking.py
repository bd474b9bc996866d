"""Who picks the scenario in Border Town Burning, and which scenarios are open to him."""

import pytest

from rules.core.roster import Condition
from rules.core.tables import Table
from rules.core.traits import Trait
from rules.perks.battles import PicksScenario
from rules.running.open_rows import try_row
from rules.running.scope import Scope
from rules.scenarios.picking import progress_result, who_picks
from rules.scenarios.special import why_not_played
from rules.scenarios.tables import draw_for
from tests.rules.scenarios.paying import fought
from tests.rules.settings.campaigning import result
from tests.rules.settings.test_border_rivals import between
from tests.rules.settings.test_border_town_burning import (
    FORTUNE,
    PROTECTORATE,
    RULES,
    SCION,
    SETTING,
    THREAT,
    at,
    awarded,
    pursuer,
)
from tests.rules.settings.test_border_victories import northmen, rival
from tests.scripting import built_in, group, item, play

DRAW = draw_for(RULES, 2)
SPECIAL = (
    "the-heist", "lost-caravans", "chaos-dragon-hunt", "the-horde-approaches", "siege",
    "hostile-embargo", "ghartoks-tomb", "journey-home",
)  # fmt: skip


def objections(scenario, ours, enemy=None, *others, rules=RULES):
    fighting = (ours, enemy or rival("z"))
    record = between(*fighting, scenario=scenario)
    return " ".join(why_not_played(record, fighting, (*fighting, *others), rules))


@pytest.mark.parametrize(
    ("roll", "said"),
    [(1, "B chooses"), (2, "B chooses"), (3, "The scenario is rolled"), (4, "A ch"), (6, "A ch")],
)
def test_the_progress_table(roll, said):
    rosters = [rival("a", scored=9), rival("b", scored=8)]
    assert progress_result(roll, rosters, DRAW, RULES).startswith(said)


def test_level_points_go_to_the_higher_rating_and_then_to_a_roll_off():
    a, b = rival("a"), rival("b")
    assert progress_result(1, [a, b], DRAW, RULES).startswith("The winner of a roll-off between A")
    b = b.with_group(b.group("b-1").but(xp=90))
    assert [progress_result(n, [a, b], DRAW, RULES)[0] for n in (1, 4)] == ["B", "B"]


def test_a_short_cut_picks_on_a_4_or_more():
    b, cut = rival("b"), Trait(name="Short cut", marks=("short-cut",))
    b = b.with_group(b.group("b-1").but(gear=(item("map-of-cathay", traits=(cut,)),)))
    assert progress_result(4, [rival("a", scored=9), b], DRAW, RULES).startswith("B chooses")


def test_of_two_guides_that_of_the_warband_with_more_points_picks():
    guide = (Condition(id="guide", name="A guide", perks=(PicksScenario(),)),)
    rosters = [rival(uid, scored=n).but(conditions=guide) for uid, n in (("a", 1), ("b", 2))]
    assert who_picks(rosters, RULES) == "B picks the scenario (A guide)."
    assert who_picks(rosters, built_in()) == ""


@pytest.mark.parametrize("scenario", SPECIAL)
def test_a_special_scenario_must_be_earned_only_in_its_setting(scenario):
    assert "is a special scenario" in objections(scenario, pursuer(THREAT))
    assert objections(scenario, pursuer(THREAT), rules=built_in()) == ""


def test_burglary_and_a_guide_open_their_scenarios():
    assert objections("the-heist", awarded(pursuer(THREAT), 15)) == ""
    guided = result(SETTING, "border-four-of-a-kind", "unlikely-guide")
    assert objections("lost-caravans", guided) == objections("blockade", guided) == ""


def test_the_tomb_closes_once_the_skull_is_found_but_not_to_a_protectorate():
    finder, holder = result(SETTING, "border-five-of-a-kind", "ghartoks-tomb"), rival("a")
    assert objections("ghartoks-tomb", finder, holder) == ""
    holder = at("market_opens", holder.but(stash=(item("ghartoks-skull"),)))
    assert "before anyone has had the skull" in objections("ghartoks-tomb", finder, None, holder)
    assert objections("ghartoks-tomb", awarded(pursuer(PROTECTORATE), 40), holder) == ""


def test_a_slain_dragon_is_hunted_no_more():
    mapped = result(SETTING, "perilous-phenomena", "scandalmonger", 1, "Pay 25 gc", 3)
    rosters = [rival("a", SCION), rival("b", THREAT)]
    witness = fought("chaos-dragon-hunt", "a", out={"dragon": "a-1"}, rosters=rosters).roster("b")
    assert objections("chaos-dragon-hunt", mapped) == ""
    assert "must be alive" in objections("chaos-dragon-hunt", mapped, None, witness)


def test_the_horde_needs_a_seer_and_meets_any_protectorate():
    north, monks = awarded(northmen(), 20), rival("a", PROTECTORATE)
    assert "Seer or Shaman" in objections("the-horde-approaches", north)
    north = north.but(groups=(*north.groups, group("seer", "seer", of="marauders-of-chaos")))
    assert objections("the-horde-approaches", north) == ""
    assert objections("the-horde-approaches", north, monks) == ""
    assert "Protectorate defends" in objections("the-horde-approaches", north, None, monks)


@pytest.mark.parametrize(("winner", "bound"), [("a", True), ("b", False)])
def test_a_scion_who_takes_the_tower_must_lay_siege_next(winner, bound):
    rosters = [rival("a", SCION), rival("b", PROTECTORATE)]
    scion = fought("the-horde-approaches", winner, defender="b", rosters=rosters).roster("a")
    assert objections("siege", scion) == ""
    assert objections("blockade", scion) == ("A must play Siege! next." if bound else "")


def test_finding_a_restored_post_opens_one_embargo_against_its_owner():
    owner, table = rival("a", "restored-post"), RULES.get(Table, "border-five-of-a-kind")

    def find(sequence):
        try_row(Scope(sequence, "row"), table, table.rows[0])

    finder = play(find, pursuer(THREAT), *[1] * 5, rules=RULES, warbands=(owner,)).roster
    assert objections("hostile-embargo", finder, owner) == ""
    assert "against the owner" in objections("hostile-embargo", finder, None, owner)
    played = at(
        "after_exploration", finder, battle=between(finder, owner, scenario="hostile-embargo")
    )
    assert objections("hostile-embargo", played, owner)


@pytest.mark.parametrize(
    ("goods", "ready"),
    [
        (["wagon", *["cathayan-silk-clothes"] * 12], True),
        (["wagon", *["cathayan-silk-clothes"] * 11], False),
        (["cathayan-silk-clothes"] * 12, False),
        (["wagon", *["cathayan-silk-cloak"] * 7, "ice-gem", "ghartoks-skull"], True),
        (["wagon", *["cathayan-silk-cloak"] * 6, "ice-gem", "ghartoks-skull"], False),
    ],
)
def test_the_journey_home_needs_a_wagon_and_12_silks(goods, ready):
    roster = awarded(pursuer(FORTUNE, *goods), 40, "hans")
    assert (objections("journey-home", roster) == "") == ready
