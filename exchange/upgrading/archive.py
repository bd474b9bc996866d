"""Upgrades the lines of a format 1 archive, in the order that they were written."""

from datetime import datetime

from campaigns.rulesets import digest
from exchange.upgrading import rows
from rules.upgrading.format_1 import MALFORMED, Data
from warbands.graves import bury, without_fallen


class ArchiveUpgrade:
    def __init__(self) -> None:
        self.digests: dict[str, str] = {}
        self.entries: dict[int, Data] = {}
        self.resealer = rows.Resealer()
        # By each warband's number. They are whole only once its last snapshot has been read.
        self.graves: dict[int, str] = {}

    def row(self, table: str, row: Data) -> Data:
        """A malformed row is left as it is, for the archive's reader to name its fault."""
        try:
            return row | self._changed(table, row)
        except MALFORMED:
            return row

    def _changed(self, table: str, row: Data) -> Data:
        if table == "rule":
            rule = rows.upgraded_rule(row["rule"])
            self.digests[digest(row["rule"])] = digest(rule)
            return {"rule": rule}
        if table == "rule_set":
            return {"options": rows.upgraded_options(row["options"])}
        if table == "rule_draft":
            return rows.upgraded_rule_draft(row, self.digests)
        if table == "snapshot":
            return self._snapshot(row)
        if table == "entry":
            created = datetime.fromisoformat(row["created"])
            self.entries[len(self.entries) + 1] = row | {"created": created}
        return rows.upgraded_columns(table, row)

    def _snapshot(self, row: Data) -> Data:
        number, warband = len(self.resealer.seals) + 1, row["warband"]
        columns = self.resealer.upgraded(number, row, self.entries[row["entry"]])
        living, fallen = without_fallen(columns["roster_json"])
        self.graves[warband], numbers = bury(self.graves.get(warband, ""), fallen)
        return columns | {"roster_json": living, "graves": numbers}
