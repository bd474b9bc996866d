import pytest

from rules.changes.warriors import WarriorLeft
from rules.core.refusal import Refusal
from rules.market.options import TakeOption
from rules.warband.succession import succeed
from tests.rules.lists.chivalry import maker, may_hold
from tests.rules.warband.building import do
from tests.scripting import group, play, warband

line, band = maker("mazzalupo", "wandering-knight")
FOUGHT = {"fought": {"theirs": 1}}


def purses(option, roster, theirs, *script):
    rosters = play(option, roster, *script, others=(theirs,)).rosters
    return [(rosters[side].gold, rosters[side].shards) for side in ("ours", "theirs")]


@pytest.mark.parametrize(("roll", "had", "stolen"), [(4, 2, 0), (5, 2, 1), (6, 0, 0)])
def test_the_squire_steals_a_shard_on_a_5(roll, had, stolen):
    theft = TakeOption(warrior="lad", option="petty-theft", rival="theirs")
    roster = band(line("lad", "squire"), tallies=FOUGHT)

    after = purses(theft, roster, warband(group("boss"), id="theirs", shards=had), roll)

    assert after == [(100, stolen), (100, had - stolen)]


def test_each_bribe_gives_the_enemy_5_gc():
    bribes = TakeOption(warrior="clerk", option="pay-bribes", rival="theirs", number=3)
    roster = band(line("clerk", "master-of-finances"), tallies=FOUGHT)

    assert purses(bribes, roster, warband(group("boss"), id="theirs")) == [(85, 0), (115, 0)]


def test_a_new_leader_learns_a_command():
    roster = band(line("don", "fallen-noble"))
    bereft = WarriorLeft(warrior="chief", name="Chief", fate="dead").apply(roster)

    after = play(succeed, bereft, 2).roster

    assert [spell.name for spell in after.group("don").spells] == ["Move, Ye Miscreant!"]


@pytest.mark.parametrize(("gear", "rides"), [([], False), (["horse"], True)])
def test_a_noble_rides_only_if_the_knight_does(gear, rides):
    assert may_hold(band(line("don", "fallen-noble"), gear=gear), "don", "horse") == rides


@pytest.mark.parametrize(("dice", "left"), [([2, 5], [0, 1]), ([5, 2], [1, 0])])
def test_the_dice_pick_whom_the_squire_robs(dice, left):
    enemies = [warband(group(f"{side}-boss"), id=side, shards=1) for side in ("east", "west")]
    roster = band(line("lad", "squire"), tallies={"fought": {"east": 1, "west": 1}})
    theft = TakeOption(warrior="lad", option="petty-theft", rivals=("west", "east"))

    rosters = play(theft, roster, dice, 5, others=tuple(enemies)).rosters

    assert [rosters[side].shards for side in ("east", "west")] == left
    with pytest.raises(Refusal, match="among all the enemies"):
        do(roster, theft.but(rival="east"))
