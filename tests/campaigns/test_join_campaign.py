import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaigns.access import role_in
from campaigns.models import User
from campaigns.services.members import invite
from tests.factories import CampaignFactory, UserFactory, add_player

HANS = {"username": "Old Hans", "password1": "twin-tailed", "password2": "twin-tailed"}


@pytest.fixture
def campaign(db):
    return CampaignFactory()


@pytest.fixture
def link(campaign):
    return invite(campaign=campaign, days=7, actor=campaign.arbiter).get_absolute_url()


def test_a_newcomer_gets_an_account_and_joins_once_on_a_double_tap(campaign, link):
    for client in (Client(), Client()):
        assert client.post(link, HANS).url == campaign.get_absolute_url()
        assert role_in(campaign, get_user(client)) == "player"

    assert User.objects.count() == campaign.memberships.count() == 2


def test_a_taken_name_does_not_open_its_account(client, link):
    User.objects.create_user("old hans", password="something-else")

    response = client.post(link, HANS)

    assert response.status_code == 422
    assert 'value="Old Hans"' in response.text
    assert not get_user(client).is_authenticated


def test_an_existing_account_joins_only_when_it_says_so(campaign, link, client_of):
    user = UserFactory()

    client_of(user).get(link)
    assert role_in(campaign, user) is None

    client_of(user).post(link)
    assert role_in(campaign, user) == "player"


def test_an_arbiter_who_opens_the_link_stays_one(campaign, link, client_of):
    client_of(campaign.arbiter).post(link)

    assert role_in(campaign, campaign.arbiter) == "arbiter"


def test_an_expired_link_is_dead_and_is_not_revived(campaign, link, client):
    campaign.invitations.update(expires=timezone.now())
    assert client.post(link, HANS).status_code == 404

    invite(campaign=campaign, days=1, actor=campaign.arbiter)
    assert client.post(link, HANS).status_code == 404


def test_a_revoked_link_is_dead(campaign, link, client, client_of):
    client_of(campaign.arbiter).post(reverse("revoke-invitation", args=[campaign.pk]))

    assert client.post(link, HANS).status_code == 404
    assert User.objects.count() == 1


def test_inviting_twice_keeps_the_link(campaign, link, client_of):
    response = client_of(campaign.arbiter).post(
        reverse("invite", args=[campaign.pk]), {"days": 30}, follow=True
    )

    assert f"http://testserver{link}" in response.text


def test_players_do_not_see_the_link(campaign, link, client_of):
    page = client_of(add_player(campaign)).get(reverse("campaign-members", args=[campaign.pk]))

    assert link not in page.text


def test_the_serving_laptop_shows_an_address_that_phones_can_reach(
    campaign, link, client_of, settings, tmp_path
):
    settings.ADDRESS_FILE = tmp_path / "address"
    settings.ADDRESS_FILE.write_text("http://laptop.example:8000")
    members = reverse("campaign-members", args=[campaign.pk])

    page = client_of(campaign.arbiter).get(members, headers={"Host": "localhost:8000"})

    assert f"http://laptop.example:8000{link}" in page.text


def test_the_first_to_join_a_campaign_without_members_is_its_arbiter(campaign, link, client_of):
    campaign.memberships.all().delete()
    first, second = UserFactory(), UserFactory()

    for user in (first, second):
        client_of(user).post(link)

    assert [role_in(campaign, user) for user in (first, second)] == ["arbiter", "player"]


@pytest.mark.parametrize(("host", "warns"), [("127.0.0.1", True), ("laptop.example", False)])
def test_a_link_that_no_phone_can_open_says_so(
    campaign, link, client_of, settings, tmp_path, host, warns
):
    settings.ADDRESS_FILE = tmp_path / "address"
    settings.ADDRESS_FILE.write_text(f"http://{host}:8000")
    members = reverse("campaign-members", args=[campaign.pk])

    page = client_of(campaign.arbiter).get(members, headers={"Host": "localhost:8000"})

    assert ("works only on the computer" in page.text) == warns
