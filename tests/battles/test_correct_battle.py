from itertools import dropwhile

import pytest
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.test.utils import CaptureQueriesContext

from battles.models.aftermath import Aftermath
from battles.services import corrections
from battles.services.undo import undo_latest
from battles.verification import problems
from campaigns.access import lock_for_member
from rules.adjustments.holdings import AdjustTreasury
from rules.adjustments.status import RemoveWarrior
from rules.aftermath.captives import SettleCaptive
from rules.core.refusal import Refusal, Stale
from rules.growth.experience import advances_owed
from rules.market.kit import Buy, MoveGear
from rules.market.wyrdstone import SellWyrdstone
from rules.running.answering import Reply
from rules.running.subject import Subject
from rules.warband.naming import Rename
from tests.battles.club import (
    CAPTURED,
    DEAD,
    DEEP_WOUND,
    FULL_RECOVERY,
    LEG_WOUND,
    Club,
    injury,
    with_winner,
)
from tests.factories import fresh
from tests.scripting import stats_of
from warbands import ledger

pytestmark = pytest.mark.django_db
FRITZ = injury("fritz")


@pytest.fixture
def club():
    return Club()


@pytest.fixture
def first(club):
    """Fritz goes out of action and makes a Full Recovery."""
    return club.fight(club.ours, club.theirs, out=["fritz"])


@pytest.fixture(autouse=True)
def everything_still_agrees(db):
    yield
    assert problems() == []


def misfits(plan):
    return [(misfit.title, misfit.cause) for misfit in plan.replay.misfits.values()]


def undo(club, entry):
    return undo_latest(
        warband=club.ours, entry_number=entry.number, actor=club.arbiter, reason="It was right"
    )


@pytest.mark.slow
def test_a_dead_hero_loses_his_later_purchase_and_advance_and_the_gold_returns(club, first):
    club.do(Buy(group="fritz", item="sword"))
    club.fight(club.ours, club.third)
    club.fight(club.ours, club.theirs)
    assert (club.roster().gold, len(club.roster().group("fritz").advances)) == (90, 1)

    plan = club.amend(first, {FRITZ: DEAD})

    assert [cause for _, cause in misfits(plan)] == ["Fritz is dead."] * 3
    purchase, _, third = plan.replay.misfits.values()
    assert "pays 10 gc" in " ".join(purchase.if_dropped)
    assert "(advance)" in " ".join(third.if_dropped)
    assert club.roster().has("fritz")

    club.confirm(first)

    roster = club.roster()
    assert (roster.gold, roster.battles) == (100, 3)
    assert [(each.name, each.fate, each.battles) for each in roster.fallen] == [
        ("Fritz", "dead", 1)
    ]
    # Five warriors at 5 each. Hans has 20 + 3 x 2 experience, Otto 11 + 3 and each lad 3.
    assert fresh(club.ours).rating == 25 + 26 + 14 + 9
    assert Aftermath.objects.get(battle=first, warband=club.ours).answers[FRITZ].value == DEAD


@pytest.mark.slow
def test_a_purchase_for_a_dead_hero_kept_by_waiver_goes_to_the_stash_once(club, first):
    club.do(Buy(group="fritz", item="sword"))
    sword = club.roster().group("fritz").gear[-1]
    club.do(MoveGear(gear=sword.id, source="fritz", to="otto"))
    club.amend(first, {FRITZ: DEAD})

    correction = club.confirm(first, keep_all=True)

    roster = club.roster()
    assert (roster.gold, roster.stash, roster.group("otto").gear) == (90, (), (sword,))
    assert correction.entry.parts.filter(waived="Fritz is dead.").count() == 2


@pytest.mark.parametrize(("keep", "gold", "stash"), [(False, 0, 0), (True, -10, 1)])
def test_gold_that_would_go_below_zero_is_dropped_or_overdrawn(club, first, keep, gold, stash):
    club.do(SellWyrdstone(shards=1))
    club.do(AdjustTreasury(gold=-100))
    club.do(Buy(item="sword"))
    corrections.set_void(battle=first, void=True, actor=club.arbiter)
    sale, _ = club.plan(first).replay.misfits.values()
    assert sale.cause == "Ours has 0 shards and cannot part with 1."
    keys = list(club.plan(first).replay.misfits)[1:] if keep else []

    corrections.decide(battle=first, kept=keys, actor=club.arbiter)
    club.confirm(first)

    assert (club.roster().gold, len(club.roster().stash)) == (gold, stash)


