from campaigns.models import campaign, installation, ledger, rules  # noqa: F401
from campaigns.models.accounts import User

__all__ = ["User"]
