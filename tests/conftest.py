import os
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import pytest
from django.test import Client

from tests.processes import Site, administer

BROWSER_TESTS = Path(__file__).parent / "browser"


def pytest_ignore_collect(collection_path, config):
    """Import the browser tests only on request, since they need Playwright."""
    if collection_path == BROWSER_TESTS and config.option.markexpr == "not browser":
        return True
    return None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(BROWSER_TESTS):
            item.add_marker(pytest.mark.browser)


@pytest.fixture
def client_of():
    """Returns a function that gives a client signed in as a user."""

    def signed_in(user):
        client = Client()
        client.force_login(user)
        return client

    return signed_in


@pytest.fixture
def new_site(tmp_path):
    """Returns a function that gives an empty `Site`, on the kind of database under test."""
    server = os.environ.get("DATABASE_URL", "")
    databases = []

    def make(*, sqlite=False, **settings):
        name = f"site_{uuid4().hex}"
        if sqlite or not server:
            return Site(tmp_path / name, settings=settings)
        administer(f"CREATE DATABASE {name}")
        databases.append(name)
        url = urlsplit(server)._replace(path=f"/{name}").geturl()
        return Site(tmp_path / name, database_url=url, settings=settings)

    yield make
    for name in databases:
        administer(f"DROP DATABASE {name} WITH (FORCE)")
