import pytest

from rules.aftermath.captives import SettleCaptive
from rules.core.refusal import Refusal
from rules.market.founding import Disband
from tests.battles.club import CAPTURED, Club, injury
from warbands.services.actions import perform
from warbands.services.captives import make_offer, settle_captive

FRITZ = {"owner": "ours", "captor": "theirs", "warrior": "fritz", "name": "Fritz"}


@pytest.fixture
def club(db):
    return Club()


def capture(club):
    club.fight(club.theirs, club.ours, out=["fritz"], dice={injury("fritz"): CAPTURED})


def disband(club):
    perform(warband=club.theirs, action=Disband(), actor=club.theirs.player)


def labels(visit, club, user):
    return [step.label for step in visit(user, "campaign-home", club.campaign).context["steps"]]


@pytest.mark.parametrize("left_first", [False, True])
def test_his_own_player_takes_him_home_with_his_equipment(visit, club, left_first):
    battle = club.start(club.theirs, club.ours, out=["fritz"])
    club.settle(battle, club.theirs)
    if left_first:
        disband(club)
    club.settle(battle, club.ours, {injury("fritz"): CAPTURED})
    if not left_first:
        disband(club)
    player = club.ours.player
    assert "Take him home" in labels(visit, club, player)
    assert "Take him home" in visit(player, "captives", club.ours).text

    visit(player, "captives", club.ours, data=FRITZ | {"fate": "ransom"})

    line, fritz = club.roster().find("fritz")
    assert (fritz.can_fight, line.gear[0].name, club.roster().gold) == (True, "Axe", 100)


@pytest.mark.parametrize("terms", [{"fate": "sell"}, {"fate": "ransom", "gold": 30}])
def test_a_warband_that_has_left_gains_nothing_by_him(club, terms):
    capture(club)
    disband(club)
    who = {"warband": club.theirs, "actor": club.theirs.player}

    for deal in (settle_captive, make_offer):
        with pytest.raises(Refusal, match="goes home for nothing"):
            deal(deal=SettleCaptive(**FRITZ, **terms), **who)


def test_the_arbiter_is_asked_to_move_for_a_captor_with_no_player(visit, club):
    capture(club)
    visit(club.arbiter, "manage-warband", club.theirs, data={"do": "hand_over", "player": ""})

    assert "Settle the captive" in labels(visit, club, club.arbiter)
    assert "for an arbiter" in visit(club.ours.player, "campaign-home", club.campaign).text
