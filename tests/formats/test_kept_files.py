"""What a released version stored must open in every later one. These files never change."""

import gzip
from pathlib import Path

import pytest

from exchange.archive.reading import read_archive
from tests.factories import UserFactory
from tests.formats.contents import check_and_play_on

HERE = Path(__file__).parent
FORMATS = [1]

PLAY_ON = """
from tests.formats.contents import check_and_play_on
arbiter = User.objects.get(username="Agatha")
check_and_play_on(Campaign.objects.get(name="Ashes"), arbiter)
print(arbiter.check_password("twin-tailed"), Campaign.objects.count())
"""


@pytest.mark.parametrize("version", FORMATS)
def test_a_kept_database_is_restored_and_plays_on(version, new_site, tmp_path):
    backup, site = tmp_path / "backup.sqlite3", new_site(MORDHEIM_DEBUG="true")
    backup.write_bytes(gzip.decompress((HERE / f"database-{version}.sqlite3.gz").read_bytes()))

    site.run("restore", backup)

    assert site.python(PLAY_ON) == "True 3"


@pytest.mark.django_db
@pytest.mark.parametrize("version", FORMATS)
def test_a_kept_archive_is_imported_and_plays_on(version):
    arbiter = UserFactory()

    with (HERE / f"archive-{version}.mordheim").open("rb") as file:
        campaign = read_archive(file, arbiter)

    assert campaign.warbands.count() == 9
    check_and_play_on(campaign, arbiter)
