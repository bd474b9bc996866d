from playwright.sync_api import expect

from tests.browser.building import build_skaven, fill_in_hire, found, hire
from tests.factories import CampaignFactory, add_player


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_skaven_warband_is_built_on_a_phone(phone, screenshot):
    campaign = CampaignFactory()
    page = phone(add_player(campaign))

    build_skaven(page, campaign.pk)

    expect(page.locator("#gold")).to_have_text("12 gc")
    expect(page.locator("#rating")).to_have_text("109")
    expect(page.get_by_role("link", name="Start a battle")).to_be_visible()
    assert fits(page)
    screenshot(page, "roster-skaven")


def test_the_cost_runs_as_equipment_is_ticked(phone, screenshot):
    campaign = CampaignFactory()
    page = phone(add_player(campaign), width=360)
    found(page, campaign.pk, "The Watch", "Reikland")
    screenshot(page, "builder-empty")

    fill_in_hire(page, "Warrior", "Lads", 4, ["Sword", "Shield"])

    expect(page.locator("#quote")).to_contain_text("160 gc, leaving 340 gc · rating 20")
    assert fits(page)
    screenshot(page, "builder-hire", full_page=False)


def test_two_quick_purchases_on_a_slow_connection_are_both_kept(phone, screenshot):
    campaign = CampaignFactory()
    page = phone(add_player(campaign), width=360)
    found(page, campaign.pk, "The Watch", "Reikland")
    hire(page, "Champion", "Gunther")
    page.get_by_label("Equip Gunther").click()
    held = []
    page.route(
        "**/groups/**",
        lambda route: held.append(route) if route.request.method == "POST" else route.continue_(),
    )

    page.get_by_role("button", name="Buy Sword").click()
    page.get_by_role("button", name="Buy Helmet").click()
    while len(held) < 2:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.locator("#gold")).to_have_text("455 gc")
    held[1].continue_()

    expect(page.locator("#gold")).to_have_text("445 gc")
    expect(page.get_by_role("button", name="Return Sword")).to_be_visible()
    expect(page.get_by_role("button", name="Return Helmet")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert fits(page)
    screenshot(page, "builder-equip")


def test_the_builder_works_without_javascript(phone):
    campaign = CampaignFactory()
    page = phone(add_player(campaign), javascript=False)
    found(page, campaign.pk, "The Watch", "Reikland")
    hire(page, "Champion", "Gunther", items=["Axe"])
    page.get_by_label("Equip Gunther").click()

    page.get_by_role("button", name="Return Axe").click()

    expect(page.locator("#gold")).to_have_text("465 gc")


def test_a_third_tentacle_is_bought_only_with_an_extra_arm(phone, screenshot):
    campaign = CampaignFactory()
    page = phone(add_player(campaign))
    found(page, campaign.pk, "The Cult", "Cult of the Possessed")
    fill_in_hire(page, "Mutant", "Crook", items=["Tentacle", "Tentacle"])
    page.get_by_label("Third Tentacle").check()
    page.get_by_role("button", name="Hire", exact=True).click()

    expect(page.get_by_text("Crook has too few arms").first).to_be_visible()
    expect(page.get_by_label("Third Tentacle")).to_be_checked()
    assert fits(page)
    screenshot(page, "builder-mutations")

    page.get_by_role("checkbox", name="Extra Arm 40 gc").check()
    page.get_by_role("button", name="Hire", exact=True).click()

    # 25 for him, 40 for the arm and 70 for each Tentacle.
    expect(page.locator("#gold")).to_have_text("225 gc")
