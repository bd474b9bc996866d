"""`make bench`: plays the demo at several sizes, and holds the product to its targets.

It uses throwaway databases: SQLite, or PostgreSQL if DATABASE_URL names a server. It exits 1 if a
target is missed.
"""

import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from timeit import repeat

from tests.benchmarks import contests, correction, release, serving
from tests.benchmarks.played import LARGE, SMALL, Campaigns
from tests.benchmarks.report import Table
from tests.processes import throwaway_sites

MULTIPLES = "Times are multiples of a bare view"
# A figure's name, its most in the small campaign and in the large, and the most that it may grow.
TARGETS = {
    "roster": ("Roster", 10, None, 1.3),
    "past_roster": ("Past roster", 10, None, 1.3),
    "first_view": ("Roster, first view after a change", 14, None, 1.3),
    "cold_view": ("Roster, with no card cached", None, None, 1.3),
    "answer": ("Aftermath answer", 12, None, 1.3),
    "tap": ("Companion tap", 20, None, 1.3),
    "horde_tap": ("Companion tap, 120 models", None, None, 1.3),
    "home": ("Campaign home", 25, None, 10),
    "standings": ("Standings", 25, None, 10),
    "poll": ("Poll with nothing new", 2, 2, None),
    "busy_poll": ("Poll while others tap and type dice", 2, 2, None),
    "table_poll": ("Companion poll with nothing new", 2, 2, None),
    "export": ("Export, without start-up", None, None, None),
    "verify": ("Verify, without start-up", None, None, None),
    "export_seconds": ("The export command (s)", None, None, 10),
    "verify_seconds": ("The verify command (s)", None, None, 10),
    "queries": ("Roster, queries", 12, 12, None),
    "first_load": ("Roster, first load (kB)", 90, 90, None),
    "table_load": ("Companion, first load (kB)", 100, 100, None),
    "memory": ("Worker's peak memory (MB)", None, 150, None),
    "all_memory": ("All of serve's processes (MB)", 170, 170, None),
    "bare_ms": ("Bare view (ms)", None, None, None),
    "entries": ("Ledger entries", None, None, None),
}


def command_seconds(site, *arguments):
    return median(repeat(lambda: site.run(*arguments), repeat=3, number=1))


def figures_of(campaigns, size, sizes=()):
    site, demo = campaigns.today(size), campaigns.notes(size.name)
    served = serving.measure(site, demo) | {
        "export_seconds": command_seconds(site, "export", demo["campaign"], "campaign.mordheim"),
        "verify_seconds": command_seconds(site, "verify"),
    }
    code = f"import json, tests.benchmarks.pages as p; print(json.dumps(p.measure({sizes})))"
    return served | json.loads(site.run("shell", "-v0", "-c", code, timeout=None).stdout)


def small_campaign(campaigns):
    small = figures_of(campaigns, SMALL)
    table = Table(MULTIPLES, f"{SMALL.warbands} warbands")
    for key, (name, most, _, _) in TARGETS.items():
        table.row(name, (small[key], most))
    return table.missed


def both_campaigns(campaigns):
    small = figures_of(campaigns, SMALL)
    large = figures_of(campaigns, LARGE, small["sizes"])
    table = Table(MULTIPLES, f"{SMALL.warbands} warbands", f"{LARGE.warbands} warbands", "growth")
    for key, (name, *limits) in TARGETS.items():
        values = (small[key], large[key], large[key] / small[key])
        table.row(name, *zip(values, limits, strict=True))
    return table.missed


# Each prints its figures, and gives how many of its targets were missed.
PARTS = {
    "small": small_campaign,
    "large": both_campaigns,
    "released": contests.beside_the_release,
    "long": contests.long_campaign,
    "correction": correction.first_chapter,
}


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="a folder to keep the played campaigns in")
    parser.add_argument(
        "--only", choices=PARTS, nargs="+", help="the parts to run; large includes small"
    )
    options = parser.parse_args()
    parts = options.only or [part for part in PARTS if part != "small"]
    if {"released", "long"} & set(parts):
        release.require_history()
    with TemporaryDirectory() as folder, throwaway_sites(Path(folder)) as new_site:
        kept = (options.keep or Path(folder)).resolve()
        kept.mkdir(parents=True, exist_ok=True)
        campaigns = Campaigns(new_site, kept, Path(folder))
        return int(sum(PARTS[part](campaigns) for part in parts) > 0)


if __name__ == "__main__":
    sys.exit(main())
