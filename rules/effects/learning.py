"""Skills, spells and mutations that a rule gives or takes."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from rules.changes.growth import (
    MutationGained,
    SkillLearnt,
    SkillListOpened,
    SkillLost,
    SpellLearnt,
)
from rules.core.catalogue import Mutation, Skill, SpellList
from rules.core.dice import Amount
from rules.core.questions import Option
from rules.core.roster import Named
from rules.core.ruleset import Rules
from rules.core.traits import Effect
from rules.core.values import (
    Family,
    Labels,
    MutationSlug,
    OnlyIf,
    SkillListSlug,
    SkillSlug,
    SpellListSlug,
)
from rules.core.words import listed
from rules.growth.experience import nothing_to_gain, spends_advance
from rules.growth.skills import heroes_lists, own_lists, skill_options, standard_lists
from rules.growth.spells import learn_spell, own_spell_lists, spell_noun, teach
from rules.perks.options import RuleOption
from rules.running.moments import fire_learnt
from rules.running.options import options_at, take, why_too_dear
from rules.running.rolling import at_random
from rules.running.scope import Scope
from rules.running.subject import Found, Subject
from rules.warband.mutations import why_too_few_arms

# No slug holds a colon, so a spell list's or a rule's option cannot be taken for a skill's.
SPELL, INSTEAD = "spell:", "table:"


def _instead(subject: Subject) -> dict[str, Found[RuleOption]]:
    return {option.perk.slug: option for option in options_at(subject.perks(RuleOption), "skill")}


def _in_its_place(subject: Subject) -> list[Option]:
    return [
        Option(
            INSTEAD + slug,
            option.perk.name,
            option.perk.help(subject.rules),
            why_too_dear(option.perk, subject.roster, subject.rules),
            heading="In its place",
        )
        for slug, option in _instead(subject).items()
    ]


class GainSkill(Effect):
    kind: Literal["gain_skill"] = "gain_skill"
    title = "Learn a skill"
    personal = True

    lists: Annotated[
        Literal["own", "any_standard"],
        Labels(own="His own", any_standard="Any standard list, or his warband's"),
    ] = Field("own", title="From which lists")
    skills: tuple[SkillSlug, ...] = Field((), title="Or one of these, whatever his lists")
    skill_list: SkillListSlug = Field("", title="Or one from this list")
    or_spell: bool = Field(False, title="A caster may roll a new spell instead")

    def run(self, scope: Scope) -> None:
        subject = scope.subject
        options = (
            self._named(subject) if self.skills else skill_options(subject, self._lists(subject))
        )
        or_spell = self.or_spell and not subject.why_barred("new_spells")
        for spells in own_spell_lists(subject) if or_spell else ():
            label = f"Roll a new {spell_noun(spells)}"
            options.insert(0, Option(SPELL + spells.slug, label, heading=spells.name))
        # A gamble is never forced on one who has nothing else to learn, nor swapped for a
        # skill that a rule names.
        named = self.skills or self.skill_list
        if not named and spends_advance(scope) and any(not option.barred for option in options):
            options += _in_its_place(subject)
        chosen = scope.choose("New skill", options)
        if not chosen:
            nothing_to_gain(scope)
        elif chosen.startswith(SPELL):
            learn_spell(scope, chosen.removeprefix(SPELL))
        elif chosen.startswith(INSTEAD):
            slug = chosen.removeprefix(INSTEAD)
            take(scope.at(slug), _instead(subject)[slug])
        else:
            skill = Named(slug=chosen, name=subject.rules.get(Skill, chosen).name)
            group = subject.group
            again = skill in group.skills
            scope.sequence.apply(
                SkillLearnt(group=group.id, name=group.name, skill=skill, again=again)
            )
            if not again:
                fire_learnt(scope, subject.rules.get(Skill, chosen))

    def _named(self, subject: Subject) -> list[Option]:
        known = {skill.slug for skill in subject.group.skills}
        skills = (subject.rules.get(Skill, slug) for slug in self.skills)
        return [
            Option(s.slug, s.name, s.text) for s in skills if s.repeatable or s.slug not in known
        ]

    def _lists(self, subject: Subject) -> list[str]:
        if self.skill_list:
            return [self.skill_list]
        if self.lists == "own":
            return own_lists(subject)
        special = [] if subject.group.hired else heroes_lists(subject)
        return list(dict.fromkeys((*standard_lists(subject.rules), *own_lists(subject), *special)))

    def words(self, rules: Rules) -> str:
        if self.skills:
            return (
                f"he learns {listed((rules.name_of('skill', slug) for slug in self.skills), 'or')}"
            )
        lists = "his own lists" if self.lists == "own" else "any standard list or his warband's"
        lists = rules.name_of("skill_list", self.skill_list) or lists
        return f"he learns a skill from {lists}" + (
            ", or a spell if a caster" if self.or_spell else ""
        )


class LoseSkills(Effect):
    kind: Literal["lose_skills"] = "lose_skills"
    title = "Lose skills"
    personal = True

    count: Amount = Field("1", title="How many")
    at_random: bool = Field(False, title="Picked at random")

    def run(self, scope: Scope) -> None:
        group = scope.group
        if not group.skills:
            return
        count = max(0, scope.roll(self.count, f"{scope.source}: skills lost"))
        known = {skill.name: skill for skill in group.skills}
        for name in self._which(scope, list(known), count):
            scope.sequence.apply(SkillLost(group=group.id, name=group.name, skill=known[name]))

    def _which(self, scope: Scope, names: list[str], count: int) -> Iterable[str]:
        if self.at_random:
            return [
                names.pop(at_random(scope.at(number), names, "which skill is lost?"))
                for number in range(min(count, len(names)))
            ]
        options = [Option(name, name) for name in names] if count else []
        return scope.sequence.pick(
            f"{scope.key}/which",
            "Which skills are lost?",
            options,
            least=count,
            most=count,
            about=scope.about,
        )

    def words(self, rules: Rules) -> str:
        how = "at random" if self.at_random else "as the player chooses"
        return f"he loses {self.count} of his skills, {how}"


class OpenSkillList(Effect):
    kind: Literal["open_skill_list"] = "open_skill_list"
    title = "Gain a skill list"
    says = "he may pick {skill_list} skills from now on"
    personal = True

    skill_list: SkillListSlug

    def run(self, scope: Scope) -> None:
        group = scope.group
        if self.skill_list not in own_lists(scope.subject):
            scope.sequence.apply(
                SkillListOpened(
                    group=group.id,
                    name=group.name,
                    skill_list=self.skill_list,
                    list_name=scope.sequence.rules.name_of("skill_list", self.skill_list),
                )
            )


class GainSpell(Effect):
    kind: Literal["gain_spell"] = "gain_spell"
    title = "Learn a spell"
    personal = True

    spell_list: SpellListSlug = Field("", title="From", description="Leave empty for his own list.")
    chosen: bool = Field(False, title="The player chooses it, with no roll")
    or_easier: Annotated[bool, OnlyIf("chosen")] = Field(
        False, title="He may instead make one that he knows easier by 1"
    )
    every: bool = Field(False, title="He learns the whole list")

    def run(self, scope: Scope) -> None:
        own = [Option(spells.slug, spells.name) for spells in own_spell_lists(scope.subject)]
        if spell_list := self.spell_list or scope.choose("From which list?", own):
            if self.every:
                spells = scope.sequence.rules.get(SpellList, spell_list)
                teach(scope, spells, spells.every_spell)
            elif self.chosen:
                _choose_spell(scope, spell_list, or_easier=self.or_easier)
            else:
                learn_spell(scope, spell_list)

    def words(self, rules: Rules) -> str:
        source = rules.name_of("spell_list", self.spell_list) or "his own list"
        easier = ", or makes one easier" if self.chosen and self.or_easier else ""
        which = "every" if self.every else "a chosen" if self.chosen else "a random"
        return f"he learns {which} spell from {source}{easier}"


class GainMutation(Effect):
    kind: Literal["gain_mutation"] = "gain_mutation"
    title = "Gain a free mutation"
    personal = True

    family: Family = "mutations"
    mutation: MutationSlug = Field("", description="Leave empty for the player's choice.")

    def words(self, rules: Rules) -> str:
        if self.mutation:
            return f"he gains the mutation {rules.name_of('mutation', self.mutation)}"
        return "he gains a mutation of the player's choice, for nothing"

    def run(self, scope: Scope) -> None:
        group, rules = scope.group, scope.sequence.rules
        options = [
            Option(m.slug, m.name, m.text, barred=why_too_few_arms(scope.subject, m))
            for m in rules.all(Mutation)
            if m.family == self.family
        ]
        if chosen := self.mutation or scope.choose(f"{scope.source}: which mutation?", options):
            gained = Named(slug=chosen, name=rules.name_of("mutation", chosen))
            scope.sequence.apply(MutationGained(group=group.id, name=group.name, mutation=gained))


def _choose_spell(scope: Scope, spell_list: str, *, or_easier: bool) -> None:
    spells, group = scope.sequence.rules.get(SpellList, spell_list), scope.group
    known = {spell.name: spell for spell in group.spells}
    options = [Option(s.slug, s.name, s.text) for s in spells.spells if s.name not in known]
    rolled = {s.slug: known[s.name] for s in spells.every_spell if s.name in known and s.difficulty}
    if or_easier:
        options += [Option(slug, spell.name, "Make it easier") for slug, spell in rolled.items()]
    chosen = scope.at(spell_list).choose(f"Which {spell_noun(spells)}?", options)
    if chosen in rolled:
        again = SpellLearnt(group=group.id, name=group.name, spell=rolled[chosen], again=True)
        scope.sequence.apply(again)
    teach(scope, spells, (spell for spell in spells.spells if spell.slug == chosen))
