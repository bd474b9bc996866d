"""A warrior turns into another type."""

from typing import Literal

from rules.changes.base import Change
from rules.core.refusal import Conflict
from rules.core.roster import (
    Group,
    Roster,
)
from rules.core.values import Name, Uid

Kept = Literal["rank", "profile", "experience", "skills", "spells", "injuries", "equipment"]
_FIELDS: dict[Kept, tuple[str, ...]] = {
    "rank": ("role",),
    "profile": ("base", "advances", "mutations"),
    "experience": ("xp", "settled_xp", "extra_advances"),
    "skills": ("skill_lists",),
    "spells": ("spells",),
    "injuries": (),
    "equipment": ("gear",),
}


class Became(Change):
    """A warrior who is alone in his group turns into another type, keeping some of what he had."""

    kind: Literal["became"] = "became"

    warrior: Uid
    name: Name
    # A fresh warrior of the new type.
    fresh: Group
    keeps: tuple[Kept, ...] = ()

    def apply(self, roster: Roster) -> Roster:
        old, warrior = roster.find(self.warrior, self.name)
        if len(old.members) > 1:
            raise Conflict(f"{self.name} is one of {old.name}, who stay as they are.")
        kept = {field: getattr(old, field) for part in self.keeps for field in _FIELDS[part]}
        group = self.fresh.but(name=old.name, notes=old.notes, **kept)
        if "skills" in self.keeps:
            group = group.but(skills=tuple(dict.fromkeys((*old.skills, *self.fresh.skills))))
        if "injuries" not in self.keeps:
            warrior = warrior.but(conditions=(), games_to_miss=0, laid_up=0)
        if "experience" in self.keeps and ("profile" not in self.keeps or group.role != old.role):
            spent = tuple(advance.but(earned=False) for advance in group.advances)
            group = group.but(settled_xp=old.xp, extra_advances=0, advances=spent)
        elif "profile" in self.keeps and "experience" not in self.keeps:
            group = group.but(advances=tuple(a.but(earned=False) for a in group.advances))
        group = group.but(
            id=old.id if group.role == old.role else self._new_id(group), members=(warrior,)
        )
        demoted = roster.leader == warrior.id and group.role == "henchman"
        return roster.but(
            groups=tuple(group if other.id == old.id else other for other in roster.groups),
            leader="" if demoted else roster.leader,
        )

    def _new_id(self, group: Group) -> str:
        return self.fresh.id if group.role == "henchman" else self.warrior

    def sentence(self) -> str:
        return f"{self.name} becomes a {self.fresh.unit_name}."
