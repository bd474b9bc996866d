"""The injury roll of a model that is equipment or a skill between battles, such as a wardog."""

from dataclasses import replace
from functools import partial

from rules.changes.base import Change
from rules.changes.conditions import ConditionGained
from rules.changes.gear import GearInjured, GearRemoved
from rules.changes.growth import SkillLost
from rules.core.catalogue import Item, Skill
from rules.core.roster import Gear, Group
from rules.core.settings import setting_of
from rules.core.tables import Row, Table
from rules.core.values import derive_id
from rules.perks.battles import Companion
from rules.perks.kit import OwnModel
from rules.running.battle import Fighter
from rules.running.gear import holdings, stand_in
from rules.running.privileges import privileged
from rules.running.rolling import roll_on
from rules.running.scope import InjuryRoll, InjuryRound, Scope
from rules.running.sequence import RuleSequence
from rules.running.subject import Subject


def fallen_beasts(sequence: RuleSequence) -> list[Fighter]:
    battle = sequence.battle
    beasts = battle.force(sequence.roster.id).beasts if battle else ()
    fallen = [beast for beast in beasts if battle and battle.casualty(beast.id)]
    return [] if fallen and privileged(sequence.subject(), "unharmed") else fallen


def roll_for_beast(sequence: RuleSequence, beast: Fighter, injuries: InjuryRound) -> None:
    """No die is asked for one that has been lost with its owner or his equipment."""
    if _death(sequence, beast) is None:
        return
    scope = Scope(
        sequence, f"beast/{beast.id}", source=beast.name, gear_id=beast.id, injuries=injuries
    )
    table = _table_for(sequence, beast)
    if len(table.rows) == 1:
        _suffer_the_only_result(scope, beast, table)
    elif reroll := injuries.rerolls.get(scope.key):
        reroll(scope, partial(_roll, beast))
    else:
        before = scope.subject
        injuries.rolls.append(InjuryRoll(scope.key, beast.name, before, None, _roll(beast, scope)))


def _table_for(sequence: RuleSequence, beast: Fighter) -> Table:
    rules, item = sequence.rules, item_of(sequence, beast)
    own = (perk.table for perk in (item.perks if item else ()) if isinstance(perk, OwnModel))
    return rules.get(Table, next(own, "") or setting_of(rules).animal_injuries)


def _suffer_the_only_result(scope: Scope, beast: Fighter, table: Table) -> None:
    """With no die to roll, there is nothing for a re-roll or the sawbones to change."""
    row, lost = roll_as_a_warrior(replace(scope, given_roll=table.rows[0].low), beast, table)
    if lost:
        bury(scope.sequence, beast, why=row.name.lower())


def _roll(beast: Fighter, scope: Scope) -> Row:
    row, died = roll_as_a_warrior(scope, beast, _table_for(scope.sequence, beast))
    if died and scope.injuries:
        scope.injuries.dying[beast.id] = partial(bury, scope.sequence, beast)
    return row


def _death(sequence: RuleSequence, beast: Fighter, why: str = "") -> Change | None:
    """The loss of the item or skill that brings it. One from any other rule always comes back."""
    gear_id = beast.id
    for group, warrior in sequence.roster.warriors():
        companions = (
            sequence.subject(warrior.id).perks(Companion) if group.id == beast.group else []
        )
        for number, companion in enumerate(companions):
            if derive_id(warrior.id, "companion", number) != beast.id:
                continue
            gear_id, trait = companion.source.gear_id, companion.source.trait
            if isinstance(trait, Skill):
                known = next(skill for skill in group.skills if skill.slug == trait.slug)
                return SkillLost(group=group.id, name=group.name, skill=known)
    for holder, gear in holdings(sequence.roster):
        if gear.id == gear_id:
            group_id, name = (holder.id, holder.name) if holder else ("", "")
            return GearRemoved(group=group_id, holder=name, id=gear.id, name=gear.name, why=why)
    return None


def _gear_of(sequence: RuleSequence, beast: Fighter) -> tuple[Group | None, Gear] | None:
    return next((held for held in holdings(sequence.roster) if held[1].id == beast.id), None)


def item_of(sequence: RuleSequence, beast: Fighter) -> Item | None:
    held = _gear_of(sequence, beast)
    return sequence.rules.find(Item, held[1].item) if held else None


def as_a_warrior(sequence: RuleSequence, beast: Fighter) -> Subject:
    held, item = _gear_of(sequence, beast), item_of(sequence, beast)
    base, injuries = (item.profile, held[1].injuries) if held and item else (beast.profile, ())
    group = stand_in(beast.id, beast.name, base, injuries)
    roster = sequence.roster.but(groups=(*sequence.roster.groups, group))
    return Subject(roster, sequence.rules, beast.id, sequence.battle)


def roll_as_a_warrior(scope: Scope, beast: Fighter, table: Table) -> tuple[Row, bool]:
    """The row, and whether it died. Its injuries go to its gear, and all else to the warband."""
    sequence, held = scope.sequence, _gear_of(scope.sequence, beast)
    checkpoint = sequence.checkpoint()
    sequence.rosters[sequence.roster.id] = as_a_warrior(sequence, beast).roster
    try:
        row = roll_on(replace(scope, warrior_id=beast.id, injuries=None), table)
        died = not sequence.roster.has(beast.id)
        made = [change for _, change in sequence.changes[checkpoint.changes :]]
    finally:
        sequence.roll_back(checkpoint)
    for change in made:
        if beast.id not in (getattr(change, "warrior", ""), getattr(change, "group", "")):
            sequence.apply(change)
        elif held and isinstance(change, ConditionGained) and not died:
            holder, gear = held
            group, name = (holder.id, holder.name) if holder else ("", "")
            sequence.apply(
                GearInjured(
                    group=group,
                    holder=name,
                    id=gear.id,
                    name=beast.name,
                    condition=change.condition,
                )
            )
    return row, died


def bury(sequence: RuleSequence, beast: Fighter, why: str = "it died of its wounds") -> None:
    if death := _death(sequence, beast, why):
        sequence.apply(death)
