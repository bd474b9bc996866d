from io import BytesIO

import pytest

from battles.services.handover import hand_over
from campaigns.services import members
from campaigns.services.accounts import delete_account
from exchange.archive.reading import read_archive
from exchange.archive.writing import write_archive
from tests.chronicle.staging import play
from tests.factories import UserFactory, fresh


def players(visit, battle):
    arbiter = battle.campaign.memberships.get(role="arbiter").user
    return [side.player for side in visit(arbiter, "battle", battle).context["sides"]]


def test_past_battles_and_rosters_name_who_played_then(visit, campaign, reds, blues):
    anna, bert = str(reds.player), str(blues.player)
    first = play(reds, blues)

    hand_over(warband=reds, player=blues.player, actor=campaign.arbiter)
    hand_over(warband=blues, player=None, actor=campaign.arbiter)
    second = play(reds, blues)

    assert (players(visit, first), players(visit, second)) == ([anna, bert], [bert, ""])
    assert visit(campaign.arbiter, "roster-at", reds, 1).context["player"] == anna


def test_the_history_and_the_chronicle_tell_it_once(visit, campaign, reds, blues):
    for _ in range(2):
        hand_over(warband=reds, player=blues.player, actor=campaign.arbiter)

    told = f"Handed over from {reds.player} to {blues.player}."
    assert visit(reds.player, "timeline", reds).text.count(told) == 1
    assert visit(reds.player, "chronicle", campaign).text.count(told) == 1


@pytest.mark.parametrize("how", ["removed", "deletes his account", "member page"])
def test_every_way_of_losing_a_player_is_recorded(visit, campaign, reds, blues, how):
    battle, anna = play(reds, blues), str(reds.player)
    member = campaign.memberships.get(user=reds.player)

    if how == "removed":
        members.remove_member(member=member, actor=campaign.arbiter)
    elif how == "deletes his account":
        delete_account(reds.player)
    else:
        members.hand_over_warbands(member=member, warband_ids=[], actor=campaign.arbiter)

    assert (fresh(reds).player, players(visit, battle)[0]) == (None, anna)
    assert str(reds.handovers.get()) == f"Handed over from {anna} to the arbiters."


@pytest.mark.slow
def test_it_survives_an_archive(visit, campaign, reds, blues):
    play(reds, blues)
    hand_over(warband=reds, player=None, actor=campaign.arbiter)
    file = BytesIO()
    write_archive(campaign, file)

    copy = read_archive(file, UserFactory())

    assert players(visit, copy.battles.get())[0] == str(reds.player)
