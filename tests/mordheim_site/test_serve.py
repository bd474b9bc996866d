import re
import secrets
from unittest.mock import patch
from urllib.parse import urlsplit

import pytest

from mordheim_site.management.commands.serve import reachable_host
from tests.processes import Visitor, administer, free_port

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
    assert len(list(site.data.glob("backups/daily-*"))) == (0 if site.database_url else 1)


def test_a_lost_database_saves_nothing_and_the_site_recovers(new_site):
    site = new_site()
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


@pytest.mark.parametrize(
    "name", ["MORDHEIM_URL", "MORDHEIM_TIME_ZONE", "MORDHEIM_BACKUPS_KEPT", "DATABASE_URL"]
)
def test_a_bad_setting_is_named(new_site, name):
    assert name in new_site(sqlite=True, **{name: "nonsense"}).run("serve", status=1).stderr


def test_help_lists_the_commands_and_an_unknown_one_is_refused(new_site):
    site = new_site(sqlite=True)

    assert "reset-link" in site.run("--help").stdout
    assert "no command called sevre" in site.run("sevre", status=1).stderr


def test_serving_to_everyone_names_the_address_on_the_network():
    with patch("socket.socket") as socket:
        socket().__enter__().getsockname.return_value = ("192.168.1.20", 50000)

        assert reachable_host("0.0.0.0") == "192.168.1.20"
    assert reachable_host("::1") == "[::1]"
