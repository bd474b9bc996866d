"""The builder, the companion, corrections and the editor have such a test beside their others."""

from playwright.sync_api import expect

from rules.adjustments.abilities import AdjustExperience
from tests.battles.club import Club
from tests.browser.playing import start
from tests.scripting import stats_of


def test_a_round_of_play(phone):
    club = Club(sawbones=False)
    # Surviving takes Otto to 14 experience and an advance.
    club.do(AdjustExperience(warrior="otto", by=2))
    page = phone(club.ours.player, javascript=False)

    def press(name, role="button"):
        with page.expect_navigation():
            page.get_by_role(role, name=name).first.click()

    def throw(dice):
        page.locator("input.die").fill(dice)
        press("Continue")

    start(page, club.campaign, "Skirmish", club.ours, club.theirs, button="Enter the result")
    page.get_by_role("group", name="Who won?").get_by_label("Ours").check()
    page.get_by_label("Fritz (Champion)").select_option(label="Out, with nobody to blame")
    press("Save the result")
    throw("17")
    expect(page.get_by_role("alert")).to_contain_text("cannot roll 17")
    throw("22")
    throw("7")
    press("Weapon Skill")
    throw("123")
    press("Save to the roster")
    press("1 shard")
    press("Close the market")

    roster = club.roster()
    assert (stats_of(roster, "fritz")["M"], stats_of(roster, "otto")["WS"]) == (3, 5)
    # 6 on the dice finds 2 shards, and one sells for 40 gc in a warband of 6.
    assert (roster.shards, roster.gold, roster.phase) == (1, 140, "ready")
