import pytest
from django.urls import reverse

from rules.market.kit import Buy
from tests.battles.club import DEAD, Club, injury
from tests.factories import UserFactory, fresh

pytestmark = pytest.mark.django_db


@pytest.fixture
def club(client):
    club = Club()
    club.first = club.fight(club.ours, club.theirs, out=["fritz"])
    club.url = reverse("correct-battle", args=[club.first.pk])
    client.force_login(club.arbiter)
    return club


@pytest.mark.slow
def test_only_arbiters_correct_and_only_members_read_a_correction(client, club):
    club.amend(club.first, {injury("fritz"): DEAD})
    done = club.confirm(club.first).get_absolute_url()
    urls = [
        club.url,
        reverse("correct-report", args=[club.first.pk]),
        reverse("correct-aftermath", args=[club.first.pk, club.ours.pk]),
    ]

    client.force_login(club.ours.player)
    assert {ask(url).status_code for url in urls for ask in (client.get, client.post)} == {403}
    assert "11 (Dead), not 41 (Full Recovery)" in client.get(done).text
    client.force_login(UserFactory())
    assert {client.get(url).status_code for url in (*urls, done)} == {404}


def test_an_impossible_die_is_refused(client, club):
    url = reverse("correct-aftermath", args=[club.first.pk, club.ours.pk])

    response = client.post(f"{url}?change={injury('fritz')}", {injury("fritz"): "17"})

    assert (response.status_code, club.plan(club.first).is_empty) == (422, True)
    assert "cannot roll 17" in response.text


@pytest.mark.slow
def test_a_stale_preview_is_shown_again_with_the_reason_kept(client, club):
    token = club.amend(club.first, {injury("fritz"): DEAD}).token
    club.do(Buy(group="fritz", item="sword"))

    response = client.post(club.url, {"do": "confirm", "preview": token, "reason": "It was 11"})

    assert (response.status_code, club.roster().has("fritz")) == (422, True)
    assert all(words in response.text for words in ("Nothing was saved", "Sword", "It was 11"))


@pytest.mark.slow
def test_voiding_and_taking_it_back_after_more_play(client, club):
    def confirm():
        token = client.get(club.url).context["token"]
        fields = {"do": "confirm", "preview": token, "reason": "Agreed"}
        return client.post(club.url, fields, follow=True)

    client.post(club.url, {"do": "void"})
    number = confirm().context["entry"].number
    assert "is void, so there is nothing to correct" in client.get(club.url).text
    club.fight(club.third, club.ours)

    client.post(club.url, {"do": "revert", "entry": number})

    assert "Undid a correction of battle 1" in confirm().text
    assert (fresh(club.first).state, club.roster().battles) == ("ended", 2)
    assert "undid this" in client.get(reverse("correction", args=[club.first.pk, number])).text
    assert ">Undone<" in client.get(club.first.get_absolute_url()).text


@pytest.mark.slow
def test_the_timeline_lists_an_unaltered_entry_once_unless_asked(client, club):
    club.do(Buy(group="otto", item="sword"))
    club.amend(club.first, {injury("fritz"): DEAD})
    club.confirm(club.first)
    url = reverse("timeline", args=[club.ours.pk])

    def listed(**query):
        lines = client.get(url, query).context["lines"]
        return [(line.snapshot.entry.kind, line.struck) for line in lines]

    assert listed() == [
        ("correction", ""),
        ("market", ""),
        ("aftermath", ""),
        ("aftermath", "Superseded"),
        ("battle", ""),
    ]
    assert ("market", "Superseded") in listed(show="all")
