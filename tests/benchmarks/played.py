"""The campaigns that the benchmark measures. Each is played once, and kept in a folder.

The folder holds a backup of each, NAME.sqlite3, and what its playing printed, NAME.json.
"""

import json
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks import release


class Demo(NamedTuple):
    name: str
    warbands: int
    chapters: int
    seed: int

    @property
    def arguments(self):
        sizes = ("--warbands", self.warbands, "--chapters", self.chapters, "--seed", self.seed)
        return list(map(str, sizes))

    def __str__(self):
        return " ".join(["demo", *self.arguments])


SMALL, LARGE, LONG = Demo("10", 10, 20, 1), Demo("100", 100, 20, 1), Demo("long", 2, 200, 2)
PLAY = "from tests.benchmarks.correction import play; play({})"


@dataclass
class Campaigns:
    """Each method gives a new site with the campaign on it."""

    new_site: object
    kept: Path
    scratch: Path

    def today(self, demo, *, timed=False):
        """With `timed`, one that was kept without the times of its commits is played again."""
        site = self.new_site()
        if self._has(demo.name) and (not timed or "commits" in self.notes(demo.name)):
            return self._restore(site, demo.name)
        print(f"Playing {demo}", flush=True)
        printed = site.run("shell", "-v0", "-c", PLAY.format(demo.arguments), timeout=None).stdout
        return self._keep(site, demo.name, json.loads(printed))

    def released(self, demo):
        """As the release plays it, on a site that the release runs."""
        site, name = replace(self.new_site(), program=self._program), f"released-{demo.name}"
        if self._has(name):
            return self._restore(site, name)
        print(f"Playing {demo} with {release.COMMIT}", flush=True)
        printed = site.run("demo", *demo.arguments, "--json", timeout=None).stdout
        return self._keep(site, name, json.loads(printed))

    def upgraded(self, demo):
        """As the release plays it, on a site that today's code runs."""
        site, name, source = self.new_site(), f"upgraded-{demo.name}", f"released-{demo.name}"
        if self._has(name):
            return self._restore(site, name)
        if not self._has(source):
            self.released(demo)
        print(f"Upgrading {demo} from {release.COMMIT}", flush=True)
        return self._keep(self._restore(site, source), name, self.notes(source))

    def notes(self, name):
        return json.loads((self.kept / f"{name}.json").read_text())

    @cached_property
    def _program(self):
        return release.export(self.scratch / release.COMMIT)

    def _has(self, name):
        return (self.kept / f"{name}.json").exists()

    def _restore(self, site, name):
        site.run("restore", self.kept / f"{name}.sqlite3", "--no-verify", timeout=None)
        return site

    def _keep(self, site, name, notes):
        """A backup is compacted, so the size of the site's own file is noted beside it."""
        backup = self.kept / f"{name}.sqlite3"
        backup.unlink(missing_ok=True)
        site.run("backup", backup)
        size = sum(file.stat().st_size for file in site.data.glob("mordheim.sqlite3*"))
        sizes = {"database_bytes": size, "backup_bytes": backup.stat().st_size}
        (self.kept / f"{name}.json").write_text(json.dumps(notes | sizes))
        return site
