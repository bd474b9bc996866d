import pytest
from playwright.sync_api import expect

from tests.factories import CampaignFactory, enter, fresh
from tests.rules.market.setups import company


@pytest.mark.parametrize("width", [390, 1280])
def test_the_witch_refuses_and_a_priest_joins_the_heroes(phone, screenshot, width):
    band = enter(CampaignFactory(), company())
    page, hirelings = phone(band.player, width=width), f"/warbands/{band.pk}/hirelings/"

    page.goto(f"{hirelings}?show=witch")
    page.get_by_role("button", name="Hire Witch for 30 gc").click()
    page.get_by_label("Will the Witch come?").fill("2")
    page.get_by_role("button", name="Continue").click()
    expect(page.get_by_text("Witch does not come").first).to_be_visible()
    screenshot(page, f"witch-refuses-{width}")
    page.goto(f"{hirelings}?show=witch")
    expect(page.get_by_text("can be asked again after the next battle")).to_be_visible()
    page.goto(f"{hirelings}?show=priest-of-morr")
    screenshot(page, f"priest-{width}")
    page.get_by_role("button", name="Hire Priest of Morr for 35 gc").click()
    page.get_by_label("New prayer").fill("1")
    page.get_by_role("button", name="Continue").click()
    expect(page.get_by_text("Hired Priest of Morr").first).to_be_visible()
    page.goto(f"/warbands/{band.pk}/")
    screenshot(page, f"priest-on-roster-{width}")

    roster = fresh(band).roster
    assert (roster.gold, len(roster.heroes), roster.hirelings) == (65, 2, [])
