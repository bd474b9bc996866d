import gzip
import json
from base64 import b64encode
from collections.abc import Iterator
from datetime import date, time
from typing import IO, Any

from campaigns.models.campaign import Campaign
from campaigns.models.rules import RuleSet, RuleVersion
from campaigns.reading import one_moment
from campaigns.rulesets import as_stored
from exchange.archive.layout import FORMAT, TABLES, VERSION

Line = dict[str, Any]
# Their bodies together are several megabytes.
RULES_AT_ONCE = 200


@one_moment()
def write_archive(campaign: Campaign, file: IO[bytes]) -> None:
    with gzip.open(file, "wt", compresslevel=4, encoding="utf-8") as text:
        for line in _lines(campaign):
            text.write(json.dumps(line, ensure_ascii=False, default=_as_text) + "\n")


def _as_text(value: date | time | bytes) -> str:
    return value.isoformat() if isinstance(value, date | time) else b64encode(value).decode()


def _lines(campaign: Campaign) -> Iterator[Line]:
    yield {"format": FORMAT, "version": VERSION}
    numbers: dict[object, dict[int, int]] = {
        table.model: _numbered(table.rows(campaign).values_list("pk", flat=True))
        for table in TABLES
    }
    rule_sets = [
        pk
        for table in TABLES
        if hasattr(table.model, "rule_set")
        for pk in table.rows(campaign).values_list("rule_set", flat=True)
    ]
    numbers[RuleSet] = _numbered(dict.fromkeys(rule_sets))
    yield from _rule_lines(list(numbers[RuleSet]))
    for table in TABLES:
        for row in table.rows(campaign).values(*(f.name for f in table.fields)).iterator(20):
            for field in table.fields:
                if field.related_model and row[field.name] is not None:
                    row[field.name] = numbers[field.related_model][row[field.name]]
            yield {"table": table.name, "row": row}
    yield {"table": "end", "row": {}}


def _numbered(pks: Any) -> dict[int, int]:
    return {pk: number for number, pk in enumerate(pks, start=1)}


def _rule_lines(rule_set_pks: list[int]) -> Iterator[Line]:
    held = RuleVersion.objects.filter(rule_sets__in=rule_set_pks)
    pks = list(held.distinct().order_by("digest").values_list("pk", flat=True))
    for start in range(0, len(pks), RULES_AT_ONCE):
        batch = RuleVersion.objects.filter(pk__in=pks[start : start + RULES_AT_ONCE])
        versions = list(batch.order_by("digest"))
        for version, rule in zip(versions, as_stored(versions), strict=True):
            yield {"table": "rule", "row": {"rule": rule, "built_in": version.built_in}}
    numbers = _numbered(pks)
    rule_sets = RuleSet.objects.in_bulk(rule_set_pks)
    for pk in rule_set_pks:
        rules = sorted(
            numbers[version] for version in rule_sets[pk].versions.values_list("pk", flat=True)
        )
        yield {"table": "rule_set", "row": {"options": rule_sets[pk].options, "rules": rules}}
