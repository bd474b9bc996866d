"""Correcting the rolls made before a battle. On a 1, an Old Battle Wound keeps a hero out of it."""

import pytest
from django.urls import reverse

from battles.services import corrections
from battles.services.battles import answer_start, record_result, resolve_start, start_battle
from battles.services.undo import undo_latest
from battles.verification import problems
from rules.adjustments.holdings import AdjustTreasury, GiveItem
from rules.adjustments.injuries import ApplyTable
from rules.core.refusal import Refusal
from rules.running.answering import Reply
from rules.running.battle import Casualty
from tests.battles.club import DEAD, LEG_WOUND, Club, injury, see_through, with_winner
from tests.factories import fresh
from tests.scripting import stats_of

pytestmark = pytest.mark.django_db
FRITZ_FELLS_A_RAT = Casualty(warrior="vermin-1", by_warrior="fritz", by_warband="ours")
FRITZ_FALLS = Casualty(warrior="fritz", by_warrior="adept", by_warband="theirs")


@pytest.fixture
def club():
    club = Club()
    club.do(ApplyTable(warrior="fritz", table="hero-injuries", row="old-battle-wound"))
    yield club
    assert problems() == []


def begin(club, die, *casualties):
    who = {"actor": club.arbiter}
    battle = start_battle(campaign=club.campaign, warbands=[club.ours, club.theirs], **who)
    club.key = resolve_start(battle, {})[0].questions[0].key
    battle = answer_start(battle=battle, reply=Reply({club.key: die}), **who)
    record = with_winner(battle.record, club.ours).but(casualties=casualties)
    return record_result(battle=battle, record=record, **who)


def fight(club, die, *casualties, dice=None):
    battle = begin(club, die, *casualties)
    for band in (club.ours, club.theirs):
        club.settle(battle, band, dice)
    return battle


def change_die(club, battle, die):
    corrections.amend_start(battle=battle, reply=Reply({club.key: die}), actor=club.arbiter)
    for redo in club.plan(battle).waiting:
        club.amend(battle, {}, redo.warband)
    return club.plan(battle)


def experience(club, warrior):
    return club.roster().find(warrior)[0].xp


@pytest.mark.slow
def test_a_hero_who_should_have_sat_out_loses_the_battles_experience_and_wound(club):
    battle = fight(club, 4, FRITZ_FELLS_A_RAT, FRITZ_FALLS, dice={injury("fritz"): LEG_WOUND})
    before = club.roster(), fresh(battle).record
    assert (experience(club, "fritz"), stats_of(club.roster(), "fritz")["M"]) == (8 + 2, 3)

    assert "Fritz was absent, not put out of action" in " ".join(change_die(club, battle, 1).said)
    correction = club.confirm(battle)

    assert (experience(club, "fritz"), stats_of(club.roster(), "fritz")["M"]) == (8, 4)
    assert club.roster().find("fritz")[1].can_fight
    assert fresh(battle).record.casualties == (Casualty(warrior="vermin-1", by_warband="ours"),)
    # The Adept survived, and no longer has Fritz to his credit.
    assert club.roster(club.theirs).find("adept")[0].xp == 20 + 1
    start = club.ours.snapshots.get(in_force=True, entry__kind="battle").entry
    assert [step.value for step in start.steps] == [1]

    undo_latest(
        warband=club.ours, entry_number=correction.entry.number, actor=club.arbiter, reason="No"
    )
    assert (club.roster(), fresh(battle).record) == before


@pytest.mark.slow
def test_a_hero_who_did_fight_after_all_can_then_be_made_a_casualty(club):
    battle = fight(club, 1)
    record = change_die(club, battle, 6).record

    club.amend_record(battle, club.felling(record, ["fritz"]))
    club.amend(battle, {injury("fritz"): DEAD})
    club.confirm(battle)

    assert [(each.id, each.fate) for each in club.roster().fallen] == [("fritz", "dead")]


@pytest.mark.slow
def test_an_adjustment_made_during_the_battle_is_kept(club):
    battle = begin(club, 1)
    club.do(AdjustTreasury(gold=7))
    club.settle(battle, club.ours)

    change_die(club, battle, 2)
    club.confirm(battle)

    assert (experience(club, "fritz"), club.roster().gold) == (8 + 1, 107)


def test_an_aftermath_still_owed_is_resolved_with_the_corrected_line_up(club):
    battle = begin(club, 4, FRITZ_FALLS)
    change_die(club, battle, 1)
    club.confirm(battle)

    club.settle(fresh(battle), club.ours, {injury("fritz"): DEAD})

    assert experience(club, "fritz") == 8


@pytest.mark.slow
def test_a_die_that_is_changed_back_changes_nothing(club):
    battle = fight(club, 4, FRITZ_FELLS_A_RAT)
    change_die(club, battle, 1)

    assert change_die(club, battle, 4).is_empty


@pytest.mark.slow
def test_a_die_with_the_same_result_is_recorded_and_leaves_the_rosters(club):
    battle = fight(club, 4, FRITZ_FELLS_A_RAT)
    before = club.roster(), club.roster(club.theirs), fresh(battle).record

    change_die(club, battle, 5)
    club.confirm(battle)

    assert (club.roster(), club.roster(club.theirs), fresh(battle).record) == before


@pytest.mark.slow
def test_a_choice_before_the_battle_asks_for_its_roll_before_anything_else():
    club = Club()
    club.do(GiveItem(warrior="hans", item="tarot-cards"))
    who = {"actor": club.arbiter}
    battle = start_battle(campaign=club.campaign, warbands=[club.ours, club.theirs], **who)
    question = resolve_start(battle, {})[0].questions[0]
    read, leave = (option.value for option in question.options)
    battle = answer_start(battle=battle, reply=Reply({question.key: leave}), **who)
    record_result(battle=battle, record=with_winner(battle.record, club.ours), **who)
    club.settle(fresh(battle), club.ours)

    corrections.amend_start(battle=battle, reply=Reply({question.key: read}), **who)

    plan = club.plan(battle)
    assert ([redo.title for redo in plan.waiting], plan.aftermaths) == (["Before the battle"], [])
    with pytest.raises(Refusal, match="open questions"):
        corrections.confirm(battle=battle, preview="", reason="Why", **who)
    # A 12 fails his Leadership of 8 by more than 3, so he stays away.
    see_through(lambda reply: corrections.amend_start(battle=battle, reply=reply, **who))
    club.confirm(battle)
    assert experience(club, "hans") == 20


@pytest.mark.slow
def test_the_page_takes_a_possible_die_from_an_arbiter(client_of, club):
    battle = fight(club, 4)
    url, arbiter = reverse("correct-start", args=[battle.pk]), client_of(club.arbiter)
    assert url in arbiter.get(reverse("correct-battle", args=[battle.pk])).text

    assert client_of(club.ours.player).post(url, {club.key: 1}).status_code == 403
    assert "cannot roll 7" in arbiter.post(url, {club.key: 7}).text
    assert "Fritz was absent" in arbiter.post(url, {club.key: 1}, follow=True).text


def test_a_battle_with_no_rolls_before_it_offers_none(client_of):
    club = Club()
    battle = club.fight(club.ours, club.theirs)
    url = reverse("correct-start", args=[battle.pk])

    assert url not in client_of(club.arbiter).get(url, follow=True).text
