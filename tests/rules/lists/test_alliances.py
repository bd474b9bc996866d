import pytest

from rules.core.refusal import BrokenLimit
from rules.scenarios.readiness import require_ready, why_not_allies
from tests.rules.scenarios.staging import A, B
from tests.scripting import battle, built_in, force, play, skaven

FOES_OF_CHAOS = ["kislevites", "shadow-warriors", "wood-elves-of-athel-loren", "dreamwalkers"]


def objections(ours, theirs, team=0):
    forces = [force(A, 0, type=ours), force(B, team, type=theirs), force(skaven(), 1)]
    return len(why_not_allies(battle(A, forces=forces), built_in()))


@pytest.mark.parametrize("ours", FOES_OF_CHAOS)
@pytest.mark.parametrize(
    "theirs", ["cult-of-the-possessed", "skaven", "beastmen-raiders", "dark-elves", "black-dwarfs"]
)
def test_the_foes_of_chaos_fight_it_and_never_join_it(ours, theirs):
    assert [objections(ours, theirs, team) for team in (0, 1)] == [1, 0]


@pytest.mark.parametrize(("theirs", "refusing"), [("undead", ["dreamwalkers"]), ("reikland", [])])
def test_only_dreamwalkers_also_refuse_the_undead(theirs, refusing):
    assert [ours for ours in FOES_OF_CHAOS if objections(ours, theirs)] == refusing


def test_a_forbidden_alliance_stops_the_battle():
    forces = [force(A, 0, type="kislevites"), force(skaven(), 0), force(B, 1)]
    with pytest.raises(BrokenLimit, match="A never allies with a warband like Theirs"):
        play(lambda sequence: require_ready(sequence, battle(A, forces=forces)), A)
