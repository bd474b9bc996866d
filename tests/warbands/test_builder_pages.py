from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.urls import reverse

from battles.services.undo import undo_latest
from rules.changes.warband import BattleBegun
from rules.core.catalogue import WarbandList
from rules.core.refusal import BrokenLimit
from rules.core.roster import Gear
from rules.market.dismissing import Dismiss
from rules.market.kit import Buy
from tests.factories import CampaignFactory, UserFactory, add_player, enter, fresh
from tests.scripting import built_in, group, item, warband
from warbands import ledger
from warbands.services.actions import perform
from warbands.services.founding import found_warband

pytestmark = pytest.mark.django_db


@pytest.fixture
def ours():
    lads = group("lads", "warrior", size=3, gear=["axe"])
    roster = warband(group("boss", gear=["sword"]), lads, stash=[item("shield")])
    return enter(CampaignFactory(), roster)


@pytest.fixture
def client(ours, client_of):
    return client_of(ours.player)


def url(name, ours, *args):
    return reverse(name, args=[ours.pk, *args])


def carried(ours, line):
    return [gear.item for gear in fresh(ours).roster.group(line).gear]


def test_a_group_is_hired_once_and_the_form_goes_back_where_it_came_from(client, ours):
    form = {"name": "Clubs", "count": 2, "items": ["mace", "mace"], "key": "k", "next": "/market/"}

    responses = [client.post(url("hire-unit", ours, "warrior"), form) for _ in range(2)]

    assert [each.url for each in responses] == ["/market/"] * 2
    assert (fresh(ours).gold, fresh(ours).roster.size) == (100 - 62, 6)


def test_a_refused_hire_keeps_what_was_typed(client, ours):
    form = {"name": "Blades", "count": 3, "items": ["sword"]}

    response = client.post(url("hire-unit", ours, "warrior"), form)

    assert response.status_code == 422
    assert "5 short of the 105 gc" in response.text
    assert 'value="Blades"' in response.text
    assert 'value="sword" checked' in response.text
    assert fresh(ours).gold == 100


@pytest.mark.parametrize(
    "form",
    [
        {"count": ""},
        {"count": "0"},
        {"count": "three"},
        {"count": 1, "items": ["no such thing"]},
        {"count": 1, "items": ["sword"] * 41},
        {"count": 1, "mutations": ["No!"]},
    ],
)
def test_a_bad_hire_is_refused_and_its_quote_does_not_break(client, ours, form):
    page = url("hire-unit", ours, "warrior")

    assert client.post(page, form).status_code == 422
    assert client.post(page, form | {"quote": 1}).status_code == 200
    assert ours.snapshots.count() == 1


def test_a_quote_gives_the_running_cost_and_changes_nothing(client, ours):
    form = {"count": 2, "items": ["sword"], "quote": 1}

    response = client.post(url("hire-unit", ours, "warrior"), form)

    assert "70 gc</strong>, leaving 30 gc · rating 38" in response.text
    assert ours.snapshots.count() == 1


@pytest.mark.parametrize(
    ("line", "form", "gold", "gear"),
    [
        ("boss", {"do": "buy:helmet"}, 90, ["sword", "helmet"]),
        ("boss", {"do": "sell:boss-gear-0"}, 105, []),
        ("boss", {"do": "move:boss-gear-0", "to-boss-gear-0": ""}, 100, []),
        ("boss", {"do": "take:shield"}, 100, ["sword", "shield"]),
        ("lads", {"do": "top-up:shield:"}, 90, ["axe", "shield"]),
        ("lads", {"do": "recruit"}, 70, ["axe"]),
    ],
)
def test_each_button_of_the_equipment_page_acts_once(client, ours, line, form, gold, gear):
    page = url("equip", ours, line)
    assert f'value="{form["do"]}"' in client.get(page).text

    for _ in range(2):
        assert client.post(page, form | {"key": "k"}).url == page

    assert (fresh(ours).gold, carried(ours, line)) == (gold, gear)


@pytest.mark.parametrize("do", ["", "steal:sword", "buy:", "buy:NO", "sell:gone", "move:x:y:z"])
def test_a_button_that_is_not_there_is_refused(client, ours, do):
    assert client.post(url("equip", ours, "boss"), {"do": do}).status_code == 422


def test_only_an_arbiter_waives_a_limit_and_the_history_says_why(client, client_of, ours):
    page, form = url("equip", ours, "boss"), {"do": "buy-any", "item": "flail"}
    arbiter = client_of(ours.campaign.arbiter)
    assert "not on the equipment list" in arbiter.post(page, form).text
    assert client.post(page, form | {"waiver": "Please"}).status_code == 403

    arbiter.post(page, form | {"waiver": "House rule"})

    entry = ours.campaign.entries.latest("number")
    assert (carried(ours, "boss"), entry.reason) == (["sword", "flail"], "House rule")
    assert "not on the equipment list" in entry.waived