def test_only_the_questions_that_the_change_raises_are_asked(club, first):
    who = {"battle": first, "warband": club.ours, "actor": club.arbiter}

    outcome = corrections.amend_aftermath(reply=Reply({FRITZ: DEEP_WOUND}), **who)

    assert [(question.about, question.dice) for question in outcome.questions] == [("Fritz", "D3")]
    assert [redo.warband for redo in club.plan(first).waiting] == [club.ours]
    with pytest.raises(Refusal, match="open questions"):
        club.confirm(first)
    assert not corrections.amend_aftermath(
        reply=Reply({outcome.questions[0].key: 2}), **who
    ).questions


@pytest.mark.slow
@pytest.mark.parametrize(("waived", "games"), [(False, 3), (True, 1)])
def test_games_he_should_have_missed_are_served_now_or_counted_off(club, first, waived, games):
    club.fight(club.ours, club.third)
    club.fight(club.ours, club.third)
    plan = club.amend(first, {FRITZ: DEEP_WOUND})
    assert [cause for _, cause in misfits(plan)] == ["Fritz would have had to miss this battle."]

    club.confirm(first, keep_all=waived)

    assert club.roster().find("fritz")[1].games_to_miss == games


@pytest.mark.slow
def test_a_hero_who_did_not_die_returns_and_his_successor_never_led(club):
    battle = club.fight(club.ours, club.theirs, out=["hans"], dice={injury("hans"): DEAD})
    club.fight(club.ours, club.third)
    assert club.roster().leader == "otto"

    club.amend(battle, {injury("hans"): LEG_WOUND})
    club.confirm(battle)

    roster = club.roster()
    assert (roster.leader, roster.fallen, stats_of(roster, "hans")["M"]) == ("hans", (), 3)


def test_a_successor_who_falls_later_is_succeeded_in_turn(club):
    battle = club.fight(club.ours, club.theirs, out=["hans"])
    club.do(RemoveWarrior(warrior="otto", fate="dead"))

    club.amend(battle, {injury("hans"): DEAD})
    club.confirm(battle)

    assert club.roster().leader == "fritz"


@pytest.mark.slow
def test_a_dropped_deal_reaches_a_warband_that_did_not_fight(club):
    battle = club.fight(club.ours, club.theirs, out=["fritz"])
    club.fight(club.third, club.ours, out=["fritz"], dice={FRITZ: CAPTURED})
    club.do(
        SettleCaptive(
            owner="ours", captor="third", warrior="fritz", name="Fritz", fate="ransom", gold=60
        )
    )
    club.do(AdjustTreasury(gold=-150), club.third)

    plan = club.amend(battle, {FRITZ: DEAD})
    assert misfits(plan)[-1][1] == "Third has 100 gc and cannot pay 150 gc."
    correction = club.confirm(battle)

    assert (club.roster().gold, club.roster(club.third).gold) == (100, 100)
    undo(club, correction.entry)
    assert (club.roster().gold, club.roster(club.third).gold) == (40, 10)


@pytest.mark.slow
def test_changing_the_winner_moves_the_result_and_the_leaders_experience(club, first):
    club.fight(club.ours, club.third)

    plan = club.amend_record(first, with_winner(first.record, club.theirs))
    assert plan.said == ["Ours: a loss, not a win.", "Theirs: a win, not a loss."]
    assert misfits(plan) == [("Aftermath of battle 2", "Hans has not earned this advance.")]
    club.confirm(first)

    hans = club.roster().group("hans")
    assert first.sides.get(result="won").warband == club.theirs
    assert (hans.xp, hans.advances) == (23, ())


def test_the_winners_exploration_die_moves_and_the_other_dice_stand(club, first):
    record = with_winner(first.record, club.theirs)
    corrections.amend_record(battle=first, record=record, actor=club.arbiter)

    (theirs,) = club.plan(first).waiting
    (extra,) = theirs.outcome.questions
    assert (theirs.warband, extra.count) == (club.theirs, 1)
    plan = club.amend(first, {extra.key: (6,)}, club.theirs)

    pools = [s.value for redo in plan.redos for s in redo.outcome.steps if s.stage == "Exploration"]
    assert pools == [(1, 2), (1, 2, 6)]


def test_an_extra_die_can_be_sent_again_or_changed(club, first):
    """A die is saved on leaving its field, and is then sent again with the form."""
    record = with_winner(first.record, club.theirs)
    corrections.amend_record(battle=first, record=record, actor=club.arbiter)
    (extra,) = club.plan(first).waiting[0].outcome.questions

    for die in (6, 6, 5):
        plan = club.amend(first, {extra.key: (die,)}, club.theirs)
        assert plan.redos[-1].outcome.steps[-1].value == (1, 2, die)
    with pytest.raises(Refusal, match="7"):
        club.amend(first, {extra.key: (7,)}, club.theirs)


