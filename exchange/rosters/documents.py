"""Parses JSON, YAML, XML and zip files within the limits."""

import json
import zipfile
import zlib
from collections.abc import Iterable
from io import BytesIO, TextIOWrapper
from typing import Any
from xml.etree.ElementTree import Element

import yaml
from defusedxml import DefusedXmlException, ElementTree

from exchange.rosters import limits
from exchange.rosters.fields import Fields, Value, clip
from rules.core.refusal import Refusal

_ZIP_ERRORS = (
    zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError,
    OverflowError,
)  # fmt: skip
_YAML_HINTS = {
    "\t": "Indent with spaces, not tabs.",
    "\xa0": "Retype its no-break space as an ordinary one.",
    "```": "Take out the lines of backticks.",
}


def as_text(data: bytes) -> str:
    try:
        return TextIOWrapper(BytesIO(data), "utf-8-sig").read()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Refusal(
            f"Line {line} is not UTF-8 text. If this is a roster, save it as UTF-8 "
            "(in Excel, as “CSV UTF-8” or as an .xlsx workbook)."
        ) from error


def _once_each(pairs: Iterable[tuple[str, Any]]) -> Fields:
    fields = Fields()
    for key, value in pairs:
        if key in fields and fields[key] != value:
            raise Refusal(f"One part of the file gives {clip(ascii(key), 40)} twice. Keep one.")
        fields[key] = value
    return fields


def parse_json(text: str) -> Value:
    try:
        document = json.loads(text, object_pairs_hook=_once_each)
    except json.JSONDecodeError as error:
        raise Refusal(
            f"Line {error.lineno}, column {error.colno}: the JSON is damaged or cut off "
            f"({error.msg.removesuffix(' at').removesuffix(' starting')})."
        ) from error
    except RecursionError as error:
        raise limits.too_deep() from error
    except ValueError as error:
        raise Refusal("The JSON holds a number that is too long to read.") from error
    level = [document]
    for _ in range(limits.NESTING):
        nests = (value for value in level if isinstance(value, dict | list))
        level = [
            part for nest in nests for part in (nest.values() if isinstance(nest, dict) else nest)
        ]
    if level:
        raise limits.too_deep()
    return Value(document)


class _TextLoader(yaml.CBaseLoader):
    """Every value stays text, so that a warrior called No is not `False`."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.warnings: list[str] = []

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        self._check_repeats(node)
        mapping = super().construct_mapping(node, deep)
        inherited = mapping.pop("<<", None)
        for parent in inherited if isinstance(inherited, list) else [inherited]:
            mapping = {**parent, **mapping} if isinstance(parent, dict) else mapping
        return mapping

    def _check_repeats(self, node: Any) -> None:
        """Toolheim lets the later one win, which must not lose a warrior or a list of them."""
        seen: dict[str, Any] = {}
        for key, value in node.value:
            name, earlier = str(key.value), seen.get(str(key.value), "")
            seen[name] = value.value
            if earlier and earlier != value.value:
                twice = f"Line {key.start_mark.line + 1} gives “{clip(name, 40)}” a second time"
                if name.lower() in ("warband", "hero", "group") or not isinstance(earlier, str):
                    raise Refusal(f"{twice}. Keep one, or begin a new entry with a dash.")
                self.warnings.append(f"{twice}, so “{clip(earlier, 60)}” is left out.")


def parse_yaml(text: str) -> tuple[Value, list[str]]:
    """With a warning for each value that a repeated key replaces."""
    depth = aliases = 0
    documents: list[Any] = []
    try:
        for parts, event in enumerate(yaml.parse(text, _TextLoader)):
            if parts > limits.YAML_PARTS:
                raise Refusal(f"The YAML has over {limits.YAML_PARTS:,} keys and values.")
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            aliases += isinstance(event, yaml.AliasEvent)
            if depth > limits.NESTING:
                raise limits.too_deep()
            if aliases > limits.YAML_ALIASES:
                raise Refusal(f"The file has over {limits.YAML_ALIASES} YAML aliases (*name).")
        loader = _TextLoader(text)
        while loader.check_data():
            documents += filter(None, [loader.get_data()])
    except yaml.MarkedYAMLError as error:
        # The parser looks ahead, so it can reach its own limit first.
        if "nesting depth" in str(error.problem):
            raise limits.too_deep() from error
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        near = "\n".join(text.splitlines()[max(line - 2, 0) : line])
        hints = (hint for mark, hint in _YAML_HINTS.items() if mark in near)
        colon = near.rpartition("\n")[2].count(": ") > 1 and "mapping values" in str(error.problem)
        usual = "Put quotes round a value with a colon in it." if colon else ""
        hint = next(hints, usual or "Check its indent, colons and quotes.")
        raise Refusal(f"Line {line}: the YAML cannot be read ({error.problem}). {hint}") from error
    except yaml.YAMLError as error:
        raise Refusal(f"The YAML is damaged: {str(error).splitlines()[0]}.") from error
    if len(documents) != 1:
        raise Refusal(f"The file holds {len(documents)} YAML documents. Give it one roster.")
    return Value(documents[0]), loader.warnings[: limits.WARRIORS]


def parse_xml(data: bytes) -> Element:
    limits.check_tags(data)
    depth = 0
    try:
        for event, element in ElementTree.iterparse(
            BytesIO(data), ("start", "end"), forbid_dtd=True
        ):
            depth += 1 if event == "start" else -1
            if depth > limits.NESTING:
                raise limits.too_deep()
            root: Element = element
    except DefusedXmlException as error:
        raise Refusal("The XML declares a document type, which no roster does.") from error
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise Refusal(f"The XML is damaged or cut off: {error}.") from error
    return root


def unpack(data: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            members = archive.infolist()
            if sum(member.file_size for member in members) > limits.UNPACKED_BYTES:
                most = limits.UNPACKED_BYTES // 2**20
                raise Refusal(f"The file unpacks to over {most} MB, the most that a roster may.")
            if any(
                m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members
            ):
                raise Refusal("The zip file is damaged, or packed in a way that no roster is.")
            # Asking for no more than the stated size bounds a member that understates it.
            return {m.filename: archive.open(m).read(m.file_size + 1) for m in members}
    except _ZIP_ERRORS as error:
        raise Refusal(
            "The zip or Excel file is damaged, cut off or locked. Save it again."
        ) from error
