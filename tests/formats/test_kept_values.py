"""Whatever format 1 could store has a place in today's."""

import json

import pytest
from pydantic import TypeAdapter

from exchange.rosters.reading import read_roster
from rules.changes.base import Change
from rules.market.upkeep import bills
from rules.running.sequence import Action
from rules.scenarios.taps import Tap
from rules.upgrading import format_1
from tests.formats.kept import HERE, kept_json
from tests.formats.stored_fields import REQUIRED, stored_fields

# Fields whose default has changed since format 1, and whose old default the upgrade writes out.
WRITTEN_OUT = set()


@pytest.mark.parametrize(
    ("name", "stored_type"), [("changes", tuple[Change, ...]), ("action", Action), ("tap", Tap)]
)
def test_every_kind_is_upgraded_to_one_of_todays(name, stored_type):
    upgrade, adapter = getattr(format_1, name), TypeAdapter(stored_type)
    samples = kept_json("samples-1")[name]

    upgraded = [adapter.validate_python(upgrade(sample)) for sample in samples]

    assert len(upgraded) > 30


def test_a_field_that_was_left_out_still_means_what_it_did():
    today = stored_fields()

    changed = {
        f"{name}.{field}"
        for name, fields in json.loads((HERE / "fields-1.json").read_text()).items()
        for field, default in fields.items()
        if default != REQUIRED and not _agree(default, today.get(name, {}).get(field, default))
    }

    assert changed == WRITTEN_OUT


def _agree(then, now):
    """A default that is made of parts may have gained fields."""
    if isinstance(then, list) and isinstance(now, list):
        return len(then) == len(now) and all(map(_agree, then, now))
    if isinstance(then, dict) and isinstance(now, dict) and then:
        return all(_agree(value, now.get(name, value)) for name, value in then.items())
    return then == now


def test_an_exported_roster_is_read():
    roster = read_roster((HERE / "roster-1.json").read_bytes()).exact

    assert (roster.name, roster.fallen[0].name) == ("Traders", "Udo")
    assert [(bill.gold, bill.shards) for bill in bills(roster)] == [(30, 0), (0, 1)]
