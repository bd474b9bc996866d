"""The fallen are stored once, however many snapshots name them."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from battles.services.undo import undo_latest
from battles.verification import problems
from campaigns.rulesets import digest
from rules.adjustments.status import RemoveWarrior
from rules.warband.naming import Rename
from tests.battles.club import Club
from tests.factories import fresh
from warbands.graves import buried, bury
from warbands.models.warband import Warband

pytestmark = pytest.mark.django_db


@pytest.fixture
def club():
    club = Club()
    for warrior in ("fritz", "otto"):
        club.do(RemoveWarrior(warrior=warrior, fate="dead"))
    club.do(Rename(name="The Bereaved"))
    return club


def fallen_of(snapshot):
    return [fallen.id for fallen in snapshot.roster.fallen]


def test_lines_come_back_in_their_order_and_are_kept_once():
    graves, first = bury("", ["a", "b", "c"])
    graves, second = bury(graves, ["a", "d", "c"])

    assert (graves, first, second) == ("a\nb\nc\nd", "0-2", "0-0,3-3,2-2")
    assert buried(graves, second) == ("a", "d", "c")


def test_each_past_roster_has_its_own_fallen_and_repeats_none(club):
    # `club.ours` was read before anybody fell.
    snapshots = club.ours.snapshots.order_by("pk")

    assert [*map(fallen_of, snapshots)] == [[], ["fritz"], ["fritz", "otto"], ["fritz", "otto"]]
    assert "Fritz" not in snapshots.last().roster_json
    assert fresh(club.ours).graves.count('"Fritz"') == 1


def test_a_death_that_was_undone_stays_in_the_history(club):
    entry = club.do(RemoveWarrior(warrior="lads-1", fate="dead"))
    undo_latest(warband=club.ours, entry_number=entry.number, actor=club.arbiter, reason="Slip")

    club.do(RemoveWarrior(warrior="lads-2", fate="dead"))

    assert fallen_of(fresh(club.ours).head) == ["fritz", "otto", "lads-2"]
    assert fallen_of(entry.snapshots.get()) == ["fritz", "otto", "lads-1"]
    assert problems() == []


def test_the_fallen_cost_no_query(club):
    with CaptureQueriesContext(connection) as queries:
        rosters = [warband.roster for warband in Warband.objects.select_related("snapshot")]

    assert (len(queries), [len(roster.fallen) for roster in rosters]) == (1, [2, 0, 0])


@pytest.mark.parametrize(("old", "new"), [("Fritz", "Franz"), ("\n", "")])
def test_an_edited_grave_is_found(club, old, new):
    Warband.objects.filter(pk=club.ours.pk).update(graves=fresh(club.ours).graves.replace(old, new))

    assert "The Bereaved: entry" in problems()[0]


def test_a_seal_is_the_digest_of_its_entry_with_the_text_of_its_fallen(club):
    for snapshot in club.ours.snapshots.exclude(parent=None):
        entry = snapshot.entry
        assert snapshot.seal == digest(
            [
                snapshot.parent.seal,
                [entry.number, entry.kind, entry.title, entry.reason, entry.waived],
                [entry.chapter, entry.battle, entry.steps_json],
                [entry.actor_name, int(entry.created.timestamp())],
                [snapshot.changes_json, snapshot.roster_json, *snapshot.fallen_lines()],
                [snapshot.gold, snapshot.shards, snapshot.rating],
            ]
        )
