import pytest
from django.urls import reverse
from playwright.sync_api import expect

from rules.core.tables import Table
from tests.browser import playing
from tests.browser.editing import add, done, fill, new_page, open_part, press, publish
from tests.factories import CampaignFactory, fresh


@pytest.fixture
def campaign(transactional_db):
    return CampaignFactory()


def heroes_table(campaign):
    return reverse("injury-rule", args=[campaign.pk, "table", "hero-injuries"])


@pytest.mark.parametrize("width", [390, 1280])
def test_a_row_is_changed_beside_its_odds_then_tried(phone, screenshot, campaign, width):
    page = phone(campaign.arbiter, width=width)
    page.goto(reverse("reference", args=[campaign.pk]))
    page.get_by_role("link", name="Injuries and healing").click()
    screenshot(page, f"injuries-overview-{width}")
    page.get_by_role("link", name="Heroes' Serious Injuries").click()
    screenshot(page, f"injuries-table-{width}")
    page.get_by_role("link", name="As the app applies it").click()
    expect(page.locator("#dead")).to_contain_text("He dies and his equipment is lost.")
    page.get_by_role("link", name="Change Leg Wound").click()
    screenshot(page, f"injuries-row-{width}")

    expect(page.get_by_label("Games missed")).to_be_hidden()
    fill(page, {"He misses games": True, "Games missed": "lots"})
    expect(page.locator("#live")).to_contain_text("“lots” is not a number")
    fill(page, {"Games missed": "D3", "He dies or leaves": True})
    expect(page.locator("#live")).to_contain_text("was 5/36 (13.9%)")
    expect(page.locator("#live")).to_be_in_viewport()
    assert playing.fits_the_screen(page)
    screenshot(page, f"injuries-row-live-{width}", full_page=False)
    fill(page, {"He dies or leaves": False})
    done(page)

    add(page, "Rows", fields={"Name": "Winded", "From": 45, "He gains or loses experience": True})
    expect(page.locator("#live-problems")).to_contain_text("both cover a roll of 45")
    screenshot(page, f"injuries-overlap-{width}", full_page=False)
    press(page, "Take these rolls from the other")
    done(page)
    screenshot(page, f"injuries-draft-{width}")
    open_part(page, "Arm Wound")
    screenshot(page, f"injuries-follow-up-{width}")
    done(page)
    page.get_by_role("button", name="Try it").click()
    expect(page.get_by_text("Or tap a roll")).to_be_visible()
    screenshot(page, f"injuries-trial-{width}")
    page.get_by_role("button", name="45: Winded").click()
    expect(page.locator("#sheet")).to_contain_text("What happens")


def test_back_then_done_adds_an_effect_once(phone, campaign):
    page = phone(campaign.arbiter)
    page.goto(heroes_table(campaign))
    page.get_by_role("link", name="Change Robbed").click()
    add(page, "Something else", "Miss games", {"Games": "2"})
    done(page)

    page.go_back()
    expect(page.get_by_label("Games", exact=True)).to_have_value("2")
    with new_page(page):
        page.get_by_role("button", name="Done").dblclick()

    [robbed] = [r for r in campaign.rule_drafts.get().data["rows"] if r["slug"] == "robbed"]
    assert robbed["effects"] == [{"kind": "lose_gear"}, {"kind": "miss_games", "games": "2"}]


def test_a_row_is_changed_and_published_without_javascript(phone, screenshot, campaign):
    page = phone(campaign.arbiter, width=360, theme="dark", javascript=False)
    page.goto(heroes_table(campaign))
    page.get_by_role("link", name="Change Robbed").click()
    page.get_by_role("checkbox", name="A characteristic changes").check()
    page.locator("[name=stat-stat]").select_option(label="Leadership")
    page.locator("[name=stat-by]").fill("-2")
    page.locator("#save").click()
    expect(page.locator("#live")).to_contain_text("Leadership -2")
    screenshot(page, "injuries-row-dark")
    page.get_by_role("button", name="Done").click()
    publish(page)

    change, _ = fresh(campaign).rules.get(Table, "hero-injuries").row_for(36).effects
    assert (change.stat, change.by) == ("Ld", "-2")


def test_an_items_fields_follow_its_category(phone, screenshot, campaign):
    page = phone(campaign.arbiter)
    page.goto(reverse("edit-rule", args=[campaign.pk, "item", "sling"]))
    profile = page.get_by_role("group", name="An animal's profile")
    expect(profile).to_be_hidden()
    screenshot(page, "editor-sling")

    fill(page, {"Category": "Animals"})

    expect(profile).to_be_visible()
    expect(page.get_by_label("Range in inches")).to_be_visible()
