import pytest

from rules.core.refusal import BrokenLimit
from rules.growth.advances import TakeAdvances
from rules.market.dismissing import Dismiss
from rules.market.recruiting import Hire
from tests.rules.lists.muster_roll import Band, may_hold
from tests.scripting import play, stats_of

church = Band("protectorate-of-sigmar")


def succeeded(advances=0):
    roster = church(
        church.line("sir", "templar"),
        church.line("lutz", "acolyte", stats={"Ld": 9}),
        church.line("ewald", "acolyte", xp=5, extra_advances=advances),
    )
    return play(Dismiss(warrior="boss"), roster).roster


def test_the_most_experienced_acolyte_becomes_the_priest_and_frees_his_place():
    roster = succeeded()
    ewald = roster.group(roster.leader)
    assert (ewald.id, ewald.unit, ewald.xp, ewald.spells) == ("ewald", "warrior-priest", 5, ())
    assert stats_of(roster, "ewald")["WS"] == 3
    assert play(Hire(unit="acolyte"), roster).roster.gold == 75


def test_his_next_advance_and_no_later_one_may_be_a_prayer():
    script = ("Learn a prayer", 1, 7, "Weapon Skill")
    roster = play(TakeAdvances(), succeeded(advances=2), *script).roster
    assert [prayer.list for prayer in roster.group("ewald").spells] == ["prayers-of-sigmar"]
    assert stats_of(roster, "ewald")["WS"] == 4


@pytest.mark.parametrize(("second", "wanted"), [("templar", "huntsman"), ("huntsman", "templar")])
def test_a_huntsman_takes_a_templars_place(second, wanted):
    assert play(Hire(unit=wanted), church(church.line("a", "templar"))).roster.gold == 55
    with pytest.raises(BrokenLimit, match="is 2 in a warband"):
        play(Hire(unit=wanted), church(church.line("a", "templar"), church.line("b", second)))


@pytest.mark.parametrize("slug", ["sigmarite-warhammer", "shield-of-sigmar", "blessed-bolts"])
def test_holy_arms_are_for_heroes(slug):
    roster = church(church.line("men", "crusader"))
    assert [who for who in ("boss", "men-1") if may_hold(roster, who, slug)] == ["boss"]


def test_it_hires_as_witch_hunters_do():
    assert church.hires("warlock", "freelancer", "witch") == ["freelancer"]
