"""What a warrior's injuries add up to."""

from rules.core.settings import setting_of
from rules.core.tables import Table
from rules.core.traits import all_hold
from rules.core.values import Side
from rules.perks.battles import Hazard
from rules.perks.injuries import LostHand, OtherInjuryTable
from rules.running.profile import score
from rules.running.quantities import amount_of, figure, modifiers
from rules.running.subject import Subject


def injury_table(subject: Subject) -> Table:
    usual = (
        subject.rules.options.hero_injury_chart
        if subject.group.heroic
        else setting_of(subject.rules).henchman_injuries
    )
    return subject.rules.get(
        Table, next((f.perk.table for f in subject.perks(OtherInjuryTable)), usual)
    )


def injury_modifier(subject: Subject) -> int:
    return figure(subject, "injury_roll")


def hazards_suffered(subject: Subject) -> list[Hazard]:
    battle, warrior_id = subject.battle, subject.warrior_id
    noted = battle.struck_by(warrior_id) if battle and subject.roster.has(warrior_id) else []
    return [hazard for hazard in noted if all_hold(hazard.victims, subject)]


def lost_hands(subject: Subject) -> int:
    """Several injuries to one side cost one hand."""
    return len({f.source.side or f.source.condition_id for f in subject.perks(LostHand)})


def arm_strength(subject: Subject, side: Side) -> int:
    injuries = (f for f in modifiers(subject, "arm_strength") if f.source.side in (side, ""))
    return max(0, score(subject, "S") + sum(amount_of(modifier, subject) for modifier in injuries))


def fear_leadership(subject: Subject) -> int:
    return max(0, figure(subject, "fear_leadership", score(subject, "Ld")))


def table_notes(subject: Subject) -> list[str]:
    """Figures for the table that his profile does not show."""
    sides: tuple[Side, ...] = ("left", "right")
    notes = [
        f"Strength {strength} with his {side} arm"
        for side in sides
        if (strength := arm_strength(subject, side)) != score(subject, "S")
    ]
    notes += (f"{counter.name}: {counter.count}" for counter in subject.warrior.counters)
    if (leadership := fear_leadership(subject)) != score(subject, "Ld"):
        notes.append(f"Leadership {leadership} for fear tests")
    return notes
