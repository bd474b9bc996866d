import pytest
from django.urls import reverse

from campaigns.access import role_in
from campaigns.services.members import invite
from tests.factories import CampaignFactory, UserFactory, add_player, enter, fresh
from tests.scripting import group, warband


@pytest.fixture
def campaign(db):
    return CampaignFactory()


def url(name, campaign, user):
    return reverse(name, args=[campaign.pk, campaign.memberships.get(user=user).pk])


def test_the_last_arbiter_cannot_step_down_or_leave(campaign, client_of):
    client = client_of(campaign.arbiter)
    add_player(campaign)

    for path in (
        url("campaign-member", campaign, campaign.arbiter),
        url("remove-member", campaign, campaign.arbiter),
        reverse("leave-campaign", args=[campaign.pk]),
    ):
        response = client.post(path, {"role": "player"})
        assert response.status_code == 422
        assert "is the only arbiter" in response.text

    assert role_in(campaign, campaign.arbiter) == "arbiter"


def test_an_arbiter_may_leave_once_there_is_another(campaign, client_of):
    client, heir = client_of(campaign.arbiter), add_player(campaign)

    client.post(url("campaign-member", campaign, heir), {"role": "arbiter"})
    client.post(reverse("leave-campaign", args=[campaign.pk]))

    assert list(campaign.memberships.values_list("user", "role")) == [(heir.pk, "arbiter")]


def test_a_removed_player_leaves_their_warband_and_cannot_walk_back_in(campaign, client_of):
    band = enter(campaign, warband(group("hans")))
    link = invite(campaign=campaign, days=7, actor=campaign.arbiter).get_absolute_url()
    remove = url("remove-member", campaign, band.player)

    assert [client_of(campaign.arbiter).post(remove).status_code for _ in "12"] == [302, 302]

    assert fresh(band).player is None
    assert client_of(band.player).post(link).status_code == 404
    assert role_in(campaign, band.player) is None


def test_a_warband_is_handed_to_another_member_of_its_own_campaign(campaign, client_of):
    band, heir = enter(campaign, warband(group("hans"))), add_player(campaign)
    foreign = enter(CampaignFactory(), warband(group("hans")))
    client, page = client_of(campaign.arbiter), url("campaign-member", campaign, heir)

    assert client.post(page, {"role": "player", "warbands": [foreign.pk]}).status_code == 422
    client.post(page, {"role": "player", "warbands": [band.pk]})

    assert list(heir.warbands.all()) == [band]


def test_players_and_outsiders_are_turned_away(campaign, client_of):
    player, outsider = client_of(add_player(campaign)), client_of(UserFactory())
    on_member = ["campaign-member", "remove-member", "make-reset-link", "revoke-reset-link"]
    on_campaign = [
        *("invite", "revoke-invitation", "campaign-settings", "end-campaign", "reopen-campaign"),
        *("open-chapter", "close-chapter", "return-to-chapter"),
    ]
    paths = [url(name, campaign, campaign.arbiter) for name in on_member]
    paths += [reverse(name, args=[campaign.pk]) for name in on_campaign]

    assert {player.post(path).status_code for path in paths} == {403}
    assert {outsider.post(path).status_code for path in paths} == {404}


def test_a_member_of_another_campaign_cannot_be_managed(campaign, client_of):
    stranger = CampaignFactory().memberships.get()

    page = reverse("make-reset-link", args=[campaign.pk, stranger.pk])

    assert client_of(campaign.arbiter).post(page).status_code == 404
