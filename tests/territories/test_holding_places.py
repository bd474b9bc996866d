"""The map through undo, corrections, retirement and aftermaths saved in any order."""

import pytest

from battles.services import corrections
from battles.services.chapters import open_chapter
from battles.services.undo import undo_latest
from battles.timeline import latest
from battles.verification import problems
from rules.core.maps import places_enjoyed
from rules.core.refusal import BrokenLimit, Refusal
from rules.market.founding import Disband
from territories.history import rosters_after
from tests.factories import fresh
from tests.territories.marching import VALE, MapClub

pytestmark = pytest.mark.django_db


def enjoys(club, band):
    return [place.name for place in places_enjoyed(club.roster(band), fresh(club.campaign).rules)]


def undo(club, band):
    number = latest(fresh(band)).entry.number
    undo_latest(warband=band, entry_number=number, actor=club.arbiter, reason="A slip")


def void(club, battle):
    corrections.set_void(battle=battle, void=True, actor=club.arbiter)
    club.confirm(battle)


@pytest.mark.parametrize("step", [1, -1])
def test_two_battles_at_one_place_end_alike_in_either_order_of_aftermaths(step):
    club = MapClub()
    first = club.win("west-gate", club.ours, club.theirs, settled=False)
    assert club.holders("west-gate") == {"ours"}
    second = club.win("west-gate", club.third, club.fourth, settled=False)

    for battle, band in [(first, club.ours), (second, club.third)][::step]:
        club.settle(battle, band)

    assert club.holders("west-gate") == {"ours", "third"}
    rivalled = [club.roster(b).standing("west-gate").rivalled for b in (club.ours, club.third)]
    assert rivalled == [False, True]


def test_a_rivals_foothold_ends_a_hard_fought_benefit_when_the_next_battle_begins():
    club = MapClub()
    club.give("poor-quarter", club.ours)
    club.give("south-gate", explorers=["third", "fourth"])
    club.win("poor-quarter", club.third, club.fourth)
    assert (enjoys(club, club.ours), enjoys(club, club.third)) == (["Poor Quarter"], [])

    club.begin("east-gate", club.ours, club.theirs)

    assert enjoys(club, club.ours) == []


def test_undoing_an_aftermath_takes_back_its_benefit_and_undoing_the_battle_its_result():
    club = MapClub()
    club.win("west-gate", club.ours, club.theirs)

    for band in (club.ours, club.theirs):
        undo(club, band)
    assert (enjoys(club, club.ours), club.holders("west-gate")) == ([], {"ours"})
    undo(club, club.ours)

    assert club.holders("west-gate") == set()


def test_voiding_a_battle_gives_back_the_foothold_and_the_gate_fee():
    club = MapClub()
    club.win("west-gate", club.ours, club.theirs)
    gold = club.roster(club.theirs).gold
    second = club.win("raven-barracks", club.theirs, club.ours)
    assert club.roster(club.theirs).gold == gold - 5

    void(club, second)

    assert (club.holders("west-gate"), club.holders("raven-barracks")) == ({"ours"}, set())
    assert club.roster(club.theirs).gold == gold
    assert problems() == []


def test_a_retired_warband_holds_nothing():
    club = MapClub()
    club.give("west-gate", club.ours, club.third)
    club.do(Disband(), club.third)

    with pytest.raises(BrokenLimit, match="Ours controls West Gate"):
        club.begin("west-gate", club.ours, club.theirs)


def cross_the_bridge(club):
    club.give("middle-bridge", club.third, explorers=["ours", "theirs"])
    for place in ("river-gate", "statue-of-count-gotthard"):
        club.give(place, explorers=["ours", "theirs"])
    return club.win("the-rock", club.ours, club.theirs)


def test_a_keeper_collects_in_its_first_battle_against_one_who_crossed():
    club = MapClub()
    cross_the_bridge(club)

    club.win("east-gate", club.ours, club.third)

    assert club.roster(club.third).gold == 100 + 12


