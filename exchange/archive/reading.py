"""Reads an archive into a new campaign: all of it, or nothing."""

import gzip
import zlib
from collections import defaultdict
from collections.abc import Iterator
from typing import IO, Any

from django.conf import settings
from django.core.exceptions import ValidationError as FieldError
from django.db import DataError, IntegrityError, models, transaction
from pydantic import BaseModel, ValidationError

from battles.verification import NEWER, problems
from campaigns.access import lock_account
from campaigns.forms.fields import LARGEST_INTEGER
from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign, Membership
from campaigns.models.rules import RuleSet, RuleVersion
from campaigns.rulesets import store_rule_set, store_rules
from exchange.archive.layout import FORMAT, TABLES, VERSION, ArchiveTable
from exchange.archive.staging import copy_to_site, in_staging, staging_database
from exchange.upgrading.archive import ArchiveUpgrade
from exchange.upgrading.newer import Unknown, novelty
from pictures.limits import MEGABYTE
from rulebook.catching_up import catch_up
from rules.core.options import Options
from rules.core.refusal import Refusal
from rules.core.ruleset import Rule
from warbands.arms import grant_arms
from warbands.models.warband import Warband

# A picture takes a third more as text.
MOST_UNPACKED = max(500 * MEGABYTE, 2 * settings.PICTURE_QUOTA)
LONGEST_LINE = 4 * MEGABYTE
MOST_LINES = 500_000

NOT_AN_ARCHIVE = "That file is not a campaign archive. Choose one that this site's export made."


class Header(BaseModel):
    format: str
    version: int


class ArchiveLine(BaseModel):
    table: str
    row: dict[str, Any]


class RuleLine(BaseModel):
    rule: Rule
    built_in: bool


class RuleSetLine(BaseModel):
    options: Options
    rules: list[int]


def read_archive(file: IO[bytes], arbiter: User | None) -> Campaign:
    """With no `arbiter` the campaign has no members."""
    # Damage and excess are found before any work is done.
    for _ in _lines(file):
        pass
    with staging_database():
        with in_staging(), transaction.atomic():
            reader = _staged(file)
        return _admit(reader, arbiter)


def _staged(file: IO[bytes]) -> "_ArchiveReader":
    reader = _ArchiveReader(_version(file))
    for number, line in _lines(file):
        try:
            reader.read(ArchiveLine.model_validate_json(line))
        except (ValueError, TypeError, FieldError, IntegrityError, DataError) as error:
            if not reader.upgrade and (new := novelty(error)):
                raise Refusal(
                    f"That archive is from a newer release: line {number} holds {new}, which this "
                    "site does not know. Upgrade the site, then import it."
                ) from error
            raise Refusal(f"Line {number} of the archive is damaged: {_cause(error)}") from error
    if faults := problems(reader.finish()):
        if faults[0].endswith(NEWER) and not reader.upgrade:
            raise Refusal(f"{faults[0]} Upgrade the site, then import the archive.")
        raise Refusal(f"The archive's history does not add up. {faults[0]}")
    return reader


def _admit(reader: "_ArchiveReader", arbiter: User | None) -> Campaign:
    with transaction.atomic():
        versions = _store_versions(reader.rules)
        rule_sets = {
            staged: store_rule_set(line.options, (versions[number] for number in line.rules)).pk
            for staged, line in reader.rule_sets.items()
        }
        campaign = copy_to_site(rule_sets)
        catch_up(campaign)
        if arbiter and (twin := _untouched_twin(campaign, arbiter)):
            transaction.set_rollback(True)
            return twin
        if arbiter:
            Membership.objects.create(campaign=campaign, user=arbiter, role=Membership.Role.ARBITER)
    return campaign


def _store_versions(rules: list[tuple[str, RuleLine]]) -> dict[int, RuleVersion]:
    """Takes each rule with its digest, and gives its version by its number in the archive."""
    digests = [key for key, _ in rules]
    known = RuleVersion.objects.defer("body").in_bulk(digests, field_name="digest")
    new = {key: line for key, line in rules if key not in known}
    known |= zip(new, store_rules(line.rule for line in new.values()), strict=True)
    built_in = [key for key, line in new.items() if line.built_in]
    RuleVersion.objects.filter(digest__in=built_in).update(built_in=True)
    return {number: known[key] for number, key in enumerate(digests, start=1)}


def _untouched_twin(campaign: Campaign, arbiter: User) -> Campaign | None:
    """What a first tap on the same file made. Any write since would have raised its revision."""
    lock_account(arbiter)
    twins = Campaign.objects.filter(memberships__user=arbiter, created=campaign.created, revision=0)
    twins = twins.filter(rule_set=campaign.rule_set, name=campaign.name)
    return next((twin for twin in twins if twin.entries.count() == campaign.entries.count()), None)


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc']))} {first['msg']}".strip()
    return error.messages[0] if isinstance(error, FieldError) else str(error).partition("\n")[0]


def _lines(file: IO[bytes]) -> Iterator[tuple[int, bytes]]:
    file.seek(0)
    number = 0
    try:
        with gzip.open(file) as unpacked:
            _check_header(unpacked.readline(1000))
            for number, line in enumerate(iter(lambda: unpacked.readline(LONGEST_LINE), b""), 2):
                if (
                    len(line) == LONGEST_LINE
                    or number > MOST_LINES
                    or unpacked.tell() > MOST_UNPACKED
                ):
                    raise Refusal(
                        f"The archive is too large at line {number}. The limits are "
                        f"{MOST_UNPACKED // MEGABYTE} MB unpacked, {MOST_LINES:,} lines and "
                        f"{LONGEST_LINE // MEGABYTE} MB a line."
                    )
                yield number, line
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        if not number and isinstance(error, gzip.BadGzipFile):
            raise Refusal(NOT_AN_ARCHIVE) from error
        raise Refusal(f"The archive is cut off or damaged after line {number}.") from error


