"""Effects that the table companion reads."""

from typing import Literal

from rules.core.traits import Effect
from rules.running.scope import Scope


class ForbidRouts(Effect):
    """The table companion reads it from the row rolled; it changes no roster."""

    kind: Literal["forbid_routs"] = "forbid_routs"
    title = "Nobody routs in this battle"
    says = "nobody routs in this battle"

    def run(self, scope: Scope) -> None:
        pass
