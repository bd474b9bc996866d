"""The things that a sheet names, each with its figures and its place in the reference."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from rules.core.catalogue import Item, Mutation, Skill, SpellList
from rules.core.roster import Condition, Gear, KnownSpell, Named
from rules.core.ruleset import Rule, Rules
from rules.core.tables import Table
from rules.core.traits import Trait
from rules.core.values import STATS
from rules.fighting.battle_rules import glossary
from rules.running.gear import profile_of
from rules.running.profile import score
from rules.running.quantities import figure
from rules.running.subject import Subject


@dataclass(frozen=True)
class Mention:
    """Something named on the sheet. `kind` and `slug` find it in the reference, if it is there."""

    name: str
    text: str = ""
    kind: str = ""
    slug: str = ""
    # A weapon's range and Strength, a spell's difficulty or an animal's profile.
    figures: str = ""
    count: int = 1
    # The row or spell within that page of the reference.
    anchor: str = ""


@dataclass(frozen=True)
class Ailment:
    mention: Mention
    condition: Condition


def mention_gear(gear: Gear, subject: Subject) -> Mention:
    item, material = (subject.rules.find(Item, slug) for slug in (gear.item, gear.material))
    marks = ", ".join(
        filter(None, (gear.bargain, *(trait.name for trait in (*gear.traits, *gear.injuries))))
    )
    texts = (rule.text for rule in (item, material, *gear.traits) if rule and rule.text)
    return Mention(
        name=f"{gear.name} ({marks})" if marks else gear.name,
        text=subject.rules.treasure.reworded(" ".join(texts)),
        kind="item" if item else "",
        slug=gear.item,
        figures=item_figures(item.but(profile=profile_of(gear, item, subject)), subject)
        if item
        else "",
    )


def item_figures(item: Item, subject: Subject) -> str:
    """With a warrior, a weapon's Strength is worked out for him."""
    strength = item.strength
    if relative := re.fullmatch(r"user([+-]\d{1,2})?", strength):
        if subject.warrior_id and "S" in subject.group.base:
            strength = str(max(0, score(subject, "S") + int(relative[1] or 0)))
        else:
            strength = relative[1] or ""
    figures = [
        f"{item.range}″" if item.range else "",
        f"S{strength}" if strength else "",
        f"save {item.save}+" if item.save and not item.save_bonus else "",
        f"save +{item.save_bonus}" if item.save_bonus else "",
        " ".join(f"{stat}{item.profile[stat]}" for stat in STATS if stat in item.profile),
    ]
    return ", ".join(filter(None, figures))


def mention_rule(trait: Trait, rules: Rules) -> Mention:
    return Mention(trait.name, rules.treasure.reworded(trait.text))


def mention_special_rule(trait: Trait, subject: Subject) -> Mention:
    """It leads to the battle rule of its name, or else to his type of warrior."""
    mention, unit = mention_rule(trait, subject.rules), subject.unit
    if slug := glossary(subject.rules).slugs.get(trait.name.lower()):
        return replace(mention, kind="battle_rule", slug=slug)
    if isinstance(unit, Rule):
        return replace(mention, kind=unit.kind, slug=unit.slug)
    return replace(mention, kind="warband", slug=subject.roster.type, anchor=subject.group.unit)


def ailment_of(condition: Condition, rules: Rules) -> Ailment:
    table, _, row = condition.origin.partition("/")
    figures = f"{condition.amount} lost" if condition.amount else ""
    # An imported condition's origin can be any text, and only a table has a page.
    kind = "table" if rules.find(Table, table) else ""
    mention = Mention(condition.name, condition.text, kind, table, figures, anchor=row)
    return Ailment(mention, condition)


def mention_named(named: Named, rule_class: type[Skill] | type[Mutation], rules: Rules) -> Mention:
    rule: Skill | Mutation | None = rules.find(rule_class, named.slug)
    if rule is None:
        return Mention(named.name)
    return Mention(named.name, rules.treasure.reworded(rule.text), rule.kind, rule.slug)


def mention_spell(known: KnownSpell, subject: Subject) -> Mention:
    spells = subject.rules.find(SpellList, known.list)
    spell = next((s for s in spells.every_spell if s.slug == known.slug), None) if spells else None
    if spell is None:
        return Mention(known.name, figures=f"{known.easier_by} easier" if known.easier_by else "")
    needs = figure(subject, "spell_difficulty", spell.difficulty - known.easier_by)
    difficulty = f"difficulty {needs}"
    figures = difficulty if spell.difficulty else "automatic"
    return Mention(known.name, spell.text, "spell_list", known.list, figures, anchor=spell.slug)


def tallied(mentions: list[Mention]) -> list[Mention]:
    return [replace(mention, count=count) for mention, count in Counter(mentions).items()]
