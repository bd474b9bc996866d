"""The tables that `roll` and `odds` can name."""

from rulebook.built_in import shipped_rules
from rules.core.options import Options
from rules.core.refusal import Refusal
from rules.core.ruleset import Rules
from rules.core.tables import Table


def built_in_table(slug: str) -> tuple[Table, Rules]:
    rules = Rules(Options(), shipped_rules())
    table = rules.find(Table, slug.lower())
    if table is None:
        known = ", ".join(sorted(table.slug for table in rules.all(Table)))
        raise Refusal(f"There is no built-in table “{slug}”. The tables are: {known}.")
    return table, rules
