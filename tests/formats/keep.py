"""`python -m tests.formats.keep N` saves a database, an archive and a rule pack as format N.

Run it when a format is released. The tests find the files, which are never written again.
"""

import gzip
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from rules.authoring.packs import read_pack, write_pack
from tests.processes import Site

HERE = Path(__file__).parent
EVERY_PART = HERE / "every-part-1.yaml"
# The campaign has an e-mail address, and the letter that asks to confirm it stays in memory.
BUILD = """
from django.conf import settings
settings.SENDS_MAIL = True
settings.EMAIL_BACKEND = "django.core.mail.backends.locmem.EmailBackend"
from tests.mordheim_site.guards.world import World
print(World().campaign.pk)
"""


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
        f"every-part-{version}.yaml": write_pack(read_pack(EVERY_PART.read_bytes())),
    }
    for name, content in files.items():
        with (HERE / name).open("xb") as file:
            file.write(content)


if __name__ == "__main__":
    keep(int(sys.argv[1]))
