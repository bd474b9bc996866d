"""A roster worked out for reading: what the roster page and the printed sheet both show."""

import hashlib
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from pydantic_core import to_json

from rules.core.catalogue import WEAPONS, Item, Mutation, Skill
from rules.core.maps import Place, places_enjoyed
from rules.core.roster import Condition, Group, HeldEffect, Roster, Warrior
from rules.core.ruleset import Rules
from rules.core.settings import setting_of
from rules.core.treasure import Treasure
from rules.core.words import counted
from rules.growth.experience import advances_owed, next_threshold, thresholds
from rules.running.burden import burden_limit, room_left
from rules.running.profile import Characteristic, characteristics
from rules.running.quantities import rating
from rules.running.subject import Subject
from rules.running.wounds import table_notes
from rules.warband.armour import armour_save
from rules.warband.parting import is_idle
from rules.warband.size import most_warriors, places_taken
from warbands.mentions import (
    Ailment,
    Mention,
    ailment_of,
    mention_gear,
    mention_named,
    mention_rule,
    mention_special_rule,
    mention_spell,
    tallied,
)

SECTIONS = {"Heroes": ("hero",), "Henchmen": ("henchman",), "Hirelings": ("hired_sword", "persona")}


@dataclass(frozen=True)
class ShownStat:
    characteristic: Characteristic

    @property
    def shown(self) -> int | str:
        return "–" if self.characteristic.value is None else self.characteristic.value

    @property
    def trend(self) -> str:
        """ "up", "down" or "", against the profile he was hired with."""
        value, base = self.characteristic.value, self.characteristic.base
        if not (isinstance(value, int) and isinstance(base, int)) or value == base:
            return ""
        return "up" if value > base else "down"

    @property
    def explanation(self) -> str:
        figure = self.characteristic
        if not figure.causes:
            return ""
        causes = ", ".join(
            f"{'−' if by < 0 else '+'}{abs(by) * times} {cause}"
            for (cause, by), times in Counter(figure.causes).items()
        )
        return f"{figure.stat}: {figure.base} at hire, {causes}"


@dataclass(frozen=True)
class Member:
    warrior: Warrior
    profile: tuple[ShownStat, ...]
    ailments: list[Ailment]
    # Why he cannot fight the next battle.
    absence: str
    table_notes: list[str]


@dataclass(frozen=True)
class SheetLine:
    """A hero, a hireling or a henchman group."""

    group: Group
    leader: bool
    # The profile that most of its members have.
    profile: tuple[ShownStat, ...]
    members: list[Member]
    save: int | None
    gains_xp: bool
    next_advance: int | None
    # How far it has come since the last advance, and how far the next one is from that.
    xp_progress: tuple[int, int]
    advances_owed: int
    weapons: list[Mention]
    equipment: list[Mention]
    skills: list[Mention]
    spells: list[Mention]
    mutations: list[Mention]
    special_rules: list[Mention]

    @property
    def fingerprint(self) -> str:
        """Names all that its card shows."""
        return hashlib.sha256(to_json(self)).hexdigest()

    @property
    def alone(self) -> Member | None:
        return self.members[0] if len(self.members) == 1 else None

    @property
    def absent(self) -> bool:
        return all(member.absence for member in self.members)

    @property
    def exceptions(self) -> list[Member]:
        """The members of a group who differ from the rest."""
        differing = (
            m
            for m in self.members
            if m.ailments
            or m.absence
            or m.warrior.bounties
            or m.warrior.counters
            or m.profile != self.profile
        )
        return [] if self.alone else list(differing)

    @property
    def lists(self) -> list[tuple[str, list[Mention]]]:
        """Those that are not empty, each with its label."""
        by_label = {
            "Weapons": self.weapons,
            "Equipment": self.equipment,
            "Skills": self.skills,
            "Magic": self.spells,
            "Mutations": self.mutations,
            "Special": self.special_rules,
        }
        return [(label, mentions) for label, mentions in by_label.items() if mentions]

    @property
    def explained(self) -> list[Mention]:
        lists = (self.special_rules, self.skills, self.spells, self.mutations, self.weapons)
        return [mention for some in (*lists, self.equipment) for mention in some if mention.text]

    @property
    def cost(self) -> int:
        per_warrior = self.group.price_paid + sum(gear.price_paid for gear in self.group.gear)
        return per_warrior * len(self.members)


