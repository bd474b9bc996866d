"""Every text in the world ends in markup, which must stay text wherever it is shown."""

import re
from html import unescape
from html.parser import HTMLParser

import pytest
from django.utils.http import parse_header_parameters

from tests.mordheim_site.guards.addresses import every_page
from tests.mordheim_site.guards.forms import shape
from tests.mordheim_site.guards.world import MARKUP

pytestmark = pytest.mark.django_db

# Not escaped, or escaped twice.
MISHANDLED = re.compile("""[<"']zq!|&amp;lt;zq!""", re.IGNORECASE)


class Injections(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = [html[max(0, m.start() - 80) : m.end()] for m in MISHANDLED.finditer(html)]
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        if "zq" in dict(attributes):
            self.found.append(self.get_starttag_text())


def assert_only_text(response, where):
    assert response.status_code < 500, where
    assert response["X-Content-Type-Options"] == "nosniff", where
    if response.get("Content-Type", "").startswith(("text/html", "image/svg")):
        assert Injections(response.body).found == [], where


def test_the_check_notices_each_way_of_getting_it_wrong():
    wrong = [MARKUP, "<a title=a zq=1 &lt;zq!&gt;>", '<a title="&gt;"zq!">', "&amp;lt;zq!"]

    assert all(Injections(html).found for html in wrong)


def test_every_page_shows_it_as_text(tour, world):
    for page, response in tour.shown:
        assert_only_text(response, page.url)

    html = (r.body for _, r in tour.shown if r.get("Content-Type", "").startswith("text/html"))
    everything = unescape("".join(html))
    assert {text for text in world.texts if text not in everything} == set()


@pytest.mark.slow
def test_a_players_pages_and_their_refusals_do_too(tour, world):
    for page in every_page(world):
        assert_only_text(tour.player.send("GET", page.url, HTTP_HX_REQUEST="true"), page.url)


@pytest.mark.slow
def test_what_is_typed_into_any_form_comes_back_as_text(tour):
    """Once as it is, and once too long, so that it comes back in the refused form."""
    for route, forms in tour.submissions.items():
        tried = set()
        for form in forms:
            names = [name for name, kind in form.types.items() if kind in ("text", "textarea")]
            kind = frozenset(map(shape, names))
            for text in () if kind in tried or not names else (MARKUP, MARKUP * 600):
                typed = form.but(dict.fromkeys(names, text))
                assert_only_text(tour.visitor_for(route).submit(typed, follow=True), form.url)
            tried.add(kind)


def test_a_download_has_one_plain_file_name(tour):
    headers = [r["Content-Disposition"] for _, r in tour.shown if "Content-Disposition" in r]

    assert len(headers) >= 2
    for header in headers:
        disposition, parameters = parse_header_parameters(header)
        assert (disposition, list(parameters)) == ("attachment", ["filename"])
        assert re.fullmatch(r"\w[\w .-]*", parameters["filename"])
