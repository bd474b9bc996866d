"""Bad values in every form field, query parameter and part of an address.

Each field gets the longest value and one other. With THOROUGH=1 it gets them all.
"""

import json
import os
import re
from itertools import cycle, product
from urllib.parse import quote

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from tests.mordheim_site.guards.access_rules import RULES
from tests.mordheim_site.guards.forms import shape
from tests.mordheim_site.guards.visiting import CSRF_TOKEN, JSON

pytestmark = [pytest.mark.slow, pytest.mark.django_db]

THOROUGH = bool(os.environ.get("THOROUGH"))
# Longer than any text may be, and than `int` will read.
LONGEST = "9" * 20_000
NUMBERS = (str(2**31), str(2**70), "-1", "1e999", "nan")
# A superscript passes `isdigit` and fails `int`.
MALFORMED = ("²", "x/y:z.0 %s{", "//[", "\r\n\x1b", "")
OTHERS = NUMBERS + MALFORMED
WRITTEN = [route for route, rule in RULES.items() if rule.get("POST") or rule.get("PUT")]
MESSAGE = re.compile(r'id="problem"|role="alert"|class="errorlist|"detail": "|link no longer works')


def bad_values():
    """For one field after another."""
    return cycle([(LONGEST, *OTHERS)] if THOROUGH else [(LONGEST, each) for each in OTHERS])


def fault(response):
    """A value may be ignored, or be good for its field. If it is refused, that is explained."""
    if response.status_code >= 500:
        return "a server error"
    if response.status_code >= 400 and not MESSAGE.search(response.body):
        return "refused without a message"
    if response.status_code >= 400 and response.changed:
        return f"refused, yet changed {list(response.changed)}"
    if LONGEST in str(response.changed):
        return "stored"
    return None


def assert_no_faults(tried):
    faults = [f"{what!r:.150}: {why}" for what, response in tried if (why := fault(response))]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("route", WRITTEN)
def test_in_a_form(tour, route):
    def tried():
        seen, values = set(), bad_values()
        forms = sorted(tour.submissions.get(route, []), key=lambda form: not form.purpose)
        for form in forms:
            for name, kind in form.types.items():
                each_button = kind == "button" or (THOROUGH and len(form.types) < 15)
                place = (shape(name), form.purpose if each_button else ())
                if place in seen or name == "csrfmiddlewaretoken":
                    continue
                seen.add(place)
                # A button's value is a verb and its arguments, of which the last is spoilt.
                verb = re.match(r"(.*[: ])?", form.values[name][0])[0] if kind == "button" else ""
                for value in next(values):
                    response = tour.visitor_for(route).submit(form.but({name: verb + value}))
                    yield (form.purpose, name, verb + value), response

    assert_no_faults(tried())


def test_in_an_upload(tour):
    contents = [b"", b"\0\xff" * 9, b"PK\3\4", b"[" * 100_000, LONGEST.encode(), b'"\\ud800"']
    fields = [
        (form, name)
        for forms in tour.submissions.values()
        for form in forms
        for name, kind in form.types.items()
        if kind == "file"
    ]

    assert len(fields) >= 3
    for (form, name), content in product(fields, contents):
        file = SimpleUploadedFile("roster.json", content)
        body = encode_multipart(BOUNDARY, form.values | {name: file})
        response = tour.arbiter.send("POST", form.url, body, MULTIPART_CONTENT)

        assert (response.status_code, fault(response)) == (422, None), (form.url, content[:9])


def test_in_a_header(tour):
    names = ("HX_CURRENT_URL", "HX_PROMPT", "REFERER", "ORIGIN", "HOST", "X_FORWARDED_FOR")
    names += ("AUTHORIZATION", "USER_AGENT")
    headers = [{f"HTTP_{name}": value} for name in names for value in (LONGEST, "//[", "\xff")]
    # A cookie's quoting can spell a NUL.
    headers += [
        {"HTTP_COOKIE": f'csrftoken={CSRF_TOKEN}; {name}="\\000abcdefgh"'}
        for name in ("sessionid", "messages")
    ]
    sign_in = tour.submissions["login"][0]
    for header in headers:
        responses = [
            tour.stranger.submit(sign_in, **header),
            tour.stranger.send("GET", "/", HTTP_HX_REQUEST="true", **header),
            tour.player.send("GET", "/api/v1/campaigns", **header),
        ]

        assert [fault(each) for each in responses] == [None] * 3, f"{header!r:.60}"


def test_in_a_query(tour):
    def tried():
        seen, values = set(), bad_values()
        for page, shown in tour.shown:
            for name in shown.asked:
                if THOROUGH or (page.route, name) not in seen:
                    seen.add((page.route, name))
                    for value in next(values):
                        url = page.but(page.query | {name: value}).url
                        yield url, tour.visitor_for(page.route).send("GET", url)

    assert_no_faults(tried())


def test_in_an_address(tour):
    def tried():
        values = bad_values()
        for route, page in tour.pages.items():
            for part in page.parts:
                # The largest id that is looked up, and a slug or number that names nothing.
                for value in (*next(values), str(2**31 - 1), *["\0", "0"] * THOROUGH):
                    url = page.but(**{part: quote(value or " ", safe="")}).url
                    for method in (each for each, allowed in RULES[route].items() if allowed):
                        response = tour.arbiter.send(method, url, "{}", JSON)
                        assert method != "GET" or not response.changed
                        yield (method, route, part, value), response

    assert_no_faults(tried())


@pytest.mark.parametrize("text", ["a\0b", "a\ud800b"], ids=["NUL", "lone surrogate"])
def test_text_that_cannot_be_stored_is_refused_everywhere(tour, text):
    """A form can hold a lone surrogate only by naming an encoding that has them."""
    sent = text.encode("utf-7")
    part = b'--b\r\nContent-Disposition: form-data; name="name"\r\n\r\n%s\r\n--b--'
    multipart = "multipart/form-data; boundary=b; charset=utf-7"
    for route, page in tour.pages.items():
        send = tour.arbiter.send
        responses = [send("GET", f"{page.url}?q={quote(sent)}", CONTENT_TYPE=multipart)]
        if route in WRITTEN and route.startswith("api:"):
            form = tour.submissions[route][0]
            responses += [tour.arbiter.submit(form.but(each)) for each in ({text: 1}, {"a": text})]
        elif route in WRITTEN:
            responses.append(send("POST", page.url, part % sent, multipart))

        for response in responses:
            assert (response.status_code, response.changed) == (400, {}), route
            assert "cannot be stored" in response.body, route


@pytest.mark.parametrize(
    "body",
    ["", "{", "null", "[" * 100_000, '{"a": NaN}', b"\xff", LONGEST, json.dumps("a" * 3_000_000)],
    ids=["empty", "cut", "null", "deep", "NaN", "bytes", "number", "oversized"],
)
def test_a_body_that_the_api_cannot_read(tour, body):
    for route in (each for each in WRITTEN if each.startswith("api:")):
        method = "PUT" if "PUT" in RULES[route] else "POST"

        if not tour.submissions[route][0].values:
            # It takes no body.
            continue
        response = tour.arbiter.send(method, tour.pages[route].url, body, JSON)

        assert 400 <= response.status_code < 500, route
        assert json.loads(response.body)["detail"], route
