from playwright.sync_api import expect

from rules.scenarios.muster import Guest
from tests.battles.fighting import begin
from tests.browser.playing import card, dice, does, fell, fits_the_screen, press
from tests.factories import CampaignFactory, enter, fresh
from tests.rules.scenarios.staging import A, B, results
from tests.rules.scenarios.test_thing_in_the_woods import mauled


def test_a_count_typed_and_not_saved_decides_occupy(phone, screenshot):
    campaign = CampaignFactory()
    ours = enter(campaign, mauled(A, "a-1", 41, 6))
    battle = begin(ours, enter(campaign, B), scenario="occupy")
    page = phone(ours.player)
    page.goto(f"/battles/{battle.pk}/table/")
    press(page, "Begin turn 1")
    does(page, "a-1", "Became a Balewolf")
    does(page, "a-1", "Loses a Wound")
    fell(page, "a-1", "b-1")
    expect(page.locator("#force-a")).to_contain_text("2 of 3 Wounds")
    page.locator("[name=count-buildings-b]").fill("2")
    press(page, "Save the count")

    page.locator("[name=count-buildings-a]").fill("33")
    page.locator("#ending summary").click()
    press(page, "End it and go to the aftermath")
    expect(page.locator("#refusal")).to_contain_text("must be from 0 to 5")
    screenshot(page, "occupy")
    page.locator("[name=count-buildings-a]").fill("3")
    page.get_by_role("button", name="End it and go to the aftermath").click()

    page.wait_for_url("**/aftermath/**")
    assert results(fresh(battle).record) == ["won", "lost"]


def test_a_guests_initiative_is_typed_beside_the_dice(phone, screenshot):
    ours = enter(CampaignFactory(), A)
    battle = begin(ours, scenario="chance-encounter", guests=[Guest(name="Visitors")])
    page = phone(ours.player)
    page.goto(f"/battles/{battle.pk}/table/")
    screenshot(page, "guest-initiative")
    assert fits_the_screen(page)

    dice(page, "First turn", 5, 3, 3)

    expect(card(page, "First turn")).to_contain_text("Highest: Visitors.")
