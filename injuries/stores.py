"""Keeps this app's rules in its own tables, and reads them back for every rule set."""

from typing import Any

from campaigns.models.rules import RuleVersion
from injuries.models import HealingTerms, InjuryRow, InjuryTable
from rules.core.ruleset import Rule
from rules.core.tables import Table
from rules.injuries.healing_effects import HealingEffect

Data = dict[str, Any]

_TABLE_COLUMNS = ("topic", "dice", "repeated_wounds")
_ROW_COLUMNS = ("low", "high", "slug", "name", "text", "effects")


class TableStore:
    kind = "table"
    fields: tuple[str, ...] = (*_TABLE_COLUMNS, "rows")

    def holds(self, rule: Rule) -> bool:
        return isinstance(rule, Table) and rule.topic in InjuryTable.Topic.values

    def write(self, version: RuleVersion, values: Data) -> None:
        columns = {name: value for name, value in values.items() if name != "rows"}
        table = InjuryTable.objects.create(version=version, **columns)
        InjuryRow.objects.bulk_create(
            InjuryRow(table=table, position=position, **row)
            for position, row in enumerate(values.get("rows", ()))
        )

    def read(self, version_ids: list[int]) -> dict[int, Data]:
        of_rows = {column: f"rows__{column}" for column in _ROW_COLUMNS}
        held = InjuryTable.objects.filter(pk__in=version_ids).order_by("pk", "rows__position")
        tables: dict[int, Data] = {}
        for line in held.values("pk", *_TABLE_COLUMNS, *of_rows.values()):
            table = tables.setdefault(
                line["pk"], {column: line[column] for column in _TABLE_COLUMNS}
            )
            rows = table.setdefault("rows", [])
            if line["rows__slug"] is not None:
                rows.append({column: line[joined] for column, joined in of_rows.items()})
        return tables


class HealingEffectStore:
    kind = "healing_effect"
    fields: tuple[str, ...] = (
        "requires", "price", "instalment", "most_instalments", "reroll", "afterwards",
    )  # fmt: skip

    def holds(self, rule: Rule) -> bool:
        return isinstance(rule, HealingEffect)

    def write(self, version: RuleVersion, values: Data) -> None:
        HealingTerms.objects.create(version=version, **values)

    def read(self, version_ids: list[int]) -> dict[int, Data]:
        terms = HealingTerms.objects.filter(pk__in=version_ids).values_list("pk", *self.fields)
        return {pk: dict(zip(self.fields, values, strict=True)) for pk, *values in terms}
