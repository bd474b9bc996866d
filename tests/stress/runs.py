"""The three runs. Each fails with an AssertionError, or returns its figures as a sentence."""

import json
import time
from contextlib import ExitStack
from random import Random
from statistics import quantiles

from tests.stress.clients import Club


def run(names, new_site, sizes):
    """Yields each run's name and figures. They take turns on one demo campaign."""
    site = new_site()
    size = ("--warbands", sizes.warbands, "--chapters", 1)
    demo = json.loads(site.run("demo", *size, "--seed", 1, "--json").stdout)
    for name in names:
        yield name, RUNS[name](Club(site, demo), new_site, sizes)


def load(club, new_site, sizes):
    """Two workers: in one server on SQLite, and in a server each on PostgreSQL."""
    site = club.site
    workers = ("1", "1") if site.database_url else ("2",)
    with ExitStack() as stack:
        servers = [stack.enter_context(site.serving("--workers", n)) for n in workers]
        club.sign_in(servers[0])
        with club.busy(servers, sizes.clients, seconds=sizes.seconds):
            time.sleep(sizes.seconds)
    club.require_answers()
    stored = club.audit(site, club.acknowledged)
    times = [seconds for _, _, seconds in club.requests]
    cuts = quantiles(times, n=20)
    return (
        f"{len(times)} requests, {len(stored)} writes, "
        f"{club.statuses()['POST', 302] - len(stored)} double taps; "
        f"median {cuts[9]:.2f} s, 95th percentile {cuts[18]:.2f} s, slowest {max(times):.2f} s"
    )


def crash(club, new_site, sizes):
    site, random = club.site, Random(0)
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


def backup(club, new_site, sizes):
    site, empty = club.site, new_site()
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


RUNS = {"load": load, "crash": crash, "backup": backup}
