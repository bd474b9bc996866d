import io
import json
import socket
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import CommandParser
from django.db import connection

from campaigns.addresses import THIS_MACHINE, on_this_machine
from campaigns.services.accounts import issue_setup_link
from mordheim_site.management.base import SiteCommand
from mordheim_site.serving.supervisor import become_supervisor
from mordheim_site.storage.automatic_backups import back_up_if_due
from mordheim_site.storage.connections import let_go_of_database
from mordheim_site.storage.sqlite_files import live_file
from rules.core.refusal import Refusal

MAX_WORKERS = 64


class Command(SiteCommand):
    help = "Serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets other devices in (default 127.0.0.1)"
        )
        parser.add_argument("--port", type=int, default=8000, help="default 8000")
        parser.add_argument("--workers", type=int, default=1, help="processes (default 1)")
        parser.add_argument("--demo", action="store_true", help="add a played demo campaign")

    def handle(self, *, host: str, port: int, workers: int, demo: bool, **options: Any) -> None:
        if not 1 <= workers <= MAX_WORKERS:
            raise Refusal(f"--workers must be from 1 to {MAX_WORKERS}.")
        bound = claimable_address(host, port)
        address = (
            settings.SITE_URL or settings.PRINTED_URL or f"http://{reachable_host(bound)}:{port}"
        )
        settings.ADDRESS_FILE.write_text(address)
        # django-ninja has 4 MB of a second docs page, which would be compressed at every start.
        call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=["redoc.*"])
        call_command("clearsessions")
        setup_path = issue_setup_link()
        played = self.add_demo() if demo else None
        back_up_if_due()

        self.stdout.write(f"Serving at {address}/ (Ctrl+C stops it)")
        self.stdout.write(f"Data folder: {settings.DATA_DIR}")
        if bound not in THIS_MACHINE and not on_this_machine(address):
            self.show_qr_code(address + "/")
        if setup_path:
            self.stdout.write("\nCreate the first account with this link, within a day:")
            self.stdout.write(f"  {address}{setup_path}")
        if played:
            self.stdout.write(f"\nDemo campaign: {address}{played['url']}")
            for role in ("arbiter", "player"):
                self.stdout.write(
                    "  {}: {username}, password {password}".format(role, **played[role])
                )
        self.stdout.flush()
        let_go_of_database()
        sqlite_file = str(live_file()) if connection.vendor == "sqlite" else ""
        become_supervisor(bound, port, workers, sqlite_file)

    def add_demo(self) -> dict[str, Any]:
        output = io.StringIO()
        call_command("demo", "--json", stdout=output)
        return json.loads(output.getvalue())

    def show_qr_code(self, url: str) -> None:
        import segno

        drawing = io.StringIO()
        # Half blocks make the code smaller, but not every console can print them.
        compact = (self.stdout.encoding or "").lower() == "utf-8"
        segno.make_qr(url).terminal(drawing, border=2, compact=compact)
        self.stdout.write(f"\nScan this to open it on a phone:\n{drawing.getvalue()}")


def claimable_address(host: str, port: int) -> str:
    """The IP address to listen on. Granian would share a busy port without a word."""
    if not 1 <= port <= 65535:
        raise Refusal("--port must be from 1 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return probe.getsockname()[0]
    except OSError as error:
        raise Refusal(
            f"Cannot serve on {host} port {port}: {error.strerror}. "
            "Stop whatever is using it, or choose another --port or --host."
        ) from None


def reachable_host(bound: str) -> str:
    if bound not in {"0.0.0.0", "::"}:
        return f"[{bound}]" if ":" in bound else bound
    # Connecting a UDP socket sends nothing. It only asks which interface leads off this machine,
    # here towards an address reserved for documentation.
    with socket.socket(type=socket.SOCK_DGRAM) as route:
        try:
            route.connect(("192.0.2.1", 9))
        except OSError:
            return socket.gethostname()
        return route.getsockname()[0]
