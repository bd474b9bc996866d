"""A form from a page left open changes only what was changed on it, and revives nothing."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from battles.services.handover import hand_over
from campaigns.models.accounts import ResetLink
from campaigns.services.members import change_role
from rules.market.recruiting import Recruit
from rules.running.answering import Reply
from rules.warband.naming import Rename
from tests.battles.club import Club
from tests.factories import add_player, enter, fresh
from tests.pages import Tab
from tests.scripting import group, warband
from warbands.services.actions import answer_draft

pytestmark = pytest.mark.django_db


@pytest.fixture
def club():
    return Club()


def members_page(client_of, club, user):
    member = user.memberships.get()
    url = reverse("campaign-member", args=[club.campaign.pk, member.pk])
    return Tab(client_of(club.arbiter), url, htmx=False), member


def test_saving_a_role_leaves_a_warband_founded_meanwhile(client_of, club):
    player = club.ours.player
    tab, member = members_page(client_of, club, player)
    late = enter(club.campaign, warband(group("new", "mercenary-captain"), id="late"), player)

    tab.send({"role": "arbiter"}, having="role")

    assert (fresh(member).role, fresh(late).player, fresh(club.ours).player) == (
        "arbiter",
        player,
        player,
    )


def test_saving_warbands_undoes_no_promotion_or_handover_made_meanwhile(client_of, club):
    player, heir = club.ours.player, add_player(club.campaign)
    tab, member = members_page(client_of, club, player)
    change_role(member=member, role="arbiter", actor=club.arbiter)
    hand_over(warband=club.ours, player=heir, actor=club.arbiter)

    tab.send({"warbands": [club.ours.pk, club.third.pk]}, having="role")

    assert (fresh(member).role, fresh(club.ours).player, fresh(club.third).player) == (
        "arbiter",
        heir,
        player,
    )


def test_a_warband_that_has_changed_hands_is_taken_only_knowingly(client_of, club):
    player, heir = club.ours.player, add_player(club.campaign)
    tab, _ = members_page(client_of, club, player)
    hand_over(warband=club.third, player=heir, actor=club.arbiter)

    refused = tab.send({"warbands": [club.third.pk]}, having="role")
    assert (f"Third has since gone to {heir}" in refused.text, fresh(club.third).player) == (
        True,
        heir,
    )

    tab.send({}, having="role")
    assert (fresh(club.third).player, fresh(club.ours).player) == (player, None)


def test_a_handover_page_left_open_does_not_hand_the_warband_back(client_of, club):
    heir = add_player(club.campaign)
    tab = Tab(client_of(club.arbiter), reverse("manage-warband", args=[club.ours.pk]), htmx=False)
    hand_over(warband=club.ours, player=heir, actor=club.arbiter)

    tab.send({"do": "hand_over"}, having="player")

    assert fresh(club.ours).player == heir


def test_renaming_keeps_notes_and_a_recruit_added_meanwhile(client_of):
    club = Club()
    club.fight(club.ours, club.theirs)
    url = reverse("rename-group", args=[club.ours.pk, "lads"])
    tab = Tab(client_of(club.ours.player), url, htmx=False)
    club.do(Rename(id="lads", name="Lads", notes="They owe Otto a drink."))
    draft = club.do(Recruit(group="lads"))
    answer_draft(warband=club.ours, key=draft.key, reply=Reply(roll=True), actor=club.arbiter)

    tab.send({"name": "Old Hands"}, having="notes")

    lads = club.roster().group("lads")
    assert (lads.name, lads.notes, len(lads.members)) == ("Old Hands", "They owe Otto a drink.", 4)


def test_notes_written_on_two_pages_are_replaced_only_knowingly(client_of, club):
    tab = Tab(
        client_of(club.ours.player), reverse("rename-warband", args=[club.ours.pk]), htmx=False
    )
    club.do(Rename(name="Ours", notes="Theirs"))

    refused = tab.send({"notes": "Mine"}, having="notes")
    assert ("changed this to “Theirs”" in refused.text, club.roster().notes) == (True, "Theirs")

    tab.send({}, having="notes")
    assert club.roster().notes == "Mine"


def test_a_revoked_token_stays_dead_when_its_form_is_sent_again(client_of, club):
    client, page = client_of(club.arbiter), reverse("api-tokens")
    form = {"name": "Bot", "key": "k"}
    client.post(page, form)
    client.post(page, {"revoke": club.arbiter.api_tokens.get().pk})

    again = client.post(page, form)

    assert (again.status_code, "has been revoked" in again.text) == (422, True)
    assert not club.arbiter.api_tokens.exists()


def test_a_revoked_password_link_stays_dead_when_its_form_is_sent_again(client_of, club):
    client, ids = client_of(club.arbiter), [club.campaign.pk, club.ours.player.memberships.get().pk]
    client.post(reverse("make-reset-link", args=ids), {"key": "k"})
    client.post(reverse("revoke-reset-link", args=ids))

    again = client.post(reverse("make-reset-link", args=ids), {"key": "k"})

    assert ("no longer works" in again.text, ResetLink.objects.count()) == (True, 0)


def test_a_purchase_sent_again_from_a_kept_page_is_not_reported_as_made(
    client_of, club, monkeypatch
):
    club.fight(club.ours, club.theirs)
    client, url = client_of(club.ours.player), reverse("stash", args=[club.ours.pk])
    form = {"do": "buy:helmet", "key": "k"}
    client.post(url, form, follow=True)
    later = timezone.now() + timedelta(minutes=1)
    monkeypatch.setattr(timezone, "now", lambda: later)

    again = client.post(url, form, follow=True)

    assert "so nothing more was done" in again.text
    assert [gear.item for gear in club.roster().stash] == ["helmet"]
