import pytest

from rules.core.refusal import Refusal
from rules.growth.skills import own_lists
from rules.market.after_battle import settle
from rules.market.options import TakeOption, openings
from rules.market.recruiting import Hire
from rules.market.upkeep import SettleUpkeep, bills
from rules.running.profile import maximum
from rules.scenarios.routs import nerve_of
from rules.warband.armour import armour_save
from rules.warband.size import places_taken
from tests.rules.lists.mustering import (
    Band,
    dies,
    employs,
    him,
    injury_rolls,
    learns,
    may_hold,
    skills_of,
)
from tests.rules.scenarios.staging import B, fell, stage
from tests.scripting import battle, built_in, play

band = Band("black-orcs")
line = band.line


def test_a_black_orc_succeeds_before_a_better_young_un_and_learns_oi_behave():
    after = dies(band(line("lad", "young-un", stats={"Ld": 9}), line("big", "black-orc")), "chief")

    assert (after.leader, skills_of(after, "big")) == ("big", ["oi-behave"])


def test_with_no_black_orc_a_young_un_leads_but_never_a_nutta():
    nutta = line("mad", "orc-nutta", role="hero", stats={"Ld": 9}).but(id="mad-1")

    assert dies(band(nutta, line("lad", "young-un")), "chief").leader == "lad"


def test_no_rout_test_is_rolled_on_a_nuttas_leadership():
    roster = band(line("mad", "orc-nutta", stats={"Ld": 7}), line("boy", "orc-boy"))
    game = fell(stage("skirmish", roster, B), "b-1", "chief")

    assert nerve_of(game, "ours").tester.id == "boy-1"
    assert nerve_of(fell(game, "b-1", "boy-1"), "ours").tester is None


def test_a_black_orcs_hide_adds_to_armour_and_he_does_not_ride():
    roster = band(line("lad", "young-un"), gear=["light-armour"])

    assert armour_save(him(roster)) == 5
    assert [may_hold(roster, orc, "war-boar") for orc in ("chief", "lad")] == [False, True]


def test_shootaz_need_boyz_who_are_replaced_first():
    with pytest.raises(Refusal, match="for each Orc Boy"):
        play(Hire(unit="orc-shoota", count=2), band(line("boyz", "orc-boy")))
    with pytest.raises(Refusal, match="Boyz First"):
        play(Hire(unit="orc-nutta"), band(line("bows", "orc-shoota")))


def test_one_young_un_with_the_blood_becomes_a_black_orc_at_25_experience():
    roster = band(line("lad", "young-un", xp=25), line("other", "young-un", xp=25))

    blooded = play(TakeOption(warrior="lad", option="black-orc-blood"), roster).roster
    proven = learns(blooded, "lad", "Proven Warrior")

    assert (blooded.gold, openings(blooded, built_in())) == (90, [])
    assert (armour_save(him(proven, "lad")), maximum(him(proven, "lad"), "T")) == (6, 6)
    assert {"strength", "speed"} <= set(own_lists(him(proven, "lad")))
    assert may_hold(proven, "lad", "heavy-armour")
    with pytest.raises(Refusal):
        learns(blooded, "other", "Proven Warrior")


def test_a_troll_rolls_for_injury_only_after_fire():
    roster = band(line("troll", "troll"))

    assert injury_rolls(roster, "troll-1") == 0
    assert injury_rolls(roster, "troll-1", "felled-by-fire") == 1


def hungry(**fields):
    roster = band(line("troll", "troll"), **fields)
    return play(settle, roster, battle=battle(roster)).roster


@pytest.mark.parametrize("how, gold, left, places", [("pay", 20, 0, 2), ("feed", 19, 14, 3)])
def test_a_troll_costs_20_or_5_and_a_second_place(how, gold, left, places):
    after = play(SettleUpkeep(warrior="troll-1", how=how), hungry(gold=gold)).roster

    assert (after.gold, places_taken(after, built_in()), bills(after)) == (left, places, [])


@pytest.mark.parametrize(
    "gold, shards, why", [(20, 0, "lacks the gold"), (19, 1, "sell wyrdstone"), (4, 0, "gc")]
)
def test_a_troll_is_kept_for_5_only_as_a_last_resort(gold, shards, why):
    with pytest.raises(Refusal, match=why):
        play(SettleUpkeep(warrior="troll-1", how="feed"), hungry(gold=gold, shards=shards))


@pytest.mark.parametrize("skills, again", [(["black-orcs-da-cunnin-plan"], True), ([], False)])
def test_a_cunning_boss_re_rolls_rout_tests(skills, again):
    assert nerve_of(stage("skirmish", band(skills=skills), B), "ours").may_reroll == again


@pytest.mark.parametrize("gear, allowed", [("shield", False), ("bow", False), ("axe", True)])
def test_a_nutta_has_no_armour_or_missiles(gear, allowed):
    assert may_hold(band(line("mad", "orc-nutta")), "mad-1", gear) == allowed


def test_they_hire_as_orcs():
    assert employs(band(), "warlock", "elf-ranger", "freelancer") == ["warlock"]
