from rules.changes.conditions import ConditionGained
from rules.core.roster import Condition
from rules.core.traits import Trigger
from rules.effects.fate import Leave
from rules.effects.paying import Pay
from rules.market.upkeep import SettleUpkeep
from rules.warband.succession import succeed
from tests.rules.market.setups import after, before, company, employing
from tests.scripting import group, play, warband


def leaderless(*groups, of="reikland"):
    return warband(*groups, of=of, leader="")


def test_the_highest_leadership_succeeds_whatever_his_experience():
    roster = leaderless(group("young", "youngblood", xp=30), group("champion"))

    assert play(succeed, roster).roster.leader == "champion"


def test_a_tie_goes_to_experience():
    assert play(succeed, leaderless(group("a", xp=8), group("b", xp=9))).roster.leader == "b"


def test_then_to_a_die_rolled_until_it_decides():
    assert play(succeed, leaderless(group("a"), group("b")), (4, 4), (2, 5)).roster.leader == "b"


def test_a_promoted_flagellant_never_leads():
    hunters = "witch-hunters"
    flagellant = group("mad", "flagellant", of=hunters, role="hero")
    flagellant = flagellant.but(members=(flagellant.members[0].but(id="mad"),))
    roster = leaderless(flagellant, group("hunter", "witch-hunter", of=hunters), of=hunters)

    assert play(succeed, roster).roster.leader == "hunter"


def test_the_necromancer_succeeds_whatever_his_leadership():
    dreg = group("dreg", "dreg", of="undead", stats={"Ld": 9})
    roster = leaderless(dreg, group("necro", "necromancer", of="undead"), of="undead")

    assert play(succeed, roster).roster.leader == "necro"


def test_undead_without_a_necromancer_are_destroyed():
    roster = leaderless(group("dreg", "dreg", of="undead"), of="undead")

    assert play(succeed, roster).roster.phase == "retired"


def test_a_warband_with_no_hero_is_flagged_for_an_arbiter():
    outcome = play(succeed, leaderless(group("lads", "warrior")))

    assert (outcome.roster.leader, outcome.roster.phase) == ("", "market")
    assert "an arbiter must decide" in outcome.sentences[0]


def test_a_leader_who_leaves_for_want_of_a_dose_is_succeeded_before_the_battle():
    craving = Trigger(
        at="before_battle", effects=(Pay(item="crimson-shade", otherwise=(Leave(fate="left"),)),)
    )
    addicted = Condition(id="habit", name="Addicted", triggers=(craving,))
    roster = company(group("hans"))
    roster = ConditionGained(warrior="captain", name="He", condition=addicted).apply(roster)

    roster = before(roster)

    assert (roster.has("captain"), roster.leader) == (False, "hans")


def test_a_leading_hireling_who_goes_unpaid_is_succeeded():
    roster = after(employing(company(), "pit-fighter"))
    hireling = roster.groups[-1].id

    outcome = play(SettleUpkeep(warrior=hireling, how="let_go"), roster.but(leader=hireling))

    assert outcome.roster.leader == "captain"
