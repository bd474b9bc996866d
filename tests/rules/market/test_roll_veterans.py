import pytest

from rules.core.refusal import Refusal
from rules.market.veterans import RollVeterans
from tests.rules.market.setups import company, hurt
from tests.scripting import group, play


def test_the_roll_is_made_once():
    roster = play(RollVeterans(), company(), 7).roster

    assert roster.tally("veterans") == 7
    with pytest.raises(Refusal, match="once after each battle"):
        play(RollVeterans(), roster)


@pytest.mark.parametrize(("cracks", "roll", "pool"), [(1, 7, 7), (2, 7, 6), (3, 7, 5), (4, 2, 0)])
def test_each_cracked_head_after_the_first_takes_one_off(cracks, roll, pool):
    roster = company(group("lone", "warrior"))
    for _ in range(cracks):
        roster = hurt(roster, "lone-1", "patched-up", 3)

    assert play(RollVeterans(), roster, roll).roster.tally("veterans") == pool
