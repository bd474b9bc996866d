import pytest

from rules.aftermath.corpses import ClaimCorpse, claims
from rules.aftermath.resolver import treat_the_wounded
from rules.changes.warriors import WarriorLeft
from rules.running.battle import Casualty
from tests.rules.lists.muster_roll import Band, at, stashed, subject
from tests.scripting import battle, group, play, stats_of, warband

gang = Band("grave-robbers")
DEALER = {"knows": ["body-dealer"]}


def test_each_enemy_felled_pays_a_crown():
    felled = [Casualty(warrior=f"vermin-{n}", by_warrior="boss", by_warband="ours") for n in (1, 2)]
    roster = gang()
    assert at("after_exploration", roster, battle=battle(roster, casualties=felled)).gold == 102


def test_it_hires_no_lawmen_or_holy_men():
    slugs = ("bounty-hunter", "roadwarden", "priest-of-morr", "warrior-priest-of-sigmar", "warlock")
    assert gang.hires(*slugs) == ["warlock"]


def tended(*script, out=("boss",), gear=(), **inputs):
    roster = gang(gang.line("doc", "junior-medic", gear=gear), gang.line("lads", "thug"), gold=0)
    return play(treat_the_wounded, roster, *script, battle=battle(roster, *out), **inputs)


def test_a_standing_medic_re_rolls_one_heros_injury():
    assert tended(11, "Re-roll Boss's Dead with Sawbones", 44).roster.has("boss")
    assert not tended(11, 44, out=("boss", "doc")).roster.has("boss")
    assert not tended(1, out=("lads-1",)).roster.has("lads-1")


def test_the_journal_moves_one_die_by_one():
    script = (12, "Move one die of Boss's Dead with Skilled Hand")
    (question,) = tended(*script, gear=["surgeons-journal"], finished=False).questions
    assert [option.value for option in question.options] == ["11", "13", "22"]
    assert stats_of(tended(*script, "22", gear=["surgeons-journal"]).roster, "boss")["M"] == 3


def test_the_journal_saves_a_henchman_in_place_of_the_re_roll():
    script = (22, 2, "Move one die of Lads-1's Dead with Skilled Hand", "3")
    assert tended(*script, out=("boss", "lads-1"), gear=["surgeons-journal"]).roster.has("lads-1")


@pytest.mark.parametrize(("roll", "saved"), [(4, ["sword"]), (3, [])])
def test_a_dealer_saves_a_comrades_equipment_on_a_4(roll, saved):
    roster = gang(gang.line("lads", "thug", gear=["sword"]), boss=DEALER, gold=0)
    after = play(treat_the_wounded, roster, 1, roll, battle=battle(roster, "lads-1")).roster
    assert stashed(after) == saved


def test_he_does_not_save_his_own():
    roster = gang(boss={**DEALER, "gear": ["sword"]})
    assert stashed(play(treat_the_wounded, roster, 11, battle=battle(roster, "boss")).roster) == []


@pytest.mark.parametrize(
    ("theirs", "loot", "captor"), [(3, ["sword"], None), (4, [], None), (5, [], "theirs")]
)
def test_he_rolls_against_the_enemy_leader_for_a_body(theirs, loot, captor):
    """His 3 and Initiative 4 make 7. The enemy's leader has Initiative 3."""
    roster = gang(gang.line("owl", "lookout"), boss=DEALER, tallies={"fought": {"theirs": 1}})
    enemy = warband(group("chief"), group("kurt", gear=["sword"]), id="theirs")
    (claim,) = claims(roster, subject(enemy, "kurt"))
    bereft = WarriorLeft(warrior="kurt", name="Kurt", fate="dead").apply(enemy)
    snatch = ClaimCorpse(corpse=claim.corpse, option="snatch")

    after = play(snatch, roster, 3, theirs, others=(bereft,)).roster

    held = after.find("boss")[1].captor
    assert (stashed(after), held and held.warband) == (loot, captor)
