"""Equipment. An empty `group` means the stash."""

from typing import Literal

from rules.changes.base import Change, because
from rules.core.refusal import Conflict
from rules.core.roster import Condition, Gear, Roster
from rules.core.traits import Trait
from rules.core.values import Text, Uid


class _ToGear(Change):
    group: Uid = ""
    holder: Text = ""

    def apply(self, roster: Roster) -> Roster:
        if not self.group:
            return roster.but(stash=self.to(roster.stash))
        group = roster.group(self.group, self.holder)
        return roster.with_group(group.but(gear=self.to(group.gear)))

    def to(self, gear: tuple[Gear, ...]) -> tuple[Gear, ...]:
        raise NotImplementedError

    def _require(self, gear: tuple[Gear, ...], gear_id: str, name: str) -> None:
        if all(piece.id != gear_id for piece in gear):
            raise Conflict(f"{self.holder or 'The stash'} has no {name}.")


class GearAdded(_ToGear):
    kind: Literal["gear_added"] = "gear_added"
    gear: Gear
    why: Text = ""

    def to(self, gear: tuple[Gear, ...]) -> tuple[Gear, ...]:
        return (*gear, self.gear)

    def waived(self, roster: Roster) -> Change | None:
        return self.but(group="", holder="") if self.gear.movable else None

    def sentence(self) -> str:
        return because(f"{self.gear.name} goes to {self.holder or 'the stash'}", self.why)


class GearRemoved(_ToGear):
    kind: Literal["gear_removed"] = "gear_removed"
    id: Uid
    name: Text
    why: Text = ""
    # Half of a move, which the other half describes.
    quiet: bool = False

    def to(self, gear: tuple[Gear, ...]) -> tuple[Gear, ...]:
        self._require(gear, self.id, self.name)
        return tuple(piece for piece in gear if piece.id != self.id)

    def waived(self, roster: Roster) -> Change | None:
        """Takes it from wherever it has ended up."""
        places = [("", "", roster.stash), *((g.id, g.name, g.gear) for g in roster.groups)]
        for group, holder, held in places:
            if any(piece.id == self.id for piece in held):
                return self.but(group=group, holder=holder)
        return None

    def sentence(self) -> str:
        if self.quiet:
            return ""
        return because(f"{self.holder or 'The stash'} no longer has {self.name}", self.why)


class GearMarked(_ToGear):
    kind: Literal["gear_marked"] = "gear_marked"
    id: Uid
    name: Text
    trait: Trait
    # It can no longer be sold or moved.
    binds: bool = False

    def to(self, gear: tuple[Gear, ...]) -> tuple[Gear, ...]:
        self._require(gear, self.id, self.name)
        return tuple(self._marked(held) if held.id == self.id else held for held in gear)

    def _marked(self, gear: Gear) -> Gear:
        return gear.but(traits=(*gear.traits, self.trait), fixed=gear.fixed or self.binds)

    def sentence(self) -> str:
        return f"{self.name}: {self.trait.name}."


class GearInjured(_ToGear):
    """An animal that is equipment between battles."""

    kind: Literal["gear_injured"] = "gear_injured"

    id: Uid
    name: Text
    condition: Condition

    def to(self, gear: tuple[Gear, ...]) -> tuple[Gear, ...]:
        self._require(gear, self.id, self.name)
        return tuple(
            g.but(injuries=(*g.injuries, self.condition)) if g.id == self.id else g for g in gear
        )

    def sentence(self) -> str:
        return f"{self.name} suffers {self.condition.name}."
