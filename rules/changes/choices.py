from typing import Literal

from rules.changes.base import Change
from rules.core.refusal import Conflict
from rules.core.roster import OwedChoice, Roster
from rules.core.values import Name, Uid


class ChoiceOwed(Change):
    kind: Literal["choice_owed"] = "choice_owed"
    choice: OwedChoice

    def apply(self, roster: Roster) -> Roster:
        return roster.but(owed_choices=(*roster.owed_choices, self.choice))

    def sentence(self) -> str:
        return f"A choice waits on the roster ({self.choice.name})."


class ChoiceMade(Change):
    kind: Literal["choice_made"] = "choice_made"
    id: Uid
    name: Name

    def apply(self, roster: Roster) -> Roster:
        waiting = list(roster.owed_choices)
        made = next((choice for choice in waiting if choice.id == self.id), None)
        if made is None:
            raise Conflict(f"{roster.name} is not owed that choice ({self.name}).")
        waiting.remove(made)
        return roster.but(owed_choices=tuple(waiting))

    def sentence(self) -> str:
        return f"The choice is made ({self.name})."
