from playwright.sync_api import expect

from battles.standings import standings
from rules.battle import Score
from tests.battles.fighting import fight
from tests.battles.resolving import resolve_and_commit
from tests.browser.playing import finish_aftermath, fits_the_screen, start
from tests.factories import CampaignFactory, enter, fresh
from tests.rules.scenarios.staging import company


def test_a_battle_is_entered_afterwards_on_the_short_form(phone, screenshot):
    campaign = CampaignFactory()
    red, blue = enter(campaign, company("red")), enter(campaign, company("blue"))
    page = phone(red.player, width=360)
    page.goto(f"/campaigns/{campaign.pk}/scenarios/gathering-of-the-horde/")
    screenshot(page, "briefing")
    assert fits_the_screen(page)
    page.get_by_role("link", name="Play it").click()
    screenshot(page, "new-battle")
    assert fits_the_screen(page)

    start(page, campaign, "Defend the Find", red, blue, button="Enter the result")
    page.get_by_label("Blue-2 (Champion)").select_option(label="Out, by Red-1")
    page.get_by_role("group", name="Who routed?").get_by_label("Blue").check()
    page.get_by_role("checkbox", name="Red-3 (Red)").check()
    screenshot(page, "report")
    assert fits_the_screen(page)
    page.get_by_role("button", name="Save the result").click()
    preview = finish_aftermath(page)

    assert "Red-1: +2 experience" in preview and "1 shard (Inside the building)" in preview


def test_correcting_a_deed_changes_the_winner_shards_experience_and_standings(phone):
    campaign = CampaignFactory()
    red, blue = enter(campaign, company("red")), enter(campaign, company("blue"))
    deed = {"scores": [Score(objective="sniper", warband="red")]}
    battle = fight(red, blue, scenario="wyrdstone-hunt-revised", record=deed)
    # Explorations of 15 and 14, both worth three shards, with the winner's extra die for Red.
    resolve_and_commit(battle, red, (1, 2, 3, 4, 5))
    resolve_and_commit(battle, blue, (2, 3, 4, 5))

    def state():
        points = {row.warband.name: row.points for row in standings(fresh(campaign))}
        rosters = [fresh(each).roster for each in (red, blue)]
        return [(each.shards, each.groups[0].xp, points[each.name]) for each in rosters]

    assert state() == [(3 + 1, 22, 3), (3, 21, 0)]
    page = phone(campaign.arbiter)
    page.goto(f"/battles/{battle.pk}/")
    page.get_by_role("link", name="Correct").first.click()
    page.get_by_role("link", name="Change the result or a casualty").click()
    page.get_by_label("Sniper").select_option(label="Blue")
    page.get_by_role("button", name="See what follows").click()
    for dice in ("2345", "12345"):
        if not page.locator("input.pool").count():
            page.get_by_role("link", name="Answer them").first.click()
        page.locator("input.pool").fill(dice)
        page.get_by_role("button", name="Continue").click()
        page.wait_for_load_state()
    page.goto(f"/battles/{battle.pk}/")
    page.get_by_role("link", name="Correct").first.click()
    page.locator("[name=reason]").fill("Blue shot first")
    page.get_by_role("button", name="Confirm correction").click()
    expect(page.get_by_role("button", name="Confirm correction")).to_have_count(0)

    assert state() == [(3, 21, 0), (3 + 1, 22, 3)]
