"""Skills, and the lists that they are picked from."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from rules.changes.growth import SkillLearnt, SkillListOpened, SkillLost
from rules.core.catalogue import Skill, SkillList
from rules.core.dice import Amount
from rules.core.questions import Option
from rules.core.roster import Named
from rules.core.ruleset import Rules
from rules.core.tables import Table
from rules.core.traits import Effect, all_hold, guard_words
from rules.core.values import Labels, SkillListSlug
from rules.effects.rolls import roll_on
from rules.growth.experience import nothing_to_gain, spends_advance
from rules.growth.spells import learn_spell, own_spell_lists, spell_noun
from rules.perks.growth import InsteadOfSkill
from rules.running.scope import Scope
from rules.running.subject import Subject

# No slug holds a colon, so a spell list's or a table's option cannot be taken for a skill's.
SPELL, TABLE = "spell:", "table:"


def standard_lists(rules: Rules) -> list[str]:
    return [each.slug for each in rules.all(SkillList) if each.standard]


def heroes_lists(subject: Subject) -> list[str]:
    """Every list open to some hero of the warband's type."""
    units = subject.warband_list.units if subject.warband_list else ()
    slugs = [slug for unit in units if unit.hero for slug in unit.skill_lists]
    return list(dict.fromkeys(slugs)) or standard_lists(subject.rules)


def own_lists(subject: Subject) -> list[str]:
    """An imported warrior whose lists are not known may pick from any of his warband's."""
    group, unit = subject.group, subject.unit
    slugs = [*(unit.skill_lists if unit else ()), *group.skill_lists]
    if not group.hired:
        slugs = slugs or heroes_lists(subject)
    elif unit is None:
        slugs = slugs or standard_lists(subject.rules)
    return list(dict.fromkeys(slugs))


def skill_options(subject: Subject, lists: Iterable[str]) -> list[Option]:
    """The skills he lacks, list by list. One whose prerequisite he fails says so."""
    rules, known = subject.rules, subject.group.skills
    slugs, names = {each.slug for each in known}, {each.name.casefold() for each in known}
    options: dict[str, Option] = {}
    skills = rules.all(Skill)
    for slug in lists:
        heading = rules.name_of("skill_list", slug)
        for skill in skills:
            if slug in skill.lists and not (skill.slug in slugs or skill.name.casefold() in names):
                option = Option(skill.slug, skill.name, skill.text, _bar(subject, skill), heading)
                options.setdefault(skill.slug, option)
    return list(options.values())


def _bar(subject: Subject, skill: Skill) -> str:
    unmet = next((each for each in skill.requires if not all_hold((each,), subject)), None)
    if unmet is None:
        return ""
    if unmet.negate:
        return f"{skill.name} cannot be learnt if {unmet.words(subject.rules)}."
    return f"{skill.name} can be learnt only {guard_words((unmet,), subject.rules)}."


def _gambles(subject: Subject) -> list[Option]:
    slugs = dict.fromkeys(found.perk.table for found in subject.perks(InsteadOfSkill))
    return [
        Option(TABLE + table.slug, f"Roll on {table.name}", table.text, heading="In its place")
        for table in (subject.rules.get(Table, slug) for slug in slugs)
    ]


class GainSkill(Effect):
    kind: Literal["gain_skill"] = "gain_skill"
    title = "Learn a skill"
    personal = True

    lists: Annotated[
        Literal["own", "any_standard"],
        Labels(own="His own", any_standard="Any standard list, or his warband's"),
    ] = Field("own", title="From which lists")
    or_spell: bool = Field(False, title="A caster may roll a new spell instead")

    def run(self, scope: Scope) -> None:
        subject = scope.subject
        options = skill_options(subject, self._lists(subject))
        for spells in own_spell_lists(subject) if self.or_spell else ():
            label = f"Roll a new {spell_noun(spells)}"
            options.insert(0, Option(SPELL + spells.slug, label, heading=spells.name))
        # A gamble is never forced on one who has nothing else to learn.
        if spends_advance(scope) and any(not option.barred for option in options):
            options += _gambles(subject)
        chosen = scope.choose("New skill", options)
        if not chosen:
            nothing_to_gain(scope)
        elif chosen.startswith(SPELL):
            learn_spell(scope, chosen.removeprefix(SPELL))
        elif chosen.startswith(TABLE):
            table = subject.rules.get(Table, chosen.removeprefix(TABLE))
            roll_on(scope.at(table.slug), table)
        else:
            skill = Named(slug=chosen, name=subject.rules.get(Skill, chosen).name)
            group = subject.group
            scope.sequence.apply(SkillLearnt(group=group.id, name=group.name, skill=skill))

    def _lists(self, subject: Subject) -> list[str]:
        if self.lists == "own":
            return own_lists(subject)
        special = [] if subject.group.hired else heroes_lists(subject)
        return list(dict.fromkeys((*standard_lists(subject.rules), *own_lists(subject), *special)))

    def words(self, rules: Rules) -> str:
        lists = "his own lists" if self.lists == "own" else "any standard list or his warband's"
        return f"he learns a skill from {lists}" + (", or a spell if a caster" * self.or_spell)


class LoseSkills(Effect):
    kind: Literal["lose_skills"] = "lose_skills"
    title = "Lose skills"
    says = "he loses {count} of his skills, as the player chooses"
    personal = True

    count: Amount = Field("1", title="How many")

    def run(self, scope: Scope) -> None:
        group = scope.group
        if not group.skills:
            return
        count = max(0, scope.roll(self.count, f"{scope.source}: skills lost"))
        known = {skill.name: skill for skill in group.skills}
        options = [Option(name, name) for name in known] if count else []
        lost = scope.sequence.pick(
            f"{scope.key}/which",
            "Which skills are lost?",
            options,
            least=count,
            most=count,
            about=scope.about,
        )
        for name in lost:
            scope.sequence.apply(SkillLost(group=group.id, name=group.name, skill=known[name]))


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
