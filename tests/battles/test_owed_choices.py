import pytest
from django.urls import reverse

from battles.services.chapters import close_chapter, open_chapter
from campaigns.rule_changes import change_rules
from club.services.seasons import start_next_season
from rules.core.campaign_rules import CampaignRule
from rules.core.counters import CounterRule
from rules.core.refusal import BrokenLimit, Refusal
from rules.market.owed_choices import MakeChoice
from rules.running.answering import Reply
from tests.battles.club import Club, with_winner
from tests.battles.test_chapter_ends import WON, club_with, gold, move
from tests.factories import fresh
from warbands.services.actions import answer_draft, resolve_draft

pytestmark = pytest.mark.django_db


def coin(amount, **more):
    return {"kind": "gain", "amount": str(amount), **more}


WAGE = {
    "kind": "choose",
    "prompt": "Which wage?",
    "options": [{"label": "Coin", "effects": [coin(5)]}, {"label": "Purse", "effects": [coin(20)]}],
}


def take_the_purse(club, band):
    draft = club.do(MakeChoice(), band)
    (question,) = resolve_draft(draft, draft.answers).questions
    assert question.prompt == "Which wage?"
    reply = Reply({question.key: "1"})
    return answer_draft(warband=band, key=draft.key, reply=reply, actor=club.arbiter)


@pytest.mark.slow
def test_a_choice_at_a_chapters_end_waits_and_holds_up_only_its_own_warband():
    club = club_with([coin(1), WAGE])
    move(club, open_chapter, 2)
    assert gold(club) == [100, 100, 100]

    take_the_purse(club, club.ours)
    take_the_purse(club, club.theirs)

    assert gold(club) == [121, 121, 100]
    with pytest.raises(BrokenLimit, match=r"A choice must be made first.*Stipend"):
        club.start(club.ours, club.third)
    club.start(club.ours, club.theirs)


def test_the_dice_that_led_to_a_choice_are_not_rolled_again():
    club = club_with([coin("10D6"), WAGE])
    move(club, close_chapter, 1)
    (roll,) = fresh(club.ours).head.entry.steps

    made = take_the_purse(club, club.ours)

    assert gold(club)[0] == 100 + roll.value + 20
    assert [step.shown for step in made.steps] == ["Purse"]


def test_the_dice_that_led_to_a_choice_cannot_be_replaced_with_its_answer():
    club = club_with([coin("10D6"), WAGE])
    move(club, close_chapter, 1)
    (roll,) = fresh(club.ours).head.entry.steps
    draft = club.do(MakeChoice())
    (question,) = resolve_draft(draft, draft.answers).questions
    reply = Reply({roll.key: 60, question.key: "1"})

    with pytest.raises(Refusal, match="no longer being asked"):
        answer_draft(warband=club.ours, key=draft.key, reply=reply, actor=club.arbiter)

    assert gold(club)[0] == 100


@pytest.mark.slow
def test_a_choice_still_reads_the_chapters_battle_and_is_owed_anew_if_its_result_changes():
    club = club_with([WAGE, coin(7, when=[WON], per=[{"what": "fought"}])])
    battle = club.fight(club.ours, club.theirs)
    move(club, open_chapter, 2)
    take_the_purse(club, club.ours)
    assert gold(club)[0] == 100 + 20 + 7

    club.amend_record(battle, with_winner(fresh(battle).record, club.theirs))
    club.confirm(battle)

    assert gold(club)[0] == 100
    take_the_purse(club, club.ours)
    assert gold(club)[0] == 100 + 20


@pytest.mark.slow
def test_a_choice_that_a_correction_does_not_touch_stands():
    club = club_with([WAGE])
    battle = club.fight(club.ours, club.theirs)
    move(club, open_chapter, 2)
    take_the_purse(club, club.ours)

    club.amend_record(battle, with_winner(fresh(battle).record, club.theirs))
    club.confirm(battle)

    assert (gold(club)[0], club.roster().owed_choices) == (120, ())


def test_reopening_the_chapter_takes_the_choice_back():
    club = club_with([WAGE])
    move(club, close_chapter, 1)

    move(club, open_chapter, 1)

    assert club.roster().owed_choices == ()


@pytest.mark.slow
def test_a_reward_that_a_correction_makes_due_waits_for_its_choice():
    fame = {"kind": "gain", "what": "counter", "counter": "fame", "when": [WON]}
    club = Club()
    counter = CounterRule(slug="fame", name="Fame", thresholds=[{"reached": 2, "effects": [WAGE]}])
    triggers = [{"at": "after_exploration", "effects": [fame]}]
    famed = CampaignRule(slug="renown", name="Renown", triggers=triggers)
    change_rules(campaign=club.campaign, actor=club.arbiter, note="", publish=[counter, famed])
    first = club.fight(club.theirs, club.ours)
    move(club, open_chapter, 2)
    club.fight(club.ours, club.third)

    club.amend_record(first, with_winner(fresh(first).record, club.ours))
    club.confirm(first)

    assert gold(club)[0] == 100
    take_the_purse(club, club.ours)
    assert gold(club)[0] == 120


def test_the_last_chapters_choice_is_made_in_the_next_season():
    club = club_with([WAGE])

    season = start_next_season(
        campaign=club.campaign, name="Next", actor=club.arbiter, warbands=[club.ours.pk]
    )
    take_the_purse(club, season.warbands.get())

    assert season.warbands.get().gold == 120


def test_the_roster_offers_the_choice_and_a_stale_page_is_told_that_none_waits(client_of):
    club = club_with([WAGE])
    move(club, close_chapter, 1)
    client = client_of(club.arbiter)
    assert "A choice is waiting: Stipend." in client.get(club.ours.get_absolute_url()).text
    take_the_purse(club, club.ours)

    page = client.post(reverse("make-choice", args=[club.ours.pk]), follow=True)

    assert "No choice is waiting" in page.text
    assert gold(club)[0] == 120
