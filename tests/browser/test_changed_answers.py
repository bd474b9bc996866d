"""A typo put right, and a second tab, with no reload."""

from playwright.sync_api import expect

from battles.services.aftermath import sheet_of
from tests.battles.club import Club, injury
from tests.browser.answering import choose, type_dice
from tests.factories import fresh


def test_an_injury_is_changed_and_the_aftermath_finished_with_typed_dice(phone):
    club = Club(sawbones=False)
    battle = club.start(club.theirs, club.ours, out=["fritz", "otto"])
    page = phone(club.ours.player)
    page.goto(sheet_of(battle, club.ours).get_absolute_url())
    type_dice(page, 22, 11)

    page.get_by_role("link", name="Change Fritz").click()
    page.locator("input.die").fill("35")
    choose(page, "Change it")
    type_dice(page, 2)
    type_dice(page, 4)
    page.get_by_role("button", name="Save to the roster").click()

    expect(page.locator("#messages")).to_contain_text("is saved")
    assert fresh(club.ours).roster.find("fritz")[1].games_to_miss == 2


def test_a_tab_may_replace_its_own_die_and_is_told_of_anothers(phone, screenshot):
    club = Club()
    battle = club.start(club.theirs, club.ours, out=["fritz"])
    mine, other = phone(club.ours.player), phone(club.arbiter)
    for page in (mine, other):
        page.goto(sheet_of(battle, club.ours).get_absolute_url())

    for page, die in ((mine, "21"), (mine, "22"), (other, "45")):
        with page.expect_response(lambda response: response.request.method == "POST"):
            page.locator("input.die").fill(die)
            page.locator("input.die").blur()

    expect(other.get_by_role("alert")).to_contain_text("Another page has saved 22")
    expect(mine.get_by_role("alert")).to_have_count(0)
    screenshot(other, "stale-die")
    assert sheet_of(battle, club.ours).answers[injury("fritz")].value == 22
