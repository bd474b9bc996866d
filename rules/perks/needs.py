"""Equipment that a warrior or a warband may not go without."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.ruleset import Rules
from rules.core.traits import Perk
from rules.core.values import Count, Labels
from rules.core.wares import Wares


class MustHave(Perk, Wares):
    """A new warband cannot fight its first battle until it is met."""

    kind: Literal["must_have"] = "must_have"
    title = "Make some equipment compulsory"

    least: int = Field(1, ge=1, le=20, title="How many")
    whose: Annotated[
        Literal["his", "warband"], Labels(his="Each warrior", warband="The warband as a whole")
    ] = Field("his", title="Who needs it")
    replaced_first: bool = Field(
        False, title="If it is lost, nothing else is hired or bought until it is replaced"
    )
    sells_below: Count = Field(
        0,
        title="All wyrdstone is sold if there is less gold than this for each that is lacking",
        description="0 if it need not be.",
    )

    def needed(self, rules: Rules) -> str:
        return f"{self.least} x {self.wares(rules)}" if self.least > 1 else self.wares(rules)

    def words(self, rules: Rules) -> str:
        who = "he" if self.whose == "his" else "the warband"
        later = ", and replace it before any other spending" if self.replaced_first else ""
        if self.sells_below:
            later += f", selling all wyrdstone if there is not {self.sells_below} gc for each"
        return f"{who} must start with {self.needed(rules)}{later}"
