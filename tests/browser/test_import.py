"""A roster from another tool, through its review, a battle, the sawbones and the printer."""

import re

from playwright.sync_api import expect

from tests.browser.answering import choose, type_dice
from tests.browser.auditing import faults
from tests.browser.playing import finish_aftermath, fits_the_screen, start
from tests.exchange.rosters.samples import FILES, line, sample
from tests.factories import CampaignFactory, add_player, enter, fresh
from tests.scripting import group, skaven, stats_of, warband

HEROES = ["orc-boss", "orc-shaman", "orc-big-un", "orc-big-un"]


def test_an_imported_roster_fights_and_has_its_old_wound_treated(phone, screenshot):
    campaign = CampaignFactory()
    theirs, page = enter(campaign, skaven()), phone(add_player(campaign))
    page.goto(f"/campaigns/{campaign.pk}/warbands/new/")
    page.get_by_role("link", name="Import it").click()
    page.get_by_label("Roster file").set_input_files(FILES / "lantern-street.yml")
    page.get_by_role("button", name="Read the roster").click()
    expect(page.locator("#rating")).to_have_text("110")
    assert fits_the_screen(page)
    screenshot(page, "import-review")

    page.get_by_label("Boathook of the Drowned").fill("Halberd")
    page.get_by_label("2 experience, so he is rated 27 and the warband 105").check()
    page.get_by_role("button", name="Show my changes").click()
    expect(page.locator("#rating")).to_have_text("105")
    page.get_by_role("button", name="Import the warband").click()
    expect(page.locator("#messages")).to_contain_text("has joined the campaign")
    ours = campaign.warbands.last()
    captain, champion = ours.roster.leader, line(ours.roster, "Пётр").id

    start(page, campaign, "Skirmish", ours, theirs, button="Enter the result")
    page.evaluate("document.querySelectorAll('main details').forEach(each => each.open = true)")
    page.get_by_role("radio", name="Lantern Street Irregulars").check()
    page.locator(f"[name=state-{champion}]").select_option("by:runner")
    page.get_by_role("button", name="Save the result").click()
    page.wait_for_url("**/aftermath/**")
    type_dice(page, 44)
    choose(page, re.compile("Limb Surgery for Zoë.*Leg Wound"))
    type_dice(page, 11)
    finish_aftermath(page)

    after = fresh(ours).roster
    assert after.find(captain)[1].conditions[0].cured
    assert (stats_of(ours.roster, captain)["M"], after.group(captain).base["M"]) == (3, 4)
    # From 27 to 29 passes one threshold, and the nine before it earn nothing again.
    assert after.group(captain).xp == 29
    assert sum(advance.earned for advance in after.group(captain).advances) == 1


def test_an_arbiter_brings_in_a_club_edits_one_roster_and_undoes_another(phone, screenshot):
    campaign = CampaignFactory()
    page = phone(campaign.arbiter)
    page.goto(f"/campaigns/{campaign.pk}/warbands/import/")
    page.get_by_label("Roster files").set_input_files(FILES / "musterheim.json")
    page.get_by_label("Or paste a roster").fill(sample("relic-and-ruin.txt"))
    page.get_by_role("button", name="Read the roster").click()
    page.get_by_role("link", name="Les Quenouilles").click()
    wolves = page.get_by_role("article", name="La Meute")
    wolves.get_by_text("Edit").click()
    wolves.get_by_label("How many").fill("3")
    assert fits_the_screen(page)
    assert not faults(page)
    screenshot(page, "import-editing")
    page.set_viewport_size({"width": 1280, "height": 900})
    screenshot(page, "import-editing-wide")
    page.set_viewport_size({"width": 390, "height": 844})

    page.get_by_role("button", name="Import, then next").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("The Tallow Delvers")
    page.get_by_role("button", name="Import the warband").click()
    page.get_by_role("link", name="History").click()
    page.get_by_role("link", name="Undo the import").click()
    assert not faults(page)
    page.get_by_role("button", name="Undo the import").click()

    expect(page.locator("#messages")).to_contain_text("is undone")
    assert not faults(page)
    screenshot(page, "import-page")
    assert len(line(campaign.warbands.get().roster, "La Meute").members) == 3


def pages_of(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


def test_twenty_models_print_on_one_sheet_of_either_paper(phone):
    kit = ["dagger", "sword", "bow", "light-armour"]
    heroes = [group(f"hero-{n}", unit, of="orc-mob", gear=kit) for n, unit in enumerate(HEROES)]
    mobs = [group(f"mob-{n}", "orc-boy", of="orc-mob", size=4, gear=kit) for n in range(4)]
    band = enter(CampaignFactory(), warband(*heroes, *mobs, of="orc-mob"))
    page = phone(band.player)
    page.goto(band.get_absolute_url())

    page.get_by_role("link", name="Print").click()
    expect(page.locator(".entry")).to_have_count(8)
    assert fits_the_screen(page)
    assert pages_of(page, "A4") <= 2
    assert pages_of(page, "Letter") <= 2
    expect(page.locator(".running-foot")).to_have_css("display", "table-footer-group")
    expect(page.locator(".running-foot")).to_contain_text(band.name)

    page.get_by_role("link", name="Warrior cards").click()
    expect(page.locator(".warrior-card")).to_have_count(8)
    assert pages_of(page, "A4") == pages_of(page, "Letter") == 1
