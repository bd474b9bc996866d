"""Runs the triggers that wait for a moment."""

from rules.core.catalogue import Skill
from rules.core.traits import Moment
from rules.core.values import derive_id
from rules.running.scope import Runner, Scope
from rules.running.sequence import RuleSequence
from rules.running.subject import Borne


def fire(sequence: RuleSequence, moment: Moment, run: Runner = Scope.run) -> None:
    """Runs every trigger for this moment: the warband's, and each free warrior's."""
    # Gathered first, so that a condition which one trigger spreads waits for the next time.
    traits = {"": sequence.subject().warband_traits} | {
        warrior.id: sequence.subject(warrior.id).own_traits
        for _, warrior in sequence.roster.warriors()
        if warrior.captor is None
    }
    sequence.each(
        traits, lambda warrior_id: _run(sequence, moment, traits[warrior_id], warrior_id, run)
    )


def _scope_of(sequence: RuleSequence, moment: Moment, borne: Borne, warrior_id: str) -> Scope:
    """A captive's enemy is his captor."""
    what, roster = derive_id(borne.gear_id, borne.condition_id, borne.trait.name), sequence.roster
    captor = roster.find(warrior_id)[1].captor if roster.has(warrior_id) else None
    return Scope(
        sequence,
        f"{moment}/{warrior_id or sequence.roster.id}/{what}",
        warrior_id,
        source=borne.trait.name,
        side=borne.side,
        gear_id=borne.gear_id,
        condition_id=borne.condition_id,
        trait=borne.trait,
        enemy=(captor.warband if captor else "", ""),
    )


def fire_for(sequence: RuleSequence, moment: Moment, warrior_id: str) -> None:
    """For what happens to one warrior: runs his triggers and the warband's, all for him."""
    if (moment, warrior_id) in sequence.moments:
        return
    subject = sequence.subject(warrior_id)
    sequence.moments.add((moment, warrior_id))
    try:
        _run(sequence, moment, [*subject.warband_traits, *subject.own_traits], warrior_id)
    finally:
        sequence.moments.remove((moment, warrior_id))


def fire_learnt(scope: Scope, skill: Skill) -> None:
    """Runs the triggers of the skill just learnt, and of no other."""
    _run(scope.sequence, "learnt", [Borne(skill, scope.warrior_id)], scope.warrior_id)


def _run(
    sequence: RuleSequence,
    moment: Moment,
    traits: list[Borne],
    warrior_id: str,
    run: Runner = Scope.run,
) -> None:
    for borne in traits:
        for index, trigger in enumerate(borne.trait.triggers):
            if trigger.at == moment:
                run(_scope_of(sequence, moment, borne, warrior_id).at(index), trigger.effects)
