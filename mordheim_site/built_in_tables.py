"""The tables that `roll` and `odds` can name."""

from rulebook.built_in import shipped_rules
from rules.options import Options
from rules.refusal import Refusal
from rules.ruleset import Rules
from rules.tables import Table


def built_in_table(slug: str) -> tuple[Table, Rules]:
    rules = Rules(Options(), shipped_rules())
    table = rules.find(Table, slug.lower())
    if table is None:
        known = ", ".join(sorted(each.slug for each in rules.all(Table)))
        raise Refusal(f"There is no built-in table “{slug}”. The tables are: {known}.")
    return table, rules
