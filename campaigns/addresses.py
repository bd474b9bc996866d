"""Full addresses, for links that are opened on another device."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

THIS_MACHINE = {"localhost", "127.0.0.1", "::1"}


def site_address() -> str:
    """The address that the host set, or else the one at which the site was last served."""
    if settings.SITE_URL:
        return settings.SITE_URL
    if settings.ADDRESS_FILE.exists():
        return settings.ADDRESS_FILE.read_text()
    return "http://127.0.0.1:8000"


def on_this_machine(url: str) -> bool:
    return urlsplit(url).hostname in THIS_MACHINE


def shareable_url(request: HttpRequest, path: str) -> str:
    """An arbiter at the serving laptop sees it as localhost, which no phone can reach."""
    url = request.build_absolute_uri(path)
    if on_this_machine(url):
        address = site_address()
        if not on_this_machine(address):
            return address + path
    return url
