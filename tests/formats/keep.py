"""`python -m tests.formats.keep N` saves a database, an archive and the stored fields as format N.

Run it in the commit that changes a format. Files that are already kept are never written again.
"""

import gzip
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.formats.stored_fields import stored_fields
from tests.processes import Site

HERE = Path(__file__).parent
BUILD = "from tests.mordheim_site.guards.world import World; print(World().campaign.pk)"


def keep(version):
    with TemporaryDirectory() as folder:
        site = Site(Path(folder))
        site.run("upgrade")
        site.run("export", site.python(BUILD), "archive")
        site.run("demo", "--warbands", 4, "--chapters", 3, "--seed", 1)
        site.run("backup", "backup")
        backup, archive = (Path(folder, name).read_bytes() for name in ("backup", "archive"))
    lines = (f"{json.dumps(name)}: {json.dumps(each)}" for name, each in stored_fields().items())
    files = {
        f"database-{version}.sqlite3.gz": gzip.compress(backup),
        f"archive-{version}.mordheim": archive,
        f"fields-{version}.json": ("{\n" + ",\n".join(lines) + "\n}\n").encode(),
    }
    for name, content in files.items():
        with (HERE / name).open("xb") as file:
            file.write(content)


if __name__ == "__main__":
    keep(int(sys.argv[1]))
