from typing import Literal

from pydantic import Field

from rules.core.measures import Measures, times_words
from rules.core.ruleset import Rules
from rules.core.traits import Perk
from rules.core.values import Count, SettingSlug
from rules.core.words import counted


class ExplorationDice(Perk):
    kind: Literal["exploration_dice"] = "exploration_dice"
    title = "Roll more exploration dice"

    dice: Count = 1
    per: Measures = Field((), title="Times")
    discard: Count = Field(0, title="Then discard")
    own: bool = Field(False, title="The discard is from his own dice")
    chosen: bool = Field(False, title="They are not rolled: the player chooses what they show")
    copies: bool = Field(
        False,
        title="No die is added: his own is not rolled, and copies one that the player picks",
    )
    chart: SettingSlug = Field("", title="On the warband: the locations are those of the setting")

    def words(self, rules: Rules) -> str:
        chart = f", on the chart of {rules.name_of('setting', self.chart)}" if self.chart else ""
        if self.copies:
            return "while another hero explores, his die is not rolled and copies one that is"
        dice = counted(self.dice, "more die", "more dice")
        dice += times_words(self.per, rules)
        whose = " of his own" if self.own else ""
        discard = f", and then discards {self.discard}{whose}" if self.discard else ""
        dice += " of the player's choosing" if self.chosen else ""
        return f"{'he' if self.own else 'the warband'} explores with {dice}{discard}{chart}"


class ExplorationReroll(Perk):
    kind: Literal["exploration_reroll"] = "exploration_reroll"
    title = "Re-roll exploration dice"

    dice: Count = 1
    leadership_test: bool = Field(False, title="Only if he passes a Leadership test")
    all_at_once: bool = Field(False, title="Each re-roll is of all the dice, or of none")
    another_on: int = Field(
        0,
        ge=0,
        le=6,
        title="D6 needed for another",
        description="Each after that needs 1 more, until one fails. 0 for no more.",
    )

    def words(self, rules: Rules) -> str:
        dice = counted(self.dice, "exploration die", "exploration dice")
        if self.all_at_once:
            dice = "all the exploration dice together"
        test = " if he passes a Leadership test" if self.leadership_test else ""
        more = f", then another on a {self.another_on}+, and so on" if self.another_on else ""
        return f"{dice} may be re-rolled{test}{more}"


class ExplorationShift(Perk):
    kind: Literal["exploration_shift"] = "exploration_shift"
    title = "Move an exploration die by 1"

    to_match: bool = Field(False, title="It is turned to match another die instead")

    def words(self, rules: Rules) -> str:
        how = "turned to match another" if self.to_match else "moved up or down by 1"
        return f"one exploration die may be {how}"
