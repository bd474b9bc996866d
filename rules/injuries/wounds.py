"""What a warrior's injuries add up to, and the guards that ask about them."""

from typing import Literal

from rules.core.traits import Guard
from rules.core.values import Side
from rules.perks.injuries import FearModifier, InjuryModifier, LostHand, WeakArm
from rules.running.profile import score
from rules.running.subject import Subject


def injury_modifier(subject: Subject) -> int:
    return sum(found.perk.by for found in subject.perks(InjuryModifier))


def lost_hands(subject: Subject) -> int:
    """Several injuries to one side cost one hand."""
    return len({f.source.side or f.source.condition_id for f in subject.perks(LostHand)})


def arm_strength(subject: Subject, side: Side) -> int:
    weakness = sum(f.perk.by for f in subject.perks(WeakArm) if f.source.side in (side, ""))
    return max(0, score(subject, "S") + weakness)


def fear_leadership(subject: Subject) -> int:
    modifier = min((f.perk.by for f in subject.perks(FearModifier)), default=0)
    return max(0, score(subject, "Ld") + modifier)


def table_notes(subject: Subject) -> list[str]:
    """Figures for the table that his profile does not show."""
    sides: tuple[Side, ...] = ("left", "right")
    notes = [
        f"Strength {strength} with his {side} arm"
        for side in sides
        if (strength := arm_strength(subject, side)) != score(subject, "S")
    ]
    if (leadership := fear_leadership(subject)) != score(subject, "Ld"):
        notes.append(f"Leadership {leadership} for fear tests")
    return notes


class Fit(Guard):
    kind: Literal["fit"] = "fit"
    title = "He is fit to fight"
    says = "he is fit to fight"

    def test(self, subject: Subject) -> bool:
        return bool(subject.warrior_id) and subject.warrior.can_fight


class Treating(Guard):
    kind: Literal["treating"] = "treating"
    title = "The surgery is on an arm or a leg"
    says = "the surgery is on his {limb}"

    limb: Literal["arm", "leg"]

    def test(self, subject: Subject) -> bool:
        conditions = subject.warrior.conditions if subject.warrior_id else ()
        return any(c.id == subject.condition_id and c.limb == self.limb for c in conditions)


class HasCulprit(Guard):
    """Outside a battle, as when a table is tried out, there is taken to be one."""

    kind: Literal["has_culprit"] = "has_culprit"
    title = "A warrior or a creature felled him"
    says = "a warrior or a creature felled him"

    def test(self, subject: Subject) -> bool:
        if subject.battle is None:
            return True
        casualty = subject.battle.casualty(subject.warrior_id)
        return bool(casualty and (casualty.by_warband or casualty.by_creature))
