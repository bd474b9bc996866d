"""Experience and what it brings."""

from typing import Literal

from rules.changes.base import Change, because
from rules.core.refusal import Conflict
from rules.core.roster import Advance, Group, KnownSpell, Named, Roster
from rules.core.values import STAT_NAMES, Count, Delta, Name, Slug, Stat, Text, Uid


class _ToGroup(Change):
    group: Uid
    name: Name

    def apply(self, roster: Roster) -> Roster:
        return roster.with_group(self.to(roster.group(self.group, self.name)))

    def to(self, group: Group) -> Group:
        raise NotImplementedError


class XpChanged(_ToGroup):
    kind: Literal["xp"] = "xp"
    by: Delta
    why: Text = ""

    def to(self, group: Group) -> Group:
        if group.xp + self.by < 0:
            raise Conflict(f"{self.name} has only {group.xp} experience.")
        return group.but(xp=group.xp + self.by)

    def sentence(self) -> str:
        return because(f"{self.name}: {self.by:+} experience", self.why)


class AdvanceTaken(_ToGroup):
    """One with no characteristic only marks an advance as spent, on a skill or the like."""

    kind: Literal["advance"] = "advance"
    advance: Advance

    def to(self, group: Group) -> Group:
        return group.but(advances=(*group.advances, self.advance))

    def sentence(self) -> str:
        advance = self.advance
        if advance.stat is None:
            return f"{self.name}: {advance.text}." if advance.text else ""
        what = f"{self.name}: {advance.by:+} {STAT_NAMES[advance.stat]}"
        return because(what, advance.text or "advance")


class SkillLearnt(_ToGroup):
    kind: Literal["skill_learnt"] = "skill_learnt"
    skill: Named
    # The skill can be learnt more than once.
    again: bool = False

    def to(self, group: Group) -> Group:
        if self.skill in group.skills and not self.again:
            raise Conflict(f"{self.name} already has {self.skill.name}.")
        return group.but(skills=(*group.skills, self.skill))

    def sentence(self) -> str:
        return f"{self.name} learns {self.skill.name}."


class SkillLost(_ToGroup):
    kind: Literal["skill_lost"] = "skill_lost"
    skill: Named

    def to(self, group: Group) -> Group:
        if self.skill not in group.skills:
            raise Conflict(f"{self.name} does not have {self.skill.name}.")
        return group.but(skills=tuple(skill for skill in group.skills if skill != self.skill))

    def sentence(self) -> str:
        return f"{self.name} loses {self.skill.name}."


class SkillListOpened(_ToGroup):
    kind: Literal["skill_list_opened"] = "skill_list_opened"
    skill_list: Slug
    list_name: Name

    def to(self, group: Group) -> Group:
        return group.but(skill_lists=tuple(dict.fromkeys((*group.skill_lists, self.skill_list))))

    def sentence(self) -> str:
        return f"{self.name} may now pick {self.list_name} skills."


class SpellLearnt(_ToGroup):
    """Learning one he already knows makes it 1 easier."""

    kind: Literal["spell_learnt"] = "spell_learnt"
    spell: KnownSpell
    again: bool = False

    def to(self, group: Group) -> Group:
        if all(known.name != self.spell.name for known in group.spells):
            return group.but(spells=(*group.spells, self.spell))
        spells = tuple(
            known.but(easier_by=known.easier_by + 1) if known.name == self.spell.name else known
            for known in group.spells
        )
        return group.but(spells=spells)

    def sentence(self) -> str:
        if self.again:
            return f"{self.spell.name} becomes 1 easier for {self.name}."
        return f"{self.name} learns {self.spell.name}."


class SpellLost(_ToGroup):
    kind: Literal["spell_lost"] = "spell_lost"
    spell_name: Name

    def to(self, group: Group) -> Group:
        kept = tuple(spell for spell in group.spells if spell.name != self.spell_name)
        if kept == group.spells:
            raise Conflict(f"{self.name} does not know {self.spell_name}.")
        return group.but(spells=kept)

    def sentence(self) -> str:
        return f"{self.name} forgets {self.spell_name}."


class MutationGained(_ToGroup):
    kind: Literal["mutation_gained"] = "mutation_gained"
    mutation: Named

    def to(self, group: Group) -> Group:
        return group.but(mutations=(*group.mutations, self.mutation))

    def sentence(self) -> str:
        return f"{self.name} gains {self.mutation.name}."


class MutationLost(_ToGroup):
    """One of them, where he has the same mutation twice."""

    kind: Literal["mutation_lost"] = "mutation_lost"
    mutation: Named

    def to(self, group: Group) -> Group:
        if self.mutation not in group.mutations:
            raise Conflict(f"{self.name} does not have {self.mutation.name}.")
        kept = list(group.mutations)
        kept.remove(self.mutation)
        return group.but(mutations=tuple(kept))

    def sentence(self) -> str:
        return f"{self.name} loses {self.mutation.name}."


class CharacteristicSettled(_ToGroup):
    """One that was rolled whenever it was needed gets a value for good."""

    kind: Literal["characteristic_settled"] = "characteristic_settled"

    stat: Stat
    value: Count

    def to(self, group: Group) -> Group:
        return group.but(base={**group.base, self.stat: self.value})

    def sentence(self) -> str:
        return f"{self.name}: {STAT_NAMES[self.stat]} is {self.value} from now on."
