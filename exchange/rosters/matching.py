"""Matches the names in a file to a campaign's rules, and keeps a record for the player."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from exchange.rosters.listing import Listing, ListingLine
from exchange.rosters.names import Certainty, Index, bracketed, fold, words_of
from exchange.rosters.wounds import Result, is_of_own_chart, known_injuries, results
from rules.core.catalogue import Item, Mutation, Skill, SkillList, SpellList, Unit, WarbandList
from rules.core.hirelings import Hireling
from rules.core.roster import Condition, KnownSpell
from rules.core.ruleset import Rules
from rules.core.values import derive_id
from rules.running.gear import gear_name

Topic = Literal["gear", "ability", "spell", "injury"]


@dataclass(frozen=True)
class Target:
    """Something that a name can stand for. `key` is its value in the review form."""

    key: str
    name: str
    heading: str
    rule: Item | Skill | Mutation | KnownSpell | Condition | Unit
    material: Item | None = None

    @property
    def names(self) -> tuple[str, ...]:
        aliases = getattr(self.rule, "aliases", ())
        if self.material:
            materials = (self.material.name, *self.material.aliases)
            return (self.name, *(f"{m} {n}" for m in materials for n in (self.rule.name, *aliases)))
        return (self.name, *aliases)


@dataclass(frozen=True)
class Match:
    key: str
    text: str
    target: Target | None
    certainty: Certainty
    # What else the player may choose.
    options: list[Target] = field(repr=False)

    @property
    def topic(self) -> str:
        return self.key.partition("-")[0]


def _index(targets: list[Target]) -> Index[Target]:
    return Index((target, target.names) for target in targets)


def _units(warband_list: WarbandList) -> list[Target]:
    return [Target(f"unit:{u.slug}", u.name, warband_list.name, u) for u in warband_list.units]


def match_list(listing: Listing, rules: Rules) -> tuple[WarbandList | None, Certainty]:
    """A name that is only like a list's, such as Purple Orcs, is another warband."""
    lists = rules.all(WarbandList)
    index = Index((candidate, (candidate.name, *candidate.aliases)) for candidate in lists)
    if named := index.exact(listing.type):
        return named, "matched"
    if named := index.misspelt(listing.type):
        return named, "guessed"
    if not listing.coded:
        return None, "unknown"
    types = [line.type for line in listing.lines if line.role not in ("hired_sword", "persona")]
    code = next(iter(words_of(listing.type)), "")
    fitting: list[WarbandList] = []
    spelt: list[WarbandList] = []
    for candidate in lists:
        units = _index(_units(candidate))
        names = [words_of(name) for name in (candidate.name, *candidate.aliases)]
        spells_it = any(
            "".join(n).startswith(code) or "".join(w[0] for w in n) == code for n in names
        )
        known = sum(bool(units.exact(t) or (spells_it and units.partly(t))) for t in types)
        if known >= len(types) * (0.5 if spells_it else 1):
            (spelt if spells_it else fitting).append(candidate)
    best = spelt or fitting
    return (best[0], "guessed") if len(best) == 1 else (None, "unknown")


