"""What an arbiter did, only an arbiter undoes."""

import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from battles.models.battle import Battle
from battles.services.battles import cancel_start, record_result
from battles.services.undo import undo_latest
from rules.core.refusal import Refusal
from rules.market.founding import Disband
from rules.warband.naming import Rename
from tests.battles.club import Club, with_winner
from tests.factories import fresh
from warbands.services.actions import perform


@pytest.fixture
def club(db):
    return Club()


def undo(club, entry, actor, reason=""):
    undo_latest(warband=club.ours, entry_number=entry.number, actor=actor, reason=reason)


def test_a_player_cannot_undo_the_retirement_of_his_warband(club, client_of):
    manage = reverse("manage-warband", args=[club.ours.pk])
    client_of(club.arbiter).post(manage, {"do": "retire", "reason": "Never turns up"})
    entry, player = fresh(club.ours).head.entry, client_of(club.ours.player)
    url = reverse("undo", args=[club.ours.pk, entry.number])

    assert "Only an arbiter can undo this" in player.get(url).text
    assert player.post(url).status_code == 403
    assert club.roster().phase == "retired"

    undo(club, entry, club.arbiter, "Back after all")
    assert club.roster().phase == "ready"


def test_a_player_undoes_his_own_disbanding(club):
    entry = perform(warband=club.ours, action=Disband(), actor=club.ours.player)

    undo(club, entry, club.ours.player)

    assert club.roster().phase == "ready"


def test_an_ordinary_action_of_an_arbiter_is_his_to_undo_and_needs_no_reason(club):
    entry = perform(warband=club.ours, action=Rename(id="fritz", name="Polite"), actor=club.arbiter)

    with pytest.raises(PermissionDenied, match=f"{club.arbiter} made it"):
        undo(club, entry, club.ours.player)
    undo(club, entry, club.arbiter)

    assert club.roster().group("fritz").name == "Fritz"


def test_a_player_cannot_report_over_a_correction(club):
    battle = club.start(club.ours, club.theirs)
    club.amend_record(battle, with_winner(battle.record, club.theirs))
    club.confirm(battle)

    with pytest.raises(Refusal, match="only an arbiter can change it"):
        record_result(battle=battle, record=battle.record, actor=club.ours.player)

    assert battle.sides.get(result="won").warband == club.theirs


def test_a_player_cannot_cancel_a_battle_set_up_by_waiver(club):
    battle = club.start(club.ours, club.theirs)
    Battle.objects.update(state="setting_up", waiver="A grudge match")

    with pytest.raises(Refusal, match="only an arbiter can cancel it"):
        cancel_start(battle=battle, actor=club.ours.player)
