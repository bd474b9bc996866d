"""The measures that set two processes side by side. They take turns, so noise falls on both."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from tests.benchmarks.played import LONG, SMALL
from tests.benchmarks.release import COMMIT
from tests.benchmarks.report import Table

CONTENDER = Path(__file__).with_name("contender.py")
BLOCKS, REQUESTS, LONG_RUNS = 9, 12, 3
NAMES = {
    "bare": "Bare view",
    "roster": "Roster",
    "past_roster": "Past roster",
    "cold_view": "Roster, with no card cached",
    "home": "Campaign home",
    "standings": "Standings",
    "deal": "Market deal",
    "adjustment": "Adjustment",
    "answer": "Aftermath answer",
    "tap": "Companion tap",
    "verify": "Verify, without start-up",
}
# The most that a job may take, as a share of the release's time.
SHARES = {"deal": 0.5, "adjustment": 0.5, "tap": 1, "verify": 0.5}
VOID_SHARE, VERIFY_GROWTH, MEGABYTES, LIFE_STORY = 0.2, 1.3, 25, 40


@contextmanager
def contender(site):
    """Gives a function that calls a method of a `Contender` in the site's own program."""
    code = f"import runpy; runpy.run_path({str(CONTENDER)!r}, run_name='__main__')"
    with subprocess.Popen(
        [*site.program, "shell", "-v0", "-c", code],
        cwd=site.folder,
        env=site.environment(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def ask(*call):
            print(json.dumps(call), file=process.stdin, flush=True)
            reply = process.stdout.readline()
            assert reply, f"{site.program[-1]} stopped at {call}."
            return json.loads(reply)

        yield ask


def milliseconds(contenders, job, *, blocks=BLOCKS, count=REQUESTS):
    """Each one's median block, after a round to warm up."""
    rounds = [[ask("seconds", job, count) for ask in contenders] for _ in range(blocks + 1)]
    return [median(times) * 1000 for times in zip(*rounds[1:], strict=True)]


def beside_the_release(campaigns):
    """Both work on the campaign that the release played. Gives how many targets were missed."""
    with contender(campaigns.released(SMALL)) as old, contender(campaigns.upgraded(SMALL)) as new:
        both, rosters = (old, new), old("largest_rosters")
        times = {"verify": milliseconds(both, "verify", blocks=LONG_RUNS, count=1)}
        for ask in both:
            ask("open_pages", rosters)
        for job in ("bare", "roster", "past_roster", "cold_view", "home", "standings"):
            times[job] = milliseconds(both, job)
        times |= {job: milliseconds(both, job) for job in ("deal", "adjustment")}
        for ask in both:
            ask("begin_battles")
        times |= {job: milliseconds(both, job) for job in ("answer", "tap")}
    table = Table(f"{COMMIT}'s small demo, in ms", COMMIT, "today", "share")
    for job, name in NAMES.items():
        table.compare(name, *times[job], most=SHARES.get(job))
    return table.missed


def long_campaign(campaigns):
    """Gives how many targets were missed."""
    return _voiding(campaigns) + _todays_long_campaign(campaigns)


def _voiding(campaigns):
    with contender(campaigns.released(LONG)) as old, contender(campaigns.upgraded(LONG)) as new:
        voids = [ask("void_first_battle") for ask in (old, new)]
        # It fails if the correction has left a fault.
        new("seconds", "verify", 1)
    table = Table(f"Voiding battle 1 of {LONG.chapters}", COMMIT, "today", "share")
    for key, name in {
        "entries": "Entries recorded again",
        "queries": "Queries to confirm",
        "preview": "Preview (s)",
        "confirmation": "Confirmation (s)",
    }.items():
        table.compare(name, *(void[key] for void in voids))
    together = (void["preview"] + void["confirmation"] for void in voids)
    table.compare("Both together (s)", *together, most=VOID_SHARE)
    return table.missed


def _todays_long_campaign(campaigns):
    with contender(campaigns.today(SMALL)) as small, contender(campaigns.today(LONG)) as long:
        times = milliseconds((small, long), "verify", blocks=LONG_RUNS, count=1)
        short_entry, long_entry = times[0] / small("entries"), times[1] / long("entries")
        lives = long("life_story")
    notes = campaigns.notes(LONG.name)
    table = Table(f"Today's demo of {LONG.chapters} chapters", "")
    table.row("Verify, ms an entry", (long_entry, None))
    table.row(
        f"The same over that of {SMALL.chapters} chapters",
        (long_entry / short_entry, VERIFY_GROWTH),
    )
    table.row("Life story, in bare views", (lives["life_story"], LIFE_STORY))
    table.row("The same with nothing cached", (lives["cold_life_story"], None))
    # A campaign that was played on PostgreSQL had no file.
    if notes["database_bytes"]:
        table.row("SQLite's file as played (MB)", (notes["database_bytes"] / 10**6, MEGABYTES))
    table.row("A backup, which is compacted (MB)", (notes["backup_bytes"] / 10**6, MEGABYTES))
    return table.missed
