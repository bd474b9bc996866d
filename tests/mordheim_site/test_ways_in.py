"""A backup lets nobody in, and a restore brings back nothing that was revoked."""

import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.test import Client
from django.utils import timezone

from campaigns.models.accounts import Invitation, ResetLink, SetupLink, token_digest
from campaigns.services.password_resets import issue_reset_link
from exchange.models.ways_in import ApiToken, ShareLink
from mordheim_site.storage.backups import back_up
from mordheim_site.storage.restoring import restore
from tests.factories import CampaignFactory


@pytest.fixture
def campaign(transactional_db, settings, tmp_path):
    settings.BACKUP_DIR = tmp_path / "backups"
    return CampaignFactory()


def invite(campaign):
    return campaign.invitations.create(expires=timezone.now() + timedelta(days=1))


def test_no_byte_of_a_backup_is_a_way_into_an_account(campaign, client_of, tmp_path):
    session = client_of(campaign.arbiter).session.session_key
    reset = issue_reset_link(campaign.arbiter).split("/")[-2]
    SetupLink.objects.create(digest="setup", expires=timezone.now() + timedelta(days=1))
    Client().post("/accounts/login/", {"username": "my-password", "password": "my-name"})
    secrets = [session, reset, token_digest(reset), invite(campaign).token, "my-password"]

    back_up(tmp_path / "backup")

    content = (tmp_path / "backup").read_bytes()
    assert [secret for secret in secrets if secret.encode() in content] == []
    with closing(sqlite3.connect(tmp_path / "backup")) as file:
        usable = file.execute("SELECT * FROM campaigns_setuplink WHERE expires > date()")
        assert usable.fetchall() == []
    assert (Invitation.objects.count(), AccessAttempt.objects.count()) == (1, 1)


@pytest.mark.slow
def test_a_restore_keeps_what_still_works_and_revives_nothing(campaign, client_of, tmp_path):
    arbiter = campaign.arbiter
    staying, leaving = client_of(arbiter), client_of(arbiter)
    old_cookie = leaving.cookies["sessionid"].value
    for name in ("kept", "revoked"):
        ApiToken.objects.create(user=arbiter, name=name, digest=token_digest(name))
    ShareLink.objects.create(campaign=campaign)
    issue_reset_link(arbiter)
    invite(campaign)
    back_up(tmp_path / "backup")
    leaving.logout()
    ApiToken.objects.filter(name="revoked").delete()
    for model in (ShareLink, ResetLink, Invitation):
        model.objects.all().delete()
    invitation = invite(campaign)

    kept = restore(tmp_path / "backup", verify=False)

    leaving.cookies["sessionid"] = old_cookie
    page = campaign.get_absolute_url()
    assert (staying.get(page).status_code, leaving.get(page).status_code) == (200, 302)
    assert [token.name for token in ApiToken.objects.all()] == ["kept"]
    assert Invitation.objects.get().token == invitation.token
    assert (ShareLink.objects.count(), ResetLink.objects.count()) == (0, 0)
    assert staying.session.session_key.encode() not in kept.read_bytes()
