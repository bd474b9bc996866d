"""Items of which a campaign has only one."""

from typing import Literal

from rules.changes.conditions import Noted
from rules.core.tables import Table
from rules.core.traits import Effect
from rules.core.values import ItemSlug, TableSlug
from rules.effects.finds import GainItem
from rules.running.gear import holdings
from rules.running.open_rows import open_rows, roll_among
from rules.running.scope import RollAgain, Scope
from rules.running.sequence import RuleSequence


def _found(sequence: RuleSequence, item: str) -> bool:
    # The warband may have found it in this very run, or been imported with it.
    held = (gear.item for _, gear in holdings(sequence.roster))
    return item in held or item in sequence.inputs.found


class GainArtefact(Effect):
    kind: Literal["gain_artefact"] = "gain_artefact"
    title = "Gain an item that exists once in a campaign"
    says = "the warband gains {item}, or rolls again if anyone has ever found it"

    item: ItemSlug

    def run(self, scope: Scope) -> None:
        if not _found(scope.sequence, self.item):
            GainItem(item=self.item).run(scope)
        elif scope.origin:
            raise RollAgain


class FindArtefact(Effect):
    kind: Literal["find_artefact"] = "find_artefact"
    title = "Roll for an artefact, if any is left"
    says = "roll on {table}, if anything on it is still to be found"

    table: TableSlug = "magical-artefacts"

    def run(self, scope: Scope) -> None:
        table = scope.sequence.rules.get(Table, self.table)
        if not roll_among(scope, table, open_rows(scope, table)):
            scope.sequence.apply(Noted(text="Every artefact has already been found."))
