import pytest

from rules.aftermath.resolver import aftermath, treat_the_wounded
from rules.core.refusal import Refusal
from rules.market.recruiting import Recruit
from rules.running.battle import Battle
from rules.running.moments import fire
from rules.scenarios import payout
from rules.scenarios.combat_taps import FactNoted, Wounded
from rules.scenarios.routs import nerve_of
from rules.scenarios.scenario import Scenario
from rules.scenarios.taps import TerrainCounted, TestCalled
from rules.upgrading import format_1
from tests.rules.scenarios.staging import (
    A,
    B,
    company,
    ended,
    fell,
    prompt,
    results,
    roll,
    stage,
    tap,
    to_turn,
    xp_gained,
)  # fmt: skip
from tests.rules.wounding import conditions, differences, gear, hero, stash, wound
from tests.scripting import group, play

THING = "thing-in-the-woods"


def wounds_and_curse(sequence):
    treat_the_wounded(sequence)
    payout.after_injuries(sequence)
    fire(sequence, "after_injuries")


def mauled(roster, victim, *dice, **terms):
    game = stage(THING, roster, B, **terms)
    record = ended(fell(game, game.record.creatures[0].id, victim), 1)
    return play(wounds_and_curse, roster, *dice, battle=record).roster


def test_three_warbands_meet_three_things_and_need_five_woods_in_nine():
    game = stage(THING, A, B, company("c"))

    assert [each.unit_name for each in game.record.creatures] == ["Balewolf"] * 3
    with pytest.raises(Refusal, match="9 pieces need 5"):
        tap(game, TerrainCounted(pieces=9, woods=4))
    game = roll(tap(game, TerrainCounted(pieces=9, woods=5)), "The Things", 5, 5, 1)
    assert prompt(game, "The Things").results[1] == "Balewolf 2 hides in wood 5."
    with pytest.raises(Refusal, match="cannot roll 6"):
        roll(tap(game, TerrainCounted(pieces=6, woods=3)), "The Things", 6)


def test_those_who_tie_in_a_roll_off_roll_again():
    game = roll(stage(THING, A, B, company("c")), "Deployment", 4, 6, 4, 1, 2)

    assert prompt(game, "Deployment").results == ["Highest: B. Then C; A."]


def test_a_winning_leader_with_a_thing_and_two_enemies_earns_six():
    game = stage(THING)
    game = fell(game, "a-boss", game.record.creatures[0].id, "b-1", "b-lads-1")

    assert xp_gained(ended(game, 0), A)["a-boss"] == 6


def test_a_hero_who_flees_is_unhurt_earns_one_and_explores():
    game = tap(to_turn(stage(THING), 1), TestCalled(event="fear-of-the-dark", warrior="a-1"))
    game = roll(game, "Fear of the Dark", 4 + 4, 3 + 4)
    assert prompt(game, "Fear of the Dark").results == [
        "A-1 fails: 7 inches toward the nearest edge."
    ]

    game = tap(game, FactNoted(warrior="a-1", fact="fled"))
    outcome = play(aftermath, A, battle=ended(game, 1), finished=False)

    assert nerve_of(game, "a").losses == 0
    assert outcome.roster.group("a-1").xp == A.group("a-1").xp + 1
    assert [(each.kind, each.count) for each in outcome.questions] == [("pool", 4)]
    with pytest.raises(Refusal, match="A-1 has left the table"):
        fell(game, "b-1", "a-1")


def test_allies_share_the_win():
    record = ended(stage(THING, A, B, company("c")), 0, 1)

    assert results(record) == ["won", "won", "lost"]
    assert xp_gained(record, A)["a-boss"] == xp_gained(record, B)["b-boss"] == 2


def test_a_thing_has_three_wounds():
    game = stage(THING, choices=["troll"])
    troll = game.record.creatures[0]

    assert (troll.unit_name, troll.profile["M"], troll.profile["W"]) == ("Troll", 6, 3)
    with pytest.raises(Refusal, match="no more Wounds"):
        tap(game, Wounded(warrior=troll.id, lost=4))


