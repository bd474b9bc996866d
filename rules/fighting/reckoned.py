"""Which of two warriors' rules the odds counted, and which they did not."""

from dataclasses import dataclass, field
from typing import Literal

from rules.core.traits import Trait, sentence
from rules.fighting.battle_rules import BattleRule
from rules.fighting.clash import Clash
from rules.fighting.combatants import Combatant, Source

# "figures" gave only a characteristic, Strength or save. "idle" does nothing to this attack.
HowCounted = Literal["counted", "in_part", "figures", "idle", "not_counted"]


@dataclass(frozen=True)
class Reckoned:
    source: Source
    standing: HowCounted
    # What it did, as a sentence.
    did: str = ""

    @property
    def can_be_left_out(self) -> bool:
        """A warrior's own rule may be spent, lost or a matter of choice."""
        own = isinstance(self.source.rule, Trait)
        return own and (self.source.arm is None or not self.source.arm.carried)


@dataclass
class Account:
    warrior: Combatant
    rules: list[Reckoned] = field(default_factory=list)

    @property
    def counted(self) -> list[Reckoned]:
        return [rule for rule in self.rules if rule.did]

    @property
    def not_counted(self) -> list[Reckoned]:
        return [rule for rule in self.rules if rule.standing in ("not_counted", "in_part")]

    @property
    def figures(self) -> list[Reckoned]:
        return [rule for rule in self.rules if rule.standing == "figures"]

    @property
    def idle(self) -> list[Reckoned]:
        return [rule for rule in self.rules if rule.standing == "idle"]


def accounts(clash: Clash) -> tuple[Account, Account]:
    """The attacker's and the target's. Each has the battle rules that applied to him."""
    wielded = {arm.id for arm, _ in clash.attacks}
    guarding = {arm.id for arm in clash.target.arms if not arm.is_weapon} - clash.put_away
    return _account(clash, clash.attacker, wielded), _account(clash, clash.target, guarding)


def _account(clash: Clash, warrior: Combatant, in_use: set[str]) -> Account:
    used = {source for perk, source in clash.applied.perks if perk.does != "more"}
    by_name: dict[str, Reckoned] = {}
    for source in sorted(warrior.sources, key=lambda source: source not in used):
        general = isinstance(source.rule, BattleRule)
        if (general and source not in used) or source.rule.name in warrior.left_out:
            continue
        perks = [perk for perk, giver in clash.applied.perks if giver is source]
        did = tuple(dict.fromkeys(perk for perk in perks if perk.does != "more"))
        standing = _standing(source, bool(did), in_use)
        words = sentence(did, clash.rules) if did else ""
        by_name.setdefault(source.rule.name, Reckoned(source, standing, words))
    return Account(warrior, list(by_name.values()))


def _standing(source: Source, applied: bool, in_use: set[str]) -> HowCounted:
    has_more = any(perk.does == "more" for perk in source.perks)
    if applied:
        return "in_part" if has_more else "counted"
    if source.has_figures and (source.arm is None or source.arm.id in in_use):
        return "in_part" if has_more else "figures"
    if has_more or not (source.is_known or source.has_figures):
        return "not_counted"
    return "idle"
