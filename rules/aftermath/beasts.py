"""The injury roll of a model that is equipment or a skill between battles, such as a wardog."""

from functools import partial

from rules.changes.base import Change
from rules.changes.gear import GearRemoved
from rules.changes.growth import SkillLost
from rules.core.catalogue import Skill
from rules.core.tables import Row
from rules.core.values import derive_id
from rules.perks.battles import Companion
from rules.running.battle import Fighter
from rules.running.gear import holdings
from rules.running.scope import InjuryRoll, InjuryRound, Scope
from rules.running.sequence import Sequence

# The henchmen's table cannot be used: a club's rows may need a warrior to act on.
DEAD = Row(low=1, high=2, slug="dead", name="Dead", text="It dies.")
UNHARMED = Row(low=3, high=6, slug="unharmed", name="Unharmed", text="It recovers.")


def fallen_beasts(sequence: Sequence) -> list[Fighter]:
    battle = sequence.battle
    beasts = battle.force(sequence.roster.id).beasts if battle else ()
    return [beast for beast in beasts if battle and battle.casualty(beast.id)]


def roll_for_beast(sequence: Sequence, beast: Fighter, injuries: InjuryRound) -> None:
    """No die is asked for one that has been lost with its owner or his equipment."""
    if _death(sequence, beast) is None:
        return
    scope = Scope(sequence, f"beast/{beast.id}", source=beast.name, injuries=injuries)
    if reroll := injuries.rerolls.get(scope.key):
        reroll(scope, partial(_roll, beast))
    else:
        before = scope.subject
        injuries.rolls.append(InjuryRoll(scope.key, beast.name, before, None, _roll(beast, scope)))


def _roll(beast: Fighter, scope: Scope) -> Row:
    sequence = scope.sequence
    roll = sequence.roll(scope.key, "D6", "Injury", about=beast.name, help=f"Lost on {DEAD.span}")
    row = DEAD if DEAD.covers(roll) else UNHARMED
    sequence.explain(scope.key, outcome=row.text)
    if row is DEAD and (death := _death(sequence, beast)):
        sequence.apply(death)
    return row


def _death(sequence: Sequence, beast: Fighter) -> Change | None:
    """The loss of the item or skill that brings it. One from any other rule always comes back."""
    gear_id = beast.id
    for group, warrior in sequence.roster.warriors():
        companions = (
            sequence.subject(warrior.id).perks(Companion) if group.id == beast.group else []
        )
        for number, found in enumerate(companions):
            if derive_id(warrior.id, "companion", number) != beast.id:
                continue
            gear_id, trait = found.source.gear_id, found.source.trait
            if isinstance(trait, Skill):
                known = next(skill for skill in group.skills if skill.slug == trait.slug)
                return SkillLost(group=group.id, name=group.name, skill=known)
    for holder, gear in holdings(sequence.roster):
        if gear.id == gear_id:
            group_id, name = (holder.id, holder.name) if holder else ("", "")
            why = "it died of its wounds"
            return GearRemoved(group=group_id, holder=name, id=gear.id, name=gear.name, why=why)
    return None
