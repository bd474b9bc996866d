"""A typo put right, and a second tab, with no reload."""

import pytest
from playwright.sync_api import expect

from battles.services.aftermath import answer_aftermath, sheet_of
from rules.adjustments.holdings import AdjustTreasury
from tests.battles.club import Club, injury, see_through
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


@pytest.mark.parametrize("die_arrives", [True, False])
def test_try_again_sends_the_form_whatever_became_of_its_die(phone, console_errors, die_arrives):
    club = Club()
    battle = club.start(club.theirs, club.ours, out=["fritz"])
    page, held = phone(club.ours.player), []
    page.goto(sheet_of(battle, club.ours).get_absolute_url())

    def hold_the_die(route):
        return held.append(route) if "quiet" in route.request.post_data else route.abort()

    page.route("**/aftermath/**", hold_the_die)
    page.locator("input.die").fill("35")
    page.get_by_role("button", name="Continue").click()
    expect(page.locator("#request-failed")).to_be_visible()
    held[0].continue_() if die_arrives else held[0].abort()
    expect(page.locator(".htmx-request")).to_have_count(0)
    page.unroute("**/aftermath/**")

    page.get_by_role("button", name="Try again").click()

    expect(page.get_by_role("link", name="Change Fritz")).to_be_visible()
    console_errors.clear()


def test_a_double_tap_on_a_stale_preview_is_sent_once_and_refused_aloud(phone):
    club = Club()
    battle = club.start(club.theirs, club.ours)
    who = {"battle": battle, "warband": club.ours, "actor": club.ours.player}
    see_through(lambda reply: answer_aftermath(reply=reply, **who))
    page, methods = phone(club.ours.player), []
    page.goto(sheet_of(battle, club.ours).get_absolute_url())
    club.do(AdjustTreasury(gold=5))
    page.on("request", lambda request: methods.append(request.method))

    page.get_by_role("button", name="Save to the roster").evaluate("b => { b.click(); b.click() }")

    expect(page.locator("#messages")).to_contain_text("Nothing was saved")
    assert methods.count("POST") == 1
