"""A campaign that uses a club's own map, a bounty, pictures and game nights, all at once."""

from io import BytesIO

import pytest

from battles.services.chapters import open_chapter
from battles.sites import survey_of
from battles.verification import problems
from campaigns.rule_changes import change_rules
from club.services.attendance import challenge
from exchange.archive.reading import read_archive
from pictures.store import store_picture
from rules.adjustments.counters import PutBounty
from rules.core.bounties import BountyRule
from rules.core.maps import map_of
from tests.club.staging import a_night
from tests.exchange.test_archive import archive_of, lines_of
from tests.factories import UserFactory, fresh
from tests.pictures.samples import swatch
from tests.territories.marching import VALE, MapClub

pytestmark = [pytest.mark.slow, pytest.mark.django_db]


def test_it_moves_whole_and_plays_on():
    club = MapClub(VALE.but(picture=swatch().name))
    who = {"campaign": club.campaign, "actor": club.arbiter}
    store_picture(club.campaign, swatch(), pinned=True)
    tab = BountyRule(slug="tab", name="Tab", prize=10, growth=1)
    change_rules(note="Tabs", publish=[tab], **who)
    club.win("mill", club.ours, club.theirs)
    club.do(PutBounty(warrior="hans", bounty="tab"))
    open_chapter(number=2, **who)
    night = a_night(club.campaign, place="The Cellar", time_zone="Europe/Helsinki")
    challenge(night=night, warband=club.third, opponent_id=club.ours.pk, actor=club.arbiter)
    archive, arbiter = archive_of(fresh(club.campaign)), UserFactory()

    copy = read_archive(BytesIO(archive), arbiter)

    assert lines_of(archive_of(copy)) == lines_of(archive)
    open_chapter(campaign=copy, number=3, actor=arbiter)
    city, ours = map_of(copy.rules), copy.warbands.get(uid="ours")
    assert survey_of(copy, city).holders["mill"] == ("ours",)
    assert copy.pictures.get(name=city.picture).encoded == swatch()
    assert (ours.gold, ours.roster.find("hans")[1].bounties[0].prize) == (100 + 2 * 15, 12)
    moved = copy.nights.get()
    assert (moved.starts, moved.challenges.get().opponent) == (night.starts, ours)
    assert problems(copy) == []
