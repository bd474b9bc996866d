"""Drafts and publishes rules through the editor, as an arbiter would."""

from contextlib import contextmanager

from playwright.sync_api import expect


@contextmanager
def new_page(page):
    """Waits until what is done inside has replaced the editor."""
    before = page.locator("#editor").element_handle()
    yield
    before.wait_for_element_state("hidden")
    expect(page.locator("#editor")).to_be_visible()
    expect(page.locator(".htmx-added, .htmx-settling")).to_have_count(0)


def press(page, name, within=None):
    with new_page(page):
        (within or page).get_by_role("button", name=name, exact=True).last.click()


def begin(page, campaign, noun, name, copy=None):
    page.goto(f"/campaigns/{campaign.pk}/house-rules/")
    page.get_by_role("link", name=f"New {noun}", exact=True).click()
    page.get_by_label("Name").fill(name)
    if copy:
        page.get_by_label("Start from").select_option(label=f"A copy of {copy}")
    page.get_by_role("button", name="Start the draft").click()
    expect(page.get_by_role("heading", name=name)).to_be_visible()


def fill(page, fields):
    """By label: True or False for a tick box, a list for several, else a choice or text."""
    for label, value in fields.items():
        if isinstance(value, list):
            ticks = section(page, label)
            for each in value:
                ticks.get_by_role("checkbox", name=each, exact=True).check()
            continue
        if isinstance(value, bool):
            page.get_by_role("checkbox", name=label).first.set_checked(value)
            continue
        field = page.get_by_label(label, exact=True).first
        if field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(label=value)
        else:
            field.fill(str(value))


def section(page, label):
    """A folding section of the page, opened."""
    summary = page.locator("#part details.card > summary", has_text=label).first
    found = summary.locator("..")
    if found.get_attribute("open") is None:
        summary.click()
    return found


def add(page, label, kind=None, fields=None):
    """Adds a part to the section, of a kind from its menu if it has one, and fills in its form."""
    parts = section(page, label)
    if kind:
        parts.get_by_role("combobox", name="Add").select_option(label=kind)
    with new_page(page):
        parts.locator("[name=do][value^='add ']").click()
    fill(page, fields or {})


def open_part(page, name):
    with new_page(page):
        page.locator("button.part", has_text=name).first.click()


def done(page, levels=1):
    for _ in range(levels):
        press(page, "Done")


def back_to_the_rule(page):
    with new_page(page):
        page.locator(".crumbs button").first.click()


def publish(page):
    """From the rule's own page of the editor to its page in the reference."""
    page.get_by_role("button", name="Review").click()
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_role("link", name="Edit", exact=True)).to_be_visible()