def test_dismissing_the_leader_is_previewed_with_a_warning(client, ours):
    page = url("dismiss", ours, "boss")

    preview = client.get(page).text
    assert "This is the leader" in preview
    assert "Sword goes to the stash" in preview
    assert fresh(ours).roster.has("boss")

    client.post(page)

    assert not fresh(ours).roster.has("boss")
    assert client.post(page).status_code == 422


def test_names_and_notes_are_saved(client, ours):
    members = {f"member-lads-{n}": name for n, name in enumerate(["Ann", "Bo", "Cy"], 1)}

    client.post(url("rename-group", ours, "lads"), {"name": "Watch", "notes": "Blue", **members})
    client.post(url("rename-warband", ours), {"name": "The Grey Company"})

    lads = fresh(ours).roster.group("lads")
    assert (fresh(ours).name, lads.name, lads.notes) == ("The Grey Company", "Watch", "Blue")
    assert [member.name for member in lads.members] == ["Ann", "Bo", "Cy"]


PAGES = [
    ("hire",),
    ("hire-unit", "warrior"),
    ("equip", "boss"),
    ("stash",),
    ("rename-group", "boss"),
    ("rename-warband",),
    ("dismiss", "boss"),
    ("disband",),
    ("take-advances",),
]


def test_other_players_and_outsiders_change_nothing(client_of, ours):
    rival, outsider = client_of(add_player(ours.campaign)), client_of(UserFactory())

    for name, *args in PAGES:
        assert rival.post(url(name, ours, *args)).status_code == 403
        assert outsider.post(url(name, ours, *args)).status_code == 404


def test_a_link_back_stays_on_this_site(client, ours):
    page = client.get(url("equip", ours, "boss"), {"next": "https://elsewhere.example/"})

    assert page.context["back"] == ours.get_absolute_url()


def test_the_pages_serve_a_roster_with_no_list(client_of):
    skinks = group("skinks", "warrior", size=2, price_paid=20)
    skinks = skinks.but(unit="", unit_name="Skink", gear=(Gear(id="j", name="Javelin"),))
    lizards = enter(CampaignFactory(), warband(skinks).but(type="", type_name="Lizardmen"))
    client = client_of(lizards.player)

    for name, *args in (("hire",), ("hire-unit", "skinks"), ("equip", "skinks"), ("stash",)):
        assert client.get(url(name, lizards, *args)).status_code == 200
    client.post(url("equip", lizards, "skinks"), {"do": "recruit"})

    assert (fresh(lizards).gold, fresh(lizards).roster.size) == (80, 3)


@pytest.mark.slow
def test_the_pages_serve_lists_with_heirlooms_materials_and_odd_profiles(client_of):
    campaign = CampaignFactory()
    client, who = client_of(campaign.arbiter), {"player": None, "actor": campaign.arbiter}
    for slug in ("kislevites", "dwarf-treasure-hunters", "carnival-of-chaos", "orc-mob"):
        each = built_in().get(WarbandList, slug)
        made = found_warband(campaign=campaign, name=slug, type=each.slug, starter=True, **who)
        pages = [("roster",), ("hire",), ("stash",), ("equip", made.roster.leader)]
        for name, *args in (*pages, ("hire-unit", each.units[-1].slug)):
            assert client.get(url(name, made, *args)).status_code == 200


def test_undoing_the_first_battle_brings_back_full_refunds():
    campaign = CampaignFactory()
    actor = campaign.arbiter
    made = found_warband(
        campaign=campaign, name="X", type="reikland", starter=True, player=actor, actor=actor
    )
    begun = {made.uid: [BattleBegun(battle="first")]}
    entry = ledger.record(campaign, begun, actor=actor, kind="adjustment", title="To battle")
    undo_latest(warband=made, entry_number=entry.number, actor=actor, reason="Too soon")

    for line in made.roster.groups:
        perform(warband=made, action=Dismiss(warrior=line.id), actor=actor)

    assert fresh(made).gold == 500


@pytest.mark.django_db(transaction=True)
def test_sixteen_parallel_attempts_spend_the_same_gold_once():
    ours = enter(CampaignFactory(), warband(group("boss"), gold=50))
    player, start = ours.player, Barrier(16)

    def spend(attempt):
        start.wait()
        try:
            perform(warband=ours, action=Buy(item="heavy-armour"), actor=player, key=str(attempt))
        except BrokenLimit:
            return False
        finally:
            connection.close()
        return True

    with ThreadPoolExecutor(16) as pool:
        spent = list(pool.map(spend, range(16)))

    assert spent.count(True) == 1
    assert (fresh(ours).gold, len(fresh(ours).roster.stash)) == (0, 1)


def test_a_line_break_in_the_notes_counts_as_one_character_as_it_does_in_the_browser(client, ours):
    lines = ["x" * 39] * 100

    client.post(url("rename-warband", ours), {"name": ours.name, "notes": "\r\n".join(lines)})

    assert fresh(ours).roster.notes == "\n".join(lines)
