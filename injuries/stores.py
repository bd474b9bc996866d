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
        tables: dict[int, Data] = {
            pk: {**dict(zip(_TABLE_COLUMNS, values, strict=True)), "rows": []}
            for pk, *values in InjuryTable.objects.filter(pk__in=version_ids).values_list(
                "pk", *_TABLE_COLUMNS
            )
        }
        rows = InjuryRow.objects.filter(table__in=list(tables))
        for pk, *values in rows.values_list("table", *_ROW_COLUMNS):
            tables[pk]["rows"].append(dict(zip(_ROW_COLUMNS, values, strict=True)))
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
