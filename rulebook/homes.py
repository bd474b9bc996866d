"""An app may have pages of its own for some rules. The general pages then lead to those."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponseRedirect
from django.urls import reverse


@dataclass(frozen=True)
class Home:
    # Given a rule or a draft as it is stored.
    holds: Callable[[dict[str, Any]], bool]
    # Its own route by the general one. Each takes the campaign, the kind and the slug.
    routes: dict[str, str]


_HOMES: list[Home] = []


def register_home(home: Home) -> None:
    _HOMES.append(home)


def page_url(route: str, campaign_id: int, stored: dict[str, Any]) -> str:
    own = next((home.routes[route] for home in _HOMES if home.holds(stored)), route)
    return reverse(own, args=[campaign_id, stored["kind"], stored["slug"]])


def way_home(
    request: HttpRequest, route: str, campaign_id: int, stored: dict[str, Any]
) -> HttpResponseRedirect | None:
    """None where this is the rule's own page already. A form is dealt with where it is sent."""
    url = page_url(route, campaign_id, stored)
    if request.method == "POST" or request.path == url:
        return None
    return HttpResponseRedirect(f"{url}?{request.GET.urlencode()}".removesuffix("?"))
