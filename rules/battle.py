"""The record of one battle, which every warband's aftermath reads."""

from typing import Literal

from rules.roster import Role
from rules.values import Count, Frozen, Name, Slug, Text, Uid

Result = Literal["", "won", "lost", "draw"]


class Fighter(Frozen):
    """A warrior who took part, as he was when the battle began."""

    id: Uid
    name: Name
    role: Role
    unit_name: Name


class Force(Frozen):
    """One warband in the battle, or a guest from outside the campaign."""

    warband: Uid
    name: Name
    type: Slug = ""
    type_name: Text = ""
    rating: Count = 0
    guest: bool = False
    # Forces with the same team are allies.
    team: Count = 0
    leader: Uid = ""
    fighters: tuple[Fighter, ...] = ()
    result: Result = ""
    routed: bool = False


class Casualty(Frozen):
    """A warrior who ended the battle out of action, and whom he has to blame."""

    warrior: Uid
    by_warrior: Uid = ""
    by_warband: Uid = ""
    by_creature: Text = ""


class Fact(Frozen):
    """Something else that happened to a warrior: he fled, fell in, or took so many wounds."""

    warrior: Uid
    name: Slug
    count: Count = 1


class Battle(Frozen):
    id: Uid
    scenario: Slug = ""
    chapter: Count = 1
    forces: tuple[Force, ...] = ()
    casualties: tuple[Casualty, ...] = ()
    facts: tuple[Fact, ...] = ()
    # The ids of gear that was used, for items that are used up or have side effects.
    items_used: tuple[Uid, ...] = ()

    def force(self, warband: str) -> Force:
        return next(force for force in self.forces if force.warband == warband)

    def enemies(self, warband: str) -> list[Force]:
        team = self.force(warband).team
        return [force for force in self.forces if force.team != team]

    def fighter(self, warrior: str) -> Fighter | None:
        fighters = (fighter for force in self.forces for fighter in force.fighters)
        return next((fighter for fighter in fighters if fighter.id == warrior), None)

    def casualty(self, warrior: str) -> Casualty | None:
        return next((each for each in self.casualties if each.warrior == warrior), None)

    def standing(self, warrior: str) -> bool:
        """He fought and was not put out of action."""
        return self.fighter(warrior) is not None and self.casualty(warrior) is None

    def fact(self, warrior: str, name: str) -> int:
        return sum(f.count for f in self.facts if f.warrior == warrior and f.name == name)
