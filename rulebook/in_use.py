"""Finds the rosters that would lose something they hold if the rules changed."""

from collections.abc import Iterator, Sequence

from campaigns.models.campaign import Campaign
from rules.authoring.parts import leads_to, references
from rules.core.catalogue import SpellList, WarbandList
from rules.core.hirelings import Hireling
from rules.core.roster import Roster
from rules.core.ruleset import Key, Rules
from rules.core.words import listed


def _named_by(roster: Roster) -> Iterator[tuple[str, str]]:
    yield "warband", roster.type
    yield from (("healing_effect", held.slug) for held in roster.healing_effects)
    gear = [*roster.stash, *(piece for group in roster.groups for piece in group.gear)]
    yield from (("item", slug) for piece in gear for slug in (piece.item, piece.material))
    yield from (("counter", counter.slug) for counter in roster.counters)
    for _, warrior in roster.warriors():
        yield from (("counter", counter.slug) for counter in warrior.counters)
        yield from (("bounty", bounty.slug) for bounty in warrior.bounties)
    for group in roster.groups:
        yield "hireling", group.unit if group.hired else ""
        yield from (("skill", skill.slug) for skill in group.skills)
        yield from (("skill_list", slug) for slug in group.skill_lists)
        yield from (("spell_list", spell.list) for spell in group.spells)
        yield from (("mutation", mutation.slug) for mutation in group.mutations)
    conditions = [*roster.conditions, *(c for _, w in roster.warriors() for c in w.open_conditions)]
    yield from (("table", condition.surgery) for condition in conditions)
    # These carry copies of their rules, which may name others.
    for trait in (*conditions, *(trait for piece in gear for trait in piece.traits)):
        yield from references(trait)


def _holdings(roster: Roster, rules: Rules) -> dict[tuple[str, str], str]:
    """The names of what these rules give the roster, by kind and slug."""
    held = {key: rule.name for key in _named_by(roster) if (rule := rules.named(*key))}
    warband_list = rules.find(WarbandList, roster.type)
    for group in roster.groups:
        if warband_list and not group.hired and (unit := warband_list.unit(group.unit)):
            held[f"unit/{roster.type}", unit.slug] = unit.name
        elif hireling := rules.find(Hireling, group.unit):
            held[hireling.key] = hireling.name
        for known in group.spells:
            spells = rules.find(SpellList, known.list)
            for spell in spells.spells if spells else ():
                if spell.slug == known.slug:
                    held[f"spell/{known.list}", spell.slug] = spell.name
    return held


def held_keys(campaign: Campaign) -> set[Key]:
    warbands = campaign.warbands.select_related("snapshot")
    return {key for warband in warbands for key in _named_by(warband.roster)}


def losses(campaign: Campaign, after: Rules) -> list[str]:
    users: dict[str, list[str]] = {}
    for warband in campaign.warbands.select_related("snapshot"):
        kept = _holdings(warband.roster, after)
        for key, name in _holdings(warband.roster, campaign.rules).items():
            if key not in kept:
                users.setdefault(name, []).append(warband.name)
    return [
        f"{name} cannot be removed while it is on the roster of {listed(dict.fromkeys(warbands))}."
        for name, warbands in users.items()
    ]


def awaited(campaign: Campaign, removed: Sequence[Key]) -> Iterator[str]:
    """A battle keeps its rules, so it could award something that the campaign no longer has."""
    fighting = campaign.warbands.filter(phase="battle").values("battle")
    for battle in campaign.battles.filter(uid__in=fighting) if removed else ():
        record = battle.record
        prizes = leads_to(
            [("scenario", record.scenario), ("table", record.terms.table)], battle.rules
        )
        for kind, slug in removed:
            if kind != "scenario" and (kind, slug) in prizes:
                yield (
                    f"{campaign.rules.name_of(kind, slug)} cannot be removed while battle "
                    f"{battle.number} may award it. Wait until its aftermaths are saved."
                )