@pytest.mark.slow
def test_an_advance_now_earned_earlier_is_not_taken_twice(club):
    battle = club.fight(club.ours, club.theirs)
    club.fight(club.ours, club.third)

    club.amend_record(battle, club.felling(battle.record, ["runner", "vermin-1"]))
    club.confirm(battle)

    hans = Subject(club.roster(), club.campaign.rules, "hans")
    assert (hans.group.xp, len(hans.group.advances), advances_owed(hans)) == (26, 1, 0)


@pytest.mark.slow
def test_surgery_on_a_wound_he_never_had_is_refunded(club):
    battle = club.fight(club.ours, club.theirs, out=["fritz"], dice={FRITZ: LEG_WOUND})
    wound = club.roster().find("fritz")[1].conditions[0]
    club.fight(club.ours, club.third, dice={"sawbones/visit-0": f"sawbones/fritz/{wound.id}"})
    assert club.roster().gold == 80

    club.amend(battle, {FRITZ: FULL_RECOVERY})
    club.confirm(battle)

    assert (club.roster().gold, club.roster().find("fritz")[1].conditions) == (100, ())


def test_a_void_battle_is_as_if_never_fought(club, first):
    club.fight(club.ours, club.third)
    corrections.set_void(battle=first, void=True, actor=club.arbiter)

    club.confirm(first)

    assert fresh(first).state == "void"
    assert club.roster(club.theirs) == club.theirs.roster
    assert (club.roster().battles, club.roster().group("fritz").xp) == (1, 9)


@pytest.mark.slow
@pytest.mark.parametrize("void", [False, True])
def test_undoing_a_correction_restores_rosters_record_and_sheet(club, first, void):
    club.do(Buy(group="fritz", item="sword"))
    before = club.roster(), club.roster(club.theirs), fresh(first).record
    club.amend_record(first, with_winner(first.record, club.theirs))
    club.amend(first, {FRITZ: DEAD})
    corrections.set_void(battle=first, void=void, actor=club.arbiter)

    undo(club, club.confirm(first).entry)

    assert (club.roster(), club.roster(club.theirs), fresh(first).record) == before
    assert (fresh(first).state, first.sides.get(result="won").warband) == ("ended", club.ours)
    sheet = Aftermath.objects.get(battle=first, warband=club.ours)
    assert sheet.answers[FRITZ].value == FULL_RECOVERY


@pytest.mark.slow
@pytest.mark.parametrize("void", [False, True])
def test_a_correction_is_undone_after_play_has_gone_on(club, first, void):
    club.do(Buy(group="fritz", item="sword"))
    club.amend(first, {FRITZ: DEAD})
    corrections.set_void(battle=first, void=void, actor=club.arbiter)
    correction = club.confirm(first)
    club.do(AdjustTreasury(gold=-85))
    club.fight(club.third, club.ours)

    corrections.revert(correction=correction, actor=club.arbiter)
    club.confirm(first)

    roster = club.roster()
    assert (roster.gold, roster.battles, fresh(first).state) == (5, 2, "ended")
    assert [gear.name for gear in roster.group("fritz").gear] == ["Axe", "Sword"]
    with pytest.raises(Refusal, match="has been undone"):
        corrections.revert(correction=correction, actor=club.arbiter)


@pytest.mark.slow
def test_corrections_and_undos_in_between_are_carried_over(club, first):
    undo(club, club.do(Buy(item="axe")))
    second = club.fight(club.ours, club.third, out=["otto", "fritz"])
    club.amend(second, {injury("otto"): LEG_WOUND})
    club.confirm(second)

    club.amend(first, {FRITZ: DEAD})
    club.confirm(first)
    assert stats_of(club.roster(), "otto")["M"] == 3
    club.amend(second, {injury("otto"): DEAD})
    club.confirm(second)

    roster = club.roster()
    assert ([each.name for each in roster.fallen], roster.stash) == (["Fritz", "Otto"], ())


def test_undoing_an_aftermath_reopens_it_and_undoing_the_start_voids_the_battle(club):
    battle = club.start(club.ours, club.theirs, out=["fritz"])
    entry = club.settle(battle, club.ours, {FRITZ: DEAD})

    undo(club, entry)
    assert (club.roster().phase, club.roster().has("fritz")) == ("battle", True)
    again = club.settle(battle, club.ours)
    assert not club.roster().has("fritz")
    undo(club, again)
    undo(club, club.campaign.entries.get(kind="battle"))

    assert (fresh(battle).state, club.roster()) == ("void", club.ours.roster)


