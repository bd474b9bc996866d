"""Makes one line of a file into a group that shows the player's own numbers."""

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import count

from exchange.rosters.fields import Value, clip
from exchange.rosters.hirelings import is_usual_kit, usual_kit
from exchange.rosters.listing import Injury, ListingLine, Person
from exchange.rosters.matching import Matcher
from exchange.rosters.names import Index, bracketed, fold
from rules.core.catalogue import Item, ListUnit, Mutation, Skill, SkillList, SpellList, Unit
from rules.core.hirelings import Hireling
from rules.core.roster import Advance, Condition, Gear, Group, KnownSpell, Named, Roster, Warrior
from rules.core.traits import Trait
from rules.core.values import STAT_NAMES, STATS, Role, Side, Stats, derive_id
from rules.perks.profile import StatBonus
from rules.running.subject import Subject
from rules.warband.groups import LARGE_RATING, member_name

_CASTER = re.compile(r"wizard|pray|spell|magic|priest|ritual|sorcerer", re.IGNORECASE)
_ABSENT = re.compile(r"miss(?:es)? (?:the )?next (?:(\d) )?(?:game|battle)s?", re.IGNORECASE)
_LARGE = {"large", "largetarget", "largecreature"}


def says_leader(line: ListingLine) -> bool:
    return "leader" in map(fold, line.abilities)


def says_large(line: ListingLine) -> bool:
    return line.large or any(fold(name) in _LARGE for name in line.abilities)


def make_gear(names: Iterable[str], matcher: Matcher, owner: str) -> list[Gear]:
    found: list[Gear] = []
    for name in names:
        brace = re.fullmatch(r"(?i)(?:a )?brace of (.+)|(.+) \(brace\)|(.*pistole)npaar", name)
        if brace and not matcher.knows("gear", one := brace[brace.lastindex or 0]):
            brace = None
        name = one if brace else name
        target = matcher.thing("gear", name)
        gear = Gear(id="", name=name)
        if target and isinstance(target.rule, Item):
            remark = "" if target.rule.first_free or "(" in target.name else bracketed(name)[1]
            remark = "" if fold(remark) in ("pair", "paar") else remark
            gear = Gear(
                id="",
                item=target.rule.slug,
                material=target.material.slug if target.material else "",
                name=clip(f"{target.name} ({remark})" if remark else target.name),
            )
        found += [gear] * (2 if brace else 1)
    return [gear.but(id=derive_id(owner, "gear", n)) for n, gear in enumerate(found)]


