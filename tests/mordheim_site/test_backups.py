import itertools
import sqlite3
import subprocess
import threading
import time
from contextlib import closing

import pytest
from django.core.management import CommandError, call_command

from mordheim_site.storage.automatic_backups import back_up_if_due
from tests.mordheim_site.test_serve import GRETA, first_account
from tests.processes import sqlite_only

FOUND_A_WARBAND = """
from tests.factories import CampaignFactory, enter
from tests.scripting import group, warband
from pictures.store import store_picture
from tests.pictures.samples import swatch
ours = enter(CampaignFactory(name="Mördheim"), warband(group("hans")))
store_picture(ours.campaign, swatch(), pinned=True)
"""
CONTENTS = """
from django.core.serializers import serialize
for model in User, Campaign, Membership, Entry, Warband, Snapshot, Picture:
    print(serialize("json", model.objects.order_by("pk")))
"""


@pytest.fixture
def site(ready_site):
    site = ready_site()
    site.python(FOUND_A_WARBAND)
    return site


def edit(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def test_a_backup_taken_during_writes_restores_on_an_empty_site(ready_site, new_site, tmp_path):
    site, empty, file = ready_site(), new_site(), tmp_path / "backup"
    stop, started = threading.Event(), []
    with site.serving() as server:
        site.python(FOUND_A_WARBAND)
        greta = first_account(server)

        def keep_writing():
            for number in itertools.takewhile(lambda _: not stop.wait(0.02), itertools.count()):
                started.append(greta.post("/campaigns/new/", name=f"Season {number}").status)

        greta.post("/campaigns/new/", name="Before")
        writer = threading.Thread(target=keep_writing)
        writer.start()
        try:
            site.run("backup", file)
        finally:
            stop.set()
            writer.join()

    assert "kept in" not in empty.run("restore", file).stdout
    empty.run("verify")
    assert set(started) == {200}
    assert file.stat().st_mode & 0o077 == 0
    # Each campaign is written together with its arbiter, so a torn copy would lack one.
    torn, saved = empty.python(
        "print(Campaign.objects.filter(memberships=None).count(), Campaign.objects.count())"
    ).split()
    assert (torn, int(saved) >= 2) == ("0", True)
    # New rows must not collide with restored ones.
    empty.python("from tests.factories import *; CampaignFactory(arbiter__username='Late')")


def test_restoring_while_serving_keeps_what_it_replaces(site, new_site, tmp_path):
    file = tmp_path / "backup"
    with site.serving() as server:
        greta = first_account(server)
        site.run("backup", file)
        before = site.python(CONTENTS)
        greta.post("/campaigns/new/", name="Afterwards")
        after = site.python(CONTENTS)

        kept = site.run("restore", file).stdout.split("kept in ")[1].strip()

        assert site.python(CONTENTS) == before
        assert "Afterwards" not in greta.get("/").text
        assert "Now invite your players" in greta.post("/campaigns/new/", name="Again").text

    on_sqlite = new_site(sqlite=True)
    on_sqlite.run("restore", kept)
    assert on_sqlite.python(CONTENTS) == after


def test_every_write_acknowledged_during_a_restore_is_in_one_of_the_two_copies(site, tmp_path):
    file, stop, acknowledged = tmp_path / "backup", threading.Event(), set()
    with site.serving() as server:
        greta = first_account(server)
        site.run("backup", file)

        def keep_writing():
            for number in itertools.takewhile(lambda _: not stop.is_set(), itertools.count()):
                if greta.post("/campaigns/new/", name=f"Season-{number}").status != 503:
                    acknowledged.add(f"Season-{number}")

        writer = threading.Thread(target=keep_writing)
        writer.start()
        try:
            kept = site.run("restore", file).stdout.split("kept in ")[1].strip()
        finally:
            stop.set()
            writer.join()

    before = {name for (name,) in edit(kept, "SELECT name FROM campaigns_campaign")}
    after = set(site.python("print(*Campaign.objects.all())").split())
    assert acknowledged & before
    assert acknowledged <= before | after


def test_a_restore_reads_standard_input_and_a_killed_one_is_cleared_away(site, tmp_path):
    site.run("backup", tmp_path / "backup")
    command, environment = [*site.program, "restore", "-"], site.environment()
    with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE) as waiting:
        while not any(site.data.glob(".unfinished-*/mordheim.sqlite3")):
            assert waiting.poll() is None
            time.sleep(0.05)
        site.run("upgrade")
        assert any(site.data.glob(".unfinished-*")), "Work in hand must be left alone."
        waiting.kill()
    site.python("Campaign.objects.update(name='Renamed')")

    subprocess.run(command, env=environment, input=(tmp_path / "backup").read_bytes(), check=True)

    assert not any(site.data.rglob(".unfinished-*"))
    assert site.python("print(Campaign.objects.get())") == "Mördheim"


