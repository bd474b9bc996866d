"""A correction works later prices and experience out again, and offers the old figures."""

import pytest
from django.urls import reverse

from battles.services import corrections
from battles.verification import problems
from rules.adjustments.holdings import AdjustTreasury
from rules.market.recruiting import Hire
from rules.market.wyrdstone import SellWyrdstone
from tests.battles.club import DEAD, Club, injury

pytestmark = pytest.mark.slow


@pytest.fixture
def club(db):
    """Seven warriors sell 3 shards for 65 gc, and six for 70 gc."""
    club = Club()
    club.fight(club.ours, club.third)
    club.do(Hire(unit="youngblood", name="Kurt"))
    club.battle = club.fight(club.ours, club.theirs, out=["fritz"])
    club.do(AdjustTreasury(shards=3))
    return club


def sell(club):
    before = club.roster().gold
    club.do(SellWyrdstone(shards=3))
    return club.roster().gold - before


@pytest.mark.parametrize("battles_between", [0, 1])
def test_a_later_sale_is_priced_for_the_warbands_new_size(club, battles_between):
    for _ in range(battles_between):
        club.fight(club.ours, club.third)
    assert sell(club) == 65
    before = club.roster().gold

    club.amend(club.battle, {injury("fritz"): DEAD})
    club.confirm(club.battle, keep_all=True)

    assert (club.roster().gold, problems()) == (before + 5, [])


def test_a_market_that_is_still_open_pays_for_the_new_size(club):
    club.fight(club.ours, club.third)
    club.amend(club.battle, {injury("fritz"): DEAD})
    club.confirm(club.battle)

    assert sell(club) == 70


def test_the_preview_shows_both_prices_and_the_old_one_can_be_kept(club, client_of):
    sell(club)
    before = club.roster().gold
    (sale,) = club.amend(club.battle, {injury("fritz"): DEAD}).replay.misfits.values()

    page = client_of(club.arbiter).get(reverse("correct-battle", args=[club.battle.pk])).text
    assert "6 warriors, not 7, so the sale brings 70 gc, not 65 gc." in page
    assert "Keep the old figure" in page

    corrections.decide(battle=club.battle, kept=[sale.key], actor=club.arbiter)
    club.confirm(club.battle)
    assert club.roster().gold == before


def test_a_missing_reason_is_asked_for_beside_its_box(club, client_of):
    data = {"do": "confirm", "preview": club.amend(club.battle, {injury("fritz"): DEAD}).token}

    page = client_of(club.arbiter).post(reverse("correct-battle", args=[club.battle.pk]), data)

    assert list(page.context["form"].errors) == ["reason"]