@dataclass(frozen=True)
class Sheet:
    """Each part is worked out when it is first shown."""

    roster: Roster
    rules: Rules
    # The campaign's.
    chapter: int

    @cached_property
    def _warband(self) -> Subject:
        return Subject(self.roster, self.rules)

    @cached_property
    def rating(self) -> int:
        return rating(self.roster, self.rules)

    @cached_property
    def warriors(self) -> int:
        return places_taken(self.roster, self.rules)

    @cached_property
    def most_warriors(self) -> int | None:
        return most_warriors(self.roster, self.rules)

    @property
    def groups(self) -> dict[str, list[Group]]:
        """By the title of their section, with the leader first."""
        ordered = sorted(self.roster.groups, key=lambda group: not _leads(group, self.roster))
        by_title = {
            title: [group for group in ordered if group.role in roles]
            for title, roles in SECTIONS.items()
        }
        return {title: groups for title, groups in by_title.items() if groups}

    @cached_property
    def sections(self) -> dict[str, list[SheetLine]]:
        return {
            title: [build_line(self.roster, self.rules, group) for group in groups]
            for title, groups in self.groups.items()
        }

    @property
    def lines(self) -> list[SheetLine]:
        return [line for lines in self.sections.values() for line in lines]

    @cached_property
    def stash(self) -> list[Mention]:
        return tallied([mention_gear(gear, self._warband) for gear in self.roster.stash])

    @property
    def healing_effects(self) -> list[HeldEffect]:
        return usable_healing_effects(self.roster, self.rules, self.chapter)

    @cached_property
    def conditions(self) -> list[Ailment]:
        return [ailment_of(condition, self.rules) for condition in self.roster.conditions]

    @cached_property
    def special_rules(self) -> list[Mention]:
        own = self._warband.warband_list
        return [mention_rule(trait, self.rules) for trait in own.special_rules] if own else []

    @cached_property
    def places(self) -> list[Mention]:
        """Those on the map whose benefits it has."""
        return [
            Mention(place.name, place.benefit(self.rules))
            for place in places_enjoyed(self.roster, self.rules)
            if isinstance(place, Place)
        ]

    @property
    def treasure(self) -> Treasure:
        return self.rules.treasure

    @cached_property
    def load(self) -> tuple[int, int] | None:
        """In a setting with water: what it carries, and the most that it can."""
        if not setting_of(self.rules).water:
            return None
        limit = burden_limit(self._warband)
        return limit - room_left(self._warband), limit

    @property
    def cost(self) -> int:
        """What was paid for everyone and everything that it still has."""
        return sum(line.cost for line in self.lines) + sum(g.price_paid for g in self.roster.stash)


def _leads(group: Group, roster: Roster) -> bool:
    return any(warrior.id == roster.leader for warrior in group.members)


def usable_healing_effects(roster: Roster, rules: Rules, chapter: int) -> list[HeldEffect]:
    """`chapter` is the campaign's, which decides whether Medical Support has lapsed."""
    if rules.options.chapter_mode == "per_battle":
        chapter = roster.battles + (roster.phase != "battle")
    return roster.healing_effects_in(chapter) if rules.options.healing_effects else []


def build_line(roster: Roster, rules: Rules, group: Group) -> SheetLine:
    members = [_member(Subject(roster, rules, warrior.id)) for warrior in group.members]
    usual = Counter(member.profile for member in members).most_common(1)[0][0]
    subject = Subject(roster, rules, next(m for m in members if m.profile == usual).warrior.id)
    weapons = [g for g in group.gear if (i := rules.find(Item, g.item)) and i.category in WEAPONS]
    track, upcoming = thresholds(subject), next_threshold(subject)
    passed = max((xp for xp in track if xp <= group.xp), default=0)
    special_rules = subject.unit.special_rules if subject.unit else ()
    return SheetLine(
        group=group,
        leader=_leads(group, roster),
        profile=usual,
        members=members,
        save=armour_save(subject),
        gains_xp=bool(track),
        next_advance=upcoming,
        xp_progress=(group.xp - passed, (upcoming or passed) - passed),
        advances_owed=advances_owed(subject),
        weapons=tallied([mention_gear(gear, subject) for gear in weapons]),
        equipment=tallied([mention_gear(g, subject) for g in group.gear if g not in weapons]),
        skills=[mention_named(skill, Skill, rules) for skill in group.skills],
        spells=[mention_spell(spell, subject) for spell in group.spells],
        mutations=tallied(
            [mention_named(mutation, Mutation, rules) for mutation in group.mutations]
        ),
        special_rules=[mention_special_rule(trait, subject) for trait in special_rules],
    )


def _member(subject: Subject) -> Member:
    warrior = subject.warrior
    absences = [
        f"Captive of {warrior.captor.name}" if warrior.captor else "",
        f"Misses {counted(warrior.games_to_miss, 'game')}" if warrior.games_to_miss else "",
        "Laid up" if warrior.laid_up else "",
        "Short of equipment" if is_idle(subject) else "",
        f"Cannot fight ({rule})" if (rule := subject.why_barred("fighting")) else "",
    ]
    return Member(
        warrior=warrior,
        profile=tuple(map(ShownStat, characteristics(subject))),
        ailments=[ailment_of(condition, subject.rules) for condition in _worth_listing(warrior)],
        absence=" · ".join(filter(None, absences)),
        table_notes=[
            *table_notes(subject),
            *(f"Bounty: {bounty.notice}." for bounty in warrior.bounties),
        ],
    )


def _worth_listing(warrior: Warrior) -> list[Condition]:
    """The treated come last. What a lasting illness takes is told under his profile instead."""
    illnesses = {condition.name for condition in warrior.open_conditions if condition.triggers}

    def is_its_toll(condition: Condition) -> bool:
        bare = not (condition.text or condition.perks or condition.triggers or condition.surgery)
        return bare and condition.name in illnesses

    listed = (condition for condition in warrior.conditions if not is_its_toll(condition))
    return sorted(listed, key=lambda condition: condition.cured)
