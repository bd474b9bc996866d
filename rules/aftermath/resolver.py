"""The post-battle sequence from injuries to exploration, in the rulebook's order."""

from functools import partial

from rules.aftermath.chapters import end_chapter
from rules.aftermath.injuries import roll_injuries
from rules.aftermath.sawbones import visit_sawbones
from rules.changes.conditions import one_battle_endings
from rules.changes.gear import GearAdded, GearRemoved
from rules.changes.market import Tallied
from rules.changes.warband import PhaseChanged
from rules.core.roster import Roster
from rules.effects.stash import note_the_stores
from rules.exploration.search import explore
from rules.growth.advances import take_advances
from rules.market.after_battle import settle
from rules.running.bounties import Wanted, bounties_lost, bounties_won
from rules.running.milestones import Milestones, Reach
from rules.running.moments import fire
from rules.running.privileges import privileged
from rules.running.sequence import RuleSequence
from rules.running.wounds import lost_hands
from rules.scenarios import payout
from rules.scenarios.battle_tables import apply_events
from rules.scenarios.water import leave_the_excess
from rules.territories.spoils import take_the_place, take_the_spoils
from rules.warband.campaign_limits import retire_at_rating
from rules.warband.carrying import unusable
from rules.warband.succession import succeed


def aftermath(
    sequence: RuleSequence, wanted: Wanted | None = None, milestones: Milestones | None = None
) -> None:
    reach = (milestones or Milestones()).follow(sequence)
    before, wanted = sequence.roster, wanted or {}
    reach(partial(_leave_the_field, wanted=wanted))
    _from_injuries_to_exploration(sequence, wanted, reach)
    if sequence.roster.phase != "retired":
        reach(_take_the_rewards)
        reach(take_advances)
        leave_the_excess(sequence)
        settle(sequence)
        succeed(sequence)
    if sequence.roster.phase != "retired" and sequence.rules.options.chapter_mode == "per_battle":
        end_chapter(sequence)
    _expire(sequence, before)
    retire_at_rating(sequence)
    if sequence.roster.phase != "retired":
        sequence.apply(PhaseChanged(phase="market"))


def _from_injuries_to_exploration(sequence: RuleSequence, wanted: Wanted, reach: Reach) -> None:
    """If what it finds undoes the injuries, the steps between are taken again without them."""
    unhurt, earlier_steps = sequence.checkpoint(), set(sequence.steps)
    reach(_suffer_injuries)
    injury_steps = sequence.steps.keys() - earlier_steps
    _follow_the_injuries(sequence, wanted, reach)
    if sequence.roster.phase == "retired":
        return
    setting_out = sequence.checkpoint()
    reach(_search_the_ruins)
    if not (cure := privileged(sequence.subject(), "injuries_undone")):
        return
    finds = sequence.changes[setting_out.changes :]
    sequence.roll_back(unhurt)
    for key in injury_steps:
        sequence.explain(key, discarded=True, outcome=f"It is undone ({cure}).")
    _note_who_fell(sequence)
    _follow_the_injuries(sequence, wanted, reach)
    for warband_id, change in finds:
        with sequence.as_warband(warband_id):
            sequence.apply(change)


def _follow_the_injuries(sequence: RuleSequence, wanted: Wanted, reach: Reach) -> None:
    reach(partial(_after_the_battle, wanted=wanted))
    if sequence.roster.phase != "retired":
        reach(payout.award_experience)
        reach(take_advances)


def _leave_the_field(sequence: RuleSequence, wanted: Wanted) -> None:
    assert sequence.battle is not None
    sequence.apply(*bounties_lost(sequence.battle, wanted, sequence.roster))
    note_the_stores(sequence)
    sequence.stage = "Rewards"
    take_the_place(sequence)
    payout.before_injuries(sequence)


def _suffer_injuries(sequence: RuleSequence) -> None:
    with payout.injuring(sequence):
        treat_the_wounded(sequence)


def _after_the_battle(sequence: RuleSequence, wanted: Wanted) -> None:
    assert sequence.battle is not None
    sequence.stage = "After the battle"
    sequence.apply(*bounties_won(sequence.battle, wanted, sequence.roster.id))
    payout.after_injuries(sequence)
    apply_events(sequence, sequence.battle.events)
    fire(sequence, "after_injuries")
    succeed(sequence)


def _search_the_ruins(sequence: RuleSequence) -> None:
    with payout.exploring(sequence):
        explore(sequence)


def _take_the_rewards(sequence: RuleSequence) -> None:
    sequence.stage = "Rewards"
    payout.pay_rewards(sequence)
    take_the_spoils(sequence)
    fire(sequence, "after_exploration")
    succeed(sequence)


def _note_who_fell(sequence: RuleSequence) -> None:
    assert sequence.battle is not None
    for _, warrior in sequence.roster.warriors():
        if sequence.battle.casualty(warrior.id):
            sequence.apply(Tallied(name="out-of-action", about=warrior.id))


def treat_the_wounded(sequence: RuleSequence) -> None:
    assert sequence.battle is not None
    hands = {w.id: lost_hands(sequence.subject(w.id)) for _, w in sequence.roster.warriors()}
    visit_sawbones(sequence, roll_injuries(sequence))
    _note_who_fell(sequence)
    for _, warrior in sequence.roster.warriors():
        lost_before = hands.get(warrior.id, 0)
        if warrior.conditions and lost_hands(sequence.subject(warrior.id)) > lost_before:
            _stash_what_he_cannot_use(sequence, warrior.id)


def _stash_what_he_cannot_use(sequence: RuleSequence, warrior_id: str) -> None:
    subject = sequence.subject(warrior_id)
    group = subject.group
    for gear, _ in unusable(subject):
        if gear.movable and len(group.members) == 1:
            sequence.apply(
                GearRemoved(
                    group=group.id, holder=group.name, id=gear.id, name=gear.name, quiet=True
                ),
                GearAdded(gear=gear, why=f"{group.name} can no longer use it"),
            )


def _expire(sequence: RuleSequence, before: Roster) -> None:
    """Ends the one-battle conditions that were brought to this battle; new ones await the next."""
    brought = {ending.id for ending in one_battle_endings(before)}
    endings = one_battle_endings(sequence.roster)
    sequence.apply(*(ending for ending in endings if ending.id in brought))
