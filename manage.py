#!/usr/bin/env python
import os
import sys

from mordheim_site.cli import run

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mordheim_site.settings")
    run(["manage.py", *(sys.argv[1:] or ["--help"])])
