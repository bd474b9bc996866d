import gc
import re
from functools import partial
from pathlib import Path
from random import Random

import pytest
from django.test import Client

from rules.running.answering import DICE
from tests.built_in_rows import keep_built_in_rows
from tests.processes import throwaway_sites

BROWSER_TESTS = Path(__file__).parent / "browser"
# A test gets these markers from the fixtures that it uses.
SLOW_FIXTURES = {"new_site", "installed_site", "live_server"}
DATABASE_FIXTURES = {"db", "transactional_db", "django_db_setup", *SLOW_FIXTURES}


def pytest_ignore_collect(collection_path, config):
    """Import the browser tests only on request, since they need Playwright."""
    wanted = re.search(r"^$|(?<!not )browser", config.option.markexpr)
    return True if collection_path == BROWSER_TESTS and not wanted else None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(BROWSER_TESTS):
            item.add_marker(pytest.mark.browser)
            continue
        if SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker(pytest.mark.slow)
        if DATABASE_FIXTURES.intersection(item.fixturenames) or item.get_closest_marker(
            "django_db"
        ):
            item.add_marker(pytest.mark.database)


def pytest_collection_finish():
    """The tests and the built-in rules stay to the end, so the collector need not look again."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        keep_built_in_rows()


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


@pytest.fixture(scope="session")
def installed_site(tmp_path_factory):
    """A site with its tables and the built-in rules, which take seconds to make. Only copy it."""
    with throwaway_sites(tmp_path_factory.mktemp("installed")) as make:
        site = make()
        site.run("upgrade")
        yield site


@pytest.fixture
def ready_site(new_site, installed_site):
    """Like `new_site`, for a test that is not about a site's first start."""
    return partial(new_site, copy_of=installed_site)
