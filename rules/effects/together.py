"""Effects whose dice can all be rolled at once."""

from typing import Literal

from pydantic import Field

from rules.core.ruleset import Rules
from rules.core.traits import Effect, Effects, clauses
from rules.running.scope import Scope


class Together(Effect):
    kind: Literal["together"] = "together"
    title = "Roll for several things on one form"

    effects: Effects = Field((), title="Effects that do not depend on each other")

    def run(self, scope: Scope) -> None:
        scope.sequence.each(enumerate(self.effects), lambda each: scope.at(each[0]).run(each[1:]))

    def words(self, rules: Rules) -> str:
        return clauses(self.effects, rules)
