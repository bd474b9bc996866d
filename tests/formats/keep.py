"""`python -m tests.formats.keep N` saves a database and an archive as format N.

Run it when a format is released. The tests find the files, which are never written again.
"""

import gzip
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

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
    files = {
        f"database-{version}.sqlite3.gz": gzip.compress(backup),
        f"archive-{version}.mordheim": archive,
    }
    for name, content in files.items():
        with (HERE / name).open("xb") as file:
            file.write(content)


if __name__ == "__main__":
    keep(int(sys.argv[1]))
