import pytest
from playwright.sync_api import expect

from tests.factories import CampaignFactory, enter, fresh
from tests.rules.market.setups import company


@pytest.mark.parametrize("width", [390, 1280])
def test_a_list_is_found_and_founded_and_the_name_typed_is_kept(phone, screenshot, width):
    campaign = CampaignFactory()
    page = phone(campaign.arbiter, width=width)
    page.goto(f"/campaigns/{campaign.pk}/warbands/new/")
    screenshot(page, f"found-{width}")
    page.get_by_label("Warband name").fill("Stout Fellows")

    page.get_by_label("Search").fill("treasure hunters")
    page.get_by_label("Search").press("Enter")
    expect(page.get_by_role("radio", name="Reikland")).to_have_count(0)
    page.get_by_role("radio", name="Dwarf Treasure Hunters").check()
    page.get_by_label("Search").fill("a typo")
    expect(page.get_by_role("radio")).to_have_count(1)
    screenshot(page, f"found-searched-{width}")
    page.get_by_role("button", name="Use a starter roster").click()

    expect(page.get_by_role("heading", name="Stout Fellows")).to_be_visible()
    assert campaign.warbands.get().roster.type == "dwarf-treasure-hunters"


@pytest.mark.parametrize("javascript", [True, False])
def test_a_hireling_is_found_read_about_and_hired(phone, screenshot, javascript):
    band = enter(CampaignFactory(), company())
    page = phone(band.player, javascript=javascript)
    page.goto(f"/warbands/{band.pk}/hirelings/")
    screenshot(page, "hirelings-all")

    page.get_by_label("Search").fill("ogre body")
    page.get_by_role("button", name="Find").click()
    expect(page.get_by_role("link", name="Elf Ranger")).to_have_count(0)
    page.get_by_role("link", name="Ogre Bodyguard").click()
    screenshot(page, "hireling")
    page.get_by_role("button", name="Hire Ogre Bodyguard for 80 gc").click()
    page.get_by_text("Two axes").click()

    expect(page.get_by_text("Hired Ogre Bodyguard")).to_be_visible()
    assert fresh(band).roster.gold == 20
