"""Musterheim's export, which names everything by a French id."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any, Literal
from unicodedata import combining, normalize

import yaml

from exchange.rosters import limits
from exchange.rosters.fields import Value, at, clip, notes, unread
from exchange.rosters.hirelings import USUAL_KIT
from exchange.rosters.listing import Injury, Listing, ListingLine
from rules.core.values import STATS, Role, Stats

_STATS = dict(zip(STATS, ("M", "CC", "CT", "F", "E", "PV", "I", "A", "Cd"), strict=True))
# Its advances are in the characteristics and skills already.
_RESTATED = """
    id instance_id createdAt updatedAt ordre xp_depart stats_modifiees historique_avancees
    categorie cout cout_notation date_achat date description nom stats_delta notes_ajoutees
    hors_combat objets_personnalises objets_surcharges historique_docteur date_mort solde stats type
    blesse_tour_actuel blesse_tour_total equipement
"""
_MATERIALS = {"gromril": "Gromril", "ithilmar": "Ithilmar", "obsidienne": "Obsidian"}


@cache
def _glossary() -> dict[str, Any]:
    text = Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")
    glossary: dict[str, Any] = yaml.load(text, yaml.CBaseLoader)
    return glossary


def _english(topic: str, id: Value, otherwise: str = "") -> str:
    """Older saves, and the personae, have a spell's French name in place of its id."""
    plain = "".join(c for c in normalize("NFD", id.name().lower()) if not combining(c))
    spelt_out = id.name().replace("_", " ").capitalize()
    key = re.sub(r"[^a-z0-9]+", "_", plain).strip("_")
    return str(_glossary()[topic].get(key, otherwise or spelt_out))


def recognises(document: Value) -> bool:
    return document.has("bande_id", "membres")


def read(document: Value) -> Listing:
    band, tribe = document.get("bande_id"), document.get("tribu").line().lower()
    type = _glossary()["warbands"].get(f"{band.line().lower()}/{tribe}") or _english(
        "warbands", band
    )
    units = _glossary()["units"].get(band.line().lower(), {})
    leader = document.get("leader_instance_id").line()
    stash = [*map(_item, document.get("stock").each()), *document.get("equipement_reserve").items()]
    lines, warnings = [], []
    for member in document.get("membres").each():
        line, spare = _line(member, units)
        if member.get("statut").line().lower() == "mort":
            warnings.append(f"{line.name} is dead, and is left out.")
        elif line.type == "Chien de guerre":
            stash += [*Value(line.count, member.place).times("Wardog"), *line.gear, *spare]
            warnings.append(f"{line.name} goes in the stash, since a wardog is equipment here.")
        else:
            leads = leader and member.get("instance_id").line() == leader
            lines.append(line.but(abilities=("Leader", *line.abilities)) if leads else line)
            stash += spare
            warnings += (
                f"{line.name} has too few of {name} to go round, so the rest are in the stash."
                for name in dict.fromkeys(spare)
            )
    if document.get("historique_batailles").raw:
        warnings.append("Its record of past battles is left out.")
    effects = [effect.get("label").line() for effect in document.get("effets_persistants").each()]
    warnings += (f"“{effect}” goes in the notes, and has no effect here." for effect in effects)
    listing = Listing(
        format="Musterheim JSON",
        name=document.get("nom_bande").name(type),
        type=type,
        gold=document.get("tresorerie").maybe_number(least=limits.LOWEST_NUMBER),
        shards=document.get("wyrdstone").number(),
        lines=tuple(lines),
        stash=tuple(stash),
        notes=notes(*effects),
    )
    return listing.but(warnings=(*warnings, *unread(document, f"{_RESTATED} effets_persistants")))


def _item(entry: Value) -> str:
    """A weapon of a rare material has the id "combo__WEAPON__MATERIAL"."""
    id, own_name = entry.get("item_id"), entry.get("nom").line()
    kind, *parts = id.line().split("__")
    if kind == "combo" and len(parts) == 2:
        material = next((name for key, name in _MATERIALS.items() if key in parts[1]), "")
        if material and parts[0] in _glossary()["items"]:
            return f"{material} {_glossary()['items'][parts[0]]}"
    return clip(_english("items", id, own_name))