def test_a_bad_file_is_refused_and_nothing_changes(site, tmp_path):
    good = tmp_path / "good"
    site.run("backup", good)
    whole, before = good.read_bytes(), site.python(CONTENTS)
    files = {"empty": b"", "text": b"a warband", "cut": whole[: len(whole) // 2]}
    for name, content in (files | {"newer": whole, "altered": whole}).items():
        (tmp_path / name).write_bytes(content)
    edit(tmp_path / "newer", "UPDATE campaigns_installation SET release = '99.0.0'")
    edit(tmp_path / "altered", "UPDATE warbands_warband SET gold = gold + 1")

    def refusal(*arguments):
        return site.run(*arguments, status=1).stderr

    for name in files:
        with pytest.raises(CommandError, match="is not a backup"):
            call_command("restore", tmp_path / name)
    with pytest.raises(CommandError, match="No such file"):
        call_command("restore", tmp_path / "missing")
    assert "newer release" in refusal("restore", tmp_path / "newer", "--no-verify")
    assert "was not restored" in refusal("restore", tmp_path / "altered")
    assert "already exists" in refusal("backup", good)
    assert site.python(CONTENTS) == before


def test_a_database_from_a_newer_release_is_refused_untouched(site):
    site.python(
        "from django.db import connection;"
        "from django.db.migrations.recorder import MigrationRecorder;"
        "MigrationRecorder(connection).record_applied('campaigns', '9999_future');"
        "Installation.objects.update(rules_digest='future')"
    )

    assert "newer release" in site.run("serve", status=1).stderr
    assert site.python("print(Installation.objects.get().rules_digest)") == "future"


@sqlite_only
def test_a_ruined_database_is_restored_over_while_serving(site, tmp_path):
    live = site.data / "mordheim.sqlite3"
    with site.serving() as server:
        greta = first_account(server)
        site.run("backup", tmp_path / "backup")
        for path in site.data.glob("mordheim.sqlite3*"):
            path.unlink()
        live.write_bytes(b"ruins" * 1000)

        assert "not a database" in site.run("verify", status=1).stderr
        site.run("restore", tmp_path / "backup")

        greta.post("/accounts/login/", username="Greta", password=GRETA["password1"])
        greta.post("/campaigns/new/", name="Rebuilt")
    assert edit(live, "SELECT name FROM campaigns_campaign") == [("Mördheim",), ("Rebuilt",)]
    assert next(site.data.glob("backups/before-restore-*.sqlite3")).read_bytes()[:5] == b"ruins"


def test_an_upgrade_is_preceded_by_one_backup(site):
    site.python("Installation.objects.update(release='0.9.0')")

    site.run("upgrade")
    site.run("upgrade")

    [backup] = site.data.glob("backups/*")
    assert edit(backup, "SELECT release FROM campaigns_installation") == [("0.9.0",)]


def test_the_backup_has_the_tables_of_before_and_sessions_in_older_backups_end(site):
    site.python("from django.test import Client; Client().force_login(User.objects.first())")
    site.run("migrate", "mordheim_site", "0003")
    site.run("migrate", "axes", "zero")

    site.run("upgrade")

    [backup] = site.data.glob("backups/*")
    assert edit(backup, "SELECT name FROM sqlite_master WHERE name LIKE 'axes%'") == []
    assert edit(backup, "SELECT name FROM campaigns_campaign") == [("Mördheim",)]
    assert site.python("print(Session.objects.count())") == "0"


def test_one_backup_is_made_a_day_and_the_oldest_go(transactional_db, settings, tmp_path):
    settings.BACKUP_DIR, settings.BACKUPS_KEPT = tmp_path, 2
    for name in ("daily-1999-01-01", "daily-1999-01-02", "before-restore-1999-01-01"):
        (tmp_path / f"{name}-000000.sqlite3").touch()

    back_up_if_due()
    back_up_if_due()

    kept, yesterday, today = sorted(tmp_path.iterdir())
    assert kept.name.startswith("before-restore")
    assert yesterday.name.startswith("daily-1999-01-02")
    assert edit(today, "PRAGMA integrity_check") == [("ok",)]