@pytest.mark.slow
def test_a_stale_preview_is_refused_and_a_double_tap_acts_once(club, first):
    seen = club.amend(first, {FRITZ: DEAD}).token
    club.do(Buy(item="axe"))
    who = {"battle": first, "reason": "Misread", "actor": club.arbiter}

    with pytest.raises(Stale):
        corrections.confirm(preview=seen, **who)
    assert club.roster().has("fritz")
    seen = club.plan(first).token
    assert corrections.confirm(preview=seen, **who) == corrections.confirm(preview=seen, **who)


def test_one_that_fails_partway_or_is_abandoned_changes_nothing(club, first, monkeypatch):
    club.do(Buy(item="axe"))
    club.amend(first, {FRITZ: DEAD})
    before, save = (club.roster(), club.campaign.entries.count()), ledger.Writer.save

    def fail_at_the_end(writer):
        save(writer)
        raise OSError("The disk is full")

    monkeypatch.setattr(ledger.Writer, "save", fail_at_the_end)
    with pytest.raises(OSError, match="disk"):
        club.confirm(first)
    corrections.abandon(battle=first, actor=club.arbiter)

    assert (club.roster(), club.campaign.entries.count()) == before
    assert club.plan(first).is_empty


def test_more_later_entries_cost_no_more_queries_under_the_lock():
    def queries_under_the_lock(deals):
        club = Club()
        battle = club.fight(club.ours, club.theirs)
        for _ in range(deals):
            club.do(Buy(item="dagger"))
        corrections.set_void(battle=battle, void=True, actor=club.arbiter)
        with CaptureQueriesContext(connection) as queries:
            assert club.confirm(battle).entry.parts.count() == deals
        assert problems(club.campaign) == []
        statements = [query["sql"] for query in queries]
        return len(list(dropwhile(lambda sql: not sql.startswith("UPDATE"), statements)))

    assert queries_under_the_lock(12) <= queries_under_the_lock(2) + 2


def test_an_entry_that_comes_just_before_the_lock_is_not_overwritten(club, first, monkeypatch):
    club.do(Buy(item="axe"))
    club.amend(first, {FRITZ: DEAD})
    prepare = corrections.prepare_rewriting

    def prepare_and_be_overtaken(*args, **fields):
        monkeypatch.undo()
        writer = prepare(*args, **fields)
        club.do(Rename(name="Renamed"), club.third)
        return writer

    monkeypatch.setattr(corrections, "prepare_rewriting", prepare_and_be_overtaken)
    club.confirm(first)

    assert not club.roster().has("fritz")
    assert club.roster(club.third).name == "Renamed"
    assert problems() == []


def test_a_tap_at_another_table_does_not_have_it_worked_out_again(club, first, monkeypatch):
    club.amend(first, {FRITZ: DEAD})
    prepare, plans = corrections.prepare_rewriting, []

    def prepare_during_a_tap(plan, **fields):
        plans.append(plan)
        lock_for_member(club.campaign.pk, club.arbiter, quietly=True)
        return prepare(plan, **fields)

    monkeypatch.setattr(corrections, "prepare_rewriting", prepare_during_a_tap)
    club.confirm(first)

    campaign = fresh(club.campaign)
    assert len(plans) == 1 and not club.roster().has("fritz")
    assert campaign.news_revision == campaign.revision


def test_a_previews_replay_is_used_again_until_anything_changes(club, first):
    club.do(Buy(group="fritz", item="sword"))
    replay = club.amend(first, {FRITZ: DEAD}).replay
    assert club.plan(first).replay is replay

    club.do(Buy(group="fritz", item="helmet"))
    assert [misfit.kept for misfit in club.plan(first).replay.misfits.values()] == [False, False]
    corrections.decide(battle=first, kept=None, actor=club.arbiter)
    assert [misfit.kept for misfit in club.plan(first).replay.misfits.values()] == [True, True]


@pytest.mark.slow
def test_it_needs_an_arbiter_a_change_and_a_reason(club, first):
    with pytest.raises(PermissionDenied):
        corrections.set_void(battle=first, void=True, actor=club.ours.player)
    with pytest.raises(Refusal, match="Nothing has been changed"):
        club.confirm(first)
    with pytest.raises(Refusal, match="cannot roll 17"):
        club.amend(first, {FRITZ: 17})
    token = club.amend(first, {FRITZ: DEAD}).token
    with pytest.raises(Refusal, match="Give a reason"):
        corrections.confirm(battle=first, preview=token, reason=" ", actor=club.arbiter)
