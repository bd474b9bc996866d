"""Stores rule sets as rows, and reads them back as `Rules`."""

import hashlib
import json
import zlib
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from typing import Any, NamedTuple, Protocol

from django.db.models import QuerySet
from pydantic_core import from_json

from campaigns.models.rules import RuleSet, RuleVersion
from rules.authoring.releases.arrivals import needed_by
from rules.core.options import Options
from rules.core.ruleset import OPTIONAL_KINDS, Rule, Rules, Unread


class RuleStore(Protocol):
    """An app's own tables for some rules of one kind. Their other fields stay in the version."""

    kind: str
    fields: tuple[str, ...]

    def holds(self, rule: Rule) -> bool: ...

    def write(self, version: RuleVersion, values: dict[str, Any]) -> None:
        """`values` are its fields as they are stored, which leaves out any at its default."""

    def read(self, version_ids: list[int]) -> dict[int, dict[str, Any]]:
        """The fields of those among these versions that it holds."""


class VersionName(NamedTuple):
    """All that a rule set needs to know of a version."""

    pk: int
    kind: str
    slug: str
    digest: str


_STORES: list[RuleStore] = []


def register_store(store: RuleStore) -> None:
    _STORES.append(store)


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def store_rules(rules: Iterable[Rule]) -> list[RuleVersion]:
    """The version of each rule, made where this content has not been published before."""
    keyed = [(digest(body), (rule, body)) for rule in rules for body in [rule.stored()]]
    by_digest = dict(keyed)
    versions = RuleVersion.objects.in_bulk(list(by_digest), field_name="digest")
    plain = []
    for key, (rule, body) in by_digest.items():
        if key in versions:
            continue
        if store := next((store for store in _STORES if store.holds(rule)), None):
            versions[key] = _store_apart(key, rule, body, store)
        else:
            plain.append(key)
    # Two campaigns, under different locks, may publish the same content at once.
    new = (RuleVersion(digest=key, **_fields(*by_digest[key])) for key in plain)
    RuleVersion.objects.bulk_create(new, ignore_conflicts=True)
    versions |= RuleVersion.objects.in_bulk(plain, field_name="digest")
    return [versions[key] for key, _ in keyed]


def store_rule_set(options: Options, versions: Iterable[RuleVersion | VersionName]) -> RuleSet:
    """A later version of a rule replaces an earlier one. Call it inside a transaction."""
    chosen = {(version.kind, version.slug): version for version in versions}.values()
    key = digest([options.stored(), sorted(version.digest for version in chosen)])
    rule_set, created = RuleSet.objects.get_or_create(
        digest=key, defaults={"options": options.stored()}
    )
    if created:
        rule_set.versions.add(*(version.pk for version in chosen))
    return rule_set


def built_in_rule_set(options: Options) -> RuleSet:
    return store_rule_set(options, names_of(RuleVersion.objects.filter(current=True)))


def names_of(versions: QuerySet[RuleVersion]) -> list[VersionName]:
    """A set has thousands of versions, and these are far quicker to load than the models."""
    return list(map(VersionName._make, versions.values_list(*VersionName._fields)))


def read_rules(versions: Iterable[RuleVersion]) -> list[Rule]:
    return [unread.rule for unread in unread_rules(versions)]


def unread_rules(versions: Iterable[RuleVersion]) -> list[Unread]:
    versions = list(versions)
    apart = _kept_apart(versions)
    texts = ((v, f"[{v.body},{json.dumps(apart.get(v.pk, {}))}]") for v in versions)
    return [_unread(v.kind, v.slug, v.name, zlib.compress(text.encode(), 1)) for v, text in texts]


def as_stored(versions: list[RuleVersion]) -> Iterator[dict[str, Any]]:
    """Each as `Rule.stored` gave it. Only a store's columns, which hold defaults, need parsing."""
    apart = _kept_apart(versions)
    for version in versions:
        body = json.loads(version.body)
        if version.pk in apart:
            body = Rule.model_validate(body | apart[version.pk]).stored()
        yield body


def _kept_apart(versions: list[RuleVersion]) -> dict[int, dict[str, Any]]:
    apart: dict[int, dict[str, Any]] = {}
    for store in _STORES:
        apart |= store.read([version.pk for version in versions if version.kind == store.kind])
    return apart


@lru_cache(maxsize=4000)
def _unread(kind: str, slug: str, name: str, packed: bytes) -> Unread:
    """Cached, so that rule sets share the rules they have in common."""
    return Unread(kind, slug, name, partial(_unpacked, packed))


def load_rules(rule_set: RuleSet) -> Rules:
    return _load(rule_set.digest)


@lru_cache(maxsize=64)
def _load(key: str) -> Rules:
    """A digest names its content for good, and a new release restarts the process."""
    rule_set = RuleSet.objects.get(digest=key)
    rules = unread_rules(rule_set.versions.all())
    return Rules(Options.model_validate(rule_set.options), rules, _spare(rule_set, rules))


def _spare(rule_set: RuleSet, rules: list[Unread]) -> list[Rule]:
    """The tables and the like that this release has and an older set lacks, with what they name."""
    held = {(rule.kind, rule.slug) for rule in rules}
    others = RuleVersion.objects.filter(current=True).exclude(rule_sets=rule_set)
    lacking = unread_rules(v for v in others if (v.kind, v.slug) not in held)
    absent = {(unread.kind, unread.slug): unread for unread in lacking}
    needed = [unread.rule for unread in lacking if unread.kind not in OPTIONAL_KINDS]
    return [*needed, *needed_by(needed, absent)]


def _fields(rule: Rule, body: dict[str, Any]) -> dict[str, str]:
    return {"kind": rule.kind, "slug": rule.slug, "name": rule.name, "body": json.dumps(body)}


def _store_apart(key: str, rule: Rule, body: dict[str, Any], store: RuleStore) -> RuleVersion:
    apart = {name: body.pop(name) for name in store.fields if name in body}
    version, created = RuleVersion.objects.get_or_create(digest=key, defaults=_fields(rule, body))
    if created:
        store.write(version, apart)
    return version


def _unpacked(packed: bytes) -> dict[str, Any]:
    """Pydantic's reader gives a short text once, however many rules have it."""
    body, apart = from_json(zlib.decompress(packed))
    return {**body, **apart}
