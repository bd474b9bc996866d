from playwright.sync_api import expect

from tests.battles.fighting import fight
from tests.battles.resolving import resolve_and_commit
from tests.browser.answering import type_dice
from tests.browser.building import found
from tests.factories import CampaignFactory, add_player, enter, fresh
from tests.rules.market.setups import company
from tests.scripting import group, item, warband


def test_pirates_are_founded_from_their_starter(phone, screenshot):
    campaign = CampaignFactory()
    page = phone(add_player(campaign))

    found(page, campaign.pk, "The Black Gull", "Pirates", starter=True)

    expect(page.get_by_text("Swivel Gun").first).to_be_visible()
    screenshot(page, "pirates")


def test_pirates_press_gang_a_captive_and_pick_a_swivel_gunner(phone, screenshot):
    campaign = CampaignFactory(sawbones=False)
    crew = warband(
        group("sable", "pirate-captain", of="pirates"),
        group("hands", "crew", of="pirates", size=2),
        group("guns", "gunner", of="pirates", size=2),
        of="pirates",
        id="gull",
        stash=[item("swivel-gun")],
    )
    victims, pirates = (
        enter(campaign, company(group("hans", gear=["sword"]))),
        enter(campaign, crew),
    )
    battle = fight(victims, pirates, out={"hans": "sable"}, winner=pirates)
    resolve_and_commit(battle, victims, 61)
    pirates = resolve_and_commit(battle, pirates)
    page = phone(pirates.player)

    page.goto(f"/warbands/{pirates.pk}/captives/")
    page.get_by_text("A darker fate").click()
    screenshot(page, "press-gang")
    page.get_by_role("button", name="Press-gang him").click()
    type_dice(page, 7)
    screenshot(page, "press-gang-roll")
    page.locator("input.die").fill("9")
    page.get_by_role("button", name="Continue").click()
    expect(page.get_by_text("holds no captives")).to_be_visible()
    screenshot(page, "press-ganged")
    page.get_by_role("link", name="Go to the market").click()
    expect(page.get_by_role("heading", name="Special rules")).to_be_visible()
    screenshot(page, "pirate-market")
    page.get_by_role("button", name="Pick a swivel gunner").click()
    page.get_by_role("button", name="Guns-2").click()
    expect(page.get_by_role("link", name="Equip Guns-2")).to_be_visible()

    assert {line.name: line.unit for line in fresh(pirates).roster.groups}["Hans"] == "swabbie"
