"""The gateway alone, between scripted clients and a site that echoes what it is given."""

import asyncio
import threading
from io import BytesIO

import pytest
from django.urls import get_resolver

from mordheim_site.serving import transfer
from mordheim_site.serving.gateway import LONG_JOBS, Gateway
from mordheim_site.serving.turned_away import REASON

STALL = object()


def echo(environ, start_response):
    start_response("200 OK", [])
    reason = environ.get(REASON)
    return BytesIO(reason.name.encode() if reason else environ["wsgi.input"].read() or b"page")


async def visit(gateway, method="GET", path="/", pieces=(b"",), headers=(), reading=None):
    """The body of the answer. `reading` is an event that the client waits for before it reads."""
    scope = {
        "method": method,
        "raw_path": path.encode(),
        "query_string": b"",
        "server": ("127.0.0.1", 8000),
        "client": ("127.0.0.1", 50000),
        "http_version": "1.1",
        "scheme": "http",
        "headers": headers,
    }
    unsent, received = list(pieces), []

    async def receive():
        if (piece := unsent.pop(0)) is STALL:
            await asyncio.Event().wait()
        return {"type": "http.request", "body": piece, "more_body": bool(unsent)}

    async def send(message):
        if reading:
            await reading.wait()
        received.append(message.get("body", b""))

    await gateway(scope, receive, send)
    return b"".join(received)


def post(pieces, headers=()):
    return asyncio.run(visit(Gateway(echo), "POST", "/campaigns/new/", pieces, headers))


def test_a_body_shorter_than_its_length_reaches_no_view():
    assert post([b"name=Ha"], [(b"content-length", b"9")]) == b"CUT_OFF"


def test_a_client_that_stalls_is_given_up_on(monkeypatch):
    monkeypatch.setattr(transfer, "PATIENCE_SECONDS", 0.01)

    assert post([b"name=Ha", STALL]) == b"TOO_SLOW"


def test_a_body_with_no_length_is_held_to_the_limit(settings):
    settings.MAX_UPLOAD_SIZE = 10

    assert post([b"12345", b"67890"]) == b"1234567890"
    assert post([b"12345", b"678901", STALL]) == b"TOO_LARGE"


def test_long_uploads_share_a_limited_space_and_give_it_back(monkeypatch):
    monkeypatch.setattr(transfer, "MOST_ON_DISK", 300_000)
    gateway, long = Gateway(echo), bytes(200_000)

    async def scene():
        assert await visit(gateway, "POST", "/campaigns/new/", [long]) == long
        stalled = asyncio.create_task(visit(gateway, "POST", "/campaigns/new/", [long, STALL]))
        await asyncio.sleep(0)
        assert await visit(gateway, "POST", "/campaigns/new/", [long]) == b"BUSY"
        assert await visit(gateway, "POST", "/campaigns/new/", [b"short"]) == b"short"
        stalled.cancel()

    asyncio.run(scene())


def test_clients_that_do_not_read_their_answers_hold_no_thread():
    gateway = Gateway(echo)

    async def scene():
        reading = asyncio.Event()
        slow = [asyncio.create_task(visit(gateway, reading=reading)) for _ in range(50)]
        await asyncio.sleep(0)
        assert await asyncio.wait_for(visit(gateway), 30) == b"page"
        reading.set()
        assert await asyncio.gather(*slow) == [b"page"] * 50

    asyncio.run(scene())


def test_long_jobs_stop_neither_pages_nor_saves_and_those_left_waiting_are_told(settings):
    settings.SECONDS_FOR_A_THREAD = 0.5
    finish = threading.Event()

    def slow_to_export(environ, start_response):
        if environ["PATH_INFO"].endswith("/archive/") and REASON not in environ:
            finish.wait(30)
        return echo(environ, start_response)

    gateway = Gateway(slow_to_export)

    async def scene():
        jobs = [asyncio.create_task(visit(gateway, path="/campaigns/1/archive/")) for _ in range(8)]
        assert await asyncio.gather(*jobs[2:]) == [b"BUSY"] * 6
        assert await visit(gateway) == b"page"
        assert await visit(gateway, "POST", "/campaigns/new/", [b"saved"]) == b"saved"
        finish.set()
        assert await asyncio.gather(*jobs[:2]) == [b"page"] * 2

    asyncio.run(scene())


def test_a_header_with_underscores_cannot_pass_for_the_proxys():
    def forwarded_for(environ, start_response):
        start_response("200 OK", [])
        return BytesIO(environ["HTTP_X_FORWARDED_FOR"].encode())

    headers = [(b"x-forwarded-for", b"192.0.2.1"), (b"x_forwarded_for", b"192.0.2.66")]

    assert asyncio.run(visit(Gateway(forwarded_for), headers=headers)) == b"192.0.2.1"


@pytest.mark.parametrize("name", sorted(LONG_JOBS))
def test_each_long_job_is_a_route(name):
    assert name in get_resolver().reverse_dict
