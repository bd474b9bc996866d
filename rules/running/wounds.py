"""What a warrior's injuries add up to."""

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
