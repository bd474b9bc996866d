from playwright.sync_api import expect

from battles.services.chapters import open_chapter
from tests.battles.test_chapter_ends import club_with, move
from tests.battles.test_owed_choices import WAGE
from tests.browser.auditing import faults
from tests.browser.playing import fell, fits_the_screen, start, to_turn
from tests.factories import CampaignFactory, enter, fresh
from tests.rules.scenarios.staging import company
from tests.rules.settings.test_encampments import HAVEN, camp
from tests.scripting import group


def test_a_chapters_choice_is_made_from_the_roster(phone, screenshot):
    club = club_with([WAGE])
    move(club, open_chapter, 2)
    page = phone(club.ours.player)
    page.goto(club.ours.get_absolute_url())
    screenshot(page, "choice-waiting")
    assert faults(page) == []

    page.get_by_role("button", name="Make the choice").click()
    expect(page.locator("#sheet")).to_contain_text("Which wage?")
    page.go_back()
    page.reload()
    page.get_by_role("link", name="Finish it").click()
    screenshot(page, "choice-asked")
    page.get_by_role("button", name="Purse").click()

    expect(page.get_by_text("Choice: Stipend").first).to_be_visible()
    screenshot(page, "choice-made")
    assert (fresh(club.ours).gold, club.roster().owed_choices) == (120, ())


def test_the_companion_says_when_half_a_warband_is_down(phone, screenshot):
    campaign = CampaignFactory()
    ours, theirs = enter(campaign, company("a", 6)), enter(campaign, company("b", 6))
    page = phone(ours.player)
    start(page, campaign, "Scourge and Purge", ours, theirs)
    to_turn(page, 1, 1)
    for victim in ("b-1", "b-2", "b-3"):
        fell(page, "a-boss", victim)
    expect(page.locator("#latest")).not_to_contain_text("Broken")

    fell(page, "a-boss", "b-lads-1")

    expect(page.locator("#latest")).to_contain_text("Broken: defeat for B.")
    screenshot(page, "ending-reached")
    page.get_by_role("link", name="End the battle…").click()
    expect(page.locator("#ending").get_by_role("radio", name="A", exact=True)).to_be_checked()
    screenshot(page, "ending-open")
    assert fits_the_screen(page)
    assert faults(page) == []
    page.get_by_role("button", name="End it and go to the aftermath").click()
    page.wait_for_url("**/aftermath/**")


def test_the_thief_takes_an_item_as_the_battle_begins(phone, screenshot):
    campaign = CampaignFactory()
    ours = enter(campaign, company("a", 6, group("knight", gear=["heavy-armour"])))
    theirs = enter(campaign, company("b", 15))
    page = phone(ours.player)

    start(page, campaign, "Stop Thief!", ours, theirs)

    expect(page.locator("#status")).to_be_visible()
    screenshot(page, "thief-table")
    page.goto(ours.get_absolute_url())
    expect(page.get_by_text("Stolen").first).to_be_visible()
    page.get_by_text("Stolen").first.scroll_into_view_if_needed()
    screenshot(page, "thief-roster")


def test_a_warband_breaks_camp_in_its_market(phone, screenshot):
    ours = enter(CampaignFactory(optional_rules=("encampments",)), camp(HAVEN))
    page = phone(ours.player)
    page.goto(f"/warbands/{ours.pk}/market/")
    breaking = page.locator("form", has=page.locator("[value=break-camp]"))
    breaking.scroll_into_view_if_needed()
    screenshot(page, "break-camp")

    breaking.get_by_role("button").click()

    expect(breaking).to_have_count(0)
    assert fresh(ours).roster.conditions == ()
