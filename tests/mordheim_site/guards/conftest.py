import pytest
from django.db import transaction
from django.test import override_settings

from tests.mordheim_site.guards.visiting import Tour
from tests.mordheim_site.guards.world import MARKUP, World


@pytest.fixture(scope="package")
def world(django_db_setup, django_db_blocker):
    """Built once, in a transaction. No test in this package can be a transactional one."""
    with django_db_blocker.unblock(), transaction.atomic():
        yield World(MARKUP)
        transaction.set_rollback(True)


@pytest.fixture(scope="package")
def tour(world):
    with override_settings(OPEN_SIGN_UP=True):
        yield Tour(world)
