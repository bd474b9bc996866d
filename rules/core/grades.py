"""How official a warband list, hireling, item or skill is, on the scale that players use."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from rules.core.values import Frozen, Labels, OnlyIf

GradeName = Literal["core", "1a", "1b", "1c", "2a"]
GRADES: tuple[GradeName, ...] = get_args(GradeName)
GRADE_NAMES: dict[str, str] = {
    "core": "Core",
    "1a": "Grade 1a",
    "1b": "Grade 1b",
    "1c": "Grade 1c",
    "2a": "Grade 2a",
}
GRADE_MEANINGS: dict[str, str] = {
    "core": "From the rulebook.",
    "1a": "Published by Games Workshop, and official.",
    "1b": "Published by Games Workshop, but never made official.",
    "1c": "Made by players, and widely accepted.",
    "2a": "Made by players, and less tested.",
}
Grade = Annotated[GradeName, Labels(**GRADE_NAMES)]


class Graded(Frozen):
    """A rule that a campaign may allow or not."""

    grade: Annotated[Grade | None, OnlyIf("grade")] = Field(
        None, description="Only a release sets it. A club's own have none, and are always allowed."
    )
