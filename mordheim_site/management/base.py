import signal
import sqlite3
import sys
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from mordheim_site.storage.connections import gave_up_waiting
from mordheim_site.storage.upgrades import prepare_database
from rules.core.refusal import Refusal


class SiteCommand(BaseCommand):
    """Prepares the database, and turns a refusal into one message and exit status 1."""

    needs_database = True
    requires_system_checks = []
    suppressed_base_arguments = {
        "--force-color",
        "--no-color",
        "--pythonpath",
        "--settings",
        "--traceback",
        "--verbosity",
        "--version",
    }

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        return super().create_parser(prog_name, subcommand.replace("_", "-"), **kwargs)

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            if self.needs_database:
                prepare_database()
            return super().execute(*args, **options)
        except BrokenPipeError:
            # The reader, such as `head`, has all that it wants.
            sys.exit(1)
        except Refusal as error:
            raise CommandError(error) from error
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            raise CommandError(f"{where}{error.strerror or error}.") from error
        except (DatabaseError, sqlite3.Error) as error:
            if gave_up_waiting(error):
                raise CommandError("The site is busy with a long job. Try again soon.") from error
            cause = str(error).partition("\n")[0]
            raise CommandError(f"The database cannot be used: {cause}") from error

    def run_from_argv(self, argv: list[str]) -> None:
        # Leaving by an exception lets unfinished files be removed.
        signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
        # Django would put the name of the exception's class before the message.
        try:
            super().run_from_argv([*argv[:2], "--traceback", *argv[2:]])
        except CommandError as error:
            if "--traceback" in argv:
                raise
            self.stderr.write(str(error))
            sys.exit(error.returncode)
