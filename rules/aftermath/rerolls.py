"""Re-rolling serious injuries, with a healing effect or a warrior's own skill."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import count

from rules.aftermath.altering import altered_roll
from rules.changes.conditions import Helped, Noted
from rules.changes.market import Tallied
from rules.changes.warband import HealingEffectLost
from rules.core.questions import Option
from rules.core.roster import Help, Warrior
from rules.core.tables import Row
from rules.core.traits import all_hold
from rules.core.values import derive_id
from rules.core.words import counted
from rules.effects.odds import in_words, prospects
from rules.injuries.healing_effects import HealingEffect
from rules.perks.injuries import InjuryReroll, Redoing
from rules.running.scope import InjuryRoll, InjuryRound, Scope
from rules.running.sequence import RuleSequence
from rules.running.wounds import injury_modifier

KEEP = "keep"
_VERBS = {"whole": "Re-roll", "one_die": "Re-roll one die of", "shift": "Move one die of"}


@dataclass(frozen=True)
class Means:
    """A healing effect that the warband holds, or, with no `effect`, one warrior's skill."""

    id: str
    name: str
    effect: HealingEffect | None = None
    # What a skill's one use after each battle is tallied about.
    user: str = ""
    how: Redoing = "whole"


def had_help(warrior: Warrior, help: Help, chapter: int) -> bool:
    return (warrior.help, warrior.help_chapter) == (help, chapter)


def with_rerolls(
    sequence: RuleSequence, key: str, roll: Callable[[InjuryRound], None]
) -> InjuryRound:
    """Makes the rolls, then makes them over again with each re-roll that the player chooses."""
    checkpoint = sequence.checkpoint()
    injuries = InjuryRound()
    roll(injuries)
    for number in count():
        chosen = _choose(sequence, f"{key}/re-roll-{number}", injuries)
        if chosen is None:
            break
        means, injury = chosen
        _discard(sequence, injury.key)
        sequence.roll_back(checkpoint)
        injuries = InjuryRound({**injuries.rerolls, injury.key: partial(_reroll, means, injury)})
        roll(injuries)
    if injuries.rolls:
        _note_unknown_effects(sequence)
    return injuries


def _note_unknown_effects(sequence: RuleSequence) -> None:
    """A battle keeps its rules, and these may be older than a healing effect that is held."""
    for held in sequence.roster.healing_effects_in(sequence.chapter):
        if not sequence.rules.find(HealingEffect, held.slug):
            why = "it was published after the battle began"
            note = Noted(text=f"{held.name} cannot be used here: {why}. It is kept for the next.")
            if (sequence.roster.id, note) not in sequence.changes:
                sequence.apply(note)


def _choose(
    sequence: RuleSequence, key: str, injuries: InjuryRound
) -> tuple[Means, InjuryRoll] | None:
    offers = {
        f"{means.id}:{injury.key}": (means, injury)
        for injury in injuries.rolls
        if not any(rerolled.startswith(f"{injury.key}/") for rerolled in injuries.rerolls)
        for means in _means_for(sequence, injury)
    }
    # A choice was made about these results. If one is changed, the choice is open again.
    results = " ".join(injury.row.slug for injury in injuries.rolls)
    saved = sequence.answers.get(key)
    decided = saved is not None and saved.basis in ("", results, *results.split())
    options = [
        Option(
            value,
            f"{_VERBS[means.how]} {injury.name}'s {injury.row.name} with {means.name}",
            help="" if decided or means.how != "whole" else _odds(injury),
            basis=injury.row.slug,
            barred=_bar(sequence, means, injury),
        )
        for value, (means, injury) in offers.items()
    ]
    keep = Option(KEEP, "Keep these results", basis=results)
    return offers.get(sequence.choose(key, "Re-roll an injury?", [keep, *options]))


def _odds(injury: InjuryRoll) -> str:
    if injury.table is None:
        return ""
    modifier = injury_modifier(injury.before)
    return in_words(
        prospects(injury.table, injury.before, exclude=injury.exclude, modifier=modifier)
    )


def _means_for(sequence: RuleSequence, injury: InjuryRoll) -> list[Means]:
    rules, roster = sequence.rules, sequence.roster
    means = {
        skill.name: skill
        for skill in _skills(injury)
        if not roster.tally("injury-re-rolled", skill.user)
    }
    for held in (
        roster.healing_effects_in(sequence.chapter) if rules.options.healing_effects else ()
    ):
        if effect := rules.find(HealingEffect, held.slug):
            means.setdefault(held.name, Means(held.id, held.name, effect))
    return list(means.values())


