"""`python -m tests.formats.pin` writes down what today's format stores.

Once a format is released, its pins may only gain lines and fields.
"""

import json
from pathlib import Path

from rules.authoring.packs import VERSION
from tests.formats.stored_fields import stored_fields, stored_literals

FIELDS = Path(__file__).parent / f"fields-{VERSION}.json"
LITERALS = Path(__file__).parent / f"literals-{VERSION}.json"


def write(path, pins):
    lines = (f"{json.dumps(name)}: {json.dumps(pinned)}" for name, pinned in pins.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    write(FIELDS, stored_fields())
    write(LITERALS, stored_literals())
