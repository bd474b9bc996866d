"""One warrior's attacks on another: the scores that their rules come to, and the odds."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from rules.core.refusal import Refusal
from rules.core.ruleset import Rules
from rules.core.wounding import to_wound
from rules.fighting import charts
from rules.fighting.battle_rules import critical_chart
from rules.fighting.chances import OUTCOMES, Blow, Outcome, Stand, chances
from rules.fighting.charts import NEVER
from rules.fighting.combatants import Arm, Combatant, Source
from rules.fighting.grips import BARE_HANDS, Grip, Hands
from rules.perks.fighting import Attack, Circumstance, Defence, Does, FightPerk

MOST_HITS = 20
MOST_WOUNDS = 12
MOST_PARRIES = 2
_IMPLIED: dict[Circumstance, tuple[Circumstance, ...]] = {
    "diving": ("charging", "first_round"),
    "charging": ("first_round",),
    "charged": ("first_round",),
}


def with_implied(circumstances: Iterable[Circumstance]) -> frozenset[Circumstance]:
    return frozenset(case for given in circumstances for case in (given, *_IMPLIED.get(given, ())))


@dataclass(frozen=True)
class Applying:
    """The perks of both warriors that hold for attacks with one weapon."""

    perks: list[tuple[FightPerk, Source]]

    def amounts(self, does: Does, side: type[FightPerk] = FightPerk) -> list[int]:
        return [perk.by for perk, _ in self.perks if perk.does == does and isinstance(perk, side)]

    def has(self, does: Does) -> bool:
        return bool(self.amounts(does))

    def total(self, does: Does, side: type[FightPerk] = FightPerk) -> int:
        return sum(self.amounts(does, side))

    def injury_score(self, does: Does, usual: int) -> int:
        """The target's own way of reading the injury roll comes before the weapon's."""
        return max(self.amounts(does, Defence), default=min(self.amounts(does), default=usual))


@dataclass(frozen=True)
class Clash:
    """`circumstances` must have "combat" or "shooting". A grip left out is his likeliest."""

    attacker: Combatant
    target: Combatant
    rules: Rules
    circumstances: frozenset[Circumstance]
    grip_id: str = ""
    guard_id: str = ""
    wounds_lost: int = 0
    _by_arm: dict[str, Applying] = field(default_factory=dict, init=False)

    @property
    def shooting(self) -> bool:
        return "shooting" in self.circumstances

    @cached_property
    def _known(self) -> frozenset[Circumstance]:
        known = with_implied(self.circumstances)
        return known | {"large"} if self.target.large else known

    @cached_property
    def grips(self) -> list[Grip]:
        hands = Hands(self.attacker, self._known)
        return hands.to_shoot() if self.shooting else hands.to_fight(attacking=True)

    @cached_property
    def guards(self) -> list[Grip]:
        """What the target can hold. Against a shot his shield counts wherever it is."""
        return [] if self.shooting else Hands(self.target, self._known).to_fight(attacking=False)

    @cached_property
    def grip(self) -> Grip:
        if not self.grips:
            raise Refusal(f"{self.attacker.name} has nothing to shoot with that the odds know.")
        return next((grip for grip in self.grips if grip.id == self.grip_id), self.grips[0])

    @cached_property
    def guard(self) -> Grip | None:
        chosen = (guard for guard in self.guards if guard.id == self.guard_id)
        return next(chosen, self.guards[0] if self.guards else None)

    @cached_property
    def put_away(self) -> set[str]:
        """The ids of the target's weapons and shields that are not in his hands."""
        if self.guard is None:
            return set()
        return {arm.id for arm in self.target.arms if arm.carried and arm not in self.guard.arms}

    @cached_property
    def _armour(self) -> int:
        return self.target.save(self.put_away)

    @cached_property
    def _defences(self) -> list[tuple[FightPerk, Source]]:
        return [
            (perk, source)
            for source in self.target.sources
            if source.arm is None or source.arm.id not in self.put_away
            for perk in source.perks
            if isinstance(perk, Defence)
        ]

    def applying(self, arm: Arm) -> Applying:
        if arm.id not in self._by_arm:
            his, theirs = self._circumstances_for(arm)
            perks: list[tuple[FightPerk, Source]] = [
                (perk, source)
                for source in self.attacker.sources
                if source.arm is None or source.arm.id == arm.id
                for perk in source.perks
                if isinstance(perk, Attack) and perk.fits(his, self.target.tags, arm.item)
            ]
            perks += (
                (perk, source)
                for perk, source in self._defences
                if perk.fits(theirs, self.attacker.tags, arm.item)
            )
            self._by_arm[arm.id] = Applying(_less_ignored(perks))
        return self._by_arm[arm.id]

    def _circumstances_for(self, arm: Arm) -> tuple[set[Circumstance], set[Circumstance]]:
        """The circumstances as the attacker's perks see them, and as the target's do."""
        shared = set(self._known)
        if arm == self.grip.arms[0]:
            shared.add("main_weapon")
        if arm is BARE_HANDS:
            shared.add("unarmed")
            if self.attacker.needs_weapon:
                shared.add("disarmed")
        his, theirs = set(shared), set(shared)
        at_hand = self.attacker.arms if self.shooting else self.grip.arms
        if sum(other.item == arm.item for other in at_hand) > 1:
            his.add("pair")
        guarding = self.guard.arms if self.guard else ()
        if len({held.item.slug for held in guarding}) < len(guarding):
            theirs.add("pair")
        if len({s.arm.id for perk, s in self._defences if s.arm and perk.does == "parry"}) > 1:
            theirs.add("two_parries")
        return his, theirs

    @cached_property
    def attacks(self) -> list[tuple[Arm, int]]:
        """How many he makes with each weapon, in the order that they are resolved."""
        main, *others = self.grip.weapons
        perks = self.applying(main)
        for perk, source in perks.perks:
            if perk.does == "unusable":
                raise Refusal(f"{source.rule.name}: {perk.clause(self.rules)}.")
        if self.shooting:
            return [(main, max(perks.amounts("shots"), default=1))]
        if perks.has("sole_attack"):
            return [(main, 1)]
        others += (arm for arm in self.attacker.arms if self.applying(arm).has("own_attack"))
        count = self.attacker.scores["A"] * (2 if perks.has("double_attacks") else 1)
        count += perks.total("attacks", Attack)
        if perks.has("one_attack") or perks.has("in_combat"):
            count = 1
        # A rule of the target's never takes his last attack.
        least = 0 if others else min(1, count)
        count = max(0, least, count + perks.total("attacks", Defence))
        return [(main, count), *((arm, 1) for arm in others)]

    @cached_property
    def blows(self) -> list[Blow]:
        blows: list[Blow] = []
        for blow in (self._blow(arm, count) for arm, count in self.attacks if count):
            if blows and replace(blows[-1], count=blow.count) == blow:
                blow = replace(blow, count=blow.count + blows.pop().count)
            blows.append(blow)
        return blows

    def _blow(self, arm: Arm, count: int) -> Blow:
        perks = self.applying(arm)
        own = _strength_of(arm, self.attacker.scores["S"]) + perks.total("strength", Attack)
        strength = max(perks.amounts("fixed_strength"), default=own)
        strength = max(1, strength + perks.total("strength", Defence))
        toughness = self.target.scores["T"] + perks.total("toughness")
        wound = to_wound(max(1, strength + perks.total("wounding_strength")), toughness)
        wound = NEVER if wound is None else wound - perks.total("to_wound")
        save = self._armour - charts.save_modifier(strength) - perks.total("save")
        too_strong = strength >= 2 * self.target.scores["S"]
        critical_on = min(perks.amounts("critical_on"), default=6)
        hit = self._to_hit(perks)
        return Blow(
            weapon=arm.name,
            count=count,
            strength=strength,
            hit=hit,
            wound=_on_a_die(min([wound, *perks.amounts("wounds_on")])),
            save=NEVER if perks.has("no_armour") else _on_a_die(save),
            reroll_misses=perks.has("reroll_misses"),
            can_be_parried=not (hit is None or too_strong or perks.has("no_parry")),
            six_wounds=perks.has("six_wounds"),
            hits=max(perks.amounts("hits"), default=1),
            dodges=tuple(perks.amounts("dodge")),
            critical_on=NEVER if perks.has("no_critical") else critical_on,
            critical_roll=perks.total("critical_roll"),
            one_critical=perks.has("one_critical"),
            wards=tuple(perks.amounts("ward")),
            wound_die=max(perks.amounts("rolled_wounds"), default=1),
            injury=perks.total("injury"),
            stuns_on=perks.injury_score("stuns_on", 3),
            out_on=perks.injury_score("out_on", 5),
            finishes=perks.has("finishes"),
        )

    def _to_hit(self, perks: Applying) -> int | None:
        aimed = self.shooting or perks.has("aimed")
        foes_skill = self.target.scores["WS"] + perks.total("weapon_skill", Defence)
        if perks.has("automatic") or (not aimed and foes_skill < 1):
            return None
        if aimed:
            score = charts.to_shoot(self.attacker.scores["BS"])
        else:
            skill = self.attacker.scores["WS"] + perks.total("weapon_skill", Attack)
            score = charts.to_strike(skill, foes_skill)
        score = max(perks.amounts("hits_on"), default=score - perks.total("to_hit"))
        return _on_a_die(max(score, 2) if perks.has("ones_miss") else score)

    @cached_property
    def applied(self) -> Applying:
        """Every perk that holds for any of his attacks."""
        return Applying([pair for arm, _ in self.attacks for pair in self.applying(arm).perks])

    @cached_property
    def stand(self) -> Stand:
        perks = self.applied
        return Stand(
            wounds=max(0, self.target.scores["W"] - self.wounds_lost),
            parries=min(MOST_PARRIES, max(perks.amounts("parry"), default=0)),
            parry_reroll=perks.has("parry_reroll"),
            parry_ties=perks.has("parry_ties"),
            first_hit=min(perks.amounts("first_hit"), default=NEVER),
            stun_save=min(perks.amounts("stun_save"), default=NEVER),
            no_knock_down=perks.has("no_knock_down"),
        )

    @property
    def slays(self) -> bool:
        return bool(self.blows) and self.applied.has("slays")

    def odds(self) -> dict[Outcome, Fraction]:
        if self.slays:
            return {outcome: Fraction(outcome == "out") for outcome in OUTCOMES}
        if (hits := sum(blow.count * blow.hits for blow in self.blows)) > MOST_HITS:
            raise Refusal(f"That could be {hits} hits, and the odds go up to {MOST_HITS}.")
        if self.stand.wounds > MOST_WOUNDS:
            raise Refusal(
                f"{self.target.name} has {self.stand.wounds} Wounds left, "
                f"and the odds go up to {MOST_WOUNDS}."
            )
        return chances(self.blows, self.stand, critical_chart(self.rules))


def _less_ignored(perks: list[tuple[FightPerk, Source]]) -> list[tuple[FightPerk, Source]]:
    """A perk that ignores a nature stays only if it has cancelled something."""
    ignored = {perk.nature for perk, _ in perks if perk.does == "ignore"}
    present = {perk.nature for perk, _ in perks if perk.does != "ignore"}
    return [
        (perk, source)
        for perk, source in perks
        if (perk.nature in present if perk.does == "ignore" else perk.nature not in ignored)
    ]


def _strength_of(arm: Arm, own: int) -> int:
    if re.fullmatch(r"[0-9]{1,2}", arm.item.strength):
        return int(arm.item.strength)
    relative = re.fullmatch(r"user([+-][0-9]{1,2})", arm.item.strength)
    return own + (int(relative[1]) if relative else 0)


def _on_a_die(score: int) -> int:
    return max(1, min(NEVER, score))