class GroupMaker:
    def __init__(self, line: ListingLine, unit: Unit | None, role: Role, id: str, matcher: Matcher):
        self.line, self.unit, self.role, self.id, self.matcher = line, unit, role, id, matcher
        self.warnings: list[str] = []
        self.skills: list[Named] = []
        self.mutations: list[Named] = []
        self.spells: list[KnownSpell] = []
        self.conditions: list[Condition] = []
        self.games_to_miss = line.games_to_miss
        self._ids = (derive_id(id, number) for number in count())

    def make(self, roster: Roster, profile: Stats | None = None) -> Group:
        """`roster` gives the warband's type. `profile` is that of a type which the rules lack."""
        line, unit = self.line, self.unit
        gear = self._gear()
        self.conditions += map(self._injury, line.injuries)
        for name in self.matcher.rejoined("spell", line.spells):
            self._spell(name)
        for name in self.matcher.rejoined("ability", line.abilities):
            self._ability(name)
        for slug in unit.starting_skills if unit else ():
            if all(skill.slug != slug for skill in self.skills):
                self.skills.append(Named(slug=slug, name=self.matcher.rules.name_of("skill", slug)))
        group = Group(
            id=self.id,
            name=line.name,
            role=self.role,
            unit=unit.slug if unit else "",
            unit_name=unit.name if unit else line.type,
            base={},
            rating=self._rating(),
            price_paid=(unit.cost if unit else 0) if line.cost is None else line.cost,
            xp=line.xp,
            settled_xp=line.xp,
            skill_lists=self._skill_lists(),
            skills=tuple(self.skills),
            spells=tuple(self.spells),
            mutations=tuple(self.mutations),
            gear=tuple(gear),
            members=self._members(),
            notes=line.notes,
        )
        return self._with_profile(group, roster, unit.profile if unit else profile or {})

    def _rating(self) -> int:
        line, unit = self.line, self.unit
        if isinstance(unit, Hireling):
            return unit.rating
        if unit is None and line.rating is not None:
            return line.rating
        large = unit.large if unit else self.matcher.large_elsewhere(line.type)
        return LARGE_RATING if large or says_large(line) else 5

    def _gear(self) -> list[Gear]:
        rules, matcher, names = self.matcher.rules, self.matcher, []
        for name in self.line.gear:
            if is_usual_kit(name) and isinstance(self.unit, Hireling):
                names += usual_kit(self.unit, bracketed(name)[1], rules)
            # Files put skills and injuries among the gear.
            elif not matcher.knows("gear", name) and matcher.knows("ability", name):
                self._ability(name)
            else:
                names.append(name)
        if isinstance(self.unit, Hireling) and not self.line.stats and not names:
            names = usual_kit(self.unit, "", rules)
        gear = make_gear(names, matcher, self.id)
        if self.role in ("hired_sword", "persona"):
            return [each.but(fixed=True) for each in gear]
        for index, each in enumerate(gear):
            item = rules.find(Item, each.item)
            if item and item.first_free and not each.material:
                gear[index] = each.but(free=True)
                break
        return gear

    def _innate(self, name: str) -> bool:
        return self._own_rules.find(name)[0] is not None

    @cached_property
    def _own_rules(self) -> Index[Trait]:
        owners = (self.unit, self.matcher.warband_list)
        traits = [trait for owner in owners if owner for trait in owner.special_rules]
        return Index((trait, [trait.name, bracketed(trait.name)[0]]) for trait in traits)

    def _ability(self, name: str) -> None:
        if absence := _ABSENT.fullmatch(name):
            self.games_to_miss = max(self.games_to_miss, int(absence[1] or 1))
            return
        head, inside = bracketed(name)
        if _CASTER.search(head) and not self.matcher.knows("ability", head):
            for spell in Value(inside).words():
                self._spell(spell)
            if head != name or (self.unit and self.unit.spell_list and " " not in name):
                return
        if fold(name) in ("leader", *_LARGE) or self._innate(name):
            return
        target = self.matcher.thing("ability", name)
        rule = target.rule if target else None
        if isinstance(rule, Condition):
            if all(fold(each.name) != fold(name) for each in self.line.injuries):
                self.conditions.append(self._suffered(rule, name))
        elif isinstance(rule, KnownSpell):
            self.spells.append(rule)
        elif isinstance(rule, Mutation):
            self.mutations.append(Named(slug=rule.slug, name=rule.name))
        else:
            known = Named(slug=rule.slug, name=rule.name) if isinstance(rule, Skill) else None
            self.skills.append(known or Named(name=name))

    def _spell(self, name: str) -> None:
        target = self.matcher.thing("spell", name)
        easier = re.search(r"\((\d) easier\)", name)
        spell = target.rule if target and isinstance(target.rule, KnownSpell) else None
        # Two lists of one warband may share a spell, as a master's and his pupil's do.
        own = self.matcher.rules.find(SpellList, self.unit.spell_list) if self.unit else None
        if spell and own and any(known.slug == spell.slug for known in own.spells):
            spell = spell.but(list=own.slug)
        if spell and easier:
            spell = spell.but(easier_by=int(easier[1]))
        self.spells.append(spell or KnownSpell(name=name))

    def _suffered(self, condition: Condition, name: str) -> Condition:
        sides: tuple[Side, ...] = ("left", "right")
        side = next((side for side in sides if f"({side})" in name.lower()), "")
        lost = re.search(r": (\d{1,2}) .*", name)
        name = clip(f"{condition.name}{f' ({side})' if side else ''}{lost[0] if lost else ''}")
        return condition.but(
            id=next(self._ids), side=side, name=name, amount=int(lost[1]) if lost else 0
        )

    def _injury(self, injury: Injury) -> Condition:
        target = self.matcher.thing("injury", injury.name)
        condition = Condition(id=next(self._ids), name=injury.name)
        if target and isinstance(target.rule, Condition):
            condition = self._suffered(target.rule, injury.name)
        return condition if injury.stats is None else condition.but(stats=injury.stats)

    def _skill_lists(self) -> tuple[str, ...]:
        lists = self.matcher.rules.all(SkillList)
        units = self.matcher.warband_list.units if self.matcher.warband_list else ()
        special = {slug for unit in units for slug in unit.skill_lists}
        index = Index(
            (each, [each.name, *["Special"] * (not each.standard and each.slug in special)])
            for each in lists
        )
        found = (index.find(name)[0] for name in self.line.skill_lists)
        own = self.unit.skill_lists if self.unit else ()
        return tuple(dict.fromkeys(each.slug for each in found if each and each.slug not in own))

    def _members(self) -> tuple[Warrior, ...]:
        line, members = self.line, []
        for index in range(line.count):
            name = line.name if line.count == 1 else member_name(line.name, index + 1)
            person = line.people[index] if index < len(line.people) else Person(name=name)
            shared = (condition.but(id=next(self._ids)) for condition in self.conditions)
            warrior = Warrior(
                id=next(self._ids) if self.role == "henchman" or index else self.id,
                name=person.name,
                conditions=(*shared, *map(self._injury, person.injuries)),
                games_to_miss=max(self.games_to_miss, person.games_to_miss),
            )
            members.append(warrior)
        return tuple(members)

    def _with_profile(self, group: Group, roster: Roster, usual: Stats) -> Group:
        """Works back from current values, so that no cause is applied a second time."""
        line = self.line
        subject = Subject(roster.but(groups=(group,)), self.matcher.rules, group.members[0].id)
        bonuses = subject.perks(StatBonus)
        base: Stats = {}
        advances: list[Advance] = []
        for stat in STATS:
            value, start = line.stats.get(stat, usual.get(stat, "-")), usual.get(stat)
            gained = 0 if stat in line.stats else line.advances.get(stat, 0)
            if stat in line.stats and isinstance(value, int):
                causes = [(f.name, f.perk.by) for f in bonuses if f.perk.stat == stat]
                causes += [(c.name, c.stats[stat]) for c in self.conditions if stat in c.stats]
                if value == start and len(causes) == 1 and causes[0][1] < 0:
                    self.warnings.append(
                        f"{line.name} keeps {STAT_NAMES[stat]} {value} as written, which is "
                        f"taken to include the {causes[0][1]} for {causes[0][0]}."
                    )
                value = min(max(value - sum(by for _, by in causes), 0), 99)
                if isinstance(start, int) and value > start:
                    value, gained = start, value - start
            if value != "-":
                base[stat] = value
            if gained:
                advances.append(Advance(id=next(self._ids), stat=stat, by=gained, earned=False))
        members = tuple(
            member.but(conditions=tuple(_within(c, base) for c in member.conditions))
            for member in group.members
        )
        self._check()
        return group.but(base=base, advances=tuple(advances), members=members)

    def _check(self) -> None:
        line, unit = self.line, self.unit
        if isinstance(unit, ListUnit) and line.xp < unit.starting_xp:
            self.warnings.append(
                f"{line.name} has {line.xp} experience, less than the {unit.starting_xp} that "
                "his type starts with. It is kept."
            )
        if unit and unit.spell_list and unit.starting_spells and not self.spells:
            self.warnings.append(f"{line.name} knows no spell or prayer.")


def _within(condition: Condition, base: Stats) -> Condition:
    stats = {s: by for s, by in condition.stats.items() if isinstance(base.get(s), int)}
    return condition.but(stats=stats)
