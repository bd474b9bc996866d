"""Load, crash and backup runs against throwaway sites on 127.0.0.1."""

import argparse
import os
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from tests.processes import throwaway_sites
from tests.stress.runs import RUNS, run

# No host means a Unix socket.
THIS_MACHINE = (None, "localhost", "127.0.0.1", "::1")


def main():
    parser = argparse.ArgumentParser(
        prog="python -m tests.stress",
        description=__doc__,
        epilog="They use SQLite, or new databases on the PostgreSQL server in DATABASE_URL.",
    )
    parser.add_argument("--only", choices=RUNS)
    for name, default in {"clients": 50, "seconds": 60, "kills": 20, "warbands": 10}.items():
        parser.add_argument(f"--{name}", type=int, default=default, help=f"default: {default}")
    sizes = parser.parse_args()
    url = os.environ.get("DATABASE_URL", "")
    if urlsplit(url).hostname not in THIS_MACHINE:
        parser.error("DATABASE_URL must name a PostgreSQL server on this machine.")
    with TemporaryDirectory() as folder, throwaway_sites(Path(folder)) as new_site:
        for name, figures in run([sizes.only] if sizes.only else RUNS, new_site, sizes):
            print(f"{name} on {'PostgreSQL' if url else 'SQLite'} passed: {figures}", flush=True)


if __name__ == "__main__":
    main()
