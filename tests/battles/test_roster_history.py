import pytest
from django.urls import reverse

from battles.life_story import LifeStory
from rules.corrections.comparison import compare
from rules.market.kit import Buy
from tests.battles.club import DEAD, LEG_WOUND, Club, injury
from tests.factories import UserFactory, fresh

pytestmark = pytest.mark.django_db


@pytest.fixture
def club(client):
    """Fritz is lamed in the first battle, is bought a sword and dies in the second."""
    club = Club()
    club.fight(club.ours, club.theirs, out=["fritz", "runner"], dice={injury("fritz"): LEG_WOUND})
    club.do(Buy(group="fritz", item="sword"))
    club.fight(club.third, club.ours, out=["fritz"], dice={injury("fritz"): DEAD})
    client.force_login(club.third.player)
    return club


@pytest.mark.slow
def test_a_life_story_tells_his_own_events_in_order(club):
    story = LifeStory(fresh(club.ours), "fritz")

    events = [event for episode in story.episodes for event in episode.events]
    expected = [
        "from the start",
        "put out of action by Adept of Theirs",
        "suffers Leg Wound",
        "+1 experience",
        "Sword goes to Fritz",
        "put out of action by Karl of Third",
        "Fritz dies",
    ]
    assert len(events) == len(expected)
    assert all(words in event for words, event in zip(expected, events, strict=True))
    assert (story.battles, story.felled, LifeStory(fresh(club.ours), "hans").kills) == (2, 2, 1)


def test_a_comparison_lists_only_what_differs(club):
    after_first = club.ours.snapshots.filter(entry__kind="aftermath").earliest("pk").roster

    sections = compare(club.ours.roster, after_first, club.campaign.rules)

    fritz = next(section for section in sections if section.name == "Fritz")
    assert [(each.label, each.before, each.after) for each in fritz.differences] == [
        ("Experience", "8", "9"),
        ("Movement", "4", "3"),
        ("Injuries", "None", "Leg Wound"),
    ]


@pytest.mark.slow
def test_stepping_back_visits_each_side_of_every_battle(client, club):
    url, seen = reverse("compare", args=[club.ours.pk]), []
    context = client.get(url).context
    while context["previous"]:
        seen.append(context["last"].label)
        context = client.get(url, {"to": context["previous"]}).context

    assert [*seen, context["last"].label, context["first"].label] == [
        "Today",
        "Before battle 2",
        "After battle 1",
        "Before battle 1",
    ]
    assert client.get(url, {"from": "999"}).status_code == 404


@pytest.mark.slow
def test_members_read_the_graveyard_and_outsiders_nothing(client, club):
    pk = club.ours.pk
    urls = [reverse(name, args=[pk]) for name in ("graveyard", "timeline", "compare")]
    urls.append(reverse("life-story", args=[pk, "fritz"]))

    assert all("Fritz" in client.get(url).text for url in urls)
    assert "Fritz" not in client.get(reverse("life-stories", args=[pk])).text
    assert client.get(reverse("life-story", args=[pk, "nobody"])).status_code == 404
    client.force_login(UserFactory())
    assert {client.get(url).status_code for url in urls} == {404}