def test_the_curse_cures_old_and_new_injuries():
    lame = wound(hero(gold=0), 22).roster
    assert differences(lame) == {"M": 3}

    cursed = mauled(lame, "hans", 26, 6)

    assert (differences(cursed), conditions(cursed)) == ({}, ["Lycanthrope"])
    assert differences(mauled(lame, "hans", 26, 5)) == {"M": 3, "T": 2}


@pytest.mark.parametrize("choice", ["troll", "no-curse"])
def test_without_the_curse_no_die_is_asked_for(choice):
    assert conditions(mauled(hero(), "hans", 41, choices=[choice])) == []


def test_the_dead_and_animals_are_not_cursed():
    hounds = A.but(type="witch-hunters", groups=(group("dog", "warhound", of="witch-hunters"),))

    assert not mauled(hero(gold=0), "hans", 11).has("hans")
    assert conditions(mauled(hounds.but(leader=""), "dog-1", 4), "dog-1") == []


def test_a_cursed_henchman_becomes_a_group_of_one():
    after = mauled(A, "a-lads-2", 4, 6)

    alone = after.find("a-lads-2")[0]
    assert len(alone.members) == 1
    with pytest.raises(Refusal, match=r"No recruit will join .*Lycanthrope"):
        play(Recruit(group=alone.id), after.but(phase="market"))


def test_one_who_changed_loses_all_but_his_weapons_and_on_a_one_never_returns():
    cursed = mauled(hero(), "hans", 41, 6)
    later = stage("skirmish", cursed, B)
    changed = ended(tap(later, FactNoted(warrior="hans", fact="became-a-balewolf")), 0)

    back = play(wounds_and_curse, cursed, 2, battle=changed).roster
    gone = play(wounds_and_curse, cursed, 1, battle=changed).roster

    assert (gear(back), conditions(back)) == (["sword"], ["Lycanthrope"])
    assert (gone.has("hans"), stash(gone)) == (False, ["sword"])
    assert play(wounds_and_curse, cursed, battle=ended(later, 0)).roster.groups == cursed.groups


def test_one_who_changes_has_a_balewolfs_profile_and_its_three_wounds():
    cursed = mauled(hero(), "hans", 41, 6)
    human = tap(stage("skirmish", cursed, B), Wounded(warrior="hans", lost=1))

    beast = tap(human, FactNoted(warrior="hans", fact="became-a-balewolf"))

    profile = beast.model("hans").profile
    assert [profile[stat] for stat in ("M", "WS", "S", "T", "W")] == [5, 4, 5, 5, 3]
    assert beast.play.wounds_lost == {}
    assert tap(beast, Wounded(warrior="hans", lost=3)).play.wounds_lost == {"hans": 3}
    mistaken = tap(beast, FactNoted(warrior="hans", fact="became-a-balewolf", count=0))
    assert mistaken.model("hans") == human.model("hans")


@pytest.mark.parametrize("of, unit", [("undead", "dire-wolf"), ("carnival-of-chaos", "nurgling")])
def test_no_curse_die_is_rolled_for_one_who_is_not_man_sized(of, unit):
    roster = A.but(type=of, groups=(group("it", unit, of=of),), leader="")
    game = stage(THING, roster, B)
    record = ended(fell(game, game.record.creatures[0].id, "it-1"), 1)

    assert not play(payout.after_injuries, roster, battle=record, finished=False).questions


def test_the_curse_follows_the_creature_and_not_its_name():
    game = stage(THING)
    record = ended(fell(game, game.record.creatures[0].id, "a-1"), 1)
    scenario = game.rules.get(Scenario, THING)
    wolf, troll = scenario.creatures
    rules = game.rules.amended(scenario.but(creatures=(wolf.but(name="Warg"), troll)))

    asked = play(payout.after_injuries, A, battle=record, rules=rules, finished=False).questions

    assert [question.about for question in asked] == ["A-1"]


def test_a_casualty_in_format_1_still_knows_its_creature():
    game = stage(THING)
    stored = game.record.stored() | {"casualties": [{"warrior": "a-1", "by_creature": "Balewolf"}]}

    record = Battle.model_validate(format_1.battle_record(stored))

    assert record.casualties == fell(game, game.record.creatures[0].id, "a-1").record.casualties
