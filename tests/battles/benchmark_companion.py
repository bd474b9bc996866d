"""Times the table companion with 12 warbands and 120 models: `pytest -s` this file."""

from statistics import median
from time import perf_counter

import pytest
from django.urls import reverse

from tests.battles.fighting import begin
from tests.factories import CampaignFactory, enter, fresh
from tests.rules.scenarios.staging import company

HTMX = {"HX-Request": "true"}


def report(name, request, cases, status=200):
    times = []
    for case in cases:
        start = perf_counter()
        assert request(case).status_code == status
        times.append(perf_counter() - start)
    print(f"\n{name}: {median(times) * 1000:.0f} ms")


@pytest.mark.django_db
def test_a_horde_battle(client_of):
    campaign, names = CampaignFactory(), "abcdefghijkl"
    warbands = [enter(campaign, company(name, 10)) for name in names]
    teams = {name: index % 2 for index, name in enumerate(names)}
    battle = begin(*warbands, scenario="gathering-of-the-horde", teams=teams)
    client, url = client_of(warbands[0].player), reverse("companion", args=[battle.pk])
    victims = [f"{name}-lads-{number}" for name in names[1::2] for number in range(1, 7)]

    def tap(button):
        return client.post(url, {"tap": button, "by": "a-1"}, headers=HTMX)

    report("A casualty, with the new board", tap, [f"felled:{each}" for each in victims])
    report("Undo, with 36 taps", tap, [f"undo:{each.pk}" for each in battle.taps.all()[:5]])
    seen = {"seen": fresh(battle).version}
    report("A poll with no news", lambda _: client.get(url, seen), range(30), 204)
    report("The short form", client.get, [reverse("battle-report", args=[battle.pk])] * 5)
