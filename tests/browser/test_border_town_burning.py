from django.urls import reverse
from playwright.sync_api import expect

from rules.running.battle import Fact
from tests.battles.fighting import fight
from tests.battles.resolving import resolve_and_commit
from tests.browser.answering import type_dice
from tests.browser.auditing import faults
from tests.browser.playing import fits_the_screen, start
from tests.factories import CampaignFactory, enter
from tests.rules.scenarios.staging import company
from tests.rules.settings.bordering import pursuing
from tests.rules.settings.campaigning import veterans
from tests.rules.settings.test_border_outsiders import cabal, with_an_ogre
from tests.rules.settings.test_border_town_burning import awarded
from tests.rules.settings.test_border_victories import contender, northmen
from tests.scripting import skaven


def test_an_objective_is_chosen_before_the_first_battle(phone, screenshot):
    campaign = CampaignFactory(setting="border-town-burning")
    ours = enter(campaign, veterans())
    theirs = enter(campaign, skaven().but(conditions=pursuing("silent-threat")))
    page = phone(ours.player)
    start(page, campaign, "Tainted Copse", ours, theirs)

    type_dice(page, 3)
    expect(page.locator("#sheet")).to_contain_text("Which objective does the warband pursue?")
    expect(page.locator("#sheet")).not_to_contain_text("Gather the four Chaos artefacts")
    expect(page.locator("#sheet")).to_contain_text("Take a wagon and 12 silks home.")
    screenshot(page, "border-objective")
    assert fits_the_screen(page)
    assert faults(page) == []
    page.locator("#sheet").get_by_role("button", name="The Lure of Fortune").click()

    expect(page.locator("#status")).to_contain_text("Blizzard")
    page.goto(f"/warbands/{ours.pk}/")
    expect(page.get_by_text("The Lure of Fortune").first).to_be_visible()
    screenshot(page, "border-roster")


def test_the_progress_table_leads_to_a_duel_that_wins_the_campaign(phone, screenshot):
    campaign = CampaignFactory(setting="border-town-burning", sawbones=False)
    ours, theirs = enter(campaign, contender()), enter(campaign, northmen())
    thieves = enter(campaign, awarded(company("c").but(conditions=pursuing("silent-threat")), 15))
    page = phone(ours.player)
    page.goto(f"/campaigns/{campaign.pk}/battles/new/")
    for warband in (ours, theirs):
        page.locator(f"[name=warbands][value='{warband.pk}']").check()

    def progress(typed):
        page.get_by_role("textbox", name="Progress table").fill(typed)
        page.get_by_role("button", name="Roll on the progress table").click()

    progress("9")
    expect(page.get_by_role("alert")).to_contain_text("A D6 shows 1 to 6")
    progress("5")
    expect(page.locator("#scenario")).to_contain_text("Rolled 5. Ours chooses the scenario.")
    progress("3")
    page.get_by_role("textbox", name="Roll for it").fill("4")
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(page.get_by_role("radio", name="Avalanche")).to_be_checked()
    page.get_by_role("radio", name=f"The Heist Special, and open to {thieves.name}").check()
    screenshot(page, "border-progress")
    assert fits_the_screen(page)
    assert faults(page) == []
    page.get_by_role("button", name="Play at the table").click()
    expect(page.get_by_role("alert")).to_contain_text("The Heist is a special scenario")

    falls = {"facts": [Fact(warrior="chief", name="fell-in-the-duel", count=2)]}
    battle = fight(ours, theirs, out={"chief": "boss"}, winner=ours, record=falls)
    resolve_and_commit(battle, theirs, 61, 11)
    resolve_and_commit(battle, ours)
    page.goto(f"/warbands/{ours.pk}/market/")
    expect(page.get_by_text("Chief has fallen (Slain in the duel)")).to_be_visible()
    page.goto(reverse("captives", args=[ours.pk]))
    screenshot(page, "border-duel")
    page.get_by_role("button", name="Slain in the duel").click()
    page.goto(f"/warbands/{ours.pk}/")
    expect(page.get_by_text("Winner of the campaign").first).to_be_visible()


def test_an_ally_and_a_double_agent_are_on_the_roster(phone, screenshot):
    campaign = CampaignFactory(setting="border-town-burning")
    roster = cabal()
    ours = enter(campaign, roster.but(groups=(*roster.groups, *with_an_ogre().hirelings)))
    page = phone(ours.player)
    page.goto(f"/warbands/{ours.pk}/")

    expect(page.get_by_text("Double agent").first).to_be_visible()
    expect(page.get_by_text("Must be persuaded").first).to_be_visible()
    screenshot(page, "border-outsiders")
    assert fits_the_screen(page)
