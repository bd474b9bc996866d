from pathlib import Path
from random import Random

import pytest
from django.test import Client

from rules.running.answering import DICE
from tests.processes import throwaway_sites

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


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    """The app rolls the same dice on every run of a test."""
    monkeypatch.setattr(DICE, "getrandbits", Random(1).getrandbits)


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
    with throwaway_sites(tmp_path) as make:
        yield make
