"""A club night, and load, crash and backup runs, against throwaway sites on 127.0.0.1."""

import argparse
import os
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from tests.processes import throwaway_sites
from tests.stress.runs import RUNS, run

# No host means a Unix socket.
THIS_MACHINE = (None, "localhost", "127.0.0.1", "::1")
# Each round of the night is a new chapter, and the demo campaign has this many.
DEMO_CHAPTERS = 10
SIZES = {
    "warbands": (10, "in the demo campaign"),
    "chapters": (3, "that it has played"),
    "rounds": (3, "of the night, each with a game at every table"),
    "taps": (25, "from each phone in a game"),
    "deals": (10, "that each player tries after a game"),
    "pause": (0.5, "seconds, on average, between one phone's requests in the night"),
    "clients": (50, "of the load run"),
    "seconds": (60, "that the load run lasts"),
    "kills": (20, "of the crash run"),
}


def main():
    parser = argparse.ArgumentParser(
        prog="python -m tests.stress",
        description=__doc__,
        epilog="They use SQLite, or new databases on the PostgreSQL server in DATABASE_URL.",
    )
    parser.add_argument("--only", choices=RUNS)
    for name, (default, meaning) in SIZES.items():
        described = f"{meaning} (default {default})"
        parser.add_argument(f"--{name}", type=type(default), default=default, help=described)
    sizes = parser.parse_args()
    if sizes.chapters < 1 or sizes.chapters + sizes.rounds > DEMO_CHAPTERS:
        parser.error(f"--chapters must be 1 or more, and with --rounds at most {DEMO_CHAPTERS}.")
    url = os.environ.get("DATABASE_URL", "")
    if urlsplit(url).hostname not in THIS_MACHINE:
        parser.error("DATABASE_URL must name a PostgreSQL server on this machine.")
    with TemporaryDirectory() as folder, throwaway_sites(Path(folder)) as new_site:
        for name, figures in run([sizes.only] if sizes.only else RUNS, new_site, sizes):
            print(f"{name} on {'PostgreSQL' if url else 'SQLite'} passed: {figures}", flush=True)


if __name__ == "__main__":
    main()
