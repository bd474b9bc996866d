"""How two rosters of one warband differ, fact by fact."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from rules.core.roster import Condition, Fate, Roster, Tracked
from rules.core.ruleset import Rules
from rules.core.values import STAT_NAMES
from rules.core.words import times
from rules.growth.experience import advances_owed
from rules.running.profile import profile
from rules.running.quantities import rating
from rules.running.subject import Subject

FATE_WORDS: dict[Fate, str] = {
    "dead": "Dead",
    "retired": "Retired",
    "dismissed": "Dismissed",
    "lost": "Lost",
    "left": "Left",
}
_PHASE_WORDS = {
    "founding": "Being founded",
    "battle": "In a battle",
    "market": "In the market",
    "ready": "Ready for battle",
    "retired": "Out of the campaign",
}
STATUS = "Status"
Facts = dict[str, str]


@dataclass(frozen=True)
class RosterDifference:
    label: str
    before: str
    after: str


@dataclass(frozen=True)
class DifferenceGroup:
    """The differences of the warband itself, or of one warrior."""

    name: str
    warrior: str
    differences: list[RosterDifference]


def compare(before: Roster, after: Roster, rules: Rules) -> list[DifferenceGroup]:
    """Only what differs. A warrior on one roster alone differs in his status and nothing else."""
    own = _differences(_warband_facts(before, rules), _warband_facts(after, rules))
    sections = [DifferenceGroup("The warband", "", own)]
    names = _names(before) | _names(after)
    for warrior_id, name in names.items():
        facts = (_warrior_facts(Subject(roster, rules, warrior_id)) for roster in (before, after))
        sections.append(DifferenceGroup(name, warrior_id, _differences(*facts)))
    return [section for section in sections if section.differences]


def _names(roster: Roster) -> dict[str, str]:
    living = {warrior.id: warrior.name for _, warrior in roster.warriors()}
    return living | {fallen.id: fallen.name for fallen in roster.fallen}


def _differences(before: Facts, after: Facts) -> list[RosterDifference]:
    shared = (label for label in before if label in after and before[label] != after[label])
    return [RosterDifference(label, before[label], after[label]) for label in shared]


def _tallied(names: Iterable[str]) -> str:
    counts = sorted(Counter(names).items())
    return ", ".join(times(n, name) for name, n in counts) or "None"


def _conditions(conditions: Iterable[Condition]) -> str:
    return _tallied(
        condition.name + (" (treated)" if condition.cured else "") for condition in conditions
    )


def _counters(counters: Iterable[Tracked]) -> str:
    return _tallied(f"{counter.name} {counter.count}" for counter in counters)


def _warband_facts(roster: Roster, rules: Rules) -> Facts:
    return {
        "Name": roster.name,
        STATUS: _PHASE_WORDS[roster.phase],
        "Battles": str(roster.battles),
        "Rating": str(rating(roster, rules)),
        "Gold": f"{roster.gold} gc",
        rules.treasure.heading: str(roster.shards),
        "Points awarded": str(roster.points),
        "Counters": _counters(roster.counters),
        "Warriors": str(sum(1 for _ in roster.warriors())),
        "Leader": _names(roster).get(roster.leader, "None"),
        "Stash": _tallied(gear.name for gear in roster.stash),
        "Healing effects": _tallied(held.name for held in roster.healing_effects),
        "Conditions": _conditions(roster.conditions),
        "Places held": _tallied(place.name for place in roster.places if place.held),
        "Notes": roster.notes or "None",
    }


def _warrior_facts(subject: Subject) -> Facts:
    if not subject.roster.has(subject.warrior_id):
        gone = (lost for lost in subject.roster.fallen if lost.id == subject.warrior_id)
        return {STATUS: next((FATE_WORDS[lost.fate] for lost in gone), "Not in the warband")}
    group, warrior = subject.group, subject.warrior
    role = "Hireling" if group.hired else group.role.title()
    spells = (s.name + (f" ({s.easier_by} easier)" if s.easier_by else "") for s in group.spells)
    stats = profile(subject)
    return {
        STATUS: f"Captive of {warrior.captor.name}" if warrior.captor else role,
        "Name": warrior.name,
        **({"Group": group.name} if group.role == "henchman" else {}),
        "Experience": str(group.xp),
        "Advances owed": str(advances_owed(subject)),
        **{STAT_NAMES[s]: "None" if value is None else str(value) for s, value in stats.items()},
        "Injuries": _conditions(warrior.conditions),
        "Counters": _counters(warrior.counters),
        "Bounties": _tallied(bounty.notice for bounty in warrior.bounties),
        "Games to miss": str(warrior.games_to_miss),
        "Skills": _tallied(skill.name for skill in group.skills),
        "Skill lists gained": _tallied(
            subject.rules.name_of("skill_list", slug) for slug in group.skill_lists
        ),
        "Spells": _tallied(spells),
        "Mutations": _tallied(mutation.name for mutation in group.mutations),
        "Equipment": _tallied(
            gear.name + "".join(f" ({trait.name})" for trait in (*gear.traits, *gear.injuries))
            for gear in group.gear
        ),
        "Notes": group.notes or "None",
    }
