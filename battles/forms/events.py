"""The report's questions about the tables that are rolled on during a battle."""

from collections.abc import Iterator, Mapping
from typing import Any

from django import forms

from rules.core.battle_tables import BattleTable
from rules.core.ruleset import Rules
from rules.core.tables import Table
from rules.running.battle import Battle, Event
from rules.scenarios.battle_tables import most_possible, tables_at

# A table with no limit has this many empty lines. Saving and opening the report gives more.
SPARE_LINES = 6


class EventLines:
    """One table's lines: each a result and, for one that falls on a single warband, which."""

    def __init__(self, rolling: BattleTable, record: Battle, rules: Rules) -> None:
        self.table = rules.get(Table, rolling.table)
        self.forces, self.for_one = record.forces, {*rolling.for_one, *rolling.for_roller}
        known = [event for event in record.events if event.table == rolling.table]
        spare = min(SPARE_LINES, most_possible(rolling, rules) - len(known))
        self.lines = [*known, *[Event(table=rolling.table, row="")] * spare]

    def fields(self) -> Iterator[tuple[str, forms.Field, str]]:
        """Each field with its name and its initial value."""
        rows = [("", "Nothing"), *((row.slug, f"{row.span} {row.name}") for row in self.table.rows)]
        warbands = [("", "Not one alone"), *((force.warband, force.name) for force in self.forces)]
        for number, event in enumerate(self.lines, 1):
            name = f"event-{self.table.slug}-{number}"
            label = f"Result {number}" if len(self.lines) > 1 else "Result"
            yield name, forms.ChoiceField(label=label, choices=rows, required=False), event.row
            if self.for_one:
                whom = forms.ChoiceField(label=f"{label} fell on", choices=warbands, required=False)
                yield f"{name}-on", whom, event.warband

    def events(self, given: Mapping[str, Any]) -> Iterator[Event]:
        for number, event in enumerate(self.lines, 1):
            name = f"event-{self.table.slug}-{number}"
            if row := given[name]:
                yield event.but(row=row, warband=given[f"{name}-on"] if row in self.for_one else "")


def event_lines(record: Battle, rules: Rules) -> list[EventLines]:
    return [EventLines(rolling, record, rules) for rolling in tables_at("turn", record, rules)]
