from random import Random

import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from rules.core.refusal import Refusal
from rules.warband.naming import Rename
from tests.factories import CampaignFactory, UserFactory, add_player, fresh
from warbands.services.actions import perform
from warbands.services.founding import found_warband

pytestmark = pytest.mark.django_db

FORM = {"name": "The Watch", "type": "reikland", "key": "once"}


@pytest.fixture
def campaign():
    return CampaignFactory()


def post(client, campaign, **data):
    return client.post(reverse("found-warband", args=[campaign.pk]), FORM | data)


def test_a_player_founds_one_warband_however_often_he_taps(campaign, client_of):
    player = add_player(campaign)
    client = client_of(player)

    responses = [post(client, campaign, player=campaign.arbiter.pk) for _ in range(2)]

    ours = campaign.warbands.get()
    assert (ours.name, ours.gold, ours.player) == ("The Watch", 500, player)
    assert {each.url for each in responses} == {reverse("hire", args=[ours.pk])}


def test_a_starter_is_one_tap_and_one_entry_with_its_spell_rolled_by_the_app(campaign, client_of):
    response = post(client_of(add_player(campaign)), campaign, type="undead", starter="1")

    ours, (step,) = campaign.warbands.get(), campaign.entries.get().steps
    assert response.url == ours.get_absolute_url()
    assert step.by_app
    assert [spell.name for hero in ours.roster.heroes for spell in hero.spells] == [step.row]


def test_a_search_names_the_lists_that_the_campaign_does_not_allow(client_of):
    campaign = CampaignFactory(grades=("core",))
    url = reverse("found-warband", args=[campaign.pk])

    page = client_of(add_player(campaign)).get(url, {"q": "sorcerous"}).text

    assert "Not allowed in this campaign: Sorcerous Society." in page


def test_an_arbiter_founds_for_a_member_or_for_nobody(campaign, client_of):
    player, client = add_player(campaign), client_of(campaign.arbiter)

    post(client, campaign, player=player.pk)
    post(client, campaign, player="", key="twice", name="The Second Watch")

    assert [each.player for each in campaign.warbands.all()] == [player, None]
    assert post(client, campaign, player=UserFactory().pk, key="thrice").status_code == 422


def test_a_name_that_is_taken_is_refused_in_any_case_or_spacing(campaign, client_of):
    post(client_of(add_player(campaign)), campaign)

    response = post(client_of(add_player(campaign)), campaign, name="the  WATCH", key="other")

    assert (response.status_code, campaign.warbands.count()) == (422, 1)
    assert "already has a warband called The Watch" in response.text
    assert 'value="the  WATCH"' in response.text


def test_a_warband_cannot_be_renamed_to_anothers_name_but_may_respell_its_own(campaign):
    who = {"campaign": campaign, "type": "reikland", "player": None, "actor": campaign.arbiter}
    found_warband(name="The Watch", **who)
    other = found_warband(name="the guard", **who)

    with pytest.raises(Refusal, match="already has a warband called The Watch"):
        perform(warband=other, action=Rename(name="The watch"), actor=campaign.arbiter)
    perform(warband=other, action=Rename(name="The Guard"), actor=campaign.arbiter)

    assert fresh(other).name == "The Guard"


def test_the_service_checks_who_founds_for_whom(campaign):
    fields = {"campaign": campaign, "name": "X", "type": "skaven", "random": Random(1)}

    with pytest.raises(PermissionDenied):
        found_warband(player=campaign.arbiter, actor=add_player(campaign), **fields)
    with pytest.raises(Refusal, match="Invite them first"):
        found_warband(player=UserFactory(), actor=campaign.arbiter, **fields)


@pytest.mark.parametrize("data", [{"name": " "}, {"name": "x" * 101}, {"type": "elves"}])
def test_bad_input_founds_nothing(campaign, client_of, data):
    response = post(client_of(campaign.arbiter), campaign, **data)

    assert (response.status_code, campaign.warbands.count()) == (422, 0)


def test_an_ended_campaign_and_an_outsider_are_refused(campaign, client_of):
    assert post(client_of(UserFactory()), campaign).status_code == 404
    campaign.ended = True
    campaign.save()

    response = post(client_of(campaign.arbiter), campaign)

    assert response.status_code == 422
    assert "has ended" in response.text
    assert 'value="The Watch"' in response.text
