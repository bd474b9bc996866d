import pytest

from rules.changes.warriors import GamesToMiss
from rules.core.refusal import BrokenLimit, Refusal
from rules.market.closing import CloseMarket
from rules.market.upkeep import SettleUpkeep, bills, owed
from tests.rules.market.setups import after, company, employing
from tests.scripting import battle, built_in, force, group, play, skaven, warband


def due(roster):
    return {bill.warrior.name: bill.gold for bill in bills(roster)}


def test_upkeep_is_due_after_the_first_battle_and_blocks_the_next():
    roster = after(employing(company(), "pit-fighter"))
    assert "owes Pit Fighter 15 gc" in owed(roster, built_in())[0]

    roster = play(SettleUpkeep(warrior=roster.groups[-1].id), roster).roster

    assert (roster.gold, owed(roster, built_in())) == (85, [])
    with pytest.raises(Refusal, match="owed no upkeep"):
        play(SettleUpkeep(warrior=roster.groups[-1].id), roster)


def test_none_is_due_for_a_battle_he_missed():
    roster = employing(company(), "pit-fighter")
    roster = GamesToMiss(warrior=roster.groups[-1].id, name="He", by=1).apply(roster)

    assert due(after(roster)) == {}


def test_unpaid_he_leaves_and_nothing_is_owed():
    roster = after(employing(company(), "pit-fighter"))

    roster = play(SettleUpkeep(warrior=roster.groups[-1].id, how="let_go"), roster).roster

    assert (roster.hirelings, roster.gold, due(roster)) == ([], 100, {})


def test_an_elf_and_a_dwarf_each_cost_double_beside_the_other():
    elf = employing(company(), "elf-ranger")

    assert due(after(elf)) == {"Elf Ranger": 20}
    both = employing(elf, "dwarf-troll-slayer", "Two axes")
    assert due(after(both)) == {"Elf Ranger": 40, "Dwarf Troll Slayer": 20}


def test_the_beast_hunter_fights_beastmen_for_nothing():
    roster = employing(company(), "beast-hunter")
    beastmen = battle(roster, forces=[force(roster), force(skaven(), 1, type="beastmen-raiders")])

    assert due(after(roster)) == {"Beast Hunter": 15}
    assert due(after(roster, fought=beastmen)) == {}


def mob(gold, goblins=3):
    lines = [("boss", "orc-boss", 1), ("troll", "troll", 1), ("gob", "goblin-warrior", goblins)]
    groups = (group(id, unit, of="orc-mob", size=size) for id, unit, size in lines)
    return after(warband(*groups, of="orc-mob", gold=gold))


def test_a_troll_costs_15_or_two_goblins_when_the_gold_is_lacking():
    feed = SettleUpkeep(warrior="troll-1", how="feed")
    assert due(mob(15)) == {"Troll-1": 15}
    with pytest.raises(BrokenLimit, match="lacks the gold"):
        play(feed, mob(15))
    with pytest.raises(Refusal, match="not enough"):
        play(feed, mob(14, goblins=1))

    roster = play(feed, mob(14), ["gob-1", "gob-3"]).roster

    assert (roster.size, roster.gold, due(roster)) == (3, 14, {})


def test_closing_the_market_pays_what_is_owed():
    roster = play(CloseMarket(), mob(20)).roster

    assert (roster.phase, roster.gold, due(roster)) == ("ready", 5, {})
    with pytest.raises(Refusal, match="left the market"):
        play(CloseMarket(), roster)


def test_the_market_stays_open_while_upkeep_cannot_be_paid():
    with pytest.raises(BrokenLimit, match="1 short of the 15 gc for Troll-1's upkeep"):
        play(CloseMarket(), mob(14))


def test_the_market_stays_open_while_the_warband_is_too_large():
    roster = company(*(group(name, "warrior", size=5) for name in "abc"))

    with pytest.raises(BrokenLimit, match="15 warriors, not 16"):
        play(CloseMarket(), roster)
