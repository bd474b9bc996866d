"""Answers the questions of an aftermath or a draft."""

from contextlib import contextmanager

from playwright.sync_api import expect


@contextmanager
def next_questions(page):
    before = page.locator("#sheet").element_handle()
    yield
    before.wait_for_element_state("hidden")
    expect(page.locator(".htmx-added, .htmx-settling")).to_have_count(0)


def type_dice(page, *values):
    fields = page.locator("input.die")
    expect(fields).to_have_count(len(values))
    for field, value in zip(fields.all(), values, strict=True):
        field.click()
        field.fill(str(value))
    choose(page, "Continue")


def choose(page, label):
    with next_questions(page):
        page.locator("#sheet").get_by_role("button", name=label).click()
