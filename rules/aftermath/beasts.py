"""The injury roll of an animal that is equipment between battles, such as a wardog."""

from functools import partial

from rules.core.tables import Row
from rules.running.battle import Fighter
from rules.running.gear import gear_ids, holdings, remove_gear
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
    """No die is asked for one that has been lost with its owner's equipment."""
    if beast.id not in gear_ids(sequence.roster):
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
    for holder, gear in holdings(sequence.roster):
        if row is DEAD and gear.id == beast.id:
            remove_gear(sequence, holder, gear, "it died of its wounds")
    return row
