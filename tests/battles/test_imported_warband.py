"""An imported warband takes part in everything that a founded one does."""

from io import BytesIO

import pytest
from django.urls import reverse

from battles.services.undo import undo_latest
from battles.verification import problems
from exchange.archive.reading import read_archive
from exchange.archive.writing import write_archive
from tests.battles.club import DEAD, LEG_WOUND, Club, injury
from tests.exchange.rosters.samples import TOOLHEIM, import_warband, line
from tests.exchange.rosters.test_import_pages import CARTERS
from tests.factories import UserFactory, fresh
from tests.scripting import stats_of

pytestmark = [pytest.mark.slow, pytest.mark.django_db]


def test_history_correction_undo_and_the_archive(client_of):
    club = Club(sawbones=False)
    band = import_warband(client_of(club.arbiter), club.campaign)
    as_imported, champion = band.roster, line(band.roster, "Пётр").id
    battle = club.start(club.theirs, band, out=[champion])
    club.settle(battle, band, {injury(champion): DEAD})
    assert not club.roster(band).has(champion)

    club.amend(battle, {injury(champion): LEG_WOUND}, band)
    entry = club.confirm(battle).entry
    assert stats_of(club.roster(band), champion)["M"] == 3

    file = BytesIO()
    write_archive(fresh(club.campaign), file)
    copy = read_archive(BytesIO(file.getvalue()), UserFactory())
    assert copy.warbands.get(uid=band.uid).roster == club.roster(band)

    undo_latest(warband=band, entry_number=entry.number, actor=club.arbiter, reason="No")
    assert not club.roster(band).has(champion)
    assert band.snapshots.order_by("pk").first().roster == as_imported
    assert problems() == []


@pytest.mark.parametrize("content", [TOOLHEIM, CARTERS], ids=["with a list", "without"])
def test_its_pages_open_before_and_after_a_battle(client_of, content):
    club = Club()
    client = client_of(club.arbiter)
    band = import_warband(client, club.campaign, content)
    leader = band.roster.leader
    names = ("roster", "hire", "market", "hirelings", "timeline", "adjust", "print-roster")
    urls = [reverse(name, args=[band.pk]) for name in names]
    urls += [reverse(name, args=[band.pk, leader]) for name in ("equip", "life-story")]

    before = [client.get(url).status_code for url in urls]
    club.fight(band, club.theirs)

    assert before == [client.get(url).status_code for url in urls] == [200] * len(urls)
    # One for surviving and one for leading the winners.
    assert club.roster(band).group(leader).xp == band.roster.group(leader).xp + 2
