import pytest

from rules.core.refusal import Refusal
from rules.market.upkeep import bills
from tests.battles.fighting import begin, fight
from tests.battles.resolving import resolve_and_commit
from tests.factories import CampaignFactory, enter, fresh
from tests.rules.market.setups import company, employing
from tests.scripting import group, skaven, warband

pytestmark = pytest.mark.django_db


def test_unpaid_upkeep_stops_the_next_battle():
    campaign = CampaignFactory()
    ours, theirs = enter(campaign, employing(company(), "pit-fighter")), enter(campaign, skaven())
    battle = fight(ours, theirs)
    ours, theirs = resolve_and_commit(battle, ours), resolve_and_commit(battle, theirs)

    assert [bill.gold for bill in bills(ours.roster)] == [15]
    with pytest.raises(Refusal, match="owes Pit Fighter 15 gc"):
        begin(ours, theirs)


def test_bertha_takes_no_part_against_an_equal_enemy():
    campaign, sisters = CampaignFactory(), "sisters-of-sigmar"
    roster = warband(group("mother", "sigmarite-matriarch", of=sisters), of=sisters)
    ours = enter(campaign, employing(roster, "bertha-bestraufrung"))

    force = begin(ours, enter(campaign, skaven())).record.force("ours")

    assert (force.rating, force.leader, len(force.fighters)) == (25, "mother", 1)
    assert fresh(ours).roster.hirelings == []