def _skills(injury: InjuryRoll) -> Iterator[Means]:
    """His own rules, then those by which a comrade or the warband tends him."""
    patient = replace(injury.before, rolled=injury.roll)
    if not patient.warrior_id:
        return
    own = (reroll for reroll in patient.perks(InjuryReroll) if not reroll.perk.comrades)
    medics = (reroll for reroll in patient.perks_in_warband(InjuryReroll) if reroll.perk.comrades)
    for reroll in (*own, *medics):
        perk, source = reroll.perk, reroll.source
        if (perk.rows and injury.row.slug not in perk.rows) or not all_hold(perk.patients, patient):
            continue
        medic = derive_id(source.warrior_id, source.gear_id, source.condition_id, "tends")
        id, user = (medic, medic) if perk.comrades else ("skill", patient.warrior_id)
        if perk.how != "whole":
            id = derive_id(id, perk.how)
        yield Means(id, reroll.name, user=user, how=perk.how)


def _bar(sequence: RuleSequence, means: Means, injury: InjuryRoll) -> str:
    if means.effect is None:
        return ""
    if not injury.before.warrior_id:
        if means.effect.requires or means.effect.afterwards:
            return f"{means.name} can be used only on a warrior."
    elif had_help(injury.before.warrior, "sawbones", sequence.chapter):
        return f"{injury.name} has been to the sawbones this chapter."
    if not all_hold(means.effect.requires, injury.before):
        return f"{means.name} cannot be used on {injury.name}."
    if means.effect.price > max(0, sequence.roster.gold):
        return f"It costs {means.effect.price} gc, and the warband has {sequence.roster.gold} gc."
    return ""


def _discard(sequence: RuleSequence, key: str) -> None:
    for step in list(sequence.steps):
        if step == key or step.startswith(f"{key}/"):
            sequence.explain(step, discarded=True)


def _reroll(means: Means, injury: InjuryRoll, scope: Scope, roll: Callable[[Scope], Row]) -> Row:
    sequence, effect = scope.sequence, means.effect
    assert scope.injuries is not None
    # What comes of a re-roll stands, and so does everything rolled under it.
    final = replace(scope.injuries, rerolls={}, rolls=[])
    again = scope.at("re-roll", injuries=final)
    if effect is None:
        verb = "uses" if means.user == scope.warrior_id else "is helped by"
        text = f"{scope.about} {verb} {means.name}."
        sequence.apply(Tallied(name="injury-re-rolled", about=means.user, text=text))
        return roll(replace(again, given_roll=altered_roll(again, injury, means.how)))
    instalments = _pay(scope.at("instalments"), effect)
    name = scope.about or scope.source
    sequence.apply(HealingEffectLost(id=means.id, name=means.name, how=f"is used on {name}"))
    if warrior := scope.warrior_id:
        sequence.apply(
            Helped(warrior=warrior, name=name, help="healing_effect", chapter=sequence.chapter)
        )
    else:
        sequence.apply(Tallied(name="injury-re-rolled", about=scope.gear_id))
    if effect.reroll == "keep_either" and _keeps_the_old(again, roll):
        again = replace(scope, injuries=final)
    row = roll(again)
    if again.key == scope.key:
        _discard(sequence, f"{scope.key}/re-roll")
    scope.at("afterwards", source=effect.name, instalments=instalments, injuries=final).run(
        effect.afterwards
    )
    return row


def _keeps_the_old(again: Scope, roll: Callable[[Scope], Row]) -> bool:
    checkpoint = again.sequence.checkpoint()
    new = roll(replace(again, injuries=InjuryRound()))
    again.sequence.roll_back(checkpoint)
    options = [Option("new", f"The new one: {new.name}"), Option("old", "The old one")]
    kept = replace(again, key=f"{again.key}-kept")
    return kept.choose("Which result stands?", options, basis=new.slug) == "old"


def _pay(scope: Scope, effect: HealingEffect) -> int:
    """Pays its price, and returns how many instalments are paid on top."""
    sequence = scope.sequence
    sequence.pay(effect.price, effect.name)
    gold = max(0, sequence.roster.gold)
    options = [
        Option(
            str(number),
            f"{number * effect.instalment} gc",
            help=counted(number, "instalment"),
            barred=f"The warband has {gold} gc in hand."
            if number * effect.instalment > gold
            else "",
        )
        for number in range(effect.most_instalments + 1)
    ]
    number = int(scope.choose(f"{effect.name}: how much is paid?", options, help=effect.text))
    sequence.pay(number * effect.instalment, effect.name)
    return number
