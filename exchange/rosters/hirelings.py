"""Fills in from the rules what a file leaves unsaid about a hireling."""

from exchange.rosters.listing import ListingLine
from exchange.rosters.names import bracketed, fold, words_of
from rules.core.catalogue import SpellList
from rules.core.hirelings import Hireling, Partner
from rules.core.ruleset import Rules

# Among a line's gear, it stands for what he is hired with. His choice of kit follows in brackets.
USUAL_KIT = "Usual equipment"


def is_usual_kit(name: str) -> bool:
    return bracketed(name)[0] == USUAL_KIT


def usual_kit(hireling: Hireling, choice: str, rules: Rules) -> list[str]:
    kits = sorted(hireling.kits, key=lambda kit: fold(kit.name) != fold(choice))
    slugs = (*hireling.equipment, *(kits[0].items if kits else ()))
    return [rules.name_of("item", slug) for slug in slugs]


def as_hired(
    line: ListingLine, hireling: Hireling, rules: Rules
) -> list[tuple[ListingLine, Hireling]]:
    """The hireling, and then any partners whom the file has on the same line."""
    called = set(words_of(line.name))
    if called.isdisjoint(words_of(hireling.own_name or "")):
        for partner in hireling.partners:
            if not called.isdisjoint(words_of(partner.name)):
                return [(line, _as_partner(hireling, partner))]
    if not any(map(is_usual_kit, line.gear)):
        return [(line, hireling)]
    if line.name == line.type:
        line = line.but(name=hireling.own_name or hireling.name)
    magic = rules.find(SpellList, hireling.spell_list)
    if magic and hireling.starting_spells >= len(magic.spells) and not line.spells:
        line = line.but(spells=tuple(spell.name for spell in magic.spells))
    partners = (
        (ListingLine(name=partner.name, type=line.type), _as_partner(hireling, partner))
        for partner in hireling.partners
    )
    return [(line, hireling), *partners]


def _as_partner(hireling: Hireling, partner: Partner) -> Hireling:
    return hireling.but(
        cost=0,
        rating=0,
        profile=partner.profile,
        equipment=partner.equipment,
        kits=(),
        starting_skills=partner.skills,
    )
