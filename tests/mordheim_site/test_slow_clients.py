"""A default `serve`, with clients that stall, break off or must wait."""

import json
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPResponse
from types import SimpleNamespace
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.mordheim_site.test_serve import first_account
from tests.processes import throwaway_sites

FORM = "application/x-www-form-urlencoded"


@pytest.fixture(scope="module")
def club(tmp_path_factory, installed_site):
    with throwaway_sites(tmp_path_factory.mktemp("slow")) as new_site:
        site = new_site(copy_of=installed_site)
        with site.serving() as server:
            greta = first_account(server)
            home = urlsplit(greta.post("/campaigns/new/", name="Autumn").url).path
            yield SimpleNamespace(
                site=site, server=server, greta=greta, home=home, campaign=home.split("/")[2]
            )
        assert "Traceback" not in server.log.read_text()


def begin(club, request_line, *headers, body=""):
    """An open connection, on which Greta has sent this much."""
    cookies = {cookie.name: cookie.value for cookie in club.greta.cookies}
    lines = [
        f"{request_line} HTTP/1.1",
        "Host: localhost",
        "Cookie: " + "; ".join(f"{name}={value}" for name, value in cookies.items()),
        f"X-CSRFToken: {cookies['csrftoken']}",
        *headers,
    ]
    client = socket.socket()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    client.settimeout(60)
    client.connect(("127.0.0.1", urlsplit(club.server.url).port))
    client.sendall("\r\n".join([*lines, "", body]).encode())
    return client


def begin_campaign(club, *headers, body):
    return begin(club, "POST /campaigns/new/", f"Content-Type: {FORM}", *headers, body=body)


def answer_on(client):
    with HTTPResponse(client) as response:
        response.begin()
        return response.status, response.read().decode()


def break_off(client):
    """Stops sending, and waits until the site has done with the connection."""
    client.shutdown(socket.SHUT_WR)
    while client.recv(65536):
        pass


def test_fifty_half_sent_forms_stop_no_page_and_save_nothing(club):
    with ExitStack() as stack:
        asleep = [
            stack.enter_context(begin_campaign(club, "Content-Length: 18", body="name=Half"))
            for _ in range(51)
        ]

        assert "Autumn" in club.greta.get("/").text
        assert club.greta.post("/campaigns/new/", name="Meanwhile").status == 200

        waking = asleep.pop()
        waking.sendall(b"+and+rest")
        assert answer_on(waking)[0] == 302
        for client in asleep:
            break_off(client)

    names = club.site.python("print(*Campaign.objects.filter(name__startswith='Half'), sep='|')")
    assert names == "Half and rest"


def test_a_chunked_form_is_read_whole_or_not_at_all(club):
    chunked = "Transfer-Encoding: chunked"
    with begin_campaign(club, chunked, body="9\r\nname=Torn\r\n") as client:
        break_off(client)
    with begin_campaign(club, chunked, body="7\r\nname=Pi\r\n4\r\neces\r\n0\r\n\r\n") as client:
        assert answer_on(client)[0] == 302

    page = club.greta.get("/").text
    assert ("Pieces" in page, "Torn" in page) == (True, False)


def test_a_chunked_api_body_is_read(club):
    club.site.python(
        "from campaigns.models.accounts import token_digest;"
        "ApiToken.objects.create(user=User.objects.get(), digest=token_digest('secret'))"
    )
    body = json.dumps({"warbands": [404, 405], "scenario": "skirmish"})
    headers = ("Authorization: Bearer secret", "Transfer-Encoding: chunked")
    chunks = f"{len(body):x}\r\n{body}\r\n0\r\n\r\n"

    with begin(
        club, f"POST /api/v1/campaigns/{club.campaign}/battles", *headers, body=chunks
    ) as client:
        status, text = answer_on(client)

    assert (status, json.loads(text)["detail"]) == (422, "There is no warband 404 in Autumn.")


def test_an_upload_past_the_limit_is_refused_before_it_is_sent(club):
    with begin_campaign(club, f"Content-Length: {65 * 2**20}", body="") as client:
        status, page = answer_on(client)

    assert (status, "64 MB" in page) == (413, True)


@contextmanager
def long_job(site):
    """Holds every lock that a writer needs."""
    if site.database_url:
        with psycopg.connect(site.database_url) as database:
            database.execute("LOCK TABLE campaigns_campaign IN EXCLUSIVE MODE")
            yield
    else:
        with closing(sqlite3.connect(site.data / "mordheim.sqlite3")) as database:
            database.execute("BEGIN IMMEDIATE")
            yield


def test_writers_behind_a_long_job_are_told_that_the_site_is_busy_and_stop_no_page(club):
    with long_job(club.site), ThreadPoolExecutor(12) as pool:
        writers = [pool.submit(club.greta.post, "/campaigns/new/", name="Late") for _ in range(12)]

        assert "Autumn" in club.greta.get(club.home).text
        assert not all(writer.done() for writer in writers)
        refusals = [writer.result() for writer in writers]

    for refusal in refusals:
        assert (refusal.status, refusal.headers["Retry-After"]) == (503, "5")
        assert "The site is busy" in refusal.text
        assert 'name="name" value="Late"' in refusal.text
    assert "Late" not in club.greta.get("/").text
    assert club.greta.post("/campaigns/new/", name="On time").status == 200
