import pytest

from rules.core.refusal import Refusal
from rules.core.roster import Captor, Warrior
from rules.market.dismissing import Dismiss
from rules.market.hiring import TakeOnHireling
from tests.rules.warband.building import do, founded, hire, last, stashed
from tests.scripting import group, warband


def test_before_the_first_battle_everything_is_refunded_and_no_trace_is_left():
    empty = founded("cult-of-the-possessed")
    roster = hire(empty, "mutant", "bow", "sword", mutations=["spines", "tentacle"])

    assert do(roster, Dismiss(warrior=last(roster).id)) == empty


def test_one_member_is_refunded_with_his_share_of_the_gear():
    roster = hire(founded(), "warrior", "sword", count=3)

    after = do(roster, Dismiss(warrior=last(roster).members[1].id))

    assert (after.gold, after.size) == (500 - 70, 2)


def test_a_hireling_is_refunded_before_the_first_battle():
    roster = do(founded(), TakeOnHireling(hireling="ogre-bodyguard"), "Two swords")

    assert do(roster, Dismiss(warrior=last(roster).id)).gold == 500


def test_hirelings_who_come_as_a_pair_leave_as_one():
    pair = [group(name).but(role="persona", unit="pair") for name in ("one", "two")]

    assert do(warband(group("boss"), *pair), Dismiss(warrior="one")).hirelings == []


@pytest.mark.parametrize(("phase", "kept"), [("market", ["sword", "sword"]), ("ready", [])])
def test_later_there_is_no_refund_and_gear_is_kept_only_in_the_market(phase, kept):
    lads = group("lads", "warrior", size=2, gear=["sword"], price_paid=25)

    after = do(warband(group("boss"), lads, phase=phase), Dismiss(warrior="lads"))

    assert (after.gold, stashed(after)) == (100, kept)
    assert len({gear.id for gear in after.stash}) == len(kept)
    assert [each.fate for each in after.fallen] == ["dismissed", "dismissed"]


def test_a_dismissed_leader_is_succeeded():
    roster = warband(group("boss", "mercenary-captain"), group("boy", "youngblood"), group("hans"))

    assert do(roster, Dismiss(warrior="boss")).leader == "hans"


def test_nobody_is_dismissed_in_battle_or_from_captivity():
    captive = Warrior(id="hans", name="Hans", captor=Captor(warband="rats", name="The Rats"))

    with pytest.raises(Refusal, match="finish its battle"):
        do(warband(group("boss"), phase="battle"), Dismiss(warrior="boss"))
    with pytest.raises(Refusal, match="held by The Rats"):
        do(warband(group("boss"), group("hans", members=[captive])), Dismiss(warrior="hans"))
