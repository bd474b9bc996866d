import re
import secrets
import shutil
import signal
import socket
import sqlite3
import time
import tomllib
from contextlib import closing
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urlsplit

import pytest
from packaging.requirements import Requirement

from mordheim_site.management.commands.serve import reachable_host
from tests.processes import MANAGE, Visitor, administer, free_port, sqlite_only

GRETA = {"username": "Greta", "password1": "twin-tailed", "password2": "twin-tailed"}


def first_account(server):
    visitor = Visitor(server.url)
    assert "Your campaigns" in visitor.post(server.printed(r"/accounts/first/\S+")[0], **GRETA).text
    return visitor


def test_a_first_start_and_a_restart(new_site):
    site, port = new_site(), free_port()
    with site.serving(port=port) as server:
        greta = first_account(server)
        style = re.search(r"/static/theme\.\w+\.css", greta.get("/").text)[0]
        assert "immutable" in greta.get(style).headers["Cache-Control"]

        busy = site.run("serve", "--port", port, status=1)
        assert f"Cannot serve on 127.0.0.1 port {port}" in busy.stderr

        link = site.run("reset-link", "GRETA").stdout.strip()
        assert "Set a new password" in Visitor("").get(link).text

        server.process.terminate()
        assert server.process.wait(timeout=30) == 0

    with site.serving("--workers", "2", port=port) as server:
        assert not server.printed("/accounts/first/")
        assert "Your campaigns" in greta.get("/").text
    assert (site.data / "secret-key").stat().st_mode & 0o077 == 0
    assert len(list(site.data.glob("backups/daily-*"))) == 1


def is_listening(server):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", urlsplit(server.url).port)) == 0


@sqlite_only
def test_closing_the_terminal_stops_the_site_and_leaves_every_save_in_one_file(
    ready_site, tmp_path
):
    site = ready_site()
    with site.serving() as server:
        first_account(server).post("/campaigns/new/", name="The last save")

        server.process.send_signal(signal.SIGHUP)

        assert server.process.wait(timeout=30) == 0
        assert not is_listening(server)
    [file] = site.data.glob("mordheim.sqlite3*")
    with closing(sqlite3.connect(shutil.copy(file, tmp_path))) as copy:
        assert copy.execute("SELECT name FROM campaigns_campaign").fetchall() == [
            ("The last save",)
        ]


@sqlite_only
def test_under_nohup_it_outlives_the_terminal_but_no_worker_outlives_a_kill(ready_site):
    site = ready_site(MORDHEIM_PRINTED_URL="http://localhost:8123")
    site.program = ("nohup", *MANAGE)
    with site.serving() as server:
        assert server.printed("http://localhost:8123/accounts/first/")
        server.process.send_signal(signal.SIGHUP)
        first_account(server)
        assert server.process.poll() is None

        server.process.send_signal(signal.SIGKILL)

        deadline = time.monotonic() + 30
        while is_listening(server):
            assert time.monotonic() < deadline
            time.sleep(0.1)


def test_a_lost_database_saves_nothing_and_the_site_recovers(ready_site):
    site = ready_site()
    name, file = urlsplit(site.database_url).path[1:], site.data / "mordheim.sqlite3"
    with site.serving() as server:
        greta = first_account(server)
        if name:
            administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
            administer(
                f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'"
            )
        else:
            file.rename(site.folder / "away")

        refused = greta.post("/campaigns/new/", name="Lost")
        assert (refused.status, greta.get("/healthz").status) == (503, 503)
        assert "nothing was saved" in refused.text

        if name:
            administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        else:
            (site.folder / "away").rename(file)
        server.wait_until_healthy(seconds=30)
        greta.post("/campaigns/new/", name="Found")
        assert "Found" in greta.get("/").text
        assert "Lost" not in greta.get("/").text


def test_the_settings_behind_https_pass_the_deployment_check(new_site):
    site = new_site(MORDHEIM_URL="https://club.example", MORDHEIM_SECRET_KEY=secrets.token_hex(32))

    assert "no issues (0 silenced)" in site.run("check", "--deploy").stdout


@sqlite_only
@pytest.mark.parametrize(
    "name", ["MORDHEIM_URL", "MORDHEIM_TIME_ZONE", "MORDHEIM_BACKUPS_KEPT", "DATABASE_URL"]
)
def test_a_bad_setting_is_named(new_site, name):
    assert name in new_site(sqlite=True, **{name: "nonsense"}).run("serve", status=1).stderr


@sqlite_only
@pytest.mark.parametrize("password", ["se/cret", "12/cret"])
def test_a_slash_in_the_database_password_is_explained_and_not_shown(new_site, password):
    site = new_site(sqlite=True, DATABASE_URL=f"postgres://club:{password}@127.0.0.1/mordheim")

    refusal = site.run("serve", status=1).stderr

    assert "write / as %2F" in refusal
    assert "cret" not in refusal


@sqlite_only
def test_an_ipv6_address_is_its_own_host_and_saves_are_flushed_from_the_drive(new_site):
    site = new_site(sqlite=True, MORDHEIM_URL="http://[2001:db8::1]:8000")

    printed = site.python(
        "from django.db import connection; from django.test import RequestFactory;"
        "print(RequestFactory().get('/', HTTP_HOST='[2001:db8::1]:8000').get_host());"
        "print(*connection.cursor().execute('PRAGMA fullfsync').fetchone())"
    )

    assert printed.split() == ["[2001:db8::1]:8000", "1"]


def test_no_django_htmx_without_the_script_that_pages_load_can_be_installed():
    project = tomllib.loads(Path(MANAGE[1]).with_name("pyproject.toml").read_text())["project"]
    [wanted] = [r for r in map(Requirement, project["dependencies"]) if r.name == "django-htmx"]

    assert "1.27.0" not in wanted.specifier


@sqlite_only
def test_help_lists_the_commands_and_an_unknown_one_is_refused(new_site):
    site = new_site(sqlite=True)

    assert "reset-link" in site.run("--help").stdout
    assert "no command called sevre" in site.run("sevre", status=1).stderr


def test_serving_to_everyone_names_the_address_on_the_network():
    with patch("socket.socket") as socket:
        socket().__enter__().getsockname.return_value = ("192.168.1.20", 50000)

        assert reachable_host("0.0.0.0") == "192.168.1.20"
    assert reachable_host("::1") == "[::1]"
