import pytest
from axes.models import AccessAttempt
from django.contrib.auth import get_user

from campaigns.models import User
from campaigns.models.accounts import ResetLink
from campaigns.services.members import invite
from campaigns.services.password_resets import issue_reset_link
from tests.factories import CampaignFactory, MembershipFactory, add_player, enter, fresh
from tests.scripting import group, warband

NEW = {"password1": "twin-tailed", "password2": "twin-tailed"}


@pytest.fixture
def greta(db):
    return User.objects.create_user("Greta", password="wyrdstone")


def test_changing_the_password_signs_out_other_devices_and_ends_links(greta, client_of):
    phone, laptop = client_of(greta), client_of(greta)
    issue_reset_link(greta)
    greta.api_tokens.create(name="Bot", digest="a")

    assert phone.post("/accounts/password/", NEW | {"password": "wrong"}).status_code == 422
    phone.post("/accounts/password/", NEW | {"password": "wyrdstone"})

    assert fresh(greta).check_password("twin-tailed")
    assert get_user(phone) == greta
    assert not get_user(laptop).is_authenticated
    assert not ResetLink.objects.exists()
    assert not greta.api_tokens.exists()


def test_the_new_password_is_not_stored_with_a_failed_attempt(greta, client_of):
    client_of(greta).post("/accounts/password/", NEW | {"password": "wrong"})

    assert "twin-tailed" not in AccessAttempt.objects.get().post_data


def test_a_name_can_change_unless_it_is_taken(greta, client_of):
    User.objects.create_user("Hans")

    assert client_of(greta).post("/accounts/", {"username": "hans"}).status_code == 422
    client_of(greta).post("/accounts/", {"username": "Gretel"})

    assert User.objects.get_by_natural_key("gretel") == greta


def test_history_survives_a_deleted_account(greta, client_of):
    campaign = MembershipFactory(user=greta).campaign
    band = enter(campaign, warband(group("hans")), greta)

    assert client_of(greta).post("/accounts/delete/", {"password": "wrong"}).status_code == 422
    client_of(greta).post("/accounts/delete/", {"password": "wyrdstone"})

    assert not User.objects.filter(username="Greta").exists()
    assert fresh(band).player is None
    assert fresh(band).roster == band.roster
    assert campaign.entries.get().actor_name == "Greta"


def test_the_only_arbiter_must_first_hand_over(greta, client_of):
    add_player(CampaignFactory(arbiter=greta))

    response = client_of(greta).post("/accounts/delete/", {"password": "wyrdstone"})

    assert response.status_code == 422
    assert "Make another member an arbiter first" in response.text
    assert fresh(greta)


def test_a_campaigns_only_member_leaves_no_way_into_it(greta, client_of):
    campaign = CampaignFactory(arbiter=greta)
    invite(campaign=campaign, days=7, actor=greta)
    campaign.share_links.create()

    client_of(greta).post("/accounts/delete/", {"password": "wyrdstone"})

    assert not fresh(campaign).memberships.exists()
    assert not campaign.invitations.exists()
    assert not campaign.share_links.exists()
