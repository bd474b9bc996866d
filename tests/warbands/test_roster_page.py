import re

import pytest
from django.core.cache import caches
from django.urls import reverse
from django.utils.html import strip_tags

from campaigns import rulesets
from rules.changes.warband import BattleBegun, GoldChanged
from rules.core.catalogue import WarbandList
from rules.core.roster import (
    Advance,
    Captor,
    Condition,
    Gear,
    HeldEffect,
    KnownSpell,
    Named,
    Roster,
    Tracked,
    Warrior,
)
from rules.core.traits import Trigger
from rules.market.recruiting import Hire
from rules.warband.naming import Rename
from tests.factories import CampaignFactory, UserFactory, add_player, enter, fresh
from tests.scripting import built_in, group, item, warband
from warbands import ledger
from warbands.services.actions import perform
from warbands.services.founding import found_warband

pytestmark = pytest.mark.django_db

LEG_WOUND = Condition(id="leg", name="Leg Wound", origin="hero-injuries/leg-wound", stats={"M": -1})


def text_of(response):
    assert response.status_code == 200
    return re.sub(r"\s+", " ", strip_tags(response.content.decode().replace("<", " <")))


def shown(client, roster, **options):
    ours = enter(CampaignFactory(**options), roster)
    client.force_login(ours.player)
    return ours, client.get(ours.get_absolute_url())


def record(ours, *changes, kind="market"):
    return ledger.record(ours.campaign, {ours.uid: changes}, actor=None, kind=kind, title="Done")


def test_a_hero_is_shown_with_his_profile_explained(client):
    cured = Condition(id="chest", name="Chest Wound", cured=True)
    hero = group(
        "gunther",
        xp=12,
        gear=["halberd", "crossbow", "light-armour", "shield"],
        advances=[Advance(id=id, stat="WS", earned=False) for id in "ab"],
        skills=[Named(slug="step-aside", name="Step Aside")],
        spells=[
            KnownSpell(slug="soulfire", name="Soulfire", list="prayers-of-sigmar", easier_by=1)
        ],
        members=[
            Warrior(id="gunther", name="Gunther", conditions=[LEG_WOUND, cured], games_to_miss=2)
        ],
    )

    _, response = shown(client, warband(hero, shards=3, stash=[item("axe"), item("axe", "b")]))

    page = text_of(response)
    for words in (
        "M 3 WS 6 BS 3",
        "M: 4 at hire, −1 Leg Wound",
        "WS: 4 at hire, +2 Advance",
        "Save 5+",
        "Misses 2 games",
        "Experience 12 advance at 14",
        "Halberd S4",
        "Crossbow 30″, S4",
        "Step Aside",
        "Soulfire difficulty 8",
        "Chest Wound Treated",
        "2 × Axe",
        "Shards 3",
        "Gold 100 gc",
    ):
        assert words in page


def test_injuries_skills_and_items_link_to_the_reference(client):
    hurt = Warrior(id="hans", name="Hans", conditions=[LEG_WOUND])
    hero = group("hans", gear=["axe"], skills=[Named(slug="leap", name="Leap")], members=[hurt])

    ours, response = shown(client, warband(hero))

    for kind, slug, anchor in (
        ("table", "hero-injuries", "#leg-wound"),
        ("skill", "leap", ""),
        ("item", "axe", ""),
    ):
        page = reverse("rule", args=[ours.campaign_id, kind, slug])
        assert f'href="{page}{anchor}"' in response.text
        assert client.get(page, follow=True).status_code == 200


def test_a_group_shows_the_members_who_differ(client):
    members = [
        Warrior(id="a", name="Limping Karl", conditions=[LEG_WOUND]),
        Warrior(id="b", name="Hans"),
        Warrior(id="c", name="Otto", captor=Captor(warband="x", name="The Rats")),
    ]

    _, response = shown(client, warband(group("boss"), group("lads", "warrior", members=members)))

    page = text_of(response)
    assert "3 × Warrior M 4 WS 3" in page
    assert "Limping Karl M 3 WS 3" in page
    assert "Otto Captive of The Rats" in page


@pytest.mark.parametrize(("chapter", "held"), [(3, True), (4, False)])
def test_medical_support_is_shown_until_it_lapses(client, chapter, held):
    support = HeldEffect(id="m", slug="standard", name="Medical Support", last_chapter=3)
    ours, _ = shown(client, warband(group("boss"), healing_effects=[support]))
    ours.campaign.chapter = chapter
    ours.campaign.save()

    assert ("Medical Support" in text_of(client.get(ours.get_absolute_url()))) == held


@pytest.mark.parametrize(
    ("fields", "action"),
    [
        ({"phase": "founding"}, "A warband starts with at least 3 warriors"),
        ({"phase": "market"}, "Go to the market"),
        ({"phase": "ready"}, "Start a battle"),
        ({"tallies": {"upkeep": {"boss": 15}}}, "owes Boss 15 gc in upkeep"),
    ],
)
def test_the_next_action_follows_the_phase(client, fields, action):
    _, response = shown(client, warband(group("boss"), **fields))

    assert action in text_of(response).rpartition("The warband")[2]


def test_owed_advances_can_be_taken_from_the_page(client):
    ours, response = shown(client, warband(group("boss", xp=11, settled_xp=8)))
    assert "1 advance owed" in text_of(response)

    response = client.post(reverse("take-advances", args=[ours.pk]))

    assert response.url.startswith(reverse("draft", args=[ours.pk]))
    assert "Finish it" in text_of(client.get(ours.get_absolute_url()))