def _profile(member: Value) -> Stats:
    fixed, rolled = member.get("stats_actuels"), member.get("stats_variables")
    cells = {stat: (rolled.get(key), fixed.get(key)) for stat, key in _STATS.items()}
    stated = {stat: dice if dice.text() else value for stat, (dice, value) in cells.items()}
    return {stat: value.characteristic() for stat, value in stated.items() if value.text()}


def _injuries(member: Value) -> tuple[list[Injury], list[str]]:
    """The injuries that he still has, and notes of those that were healed or left no mark."""
    lasting, past = [], []
    for record in member.get("blessures_graves").each():
        effects, healed = record.get("effets").each(), record.get("soignee").flag()
        if not effects:
            effects = [Value({"nom": record.get("nom", "description").raw}, record.place)]
        for effect in effects:
            ids = (effect.get(key).line().lower() for key in ("sous_jet_id", "resultat_id"))
            name = next(filter(None, map(_glossary()["injuries"].get, list(ids))), "")
            treated, own_name = effect.get("traitee").flag(), effect.get("nom").name("Blessure")
            if healed or treated or (not name and effect.has("resultat_id")):
                past.append(f"{name or own_name}, which left no mark.")
            else:
                lasting.append(Injury(name=name or own_name))
    return lasting, past


def _type_and_role(member: Value, units: dict[str, str]) -> tuple[str, Role | Literal[""]]:
    profile, promoted = member.get("profil_id"), member.get("promu_heros").flag()
    if not (hireling := member.get("franc_tireur_id")).empty:
        return _english("hirelings", hireling), "hired_sword"
    if not (custom := member.get("profil_custom")).empty:
        return custom.get("nom").name(), "hired_sword"
    type = units.get(profile.line().lower()) or profile.name().replace("_", " ").capitalize()
    return type, "hero" if promoted else ""


def _line(member: Value, units: dict[str, str]) -> tuple[ListingLine, list[str]]:
    """His line and the equipment left over: the file has one entry for each copy in the group."""
    type, role = _type_and_role(member, units)
    count = member.get("taille_groupe").number(1) or 1
    held = Counter(map(_item, member.get("inventaire").each()))
    gear = [name for name, copies in held.items() for _ in range(copies // count)]
    spare = [name for name, copies in held.items() for _ in range(copies % count)]
    if not member.get("franc_tireur_id").empty:
        gear.insert(0, USUAL_KIT)
    elif not held:
        gear = member.get("equipement").items()
    injuries, past = _injuries(member)
    to_miss = member.get("blesse_tour_total").number() - member.get("blesse_tour_actuel").number()
    custom = member.get("profil_custom")
    lists = (member.get("acces_competences_override"), custom.get("acces_competences"))
    with at(member.place):
        line = ListingLine(
            name=member.get("nom_perso").name(type),
            type=type,
            role=role,
            count=count,
            xp=member.get("xp").number(),
            stats=_profile(member),
            gear=tuple(gear),
            abilities=tuple(
                _english("skills", s) for s in member.get("competences_acquises").each()
            ),
            spells=tuple(_english("spells", s) for s in member.get("sorts_connus").each()),
            injuries=tuple(injuries),
            skill_lists=tuple(
                _english("skill_lists", one) for some in lists for one in some.each()
            ),
            games_to_miss=max(1, to_miss) if member.get("statut").line().lower() == "blesse" else 0,
            large=member.get("grande_cible").flag(),
            cost=(
                member.get("cout_recrutement") if custom.empty else custom.get("cout")
            ).maybe_number(),
            notes=notes(
                member.get("notes").prose(), member.get("regles_speciales_notes").prose(), *past
            ),
        )
    return line, spare
