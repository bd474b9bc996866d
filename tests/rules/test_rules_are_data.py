"""No code or template tells one warband, unit, item, row or location from another."""

import ast
import re
from pathlib import Path

import pytest

from rules.authoring.parts import walk
from tests.scripting import built_in

ROOT = Path(__file__).parents[2]
PACKAGES = (
    "rules", "campaigns", "rulebook", "injuries", "scenarios", "warbands", "battles", "chronicle",
    "club", "territories", "exchange", "mordheim_site",
)  # fmt: skip
IDENTITIES = {
    "slug",
    "name",
    "item",
    "material",
    "unit",
    "unit_name",
    "type",
    "type_name",
    "origin",
}
# The defaults of fields, from which the app finds every other table.
STARTING_POINTS = {"hero-injuries", "magical-artefacts"}
PARTS = [part.value for rule in built_in() for part in walk(rule)]
SLUGS = {value.slug for value in PARTS if hasattr(value, "slug")}
KNOWN = SLUGS | {value.name for value in PARTS if hasattr(value, "slug") and hasattr(value, "name")}


def literals(*nodes):
    found = (each for node in nodes for each in ast.walk(node) if isinstance(each, ast.Constant))
    return {each.value for each in found if isinstance(each.value, str)}


def is_identity(node):
    return getattr(node, "attr", getattr(node, "id", "")) in IDENTITIES


def branches(source):
    """The built-in slugs and names that it tests for, and any many-worded slug that it holds."""
    tree = ast.parse(source)
    tested = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Compare) and any(map(is_identity, [node.left, *node.comparators])):
            tested |= literals(node.left, *node.comparators)
        elif isinstance(node, ast.Match) and is_identity(node.subject):
            tested |= literals(*(case.pattern for case in node.cases))
        elif isinstance(node, ast.Subscript) and is_identity(node.slice):
            tested |= literals(node.value)
    held = {text for text in literals(tree) & SLUGS if "-" in text}
    return (tested & KNOWN) | (held - STARTING_POINTS)


@pytest.mark.parametrize(
    "source",
    [
        "roster.type == 'skaven'",
        "'Troll' != group.unit_name",
        "gear.item in ('sword', 'x')",
        "{'well': 1}[row.slug]",
        "match row.name:\n case 'Dead': pass",
        "SPECIAL = ['rat-ogre']",
    ],
)
def test_the_check_sees_each_way_of_branching(source):
    assert len(branches(source)) == 1


@pytest.mark.slow
def test_no_code_branches_on_a_name_or_slug():
    paths = [path for package in PACKAGES for path in (ROOT / package).rglob("*.py")]

    found = {path.name: names for path in paths if (names := branches(path.read_text("utf-8")))}

    assert len(paths) > 200 and found == {}


def test_no_template_does():
    comparison = re.compile(rf"\.(?:{'|'.join(IDENTITIES)}) (?:==|!=|in|not in) [\"']([^\"']+)")
    pages = [path.read_text("utf-8") for path in (ROOT / "templates").rglob("*.html")]

    assert pages and {name for page in pages for name in comparison.findall(page)} & KNOWN == set()
