"""Rolling the advances that a warband is owed."""

from dataclasses import replace
from typing import Literal

from rules.changes.growth import AdvanceTaken, SpellLearnt
from rules.core.catalogue import ListUnit, SpellList
from rules.core.questions import Option
from rules.core.refusal import Refusal
from rules.core.roster import Advance, Group, KnownSpell, Roster
from rules.core.ruleset import Rules
from rules.core.settings import setting_of
from rules.core.tables import Table
from rules.core.values import derive_id
from rules.growth.experience import AdvanceScope, advances_owed
from rules.growth.mutations import mutations_on_offer, offer_mutation
from rules.growth.spells import learn_spell, own_spell_lists, spell_noun
from rules.perks.growth import AdvancesOn, SuccessorLearns
from rules.running.open_rows import open_rows, roll_among
from rules.running.sequence import Action, RuleSequence
from rules.running.subject import Subject
from rules.warband.succession import succeed


def advances_waiting(roster: Roster, rules: Rules) -> bool:
    """Whether `TakeAdvances` has anything to do: a roll, or a mutation that can be paid for."""
    subjects = (Subject(roster, rules, group.members[0].id) for group in roster.groups)
    return any(
        advances_owed(subject) or any(m.cost <= roster.gold for m in mutations_on_offer(subject))
        for subject in subjects
    )


def take_advances(sequence: RuleSequence) -> None:
    sequence.stage = "Advances"
    led = sequence.roster.leader
    _advance_all(sequence, [group.id for group in sequence.roster.groups])
    if led:
        succeed(sequence)


def _advance_all(sequence: RuleSequence, group_ids: list[str]) -> None:
    """The lines of one group go in turn, since the first one's roll serves them all."""
    groups: dict[str, list[str]] = {}
    for line in map(sequence.roster.group, group_ids):
        groups.setdefault(sequence.roster.lines_of(line)[0].id, []).append(line.id)

    def in_turn(lines: list[str]) -> None:
        for line in lines:
            _advance(sequence, line)

    sequence.each(groups.values(), in_turn)


def _group(sequence: RuleSequence, group_id: str) -> Group | None:
    return next((group for group in sequence.roster.groups if group.id == group_id), None)


def _advance(sequence: RuleSequence, group_id: str) -> None:
    """Takes one group's advances one at a time, since each can change the next."""
    while group := _group(sequence, group_id):
        warrior = group.members[0].id
        owed = advances_owed(sequence.subject(warrior))
        if not owed:
            offer_mutation(sequence, warrior)
            return
        key = f"advance/{group.role}/{group.id}/{_spent_in_this_run(sequence, group)}"
        scope = AdvanceScope(sequence, key, warrior, source="Advance", owed=owed)
        if _successor_learns(scope):
            _spend(scope)
        else:
            _roll(scope)


def _spent_in_this_run(sequence: RuleSequence, group: Group) -> int:
    """Numbers the keys, so that they do not move when an earlier battle is corrected."""
    taken = (change for _, change in sequence.changes if isinstance(change, AdvanceTaken))
    return sum(change.group == group.id and change.advance.earned for change in taken)


def _roll(scope: AdvanceScope) -> None:
    sequence, before = scope.sequence, scope.group
    setting = setting_of(sequence.rules)
    usual = setting.henchman_advances if before.role == "henchman" else setting.hero_advances
    tables = (held.perk.table for held in scope.subject.perks(AdvancesOn))
    table = sequence.rules.get(Table, next(filter(None, tables), usual))
    rows = open_rows(scope, table)
    lines = sequence.roster.lines_of(before)
    men = [member.id for line in lines for member in line.members]
    applied = roll_among(replace(scope, other_rows=len(rows) > 1), table, rows)
    now = (_group(sequence, line.id) for line in lines)
    left = [line for line in now if line and line.role == before.role]
    if sum(len(line.members) for line in left) == len(men):
        _spend(scope, "" if applied else "nothing is left to improve, so the advance is lost")
        _share(scope, before, left)
        return
    heroes = [man for man in men if _is_new_hero(sequence, before, man)]
    parts = [lambda: _advance_all(sequence, heroes)]
    if left:
        rest = replace(
            scope, key=f"{scope.key}/rest", warrior_id=left[0].members[0].id, promoted=True
        )
        parts.append(lambda: _roll(rest))
    sequence.each(parts, lambda part: part())


