from datetime import UTC, date, datetime, time, timedelta
from io import BytesIO

import pytest
import vobject
from django.test import Client
from django.urls import reverse

from battles.games import current_draw
from club.models.nights import GameNight
from club.services.attendance import answer_challenge, answer_night, challenge, withdraw_challenge
from club.services.calendar import open_feed
from club.services.nights import call_off, set_time_zone
from club.services.pairings import draw_and_announce
from exchange.archive.reading import read_archive
from rules.core.refusal import Refusal
from tests.battles.fighting import begin
from tests.chronicle.staging import join, play
from tests.club.staging import a_night
from tests.exchange.test_archive import archive_of
from tests.factories import CampaignFactory, fresh
from tests.pages import Tab

pytestmark = pytest.mark.django_db


@pytest.fixture
def campaign():
    return CampaignFactory()


@pytest.fixture
def bands(campaign):
    return [join(campaign, name) for name in "abcd"]


def say(night, band, coming=True):
    answer_night(night=night, warband=band, coming=coming, actor=band.player)


def dare(night, band, other):
    return challenge(night=night, warband=band, opponent_id=other.pk, actor=band.player)


def accept(made, accept=True):
    band = made.opponent
    answer_challenge(
        night=made.night, warband=band, challenge_id=made.pk, accept=accept, actor=band.player
    )


def drawn(campaign, night, **more):
    draw_and_announce(campaign=campaign, chapter=1, night=night, actor=campaign.arbiter, **more)
    draw = current_draw(campaign, list(campaign.warbands.all()))
    return {"".join(sorted(band.uid for band in game.warbands)) for game in draw.games}


def last_sunday_of_march(campaign):
    """Europe's clocks go forward early on it."""
    end = date(campaign.today.year + 1, 3, 31)
    return end - timedelta(days=end.isoweekday() % 7)


def events_in(feed):
    response = Client().get(feed.get_absolute_url())
    assert response["Content-Type"] == "text/calendar; charset=utf-8"
    return vobject.readOne(response.text, validate=True).contents.get("vevent", [])


def test_a_club_with_no_night_sees_none(campaign, bands, client_of):
    assert "night" not in client_of(bands[0].player).get(campaign.get_absolute_url()).text.lower()
    assert "Calendar" not in client_of(bands[0].player).get(reverse("account")).text


def test_a_form_sent_twice_sets_one_night(campaign, client_of):
    tab = Tab(client_of(campaign.arbiter), reverse("new-night", args=[campaign.pk]), htmx=False)
    typed = {"day": campaign.today, "place": "The Cellar", "time_zone": "Pacific/Honolulu"}

    assert [tab.send(typed, "day").status_code for _ in range(2)] == [302, 302]

    night = GameNight.objects.get()
    assert (night.time, night.place, night.sequence) == (time(19), "The Cellar", 1)
    assert night.campaign.time_zone == "Pacific/Honolulu"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"day": "2001-01-01"}, "has passed"),
        ({"day": "9999-12-31"}, "Check the year"),
        ({"day": "31 Feb"}, "Give a date"),
        ({"deadline": "2998-01-01"}, "deadline is after"),
        ({"time": "25:00"}, "valid time"),
        ({"time_zone": "../../etc"}, "from the list"),
    ],
)
def test_a_bad_night_is_refused_and_keeps_its_text(campaign, client_of, typed, message):
    tab = Tab(client_of(campaign.arbiter), reverse("new-night", args=[campaign.pk]), htmx=False)

    response = tab.send({"day": campaign.today, "place": "The Cellar"} | typed, "day")

    assert (response.status_code, GameNight.objects.count(), fresh(campaign).time_zone) == (
        422,
        0,
        "",
    )
    assert message in response.text and "The Cellar" in response.text


def test_two_pages_that_change_different_things_keep_both(campaign, client_of):
    night = a_night(campaign, time_zone="UTC")
    url = reverse("edit-night", args=[campaign.pk, night.pk])
    one, other = (Tab(client_of(campaign.arbiter), url, htmx=False) for _ in range(2))

    one.send({"time": "18:30"}, "day")
    other.send({"place": "Upstairs"}, "day")

    assert (fresh(night).time, fresh(night).place) == (time(18, 30), "Upstairs")


def test_a_time_that_the_clocks_skip_is_refused(campaign):
    with pytest.raises(Refusal, match="clocks skip 03:30"):
        a_night(
            campaign,
            day=last_sunday_of_march(campaign),
            time=time(3, 30),
            time_zone="Europe/Helsinki",
        )


def test_after_the_deadline_only_an_arbiter_changes_an_answer(campaign, bands):
    night = a_night(campaign, deadline=campaign.today)
    say(night, bands[0])
    campaign.nights.update(deadline=campaign.today - timedelta(days=1))

    with pytest.raises(Refusal, match="deadline has passed"):
        say(night, bands[1])
    answer_night(night=night, warband=bands[2], coming=True, actor=campaign.arbiter)

    assert sorted(night.coming()) == [bands[0].pk, bands[2].pk]


def test_the_draw_takes_those_coming_and_keeps_an_accepted_challenge(campaign, bands):
    a, b, c, d = bands
    night = a_night(campaign, scenario="wyrdstone-hunt")
    say(night, join(campaign, "e"), coming=False)
    join(campaign, "f")
    dare(night, b, a)
    accept(dare(night, a, d))
    say(night, c)

    assert drawn(campaign, night) == {"ad", "bc"}
    assert night.challenges.count() == 1
    game = current_draw(campaign, bands).games[0]
    assert game.start_url.endswith("&scenario=wyrdstone-hunt")