def test_other_members_read_it_without_its_controls_and_outsiders_do_not(client):
    ours, response = shown(client, warband(group("boss")))
    assert "Open the stash" in response.text

    client.force_login(add_player(ours.campaign))
    assert "Open the stash" not in client.get(ours.get_absolute_url()).text

    client.force_login(UserFactory())
    assert client.get(ours.get_absolute_url()).status_code == 404
    assert client.get(reverse("roster-at", args=[ours.pk, 1])).status_code == 404


def test_a_change_shows_at_once_and_names_stay_text(client):
    ours, _ = shown(client, warband(group("boss")))

    perform(warband=ours, action=Rename(id="boss", name="<b>Big</b>"), actor=ours.player)

    html = client.get(ours.get_absolute_url()).content.decode()
    assert "&lt;b&gt;Big" in html
    assert "<b>Big" not in html


def test_a_roster_with_no_list_and_unknown_types_is_shown(client):
    stranger = group("x").but(
        unit="",
        unit_name="Skink Priest",
        base={"M": 6, "A": "D3"},
        gear=(Gear(id="g", name="Obsidian Blade"),),
        skills=(Named(name="Cold Blooded"),),
    )

    _, response = shown(client, warband(stranger).but(type="", type_name="Lizardmen"))

    page = text_of(response)
    assert "M 6 WS – BS –" in page
    assert all(words in page for words in ("Skink Priest", "Obsidian Blade", "Cold Blooded"))


def test_a_roster_stored_without_later_fields_is_shown_and_keeps_everything(client):
    stored = {"id": "old", "name": "Old Guard", "type": "reikland", "type_name": "Reikland"}
    line = {"id": "a", "name": "Ada", "role": "hero", "unit_name": "Champion", "base": {"M": 4}}
    stored["groups"] = [line | {"xp": 9, "members": [{"id": "a", "name": "Ada"}]}]
    ours, response = shown(client, Roster.model_validate(stored))
    assert "Ada" in text_of(response)

    perform(warband=ours, action=Rename(name="New Guard"), actor=ours.player)

    assert fresh(ours).roster == ours.roster.but(name="New Guard")


def test_a_past_roster_is_shown_as_it_stood_with_steps_by_entry_and_battle(client):
    ours, _ = shown(client, warband(group("boss")))
    record(ours, BattleBegun(battle="b1"), kind="battle")
    record(ours, GoldChanged(by=11))
    record(ours, GoldChanged(by=11))
    record(ours, GoldChanged(by=11))
    record(ours, BattleBegun(battle="b2"), kind="battle")

    response = client.get(reverse("roster-at", args=[ours.pk, 4]))

    assert "Gold 122 gc" in text_of(response)
    assert "Open the stash" not in response.text
    assert list(response.context["steps"].values()) == [2, 3, 5, 6]
    assert client.get(reverse("roster-at", args=[ours.pk, 0])).status_code == 404


def test_a_past_roster_is_read_under_the_rules_of_its_entry(client):
    ours, _ = shown(client, warband(group("boss")))
    campaign, reikland = ours.campaign, built_in().get(WarbandList, "reikland")
    versions = [
        *campaign.rule_set.versions.all(),
        *rulesets.store_rules([reikland.but(most_models=9)]),
    ]
    campaign.rule_set = rulesets.store_rule_set(campaign.rules.options, versions)
    campaign.save()

    assert "Warriors 1 of 9" in text_of(client.get(ours.get_absolute_url()))
    assert "Warriors 1 of 15" in text_of(client.get(reverse("roster-at", args=[ours.pk, 1])))


@pytest.mark.parametrize("in_battle", [False, True])
def test_it_takes_at_most_12_queries_with_cold_caches_and_a_long_history(
    client, django_assert_max_num_queries, in_battle
):
    campaign = CampaignFactory()
    who = {"player": campaign.arbiter, "actor": campaign.arbiter}
    ours = found_warband(campaign=campaign, name="Rats", type="skaven", starter=True, **who)
    for _ in range(30):
        record(ours, GoldChanged(by=5))
    perform(warband=ours, action=Hire(unit="verminkin", count=5), actor=campaign.arbiter)
    if in_battle:
        record(ours, BattleBegun(battle="b"), kind="battle")
    client.force_login(campaign.arbiter)

    for url in (ours.get_absolute_url(), reverse("roster-at", args=[ours.pk, 20])):
        for cache in caches.all():
            cache.clear()
        rulesets._load.cache_clear()
        with django_assert_max_num_queries(12):
            assert client.get(url).status_code == 200


def test_the_navigation_leads_to_the_viewers_own_roster(client):
    ours, _ = shown(client, warband(group("boss")))
    members = reverse("campaign-members", args=[ours.campaign_id])
    link = f'href="{ours.get_absolute_url()}"'
    assert link in client.get(members).text

    client.force_login(add_player(ours.campaign))
    assert link not in client.get(members).text


def test_what_an_illness_takes_is_told_under_the_profile_and_not_as_a_second_illness(client):
    rot = Condition(id="rot", name="Nurgle's Rot", triggers=[Trigger(at="before_battle")])
    toll = Condition(id="toll", name="Nurgle's Rot", stats={"T": -1})
    sick = Warrior(id="hans", name="Hans", conditions=[rot, toll, toll.but(id="more")])

    _, page = shown(client, warband(group("hans", members=[sick])))

    assert text_of(page).count("Rot") == 2
    assert "T: 3 at hire, −2 Nurgle" in text_of(page)


def test_a_warriors_counter_is_shown_once(client):
    lucky = Warrior(id="hans", name="Hans", counters=[Tracked(slug="luck", name="Luck", count=2)])

    _, page = shown(client, warband(group("hans", members=[lucky])))

    assert text_of(page).count("Luck: 2") == 1
