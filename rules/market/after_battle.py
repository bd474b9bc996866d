"""What the end of a battle does to equipment and contracts, just before the market opens."""

from rules.changes.warband import Tallied
from rules.changes.warriors import WarriorLeft
from rules.core.catalogue import Item, WarbandList
from rules.core.hirelings import Hireling
from rules.core.questions import Option
from rules.core.traits import all_hold
from rules.core.values import derive_id
from rules.market import upkeep
from rules.perks.trading import Afflicts, Awakens, TakesBribes
from rules.running.battle import Battle
from rules.running.gear import remove_gear
from rules.running.scope import Scope
from rules.running.sequence import Sequence
from rules.warband.succession import succeed


def settle(sequence: Sequence) -> None:
    if battle := sequence.battle:
        _afflict(sequence, battle)
        _use_up(sequence, battle)
        _end_contracts(sequence, battle)
        _note_loose_ends(sequence, battle)
        succeed(sequence)
    sequence.apply(Tallied(name="mouths", by=sequence.roster.size))


def _afflict(sequence: Sequence, battle: Battle) -> None:
    lists = (sequence.rules.find(WarbandList, e.type) for e in battle.enemies(sequence.roster.id))
    afflictions = {
        perk.question: (trait.name, perk)
        for enemy in lists
        if enemy
        for trait in enemy.special_rules
        for perk in trait.perks
        if isinstance(perk, Afflicts)
    }
    for name, perk in afflictions.values():
        key = f"afflicted/{derive_id(perk.question)}"
        options = [
            Option(warrior.id, warrior.name)
            for _, warrior in sequence.roster.warriors()
            if battle.fighter(warrior.id) and all_hold(perk.victims, sequence.subject(warrior.id))
        ]
        for victim in sequence.pick(key, perk.question, options, least=0, most=len(options)):
            Scope(sequence, f"{key}/{victim}", victim, source=name).run(perk.effects)


def _use_up(sequence: Sequence, battle: Battle) -> None:
    """A hireling replaces his own supplies."""
    for group in sequence.roster.groups:
        fought = any(battle.fighter(member.id) for member in group.members)
        for gear in group.gear:
            item = sequence.rules.find(Item, gear.item)
            if item is None or not item.used_up or gear.fixed:
                continue
            if gear.id in battle.items_used or (fought and item.used_up == "after_battle"):
                remove_gear(sequence, group, gear, "used up")


def _end_contracts(sequence: Sequence, battle: Battle) -> None:
    for _, warrior in sequence.roster.warriors():
        unit = sequence.subject(warrior.id).unit
        if battle.fighter(warrior.id) is None:
            continue
        if isinstance(unit, Hireling) and unit.one_battle:
            cause = "hired for one battle"
            sequence.apply(
                WarriorLeft(warrior=warrior.id, name=warrior.name, fate="left", cause=cause)
            )
        else:
            upkeep.fall_due(sequence, warrior.id)


def _note_loose_ends(sequence: Sequence, battle: Battle) -> None:
    """The market cannot see the battle, so what it needs of it is tallied."""
    if sequence.subject().perks_in_warband(Awakens):
        for enemy in battle.enemies(sequence.roster.id):
            sequence.apply(Tallied(name="may-awaken", about=enemy.warband))
    present = {f.unit_name for force in battle.forces for f in force.fighters if f.role != "hero"}
    for hireling in sequence.rules.all(Hireling):
        perks = (perk for trait in hireling.special_rules for perk in trait.perks)
        if hireling.name in present and any(isinstance(perk, TakesBribes) for perk in perks):
            sequence.apply(Tallied(name="bribes", about=hireling.slug))
