from typing import Literal

from pydantic import Field

from rules.traits import Perk
from rules.values import Count


class ExplorationDice(Perk):
    kind: Literal["exploration_dice"] = "exploration_dice"
    title = "Roll more exploration dice"
    says = "{dice} more exploration dice are rolled, of which {discard} are discarded"

    dice: Count = 1
    discard: Count = Field(0, title="Then discard")
    own: bool = Field(False, title="The discard is from his own dice")


class ExplorationReroll(Perk):
    kind: Literal["exploration_reroll"] = "exploration_reroll"
    title = "Re-roll exploration dice"
    says = "up to {dice} of the exploration dice may be re-rolled"

    dice: Count = 1
    leadership_test: bool = Field(False, title="Only if he passes a Leadership test")


class ExplorationShift(Perk):
    kind: Literal["exploration_shift"] = "exploration_shift"
    title = "Move an exploration die by 1"
    says = "one exploration die may be moved up or down by 1"


class ExtraShards(Perk):
    kind: Literal["extra_shards"] = "extra_shards"
    title = "Find more wyrdstone"
    says = "each exploration finds {shards} more wyrdstone"

    shards: Count = 1
