import gzip

import pytest
from django.urls import reverse

from rules.scenarios.scenario import Scenario
from scenarios.finding import ScenarioFinder
from tests.battles.club import Club
from tests.battles.fighting import begin
from tests.factories import fresh
from tests.scripting import built_in


def matching(**values):
    return [line.scenario.slug for line in ScenarioFinder(built_in(), values).matches]


def test_words_and_filters_narrow_the_list():
    assert "thing-in-the-woods" in matching(q="BALEWOLF", setting="empire-in-flames")
    assert "thing-in-the-woods" not in matching(q="balewolf", setting="mordheim")
    assert matching(source="Rulebook", players="3") == ["occupy", "skirmish", "wyrdstone-hunt"]
    assert "storm-the-bastion" in set(matching(players="6")) - set(matching(players="2"))
    assert len(matching(players="many", setting="x")) == len(built_in().all(Scenario))


@pytest.fixture
def club(db):
    return Club()


def save(client, club, *slugs, shown=""):
    url = reverse("short-list", args=[club.campaign.pk])
    return client.post(url, {"scenarios": slugs, "shown": shown})


def test_a_stale_short_list_page_changes_only_its_own_ticks(club, client_of):
    client = client_of(club.arbiter)
    save(client, club, "occupy", "skirmish")
    save(client, club, "breakthrough")
    save(client, club, "skirmish", shown="occupy skirmish")

    assert fresh(club.campaign).rules.options.short_list == ("breakthrough", "skirmish")
    assert save(client, club, "no-such-thing").status_code == 422


def test_a_new_battle_offers_the_short_list_and_rolls_a_d66_on_it(club, client_of):
    save(client_of(club.arbiter), club, "occupy", "thing-in-the-woods")
    client, url = client_of(club.ours.player), reverse("new-battle", args=[club.campaign.pk])
    form = {"warbands": [club.ours.pk, club.theirs.pk], "roll": 1}

    assert "Street Fight" not in client.get(url).text
    assert "Street Fight" in client.post(url, {"find": 1, "q": "street"}).text
    assert "A D66 shows 11 to 66" in client.post(url, {**form, "rolled": 7}).text
    assert "Rolled 41: The Thing in the Woods." in client.post(url, {**form, "rolled": 41}).text
    begin(fresh(club.ours), fresh(club.theirs), scenario="thing-in-the-woods")
    step = club.campaign.entries.get(kind="battle").steps[0]
    assert (step.dice, step.value, step.outcome) == ("D66", 41, "The Thing in the Woods.")


def test_the_pages_that_list_every_scenario_are_light(club, client_of):
    client = client_of(club.arbiter)

    for route in ("scenario-list", "short-list", "new-battle"):
        page = client.get(reverse(route, args=[club.campaign.pk]), {"find": 1})
        assert "Storm the Bastion" in page.text
        assert len(gzip.compress(page.content)) < 25_000
