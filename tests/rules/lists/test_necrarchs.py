import pytest

from rules.aftermath.resolver import aftermath, treat_the_wounded
from rules.core.refusal import BrokenLimit
from rules.core.roster import KnownSpell
from rules.growth.advances import TakeAdvances
from rules.market.dismissing import Dismiss
from rules.market.kit import Buy
from rules.market.options import TakeOption, openings
from rules.market.recruiting import Hire
from rules.running.battle import Fact
from rules.scenarios.forces import fit_to_fight, force_of
from rules.warband.limits import problems
from tests.rules.lists.muster_roll import Band, at, may_hold, may_learn, subject
from tests.scripting import battle, built_in, force, play, skaven, stats_of

coven = Band("necrarchs")
DOOM = KnownSpell(slug="spell-of-doom", name="Spell of Doom", list="necromancy")


def court():
    return coven(coven.line("heir", "thrall"), coven.line("quill", "acolyte", xp=3))


def orphaned():
    return play(Dismiss(warrior="boss"), court(), 4).roster


def test_the_thrall_succeeds_with_a_spell_and_only_then_has_the_special_skills():
    roster = orphaned()
    assert (roster.leader, roster.group("heir").spells) == ("heir", (DOOM,))
    assert "master-of-the-black-arts" in may_learn(roster, "heir") - may_learn(court(), "heir")


def test_without_a_thrall_the_warband_is_destroyed():
    roster = coven(coven.line("quill", "acolyte"))
    assert play(Dismiss(warrior="boss"), roster).roster.phase == "retired"


@pytest.mark.parametrize("unit", ["necrarch-vampire", "thrall"])
def test_no_vampire_is_hired_afterwards(unit):
    with pytest.raises(BrokenLimit, match="cannot"):
        play(Hire(unit=unit), orphaned().but(gold=500))


def test_an_acolyte_is_then_made_a_thrall_and_keeps_his_profile():
    assert openings(court(), built_in()) == []
    roster = play(TakeOption(warrior="quill", option="become-thrall"), orphaned()).roster
    quill = roster.group("quill")
    assert (quill.unit, quill.xp, stats_of(roster, "quill")["S"]) == ("thrall", 3, 3)
    assert problems(roster, built_in()) == []


def test_pupil_of_nagash_brings_a_spell_at_once():
    roster = coven(boss={"extra_advances": 1, "spells": [DOOM]})
    boss = play(TakeAdvances(), roster, 11, "Pupil of Nagash", 2).roster.group("boss")
    assert [skill.slug for skill in boss.skills] == ["pupil-of-nagash"]
    assert [spell.name for spell in boss.spells] == ["Spell of Doom", "Black Breath"]


def test_servants_eternal_brings_d3_zombies_to_the_battle():
    spell = KnownSpell(slug="servants-eternal", name="Servants", list="dreaded-scrolls-of-nagash")
    roster = at("before_battle", coven(boss={"spells": [spell]}), 3)
    assert [model.unit_name for model in force_of(roster, built_in(), 0).beasts] == ["Zombie"] * 3


def test_a_felled_abomination_makes_no_roll_and_needs_a_shard():
    roster = coven(coven.line("it", "abomination"), shards=2)
    record = battle(roster, "it-1")
    roster = at(
        "after_injuries", play(treat_the_wounded, roster, battle=record).roster, battle=record
    )
    assert not fit_to_fight(subject(roster, "it-1"))
    roster = play(TakeOption(warrior="it-1", option="reanimate"), roster).roster
    assert roster.shards == 1 and fit_to_fight(subject(roster, "it-1"))


def test_whoever_fells_it_gains_a_shard():
    ours, theirs = coven(coven.line("it", "abomination")), skaven()
    record = battle(
        ours,
        "it-1",
        forces=[force_of(ours, built_in(), 0), force(theirs, 1)],
        facts=[Fact(warrior="runner", name="felled-abomination")],
    )
    assert play(aftermath, theirs, finished=False, battle=record).roster.shards == 1


def test_the_staff_and_pull_of_undeath_pass_to_a_thrall_who_succeeds():
    def open_to_him(roster):
        staff = may_hold(roster, "heir", "staff-of-damnation")
        return staff, "pull-of-undeath" in may_learn(roster, "heir")

    assert (open_to_him(court()), open_to_him(orphaned())) == ((False, False), (True, True))
    assert play(Buy(group="heir", item="staff-of-damnation"), orphaned()).roster.gold == 100 - 25
