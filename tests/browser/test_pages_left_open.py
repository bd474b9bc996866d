"""A page that outlives its session, its membership or its place in the browser's history."""

import pytest
from django.contrib.sessions.models import Session
from django.urls import reverse
from playwright.sync_api import expect

from tests.battles.club import Club
from tests.battles.fighting import begin


def at_the_table(phone, club):
    battle = begin(club.ours, club.theirs)
    page = phone(club.ours.player)
    page.clock.install()
    # As on iOS 15.
    page.add_init_script("delete AbortSignal.timeout")
    page.goto(reverse("companion", args=[battle.pk]))
    return page


def at_home(phone, club):
    page = phone(club.ours.player)
    page.clock.install()
    page.goto(club.campaign.get_absolute_url())
    return page


@pytest.mark.parametrize("opened", [at_home, at_the_table])
def test_a_player_who_is_removed_is_told_so(phone, opened, console_errors):
    club = Club()
    page = opened(phone, club)
    page.wait_for_load_state("networkidle")
    club.ours.player.memberships.all().delete()

    page.clock.run_for(5000)

    expect(page.get_by_text("no longer open to you")).to_be_visible()
    expect(page.locator("#out-of-touch")).to_be_hidden()
    page.close()
    console_errors.clear()


def test_the_table_says_that_it_is_signed_out_and_leads_back(phone, screenshot):
    page = at_the_table(phone, Club())
    page.wait_for_load_state("networkidle")
    expect(page.locator("#out-of-touch")).to_be_hidden()
    table = page.url
    Session.objects.all().delete()

    page.clock.run_for(5000)

    expect(page.locator("#signed-out")).to_be_visible()
    screenshot(page, "signed-out", full_page=False)
    page.get_by_role("link", name="sign in again").click()
    assert table.endswith(page.locator("[name=next]").input_value())


def test_a_page_that_the_browser_kept_for_back_is_fetched_again(phone):
    club = Club()
    page = phone(club.ours.player)
    page.goto(reverse("rename-warband", args=[club.ours.pk]))
    spent = page.locator("[name=key]").input_value()

    with page.expect_navigation():
        page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")

    assert page.locator("[name=key]").input_value() != spent
