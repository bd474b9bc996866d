"""Within a format, stored JSON may gain an optional field, a kind or a value, and nothing else."""

import json

from battles.models.battle import Battle
from campaigns.models.campaign import Membership
from campaigns.models.ledger import Entry
from tests.formats import pin
from tests.formats.stored_fields import REQUIRED, stored_fields, stored_literals


def test_no_stored_field_has_gone_changed_its_default_or_become_required():
    today = stored_fields()

    for name, fields in json.loads(pin.FIELDS.read_text()).items():
        defaults = {field: value for field, value in fields.items() if value != REQUIRED}
        required = {field for field, value in today[name].items() if value == REQUIRED}
        assert today[name].keys() >= fields.keys(), name
        assert {field: today[name][field] for field in defaults} == defaults, name
        assert required <= fields.keys(), name


def test_no_value_of_a_closed_set_has_gone():
    today = stored_literals()

    for field, values in json.loads(pin.LITERALS.read_text()).items():
        assert set(today[field]) >= set(values), field


def test_no_value_of_a_column_has_gone():
    kinds = "founding battle aftermath advance market captive adjustment correction undo"

    assert set(Entry.Kind.values) >= set(kinds.split())
    assert set(Battle.State.values) >= {"setting_up", "playing", "ended", "void"}
    assert set(Membership.Role.values) >= {"arbiter", "player"}
