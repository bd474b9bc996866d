"""Lasting rules about who may be hired, how many, and who leads."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.ruleset import Rules
from rules.core.traits import Perk
from rules.core.values import (
    HirelingSlug,
    Labels,
    UnitSlug,
    WarbandSlug,
)
from rules.core.words import listed


class Ratio(Perk):
    """Checked only when hiring, so losses never force a dismissal."""

    kind: Literal["ratio"] = "ratio"
    title = "Limit his type by the number of another"

    most: int = Field(1, ge=1, le=60, title="At most")
    together: tuple[UnitSlug, ...] = Field((), title="Counted together with")
    per: tuple[UnitSlug, ...] = Field((), title="For each", description="Empty for the warband.")

    def words(self, rules: Rules) -> str:
        together, per = ([rules.name_of("unit", u) for u in us] for us in (self.together, self.per))
        sharing = f" and {listed(together)} together" if together else ""
        for_each = f" for each {listed(per, 'or')}" if per else ""
        return f"the warband may hire {self.most} of his type{sharing}{for_each}"


class NeedsUnit(Perk):
    kind: Literal["needs_unit"] = "needs_unit"
    title = "Be hired only beside another type"
    says = "he can be hired only if the warband has a {unit}"

    unit: UnitSlug


class LeaderRehired(Perk):
    kind: Literal["leader_rehired"] = "leader_rehired"
    title = "A lost leader's type can be hired again"

    at_once: bool = Field(False, title="No battle need be fought first")

    def words(self, rules: Rules) -> str:
        wait = "" if self.at_once else " once the next battle has been fought"
        return f"another leader can be hired{wait}, and takes command"


class Heir(Perk):
    """Several are tried in order. A warrior of the leader's own type always comes first.

    On a hireling, it makes him the heir before any of them.
    """

    kind: Literal["heir"] = "heir"
    title = "Say who succeeds the leader"

    units: tuple[UnitSlug, ...] = Field((), description="Leave empty for any hero.")
    by: Annotated[
        Literal["leadership", "experience", "choice"], Labels(choice="The player's choice")
    ] = Field("leadership", title="Chosen by")
    or_anyone: bool = Field(False, title="With none of them, the warband goes on")
    at_founding: bool = Field(False, title="He also leads a new warband that has no leader")

    def words(self, rules: Rules) -> str:
        who = listed((rules.name_of("unit", unit) for unit in self.units), "or") or "hero"
        by = "the player's choice" if self.by == "choice" else self.by
        end = "" if self.or_anyone or not self.units else ", or else the warband is destroyed"
        start = " or leads from the start without one" if self.at_founding else ""
        return f"a {who} succeeds the leader{start}, by {by}{end}"


class MayHire(Perk):
    """It holds for the warband, whatever its list says of them."""

    kind: Literal["may_hire"] = "may_hire"
    title = "Let the warband take on more hirelings"

    hirelings: tuple[HirelingSlug, ...] = ()
    like: tuple[WarbandSlug, ...] = Field((), title="And whoever works for")

    def words(self, rules: Rules) -> str:
        named = (rules.name_of("hireling", slug) for slug in self.hirelings)
        peers = (f"whoever works for {rules.name_of('warband', slug)}" for slug in self.like)
        return f"the warband may hire {listed([*named, *peers]) or 'nobody more'}"
