import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from rules.core.roster import Condition, Warrior
from rules.perks.injuries import SettlementRoll
from tests.factories import CampaignFactory, UserFactory, add_player, enter, fresh
from tests.pages import Tab
from tests.rules.market.setups import company
from tests.scripting import group

pytestmark = pytest.mark.django_db
PAGES = [("market",), ("hirelings",), ("captives",), ("rare-search", "captain")]


@pytest.fixture
def band(client):
    band = enter(
        CampaignFactory(), company(group("hans"), shards=3, tallies={"sawbones": {"hans": 1}})
    )
    client.force_login(band.player)
    return band


def url(band, name="market", *args):
    return reverse(name, args=[band.pk, *args])


@pytest.mark.parametrize("page", PAGES)
def test_members_may_look_but_only_its_player_may_deal(client, band, page):
    client.force_login(add_player(band.campaign))
    assert client.get(url(band, *page)).status_code == 200
    assert client.post(url(band, *page), {"do": "close_market"}).status_code == 403

    client.force_login(UserFactory())
    assert client.get(url(band, *page)).status_code == 404
    assert client.post(url(band, *page), {"do": "close_market"}).status_code == 404


def test_the_market_prices_each_lot_and_says_who_cannot_search(client, band):
    page = client.get(url(band)).text

    assert "3 shards</small> 75 gc" in page
    assert "Hans went to the sawbones" in page


def test_a_search_offers_the_warbands_wagon_and_leaves_out_other_lists_goods(client, band):
    page = client.get(url(band, "rare-search", "captain")).text

    assert page.index("Stagecoach") < page.index("Nobody can use these yet")
    assert "Dragon Sword" not in page


def test_a_roll_at_the_gate_is_told_once(client):
    roll = SettlementRoll(roll=1, outcome="turned_away")
    scars = Condition(id="scars", name="Horrible Scars", harmful=False, perks=[roll])
    scarred = group("hans", members=[Warrior(id="hans", name="Hans", conditions=[scars])])
    band = enter(CampaignFactory(), company(scarred))
    client.force_login(band.player)
    search = {"do": "search_for_item", "hero": "hans", "item": "lucky-charm"}
    draft = Tab(client, client.post(url(band), search).url, htmx=False)

    draft.send({"turned-away/hans": "1"})

    (message,) = client.get(url(band)).context["messages"]
    assert str(message).count("is turned away at the gate (Horrible Scars)") == 1


def test_a_double_tap_sells_once(client, band):
    for _ in range(2):
        response = client.post(url(band), {"do": "sell_wyrdstone", "shards": 1, "key": "tap"})
        assert response.status_code == 302

    assert (fresh(band).gold, fresh(band).shards) == (145, 2)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"do": "sell_wyrdstone", "shards": "many"}, "Check the shards"),
        ({"do": "sell_wyrdstone", "shards": 4}, "cannot sell 4"),
        ({"do": "take_option", "option": "bid", "number": "-1"}, "whole number"),
        ({"do": "settle_captive"}, "no such deal"),
        ({"do": "take_on_hireling", "hireling": "nobody"}, "no hireling"),
        ({"do": "search_for_item", "hero": "ghost", "item": "pistol"}, "is not with"),
        ({"do": "seek_character", "hireling": "aenur"}, "at least one hero"),
        ({"do": "fit_prosthetic", "warrior": "hans", "condition": "none"}, "no need"),
    ],
)
def test_bad_input_is_refused_with_its_cause(client, band, data, cause):
    response = client.post(url(band), data)

    assert response.status_code == 422
    assert cause in response.text
    assert fresh(band).snapshot_id == band.snapshot_id


def test_only_an_arbiter_is_offered_a_waiver_and_the_history_keeps_it(client, band):
    deal = {"do": "take_on_hireling", "hireling": "johann-the-knife"}
    assert "Waive it" not in client.post(url(band, "hirelings"), deal).text
    assert client.post(url(band, "hirelings"), deal | {"waiver": "Mine"}).status_code == 403

    client.force_login(band.campaign.memberships.get(role="arbiter").user)
    assert "Waive it" in client.post(url(band, "hirelings"), deal).text
    client.post(url(band, "hirelings"), deal | {"waiver": "Story event"})

    entry = fresh(band).snapshot.entry
    assert (entry.reason, fresh(band).gold) == ("Story event", 30)
    assert "must first be found" in entry.waived


def test_a_larger_warband_costs_no_more_queries(client, band, django_assert_num_queries):
    large = enter(
        band.campaign, company(*(group(f"h{n}") for n in range(9)), id="big"), band.player
    )
    client.get(url(band))
    with CaptureQueriesContext(connection) as small:
        client.get(url(band))

    with django_assert_num_queries(len(small)):
        client.get(url(large))