class Matcher:
    """`choices` are the player's corrections: a match's key to a target's, or to "" for none."""

    def __init__(
        self, rules: Rules, warband_list: WarbandList | None, choices: Mapping[str, str]
    ) -> None:
        self.rules, self.warband_list, self.choices = rules, warband_list, choices
        self.matches: dict[str, Match] = {}
        self._units = _units(warband_list) if warband_list else []
        self._hirelings = [
            Target(f"hireling:{h.slug}", h.name, "Hirelings", h) for h in rules.all(Hireling)
        ]
        self._unit_index, self._hireling_index = _index(self._units), _index(self._hirelings)
        self._results = Index((result, [result.name]) for result in results(rules))
        self._options = self._targets()
        self._indexes = {
            topic: _index(sorted(targets, key=self._is_foreign))
            for topic, targets in self._options.items()
        }

    def _is_foreign(self, target: Target) -> bool:
        """Of two items, skills or spells with one name, the warband's own is meant."""
        rule = target.rule
        if isinstance(rule, Item):
            return not (self.warband_list and self.warband_list.lists(rule.slug))
        if isinstance(rule, Skill):
            return not any(
                own.slug in rule.lists or rule.slug in own.skills for own in self._skill_lists
            )
        if isinstance(rule, KnownSpell):
            units = self.warband_list.units if self.warband_list else ()
            return not any(unit.spell_list == rule.list for unit in units)
        return True

    @cached_property
    def _skill_lists(self) -> list[SkillList]:
        units = self.warband_list.units if self.warband_list else ()
        slugs = {slug for unit in units for slug in unit.skill_lists}
        return [skills for skills in self.rules.all(SkillList) if skills.slug in slugs]

    @cached_property
    def _skill_list_index(self) -> Index[SkillList]:
        special = [skills for skills in self._skill_lists if not skills.standard]
        return Index(
            (skills, [skills.name, "Special"] if skills in special else [skills.name])
            for skills in self.rules.all(SkillList)
        )

    def skill_list(self, name: str) -> SkillList | None:
        index = self._skill_list_index
        return index.exact(name) or index.find(re.sub(r"(?i) skills?$", "", name))[0]

    def _targets(self) -> dict[Topic, list[Target]]:
        rules, items = self.rules, self.rules.all(Item)
        gear = [Target(f"item:{i.slug}", i.name, "Equipment", i) for i in items if not i.multiplier]
        gear += [
            Target(f"item:{i.slug}:{m.slug}", gear_name(i, m), m.name, i, m)
            for m in items
            for i in items
            if m.multiplier and i.category == "melee" and not i.multiplier
        ]
        skills = [Target(f"skill:{s.slug}", s.name, "Skills", s) for s in rules.all(Skill)]
        mutations = [
            Target(f"mutation:{m.slug}", m.name, "Mutations", m) for m in rules.all(Mutation)
        ]
        spells = [
            Target(
                f"spell:{spell_list.slug}:{spell.slug}",
                spell.name,
                spell_list.name,
                KnownSpell(slug=spell.slug, name=spell.name, list=spell_list.slug),
            )
            for spell_list in rules.all(SpellList)
            for spell in spell_list.spells
        ]
        wounds: dict[str, Target] = {}
        for injury in known_injuries(rules):
            wounds.setdefault(
                injury.name, Target(f"injury:{injury.name}", injury.name, "Injuries", injury)
            )
        injuries = list(wounds.values())
        abilities = [*skills, *mutations, *injuries, *spells]
        return {"gear": gear, "ability": abilities, "spell": spells, "injury": injuries}

    def knows(self, topic: Topic, text: str) -> bool:
        index = self._indexes[topic]
        return bool(index.exact(text) or index.exact(bracketed(text)[0]))

    def belongs_among_abilities(self, text: str) -> bool:
        """Files put skills and injuries among the gear, and misspell them too."""
        if self.knows("gear", text):
            return False
        if self.knows("ability", text) or self.result(text):
            return True
        gear, abilities = self._indexes["gear"], self._indexes["ability"]
        return not gear.find(text)[0] and bool(abilities.find(text)[0])

    def result(self, text: str) -> Result | None:
        """The row of the campaign's own chart that has this name."""
        return self._results.exact(bracketed(text)[0])

    def rejoined(self, topic: Topic, names: Iterable[str]) -> list[str]:
        """Mends a name that was split at a comma of its own."""
        whole: list[str] = []
        for name in names:
            apart = not whole or self.knows(topic, whole[-1]) or self.knows(topic, name)
            if not apart and self.knows(topic, f"{whole[-1]}, {name}"):
                whole[-1] += f", {name}"
            else:
                whole.append(name)
        return whole

    def thing(self, topic: Topic, text: str) -> Target | None:
        key = f"{topic}-{derive_id(text.casefold())}"
        if key not in self.matches:
            self._record(key, text, *self._find_thing(topic, text), self._options[topic])
        return self.matches[key].target

    def _find_thing(self, topic: Topic, text: str) -> tuple[Target | None, Certainty]:
        index = self._indexes[topic]
        # An injury may go on to say how much was lost: "Hand Injury (left): 2 fingers lost".
        name = text.partition(":")[0] if topic == "injury" and not index.exact(text) else text
        target, certainty = index.find(name)
        if target is None and topic == "gear":
            # "Club, Mace or Hammer" is one weapon, of whichever kind.
            kinds = [index.exact(kind) for kind in re.split(r",|/| or ", bracketed(text)[0])]
            if len(kinds) > 1 and all(kinds):
                return kinds[0], "guessed"
        if target and isinstance(target.rule, Condition):
            # Among a warrior's rules, "Frenzy" may be an injury or something that he was born with.
            renamed = fold(target.name) not in (fold(text), fold(bracketed(text)[0]))
            if (topic == "ability" and renamed) or not is_of_own_chart(target.rule, self.rules):
                certainty = "guessed"
        return target, certainty

    def unit(self, number: int, line: ListingLine, slug: str | None = None) -> Unit | None:
        """`slug` is given by our own exports, whose names need no matching."""
        key, options = f"type-{number}", [*self._units, *self._hirelings]
        if slug is None:
            self._record(key, line.type, *self._find_unit(line), options)
        else:
            among = self._hirelings if line.role in ("hired_sword", "persona") else options
            named = next((t for t in among if t.key.partition(":")[2] == slug), None)
            self._record(key, line.type, named, "matched" if named else "unknown", options)
        target = self.matches[key].target
        return target.rule if target and isinstance(target.rule, Unit) else None

    def _find_unit(self, line: ListingLine) -> tuple[Target | None, Certainty]:
        hired = line.role in ("hired_sword", "persona")
        index = self._hireling_index if hired else self._unit_index
        target, certainty = index.find(line.type)
        if target:
            return target, certainty
        if hired:
            target = index.exact(line.name) or self._hireling_by_rules(line)
            # A tool's key is cut short, but a longer name is some other hireling.
            target = target or (index.partly(line.type) if " " not in line.type else None)
        elif self.warband_list:
            target = self._hireling_index.exact(line.type) if line.role == "hero" else None
            target = target or index.partly(line.type) or index.exact(line.name)
            if not target and "leader" in words_of(line.type):
                target = next((t for t in self._units if getattr(t.rule, "leader", False)), None)
        return target, "guessed" if target else "unknown"

    def _hireling_by_rules(self, line: ListingLine) -> Target | None:
        """One whose name ends the same way, and who has two of this warrior's special rules."""
        abilities = set(map(fold, line.abilities))
        for target in self._hirelings:
            assert isinstance(target.rule, Hireling)
            shared = abilities & {fold(trait.name) for trait in target.rule.special_rules}
            if words_of(target.name)[-1:] == words_of(line.type)[-1:] and len(shared) > 1:
                return target
        return None

    def _record(
        self,
        key: str,
        text: str,
        target: Target | None,
        certainty: Certainty,
        options: list[Target],
    ) -> None:
        matched = target.key if target else ""
        if (chosen := self.choices.get(key, matched)) != matched:
            target, certainty = next((t for t in options if t.key == chosen), None), "chosen"
        self.matches[key] = Match(key, text, target, certainty, options)

    @cached_property
    def _every_unit(self) -> Index[Target]:
        return _index(
            [unit for warband_list in self.rules.all(WarbandList) for unit in _units(warband_list)]
        )

    def elsewhere(self, type: str) -> Unit | None:
        """A Troll is large, and a Warhound learns nothing, in a warband with no list too."""
        target = self._every_unit.exact(type)
        return target.rule if target and isinstance(target.rule, Unit) else None
