from typing import Literal

from pydantic import Field

from rules.core.dice import Amount
from rules.core.traits import Perk
from rules.core.values import Count, Delta, ItemSlug, Mark, RowSlug, TableSlug, Uid, UnitSlug


class InjuryTable(Perk):
    kind: Literal["injury_table"] = "injury_table"
    title = "Roll for injuries on another table"
    says = "he rolls for injuries on {table}"

    table: TableSlug


class NoInjuryRoll(Perk):
    kind: Literal["no_injury_roll"] = "no_injury_roll"
    title = "Make no injury roll"
    says = "he makes no injury roll"


class ExtraInjuryRoll(Perk):
    kind: Literal["always_injury_roll"] = "always_injury_roll"
    title = "Roll for injuries even if left standing"
    says = "he makes an injury roll even if he was not put out of action"


class InjuryModifier(Perk):
    kind: Literal["injury_modifier"] = "injury_modifier"
    title = "Modify his D6 injury roll"
    says = "his injury roll is at {by:+}"

    by: Delta = 1


class InjuryReroll(Perk):
    kind: Literal["injury_reroll"] = "injury_reroll"
    title = "Re-roll his injury roll"
    says = "he may re-roll one injury roll after each battle"


class IgnoreInjuries(Perk):
    kind: Literal["ignore_injuries"] = "ignore_injuries"
    title = "Ignore some injury results"
    says = "he ignores {rows}"

    rows: tuple[RowSlug, ...] = Field(title="Results")


class LostHand(Perk):
    """With one, he holds a single one-handed item at a time. With two, only hooks."""

    kind: Literal["lost_hand"] = "lost_hand"
    title = "He has lost the use of a hand"
    says = "he has one hand fewer to hold things with"


class WeakArm(Perk):
    kind: Literal["weak_arm"] = "weak_arm"
    title = "Lower his Strength with one arm"
    says = "Strength {by:+} with that arm"

    by: Delta = -1


class FearModifier(Perk):
    """Several do not add up."""

    kind: Literal["fear_modifier"] = "fear_modifier"
    title = "Modify his fear tests"
    says = "his fear tests are at {by:+} Leadership"

    by: Delta = -1


class Prosthetic(Perk):
    """One may be bought for each condition that offers it. It cannot be moved or sold."""

    kind: Literal["prosthetic"] = "prosthetic"
    title = "He may buy a hook or a peg leg"
    says = "he may buy a {item} for {cost} gc"

    item: ItemSlug
    cost: Amount
    scaled: bool = Field(False, title="The campaign's price of healing applies")
    cures: Mark = Field("", title="Cancels conditions on that side that count as")


class VeteransModifier(Perk):
    kind: Literal["veterans_modifier"] = "veterans_modifier"
    title = "Modify the veterans roll"
    says = "the warband's veterans roll is at {by:+}"

    by: Delta = -1


class SetApart(Perk):
    """No recruit may join him."""

    kind: Literal["set_apart"] = "set_apart"
    title = "A henchman stays in a group of his own"
    says = "no recruit may join him"

    may_join: bool = Field(False, title="He may join a group with his profile and equipment")


class SettlementRoll(Perk):
    """Rolled once in a post-battle sequence, the first time it matters."""

    kind: Literal["settlement_roll"] = "settlement_roll"
    title = "Roll a D6 when he enters the settlement"
    says = "in each market, on a D6 of {roll} he is {outcome}"

    roll: Count
    outcome: Literal["turned_away", "charged_half"]


class NeverLeads(Perk):
    kind: Literal["never_leads"] = "never_leads"
    title = "He can never lead the warband"
    says = "he can never lead the warband"


class Heir(Perk):
    """Without one of these, the warband is destroyed when its leader goes."""

    kind: Literal["heir"] = "heir"
    title = "Only some warriors can succeed the leader"
    says = "only a {units} can succeed the leader"

    units: tuple[UnitSlug, ...]


class Parted(Perk):
    """Only the loss of equipment makes one, so the editor does not offer it."""

    kind: Literal["parted"] = "parted"
    title = ""
    says = "he may rejoin his old group once he is equipped like it"

    group: Uid
    # He cannot fight until then.
    idle: bool = False
