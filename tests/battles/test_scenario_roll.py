"""The app rolls once for a scenario, and the next battle's record has that roll."""

import pytest
from django.urls import reverse

from battles.models.scenario_roll import ScenarioRoll
from tests.battles.club import Club
from tests.battles.fighting import begin


@pytest.fixture
def club(db):
    return Club()


def roll(client, club, *warbands, typed=""):
    form = {"warbands": [warband.pk for warband in warbands], "roll": 1, "rolled": typed}
    return client.post(reverse("new-battle", args=[club.campaign.pk]), form)


def total(page):
    return int(page.context["roll_result"].split()[1].strip(".:"))


def recorded(club):
    steps = club.campaign.entries.get(kind="battle").steps
    return [(step.rolled, step.value, step.set_aside) for step in steps]


@pytest.mark.slow
def test_no_other_device_opponent_or_arbiter_gets_a_fresh_roll(club, client_of):
    people = [club.ours.player, club.ours.player, club.theirs.player, club.arbiter] * 2

    totals = {total(roll(client_of(user), club, club.ours, club.theirs)) for user in people}

    assert len(totals) == 1
    assert {total(roll(client_of(club.ours.player), club, club.ours, club.third))} == totals


def test_a_battle_started_elsewhere_in_a_later_chapter_takes_the_roll(club, client_of):
    rolled = total(roll(client_of(club.ours.player), club, club.ours, club.theirs))
    club.campaign.chapter = 2
    club.campaign.save()

    begin(club.theirs, club.ours)

    assert recorded(club) == [(rolled, rolled, False)]
    assert not ScenarioRoll.objects.exists()


def test_typing_over_it_on_another_device_keeps_the_apps_roll(club, client_of):
    rolled = total(roll(client_of(club.ours.player), club, club.ours, club.theirs))
    typed = 3 if rolled == 2 else 2
    roll(client_of(club.theirs.player), club, club.ours, club.theirs, typed=typed)

    begin(club.ours, club.theirs)

    assert recorded(club) == [(rolled, typed, False)]


def test_where_two_rolled_apart_the_first_counts_and_the_other_is_set_aside(club, client_of):
    first, second = (total(roll(client_of(w.player), club, w)) for w in (club.theirs, club.ours))

    begin(club.ours, club.theirs)

    assert recorded(club) == [(first, first, False), (second, second, True)]


def test_a_roll_is_only_for_a_battle_of_ones_own(club, client_of):
    client = client_of(club.third.player)

    assert roll(client, club, club.ours, club.theirs).status_code == 403
    assert "Tick the warbands that are fighting" in roll(client, club).text
    assert not ScenarioRoll.objects.exists()
