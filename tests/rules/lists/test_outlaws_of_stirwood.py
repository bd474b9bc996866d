import pytest

from rules.core.refusal import BrokenLimit
from rules.market.recruiting import Hire
from rules.scenarios.forces import force_of
from rules.warband.limits import unready
from tests.rules.lists.muster_roll import Band, may_hold, may_learn
from tests.scripting import built_in, play

first, redux = Band("outlaws-of-stirwood-forest"), Band("outlaws-of-stirwood-redux")
either = pytest.mark.parametrize("band", [first, redux], ids=lambda band: band.slug)


@either
def test_all_but_the_cleric_start_with_a_bow(band):
    roster = band(
        band.line("fass", "cleric"),
        band.line("lads", "outlaw"),
        boss={"gear": ["bow"]},
        phase="founding",
    )
    (reason,) = unready(roster, built_in())
    assert reason.startswith("Lads") and "Bowmen" in reason


@either
def test_one_bow_and_no_other_missile_weapon_whatever_his_skills(band):
    expert = {"knows": ["weapons-expert"]}
    wanted = ("elf-bow", "crossbow", "pistol", "sling")
    assert [slug for slug in wanted if may_hold(band(boss=expert), "boss", slug)] == ["elf-bow"]
    assert not may_hold(band(boss=expert | {"gear": ["bow"]}), "boss", "long-bow")


@either
@pytest.mark.parametrize("last", ["cleric", "champion", "petty-thief"])
def test_the_cleric_takes_a_champions_or_a_thiefs_place(band, last):
    units = ["cleric", "champion", "champion", "petty-thief", "petty-thief"]
    units.remove(last)
    roster = band(*(band.line(f"hero{n}", unit) for n, unit in enumerate(units)))
    with pytest.raises(BrokenLimit, match="is 4 in a warband"):
        play(Hire(unit=last), roster)


@either
def test_the_cleric_learns_no_wizardry(band):
    roster = play(Hire(unit="cleric"), band(), 1).roster
    skills = may_learn(roster, roster.groups[-1].id)
    assert "haggle" in skills and not {"sorcery", "arcane-lore"} & skills


def test_marksmen_have_long_bows_only_in_the_first_edition():
    assert [
        may_hold(b(b.line("lads", "marksman")), "lads-1", "long-bow") for b in (first, redux)
    ] == [True, False]


def test_no_bounty_hunter_works_for_them():
    assert first.hires("bounty-hunter", "halfling-scout") == ["halfling-scout"]


@either
def test_only_the_cleric_fights_without_a_bow(band):
    roster = band(band.line("fass", "cleric"), band.line("lads", "outlaw"), boss={"gear": ["bow"]})
    assert [model.id for model in force_of(roster, built_in(), 0).fighters] == ["boss", "fass"]
