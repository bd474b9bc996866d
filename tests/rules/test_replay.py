"""Acts recorded on one roster, reapplied to the roster that a correction made instead."""

import pytest

from rules.changes.base import apply_all
from rules.changes.conditions import ConditionGained
from rules.changes.growth import AdvanceTaken, SkillLearnt, XpChanged
from rules.changes.warband import BattleBegun, GoldChanged, LeaderChosen, PhaseChanged
from rules.changes.warriors import Captured, GroupAdded, Released, SplitOff, WarriorLeft
from rules.core.roster import Advance, Captor, Condition, Named
from rules.corrections.fitting import Part
from rules.corrections.replay import Act, Replay
from tests.scripting import built_in, group, warband

START = warband(
    group("hans", "mercenary-captain"), group("fritz"), group("lads", "warrior", size=2)
)
BEGUN = BattleBegun(battle="next")


def captured(by):
    return Captured(warrior="fritz", name="Fritz", captor=Captor(warband=by, name=by.title()))


def replay(kind, changes, *, was=(), now=(), keep=False):
    """`was` is what the corrected aftermath recorded, and `now` what it gives instead."""
    result = Replay(lambda key: keep, rosters={"ours": apply_all(START, now)})
    part = Part("ours", tuple(changes), lambda: apply_all(START, was))
    result.run([Act(1, "Later", kind, (part,), built_in())])
    return result.rosters["ours"], [misfit.cause for misfit in result.misfits.values()]


def test_a_new_one_battle_condition_ends_with_the_next_aftermath():
    dazed = Condition(id="dazed", name="Dazed", lasts="battle")
    gained = ConditionGained(warrior="fritz", name="Fritz", condition=dazed)

    assert replay("aftermath", [], now=[gained]) == (START, [])


def test_a_man_taken_out_of_his_group_keeps_its_later_experience():
    split = SplitOff(warrior="lads-1", name="Lads-1", group="alone")

    roster, _ = replay("aftermath", [XpChanged(group="lads", name="Lads", by=1)], now=[split])

    assert (roster.group("lads").xp, roster.group("alone").xp) == (1, 1)


@pytest.mark.parametrize("keep", [False, True])
def test_a_captive_who_fought_since_stays_captive_unless_waived(keep):
    roster, causes = replay("battle", [BEGUN], now=[captured("theirs")], keep=keep)

    assert causes == ["Fritz would have been a captive."]
    assert (roster.find("fritz")[1].captor is None, roster.battles) == (keep, 2)


def test_a_ransom_paid_to_the_wrong_captor_does_not_fit():
    ransom = [GoldChanged(by=-30), Released(warrior="fritz", name="Fritz")]

    roster, causes = replay("deal", ransom, was=[captured("theirs")], now=[captured("third")])

    assert (roster.gold, causes) == (100, ["Fritz is held by Third, not by Theirs."])


def test_a_destroyed_warband_that_fought_since_stays_in():
    roster, causes = replay("battle", [BEGUN], now=[PhaseChanged(phase="retired")])

    assert (roster.phase, causes) == ("battle", ["Ours is out of the campaign."])


def test_a_skill_goes_with_the_advance_that_he_no_longer_earned():
    changes = [
        SkillLearnt(group="fritz", name="Fritz", skill=Named(slug="dodge", name="Dodge")),
        AdvanceTaken(group="fritz", name="Fritz", advance=Advance(id="one")),
    ]

    result = replay("aftermath", changes, was=[XpChanged(group="fritz", name="Fritz", by=3)])

    assert result == (START, ["Fritz has not earned this advance."])


def test_a_replacement_for_a_leader_who_lives_breaks_the_limit():
    dies = WarriorLeft(warrior="hans", name="Hans", fate="dead")
    hire = [
        GroupAdded(group=group("karl", "mercenary-captain")),
        LeaderChosen(warrior="karl", name="Karl"),
    ]

    roster, (cause,) = replay("deal", hire, was=[dies])

    assert roster == START
    assert "is 1 in a warband, not 2" in cause


def test_a_limit_that_was_waived_the_first_time_is_not_raised_again():
    hire = [GroupAdded(group=group("karl", "mercenary-captain"))]

    roster, causes = replay("deal", hire, now=[GoldChanged(by=5)])

    assert (roster.has("karl"), causes) == (True, [])
