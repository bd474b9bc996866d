"""What a player is told when the database goes away at each moment of a save."""

from unittest.mock import patch

import pytest
from django.db import OperationalError, connection
from django.db.backends.utils import CursorWrapper
from django.urls import reverse

from tests.factories import CampaignFactory, enter, fresh
from tests.scripting import group, warband


@pytest.fixture
def ours(transactional_db):
    return enter(CampaignFactory(), warband(group("hans"), gold=100))


@pytest.fixture
def add_a_coin(ours, client_of):
    client = client_of(ours.campaign.memberships.get(role="arbiter").user)
    client.raise_request_exception = False
    form = {"adjustment": "treasury", "gold": 1, "reason": "Found", "key": "once"}
    return lambda: client.post(reverse("adjust", args=[ours.pk]), form)


def test_before_the_commit_nothing_was_saved(ours, add_a_coin):
    def execute(cursor, sql, *details, real=CursorWrapper._execute):
        if sql.startswith('INSERT INTO "warbands_snapshot"'):
            raise OperationalError
        return real(cursor, sql, *details)

    with patch.object(CursorWrapper, "_execute", execute):
        response = add_a_coin()

    assert (response.status_code, fresh(ours).gold) == (503, 100)
    assert "nothing was saved" in response.text


def test_during_the_commit_only_postgresql_is_in_doubt(ours, add_a_coin):
    with patch.object(connection, "_commit", side_effect=OperationalError):
        response = add_a_coin()

    told = "may have been saved" if connection.vendor == "postgresql" else "nothing was saved"
    assert (response.status_code, told in response.text) == (503, True)


def test_after_the_commit_the_page_does_not_deny_it_and_sending_again_acts_once(ours, add_a_coin):
    with patch("warbands.views.acting.go_on", side_effect=OperationalError):
        response = add_a_coin()

    assert (response.status_code, fresh(ours).gold) == (503, 101)
    assert "may have been saved" in response.text
    assert (add_a_coin().status_code, fresh(ours).gold) == (302, 101)
