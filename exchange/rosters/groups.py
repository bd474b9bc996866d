"""Makes one line of a file into a group that shows the player's own numbers."""

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import count

from exchange.rosters.arming import make_gear
from exchange.rosters.fields import Value, clip, notes
from exchange.rosters.hirelings import is_usual_kit, usual_kit
from exchange.rosters.listing import Injury, ListingLine, Person
from exchange.rosters.matching import Matcher
from exchange.rosters.names import Index, bracketed, fold
from exchange.rosters.profiles import ProfileReckoner
from exchange.rosters.queries import Queries
from rules.core.catalogue import Item, ListUnit, Mutation, Skill, SkillList, SpellList, Unit
from rules.core.hirelings import Hireling
from rules.core.roster import Condition, Gear, Group, KnownSpell, Named, Roster, Warrior
from rules.core.traits import Trait
from rules.core.values import Role, Side, Stats, derive_id
from rules.running.subject import Subject
from rules.warband.groups import LARGE_RATING, member_name

_CASTER = re.compile(r"wizard|pray|spell|magic|priest|ritual|sorcerer", re.IGNORECASE)
_ABSENT = re.compile(r"miss(?:es)? (?:the )?next (?:(\d) )?(?:game|battle)s?", re.IGNORECASE)
_EASIER = re.compile(r"\((\d) easier\)|[\[(] ?[-−–](\d) ?[\])]")
_LIGHT = {"light", "minor", "healed", "recovered"}
_SEVERE = {"severe", "serious", "permanent", "amputated", "amputation", "cannotrun"}
_LARGE = {"large", "largetarget", "largecreature"}


def says_leader(line: ListingLine) -> bool:
    return "leader" in map(fold, line.abilities)


def says_large(line: ListingLine) -> bool:
    return line.large or any(fold(name) in _LARGE for name in line.abilities)