@pytest.mark.parametrize("collected", [True, False])
def test_voiding_the_crossing_takes_back_its_toll(collected):
    club = MapClub()
    crossing = cross_the_bridge(club)
    later = club.win("east-gate", club.fourth, club.third, settled=collected)

    void(club, crossing)
    if not collected:
        club.settle(later, club.third)

    assert (club.roster(club.third).gold, problems(club.campaign)) == (100, [])


@pytest.mark.slow
def test_the_keeper_of_the_bridge_collects_a_toll_once_after_its_next_battle():
    club = MapClub()
    cross_the_bridge(club)

    gold = []
    for gate in ("east-gate", "south-gate"):
        club.win(gate, club.fourth, club.third)
        gold.append(club.roster(club.third).gold)

    assert gold == [100 + 12, 100 + 12]


def test_an_owned_place_pays_its_holder_each_chapter_and_the_past_can_be_seen():
    club = MapClub(VALE)
    club.win("mill", club.ours, club.theirs)
    open_chapter(campaign=club.campaign, number=2, actor=club.arbiter)
    club.win("mill", club.third, club.ours)
    open_chapter(campaign=club.campaign, number=3, actor=club.arbiter)

    assert [club.roster(b).gold for b in (club.ours, club.theirs, club.third)] == [115, 100, 115]
    for chapter, holder in ((1, "ours"), (2, "third")):
        rosters = rosters_after(fresh(club.campaign), chapter)
        assert [r.id for r in rosters if any(place.held for place in r.places)] == [holder]


def test_a_hard_fought_place_pays_nobody_once_it_is_contested():
    mill, well = VALE.places
    club = MapClub(VALE.but(holding="footholds", places=(mill.but(hard_fought=True), well)))
    club.win("mill", club.ours, club.theirs)
    club.win("mill", club.third, club.fourth)

    open_chapter(campaign=club.campaign, number=2, actor=club.arbiter)

    assert [club.roster(band).gold for band in (club.ours, club.third)] == [100, 100]


@pytest.mark.slow
def test_where_each_battle_is_a_chapter_the_past_is_counted_in_battles():
    club = MapClub(VALE, chapter_mode="per_battle")
    club.win("mill", club.ours, club.theirs)
    club.win("mill", club.theirs, club.ours)

    rosters = rosters_after(fresh(club.campaign), 1)

    assert [r.id for r in rosters if any(place.held for place in r.places)] == ["ours"]


def test_an_owned_place_never_has_two_holders():
    club = MapClub(VALE)
    with pytest.raises(Refusal, match="Mill can have only one holder on this map"):
        club.give("mill", club.ours, club.theirs)
    club.give("well", club.ours)
    with pytest.raises(BrokenLimit, match="only by its holder"):
        club.begin("well", club.third, club.fourth)
    club.begin("mill", club.ours, club.theirs)
    with pytest.raises(Refusal, match="Battle 1 is being fought there"):
        club.begin("mill", club.third, club.fourth)
    with pytest.raises(Refusal, match="Battle 1 at Mill would overrule this"):
        club.give("mill", club.third)


@pytest.mark.slow
def test_correcting_a_winner_moves_the_place_and_its_income():
    club = MapClub(VALE)
    first = club.win("mill", club.ours, club.theirs)
    open_chapter(campaign=club.campaign, number=2, actor=club.arbiter)

    club.overturn(first, club.theirs)

    assert club.holders("mill") == {"theirs"}
    assert [club.roster(band).gold for band in (club.ours, club.theirs)] == [100, 115]
    assert problems() == []


@pytest.mark.slow
def test_a_corrected_winner_does_not_take_a_place_back_from_a_later_one():
    club = MapClub(VALE)
    first = club.win("mill", club.ours, club.theirs)
    club.win("mill", club.third, club.ours)
    open_chapter(campaign=club.campaign, number=2, actor=club.arbiter)

    club.overturn(first, club.theirs)

    assert [club.roster(band).gold for band in (club.theirs, club.third)] == [100, 115]
    assert club.holders("mill") == {"third"}
    assert (enjoys(club, club.theirs), enjoys(club, club.third)) == ([], ["Mill"])
    club.do(Disband(), club.third)
    assert club.holders("mill") == set()
    assert problems() == []
