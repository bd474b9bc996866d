"""The `mordheim` command. Its subcommands are this package's management commands."""

import os
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands, load_command_class

from mordheim_site import __version__


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "mordheim_site.settings"
    run(["mordheim", *(sys.argv[1:] or ["--help"])])


def run(argv: list[str]) -> None:
    """Django's own commands, such as `check`, work too but are not listed."""
    program, name, *arguments = argv
    if name == "--version":
        print(__version__)
        return
    try:
        django.setup()
    except (ImproperlyConfigured, OSError) as error:
        sys.exit(f"The site cannot start with these settings: {error}")
    if name in {"-h", "--help", "help"} and not arguments:
        print(usage(program))
        return
    if name == "help":
        name, arguments = arguments[0], ["--help"]
    if name.replace("-", "_") not in get_commands():
        sys.exit(f"There is no command called {name}. Run `{program} --help` for the list.")
    execute_from_command_line([program, name.replace("-", "_"), *arguments])


def usage(program: str) -> str:
    lines = [
        f"  {name.replace('_', '-'):<12}{load_command_class(app, name).help}"
        for name, app in sorted(get_commands().items())
        if app == "mordheim_site"
    ]
    return "\n".join(
        [f"usage: {program} COMMAND", "", *lines, "", f"For more, run `{program} COMMAND --help`."]
    )
