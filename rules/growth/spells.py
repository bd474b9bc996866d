"""Spells and prayers, which are rolled for unless a master teaches them."""

from collections.abc import Iterable
from itertools import count

from rules.changes.growth import SpellLearnt
from rules.core.catalogue import Spell, SpellList, Unit
from rules.core.questions import Option
from rules.core.roster import KnownSpell
from rules.running.privileges import privileged
from rules.running.scope import Scope
from rules.running.subject import Subject


def own_spell_lists(subject: Subject) -> list[SpellList]:
    """His type's list, and any that he has learnt from since."""
    slugs = [subject.unit.spell_list] if subject.unit else []
    slugs += [known.list for known in subject.group.spells]
    spell_lists = (subject.rules.find(SpellList, slug) for slug in dict.fromkeys(slugs))
    return [spells for spells in spell_lists if spells]


def spell_noun(spells: SpellList) -> str:
    return "prayer" if spells.prayers else "spell"


def learn_spell(scope: Scope, spell_list: str) -> None:
    """Rolls one spell. One he knows is rolled again or made easier, as the player chooses."""
    spells = scope.sequence.rules.get(SpellList, spell_list)
    warriors = scope.subject.free_warriors if spells.master else ()
    if master := next((warrior for warrior in warriors if warrior.is_a([spells.master])), None):
        _learn_from(scope.at(spells.slug), spells, master)
        return
    known = {spell.name: spell for spell in scope.group.spells}
    any_new = any(spell.name not in known for spell in spells.spells)
    if not any_new and not any(spell.difficulty for spell in spells.spells):
        return
    prompt = f"New {spell_noun(spells)} ({spells.name})"
    if rule := privileged(scope.subject, "chosen_spells"):
        _pick(scope.at(f"{spells.slug}/chosen"), spells, spells.spells, f"{prompt}: {rule}")
        return
    menu = ", ".join(f"{face} {spell.name}" for face, spell in enumerate(spells.spells, 1))
    for attempt in count():
        here = scope.at(f"{spells.slug}/{attempt}")
        roll = here.roll(
            f"D{len(spells.spells)}",
            f"{prompt}, again" if attempt else prompt,
            help=menu,
            flexible=False,
        )
        spell = spells.spells[roll - 1]
        scope.sequence.explain(here.key, row=spell.name, outcome=spell.text)
        had = known.get(spell.name)
        if had is None or _makes_easier(here.at(spell.slug), spell, had, any_new):
            learnt = KnownSpell(slug=spell.slug, name=spell.name, list=spells.slug)
            group = scope.group
            scope.sequence.apply(
                SpellLearnt(group=group.id, name=group.name, spell=learnt, again=had is not None)
            )
            return
        scope.sequence.explain(here.key, discarded=True, outcome="Already known: roll again.")


def _learn_from(scope: Scope, spells: SpellList, master: Subject) -> None:
    taught = {spell.slug for spell in master.group.spells}
    among = (spell for spell in spells.spells if spell.slug in taught)
    _pick(scope, spells, among, f"What does {master.warrior.name} teach him?")


def _pick(scope: Scope, spells: SpellList, among: Iterable[Spell], prompt: str) -> None:
    """Picking one that he has makes it easier."""
    group = scope.group
    known = {spell.slug for spell in group.spells}
    lessons = {spell.slug: spell for spell in among if spell.difficulty or spell.slug not in known}
    options = [
        Option(slug, spell.name, "Make it easier" if slug in known else spell.text)
        for slug, spell in lessons.items()
    ]
    if slug := scope.choose(prompt, options):
        learnt = KnownSpell(slug=slug, name=lessons[slug].name, list=spells.slug)
        scope.sequence.apply(
            SpellLearnt(group=group.id, name=group.name, spell=learnt, again=slug in known)
        )


def _makes_easier(scope: Scope, spell: Spell, had: KnownSpell, any_new: bool) -> bool:
    if not spell.difficulty:
        return False
    now = spell.difficulty - had.easier_by
    options = [Option("easier", "Make it easier", f"Difficulty from {now} to {now - 1}")]
    if any_new:
        options.append(Option("again", "Roll again"))
    return scope.choose(f"{spell.name} is already known", options) == "easier"


def teach(scope: Scope, spells: SpellList, taught: Iterable[Spell]) -> None:
    """Gives him those of these spells that he lacks, with no roll."""
    for spell in taught:
        group = scope.group
        if all(known.name != spell.name for known in group.spells):
            learnt = KnownSpell(slug=spell.slug, name=spell.name, list=spells.slug)
            scope.sequence.apply(SpellLearnt(group=group.id, name=group.name, spell=learnt))


def start_casting(scope: Scope, unit: Unit, key: str) -> None:
    """A new caster's spells: those that all of his kind know, and those that he rolls for."""
    if not unit.spell_list:
        return
    spells = scope.sequence.rules.get(SpellList, unit.spell_list)
    knows_all = unit.starting_spells >= len(spells.spells)
    teach(scope, spells, spells.every_spell if knows_all else spells.always_known)
    for number in range(0 if knows_all else unit.starting_spells):
        learn_spell(scope.at(f"{key}{number}"), spells.slug)
