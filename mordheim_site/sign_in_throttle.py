"""How django-axes tells one person's failed sign-ins from another's."""

import ipaddress
from typing import Any

from django.conf import settings
from django.http import HttpRequest

from campaigns.models.accounts import name_key


def username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    return name_key((credentials or request.POST).get("username") or "")[:255]


def client_address(request: HttpRequest) -> str | None:
    """Each trusted proxy appends one address. Anything before those is the client's own claim."""
    peer = request.META.get("REMOTE_ADDR", "")
    chain = [*request.headers.get("X-Forwarded-For", "").split(","), peer]
    address = chain[max(0, len(chain) - 1 - settings.PROXIES)].strip()
    try:
        return str(ipaddress.ip_address(address))
    except ValueError:
        return peer or None