class GroupMaker:
    def __init__(
        self,
        line: ListingLine,
        unit: Unit | None,
        role: Role,
        id: str,
        matcher: Matcher,
        queries: Queries,
    ) -> None:
        self.line, self.unit, self.role, self.id, self.matcher = line, unit, role, id, matcher
        self.queries = queries
        self.remarks: list[str] = []
        self.warnings: list[str] = []
        self.skills: list[Named] = []
        self.mutations: list[Named] = []
        self.spells: list[KnownSpell] = []
        self.conditions: list[Condition] = []
        self.games_to_miss = line.games_to_miss
        self._ids = (derive_id(id, number) for number in count())

    def make(self, roster: Roster, profile: Stats | None = None, *, whole: bool = True) -> Group:
        """`roster` gives the warband's type. `profile` is that of a type which the rules lack.

        Unless it is `whole`, the line has only what is added to a group that exists.
        """
        line, unit = self.line, self.unit
        gear = self._gear()
        self.conditions += self._injuries(line.injuries, line.name)
        for name in self.matcher.rejoined("spell", line.spells):
            self._spell(name)
        for name in self.matcher.rejoined("ability", line.abilities):
            self._ability(name)
        if not self.spells:
            self._spells_in_prose()
        for slug in unit.starting_skills if unit and whole else ():
            if all(skill.slug != slug for skill in self.skills):
                self.skills.append(Named(slug=slug, name=self.matcher.rules.name_of("skill", slug)))
        group = Group(
            id=self.id,
            name=line.name,
            role=self.role,
            unit=unit.slug if unit else "",
            unit_name=unit.name if unit else line.type,
            gains_xp=bool(unit) or self._gains_xp(),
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
            notes=notes(line.notes, *self.remarks),
        )
        if whole:
            self._check()
        reckoner = ProfileReckoner(line, self.id, self.conditions, self.queries, self.warnings)
        subject = Subject(roster.but(groups=(group,)), self.matcher.rules, group.members[0].id)
        return reckoner.profiled(subject, unit.profile if unit else profile or {}, self._ids)

    def _rating(self) -> int:
        line, unit = self.line, self.unit
        if isinstance(unit, Hireling):
            return unit.rating
        if unit is None and line.rating is not None:
            return line.rating
        like = unit or self.matcher.elsewhere(line.type)
        return LARGE_RATING if (like and like.large) or says_large(line) else 5

    def _gains_xp(self) -> bool:
        if self.line.gains_xp is not None:
            return self.line.gains_xp
        like = self.matcher.elsewhere(self.line.type)
        return like.gains_xp if like else "animal" not in map(fold, self.line.abilities)

    def _gear(self) -> list[Gear]:
        rules, matcher, names = self.matcher.rules, self.matcher, []
        for name in self.line.gear:
            if is_usual_kit(name) and isinstance(self.unit, Hireling):
                names += usual_kit(self.unit, bracketed(name)[1], rules)
            elif matcher.belongs_among_abilities(name):
                self._ability(name)
            else:
                names.append(name)
        if isinstance(self.unit, Hireling) and not self.line.stats and not names:
            names = usual_kit(self.unit, "", rules)
        gear = make_gear(names, matcher, self.id)
        if self.role in ("hired_sword", "persona"):
            return [piece.but(fixed=True) for piece in gear]
        for index, piece in enumerate(gear):
            item = rules.find(Item, piece.item)
            if item and item.first_free and not piece.material:
                gear[index] = piece.but(free=True)
                break
        return gear

    def _innate(self, name: str) -> bool:
        return self._own_rules.find(name)[0] is not None

    @cached_property
    def _own_rules(self) -> Index[Trait]:
        owners = (self.unit, self.matcher.warband_list)
        traits = [trait for owner in owners if owner for trait in owner.special_rules]
        return Index((trait, [trait.name, bracketed(trait.name)[0]]) for trait in traits)

    def _is_absence(self, name: str) -> bool:
        if absence := _ABSENT.fullmatch(name):
            self.games_to_miss = max(self.games_to_miss, int(absence[1] or 1))
        return bool(absence)

    def _ability(self, name: str) -> None:
        if self._is_absence(name):
            return
        head, inside = bracketed(name)
        if _CASTER.search(head) and not self.matcher.knows("ability", head):
            for spell in Value(inside).words():
                self._spell(spell)
            if head != name or (self.unit and self.unit.spell_list and " " not in name):
                return
        if fold(name) in ("leader", *_LARGE) or self._innate(name):
            return
        listed_twice = any(fold(injury.name) == fold(name) for injury in self.line.injuries)
        result = self.matcher.result(name)
        if result and (result.lasting or not self.matcher.knows("ability", name)):
            if not listed_twice:
                self.conditions += self._injuries([Injury(name=name)], self.line.name)
            return
        target = self.matcher.thing("ability", name)
        rule = target.rule if target else None
        if isinstance(rule, Condition):
            if not listed_twice:
                self.conditions.append(self._suffered(rule, name))
        elif isinstance(rule, KnownSpell):
            self._learn(rule, name)
        elif isinstance(rule, Mutation):
            self.mutations.append(Named(slug=rule.slug, name=rule.name))
        elif isinstance(rule, Skill):
            remark = f" ({inside})" if inside and "(" not in rule.name else ""
            self.skills.append(Named(slug=rule.slug, name=clip(rule.name + remark)))
        else:
            self.skills.append(Named(name=name))

    def _spells_in_prose(self) -> None:
        own = self.matcher.rules.find(SpellList, self.unit.spell_list) if self.unit else None
        prose = fold(self.line.about_magic)
        for spell in own.spells if own else ():
            if fold(spell.name) in prose:
                self._spell(spell.name)
                self.warnings.append(
                    f"{self.line.name} is taken to know {spell.name}, which his rules mention."
                )

    def _spell(self, name: str) -> None:
        target = self.matcher.thing("spell", name)
        spell = target.rule if target and isinstance(target.rule, KnownSpell) else None
        self._learn(spell, name)

    def _learn(self, spell: KnownSpell | None, name: str) -> None:
        # Two lists of one warband may share a spell, as a master's and his pupil's do.
        own = self.matcher.rules.find(SpellList, self.unit.spell_list) if self.unit else None
        if spell and own and any(known.slug == spell.slug for known in own.spells):
            spell = spell.but(list=own.slug)
        if spell and (easier := _EASIER.search(name)):
            spell = spell.but(easier_by=int(easier[1] or easier[2]))
        self.spells.append(spell or KnownSpell(name=name))

    def _suffered(self, condition: Condition, name: str) -> Condition:
        sides: tuple[Side, ...] = ("left", "right")
        side = next((side for side in sides if f"({side})" in name.lower()), "")
        lost = re.search(r": (\d{1,2}) .*", name)
        remark = side or ("" if "(" in condition.name else bracketed(name)[1])
        remark = "" if fold(remark) in _SEVERE else remark
        name = clip(f"{condition.name}{f' ({remark})' if remark else ''}{lost[0] if lost else ''}")
        return condition.but(
            id=next(self._ids), side=side, name=name, amount=int(lost[1]) if lost else 0
        )

    def _injuries(self, injuries: Iterable[Injury], who: str) -> list[Condition]:
        conditions = []
        for injury in injuries:
            if self._is_absence(injury.name):
                continue
            if not (name := self._outcome(injury.name, who)):
                self.remarks.append(f"{who}: {injury.name}, which left no mark.")
                continue
            target = self.matcher.thing("injury", name)
            condition = Condition(id=next(self._ids), name=name)
            if target and isinstance(target.rule, Condition):
                condition = self._suffered(target.rule, name)
            stated = injury.stats
            conditions.append(condition if stated is None else condition.but(stats=stated))
        return conditions

    def _outcome(self, name: str, who: str) -> str:
        """What became of a result that a second roll decides. Empty if it left no mark."""
        result, remark = self.matcher.result(name), fold(bracketed(name)[1])
        if result is None:
            return name
        marks = [condition.name for condition in result.lasting]
        if not marks or (result.may_pass and remark in _LIGHT):
            self.warnings.append(f"{who}'s “{name}” leaves no mark, so it goes in his notes.")
            return ""
        if remark in _SEVERE and len(marks) == 1:
            return marks[0]
        said = [mark for mark in marks if fold(mark) in (fold(name), fold(bracketed(name)[0]))]
        if said and (not result.may_pass or remark):
            return name
        options = {mark: mark for mark in (*said, *marks)}
        if result.may_pass:
            healed = {"healed": "It healed, and left no mark"}
            options = options | healed if said else healed | options
        if len(options) == 1:
            return marks[0]
        key = derive_id(self.id, who, name)
        answer = self.queries.ask(key, f"How did {who}'s “{name}” turn out?", options)
        return answer if answer in marks else ""

    def _skill_lists(self) -> tuple[str, ...]:
        """The lists that the file gives him beyond his type's own."""
        matched = {name: self.matcher.skill_list(name) for name in self.line.skill_lists}
        own = self.unit.skill_lists if self.unit else ()
        # Tools call a warband's own list by all sorts of names, and its own heroes have it anyway.
        special = (skills for skills in self.matcher.rules.all(SkillList) if not skills.standard)
        if not any(skills.slug in own for skills in special):
            self.warnings += (
                f"{self.line.name}'s skill list “{name}” is not in the rules, and is left out."
                for name, skills in matched.items()
                if not skills
            )
        slugs = dict.fromkeys(skills.slug for skills in matched.values() if skills)
        return tuple(slug for slug in slugs if slug not in own)

    def _members(self) -> tuple[Warrior, ...]:
        line, members = self.line, []
        self.warnings += (
            f"{person.name} is left out, since {line.name} is only {line.count} strong."
            for person in line.people[line.count :]
        )
        for index in range(line.count):
            name = line.name if line.count == 1 else member_name(line.name, index + 1)
            person = line.people[index] if index < len(line.people) else Person(name=name)
            shared = (condition.but(id=next(self._ids)) for condition in self.conditions)
            warrior = Warrior(
                id=next(self._ids) if self.role == "henchman" or index else self.id,
                name=person.name,
                conditions=(*shared, *self._injuries(person.injuries, person.name)),
                games_to_miss=max(self.games_to_miss, person.games_to_miss),
            )
            members.append(warrior)
        return tuple(members)

    def _check(self) -> None:
        line, unit = self.line, self.unit
        if isinstance(unit, ListUnit) and line.xp < unit.starting_xp:
            self.warnings.append(
                f"{line.name} has {line.xp} experience, less than the {unit.starting_xp} that "
                "his type starts with. It is kept."
            )
        if unit and unit.spell_list and unit.starting_spells and not self.spells:
            self.warnings.append(f"{line.name} knows no spell or prayer.")