def test_the_pairings_page_ticks_those_coming(campaign, bands, client_of):
    night = a_night(campaign)
    for band in bands[1:3]:
        say(night, band)
    tab = Tab(client_of(campaign.arbiter), reverse("pairings", args=[campaign.pk]), htmx=False)

    assert tab.send({}, "present").url == night.get_absolute_url()
    assert [game.warbands for game in current_draw(campaign, bands).games] == [bands[1:3]]


def test_a_swiss_draw_sets_the_winners_against_each_other(campaign, bands):
    a, b, c, d = bands
    play(a, b)
    play(d, c)

    assert drawn(campaign, None, method="swiss") == {"ad", "bc"}


def test_a_challenge_needs_both_sides_free_and_coming(campaign, bands):
    a, b, c, d = bands
    night = a_night(campaign)
    say(night, d, coming=False)
    made = dare(night, a, b)

    with pytest.raises(Refusal, match="no longer stands"):
        answer_challenge(night=night, warband=a, challenge_id=made.pk, accept=True, actor=a.player)
    assert dare(night, b, a).state == "accepted"
    for other, why in ((a, "already agreed"), (d, "cannot come"), (c, "another warband")):
        with pytest.raises(Refusal, match=why):
            dare(night, c, other)


def test_a_declined_challenge_stays_declined_and_dropping_out_ends_an_agreed_one(campaign, bands):
    a, b, c, d = bands
    night = a_night(campaign)
    declined = dare(night, a, b)
    accept(declined, accept=False)
    with pytest.raises(Refusal, match="already been declined"):
        accept(declined)
    accept(dare(night, c, d))
    agreed = dare(night, a, b)
    accept(agreed)

    say(night, d, coming=False)
    withdraw_challenge(night=night, warband=b, challenge_id=agreed.pk, actor=b.player)

    assert not night.challenges.exists()


def test_the_feed_holds_the_right_time_across_a_clock_change(campaign):
    sunday = last_sunday_of_march(campaign)
    saturday = sunday - timedelta(days=1)
    place = "The Rat; upstairs, left\\right " + "ä" * 60
    note = "Bring dice\nEND:VEVENT\nBEGIN:VEVENT"
    a_night(campaign, day=saturday, hours=12, place=place, note=note, time_zone="Europe/Helsinki")
    a_night(campaign, day=sunday)

    before, after = events_in(open_feed(user=campaign.arbiter))

    # Helsinki is two hours ahead of UTC in winter, and three in summer.
    assert before.dtstart.value == datetime.combine(saturday, time(17), UTC)
    assert before.dtend.value == datetime.combine(sunday, time(5), UTC)
    assert after.dtstart.value == datetime.combine(sunday, time(16), UTC)
    assert before.location.value == place
    assert before.description.value.startswith(note)


def test_a_calendar_learns_of_a_new_zone_and_of_a_night_called_off(campaign):
    night = a_night(campaign, time_zone="UTC")
    feed = open_feed(user=campaign.arbiter)
    [first] = events_in(feed)

    set_time_zone(campaign=campaign, time_zone="Asia/Tokyo", actor=campaign.arbiter)
    call_off(night=night, cancelled=True, actor=campaign.arbiter)

    [event] = events_in(feed)
    assert (event.uid.value, event.status.value) == (first.uid.value, "CANCELLED")
    assert int(event.sequence.value) == int(first.sequence.value) + 2
    assert event.dtstart.value == datetime.combine(night.day, time(10), UTC)


def test_a_feed_ends_with_membership_or_when_it_is_revoked(campaign, bands, client_of):
    a_night(campaign)
    a_night(CampaignFactory())
    player = bands[0].player
    tab = Tab(client_of(player), reverse("calendar"), htmx=False)
    tab.send({}, "key")
    feed = fresh(player).calendar_feed
    assert len(events_in(feed)) == 1

    player.memberships.all().delete()
    assert events_in(feed) == []

    tab.client.post(tab.url, {"revoke": 1})
    tab.send({}, "key")
    assert Client().get(feed.get_absolute_url()).status_code == 404
    assert not hasattr(fresh(player), "calendar_feed")


def test_a_battle_has_the_day_it_was_played(campaign, bands, client_of):
    saturday = campaign.today - timedelta(days=2)
    with pytest.raises(Refusal, match="still to come"):
        begin(*bands[:2], played_on=campaign.today + timedelta(days=1))
    battle = begin(*bands[:2], played_on=saturday)
    client = client_of(bands[0].player)
    assert f"{saturday.day} {saturday:%B %Y}" in client.get(battle.get_absolute_url()).text

    client.post(reverse("battle-date", args=[battle.pk]), {"played_on": "2020-02-29"})

    assert fresh(battle).day == date(2020, 2, 29)


def test_an_undated_battle_goes_by_the_campaigns_clock(campaign, bands):
    battle = begin(*bands[:2])
    campaign.battles.update(created=datetime(2025, 6, 2, 1, 30, tzinfo=UTC))
    set_time_zone(campaign=campaign, time_zone="America/Chicago", actor=campaign.arbiter)

    assert fresh(battle).day == date(2025, 6, 1)


@pytest.mark.slow
def test_nights_and_dates_survive_an_archive(campaign, bands):
    night = a_night(campaign, place="The Cellar", time_zone="Europe/Helsinki")
    accept(dare(night, *bands[:2]))
    begin(*bands[2:], played_on=date(2020, 2, 29))

    copy = read_archive(BytesIO(archive_of(campaign)), None)

    moved = copy.nights.get()
    assert (moved.starts, moved.place, moved.deadline) == (night.starts, "The Cellar", None)
    assert (moved.challenges.get().opponent.uid, len(moved.coming())) == ("b", 2)
    assert copy.battles.get().day == date(2020, 2, 29)
