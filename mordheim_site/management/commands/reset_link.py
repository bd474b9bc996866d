from typing import Any

from django.core.management.base import CommandParser

from campaigns.addresses import site_address
from campaigns.models.accounts import ResetLink, User
from campaigns.services.password_resets import issue_reset_link
from mordheim_site.management.base import SiteCommand
from rules.core.refusal import Refusal


class Command(SiteCommand):
    help = "Print a one-time link that sets an account's password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("user", metavar="USER", help="the name that the person signs in with")
        parser.add_argument("--revoke", action="store_true", help="cancel the account's link")

    def handle(self, *, user: str, revoke: bool, **options: Any) -> None:
        try:
            account = User.objects.get_by_natural_key(user)
        except (User.DoesNotExist, UnicodeError):
            raise Refusal(f"There is no account called {user!r}.") from None
        if revoke:
            ResetLink.objects.filter(user=account).delete()
            self.stdout.write(f"No link can now set the password of {account}.")
        else:
            self.stdout.write(site_address() + issue_reset_link(account))
