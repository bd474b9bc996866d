import pytest

from rules.aftermath.resolver import treat_the_wounded
from rules.core.refusal import Refusal
from rules.market.recruiting import Hire, Recruit
from rules.scenarios.forces import force_of
from tests.rules.lists.raiding import fates, headcount, holding, settle
from tests.scripting import battle, built_in, group, play, warband


def sons(hobgoblins=4, **fields):
    return warband(
        group("priest", "apprentice-sorcerer", of="sons-of-hashut"),
        group("guard", "chaos-dwarf-warrior", of="sons-of-hashut", xp=4),
        group("sneaks", "hobgoblin", of="sons-of-hashut", size=hobgoblins, xp=4),
        of="sons-of-hashut",
        **fields,
    )


def test_a_captive_is_never_sold_or_freed():
    assert fates(sons(), holding()) == ["sacrifice", "put-to-work"]
    with pytest.raises(Refusal, match="never lets a captive go"):
        settle("ransom", sons(), holding())


def test_a_sacrifice_earns_the_sorcerer_1_experience():
    assert settle("sacrifice", sons(), holding())[0].group("priest").xp == 21


def test_a_slave_digs_up_a_shard_and_dies_on_a_2():
    ours, theirs = settle("put-to-work", sons(), holding(), 2)

    assert (ours.shards, ours.stash[0].item, theirs.fallen[0].fate) == (1, "sword", "dead")


@pytest.mark.parametrize(("unit", "script", "xp"), [("champion", [1, 3], 11), ("warrior", [1], 1)])
def test_on_a_1_he_escapes_the_wiser(unit, script, xp):
    ours, theirs = settle("put-to-work", sons(), holding(unit), *script)

    kurt = theirs.group("kurt")
    assert (ours.shards, kurt.xp, len(kurt.gear), kurt.members[0].captor) == (1, xp, 1, None)


@pytest.mark.parametrize(("line", "left"), [("guard", 1), ("sneaks", 3)])
def test_a_dwarf_with_4_experience_takes_6_from_the_veterans(line, left):
    after = play(Recruit(group=line), sons(), 7).roster

    assert after.tally("veterans") == left


def test_below_four_hobgoblins_only_they_are_hired():
    with pytest.raises(Refusal, match="first replace its Hobgoblin"):
        play(Hire(unit="bull-centaur"), sons(3))
    assert headcount(play(Hire(unit="hobgoblin"), sons(3)).roster, "hobgoblin") == 4


@pytest.mark.parametrize(("roll", "left"), [(3, 3), (4, 4)])
def test_a_hobgoblin_is_half_a_casualty_and_is_lost_on_a_3(roll, left):
    after = play(treat_the_wounded, sons(), roll, battle=battle(sons(), "sneaks-1")).roster

    assert headcount(after, "hobgoblin") == left
    assert force_of(sons(), built_in(), 0).fighters[-1].casualty_percent == 50