def _share(scope: AdvanceScope, before: Group, lines: list[Group]) -> None:
    """Gives the other lines of a group what this one has just gained."""
    for advance in scope.group.advances[len(before.advances) :]:
        for line in lines:
            if line.id != before.id:
                scope.sequence.apply(AdvanceTaken(group=line.id, name=line.name, advance=advance))


def _is_new_hero(sequence: RuleSequence, before: Group, warrior_id: str) -> bool:
    group = _group(sequence, warrior_id)
    return before.role == "henchman" and group is not None and group.role == "hero"


def _spend(scope: AdvanceScope, text: str = "") -> None:
    """Marks the advance as taken, where what it gave has not done so already."""
    if advances_owed(scope.subject) >= scope.owed:
        _record(scope, Advance(id=scope.new_id(), text=text))


def _record(scope: AdvanceScope, advance: Advance) -> None:
    scope.sequence.apply(AdvanceTaken(group=scope.group.id, name=scope.about, advance=advance))


def _successor_learns(scope: AdvanceScope) -> bool:
    """A successor's one chance to become a caster, in place of his first advance as leader."""
    subject = scope.subject
    born_leader = isinstance(subject.unit, ListUnit) and subject.unit.leader
    if subject.roster.leader != scope.warrior_id:
        return False
    chance = derive_id(scope.warrior_id, "successor")
    # A rule of his own holds even once he has become the leader's type.
    lists = [
        spells
        for held in subject.perks(SuccessorLearns)
        if (spells := subject.rules.find(SpellList, held.perk.spell_list))
        if held.source.warrior_id or not (born_leader or spells in own_spell_lists(subject))
    ]
    if not lists or subject.why_barred("new_spells"):
        return False
    if any(advance.id == chance for advance in subject.group.advances):
        return False
    picks = {
        f"{spells.slug}:{spell.slug}": (spells, spell)
        for spells in lists
        for spell in spells.spells
    }
    options = [
        Option(spells.slug, f"Learn a {spell_noun(spells)}", f"Rolled on {spells.name}.")
        for spells in lists
    ]
    options.append(Option("as:usual", "Roll the advance", "The chance does not come again."))
    options += [
        Option(value, spell.name, spell.text, heading=f"Or choose from {spells.name}")
        for value, (spells, spell) in picks.items()
    ]
    here = scope.at("successor")
    chosen = here.choose("The new leader may become a caster in place of this advance", options)
    _record(scope, Advance(id=chance, earned=False))
    if chosen == "as:usual":
        return False
    if chosen in picks:
        spells, spell = picks[chosen]
        known = KnownSpell(slug=spell.slug, name=spell.name, list=spells.slug)
        scope.sequence.apply(SpellLearnt(group=scope.group.id, name=scope.about, spell=known))
    else:
        learn_spell(here, chosen)
    return True


class TakeAdvances(Action):
    """For experience earned outside an aftermath, as from a sacrifice or an adjustment."""

    kind: Literal["take_advances"] = "take_advances"
    entry_kind = "advance"

    def title(self, roster: Roster, rules: Rules) -> str:
        return "Advances"

    def run(self, sequence: RuleSequence) -> None:
        roster = sequence.roster
        if roster.phase == "retired":
            raise Refusal(f"{roster.name} has left the campaign.")
        if roster.phase == "battle":
            raise Refusal(f"{roster.name} is in a battle. Advances are rolled in its aftermath.")
        if not advances_waiting(roster, sequence.rules):
            raise Refusal(f"Nobody in {roster.name} is owed an advance.")
        take_advances(sequence)
