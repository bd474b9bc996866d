"""Warriors who fight for a warband as hired swords do, though no market offers them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from rules.changes.warriors import GroupAdded, GroupRenewed, WarriorLeft
from rules.core.catalogue import Item, Skill, Unit
from rules.core.roster import Condition, Gear, Group, Named, Roster, Warrior
from rules.core.ruleset import Rules
from rules.core.traits import Effect, Effects, Trait, clauses
from rules.core.values import (
    Count,
    ItemSlug,
    Labels,
    Name,
    OnlyIf,
    SkillSlug,
    Stats,
    derive_id,
    within,
)
from rules.effects.harm import MissGames
from rules.perks.bars import Barred
from rules.perks.fighting import FightPerk
from rules.perks.kit import NaturalSave
from rules.perks.options import RuleOption
from rules.perks.profile import StatBonus
from rules.running.fates import leave
from rules.running.rolling import at_random
from rules.running.scope import Scope
from rules.running.subject import Subject
from rules.warband.groups import new_group
from rules.warband.succession import succeed


def _as_condition(trait: Trait, uid: str) -> Condition:
    return Condition(id=uid, harmful=False, **dict(trait))


class GainAlly(Effect):
    """He earns no experience and costs no upkeep. His special rules are copied to the roster."""

    kind: Literal["gain_ally"] = "gain_ally"
    title = "Gain an ally who is on no list"

    name: Name
    profile: Stats = {}
    rating: Count = Field(5, title="What he adds to the rating")
    equipment: tuple[ItemSlug, ...] = ()
    skills: tuple[SkillSlug, ...] = ()
    special_rules: tuple[Trait, ...] = ()
    then: Effects = Field((), title="Once he has joined, for him")

    def run(self, scope: Scope) -> None:
        sequence, uid = scope.sequence, scope.new_id()
        unit = Unit(
            slug="ally",
            name=self.name,
            profile=self.profile,
            equipment=self.equipment,
            starting_skills=self.skills,
        )
        group = new_group(sequence.roster, sequence.rules, unit, uid)
        rules = (_as_condition(r, derive_id(uid, n)) for n, r in enumerate(self.special_rules))
        ally = group.but(
            role="hired_sword",
            unit="",
            gains_xp=False,
            rating=self.rating,
            members=(Warrior(id=uid, name=group.name, conditions=tuple(rules)),),
        )
        sequence.apply(GroupAdded(group=ally))
        scope.at("then", warrior_id=uid).run(self.then)

    def words(self, rules: Rules) -> str:
        then = f" ({clauses(self.then, rules)})" if self.then else ""
        return f"{self.name} joins as an ally, who adds {self.rating} to the rating{then}"


_STEPS = {
    "recruit": "a random hero of the rival, not its leader, also serves as a hired sword",
    "follow": "he is made like his other self, or leaves if that one has gone",
    "muster": "he is made like his other self, and sits out if that one is unfit or is here",
    "die": "the other self of a double agent who has died dies too",
}


class DoubleAgent(Effect):
    """A copy of another warband's hero. Nothing links them but his id, which derives from theirs.

    Only an option can change the other warband, so `die` does nothing anywhere else.
    """

    kind: Literal["double_agent"] = "double_agent"
    title = "Gain or keep a double agent"

    step: Annotated[
        Literal["recruit", "follow", "muster", "die"],
        Labels(**{step: words.capitalize() for step, words in _STEPS.items()}),
    ] = "recruit"
    terms: Annotated[Trait | None, OnlyIf("step", "recruit")] = Field(
        None, title="A special rule that the copy alone has"
    )

    def run(self, scope: Scope) -> None:
        if self.step == "recruit":
            self._recruit(scope)
        elif self.step == "die":
            _share_his_death(scope)
        elif scope.warrior_id:
            _follow(scope, mustering=self.step == "muster")

    def _recruit(self, scope: Scope) -> None:
        sequence = scope.sequence
        originals = [
            Subject(rival, sequence.rules, hero.id)
            for rival in sequence.inputs.warbands
            if rival.id == scope.enemy[0]
            for hero in rival.heroes
            if hero.id != rival.leader
            if not sequence.roster.has(_id_of_double(sequence.roster, rival, hero.id))
        ]
        if not originals:
            return
        names = [original.warrior.name for original in originals]
        original = originals[at_random(scope, names, "which hero?")]
        uid = _id_of_double(sequence.roster, original.roster, original.warrior_id)
        terms = [_as_condition(self.terms, derive_id(uid, "terms"))] if self.terms else []
        sequence.apply(GroupAdded(group=_double_of(original, uid, terms)))

    def words(self, rules: Rules) -> str:
        return _STEPS[self.step]


def _id_of_double(employer: Roster, home: Roster, hero_id: str) -> str:
    return derive_id("double", employer.id, home.id, hero_id)


def _originals(scope: Scope) -> Iterator[tuple[str, Subject]]:
    """Each hero of the other warbands in play, with the id that his double has or would have."""
    sequence = scope.sequence
    for home in sequence.inputs.warbands:
        for hero in home.heroes if home.phase != "retired" else ():
            uid = _id_of_double(sequence.roster, home, hero.id)
            yield uid, Subject(home, sequence.rules, hero.id)


def _follow(scope: Scope, *, mustering: bool) -> None:
    sequence, uid = scope.sequence, scope.warrior_id
    original = dict(_originals(scope)).get(uid)
    if original is None:
        died = any(
            gone.fate == "dead" and _id_of_double(sequence.roster, home, gone.id) == uid
            for home in sequence.inputs.warbands
            for gone in home.fallen
        )
        fate: Literal["dead", "left"] = "dead" if died else "left"
        cause = "with his other self"
        sequence.apply(WarriorLeft(warrior=uid, name=scope.about, fate=fate, cause=cause))
        return
    own = [held for held in scope.warrior.conditions if held.id == derive_id(uid, "terms")]
    if mustering and _is_needed_at_home(original, scope):
        away = Trait(name=f"With {original.roster.name}"[:100], perks=(Barred(what=("fighting",)),))
        own.append(_as_condition(away, derive_id(uid, "away")))
    if (double := _double_of(original, uid, own)) != scope.group:
        sequence.apply(GroupRenewed(group=double))


def _is_needed_at_home(original: Subject, scope: Scope) -> bool:
    forces = scope.sequence.battle.forces if scope.sequence.battle else ()
    return not original.warrior.can_fight or any(f.warband == original.roster.id for f in forces)


def _share_his_death(scope: Scope) -> None:
    sequence = scope.sequence
    if sequence.battle:
        return
    dead = {gone.id for gone in sequence.roster.fallen if gone.fate == "dead"}
    for original in [original for uid, original in _originals(scope) if uid in dead]:
        sequence.rosters.setdefault(original.roster.id, original.roster)
        with sequence.as_warband(original.roster.id):
            him = replace(
                scope.at(original.warrior_id),
                warrior_id=original.warrior_id,
                source="killed as a double agent",
                condition_id="",
            )
            leave(him, "dead", keep_gear=False)
            succeed(sequence)


def _double_of(original: Subject, uid: str, own: list[Condition]) -> Group:
    """What would keep a second warband's books, such as an artefact, is copied in name alone."""
    hero, rules = original.group, original.rules
    innate = (
        _as_condition(_as_it_fights(rule), derive_id(uid, "rule", number))
        for number, rule in enumerate(original.unit.special_rules if original.unit else ())
    )
    conditions = (*own, *innate, *map(_as_it_affects_him, original.warrior.conditions))
    return hero.but(
        id=uid,
        role="hired_sword",
        unit="",
        race=(original.unit or hero).race,
        gains_xp=False,
        price_paid=0,
        notes="",
        skills=tuple(
            Named(name=skill.name) if _keeps_books(rules.find(Skill, skill.slug)) else skill
            for skill in hero.skills
        ),
        gear=tuple(_copy_of(gear, derive_id(uid, gear.id), rules) for gear in hero.gear),
        members=(Warrior(id=uid, name=hero.name, conditions=conditions),),
    )


def _keeps_books(trait: Trait | None) -> bool:
    return trait is not None and bool(trait.triggers or any(within(trait.perks, RuleOption)))


def _copy_of(gear: Gear, uid: str, rules: Rules) -> Gear:
    item = rules.find(Item, gear.item)
    if (item and "artefact" in item.tags) or any(map(_keeps_books, (item, *gear.traits))):
        return Gear(id=uid, name=gear.name, fixed=True)
    return gear.but(id=uid, fixed=True, bargain="")


def _as_it_fights(rule: Trait) -> Trait:
    perks = (perk for perk in rule.perks if isinstance(perk, FightPerk | StatBonus | NaturalSave))
    return rule.but(perks=tuple(perks), triggers=())


def _as_it_affects_him(condition: Condition) -> Condition:
    """Only his own warband can treat it, but an old wound can keep him from either's battle."""
    return condition.but(
        perks=tuple(perk for perk in condition.perks if not isinstance(perk, RuleOption)),
        triggers=tuple(
            trigger
            for trigger in condition.triggers
            if trigger.at == "before_battle" and any(within(trigger, MissGames))
        ),
        surgery="",
        healing_price=None,
    )
