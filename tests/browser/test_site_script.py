"""What site.js adds to any page, shown on a small page of the test's own."""

import pytest
from django.http import HttpResponse
from django.template import RequestContext, Template
from django.urls import include, path
from playwright.sync_api import expect

from tests.factories import UserFactory

PAGE = """{% extends "base.html" %}{% block content %}
<form hx-post="/save/" hx-swap="outerHTML">
<input name="gold" aria-label="Gold"><button>Save</button></form>
<div id="live" hx-get="/poll/" hx-trigger="every 100ms"></div>
{% endblock %}"""
polls = []


def save(request):
    if not request.POST["gold"].isdecimal():
        return HttpResponse('<input aria-label="Gold" aria-invalid="true">', status=422)
    return HttpResponse(f"<div><h2 data-announce>Paid {request.POST['gold']} gc</h2></div>")


def poll(request):
    polls.append(request)
    return HttpResponse(f'<p>{len(polls)}</p><input aria-label="Note">')


handler400 = "mordheim_site.error_pages.bad_request"
urlpatterns = [
    path("page/", lambda request: HttpResponse(Template(PAGE).render(RequestContext(request)))),
    path("save/", save),
    path("poll/", poll),
    path("", include("mordheim_site.urls")),
]


@pytest.fixture
def page(phone, settings):
    settings.ROOT_URLCONF = __name__
    page = phone(UserFactory())
    page.goto("/page/")
    yield page
    page.close()


def test_a_failed_request_says_so_and_is_retried_as_it_was_sent(page, console_errors):
    page.route("**/save/", lambda route: route.abort(), times=1)
    page.get_by_label("Gold").fill("20")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_contain_text("may not have been saved")
    console_errors.clear()

    page.get_by_role("button", name="Try again").click()

    expect(page.get_by_role("heading", name="Paid 20 gc")).to_be_focused()
    expect(page.locator("#announcer")).to_have_text("Paid 20 gc")
    expect(page.locator("#request-failed")).to_be_hidden()


def test_a_refused_request_shows_the_servers_reason(page, console_errors, settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 1
    page.get_by_role("button", name="Save").click()

    expect(page.get_by_role("alert")).to_contain_text("Nothing was saved")
    console_errors.clear()


def test_focus_goes_to_the_field_in_error(page):
    page.get_by_role("button", name="Save").click()

    expect(page.locator("[aria-invalid]")).to_be_focused()


def test_a_poll_does_not_wipe_what_was_typed(page):
    page.wait_for_selector("#live input")
    page.evaluate("document.querySelector('#live input').focus()")
    page.keyboard.type("Routed on turn 4")
    page.get_by_label("Gold").focus()

    for _ in range(3):
        page.wait_for_event("requestfinished")

    expect(page.get_by_label("Note")).to_have_value("Routed on turn 4")


def test_a_failing_poll_warns_until_the_site_is_back(page, console_errors):
    page.route("**/poll/", lambda route: route.abort())
    expect(page.locator("#out-of-touch")).to_be_visible()
    expect(page.locator("#request-failed")).to_be_hidden()

    page.unroute("**/poll/")

    expect(page.locator("#out-of-touch")).to_be_hidden()
    console_errors.clear()
