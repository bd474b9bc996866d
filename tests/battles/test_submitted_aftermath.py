"""A submitted aftermath stands until something changes under it, and then its player is told."""

import pytest
from django.urls import reverse

from battles.services.aftermath import (
    answer_aftermath,
    commit_aftermath,
    preview_token,
    sheet_of,
)
from battles.services.battles import record_result
from battles.situation import Situation
from rules.adjustments.abilities import AdjustExperience
from rules.adjustments.holdings import AdjustTreasury
from tests.battles.club import LEG_WOUND, Club, injury, see_through, with_winner
from tests.battles.fighting import fight
from tests.factories import fresh


@pytest.fixture
def club(db):
    return Club(who_resolves="approval")


def submit(club, battle):
    who = {"battle": battle, "warband": club.ours, "actor": club.ours.player}
    outcome = see_through(lambda reply: answer_aftermath(reply=reply, **who))
    commit_aftermath(preview=preview_token(fresh(club.ours), outcome), **who)


def status(club):
    return Situation(club.campaign, list(club.campaign.warbands.all())).status(fresh(club.ours))


def pages(client, club, battle):
    urls = [club.campaign.get_absolute_url(), reverse("aftermath", args=[battle.pk, club.ours.pk])]
    return [client.get(url).text for url in urls]


def test_an_adjustment_that_raises_a_question_gives_it_back_to_its_player(club, client_of):
    battle = club.start(club.ours, club.theirs)
    submit(club, battle)

    # Hans has 20, and 2 for leading and surviving. His next advance comes at 24.
    club.do(AdjustExperience(warrior="hans", by=2))

    assert status(club) == "Owes an aftermath"
    home, sheet = pages(client_of(club.ours.player), club, battle)
    assert "raised a new question" in home and "raised a new question" in sheet
    submit(club, battle)
    assert status(club) == "Awaiting approval"
    who = {"battle": battle, "warband": club.ours, "actor": club.arbiter}
    page = client_of(club.arbiter).get(reverse("aftermath", args=[battle.pk, club.ours.pk]))
    commit_aftermath(preview=page.context["preview"], **who)
    hans = club.roster().group("hans")
    assert (hans.xp, len(hans.advances)) == (24, 1)


@pytest.mark.slow
def test_correcting_an_earlier_battle_can_raise_a_question_too(club):
    first = club.fight(club.theirs, club.ours)
    second = club.start(club.ours, club.third)
    submit(club, second)

    # A win takes Hans from 21 + 2 to 22 + 2.
    club.amend_record(first, with_winner(first.record, club.ours))
    club.confirm(first)

    assert status(club) == "Owes an aftermath"
    club.settle(second, club.ours)
    assert len(club.roster().group("hans").advances) == 1


def test_an_adjustment_that_raises_none_leaves_it_submitted(club):
    submit(club, club.start(club.ours, club.theirs))

    club.do(AdjustTreasury(gold=5))

    assert status(club) == "Awaiting approval"


def test_correcting_the_other_warbands_die_leaves_it_submitted(club):
    battle = club.start(club.ours, club.theirs, out=["runner"])
    submit(club, battle)
    club.settle(battle, club.theirs)

    club.amend(battle, {injury("runner"): LEG_WOUND}, club.theirs)
    club.confirm(battle)

    assert status(club) == "Awaiting approval"


@pytest.mark.parametrize("corrected", [False, True])
def test_a_changed_report_gives_it_back_and_says_why(club, client_of, corrected):
    battle = fight(club.ours, club.theirs, winner=club.ours)
    submit(club, battle)
    record = club.felling(battle.record, ["vermin-1"])

    if corrected:
        club.amend_record(battle, record)
        club.confirm(battle)
    else:
        record_result(battle=battle, record=record, actor=club.theirs.player)

    assert not sheet_of(fresh(battle), fresh(club.ours)).submitted
    for page in pages(client_of(club.ours.player), club, battle):
        assert "report changed after this was submitted" in page
