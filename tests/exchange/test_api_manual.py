"""The manual's script, the OpenAPI page, and what the API costs a worker that never uses it."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from campaigns.models.campaign import Campaign
from tests.exchange.test_api import api_as
from tests.factories import UserFactory

ROOT = Path(__file__).parents[2]


def python(*arguments):
    environment = os.environ | {"no_proxy": "*", "DJANGO_SETTINGS_MODULE": "tests.settings"}
    run = subprocess.run(
        [sys.executable, *arguments],
        cwd=ROOT,
        env=environment,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert run.returncode == 0, run.stderr
    return run.stdout


def test_the_script_plays_a_chapter(live_server, transactional_db):
    [script] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)
    user = UserFactory()
    api_as(user)

    # Without site-packages, it has only the standard library.
    printed = python("-I", "-S", "-c", script, live_server.url, f"secret-{user.pk}")

    campaign = Campaign.objects.get()
    assert printed.splitlines()[-2:] == [
        "1. The Reik Guard: 3 points",
        "2. The Grey Wolves: 0 points",
    ]
    assert (campaign.chapter, len(campaign.battles.get().record.casualties)) == (2, 1)
    for warband in campaign.warbands.all():
        deals = campaign.entries.filter(kind="market", snapshots__warband=warband).order_by(
            "number"
        )
        made = [entry.action.kind for entry in deals]
        assert made == ["sell_wyrdstone", "roll_veterans", "buy", "close_market"]
        assert warband.phase == "ready"


def test_every_operation_is_described_and_every_write_takes_a_key(client, db):
    for path, operations in client.get("/api/v1/openapi.json").json()["paths"].items():
        for method, operation in operations.items():
            parameters = [parameter["name"] for parameter in operation["parameters"]]
            assert operation["description"], path
            assert {"200", "401", "422"} <= operation["responses"].keys(), path
            assert parameters.count("Idempotency-Key") == (method != "get"), path


@pytest.mark.slow
def test_a_worker_loads_every_page_without_the_api():
    loaded = python(
        "-c",
        "import sys, django; django.setup(); from django.urls import get_resolver, reverse; "
        "get_resolver().check(); reverse('api-tokens'); "
        "print(*(name for name in sys.modules if name.startswith(('exchange.api.', 'ninja'))))",
    )

    assert loaded.split() == ["exchange.api.tokens"]
