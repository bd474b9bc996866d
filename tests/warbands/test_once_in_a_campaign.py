"""The market knows what every warband of the campaign has found and lost."""

import pytest
from django.urls import reverse

from club.services.seasons import start_next_season
from rules.core.refusal import BrokenLimit
from rules.core.roster import Fallen, Offer
from rules.market.dismissing import Dismiss
from rules.market.hiring import TakeOnHireling
from rules.market.kit import MoveGear
from rules.market.offers import BuyOffer
from rules.running.answering import Reply
from tests.factories import CampaignFactory, enter, fresh
from tests.rules.hirelings.employing import cult
from tests.rules.market.setups import company, kit
from tests.scripting import group
from warbands.services.actions import answer_draft, perform, resolve_draft

pytestmark = pytest.mark.django_db
WRAPPED = "black-market-lesser-artefact"


def test_a_hireling_whom_one_warband_lost_is_not_offered_to_another(client):
    campaign = CampaignFactory()
    seekers = enter(campaign, cult(id="seekers", tallies={"met": {"belandysh": 1}}))
    client.force_login(seekers.player)

    def offered():
        page = client.get(reverse("hirelings", args=[seekers.pk]), {"show": "belandysh"})
        return not page.context["row"]["why"]

    assert offered()
    gone = Fallen(
        id="him",
        name="Belandysh",
        role="persona",
        unit="belandysh",
        unit_name="Belandysh",
        fate="lost",
    )
    enter(campaign, cult(id="losers", fallen=[gone]))

    assert not offered()
    with pytest.raises(BrokenLimit, match="gone from the campaign"):
        perform(warband=seekers, action=TakeOnHireling(hireling="belandysh"), actor=seekers.player)


def buyer(campaign, id):
    return enter(campaign, company(group("hans"), id=id, offers=[Offer(item=WRAPPED)]))


def unwrap(band, *dice):
    result = perform(warband=band, action=BuyOffer(item=WRAPPED), actor=band.player)
    for die in dice:
        reply = Reply({resolve_draft(result, result.answers).questions[0].key: die})
        result = answer_draft(warband=band, key=result.key, reply=reply, actor=band.player)
    return kit(fresh(band).roster)


def test_an_artefact_is_found_once_and_turns_up_again_when_it_is_lost():
    campaign = CampaignFactory()
    first, second, third = (buyer(campaign, id) for id in ("first", "second", "third"))

    assert unwrap(first, 12, 1) == ["Ghartok's Skull"]
    assert unwrap(second, 12, 1, 11) == ["Firefly"]
    skull = fresh(first).roster.stash[0]
    for action in (MoveGear(gear=skull.id, to="hans"), Dismiss(warrior="hans", keep_gear=False)):
        perform(warband=first, action=action, actor=first.player)

    assert unwrap(third) == ["Ghartok's Skull"]


def test_an_artefact_carried_into_the_next_season_is_not_found_again():
    campaign = CampaignFactory()
    finder = buyer(campaign, "first")
    assert unwrap(finder, 12, 1) == ["Ghartok's Skull"]

    season = start_next_season(
        campaign=campaign, name="Embers", warbands=[finder.pk], actor=campaign.arbiter
    )
    season.arbiter = campaign.arbiter

    assert unwrap(buyer(season, "second"), 12, 1, 11) == ["Firefly"]
