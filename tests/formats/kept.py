"""The files that each release's own code wrote. They never change.

| File                       | Holds                                                           |
| `database-1`, `archive-1`  | Ashes (see `ashes`); the database has a short demo too          |
| `embers-1.mordheim`        | Embers (see `embers`)                                           |
| `season-1.mordheim`        | A demo campaign of ten warbands and three chapters              |
| `every-part-1.*`           | Every kind of effect, perk and guard: a pack, and its campaign  |
| `embers-1.sqlite3.gz`      | A backup of the site that held those three                      |
| `roster-1.json`            | The Traders of Embers, exported                                 |
| `figures-1`                | What release 1 made of each past roster of Embers and the demo  |
| `plays-1`                  | The action behind each of their entries; each table row, applied |
| `samples-1`                | Every kind of change, action and tap                            |
| `fields-1`                 | Every stored field, with its default                            |
| `database-2`, `archive-2`  | Ashes as release 2 built it; the database has a short demo too  |
| `every-part-2.yaml`        | `every-part-1.yaml`, as release 2 wrote it                      |
"""

import gzip
import json
from functools import cache
from pathlib import Path

from exchange.archive.reading import read_archive

HERE = Path(__file__).parent


def unpacked(name):
    return gzip.decompress((HERE / name).read_bytes())


@cache
def _text(name):
    return unpacked(f"{name}.json.gz")


def kept_json(name):
    return json.loads(_text(name))


def imported(name, arbiter):
    with (HERE / f"{name}.mordheim").open("rb") as file:
        return read_archive(file, arbiter)
