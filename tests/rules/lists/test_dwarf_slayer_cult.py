import pytest

from rules.aftermath.resolver import treat_the_wounded
from rules.growth.advances import take_advances
from rules.market.recruiting import Hire
from rules.running.quantities import figure
from rules.scenarios.routs import nerve_of
from rules.warband.armour import armour_save
from tests.rules.lists.mustering import (
    Band,
    at,
    dies,
    employs,
    exploration_dice,
    him,
    may_hold,
    noted,
    skills_of,
    without,
)
from tests.rules.lists.shopping import learnable
from tests.rules.scenarios.staging import B, fell, stage
from tests.scripting import battle, play, stats_of

band = Band("dwarf-slayer-cult")
line = band.line


def cult(*more, **fields):
    return band(line("doom", "doomseeker"), line("bard", "rememberer"), *more, **fields)


@pytest.mark.parametrize("result, dice", [("won", 4), ("draw", 3), ("lost", 1)])
def test_slayers_explore_only_if_unbeaten(result, dice):
    assert exploration_dice(cult(), battle(cult(), result=result)) == dice


def test_each_recorded_fall_gives_a_die():
    record = battle(cult(), "chief", "doom")
    record = noted(record, ("chief", "fall-recorded"), ("doom", "fall-recorded"))

    assert exploration_dice(cult(), record) == 3


def test_the_rememberer_searches_for_each_fallen_slayer_and_never_leads():
    roster = cult(tallies={"out-of-action": {"chief": 1, "doom": 1}})

    assert figure(him(roster, "bard"), "searches", 1) == 3
    assert dies(band(line("bard", "rememberer")), "chief").leader == ""


def test_one_death_is_rolled_again():
    roster = cult(line("lads", "stubble", size=2), gold=0)
    again = "Re-roll Lads-1's Dead with Damnable Luck"

    after = play(
        treat_the_wounded, roster, 1, 2, again, 6, battle=battle(roster, "lads-1", "lads-2")
    ).roster

    assert (after.has("lads-1"), after.has("lads-2")) == (True, False)


def test_a_trollslaying_henchman_reaches_his_next_advance_as_a_hero():
    roster = cult(line("lads", "trollslayer", size=2, xp=3))
    record = noted(battle(roster), ("lads-1", "slew-a-troll"))

    after = at("after_injuries", roster, ["Combat", "Strength"], battle=record)

    hero = after.find("lads-1")[0]
    assert (hero.role, hero.xp, after.find("lads-2")[0].xp) == ("hero", 5, 3)


@pytest.mark.parametrize(
    "script, role, stays",
    [(["Doom", ["Combat", "Strength"]], "hero", False), (["Nobody"], "henchman", True)],
)
def test_a_trollslayer_may_displace_one_of_six_heroes(script, role, stays):
    risen = (line(name, "trollslayer", role="hero").but(id=f"{name}-1") for name in "xyz")
    roster = cult(*risen, line("lad", "trollslayer", xp=3))
    record = noted(battle(roster), ("lad-1", "slew-a-troll"))

    after = at("after_injuries", roster, *script, battle=record)

    lad = after.find("lad-1")[0]
    assert (lad.role, lad.xp, after.has("doom")) == (role, 5, stays)


def test_a_dragonslayer_wears_the_hide_but_no_armour():
    after = at("after_injuries", cult(), battle=noted(battle(cult()), ("doom", "slew-a-dragon")))

    assert armour_save(him(after, "doom")) == 5
    assert not may_hold(after, "chief", "helmet") and may_hold(after, "bard", "helmet")
    assert may_hold(after, "chief", "slayer-throwing-axes")


def test_a_promoted_stubble_learns_deathwish_as_his_advance():
    roster = cult(line("lad", "stubble", xp=2, settled_xp=0))

    after = play(take_advances, roster, 11, ["Combat", "Strength"], 7).roster

    assert skills_of(after, "lad-1") == ["deathwish"]
    assert stats_of(after, "lad-1") == stats_of(roster, "lad-1")


def test_a_song_of_honor_teaches_everyone_after_a_death():
    roster = band(line("bard", "rememberer", "song-of-honor"), line("lads", "stubble", size=3))

    sung = at("after_injuries", without(roster, "lads-1"), battle=battle(roster))

    assert [g.xp for g in sung.groups] == [21, 1, 1]
    assert at("after_injuries", roster, battle=battle(roster)) == roster


def test_they_hire_no_elves():
    assert employs(cult(), "elf-ranger", "pit-fighter") == ["pit-fighter"]


@pytest.mark.parametrize(
    "lists, gear, allowed",
    [
        (("combat", "shooting"), ["slayer-throwing-axes"], True),
        (("combat", "slayer-cult-special"), ["slayer-throwing-axes"], False),
        (("shooting", "slayer-cult-special"), [], False),
    ],
)
def test_an_axe_thrower_needs_the_axes_and_shooting_skills(lists, gear, allowed):
    risen = line("lad", "axe-hurler", role="hero", skill_lists=lists, gear=gear).but(id="lad-1")

    assert ("axe-thrower" in learnable(band(risen), "lad-1")) == allowed


@pytest.mark.parametrize("leadership, bonus", [(9, 1), (10, 0)])
def test_a_songster_offers_a_rout_re_roll_at_up_to_leadership_10(leadership, bonus):
    roster = band(line("bard", "rememberer", "slayer-cult-songster"))
    roster = roster.with_group(line("chief", "giant-slayer", stats={"Ld": leadership}))
    game = stage("skirmish", roster, B)

    nerve = nerve_of(game, "ours")

    assert (len(nerve.reprieves), nerve.reroll_bonus) == (1, bonus)
    assert nerve_of(fell(game, "b-1", "bard"), "ours").reprieves == []


@pytest.mark.parametrize("xp, reached", [(0, 2), (5, 9), (9, 14), (14, 16)])
def test_the_rite_of_trollslaying_brings_each_next_advance(xp, reached):
    roster = cult(line("lad", "trollslayer", xp=xp))
    record = noted(battle(roster), ("lad-1", "slew-a-troll"))

    after = at("after_injuries", roster, ["Combat", "Strength"], battle=record)

    assert after.find("lad-1")[0].xp == reached


def test_gromril_costs_triple_at_founding():
    hire = Hire(unit="stubble", items=("axe:gromril-weapon",))

    assert play(hire, band(phase="founding")).roster.gold == 100 - 25 - 15
