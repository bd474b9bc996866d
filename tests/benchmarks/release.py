"""The release that some targets name, taken from git's history and run in this environment."""

import re
import subprocess
import sys
from importlib.metadata import distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

COMMIT = "c5820a4"
REPOSITORY = Path(__file__).parents[2]


def require_history():
    if subprocess.run(_git("cat-file", "-e", COMMIT), capture_output=True).returncode:
        sys.exit(
            f"The benchmark runs commit {COMMIT} beside today's code, and this copy's history "
            "lacks it. Run it in a full clone, or after `git fetch --unshallow`. The parts small, "
            "large and correction need no history: see --only."
        )


def export(folder):
    """Gives the command that runs it."""
    folder.mkdir()
    archive = subprocess.run(_git("archive", COMMIT), stdout=subprocess.PIPE, check=True).stdout
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    if missing := _not_installed(folder / "requirements-test.txt"):
        sys.exit(f"{COMMIT} needs packages that are not installed here: {', '.join(missing)}.")
    return sys.executable, str(folder / "manage.py")


def _git(*arguments):
    return ["git", "-C", REPOSITORY, *arguments]


def _not_installed(requirements):
    installed = {canonicalize_name(package.name) for package in distributions()}
    lines = re.findall(r"^\w[^\\\n]*", requirements.read_text(), re.MULTILINE)
    return [
        needed.name
        for needed in (Requirement(line.strip()) for line in lines)
        if canonicalize_name(needed.name) not in installed
        and (needed.marker is None or needed.marker.evaluate())
    ]
