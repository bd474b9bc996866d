"""Skills, and the lists that they are picked from."""

from collections.abc import Iterable

from rules.core.allowing import is_within_reach
from rules.core.catalogue import Skill, SkillList, WarbandList
from rules.core.questions import Option
from rules.core.ruleset import Rules, once_for_rules
from rules.core.traits import all_hold, guard_words
from rules.perks.growth import PromotionLists
from rules.running.subject import Subject


def standard_lists(rules: Rules) -> list[str]:
    return [skill_list.slug for skill_list in rules.all(SkillList) if skill_list.standard]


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
        slugs += (
            skill_list.slug
            for skill_list in subject.rules.all(SkillList)
            if skill_list.open_when and all_hold(skill_list.open_when, subject)
        )
    elif unit is None:
        slugs = slugs or standard_lists(subject.rules)
    skills = (subject.rules.find(Skill, known.slug) for known in group.skills)
    slugs += (opened for skill in skills if skill for opened in skill.opens)
    return list(dict.fromkeys(slugs))


def skill_options(subject: Subject, lists: Iterable[str]) -> list[Option]:
    """The skills he lacks, list by list. One whose prerequisite he fails says so."""
    rules, known = subject.rules, subject.group.skills
    slugs, names = {skill.slug for skill in known}, {skill.name.casefold() for skill in known}
    options: dict[str, Option] = {}
    for slug in lists:
        heading = rules.name_of("skill_list", slug)
        for skill in _skills_on(rules, slug, subject.roster.type):
            known_already = skill.slug in slugs or skill.name.casefold() in names
            if skill.repeatable or not known_already:
                barred = _why_closed(subject, slug, skill) or _bar(subject, skill)
                option = Option(skill.slug, skill.name, skill.text, barred, heading)
                options.setdefault(skill.slug, option)
    return list(options.values())


@once_for_rules
def _skills_on(rules: Rules, slug: str, warband_type: str) -> list[Skill]:
    skill_list, warband_list = rules.find(SkillList, slug), rules.find(WarbandList, warband_type)
    borrowed = skill_list.skills if skill_list else ()
    return [
        skill
        for skill in rules.all(Skill)
        if slug in skill.lists or skill.slug in borrowed
        if is_within_reach(skill, warband_list, rules.options)
    ]


def _why_closed(subject: Subject, skill_list: str, skill: Skill) -> str:
    for held in subject.perks(PromotionLists):
        limit = held.perk
        if limit.every_skill and (skill_list not in limit.lists or skill.slug in limit.but_skills):
            return f"{held.name}: {limit.words(subject.rules)}."
    return ""


def _bar(subject: Subject, skill: Skill) -> str:
    if skill.needs_list and skill.needs_list not in own_lists(subject):
        needed = subject.rules.name_of("skill_list", skill.needs_list)
        return f"{skill.name} can be learnt only if he may pick {needed} skills."
    unmet = next((guard for guard in skill.requires if not all_hold((guard,), subject)), None)
    if unmet is None:
        return ""
    if unmet.negate:
        return f"{skill.name} cannot be learnt if {unmet.words(subject.rules)}."
    return f"{skill.name} can be learnt only {guard_words((unmet,), subject.rules)}."
