"""Rule packs: a campaign's house rules and options as one YAML file."""

from base64 import b64decode
from dataclasses import dataclass, field
from typing import Any

import yaml

from rules.authoring.checking import MAX_NESTING
from rules.authoring.yaml_nodes import (
    PERHAPS_NEWER,
    build,
    fault_at,
    is_blank,
    list_of,
    mapping_of,
    scalar_of,
    whole,
)
from rules.core.options import Options
from rules.core.refusal import Refusal
from rules.core.ruleset import Key, Rule
from rules.upgrading.packs import upgraded_options, upgraded_rule

FORMAT = "mordheim-rule-pack"
VERSION = 2
# A pack must be able to hold every built-in rule, which `mordheim rules` prints.
MAX_BYTES = 4_000_000
MAX_RULES = 3000
MAX_PICTURES = 10
# Of all pictures together, so that a pack which holds them still fits in a form.
MAX_PICTURE_BYTES = 1_200_000
MAX_DEPTH = 2 * MAX_NESTING + 8
MAX_ALIASES = 200
# With each alias counted as all that it stands for.
MAX_VALUES = 400_000
MAX_EXPANDED = 2 * MAX_BYTES


_SECTIONS = (
    "format",
    "version",
    "name",
    "options",
    "rules",
    "removed",
    "own",
    "changed_from",
    "pictures",
)


@dataclass(frozen=True)
class Pack:
    name: str = ""
    # Only the options that it sets, as they are stored.
    options: dict[str, Any] = field(default_factory=dict)
    rules: tuple[Rule, ...] = ()
    # The kind and slug of each built-in rule that it takes out.
    removed: tuple[Key, ...] = ()
    # The slugs that mean a club's own rule, even where a release has a rule with that slug.
    own: tuple[Key, ...] = ()
    # The built-in versions that its edits were made from.
    changed_from: tuple[Rule, ...] = ()
    # The files of its maps' pictures, by name.
    pictures: dict[str, bytes] = field(default_factory=dict)
    # Format 1 had none of those, and only one release wrote it.
    first_format: bool = False


def pack_document(pack: Pack) -> dict[str, Any]:
    sections = {
        "format": FORMAT,
        "version": VERSION,
        "name": pack.name,
        "options": pack.options,
        "rules": _rules_section(pack.rules),
        "removed": _slugs_section(pack.removed),
        "own": _slugs_section(pack.own),
        "changed_from": _rules_section(pack.changed_from),
        "pictures": pack.pictures,
    }
    return {name: value for name, value in sections.items() if value}


def _rules_section(rules: tuple[Rule, ...]) -> dict[str, list[Any]]:
    section: dict[str, list[Any]] = {}
    for rule in rules:
        stored = {"slug": rule.slug, "name": rule.name, **rule.stored()}
        section.setdefault(stored.pop("kind"), []).append(stored)
    return section


def _slugs_section(keys: tuple[Key, ...]) -> dict[str, list[str]]:
    section: dict[str, list[str]] = {}
    for kind, slug in sorted(keys):
        section.setdefault(kind, []).append(slug)
    return section


def as_yaml(document: dict[str, Any]) -> bytes:
    return yaml.dump(
        document,
        Dumper=yaml.CSafeDumper,
        sort_keys=False,
        allow_unicode=True,
        width=100,
        encoding="utf-8",
    )


def write_pack(pack: Pack) -> bytes:
    if len(pack.pictures) > MAX_PICTURES:
        raise Refusal(f"A pack may hold the pictures of {MAX_PICTURES} maps. Remove a map first.")
    content = as_yaml(pack_document(pack))
    if len(content) > MAX_BYTES:
        raise Refusal(f"These house rules would pass the {MAX_BYTES:,} bytes that a pack may have.")
    return content


