"""Acts recorded on one roster, reapplied to the roster that a correction made instead."""

import pytest

from rules.changes.base import apply_all
from rules.changes.conditions import ConditionGained
from rules.changes.gear import GearAdded
from rules.changes.growth import AdvanceTaken, SkillLearnt, XpChanged
from rules.changes.warband import BattleBegun, GoldChanged, LeaderChosen, PhaseChanged
from rules.changes.warriors import (
    Captured,
    GroupAdded,
    MemberAdded,
    Promoted,
    Released,
    SplitOff,
    WarriorLeft,
)
from rules.core.roster import Advance, Captor, Condition, Named, Warrior
from rules.corrections.acts import Act
from rules.corrections.fitting import ActPart
from rules.corrections.replay import Replay
from rules.corrections.wording import record_changes
from rules.running.battle import Casualty
from tests.scripting import battle, built_in, group, item, warband

START = warband(
    group("hans", "mercenary-captain"), group("fritz"), group("lads", "warrior", size=2)
)
BEGUN = BattleBegun(battle="next")


def captured(by):
    return Captured(warrior="fritz", name="Fritz", captor=Captor(warband=by, name=by.title()))


def replay(kind, changes, *, was=(), now=(), keep=False, start=START, record=None):
    """`was` is what the corrected aftermath recorded, and `now` what it gives instead."""
    result = Replay(lambda key: keep, rosters={"ours": apply_all(start, now)})
    part = ActPart("ours", tuple(changes), lambda: apply_all(start, was))
    result.run([Act(1, "Later", kind, (part,), built_in(), battle=lambda: record or battle(start))])
    return result.rosters["ours"], [misfit.cause for misfit in result.misfits.values()]


def test_a_new_one_battle_condition_ends_with_the_next_aftermath():
    dazed = Condition(id="dazed", name="Dazed", lasts="battle")
    gained = ConditionGained(warrior="fritz", name="Fritz", condition=dazed)

    assert replay("aftermath", [], now=[gained]) == (START, [])


def test_a_man_taken_out_of_his_group_earns_his_own_point_for_surviving():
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


SURVIVED = XpChanged(group="lads", name="Lads", by=1)
SPLIT = SplitOff(warrior="lads-1", name="Lads-1", group="alone")


@pytest.mark.parametrize(("keep", "xp"), [(False, 2), (True, 1)])
def test_a_man_made_a_hero_earns_for_his_kill_unless_the_old_figure_is_kept(keep, xp):
    kill = Casualty(warrior="runner", by_warrior="lads-1", by_warband="ours")
    promoted = Promoted(warrior="lads-1", name="Lads-1")

    roster, causes = replay(
        "aftermath", [SURVIVED], now=[promoted], keep=keep, record=battle(START, casualties=[kill])
    )

    assert (roster.group("lads-1").xp, roster.group("lads").xp) == (xp, 1)
    assert causes == ["Lads-1 would have left Lads, who earned 1. On his own he earns 2."]


def test_a_man_who_sat_the_battle_out_gets_none_of_his_old_groups_experience():
    away = apply_all(START, [WarriorLeft(warrior="lads-1", name="Lads-1", fate="left")])

    roster, _ = replay("aftermath", [SURVIVED], now=[SPLIT], record=battle(away))

    assert (roster.group("alone").xp, roster.group("lads").xp) == (0, 1)


def test_a_group_earns_nothing_once_the_only_one_of_it_who_fought_has_left():
    away = apply_all(START, [WarriorLeft(warrior="lads-2", name="Lads-2", fate="left")])

    roster, _ = replay("aftermath", [SURVIVED], now=[SPLIT], record=battle(away))

    assert (roster.group("alone").xp, roster.group("lads").xp) == (1, 0)


def test_a_recruit_costs_two_crowns_more_for_each_point_that_his_group_now_has():
    recruit = MemberAdded(group="lads", name="Lads", warrior=Warrior(id="new", name="New"))

    roster, _ = replay("deal", [GoldChanged(by=-25), recruit], now=[SURVIVED.but(by=3)])

    assert roster.gold == 100 - 25 - 6


def test_a_recruit_who_is_now_too_dear_is_dropped_and_the_old_price_is_offered():
    recruit = MemberAdded(group="lads", name="Lads", warrior=Warrior(id="new", name="New"))

    roster, causes = replay("deal", [GoldChanged(by=-100), recruit], now=[SURVIVED])

    assert (roster.has("new"), roster.gold) == (False, 100)
    assert causes == [
        "Lads would have had 1 experience, not 0, so recruiting costs 102 gc, not 100 gc.",
        "Ours has 100 gc and cannot pay 102 gc.",
    ]


def test_a_leaver_takes_his_own_equipment_with_him_and_not_that_of_a_namesake():
    start = warband(
        group("boss", "mercenary-captain"), group("hans", gear=["axe"]), group("hanskarl")
    )
    dies = WarriorLeft(warrior="hans", name="Hans", fate="dead")
    changes = [
        dies.but(fate="retired"),
        GearAdded(gear=start.group("hans").gear[0], why="bequeathed"),
        GearAdded(gear=item("sword"), why="found by Hanskarl"),
    ]

    roster, causes = replay("aftermath", changes, now=[dies], start=start)

    assert ([gear.name for gear in roster.stash], causes) == (["Sword"], ["Hans is dead."])


def test_two_dead_men_of_one_name_are_decided_apart():
    twins = [group(uid, name="Hans", members=[Warrior(id=uid, name="Hans")]) for uid in "ab"]
    start = warband(group("boss", "mercenary-captain"), *twins)
    deaths = [WarriorLeft(warrior=uid, name="Hans", fate="dead") for uid in "ab"]
    awards = [XpChanged(group=uid, name="Hans", by=1) for uid in "aab"]

    assert replay("aftermath", awards, now=deaths, start=start)[1] == ["Hans is dead."] * 2


def test_moving_a_kill_between_namesakes_is_told():
    twins = [group(uid, name="Hans", members=[Warrior(id=uid, name="Hans")]) for uid in "ab"]
    before, after = (
        battle(warband(*twins), casualties=[Casualty(warrior="runner", by_warrior=uid)])
        for uid in "ab"
    )

    (line,) = record_changes(before, after)

    assert line.startswith("Runner was put out of action by Hans")
