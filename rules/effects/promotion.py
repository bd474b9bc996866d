"""The Lad's Got Talent."""

from typing import Literal

from rules.changes.warriors import Promoted
from rules.core.questions import Option
from rules.core.traits import Effect
from rules.core.words import listed
from rules.growth.experience import AdvanceScope, advances_owed, nothing_to_gain
from rules.growth.skills import heroes_lists, skill_options
from rules.perks.growth import PromotionLists, WhenPromoted
from rules.running.fates import leave
from rules.running.moments import fire_for
from rules.running.scope import Scope
from rules.running.sequence import Unanswered
from rules.warband.parting import partings_ended
from rules.warband.size import most_heroes

LISTS_PICKED = 2
KEEP_THEM = "no:one"
# How the keys of henchmen's advance rolls begin.
HENCHMAN_ADVANCE = "advance/henchman/"


class Promote(Effect):
    kind: Literal["promote"] = "promote"
    title = "A henchman becomes a hero"
    says = "one of the group becomes a hero, if the warband has room for one"
    personal = True

    def run(self, scope: Scope) -> None:
        instead = {held.perk.instead for held in scope.subject.perks(WhenPromoted)}
        spent = isinstance(scope, AdvanceScope) and scope.promoted
        if spent or scope.group.role != "henchman" or "roll_again" in instead:
            nothing_to_gain(scope)
        elif "one_dies" in instead:
            victim = _member(scope, "Who dies for getting above himself?")
            leave(Scope(scope.sequence, scope.key, victim, scope.source), "dead", keep_gear=False)
        elif len(scope.sequence.roster.heroes) < most_heroes(
            scope.sequence.roster, scope.sequence.rules
        ) or _makes_room(scope):
            _promote(scope)
        else:
            nothing_to_gain(scope)


def _makes_room(scope: Scope) -> bool:
    """A hero may be dismissed for it. It is too early to hand on his equipment."""
    sequence = scope.sequence
    most = most_heroes(sequence.roster, sequence.rules)
    if not isinstance(scope, AdvanceScope) or len(sequence.roster.heroes) > most:
        return False
    options = [Option(KEEP_THEM, "Roll again" if scope.other_rows else "Give up the advance")]
    options += [
        Option(hero.id, f"Dismiss {hero.name}", "He leaves with his equipment.")
        for hero in sequence.roster.heroes
        if hero.members[0].captor is None
    ]
    prompt = f"The warband already has {most} heroes. Make room for a new one?"
    chosen = scope.at("room").choose(prompt, options)
    if chosen != KEEP_THEM:
        source = "to make room for a new hero"
        leave(Scope(sequence, scope.key, chosen, source), "dismissed", keep_gear=False)
    return chosen != KEEP_THEM


def _promote(scope: Scope) -> None:
    sequence = scope.sequence
    if any(question.key.startswith(HENCHMAN_ADVANCE) for question in sequence.questions):
        # A group still rolling ahead of this one may yet take the last place for a hero.
        raise Unanswered
    warrior = _member(scope, "Who becomes a hero?")
    lists = _skill_lists(scope.at("lists", warrior_id=warrior))
    sequence.apply(
        Promoted(
            warrior=warrior,
            name=sequence.roster.find(warrior)[1].name,
            skill_lists=lists,
            advances=max(1, advances_owed(scope.subject)),
        )
    )
    fire_for(sequence, "promoted", warrior)
    sequence.apply(*partings_ended(sequence.subject(warrior)))


def _member(scope: Scope, prompt: str) -> str:
    """An advance is the whole group's; any other table has already singled him out."""
    if not isinstance(scope, AdvanceScope):
        return scope.warrior_id
    battle = scope.sequence.battle
    options = []
    lines = scope.sequence.roster.lines_of(scope.group)
    for member in (member for line in lines for member in line.members):
        notes = [condition.name for condition in member.open_conditions]
        if battle and battle.casualty(member.id):
            notes.append("Out of action in this battle")
        options.append(Option(member.id, member.name, "; ".join(notes)))
    return scope.at("who").choose(prompt, options)


def _skill_lists(scope: Scope) -> tuple[str, ...]:
    subject = scope.subject
    limits = [held.perk.lists for held in subject.perks(PromotionLists)]
    options = [
        Option(
            slug,
            subject.rules.name_of("skill_list", slug),
            listed(skill.label for skill in skill_options(subject, [slug])),
        )
        for slug in (limits[0] if limits else heroes_lists(subject))
        if all(slug in limit for limit in limits)
    ]
    return scope.sequence.pick(
        scope.key,
        "Pick his two skill lists",
        options,
        least=LISTS_PICKED,
        most=LISTS_PICKED,
        about=scope.warrior.name,
    )