def read_pack(content: bytes) -> Pack:
    """Raises a `Refusal` that names the line at fault."""
    if len(content) > MAX_BYTES:
        raise Refusal(f"A rule pack may have {MAX_BYTES:,} bytes, and this file has more.")
    try:
        _measure(content)
        root = yaml.compose(content, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise Refusal(
            f"Line {line}: this is not valid YAML ({error.problem}). "
            "Look for a tab, a no-break space or a stray character."
        ) from error
    except yaml.reader.ReaderError as error:
        line = content[: error.position].count(b"\n") + 1
        raise Refusal(f"Line {line}: this is not plain text. Save the file as UTF-8.") from error
    top = mapping_of(root) if isinstance(root, yaml.MappingNode) else {}
    if "format" not in top or top["format"].value != FORMAT:
        raise Refusal(f"This is not a rule pack: it has no line “format: {FORMAT}”.")
    old = _version(top.get("version"), root) < VERSION
    for name in top.keys() - set(_SECTIONS):
        if not name.startswith("x-"):
            raise fault_at(top[name], f"a pack has no section “{name[:40]}”.")
    return Pack(
        name=scalar_of(top["name"])[:100] if "name" in top else "",
        options=_options(top.get("options"), old),
        rules=_rules(top.get("rules"), old),
        removed=_keys(top.get("removed")),
        own=_keys(top.get("own")),
        changed_from=_rules(top.get("changed_from"), old),
        pictures=_pictures(top.get("pictures")),
        first_format=old,
    )


def _measure(content: bytes) -> None:
    """Refuses what is too deep or too large before any of it is built."""
    values = characters = aliases = 0
    sizes: dict[str, tuple[int, int, int]] = {}
    # For each open list or mapping: its anchor, the counts before it, and the depth reached in it.
    stack: list[list[Any]] = []
    for event in yaml.parse(content, yaml.CBaseLoader):
        depth = len(stack)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in sizes:
                raise fault_at(event, "this alias names nothing that is complete above it.")
            more, longer, deeper = sizes[event.anchor]
            values, characters, depth = values + more, characters + longer, depth + deeper
            aliases += 1
        elif isinstance(event, yaml.ScalarEvent):
            values, characters = values + 1, characters + len(event.value)
            sizes[event.anchor or ""] = (1, len(event.value), 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            stack.append([event.anchor or "", values, characters, depth := depth + 1])
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, had, was, depth = stack.pop()
            sizes[anchor] = (values - had, characters - was, depth - len(stack))
        if stack:
            stack[-1][3] = max(stack[-1][3], depth)
        if depth > MAX_DEPTH:
            raise fault_at(event, f"a pack may be nested {MAX_DEPTH} deep.")
        if aliases > MAX_ALIASES:
            raise fault_at(event, f"a pack may have {MAX_ALIASES} aliases.")
        if values > MAX_VALUES or characters > MAX_EXPANDED:
            limits = f"{MAX_VALUES:,} values and {MAX_EXPANDED:,} characters"
            raise fault_at(event, f"a pack may have {limits}, with its aliases written out.")


def _version(node: Any, root: Any) -> int:
    version = "" if node is None else whole(scalar_of(node))
    if not isinstance(version, int) or version < 1:
        raise fault_at(node or root, f"the pack needs a line “version: {VERSION}”.")
    if version > VERSION:
        raise Refusal(
            f"This pack is from a newer release: its format is version {version}, and this site "
            f"reads version {VERSION}. Upgrade the site to import it."
        )
    return version


def _by_kind(node: Any) -> dict[str, list[Any]]:
    by_kind = mapping_of(node)
    for kind in by_kind.keys() - Rule.kinds.keys():
        raise fault_at(by_kind[kind], f"there is no kind of rule “{kind[:40]}”." + PERHAPS_NEWER)
    return {kind: list_of(entries) for kind, entries in by_kind.items()}


def _keys(node: Any) -> tuple[Key, ...]:
    return tuple(
        (kind, scalar_of(slug)) for kind, slugs in _by_kind(node).items() for slug in slugs
    )


def _pictures(node: Any) -> dict[str, bytes]:
    files = {}
    for name, value in mapping_of(node).items():
        try:
            files[name] = b64decode("".join(scalar_of(value).split()), validate=True)
        except ValueError as error:
            raise fault_at(value, "this picture is cut off or damaged.") from error
        if len(files) > MAX_PICTURES or sum(map(len, files.values())) > MAX_PICTURE_BYTES:
            limits = f"{MAX_PICTURES} pictures, of {MAX_PICTURE_BYTES:,} bytes in all"
            raise fault_at(value, f"a pack may have {limits}.")
    return files


def _options(node: Any, old: bool) -> dict[str, Any]:
    node = upgraded_options(node) if old and not is_blank(node) else node
    given = mapping_of(node)
    return build(Options, node, ()).model_dump(mode="json", include=set(given)) if given else {}


def _rules(node: Any, old: bool) -> tuple[Rule, ...]:
    rules: dict[tuple[str, str], Rule] = {}
    for kind, entries in _by_kind(node).items():
        for entry in entries:
            if len(rules) == MAX_RULES:
                raise fault_at(entry, f"a pack may have {MAX_RULES} rules.")
            rule = build(Rule.kinds[kind], upgraded_rule(kind, entry) if old else entry, ())
            if rules.setdefault((kind, rule.slug), rule) is not rule:
                raise fault_at(entry, f"another {rule.noun} has the slug “{rule.slug}”.")
    return tuple(rules.values())
