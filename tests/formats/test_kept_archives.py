"""An archive of any release opens whole, and its past reads and resolves as it did."""

import gzip
from io import BytesIO

import pytest

from campaigns.models.campaign import Campaign
from exchange.archive.reading import read_archive
from exchange.archive.writing import write_archive
from rules.authoring.packs import read_pack
from rules.changes.warband import GoldChanged
from rules.core.refusal import Refusal
from rules.upgrading import state
from tests.factories import UserFactory
from tests.formats import ashes, embers, history
from tests.formats.kept import HERE, imported, unpacked

pytestmark = [pytest.mark.slow, pytest.mark.django_db]


@pytest.fixture
def arbiter():
    return UserFactory()


@pytest.mark.parametrize("name", sorted(path.stem for path in HERE.glob("archive-*.mordheim")))
def test_ashes_plays_on(name, arbiter):
    campaign = imported(name, arbiter)

    assert campaign.warbands.count() == 9
    history.check_every_aftermath(campaign)
    ashes.check_and_play_on(campaign, arbiter)


def test_a_pack_of_release_2_says_what_its_original_does():
    first, second = (read_pack((HERE / f"every-part-{n}.yaml").read_bytes()) for n in (1, 2))

    assert (second.options, second.rules) == (first.options, first.rules)


def test_embers_plays_on(arbiter):
    embers.check_and_play_on(imported("embers-1", arbiter), arbiter)


@pytest.mark.parametrize("name", ["embers-1", "season-1"])
def test_the_past_reads_and_resolves_as_it_did(name):
    campaign = imported(name, None)

    history.check_every_past_roster(campaign)
    history.check_every_aftermath(campaign)
    history.check_every_action(campaign)


def test_every_row_of_every_table_asks_and_does_what_it_did():
    history.check_every_table_row(imported("embers-1", None).rules)


def test_every_kind_of_part_comes_out_the_same_from_a_pack_and_an_archive():
    rules = imported("every-part-1", None).rules

    pack = read_pack((HERE / "every-part-1.yaml").read_bytes())

    assert len(pack.rules) > 130
    for rule in pack.rules:
        # In a campaign he is kept from the Kislevites, who now hire as Reiklanders do.
        kept_from = {"never_by": ("kislevites",)} if rule.slug == "every-field-hireling" else {}
        assert rules.named(rule.kind, rule.slug) == rule.but(**kept_from)


def test_it_opens_and_is_archived_again_when_a_change_applies_differently(monkeypatch):
    monkeypatch.setattr(GoldChanged, "apply", lambda change, roster: roster.but(gold=7))
    again = BytesIO()

    write_archive(imported("embers-1", None), again)

    history.check_every_past_roster(read_archive(again, None))


def test_sound_history_that_cannot_be_upgraded_stops_the_upgrade(monkeypatch):
    monkeypatch.setattr(state, "changes", lambda stored: [{"kind": "mislaid"}])

    with pytest.raises(Refusal, match=r"Entry 1 \(Founded\) could not be upgraded"):
        imported("embers-1", None)
    assert not Campaign.objects.exists()


def test_a_history_that_was_edited_is_refused():
    text = unpacked("embers-1.mordheim")
    edited = text.replace(b'\\"gold\\":3000', b'\\"gold\\":3000,\\"points\\":9')
    assert edited != text

    with pytest.raises(Refusal, match="Traders: entry 1 or its snapshot was altered"):
        read_archive(BytesIO(gzip.compress(edited, 1)), None)
