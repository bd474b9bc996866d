import pytest
from django.urls import reverse
from playwright.sync_api import expect

from battles.services.battles import start_battle
from rules.core.catalogue import WarbandList
from rules.running.answering import Reply
from tests.battles.club import Club, injury
from tests.browser import building, editing, playing
from tests.browser.editing import add, back_to_the_rule, begin, done, fill, press, publish
from tests.factories import add_player, fresh
from tests.scripting import stats_of


@pytest.fixture
def club(transactional_db):
    return Club()


def roll_injury(page, battle, warband, warrior, roll):
    page.goto(reverse("aftermath", args=[battle.pk, warband.pk]))
    page.get_by_label(warrior).fill(str(roll))
    page.get_by_role("button", name="Continue").click()
    return page.locator(".steps").first


def test_narrowing_dead_changes_the_next_battle_and_no_other(phone, screenshot, club):
    elsewhere = Club()
    old = club.fight(club.ours, club.theirs, out=["fritz"])
    begun = club.start(club.third, club.theirs, out=["udo"])
    page = phone(club.arbiter)
    page.goto(reverse("rule", args=[club.campaign.pk, "table", "hero-injuries"]))
    page.get_by_role("link", name="Edit").click()
    expect(page.locator(".outlook")).to_contain_text("5/36")

    page.get_by_label("Dead: To").fill("13")
    expect(page.locator("#odds-dead")).to_contain_text("1/12")
    expect(page.locator("#live-problems")).to_contain_text("No row covers a roll of 14-15")
    add(page, "Rows", fields={"Name": "Knocked Cold"})
    fill(page, {"He misses games": True, "Games missed": "2"})
    back_to_the_rule(page)
    expect(page.locator(".outlook")).to_contain_text("1/12 (8.3%)")
    expect(page.locator("#editor").get_by_text("He misses 2 games.")).to_be_visible()
    assert playing.fits_the_screen(page)
    screenshot(page, "editor-table")
    publish(page)
    expect(page.get_by_text("House rule", exact=True)).to_be_visible()
    screenshot(page, "reference-table")

    expect(roll_injury(page, begun, club.third, "Udo", 14)).to_contain_text("Dead")
    club.settle(begun, club.theirs)
    later = club.start(club.ours, club.theirs, out=["otto"])
    result = roll_injury(page, later, club.ours, "Otto", 14)
    expect(result).to_contain_text("Knocked Cold")
    expect(result).to_contain_text("He misses 2 games.")
    club.settle(later, club.ours)
    assert club.roster().find("otto")[1].games_to_miss == 2
    club.amend(old, {injury("fritz"): 14})
    club.confirm(old)
    assert [(each.name, each.fate) for each in club.roster().fallen] == [("Fritz", "dead")]
    elsewhere.fight(elsewhere.ours, elsewhere.theirs, out=["otto"], dice={injury("otto"): 14})
    assert not elsewhere.roster().has("otto")


def build_bonny_mama(page, campaign):
    begin(page, campaign, "table", "Service Extras")
    fill(page, {"Used for": "Healing effects"})
    page.locator("#save").click()
    page.wait_for_url("**/injuries/**")
    add(page, "Rows", fields={"Name": "Pawn Star", "To": ""})
    add(page, "Something else", "Lose equipment", {"What": "Dearest item", "may buy it back": True})
    back_to_the_rule(page)
    add(page, "Rows", fields={"Name": "Re-occurring Rash", "To": ""})
    add(page, "Something else", "Gain an injury or other condition", {"Name": "Rash"})
    add(page, "Later effects", fields={"When": "Before each battle"})
    add(page, "Effects", "Make a follow-up roll")
    add(page, "Results", fields={"To": ""})
    itch = {"Name": "Itch", "Lasts": "Battle"}
    add(page, "Something else", "Gain an injury or other condition", itch)
    add(page, "Characteristics", fields={"Characteristic": "All"})
    back_to_the_rule(page)
    add(page, "Rows", fields={"Name": "No Extras"})
    done(page)

    begin(page, campaign, "healing effect", "Bonny Mama")
    add(page, "May be used only when", "He is a hero, the leader, an animal or the like")
    fill(page, {"Any of": ["Animal"], "The opposite": True})
    done(page)
    fill(page, {"He rolls on a table": True, "Table": "Service Extras (draft)"})
    press(page, "Save")
    expect(page.get_by_text("Unless he is an animal.")).to_be_visible()
    publish(page)


def visit_bonny_mama(page, club, extra):
    """Fritz dies, is re-rolled to a Full Recovery, and rolls for his extra."""
    page.goto(reverse("grant-healing-effect", args=[club.ours.pk]))
    page.get_by_role("radio", name="Bonny Mama").check()
    page.get_by_label("Reason").fill("Found in the ruins")
    page.get_by_role("button", name="Grant").click()
    page.wait_for_url(lambda url: "healing" not in url)
    battle = club.start(club.ours, club.theirs, out=["fritz"])
    roll_injury(page, battle, club.ours, "Fritz", 11)
    page.get_by_role("button", name="Bonny Mama").click()
    for table, roll in (("Serious Injuries", 41), ("Service Extras", extra)):
        page.get_by_role("textbox", name=table).fill(str(roll))
        page.get_by_role("button", name="Continue").click()
    expect(page.locator(".steps").first).to_contain_text(["Pawn Star", "Rash"][extra - 1])
    for band in (club.ours, club.theirs):
        club.settle(battle, band)


