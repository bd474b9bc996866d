"""A model as the odds see it: its profile, what it can hold, and every rule that it has."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from rules.core.catalogue import WEAPONS, Item, Mutation, Unit
from rules.core.dice import parse_dice
from rules.core.roster import Condition
from rules.core.ruleset import Rule, Rules
from rules.core.traits import Trait
from rules.core.values import STAT_NAMES, Stat, within
from rules.fighting.battle_rules import BattleRule
from rules.guards.warband import Tagged
from rules.perks.fighting import FightPerk
from rules.perks.injuries import LostHand
from rules.perks.kit import NaturalSave
from rules.perks.modifiers import Modifier
from rules.perks.profile import StatBonus
from rules.running.battle import Fighter
from rules.running.profile import profile, rolled_on
from rules.running.subject import Borne, Found, Subject
from rules.running.wounds import lost_hands
from rules.warband.armour import NO_SAVE, armour_save

_ORDINARY: dict[Stat, int] = {"WS": 3, "BS": 3, "S": 3, "T": 3, "W": 1, "A": 1}


@dataclass(frozen=True)
class Arm:
    """A weapon or shield, or a rule that makes an attack of its own."""

    id: str
    name: str
    item: Item
    # It takes a hand in close combat.
    carried: bool = True

    @property
    def is_weapon(self) -> bool:
        return self.item.category in WEAPONS


def natural_arm(arm_id: str, name: str) -> Arm:
    item = Item(slug="natural", name=name, category="melee", strength="user")
    return Arm(arm_id, name, item, carried=False)


@dataclass(frozen=True, eq=False)
class Source:
    """One rule of a model's, or a battle rule."""

    rule: Trait | BattleRule
    # Those whose guards hold.
    perks: tuple[FightPerk, ...] = ()
    # The weapon or shield that it belongs to.
    arm: Arm | None = None
    # The profile, a weapon's Strength or the armour save has taken something from it.
    has_figures: bool = False

    @property
    def page(self) -> Rule | None:
        return self.rule if isinstance(self.rule, Rule) else None

    @property
    def is_known(self) -> bool:
        """It says what it does in a fight."""
        return bool(self.perks) or any(isinstance(perk, FightPerk) for perk in self.rule.perks)


@dataclass(frozen=True)
class Combatant:
    name: str
    scores: dict[Stat, int]
    sources: list[Source]
    arms: list[Arm] = field(default_factory=list)
    tags: frozenset[str] = frozenset()
    large: bool = False
    hands: int = 2
    # Without one he has only fists, where a beast has teeth.
    needs_weapon: bool = False
    subject: Subject | None = None
    # What had to be supposed about him.
    guesses: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()

    def without(self, names: Collection[str]) -> "Combatant":
        """This warrior, with what these rules do in a fight left out."""
        kept = [replace(s, perks=()) if s.rule.name in names else s for s in self.sources]
        left_out = dict.fromkeys(s.rule.name for s in self.sources if s.rule.name in names)
        return replace(self, sources=kept, left_out=tuple(left_out))

    def save(self, put_away: Collection[str] = ()) -> int:
        """His armour save, with some of his gear not in hand."""
        if self.subject is None:
            return NO_SAVE
        roster, his = self.subject.roster, self.subject.group
        holding = his.but(gear=tuple(gear for gear in his.gear if gear.id not in put_away))
        groups = tuple(holding if group.id == his.id else group for group in roster.groups)
        return armour_save(replace(self.subject, roster=roster.but(groups=groups))) or NO_SAVE


