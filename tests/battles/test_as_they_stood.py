import pytest

from battles.deal_plan import Deal
from battles.services import corrections
from rules.adjustments.holdings import AdjustTreasury
from rules.running.sequence import Inputs
from tests.battles.club import DEAD, Club, injury
from warbands.finds import finds_of


@pytest.mark.slow
@pytest.mark.django_db
def test_what_is_resolved_again_sees_no_later_gold_through_an_undone_correction():
    club = Club()
    battle = club.fight(club.ours, club.theirs, out=["fritz"])
    club.amend(battle, {injury("fritz"): DEAD})
    correction = club.confirm(battle)
    deal = club.do(AdjustTreasury(gold=1), club.third)
    club.do(AdjustTreasury(gold=50))
    corrections.revert(correction=correction, actor=club.arbiter)
    club.confirm(battle)
    assert club.roster().gold == 150

    blank = Inputs(club.roster(), club.campaign.rules)
    of_a_battle = finds_of(club.campaign.pk, deal.snapshots.all()).given_to(blank)
    of_a_deal = Deal({club.third.uid: deal.snapshots.get()}).inputs

    for inputs in (of_a_battle, of_a_deal):
        assert {roster.id: roster.gold for roster in inputs.warbands}[club.ours.uid] == 100
