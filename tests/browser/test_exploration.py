from django.urls import reverse
from playwright.sync_api import expect

from rules.core.roster import Named
from tests.battles.fighting import fight
from tests.factories import CampaignFactory, enter, fresh
from tests.scripting import group, skaven, warband


def test_a_skill_is_learnt_and_used_to_find_a_location(phone, screenshot):
    campaign = CampaignFactory()
    roster = warband(
        group("hans", "mercenary-captain", xp=23),
        group("otto", skills=[Named(slug="resource-hunter", name="Resource Hunter")]),
    )
    ours = enter(campaign, roster)
    battle = fight(ours, enter(campaign, skaven()), winner=ours)
    page = phone(ours.player, width=360)

    def answer(label, dice):
        page.get_by_label(label).and_(page.locator("input")).fill(dice)
        page.get_by_role("button", name="Continue").click()

    def choose(name):
        button = page.get_by_role("button", name=name)
        expect(button).to_be_visible()
        screenshot(page, name)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        button.click()

    page.goto(reverse("aftermath", args=[battle.pk, ours.pk]))
    answer("Hero advance", "3")
    page.locator("summary", has_text="Wyrdstone Hunter").click()
    choose("Wyrdstone Hunter")
    answer("Exploration: 3 dice", "5 5 1")
    choose("Re-roll a 1")
    answer("Re-roll the 1", "4")
    choose("Change a 4 to a 5")
    answer("Market Hall: gold", "7")
    expect(page.get_by_text("The warband gains 7 gc (Market Hall).")).to_be_visible()
    screenshot(page, "found")
    with page.expect_navigation():
        page.locator(".action-bar button").first.click()

    after = fresh(ours).roster
    assert (after.gold, after.shards) == (107, 3)
