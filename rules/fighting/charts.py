"""The scores that the rulebook's charts give, for the odds and for print."""

from dataclasses import dataclass
from typing import Literal

from rules.core.wounding import to_wound

# A score that a D6 cannot reach.
NEVER = 7

GridName = Literal["", "shooting", "combat", "wounding", "armour"]


def to_shoot(ballistic_skill: int) -> int:
    return 7 - ballistic_skill


def to_strike(weapon_skill: int, foes_skill: int) -> int:
    if weapon_skill > foes_skill:
        return 3
    return 5 if foes_skill > 2 * weapon_skill else 4


def save_modifier(strength: int) -> int:
    return -max(0, min(6, strength - 3))


@dataclass(frozen=True)
class Grid:
    caption: str
    corner: str
    columns: list[int]
    rows: list[tuple[str, list[str]]]


def grid(chart: GridName) -> Grid | None:
    scale = list(range(1, 11))

    def shown(score: int | None) -> str:
        return "–" if score is None else str(score).replace("-", "−")

    match chart:
        case "shooting":
            rows = [("D6", [shown(to_shoot(skill)) for skill in scale])]
            return Grid("Score to hit, by Ballistic Skill", "BS", scale, rows)
        case "combat":
            rows = [(str(own), [shown(to_strike(own, foe)) for foe in scale]) for own in scale]
            return Grid("Score to hit: attacker’s WS down, target’s across", "WS", scale, rows)
        case "wounding":
            rows = [(str(s), [shown(to_wound(s, t)) for t in scale]) for s in scale]
            return Grid("Score to wound: Strength down, Toughness across", "S/T", scale, rows)
        case "armour":
            rows = [("Save", [shown(save_modifier(strength)) for strength in scale])]
            return Grid("Change to the armour save, by Strength", "S", scale, rows)
    return None
