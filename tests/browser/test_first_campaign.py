"""From an empty site to two committed aftermaths, and an undo."""

import re

from playwright.sync_api import expect

from campaigns.models.campaign import Campaign
from campaigns.services.accounts import issue_setup_link
from tests.browser.answering import choose, type_dice
from tests.browser.building import build_skaven, found
from tests.browser.playing import finish_aftermath, start
from tests.browser.test_club_sign_up import fill_account
from tests.factories import fresh
from tests.scripting import stats_of


def start_club(arbiter, *players):
    arbiter.goto(issue_setup_link())
    fill_account(arbiter, "Arbiter")
    arbiter.get_by_role("link", name="Start a campaign").click()
    arbiter.get_by_label("Campaign name").fill("Winter in the Ruins")
    arbiter.get_by_role("button", name="Start campaign").click()
    arbiter.get_by_role("button", name="Make an invitation link").click()
    for number, player in enumerate(players, start=1):
        player.goto(arbiter.get_by_label("Invitation link").input_value())
        fill_account(player, f"Player{number}")
        expect(player.locator(".brand")).to_have_text("Winter in the Ruins")
    return Campaign.objects.get()


def card(page, name):
    return page.locator("article", has=page.get_by_role("heading", name=name, exact=True))


def movement(page, name):
    return card(page, name).locator(".profile dd").first


def test_a_campaign_from_founding_to_post_battle(phone, screenshot):
    arbiter, rats, men = phone(), phone(), phone()
    campaign = start_club(arbiter, rats, men)
    build_skaven(rats, campaign.pk)
    found(men, campaign.pk, "The Grey Company", "Reikland Mercenaries", starter=True)
    skaven, reikland = campaign.warbands.all()
    assert (skaven.gold, skaven.rating) == (12, 109)
    assert reikland.gold >= 40
    ids = {
        warrior.name: warrior.id
        for each in (skaven, reikland)
        for _, warrior in each.roster.warriors()
    }
    watchman = reikland.roster.henchmen[0].members[0]

    arbiter.goto(reikland.get_absolute_url())
    arbiter.get_by_text("More", exact=True).last.click()
    arbiter.get_by_role("link", name="Grant a healing effect").click()
    arbiter.get_by_label("Reason").fill("A gift from the Sisters")
    arbiter.get_by_role("button", name="Grant it").click()
    expect(arbiter.locator("#live")).to_contain_text("Standard Healing Effect")

    start(men, campaign, "Skirmish", reikland, skaven, button="Enter the result")
    men.evaluate("document.querySelectorAll('main details').forEach(each => each.open = true)")
    men.get_by_role("radio", name="The Gnawing Dark").check()
    for victim in (ids["Gunther"], ids["Ottilie"], watchman.id):
        men.locator(f"[name=state-{victim}]").select_option(f"by:{ids['Gnawfang']}")
    men.locator(f"[name=state-{ids['Twitch']}]").select_option(f"by:{ids['Lotte']}")
    men.get_by_role("button", name="Save the result").click()
    men.wait_for_url("**/aftermath/**")
    before = fresh(reikland).head

    screenshot(men, "aftermath-injuries")
    type_dice(men, 13, 22, 2)
    screenshot(men, "aftermath-re-roll")
    choose(men, "Re-roll Gunther's Dead with Standard Healing Effect")
    type_dice(men, 44)
    screenshot(men, "aftermath-sawbones")
    choose(men, "Limb Surgery for Ottilie's Leg Wound")
    with men.expect_response("**/aftermath/**"):
        men.locator("input.die").fill("9")
        men.locator("input.die").blur()
    men.reload()
    for result in ("Full Recovery", "Leg Wound", "Ship Shape"):
        expect(men.locator(".steps").filter(has_text=result).first).to_be_visible()
    choose(men, f"Try to save {watchman.name}")
    type_dice(men, 5)
    type_dice(men, 1)
    choose(men, "Keep him")
    # Lotte reaches 2 experience: +1 Initiative. Three heroes then find 2 shards.
    type_dice(men, 8)
    type_dice(men, 2)
    type_dice(men, "1 3 4")
    screenshot(men, "aftermath-preview")
    expect(men.locator("#preview")).to_contain_text(f"{watchman.name} forms a group of his own.")
    men.get_by_role("button", name="Save to the roster").click()
    men.wait_for_url("**/market/")

    after = fresh(reikland).roster
    assert (after.gold, after.shards, after.healing_effects, after.fallen) == (
        reikland.gold - 40,
        2,
        (),
        (),
    )
    assert (stats_of(after, ids["Ottilie"])["M"], after.find(ids["Ottilie"])[1].games_to_miss) == (
        4,
        1,
    )
    assert (stats_of(after, watchman.id)["M"], len(after.find(watchman.id)[0].members)) == (2, 1)
    men.goto(reikland.get_absolute_url())
    expect(movement(men, watchman.name)).to_have_text(re.compile("^2"))
    screenshot(men, "roster-after")

    rats.goto(campaign.get_absolute_url())
    rats.get_by_role("link", name=re.compile("Resolve")).click()
    finish_aftermath(rats)
    assert fresh(skaven).phase == "market"
    for page, warband in ((men, skaven), (rats, reikland)):
        page.goto(warband.get_absolute_url())
        page.get_by_role("link", name="History").click()
        page.get_by_role("link", name="Roster as founded").click()
        expect(page.locator("#rating")).to_have_text(str(warband.rating))
    expect(movement(rats, reikland.roster.henchmen[0].name)).to_have_text("4")

    arbiter.goto(f"{reikland.get_absolute_url()}history/")
    arbiter.get_by_text("Undo", exact=True).first.click()
    arbiter.get_by_label("Reason").fill("Wrong table")
    arbiter.get_by_role("button", name="Undo").click()
    expect(arbiter.locator("#messages")).to_contain_text("Aftermath")
    assert fresh(reikland).head.roster_json == before.roster_json
