"""Names and notes, which can be changed at any time."""

from typing import Literal

from rules.changes.warband import NotesWritten, Renamed
from rules.changes.warriors import WarriorRenamed
from rules.core.refusal import Refusal
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.core.values import Name, Text, Uid
from rules.running.sequence import Action, RuleSequence
from rules.warband.groups import member_name


class Rename(Action):
    """A warrior, a group or, with no `id`, the warband. What is left out stays as it is."""

    kind: Literal["rename"] = "rename"

    id: Uid = ""
    name: Name
    notes: Text | None = None
    # New names for a group's members, by id.
    members: dict[Uid, Name] = {}

    def title(self, roster: Roster, rules: Rules) -> str:
        old = self._old_name(roster)
        return f"Renamed {old} to {self.name}" if old != self.name else f"Edited {old}"

    def run(self, sequence: RuleSequence) -> None:
        roster = sequence.roster
        old = self._old_name(roster)
        group = next((group for group in roster.groups if group.id == self.id), None)
        if old != self.name:
            renamed = WarriorRenamed(id=self.id, old_name=old, name=self.name)
            sequence.apply(renamed if self.id else Renamed(name=self.name))
        for member in group.members if group else ():
            name = self.members.get(member.id, member.name)
            if name == member.name:
                name = self._following(name, old)
            if name != member.name and member.id != self.id:
                sequence.apply(WarriorRenamed(id=member.id, old_name=member.name, name=name))
        if self.notes is not None and self.notes != (group or roster).notes:
            if self.id and group is None:
                raise Refusal("A henchman's notes belong to his group.")
            sequence.apply(NotesWritten(group=self.id, name=self.name, notes=self.notes))
        if not sequence.changes:
            raise Refusal("Nothing was changed.")

    def _old_name(self, roster: Roster) -> str:
        if not self.id:
            return roster.name
        return (roster.find(self.id)[1] if roster.has(self.id) else roster.group(self.id)).name

    def _following(self, name: str, old_group: str) -> str:
        """A member who is only numbered follows his group's name."""
        number = name.rpartition("#")[2]
        if number.isdigit() and name == member_name(old_group, number):
            return member_name(self.name, number)[:100]
        return self.name if name == old_group else name
