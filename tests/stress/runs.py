"""The four runs. Each fails with an AssertionError, or returns its figures as text."""

import json
import time
from contextlib import ExitStack, contextmanager
from random import Random

from tests.stress.clients import Club
from tests.stress.night.evening import play_night


def run(names, new_site, sizes):
    """Yields each run's name and figures. They take turns on one demo campaign."""
    site = new_site()
    size = ("--warbands", sizes.warbands, "--chapters", sizes.chapters)
    demo = json.loads(site.run("demo", *size, "--seed", 1, "--json").stdout)
    for name in names:
        yield name, RUNS[name](site, demo, new_site, sizes)


@contextmanager
def two_workers(site):
    """In one server on SQLite, and in a server each on PostgreSQL. Neither may log a crash."""
    workers = ("1", "1") if site.database_url else ("2",)
    with ExitStack() as stack:
        servers = [stack.enter_context(site.serving("--workers", n)) for n in workers]
        try:
            yield servers
        finally:
            logs = "".join(server.log.read_text() for server in servers)
            assert "Traceback" not in logs, logs


def night(site, demo, new_site, sizes):
    with two_workers(site) as servers:
        return play_night(site, servers, new_site(), sizes)


def load(site, demo, new_site, sizes):
    club = Club(site, demo)
    with two_workers(site) as servers:
        club.sign_in(servers[0])
        with club.busy(servers, sizes.clients, seconds=sizes.seconds):
            time.sleep(sizes.seconds)
    club.require_answers()
    stored = club.audit(site, club.acknowledged)
    doubled = club.traffic.statuses()["adjustment", 302] - len(stored)
    return (
        f"{len(club.traffic.requests)} requests, {len(stored)} writes, {doubled} double taps\n"
        f"{club.traffic.waits()}"
    )


def crash(site, demo, new_site, sizes):
    club, random = Club(site, demo), Random(0)
    for _ in range(sizes.kills):
        with site.serving() as server:
            if not club.cookies:
                club.sign_in(server)
            with club.busy([server], 8):
                club.wait_for_writes(10)
                time.sleep(random.uniform(0, 0.3))
                server.kill()
    club.require_answers(crashes=True)
    acknowledged = set(club.acknowledged)
    unacknowledged = club.audit(site, acknowledged) - acknowledged
    # A player who got no answer sends the form again, whether or not it had been saved.
    retried = club.sent - acknowledged
    with site.serving() as server:
        for reason, warband in retried:
            club.send(server, reason, warband)
    club.audit(site, club.sent)
    return (
        f"{sizes.kills} kills, {len(acknowledged)} acknowledged writes; {len(retried)} got no "
        f"answer, of which {len(unacknowledged)} had been saved, and each acted once when resent"
    )


def backup(site, demo, new_site, sizes):
    club, empty = Club(site, demo), new_site()
    file = site.folder / "backup"
    with site.serving() as server:
        club.sign_in(server)
        with club.busy([server], 8):
            club.wait_for_writes(20)
            before = set(club.acknowledged)
            site.run("backup", file)
            during = len(club.acknowledged) - len(before)
            club.wait_for_writes(10)
    club.require_answers()
    assert during, "Nothing was written while the backup was made."
    club.audit(site, club.acknowledged)
    empty.run("restore", file)
    restored = club.audit(empty, before)
    return (
        f"{len(before)} writes before the command and {during} while it ran; "
        f"the restored site holds {len(restored)}"
    )


RUNS = {"night": night, "load": load, "crash": crash, "backup": backup}
