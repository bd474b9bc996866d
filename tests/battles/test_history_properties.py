"""What must hold of undo and correction in any campaign, tried on seeded random ones."""

from contextlib import ExitStack, contextmanager
from random import Random

import pytest
from django.db import connection, transaction

from battles import timeline, verification
from battles.models.aftermath import Aftermath
from battles.redos import Redo, StartRedo
from battles.services import corrections
from battles.services.aftermath import answer_aftermath, commit_aftermath, preview_token
from battles.services.battles import record_result
from battles.services.undo import undo_latest
from battles.verification import problems
from mordheim_site.demo.player import random_reply
from mordheim_site.demo.results import random_result
from mordheim_site.demo.season import Season
from rules.corrections.sequels import counted_again
from rules.running.answering import Reply
from tests.factories import fresh
from warbands.models.warband import Snapshot

pytestmark = [pytest.mark.slow, pytest.mark.django_db]


@pytest.fixture(scope="module", params=[1, 2])
def seed(request):
    return request.param


@pytest.fixture(scope="module")
def season(seed, django_db_setup, django_db_blocker):
    """Played once for all the tests, each of which is rolled back to it."""
    with ExitStack() as stack:
        with django_db_blocker.unblock():
            stack.enter_context(rolled_back())
            season = Season(warbands=3 + seed % 2, chapters=3 - seed % 2, seed=seed)
            with verified_after_every_step() as season.steps:
                list(season.play())
        yield season
        with django_db_blocker.unblock():
            stack.close()


