import pytest

from rules.running.battle import Battle
from rules.running.gear import holdings
from rules.scenarios import muster, payout
from rules.scenarios.play import Game, Play
from rules.scenarios.roles import roles
from rules.scenarios.scenario import scenario_of
from tests.rules.scenarios.staging import company, prompt
from tests.scripting import built_in, group, item, play

RULES = built_in()
HOST = company("a", 15)


def robbed(*attackers, script=(), host=HOST):
    """The rosters and the record as the battle begins."""
    rosters, started = (host, *attackers), []
    forces = [muster.force_of(roster, RULES, team) for team, roster in enumerate(rosters)]
    record = Battle(id="battle", scenario="stop-thief", forces=forces)

    def run(sequence):
        started.append(muster.begin(sequence, record))

    return play(run, host, *script, others=attackers, battle=record).rosters, started[-1]


def paid(rosters, record, winners, uid, *script):
    forces = (f.but(result="won" if f.warband in winners else "lost") for f in record.forces)
    ended = record.but(forces=tuple(forces))
    return play(payout.pay_rewards, rosters[uid], *script, battle=ended).roster


def stolen(roster):
    return [gear.item for gear in roster.stash if gear.traits]


def knight(uid, **fields):
    return company(uid, 6, group(f"{uid}-knight", gear=["heavy-armour", "horse"]), **fields)


def test_an_attacker_fights_without_his_dearest_item_that_is_no_animal():
    rosters, record = robbed(knight("b", stash=[item("warhorse")]))

    assert (stolen(rosters["b"]), stolen(rosters["a"])) == (["heavy-armour"], [])
    assert record.fighter("b-knight").notes == "Horse"


def test_a_magic_item_is_taken_before_any_other():
    rosters, _ = robbed(knight("b", stash=[item("bow-of-seeking")]))

    assert stolen(rosters["b"]) == ["bow-of-seeking"]


def test_a_defender_who_wins_has_half_the_price_of_what_the_losers_do_not_get_back():
    rosters, record = robbed(knight("b"), company("c"), company("d", stash=[item("crossbow")]))

    def items(uid, *script):
        after = paid(rosters, record, "ad", uid, *script)
        return sorted(gear.item for _, gear in holdings(after)), stolen(after)

    assert paid(rosters, record, "ad", "a", "Nobody").gold == 100 + 50 // 2 + 10 // 2
    assert items("b") == (["bow", "horse"], [])
    assert items("c") == ([], [])
    assert items("d", 2) == (["bow", "crossbow"], [])


@pytest.mark.parametrize(("dice", "defender", "victim"), [((1, 5), "A", "b"), ((5, 1), "B", "a")])
def test_level_sides_roll_off_before_anything_is_taken(dice, defender, victim):
    rosters, record = robbed(company("b"), script=[dice], host=company("a"))

    assert [uid for uid, roster in rosters.items() if stolen(roster)] == [victim]
    assert roles(record, scenario_of(record, RULES))[record.force(victim).team] == "attacker"
    step = prompt(Game(Play(record=record), RULES), "Attacker and defender")
    assert (step.due, step.results) == ([], [f"Defender: {defender}."])
