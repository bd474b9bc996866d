import pytest

from rules.core.catalogue import SpellList
from rules.core.refusal import BrokenLimit
from rules.growth.advances import TakeAdvances
from rules.market.dismissing import Dismiss
from rules.market.recruiting import Hire
from rules.perks.exploration import ExplorationShift
from rules.running.battle import Casualty
from rules.running.quantities import figure, rating
from rules.running.subject import Subject
from tests.rules.lists.muster_roll import Band, may_hold, may_learn
from tests.scripting import battle, built_in, play, stats_of

kin = Band("survivors-of-strigos")


def test_the_warband_outlives_its_strigoi_and_hires_no_other():
    roster = play(Dismiss(warrior="boss"), kin(kin.line("petru", "domnu"), gold=500)).roster
    assert (roster.phase, roster.leader) == ("market", "petru")
    with pytest.raises(BrokenLimit, match="cannot hire a new Strigoi"):
        play(Hire(unit="strigoi-vampire"), roster.but(battles=5))


def test_the_strigoi_has_no_weapons_and_his_own_skills():
    roster = kin(kin.line("petru", "domnu"))
    assert not may_hold(roster, "boss", "sword")
    his, theirs = may_learn(roster, "boss"), may_learn(roster, "petru")
    assert "iron-sinews" in his - theirs and "strigany-light-fingers" in theirs - his
    assert (
        "curse-of-the-revenant" in may_learn(kin(boss={"knows": ["great-thirster"]}), "boss") - his
    )
    assert stats_of(kin(boss={"knows": ["iron-sinews"]}), "boss")["S"] == 5


@pytest.mark.parametrize(
    ("skill", "arm"), [("weapons-training", "sword"), ("weapons-expert", "bow")]
)
def test_no_skill_arms_the_strigoi(skill, arm):
    assert not may_hold(kin(boss={"knows": [skill]}), "boss", arm)


def test_dark_arts_brings_one_of_three_spells():
    roster = kin(boss={"extra_advances": 1})
    (question,) = play(TakeAdvances(), roster, 11, "Dark Arts", finished=False).questions
    boss = play(TakeAdvances(), roster, 11, "Dark Arts", 2).roster.group("boss")
    assert (question.dice, [spell.name for spell in boss.spells]) == ("D3", ["Winged Flight"])


@pytest.mark.parametrize(("out", "shifts"), [((), 1), (("zen",), 0)])
def test_a_standing_seer_moves_a_die(out, shifts):
    roster = kin(kin.line("zen", "seer"))
    warband = Subject(roster, built_in(), battle=battle(roster, *out))
    assert len(warband.perks_in_warband(ExplorationShift)) == shifts


@pytest.mark.parametrize(("killers", "shards"), [(["boss"], 0), (["a"], 1), (["a", "b"], 1)])
def test_light_fingers_find_one_shard_a_battle(killers, shards):
    roster = kin(*(kin.line(id, "domnu", knows=["strigany-light-fingers"]) for id in "ab"))
    felled = [
        Casualty(warrior=f"vermin-{number}", by_warrior=killer, by_warband="ours")
        for number, killer in enumerate(killers, 1)
    ]
    warband = Subject(roster, built_in(), battle=battle(roster, casualties=felled))
    assert figure(warband, "shards_found") == shards


def test_a_bat_is_rated_as_large():
    assert rating(play(Hire(unit="giant-bat"), kin()).roster, built_in()) == 25 + 20


def test_a_spell_list_that_no_die_fits_is_a_fault():
    spells = built_in().get(SpellList, "strigany-charms-and-hexes")
    faults = spells.but(spells=spells.spells[:4]).faults(built_in())
    assert list(faults) == ["It has 4 spells. A D6 needs six, and a D3 three."]
