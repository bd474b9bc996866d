"""Writes the list of the rule language's parts into the architecture page, from the types."""

from pathlib import Path
from typing import get_args

from rules.authoring.slots import members
from rules.authoring.topics import by_topic
from rules.core.measures import Measured
from rules.core.traits import Effect, Guard, Moment, Perk
from rules.perks.bars import Barrable
from rules.perks.modifiers import Quantity
from rules.perks.options import Occasion

PAGE = Path(__file__).parents[1] / "docs" / "architecture.md"
HEADING = "## Vocabulary\n"
SETS = {
    "Numbers that a `modifier` changes": Quantity,
    "What a measure counts": Measured,
    "Moments for a trigger": Moment,
    "Occasions for an `option`": Occasion,
    "What `barred` forbids": Barrable,
}


def _named(names):
    return ", ".join(f"`{name}`" for name in names)


def section():
    lines = [HEADING, "`python -m tests.vocabulary` writes this section from the types."]
    for title, union in (("Effects", Effect), ("Perks", Perk), ("Guards", Guard)):
        kinds = members(union)
        lines += ["", f"### {title}", "", "| Topic | Kind | In the editor |", "|---|---|---|"]
        for topic, under in by_topic(kinds).items():
            for place, kind in enumerate(under):
                lines.append(f"| {'' if place else topic} | `{kind}` | {kinds[kind].title} |")
    lines += ["", "### Closed sets", "", "| Set | Values |", "|---|---|"]
    lines += (f"| {title} | {_named(get_args(values))} |" for title, values in SETS.items())
    return "\n".join(lines) + "\n"


def page():
    return PAGE.read_text("utf-8").partition(HEADING)[0] + section()


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
