import pytest
from django.db import transaction

from tests.mordheim_site.guards.world import World


@pytest.fixture(scope="module")
def world(request, django_db_setup, django_db_blocker):
    """Built once for a module, with its `MARK` if it has one, and rolled back after it."""
    with django_db_blocker.unblock(), transaction.atomic():
        yield World(getattr(request.module, "MARK", ""))
        transaction.set_rollback(True)
