"""A warband that a view has looked up is read again only if anything has been written since."""

import pytest
from django.core.exceptions import PermissionDenied

from campaigns.access import lock
from rules.adjustments.holdings import AdjustTreasury
from rules.warband.naming import Rename
from tests.battles.club import Club
from tests.factories import fresh
from warbands import ledger
from warbands.access import lock_warband, warband_or_404
from warbands.models.warband import Warband
from warbands.services.actions import perform

pytestmark = pytest.mark.django_db


@pytest.fixture
def club():
    return Club()


def test_with_nothing_written_since_the_lock_takes_one_query(club, django_assert_num_queries):
    seen = warband_or_404(club.arbiter, club.ours.pk)

    with django_assert_num_queries(1):
        locked = lock_warband(seen, club.arbiter)

    campaign = fresh(club.campaign)
    assert campaign.revision == campaign.news_revision == seen.campaign.revision + 1
    assert locked.campaign.revision == campaign.revision


def test_each_deal_builds_on_whatever_came_after_the_lookup(club):
    seen = warband_or_404(club.arbiter, club.ours.pk)
    gold = seen.gold

    for _ in range(3):
        perform(warband=seen, action=AdjustTreasury(gold=5), actor=club.arbiter, reason="Found")

    assert club.roster().gold == gold + 15


def test_a_player_who_lost_the_warband_after_the_lookup_is_refused(club):
    player = club.ours.player
    seen = warband_or_404(player, club.ours.pk)
    lock(club.campaign.pk)
    Warband.objects.filter(pk=seen.pk).update(player=None)

    with pytest.raises(PermissionDenied):
        perform(warband=seen, action=Rename(name="Mine"), actor=player)


def test_one_persons_lookup_gives_another_no_rights(club):
    seen = warband_or_404(club.arbiter, club.ours.pk)

    with pytest.raises(PermissionDenied):
        lock_warband(seen, club.theirs.player)


def test_what_was_written_under_the_same_lock_is_seen_by_the_next(club):
    locked = lock_warband(club.ours, club.arbiter)
    entry = ledger.record(locked.campaign, {locked.uid: []}, actor=None, kind="market", title="-")

    assert lock_warband(locked, club.arbiter).head.entry == entry
