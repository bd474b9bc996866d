"""What exploration leaves for the rest of the aftermath, and for the next one."""

import pytest

from rules.aftermath.resolver import aftermath
from rules.changes.warband import BattleBegun
from rules.running.moments import fire
from tests.scripting import battle, group, play, stats_of, warband


def fight(roster, *script):
    roster = BattleBegun(battle="battle").apply(roster)
    return play(aftermath, roster, *script, battle=battle(roster), draft=str(roster.battles))


def heroes(count):
    """Champions, who need three battles to earn an advance."""
    return warband(*(group(f"hero-{n + 1}") for n in range(count)))


def test_the_straggler_serves_the_next_exploration_only():
    told = fight(heroes(2), (4, 4)).roster

    assert fight(told, (1, 2, 6), "6, 2").roster.conditions == ()


def test_a_second_straggler_outlasts_the_first():
    told = fight(heroes(2), (4, 4)).roster

    assert len(fight(told, (4, 4, 1), "4, 4").roster.conditions) == 1


def test_the_catacombs_are_gone_after_the_next_battle():
    tunnels = fight(heroes(4), (6, 6, 6, 6)).roster

    assert len(tunnels.conditions) == 1
    assert fight(tunnels, (1, 2, 3, 4)).roster.conditions == ()


def test_a_game_missed_at_the_well_is_the_next_one():
    assert fight(heroes(2), (1, 1), "Hero-2", 6).roster.find("hero-2")[1].games_to_miss == 1


def test_a_leader_lost_in_the_pit_is_succeeded():
    roster = heroes(6)
    roster = roster.with_group(group("hero-4", stats={"Ld": 8}))

    assert fight(roster, (1,) * 6, "Hero-1", 1).roster.leader == "hero-4"


def test_experience_from_a_location_earns_an_advance_after_the_battles_own():
    of = "cult-of-the-possessed"
    mutants = (group(name, "mutant", of=of, xp=1, settled_xp=0) for name in ("hans", "otto", "udo"))
    first_advances = ("Roll the advance", *(8, 1) * 3)

    after = fight(
        warband(*mutants, of=of), *first_advances, (3, 3, 3), 2, "Udo", "Udo", 9, 1
    ).roster

    assert [stats_of(after, name)["W"] for name in ("hans", "udo")] == [1, 2]


@pytest.mark.parametrize(("quality", "rerolls"), [(1, 0), (2, 1), (3, 1), (4, 0), (5, 3)])
def test_a_found_map_gives_its_rerolls_to_the_next_exploration(quality, rerolls):
    found = fight(heroes(3), (5, 5, 1), 1, quality).roster
    script = [step for die in (1, 2, 3)[:rerolls] for step in (f"Re-roll a {die}", die + 3)]

    after = fight(found, (1, 2, 3), *script).roster

    assert after.shards - found.shards == {0: 2, 1: 2, 3: 3}[rerolls]
    assert after.conditions == ()


def test_a_master_map_gives_its_holder_a_reroll_every_time():
    [master] = fight(heroes(2), (5, 5), 1, 6).roster.stash
    roster = warband(group("hans").but(gear=(master,)))

    once = fight(roster, (1,), "Re-roll a 1", 6).roster

    assert fight(once, (1,), "Re-roll a 1", 6).roster.shards == 4


@pytest.mark.parametrize(("test", "script", "shards"), [(7, ["Change a 5 to a 6"], 2), (8, [], 1)])
def test_tarot_cards_read_before_the_battle_move_a_die(test, script, shards):
    roster = warband(group("hans", gear=["tarot-cards"]))
    read = play(lambda sequence: fire(sequence, "before_battle"), roster, "0", test).roster

    assert fight(read, (5,), *script).roster.shards == shards
