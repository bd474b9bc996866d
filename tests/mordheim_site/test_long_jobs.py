"""Somebody else can save during an export, an import's checks or a correction's replay."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from django.db import connection

from battles.correction_plan import forget_replay
from battles.services import corrections
from battles.verification import problems
from campaigns.models.campaign import Campaign
from exchange.archive import reading, writing
from rules.adjustments.holdings import AdjustTreasury
from rules.core.refusal import Stale
from rules.corrections.replay import Replay
from tests.battles.club import DEAD, Club, injury
from tests.exchange.test_archive import archive_of
from tests.factories import UserFactory
from warbands.services.actions import perform

pytestmark = pytest.mark.slow


@pytest.fixture
def club(transactional_db):
    return Club()


@pytest.fixture
def save_during(club, monkeypatch):
    """The first call of `owner.name` waits while another thread gives our warband 7 gc."""

    def save():
        try:
            gift = AdjustTreasury(gold=7)
            perform(warband=club.ours, action=gift, actor=club.arbiter, reason="Found")
        finally:
            connection.close()

    def interrupt(owner, name):
        real = getattr(owner, name)

        def interrupted(*arguments):
            monkeypatch.setattr(owner, name, real)
            ThreadPoolExecutor(1).submit(save).result(timeout=30)
            return real(*arguments)

        monkeypatch.setattr(owner, name, interrupted)

    return interrupt


def test_an_export_is_of_the_moment_that_it_began(club, save_during):
    gold = club.roster().gold
    save_during(writing, "_rule_lines")

    copy = reading.read_archive(BytesIO(archive_of(club.campaign)), None)

    assert (club.roster().gold, copy.warbands.get(uid=club.ours.uid).gold) == (gold + 7, gold)


def test_an_import_is_checked_without_the_lock_and_later_rows_get_ids_of_their_own(
    club, save_during
):
    archive, gold = archive_of(club.campaign), club.roster().gold
    save_during(reading, "problems")

    reading.read_archive(BytesIO(archive), UserFactory())

    club.fight(club.ours, club.theirs)
    assert club.campaign.entries.get(reason="Found").snapshots.get().gold == gold + 7
    assert (Campaign.objects.count(), problems()) == (2, [])


def test_a_correction_is_replayed_without_the_lock_and_overwrites_no_save(club, save_during):
    battle = club.fight(club.ours, club.theirs, out=["fritz"])
    preview, gold = club.amend(battle, {injury("fritz"): DEAD}).token, club.roster().gold
    # As when another worker made the preview.
    forget_replay()
    save_during(Replay, "run")

    with pytest.raises(Stale, match="changed after that preview"):
        corrections.confirm(battle=battle, preview=preview, reason="Misread", actor=club.arbiter)

    club.confirm(battle)
    assert (club.roster().gold, problems()) == (gold + 7, [])
