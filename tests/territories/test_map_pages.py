"""The map's pages and forms, and that a map travels in rule packs and archives."""

from io import BytesIO, StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse

from battles.sites import survey_of
from battles.verification import problems
from campaigns.models.campaign import Campaign
from exchange.archive.reading import read_archive
from rulebook.packing import pack_of
from rules.authoring.packs import read_pack, write_pack
from rules.core.maps import map_of
from tests.exchange.test_archive import archive_of
from tests.factories import CampaignFactory, UserFactory, fresh
from tests.territories.marching import VALE, MapClub
from warbands.services.copying import copied

pytestmark = pytest.mark.django_db


@pytest.fixture
def club(client):
    club = MapClub(VALE)
    client.force_login(club.arbiter)
    return club


def test_a_campaign_with_no_map_shows_none(client):
    campaign = CampaignFactory()
    client.force_login(campaign.arbiter)

    assert "/map/" not in client.get(campaign.get_absolute_url()).text


def test_setting_holders_needs_a_reason_and_acts_once(client, club):
    url = reverse("set-holders", args=[club.campaign.pk]) + "?place=mill"
    sent = {"holders": ["ours"], "key": "k"}

    assert "Give a reason" in client.post(url, sent).text
    two = client.post(url, {"holders": ["ours", "third"], "reason": "From paper"})
    assert (two.status_code, "only one holder" in two.text) == (422, True)
    for _ in range(2):
        assert client.post(url, sent | {"reason": "From paper"}).status_code == 302

    assert club.holders("mill") == {"ours"}
    assert club.campaign.entries.filter(reason="From paper").count() == 1


def test_a_stale_page_does_not_replace_holders_that_it_has_not_seen(client, club):
    url = reverse("set-holders", args=[club.campaign.pk]) + "?place=mill"
    seen = client.get(url).context["form"].initial["seen"]
    club.give("mill", club.third)

    refused = client.post(url, {"holders": ["ours"], "reason": "Mine", "seen": seen})

    assert "has changed since you opened this page" in refused.text
    assert club.holders("mill") == {"third"}


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"links": ["atlantis"]}, "no place “atlantis” to link to"),
        ({"name": "mill"}, "Another place is already called mill"),
        ({"chapter_gold": "lots"}, "Give a number, or a roll"),
        ({"x": 1001}, "less than or equal to 1000"),
    ],
)
def test_a_bad_place_is_refused_with_the_cause(client, club, values, cause):
    url = reverse("draw-map", args=[club.campaign.pk, "vale"])

    refused = client.post(url, {"do": "place", "name": "Ford", "x": 1, "y": 1} | values)

    assert (refused.status_code, cause in refused.text) == (422, True)
    assert not club.campaign.rule_drafts.exists()


def test_a_held_place_cannot_be_removed_and_another_takes_its_links_with_it(client, club):
    url = reverse("draw-map", args=[club.campaign.pk, "vale"])
    club.give("mill", club.ours)
    client.post(url, {"do": "place", "name": "Ford", "x": 1, "y": 1, "links": ["mill", "well"]})

    assert "Mill is held by Ours" in client.post(f"{url}?place=mill", {"do": "remove"}).text
    client.post(f"{url}?place=well", {"do": "remove"})

    places = club.campaign.rule_drafts.get().data["places"]
    assert [(p["slug"], p.get("links")) for p in places] == [("mill", None), ("ford", ["mill"])]


def test_a_chapter_that_was_not_played_is_not_found(client, club):
    url = reverse("map", args=[club.campaign.pk])

    assert [client.get(url, {"chapter": n}).status_code for n in ("1", "2", "x")] == [200, 404, 404]


def test_a_clubs_map_travels_in_its_rule_pack(club):
    pack = read_pack(write_pack(pack_of(fresh(club.campaign))))

    assert list(pack.rules) == [VALE]


@pytest.mark.slow
def test_the_map_and_its_holders_survive_an_archive(club):
    club.win("mill", club.ours, club.theirs)
    club.give("well", club.third)

    copy = read_archive(BytesIO(archive_of(fresh(club.campaign))), UserFactory())

    assert survey_of(copy, map_of(copy.rules)).holders == {"mill": ("ours",), "well": ("third",)}
    assert problems(copy) == []


def test_a_holding_shows_on_the_roster_and_in_its_history_but_stays_behind_in_a_copy(client, club):
    club.give("mill", club.ours)

    assert "gains 15 gc" in client.get(club.ours.get_absolute_url()).text
    assert "The warband holds Mill." in client.get(reverse("timeline", args=[club.ours.pk])).text
    assert copied(club.roster(), "copy", fresh(club.campaign).rules)[0].places == ()


@pytest.mark.slow
def test_the_demo_is_fought_on_the_map():
    call_command("demo", "--warbands", "2", "--chapters", "1", "--seed", "1", stdout=StringIO())

    campaign = Campaign.objects.get(name="Demo campaign")
    explored = {place.slug for band in campaign.warbands.all() for place in band.roster.places}
    assert explored and explored <= {gate.slug for gate in map_of(campaign.rules).gates}
