"""What must hold of undo and correction in any campaign, tried on seeded random ones."""

from contextlib import contextmanager
from random import Random

import pytest
from django.db import transaction

from battles import timeline
from battles.correction_plan import Redo
from battles.models.aftermath import Aftermath
from battles.services import corrections
from battles.services.aftermath import answer_aftermath, commit_aftermath, preview_token
from battles.services.battles import record_result
from battles.services.undo import undo_latest
from mordheim_site.demo.player import random_reply
from mordheim_site.demo.results import random_result
from mordheim_site.demo.season import Season
from mordheim_site.verification import problems
from rules.answering import Reply
from rules.changes.base import apply_all
from tests.factories import fresh
from warbands.models.warband import Snapshot

pytestmark = [pytest.mark.django_db, pytest.mark.parametrize("seed", [1, 2])]


def played(seed):
    season = Season(warbands=3 + seed % 2, chapters=3, seed=seed)
    for _ in season.play():
        pass
    return season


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
            redo = random.choice(plan.redos)
            dice = [question for question in redo.outcome.asked.values() if question.is_dice]
            reply = Reply({q.key: q.roll(random) for q in random.sample(dice, min(1, len(dice)))})
            report = not dice
        corrections.amend_aftermath(warband=redo.warband, reply=reply, **who)
    return plan


def confirm(season, battle):
    preview = corrections.plan_of(fresh(battle)).token
    return corrections.confirm(battle=battle, preview=preview, reason="Test", actor=season.arbiter)


def test_verify_passes_after_every_step_of_play_correction_and_undo(seed):
    season, random = Season(warbands=3 + seed % 2, chapters=3, seed=seed), Random(seed)
    for _ in season.play():
        assert problems() == []
    made = []
    for battle in random.sample(ended(season), 3):
        before = rosters(season)
        if len(made) == 2:
            corrections.set_void(battle=battle, void=True, actor=season.arbiter)
        else:
            amend_at_random(season, battle, random, report=bool(made))
        if random.random() < 0.5:
            corrections.decide(battle=battle, kept=None, actor=season.arbiter)
        made.append((confirm(season, battle), before))
        assert problems() == []
    for correction, before in reversed(made):
        undo(season, correction.entry)
        assert (rosters(season), problems()) == (before, [])


def test_undoing_entry_after_entry_restores_each_roster_exactly(seed):
    season = played(seed)
    snapshots = Snapshot.objects.filter(warband__campaign=season.campaign)
    for entry in season.campaign.entries.exclude(snapshots__parent=None).order_by("-number"):
        undo(season, entry)
        for warband in season.campaign.warbands.filter(snapshots__entry=entry):
            earlier = snapshots.filter(warband=warband, entry__number__lt=entry.number)
            assert warband.head.roster_json == earlier.latest("entry__number").roster_json
    assert (ended(season), problems()) == ([], [])


def test_a_correction_that_changes_nothing_changes_nothing(seed, monkeypatch):
    season = played(seed)
    today = rosters(season)
    for battle in ended(season):
        corrections.amend_record(battle=battle, record=battle.record, actor=season.arbiter)
        for redo in corrections.plan_of(battle).redos:
            same = Reply({step.key: step.value for step in redo.snapshot.entry.steps})
            outcome = corrections.amend_aftermath(
                battle=battle, warband=redo.warband, reply=same, actor=season.arbiter
            )
            assert outcome.changes[redo.warband.uid] == redo.snapshot.changes
        assert corrections.plan_of(battle).is_empty

    # Pushed through all the same, it must rebuild what was there.
    monkeypatch.setattr(Redo, "differs", True)
    for battle in ended(season)[:2]:
        assert corrections.plan_of(fresh(battle)).replay.misfits == {}
        assert confirm(season, battle).entry.parts.count() > 2
        assert rosters(season) == today


@pytest.mark.parametrize("report", [False, True])
def test_correcting_the_last_battle_equals_having_played_it_right(seed, report):
    season = played(seed)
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
    for redo in plan.redos:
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


def test_correcting_an_earlier_battle_equals_its_aftermath_plus_the_later_changes(seed):
    season, random, compared = played(seed), Random(seed), 0
    for _ in range(40):
        with rolled_back():
            battle = random.choice(ended(season)[:-1])
            plan = amend_at_random(season, battle, random)
            if plan.replay.misfits or plan.successions or any(map(has_sequels, plan.redos)):
                continue
            expected = rosters(season)
            for redo in plan.redos:
                number = redo.snapshot.entry.number
                later = timeline.in_force(redo.warband).filter(entry__number__gt=number)
                changes = [change for snapshot in later for change in snapshot.changes]
                expected[redo.warband.uid] = apply_all(redo.outcome.roster, changes)
            confirm(season, battle)
            assert rosters(season) == expected
            compared += 1
        if compared == 3:
            break
    assert compared == 3