@contextmanager
def verified_after_every_step():
    """A step is one service's transaction. Gives a list that gains what `verify` found in each."""
    found, depth, verdicts = [], len(connection.savepoint_ids), {}
    commit, check = connection.savepoint_commit, verification._snapshot_problem

    def commit_and_verify(savepoint):
        commit(savepoint)
        if len(connection.savepoint_ids) == depth:
            found.append(problems())

    def check_unless_seen(snapshot, parent):
        """Every row is read at every step, but replayed only if it or its parent has changed."""
        rows = filter(None, (snapshot, snapshot.entry, parent))
        key = tuple(getattr(row, f.attname) for row in rows for f in row._meta.concrete_fields)
        if key not in verdicts:
            verdicts[key] = check(snapshot, parent)
        return verdicts[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(connection, "savepoint_commit", commit_and_verify)
        patch.setattr(verification, "_snapshot_problem", check_unless_seen)
        yield found


def rosters(season):
    warbands = season.campaign.warbands.select_related("snapshot")
    return {warband.uid: warband.roster for warband in warbands}


def ended(season):
    return list(season.campaign.battles.filter(state="ended").order_by("number"))


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def undo(season, entry):
    warband = entry.snapshots.all()[0].warband
    undo_latest(warband=warband, entry_number=entry.number, actor=season.arbiter, reason="Test")


def amend(season, redo, reply):
    who = {"battle": redo.battle, "reply": reply, "actor": season.arbiter}
    if isinstance(redo, StartRedo):
        return corrections.amend_start(**who)
    return corrections.amend_aftermath(warband=redo.warband, **who)


def amend_at_random(season, battle, random, *, report=False):
    """Changes one die, or the whole report, and answers whatever that raises."""
    who = {"battle": battle, "actor": season.arbiter}
    while (plan := corrections.plan_of(fresh(battle))).is_empty or plan.waiting:
        if plan.waiting:
            redo = plan.waiting[0]
            reply = random_reply(redo.outcome, random)
        elif report:
            record = random_result(plan.record, battle.rules, random)
            corrections.amend_record(record=record, **who)
            continue
        else:
            redo = random.choice(plan.aftermaths)
            dice = [question for question in redo.outcome.asked.values() if question.is_dice]
            reply = Reply({q.key: q.roll(random) for q in random.sample(dice, min(1, len(dice)))})
            report = not dice
        amend(season, redo, reply)
    return plan


def confirm(season, battle):
    preview = corrections.plan_of(fresh(battle)).token
    return corrections.confirm(battle=battle, preview=preview, reason="Test", actor=season.arbiter)


def test_verify_passes_after_every_step_of_play(season):
    assert len(season.steps) >= season.campaign.entries.count() > 30
    assert not any(season.steps)


def test_verify_passes_after_every_step_of_correcting_and_of_undoing_that(season, seed):
    random, made = Random(seed), []
    with verified_after_every_step() as steps:
        for battle in random.sample(ended(season), 3):
            before = rosters(season)
            if len(made) == 2:
                corrections.set_void(battle=battle, void=True, actor=season.arbiter)
            else:
                amend_at_random(season, battle, random, report=bool(made))
            if random.random() < 0.5:
                corrections.decide(battle=battle, kept=None, actor=season.arbiter)
            made.append((confirm(season, battle), before))
        for correction, before in reversed(made):
            undo(season, correction.entry)
            assert rosters(season) == before
    assert len(steps) >= 3 * 3
    assert not any(steps)


def test_undoing_entry_after_entry_restores_each_roster_exactly(season):
    snapshots = Snapshot.objects.filter(warband__campaign=season.campaign)
    entries = list(season.campaign.entries.exclude(snapshots__parent=None).order_by("-number"))
    with verified_after_every_step() as steps:
        for entry in entries:
            undo(season, entry)
            # Calling off a battle of a closed chapter ends that chapter for its warbands.
            last_undo = season.campaign.entries.filter(replaces=entry).get().number
            for end in season.campaign.entries.filter(number__gt=last_undo).order_by("-number"):
                assert end.kind == "chapter"
                undo(season, end)
            for warband in season.campaign.warbands.filter(snapshots__entry=entry):
                earlier = snapshots.filter(warband=warband, entry__number__lt=entry.number)
                assert warband.head.roster_json == earlier.latest("entry__number").roster_json
    assert ended(season) == []
    assert len(steps) >= len(entries) and not any(steps)


def test_a_correction_that_changes_nothing_changes_nothing(season, monkeypatch):
    today = rosters(season)
    for battle in ended(season):
        corrections.amend_record(battle=battle, record=battle.record, actor=season.arbiter)
        for redo in corrections.plan_of(battle).redos:
            same = Reply({step.key: step.value for step in redo.entry.steps if not step.set_aside})
            changes = amend(season, redo, same).changes
            assert changes == {each.warband.uid: each.changes for each in redo.snapshots}
        assert corrections.plan_of(battle).is_empty

    # Pushed through all the same, it must rebuild what was there.
    monkeypatch.setattr(Redo, "differs", True)
    for battle in ended(season)[:2]:
        assert corrections.plan_of(fresh(battle)).replay.misfits == {}
        assert confirm(season, battle).entry.parts.count() > 2
        assert rosters(season) == today


@pytest.mark.parametrize("report", [False, True])
def test_correcting_the_last_battle_equals_having_played_it_right(season, seed, report):
    battle, entries = ended(season)[-1], season.campaign.entries.order_by("-number")
    aftermaths = list(entries.filter(kind="aftermath", battle=battle.uid))
    for entry in list(entries.filter(number__gt=aftermaths[0].number)):
        undo(season, entry)

    with rolled_back():
        plan = amend_at_random(season, battle, Random(seed), report=report)
        confirm(season, battle)
        corrected = rosters(season), fresh(battle).record

    for entry in aftermaths:
        undo(season, entry)
    Aftermath.objects.filter(battle=battle).delete()
    record_result(battle=battle, record=plan.record, actor=season.arbiter)
    for redo in plan.aftermaths:
        who = {"battle": battle, "warband": redo.warband, "actor": season.arbiter}
        given = {step.key: step.value for step in redo.outcome.steps}
        outcome = answer_aftermath(reply=Reply(), **who)
        while outcome.questions:
            values = {each.key: given[each.key] for each in outcome.questions}
            outcome = answer_aftermath(reply=Reply(values), **who)
        commit_aftermath(preview=preview_token(fresh(redo.warband), outcome), **who)
    assert (rosters(season), fresh(battle).record) == corrected


def has_sequels(redo):
    """Whether it gives a new group or a one-battle condition, which later battles also touch."""
    now, then = redo.outcome.roster, redo.snapshot.roster
    conditions = [*now.conditions, *(c for _, w in now.warriors() for c in w.conditions)]
    new_groups = {group.id for group in now.groups} - {group.id for group in then.groups}
    return bool(new_groups) or any(each.lasts == "battle" for each in conditions)


def test_correcting_an_earlier_battle_equals_its_aftermath_plus_the_later_changes(season, seed):
    random, compared = Random(seed), 0
    for _ in range(40):
        with rolled_back():
            battle = random.choice(ended(season)[:-1])
            plan = amend_at_random(season, battle, random)
            if plan.replay.misfits or plan.successions or any(map(has_sequels, plan.aftermaths)):
                continue
            expected = rosters(season)
            for redo in plan.aftermaths:
                number = redo.snapshot.entry.number
                later = timeline.in_force(redo.warband).filter(entry__number__gt=number)
                roster = redo.outcome.roster
                for change in (change for snapshot in later for change in snapshot.changes):
                    roster = counted_again(change, roster, battle.rules).apply(roster)
                expected[redo.warband.uid] = roster
            confirm(season, battle)
            assert rosters(season) == expected
            compared += 1
        if compared == 3:
            break
    assert compared == 3
