"""Plays a battle through the pages."""

import re

from playwright.sync_api import expect


def start(page, campaign, scenario, *warbands, sides=None, button="Play at the table", **options):
    page.goto(f"/campaigns/{campaign.pk}/battles/new/")
    for index, warband in enumerate(warbands):
        page.locator(f"[name=warbands][value='{warband.pk}']").check()
        if sides:
            page.get_by_label(f"{warband.name} fights", exact=True).select_option(
                f"Side {sides[index]}"
            )
    radio = page.get_by_role("radio", name=scenario, exact=True)
    if not radio.count():
        page.get_by_label("Search the scenarios").fill(scenario)
    radio.check()
    for label, choice in options.items():
        page.get_by_role("combobox", name=label).select_option(label=choice)
    page.get_by_role("button", name=button).click()
    page.wait_for_url(re.compile(r"/battles/\d+/\w+/"))


def saved(page):
    expect(page.locator("#table")).to_have_attribute("data-waiting", "0")


def press(page, name, within=None):
    (within or page).get_by_role("button", name=name, exact=True).first.click()
    saved(page)


def select(page, warrior):
    page.locator(f"[name=by][value='{warrior}']").check()


def fell(page, by, victim):
    """The two taps of a casualty."""
    select(page, by)
    page.locator(f"[value='felled:{victim}']").click()
    saved(page)


def does(page, warrior, what):
    select(page, warrior)
    press(page, what)


def card(page, name):
    return page.locator(".prompt:not(#ahead *)", has=page.get_by_role("heading", name=name))


def dice(page, name, *values):
    for index, value in enumerate(values):
        card(page, name).locator("input.die").nth(index).fill(str(value))
    press(page, "Save dice", card(page, name))


def to_turn(page, first, last):
    for turn in range(first, last + 1):
        press(page, f"Begin turn {turn}")


def end(page):
    page.get_by_role("link", name="End the battle…").click()
    page.get_by_role("button", name="End it and go to the aftermath").click()


def open_first_folds(page):
    """In each long choice, the fold that holds the first option that can be taken."""
    page.evaluate(
        """document.querySelectorAll(".questions fieldset").forEach((choice) => choice
            .querySelector(":is(button, input:not([type=hidden])):enabled")
            .closest("details")?.setAttribute("open", ""))"""
    )


def finish_aftermath(page):
    """Lets the app roll, takes the first of every choice, and saves."""
    page.wait_for_url("**/aftermath/**")
    sheet = page.locator("#sheet")
    while not page.locator("#preview").count():
        before = sheet.element_handle()
        open_first_folds(page)
        for question in sheet.locator("fieldset:has(input[type=radio])").all():
            question.locator("input:enabled").first.check()
        for question in sheet.locator("fieldset:has(input[type=checkbox])").all():
            least = int(question.get_by_text("Pick ").last.inner_text().split()[1].rstrip("."))
            for box in question.locator("input[type=checkbox]:enabled").all()[:least]:
                box.check()
        sheet.locator(".choices button:enabled, .action-bar button:last-child").first.click()
        before.wait_for_element_state("hidden")
        expect(page.locator(".htmx-added, .htmx-settling")).to_have_count(0)
    preview = page.locator("#preview").text_content()
    page.get_by_role("button", name="Save to the roster").click()
    page.wait_for_url(lambda url: "aftermath" not in url)
    return preview


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= window.innerWidth")
