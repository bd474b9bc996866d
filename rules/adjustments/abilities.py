"""Experience, characteristics, skills, spells and mutations."""

from typing import Literal

from rules.adjustments.base import Adjustment
from rules.changes.base import Change
from rules.changes.growth import (
    AdvanceTaken,
    MutationGained,
    MutationLost,
    SkillLearnt,
    SkillListOpened,
    SkillLost,
    SpellLearnt,
    SpellLost,
    XpChanged,
)
from rules.core.catalogue import Mutation, Skill, SkillList, SpellList
from rules.core.refusal import Refusal
from rules.core.roster import Advance, KnownSpell, Named, Roster
from rules.core.ruleset import Rules
from rules.core.values import STAT_NAMES, Delta, Name, Slug, Stat
from rules.running.profile import floor, natural
from rules.running.sequence import RuleSequence

HIGHEST = 99


class AdjustExperience(Adjustment):
    """Thresholds that it passes earn advances as usual."""

    kind: Literal["adjust_experience"] = "adjust_experience"

    by: Delta

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"{self.holder(roster)[1]}: {self.by:+} experience"

    def run(self, sequence: RuleSequence) -> None:
        if not self.by:
            raise Refusal("Give the experience to add, or a negative amount to take.")
        group, name = self.holder(sequence.roster)
        sequence.apply(XpChanged(group=group, name=name, by=self.by))


class AdjustCharacteristic(Adjustment):
    kind: Literal["adjust_characteristic"] = "adjust_characteristic"

    stat: Stat
    by: Delta

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"{self.holder(roster)[1]}: {self.by:+} {STAT_NAMES[self.stat]}"

    def run(self, sequence: RuleSequence) -> None:
        group, name = self.holder(sequence.roster)
        now, stat = natural(sequence.subject(self.warrior), self.stat), STAT_NAMES[self.stat]
        if now is None:
            raise Refusal(f"{name} has no fixed {stat} to change.")
        if not self.by:
            raise Refusal(f"Give the {stat} to add, or a negative amount to take.")
        if not floor(self.stat) <= now + self.by <= HIGHEST:
            raise Refusal(f"{name} has {stat} {now}, which cannot become {now + self.by}.")
        advance = Advance(
            id=sequence.new_id("stat"), stat=self.stat, by=self.by, text="Adjustment", earned=False
        )
        sequence.apply(AdvanceTaken(group=group, name=name, advance=advance))


class GiveAbility(Adjustment):
    kind: Literal["adjust_give_ability"] = "adjust_give_ability"

    what: Literal["skill", "skill_list", "spell", "mutation"]
    slug: Slug
    spell_list: Slug = ""

    def _change(self, roster: Roster, rules: Rules) -> Change:
        group, name = self.holder(roster)
        if self.what == "skill":
            skill = Named(slug=self.slug, name=rules.get(Skill, self.slug).name)
            return SkillLearnt(group=group, name=name, skill=skill)
        if self.what == "skill_list":
            list_name = rules.get(SkillList, self.slug).name
            return SkillListOpened(
                group=group, name=name, skill_list=self.slug, list_name=list_name
            )
        if self.what == "mutation":
            mutation = Named(slug=self.slug, name=rules.get(Mutation, self.slug).name)
            return MutationGained(group=group, name=name, mutation=mutation)
        spells = rules.get(SpellList, self.spell_list)
        for spell in spells.spells:
            if spell.slug == self.slug:
                known = KnownSpell(slug=spell.slug, name=spell.name, list=spells.slug)
                again = any(known.name == spell.name for known in roster.group(group).spells)
                return SpellLearnt(group=group, name=name, spell=known, again=again)
        raise Refusal(f"{spells.name} has no such spell.")

    def title(self, roster: Roster, rules: Rules) -> str:
        return self._change(roster, rules).sentence().removesuffix(".")

    def run(self, sequence: RuleSequence) -> None:
        sequence.apply(self._change(sequence.roster, sequence.rules))


class TakeAbility(Adjustment):
    """It names the ability, since an imported one may have nothing but a name."""

    kind: Literal["adjust_take_ability"] = "adjust_take_ability"

    name: Name

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"Took {self.name} from {self.holder(roster)[1]}"

    def run(self, sequence: RuleSequence) -> None:
        group, _ = sequence.roster.find(self.warrior)
        skill = next((skill for skill in group.skills if skill.name == self.name), None)
        mutation = next(
            (mutation for mutation in group.mutations if mutation.name == self.name), None
        )
        if skill:
            sequence.apply(SkillLost(group=group.id, name=group.name, skill=skill))
        elif mutation:
            sequence.apply(MutationLost(group=group.id, name=group.name, mutation=mutation))
        else:
            sequence.apply(SpellLost(group=group.id, name=group.name, spell_name=self.name))
