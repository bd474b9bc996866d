"""Starts a battle, and records how it ended."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date
from itertools import count
from uuid import uuid4

from django.db import transaction
from django.db.models import Max

from battles.access import lock_battle, not_yours
from battles.headlines import versus
from battles.models.battle import Battle
from battles.rulings import answer_sheet, require_taps_kept, rules_on, why_report_is_fixed
from battles.services.dates import check_day
from battles.services.scenario_rolls import take_rolls
from battles.sites import on_the_map
from campaigns.access import (
    lock_for_member,
    redraw_pages,
    redraw_sheet_pages,
    require_arbiter,
    require_reason,
    require_running,
)
from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from campaigns.models.ledger import Entry
from campaigns.rulesets import digest
from campaigns.signals import battle_ended
from rules.core.refusal import Refusal, Stale
from rules.core.roster import Roster
from rules.core.tables import Table
from rules.running.answering import Answers, Reply, disturbs_rolls
from rules.running.battle import Battle as Record
from rules.running.battle import Terms
from rules.running.sequence import Inputs, Outcome, RuleSequence, resolve
from rules.scenarios import muster
from rules.scenarios.alliances import check_alliances
from rules.scenarios.battle_tables import objections_to_events
from rules.scenarios.forces import force_of
from rules.scenarios.muster import Guest
from rules.scenarios.picking import PROGRESS_ROLL, SCENARIO_ROLL
from rules.scenarios.readiness import require_ready
from rules.scenarios.recording import refuse_any, settled
from rules.scenarios.scenario import Scenario, scenario_of
from rules.scenarios.special import require_earned
from rules.scenarios.tables import draw_for
from warbands import ledger
from warbands.access import may_run
from warbands.finds import finds_of
from warbands.models.warband import Snapshot, Warband
from warbands.services.actions import clear_for_battle


@transaction.atomic
def start_battle(
    *,
    campaign: Campaign,
    warbands: Sequence[Warband],
    actor: User,
    scenario: str = "skirmish",
    teams: Mapping[str, int] | None = None,
    guests: Iterable[Guest] = (),
    terms: Terms | None = None,
    left_out: Collection[str] = (),
    place: str = "",
    reply: Reply | None = None,
    played_on: date | None = None,
    key: str = "",
    waive: bool = False,
    reason: str = "",
) -> Battle:
    """The battle is playing, or setting up while rolls are owed; `reply` answers those.

    `teams` gives team numbers by warband id, and a warband without one fights alone. `place` is the
    slug of one on the campaign's map; without it, no place changes hands.
    """
    campaign = lock_for_member(campaign.pk, actor)
    if campaign.planning:
        raise Refusal("A plan cannot fight. Enter it in a campaign first.")
    known = campaign.warbands.select_related("snapshot").in_bulk(
        [warband.pk for warband in warbands]
    )
    if not warbands or any(warband.pk not in known for warband in warbands):
        raise Refusal("Choose the warbands of this campaign that are fighting.")
    warbands, guests = [known[warband.pk] for warband in warbands], list(guests)
    if not any(may_run(warband, actor) for warband in warbands):
        raise not_yours()
    if waive:
        require_arbiter(campaign, "waive a rule")
        require_reason(reason)
    if played_on:
        check_day(campaign, played_on)
    key = digest([key or uuid4().hex, scenario, [warband.uid for warband in warbands]])
    if made := campaign.battles.filter(key=key).exclude(state=Battle.State.VOID).first():
        return made
    _require_free(campaign, warbands)
    record = _line_up(campaign, warbands, scenario, teams or {}, guests, terms or Terms(), left_out)
    record = on_the_map(campaign, record, place)
    battle = Battle(
        campaign=campaign,
        uid=record.id,
        number=(campaign.battles.aggregate(last=Max("number"))["last"] or 0) + 1,
        chapter=campaign.chapter,
        rule_set=campaign.rule_set,
        state=Battle.State.SETTING_UP,
        key=key,
        waiver=reason if waive else "",
        played_on=played_on,
    )
    battle.answers = take_rolls(warbands, draw_for(campaign.rules, len(record.forces)))
    battle.write(record)
    _roll_before(battle, reply or Reply(), actor)
    return battle


def _require_free(campaign: Campaign, warbands: Sequence[Warband]) -> None:
    waiting = Warband.objects.filter(
        pk__in=[warband.pk for warband in warbands], sides__battle__state=Battle.State.SETTING_UP
    )
    if busy := waiting.first():
        raise Refusal(f"{busy.name} is already rolling for another battle. Finish or cancel that.")


def _line_up(
    campaign: Campaign,
    warbands: Sequence[Warband],
    slug: str,
    teams: Mapping[str, int],
    guests: list[Guest],
    terms: Terms,
    left_out: Collection[str],
) -> Record:
    rules, uid = campaign.rules, uuid4().hex[:12]
    scenario = rules.get(Scenario, slug)
    taken = {*teams.values(), *(guest.team for guest in guests)}
    free = (team for team in count() if team not in taken)
    forces = [
        force_of(w.roster, rules, teams[w.uid] if w.uid in teams else next(free), left_out)
        for w in warbands
    ]
    for index, guest in enumerate(guests):
        team = next(free) if guest.team is None else guest.team
        forces.append(muster.guest_force(guest, f"guest-{index}-{uid}", team, rules))
    if terms.table:
        rules.get(Table, terms.table)
    record = Record(
        id=uid,
        scenario=slug,
        chapter=campaign.chapter,
        forces=tuple(sorted(forces, key=lambda force: force.team)),
        terms=terms.but(choices=tuple(scenario.chosen(terms))),
    )
    muster.check_sides(record, scenario)
    check_alliances(record, campaign.rules)
    return record


def resolve_start(battle: Battle, answers: Answers) -> tuple[Outcome, Record]:
    """The rolls before the battle and, once none is missing, the record it starts with."""
    warbands = battle.campaign.warbands.filter(sides__battle=battle).select_related("snapshot")
    return resolve_muster(battle, battle.record, [warband.roster for warband in warbands], answers)


def resolve_muster(
    battle: Battle,
    record: Record,
    rosters: Sequence[Roster],
    answers: Answers,
    *,
    check_ready: bool = True,
) -> tuple[Outcome, Record]:
    """A correction does not check that warbands were ready for a battle that they have fought."""
    first, *others = rosters
    started = record

    def run(sequence: RuleSequence) -> None:
        nonlocal started
        if check_ready:
            require_ready(sequence, record)
            require_earned(sequence, record)
        started = muster.begin(sequence, record)

    inputs = Inputs(
        roster=first,
        rules=battle.rules,
        draft=battle.uid,
        chapter=battle.chapter,
        battle=record,
        others=tuple(others),
        waive=bool(battle.waiver),
    )
    own = Snapshot.objects.filter(
        warband__campaign=battle.campaign_id,
        in_force=True,
        entry__battle=battle.uid,
        entry__kind=Entry.Kind.BATTLE,
    )
    return resolve(run, finds_of(battle.campaign_id, own).given_to(inputs), answers), started


def _roll_before(battle: Battle, reply: Reply, actor: User) -> Outcome:
    campaign = battle.campaign
    require_running(campaign)
    if not campaign.chapter_open:
        raise Refusal(f"Chapter {campaign.chapter} is closed. An arbiter must open the next one.")
    fighting = campaign.warbands.filter(sides__battle=battle).select_related("snapshot")
    clear_for_battle(fighting, actor=actor, waive=bool(battle.waiver))
    started = battle.record

    def outcome_of(answers: Answers) -> Outcome:
        nonlocal started
        outcome, started = resolve_start(battle, answers)
        return outcome

    outcome = answer_sheet(battle, outcome_of, reply, battle=battle, actor=actor)
    if not outcome.questions:
        battle.state = Battle.State.PLAYING
        ledger.record(
            campaign,
            outcome.changes,
            actor=actor,
            steps=outcome.steps,
            kind=Entry.Kind.BATTLE,
            title=f"{battle.scenario.name}: {versus(started)}",
            reason=battle.waiver,
            waived="\n".join(outcome.waived),
            battle=battle.uid,
            chapter=battle.chapter,
            rule_set=battle.rule_set,
        )
    battle.write(started)
    return outcome


@transaction.atomic
def answer_start(*, battle: Battle, reply: Reply, actor: User) -> Battle:
    """Saves rolls made before the battle, and begins it if they were the last."""
    battle = lock_battle(battle, actor, quietly=True)
    if battle.state == Battle.State.SETTING_UP:
        before = battle.answers
        outcome = _roll_before(battle, reply, actor)
        if battle.state == Battle.State.PLAYING:
            redraw_pages(battle.campaign)
        elif disturbs_rolls(before, battle.answers, outcome):
            redraw_sheet_pages(battle.campaign)
    return battle


@transaction.atomic
def cancel_start(*, battle: Battle, actor: User) -> None:
    battle = lock_battle(battle, actor)
    if battle.state != Battle.State.SETTING_UP:
        raise Refusal("This battle has begun. Undo it from a warband’s history instead.")
    has_dice = {key.partition("~")[0] for key in battle.answers} - {SCENARIO_ROLL, PROGRESS_ROLL}
    if has_dice and not battle.campaign.viewer_is_arbiter:
        raise Refusal("Dice have been rolled for this battle, so only an arbiter can cancel it.")
    if battle.waiver and not battle.campaign.viewer_is_arbiter:
        raise Refusal("An arbiter waived a rule for this battle, so only an arbiter can cancel it.")
    battle.state = Battle.State.VOID
    battle.write(battle.record)


def is_settled(battle: Battle) -> bool:
    """An aftermath has been committed, so only a correction can change the record."""
    return Snapshot.objects.filter(
        entry__campaign=battle.campaign_id,
        entry__battle=battle.uid,
        entry__kind=Entry.Kind.AFTERMATH,
        in_force=True,
    ).exists()


@transaction.atomic
def record_result(
    *, battle: Battle, record: Record, actor: User, revision: int | None = None
) -> Battle:
    """Ends the battle, or amends its record. A result that follows from the record is derived.

    With `revision`, it is refused if someone else has changed the battle since.
    """
    battle = lock_battle(battle, actor)
    if battle.state == Battle.State.SETTING_UP:
        raise Refusal("Make the rolls before the battle first.")
    record = settled(record, scenario_of(record, battle.rules))
    refuse_any(objections_to_events(record, battle.rules))
    if battle.state == Battle.State.ENDED and record == battle.record:
        return battle
    if is_settled(battle):
        raise Refusal(
            "An aftermath of this battle is finished. Only an arbiter can correct it now."
        )
    if why := why_report_is_fixed(battle):
        raise Refusal(why)
    if revision not in (None, battle.revision):
        raise Stale(
            "Someone else has recorded something in this battle since you opened the report. "
            "Reload to see it, or save again to replace it with yours."
        )
    require_taps_kept(battle, record)
    amending = battle.state == Battle.State.ENDED
    battle.state = Battle.State.ENDED
    battle.reported_by_arbiter |= rules_on(battle, actor)
    battle.write(record)
    battle.withdraw_submissions()
    if not amending:
        battle_ended.send(Battle, battle=battle)
    return battle
