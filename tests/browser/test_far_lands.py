import pytest
from playwright.sync_api import expect

from tests.browser.building import fill_in_hire, found
from tests.browser.playing import fell, fits_the_screen, press, start
from tests.factories import CampaignFactory, add_player, enter, fresh
from tests.rules.lists.test_lizardmen import host
from tests.rules.lists.test_lustrian_reavers import in_market, killed, reavers
from tests.rules.scenarios.staging import company


def test_a_second_marking_is_refused(phone, screenshot):
    campaign = CampaignFactory()
    page = phone(add_player(campaign))
    found(page, campaign.pk, "Sons of Sotek", "Lizardmen")

    fill_in_hire(page, "Skink Great Crest", "Itzi", items=["Poison Glands", "Mark of the Old Ones"])
    page.get_by_role("button", name="Hire", exact=True).click()

    expect(page.get_by_text("may have at most 1 of the Skink Markings").first).to_be_visible()
    screenshot(page, "markings")


def test_the_app_rolls_a_cold_blooded_rout_test(phone, screenshot):
    campaign = CampaignFactory()
    ours, theirs = enter(campaign, host()), enter(campaign, company("blue"))
    page = phone(ours.player)
    start(page, campaign, "Skirmish", ours, theirs)
    press(page, "Begin turn 1")

    fell(page, "blue-1", "totem")
    expect(page.get_by_text("with the lowest two of 3 dice")).to_be_visible()
    screenshot(page, "cold-blooded")
    press(page, "Test: Ours")

    expect(page.locator("#latest")).to_contain_text("against Leadership 7")


@pytest.mark.parametrize("width", [390, 1280])
def test_a_prospect_is_promoted_in_the_market(phone, screenshot, width):
    bereft = killed(in_market(reavers("trapmaster", "beastmaster", "prospect")), "beastmaster")
    ours = enter(CampaignFactory(), bereft)
    page = phone(ours.player, width=width)

    page.goto(f"/warbands/{ours.pk}/market/")
    screenshot(page, f"reavers-market-{width}")
    page.get_by_role("button", name="Promote a new Beastmaster").click()
    page.get_by_label("Combat").check()
    page.get_by_label("Speed").check()
    screenshot(page, f"reavers-lists-{width}")
    page.get_by_role("button", name="Continue").click()
    page.locator("input.die").fill("7")
    page.get_by_role("button", name="Continue").click()
    page.get_by_role("button", name="Weapon Skill").click()
    expect(page.get_by_role("link", name="Equip prospect")).to_be_visible()

    assert len(fresh(ours).roster.heroes) == 2
    page.goto(f"/warbands/{ours.pk}/")
    screenshot(page, f"reavers-roster-{width}")
    assert fits_the_screen(page)
