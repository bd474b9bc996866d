"""A mistyped market die, changed by its player and then corrected by an arbiter."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from rules.market.searching import SearchForItem
from tests.battles.test_correct_deal import Shopper
from tests.browser.answering import choose, type_dice


@pytest.mark.parametrize("width", [390, 1280])
def test_a_die_is_changed_while_it_waits_and_corrected_later(phone, screenshot, width):
    club = Shopper()
    club.do(SearchForItem(hero="hans", item="holy-relic"))
    page = phone(club.ours.player, width=width)
    page.goto(reverse("hire", args=[club.ours.pk]))
    screenshot(page, f"builder-waits-{width}", full_page=False)
    page.get_by_role("link", name="Finish it").click()
    type_dice(page, 12)
    page.get_by_role("link", name="Change Hans").click()
    page.locator("input.die").fill("9")
    choose(page, "Change it")
    screenshot(page, f"draft-{width}")
    page.locator("input.die").fill("18")
    page.get_by_role("button", name="Continue").dblclick()
    expect(page.get_by_role("heading", name="Hire and equip")).to_be_visible()
    expect(page.get_by_text("nothing was taken")).to_have_count(0)
    club.buy_it()

    page = phone(club.arbiter, width=width)
    page.goto(reverse("timeline", args=[club.ours.pk]))
    page.get_by_role("link", name="Correct a die").click()
    page.get_by_role("link", name="Change Price").click()
    page.locator("input.die").fill("8")
    page.get_by_role("button", name="Change it").click()
    page.get_by_role("button", name="Confirm correction").click()
    expect(page.get_by_label("Reason")).to_be_focused()
    screenshot(page, f"correct-deal-{width}")
    page.get_by_label("Reason").fill("It was three dice for 8")
    page.get_by_role("button", name="Confirm correction").click()

    expect(page.locator("#messages")).to_contain_text("Corrected “Hans's search")
    screenshot(page, f"corrected-{width}", full_page=False)
    assert club.purse == (77, ["holy-relic"])