def test_bonny_mama_is_built_and_works_after_and_before_a_battle(phone, screenshot, club):
    page = phone(club.arbiter, width=1280)
    build_bonny_mama(page, club.campaign)
    page.get_by_role("link", name="Service Extras").click()
    screenshot(page, "reference-service-extras")

    visit_bonny_mama(page, club, 1)
    assert club.roster().group("fritz").gear == ()
    assert [each.name for each in club.roster().conditions] == ["Pawned: Axe"]

    visit_bonny_mama(page, club, 2)
    healthy = stats_of(club.roster(), "fritz")
    bands = [fresh(club.ours), fresh(club.theirs)]
    battle = start_battle(campaign=club.campaign, warbands=bands, actor=club.arbiter, reply=Reply())
    page.goto(reverse("companion", args=[battle.pk]))
    page.get_by_role("textbox", name="Rash").fill("1")
    page.get_by_role("button", name="Continue").click()
    expect(page.locator("#table")).to_be_visible()
    lowered = {stat: max(1, n - 1) if stat == "W" else n - 1 for stat, n in healthy.items()}
    assert stats_of(club.roster(), "fritz") == lowered


def test_a_new_list_with_a_new_item_is_founded_and_taken_through_a_battle(phone, screenshot, club):
    campaign, page = club.campaign, phone(club.arbiter)
    begin(page, campaign, "item", "Boat Knife")
    fill(page, {"Category": "Close combat weapons"})
    page.locator("[name=f-cost]").fill("12")
    press(page, "Save")
    begin(page, campaign, "warband list", "Smugglers")
    add(page, "Equipment lists", fields={"Name": "Ship's locker"})
    for item in ("Boat Knife, 12 gc", "Dagger, 2 gc", "Light Armour, 20 gc"):
        page.get_by_label(item, exact=True).check()
    press(page, "Add the ticked items")
    screenshot(page, "editor-equipment-list")
    done(page)
    add(page, "Units", fields={"Name": "Skipper", "Hero": True, "Leader": True})
    fill(
        page, dict(zip(["M", "WS", "BS", "S", "T", "W", "I", "A", "Ld"], "444331418", strict=True))
    )
    fill(page, {"Equipment list": "Ship's locker", "Race": "Human", "Skill lists": ["Combat"]})
    page.locator("[name=f-cost]").fill("60")
    assert playing.fits_the_screen(page)
    screenshot(page, "editor-unit")
    done(page)
    units = editing.section(page, "Units")
    units.get_by_label("Or copy a unit").select_option(label="Warhound")
    press(page, "Copy", units)
    fill(page, {"Name": "Sea Dog"})
    done(page)
    screenshot(page, "editor-list")
    publish(page)
    screenshot(page, "reference-list")
    assert len(fresh(campaign).rules.get(WarbandList, "smugglers").units) == 2

    page = phone(add_player(campaign))
    building.found(page, campaign.pk, "The Salt Dogs", "Smugglers")
    building.hire(page, "Skipper", "Old Tom", items=["Boat Knife"])
    building.hire(page, "Sea Dog", "The Pack", 2)
    smugglers = campaign.warbands.get(name="The Salt Dogs")
    assert smugglers.gold == 500 - 60 - 12 - 2 * 15
    playing.start(page, campaign, "Skirmish", smugglers, club.theirs, button="Enter the result")
    page.get_by_role("group", name="Who won?").get_by_label("The Salt Dogs").check()
    page.get_by_role("button", name="Save the result").click()
    page.goto(reverse("aftermath", args=[campaign.battles.get().pk, smugglers.pk]))
    playing.finish_aftermath(page)

    [skipper] = fresh(smugglers).roster.heroes
    # One for surviving and one for leading the winners.
    assert skipper.xp >= 2 and "Boat Knife" in [gear.name for gear in skipper.gear]
    assert (fresh(smugglers).battles, fresh(smugglers).phase) == (1, "market")


def test_the_editor_and_the_search_work_without_javascript(phone, screenshot, club):
    page = phone(club.arbiter, width=360, javascript=False)
    page.goto(reverse("reference", args=[club.campaign.pk]))
    page.get_by_label("Search the rules").fill("sword")
    page.get_by_role("button", name="Search").click()
    screenshot(page, "reference-search", full_page=False)
    page.locator("#results a").first.click()
    page.get_by_role("link", name="Edit").click()
    page.locator("[name=f-cost]").fill("8")
    page.get_by_role("button", name="Review").click()
    screenshot(page, "editor-review")
    page.get_by_role("button", name="Publish").click()

    expect(page.get_by_text("House rule", exact=True)).to_be_visible()
    assert fresh(club.campaign).rules.named("item", "sword").cost == "8"
