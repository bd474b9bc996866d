import pytest

from rulebook.house_rules import house_rules
from rules.core.catalogue import Item, WarbandList
from rules.core.tables import Table
from tests.factories import CampaignFactory, enter, fresh
from tests.scripting import group, warband

HEROES = ("table", "hero-injuries")


def dead(rules):
    return rules.get(Table, "hero-injuries").rows[0].span


@pytest.mark.slow
def test_the_review_compares_in_plain_words_and_publishing_makes_a_house_rule(desk):
    other = CampaignFactory()
    desk.narrow_dead().press("review")

    [changed] = desk.page.context["changes"]
    assert [str(each) for each in changed.differences] == [
        "Dead, roll: was 11-15, now 11-13.",
        "New row: 14-15 Knocked Cold.",
    ]
    assert "death goes from 5/36 (13.9%) to <strong>1/12 (8.3%)" in desk.text
    desk.confirm(reason="Too many funerals")
    assert (dead(desk.rules), dead(fresh(other).rules)) == ("11-13", "11-15")
    assert [rule.slug for rule in house_rules(fresh(desk.campaign).rule_set)] == ["hero-injuries"]
    assert "Too many funerals" in desk.visit("rule-history").text


@pytest.mark.slow
def test_a_second_tap_publishes_once(desk):
    url, seen = desk.narrow_dead().press("review").at, desk.page.context["seen"]

    assert [desk.client.post(url, {"seen": seen}).status_code for _ in range(2)] == [302, 302]
    assert desk.campaign.rule_changes.count() == 2


@pytest.mark.slow
def test_what_was_not_reviewed_is_not_published(desk, second_desk):
    desk.narrow_dead().press("review")
    second_desk.visit("edit-rule", *HEROES).press("save", name="Kind Injuries")

    desk.confirm()

    assert desk.page.status_code == 409 and "Kind Injuries" in desk.text
    assert dead(desk.rules) == "11-15"


@pytest.mark.slow
def test_going_back_to_the_built_in_version_ends_the_house_rule(desk):
    desk.narrow_dead().publish()
    now, before = desk.visit("rule-versions", *HEROES).page.context["versions"]

    desk.visit("restore-rule", *HEROES, before.version.digest).confirm()
    assert house_rules(fresh(desk.campaign).rule_set) == []

    desk.visit("restore-rule", *HEROES, now.version.digest).confirm()
    assert dead(desk.rules) == "11-13"


@pytest.mark.slow
def test_another_campaigns_version_cannot_be_restored(desk):
    desk.narrow_dead().publish()
    version = desk.visit("rule-versions", *HEROES).page.context["versions"][0].version

    theirs = type(desk)(CampaignFactory()).visit("restore-rule", *HEROES, version.digest)

    assert theirs.page.status_code == 404


@pytest.mark.parametrize(
    ("kind", "slug", "why"),
    [("item", "sword", "it is used by"), ("table", "henchman-injuries", "the app needs it")],
)
def test_a_rule_that_others_use_cannot_be_removed(desk, kind, slug, why):
    desk.visit("remove-rule", kind, slug).confirm()

    assert desk.page.status_code == 422 and why in desk.text
    assert desk.rules.named(kind, slug)


@pytest.mark.slow
def test_an_item_can_be_removed_only_while_no_roster_holds_it(desk):
    desk.new("item", "Cutlass").publish().visit("remove-rule", "item", "cutlass").confirm()
    assert desk.rules.find(Item, "cutlass") is None

    desk.new("item", "Oar").publish()
    slug = desk.page.context["rule"].slug
    enter(desk.campaign, warband(group("hans"), stash=[{"id": "a", "item": slug, "name": "Oar"}]))
    desk.visit("remove-rule", "item", slug).confirm()

    assert "Oar cannot be removed while it is on the roster of Ours." in desk.text
    assert desk.rules.find(Item, slug)


@pytest.mark.slow
def test_a_unit_on_a_roster_cannot_be_dropped_from_its_list(desk):
    enter(desk.campaign, warband(group("hans", "champion")))
    index = [unit.slug for unit in desk.rules.get(WarbandList, "reikland").units].index("champion")

    desk.visit("edit-rule", "warband", "reikland").press(f"open units.{index}").press("remove")
    desk.press("review").confirm()

    assert "Champion cannot be removed while it is on the roster of Ours." in desk.text
    assert desk.rules.get(WarbandList, "reikland").unit("champion")


@pytest.mark.slow
def test_an_ended_campaign_keeps_its_rules(desk):
    desk.narrow_dead().press("review")
    type(desk.campaign).objects.update(ended=True)

    assert "has ended" in desk.confirm().text
    assert dead(desk.rules) == "11-15"