def warrior(subject: Subject) -> Combatant:
    rules, group = subject.rules, subject.group
    arms = {
        gear.id: Arm(gear.id, gear.name, item)
        for gear in group.gear
        if (item := rules.find(Item, gear.item))
        and (item.category in WEAPONS or item.slot == "shield")
    }
    sources = []
    for number, borne in enumerate([*subject.own_traits, *subject.shared_traits]):
        perks = _holding(borne.trait, borne, subject)
        arm = arms.get(borne.gear_id)
        if arm is None and any(perk.does in ("own_attack", "sole_attack") for perk in perks):
            arm = arms[f"rule{number}"] = natural_arm(f"rule{number}", borne.trait.name)
        sources.append(Source(borne.trait, perks, arm, _has_figures(borne.trait)))
    unknown = [gear.name for gear in group.gear if not rules.find(Item, gear.item)]
    known = {borne.trait.name for borne in subject.own_traits}
    unknown += (n.name for n in (*group.skills, *group.mutations) if n.name not in known)
    sources += (Source(Trait(name=name)) for name in unknown)
    for rule in rules.all(BattleRule):
        general = []
        for perk in _holding(rule, Borne(Trait(name=rule.name)), subject):
            if (place := _place_of_mark(perk, sources)) is None:
                general.append(perk)
            else:
                marked = sources[place]
                sources[place] = replace(marked, perks=(*marked.perks, perk.but(when=())))
        sources.append(Source(rule, tuple(general)))
    mutations = (rules.find(Mutation, mutation.slug) for mutation in group.mutations)
    scores, guesses = _scores(subject)
    return Combatant(
        name=subject.warrior.name,
        scores=scores,
        sources=sources,
        arms=list(arms.values()),
        tags=frozenset(subject.tags),
        large=bool(subject.unit and subject.unit.large) or "mounted" in subject.tags,
        hands=2 + sum(mutation.arms for mutation in mutations if mutation) - lost_hands(subject),
        needs_weapon=_needs_weapon(subject.unit, rules),
        subject=subject,
        guesses=guesses,
    )


def model(fighter: Fighter, rules: Rules) -> Combatant:
    """One that is on no roster: an animal, a scenario's creature or a guest's stand-in."""
    given = {stat: score for stat, score in fighter.profile.items() if isinstance(score, int)}
    missing = {stat: score for stat, score in _ORDINARY.items() if stat not in given}
    supposed = ", ".join(f"{stat} {score}" for stat, score in missing.items())
    own = Trait(name=f"Any rules and equipment of {fighter.name}"[:100], text=fighter.notes)
    sources = [Source(own)]
    for rule in rules.all(BattleRule):
        perks = (perk for perk in rule.perks if isinstance(perk, FightPerk) and not perk.when)
        sources.append(Source(rule, tuple(perks)))
    return Combatant(
        name=fighter.name,
        scores=missing | given,
        sources=sources,
        large=fighter.large,
        guesses=(f"{fighter.name} is taken to have {supposed}.",) if missing else (),
    )


def _holding(rule: Trait | BattleRule, borne: Borne, subject: Subject) -> tuple[FightPerk, ...]:
    perks = (perk for perk in rule.perks if isinstance(perk, FightPerk))
    return tuple(perk for perk in perks if subject.holds(Found(perk, borne)))


def _place_of_mark(perk: FightPerk, sources: list[Source]) -> int | None:
    """Which rule of his has the mark that the perk asks for, and so gets the credit for it."""
    tags = {tag for guard in within(perk, Tagged) if not guard.negate for tag in guard.tags}
    for place, source in enumerate(sources):
        if isinstance(source.rule, Trait) and not source.arm and tags & set(source.rule.marks):
            return place
    return None


def _has_figures(trait: Trait) -> bool:
    if isinstance(trait, Item) and (trait.strength or trait.save or trait.save_bonus):
        return True
    if isinstance(trait, Condition) and (trait.stats or trait.fixed_stats):
        return True
    return any(
        isinstance(perk, StatBonus | NaturalSave | LostHand)
        or (isinstance(perk, Modifier) and perk.of == "armour_save")
        for perk in trait.perks
    )


def _needs_weapon(unit: Unit | None, rules: Rules) -> bool:
    if unit is None or getattr(unit, "equipment_list", None):
        return True
    kit = (rules.find(Item, slug) for slug in unit.equipment)
    return any(item and item.category == "melee" for item in kit)


def _average(expression: str) -> int:
    dice = parse_dice(expression)
    return dice.plus + dice.count * (dice.sides + 1) // 2


def _scores(subject: Subject) -> tuple[dict[Stat, int], tuple[str, ...]]:
    """A characteristic that is rolled counts as its average, rounded down."""
    today, scores, guesses = profile(subject), {}, []
    for stat in _ORDINARY:
        score = today[stat]
        scores[stat] = score if isinstance(score, int) else 0
        if dice := rolled_on(subject, stat):
            scores[stat] = _average(dice)
            name = subject.warrior.name
            guesses.append(f"{name}’s {STAT_NAMES[stat]} of {dice} is taken to be {scores[stat]}.")
    return scores, tuple(guesses)