def _version(file: IO[bytes]) -> int:
    file.seek(0)
    with gzip.open(file) as unpacked:
        return Header.model_validate_json(unpacked.readline()).version


def _check_header(line: bytes) -> None:
    try:
        header = Header.model_validate_json(line)
    except ValueError as error:
        raise Refusal(NOT_AN_ARCHIVE) from error
    if header.format != FORMAT:
        raise Refusal(NOT_AN_ARCHIVE)
    if header.version > VERSION:
        raise Refusal(
            f"That archive is from a newer release (format {header.version}; this site reads up to "
            f"{VERSION}). Upgrade the site, then import it."
        )


class _ArchiveReader:
    def __init__(self, version: int) -> None:
        self.upgrade = ArchiveUpgrade() if version < VERSION else None
        self.tables = {table.name: table for table in TABLES}
        self.unstaged: list[RuleLine] = []
        self.rules: list[tuple[str, RuleLine]] = []
        self.versions: dict[int, RuleVersion] = {}
        # By the primary key that each was given.
        self.rule_sets: dict[int, RuleSetLine] = {}
        # For each model, the primary key that each of the archive's numbers was given.
        self.pks: dict[object, dict[int, int]] = defaultdict(dict)
        # References to rows further on: a row, its field and the number.
        self.pending: list[tuple[models.Model, models.Field[Any, Any], int]] = []
        self.ended = False

    def read(self, line: ArchiveLine) -> None:
        if self.upgrade:
            line.row = self.upgrade.row(line.table, line.row)
        if line.table == "rule":
            self.unstaged.append(RuleLine.model_validate(line.row))
        elif line.table == "rule_set":
            self._rule_set(RuleSetLine.model_validate(line.row))
        elif line.table == "end":
            self.ended = True
        elif line.table in self.tables:
            self._row(self.tables[line.table], line.row)
        else:
            raise Unknown(f"a table “{line.table[:40]}”")

    def _stage_rules(self) -> None:
        versions = store_rules(line.rule for line in self.unstaged)
        for line, version in zip(self.unstaged, versions, strict=True):
            self.rules.append((version.digest, line))
            self.versions[len(self.rules)] = version
        self.unstaged.clear()

    def _rule_set(self, line: RuleSetLine) -> None:
        self._stage_rules()
        if not self.versions.keys() >= set(line.rules):
            raise ValueError("it names a rule that is not there")
        rule_set = store_rule_set(line.options, (self.versions[number] for number in line.rules))
        self.rule_sets[rule_set.pk] = line
        self._keep(rule_set)

    def _row(self, table: ArchiveTable, values: dict[str, Any]) -> None:
        for name in values.keys() - {field.name for field in table.fields}:
            raise Unknown(f"a column “{name[:40]}”")
        row = table.model()
        for field in table.fields:
            if field.name not in values and not field.has_default():
                raise ValueError(f"it has no {field.name}")
            value = values.get(field.name, field.get_default())
            if field.related_model is None:
                value = _checked(field, value)
            elif (pk := self.pks[field.related_model].get(value)) or value is None:
                value = pk
            elif field.null:
                self.pending.append((row, field, value))
                value = None
            else:
                raise ValueError(f"its {field.name} is not there")
            setattr(row, field.attname, value)
        for name in table.parsed:
            getattr(row, name)
        row.save()
        self._keep(row)

    def _keep(self, row: models.Model) -> None:
        numbered = self.pks[type(row)]
        numbered[len(numbered) + 1] = row.pk

    def finish(self) -> Campaign:
        if not self.ended or len(self.pks[Campaign]) != 1 or not self.pks[RuleSet]:
            raise Refusal("The archive is cut off, or does not hold exactly one campaign.")
        for row, field, number in self.pending:
            pk = self.pks[field.related_model].get(number)
            if pk is None:
                raise Refusal(f"The archive is damaged: a {field.name} that it names is not there.")
            setattr(row, field.attname, pk)
            row.save(update_fields=[field.name])
        for number, graves in self.upgrade.graves.items() if self.upgrade else ():
            Warband.objects.filter(pk=self.pks[Warband][number]).update(graves=graves)
        campaign = Campaign.objects.get(pk=self.pks[Campaign][1])
        grant_arms(campaign.warbands.all())
        campaign.revision, campaign.planning = 0, False
        campaign.save(update_fields=["revision", "planning"])
        return campaign


def _checked(field: "models.Field[Any, Any]", value: Any) -> Any:
    """Refuses what either database would, as SQLite alone takes anything."""
    try:
        value = value if value == "" == field.get_default() else field.clean(value, None)
    except FieldError as error:
        if error.error_list[0].code == "invalid_choice":
            raise Unknown(f"a {field.name} “{str(value)[:40]}”") from error
        raise ValueError(f"{field.name}: {error.messages[0]}") from error
    if isinstance(value, str) and "\0" in value:
        raise ValueError(f"{field.name} holds a NUL character")
    if isinstance(value, int) and abs(value) > LARGEST_INTEGER:
        raise ValueError(f"{field.name} is too large")
    return value
