"""The parts from which scenarios are written as data."""

import pytest
import yaml

from rules.authoring.checking import problems
from rules.core.refusal import Refusal
from rules.exploration.search import explore
from rules.scenarios import payout
from rules.scenarios.rout_taps import RoutTested
from rules.scenarios.routs import nerve_of
from rules.scenarios.scenario import Scenario
from rules.scenarios.setting_up import record_with_rolls
from rules.scenarios.tables import ScenarioTable, draw_for
from rules.scenarios.taps import DefenderChosen
from scenarios.briefing import ScenarioBriefing
from scenarios.drawing import DiagramDrawing
from tests.rules.scenarios.paying import fought
from tests.rules.scenarios.staging import A, B, company, fell, prompt, roll, stage, tap, to_turn
from tests.scripting import built_in, play

TOLL = Scenario.model_validate(
    yaml.safe_load("""
slug: toll
name: The Toll
most_warbands: 4
setup:
  - {name: Roles, how: highest_rating_defends}
  - {name: Carts, roll: D3+1, counts: carts}
table_width: 72
diagram:
  - {name: Attackers, edge: all, depth: 6, shows: first_side}
  - {name: Defender, centred: true, radius: 12, shows: second_side}
  - {name: The old toll house, centred: true, width: 4, depth: 4}
  - {name: 12", shows: distance, x: 6, y: 24, width: 12}
events:
  - slug: fire
    name: Fire
    from_turn: 2
    roll: 2D6
    adds_turns: true
    results: [{low: 8, high: 99, text: Smoke.}]
creatures:
  - {slug: reeve, name: Reeve, fights_for: defender, fall_wins_for: attacker}
  - {slug: rat, name: Rat, number: 4, counts_as_enemy: false, bonus_xp: 1, most_bonus_xp: 2}
objectives:
  - {slug: purse, name: Purse, scored: marker, number: 3, role: attacker}
routs: [{role: defender, percent: 50, by_choice: false}]
awards:
  - {name: Survives}
  - {name: Enemy, earned_by: each_enemy_felled}
  - {name: Held, earned_by: winning_hero, role: defender, xp: 2}
rewards:
  - name: Pay
    role: defender
    when: [{kind: count, of: [{what: creatures, creature: reeve}], at_least: 1}]
    effects:
      - kind: loot
        finds: [{gold: 2D6}, {needs: 4, item: sword, count: D3}, {needs: 5, shards: 1}]
      - {kind: gain_hireling, hirelings: [warlock]}
  - name: Purses
    to: everyone
    effects:
      - {kind: gain, amount: 10, per: [{what: scored, objective: purse}]}
      - {kind: gain, amount: 2, per: [{what: slain, creature: rat}]}
  - name: Robbed
    to: everyone
    role: defender
    effects: [{kind: gain, amount: -10, per: [{what: scored, objective: purse, by: enemies}]}]
  - name: The run of the place
    role: attacker
    exploring: [{kind: modifier, of: shards_found, by: 2}]
""")
)
RULES = built_in().amended(TOLL)


def toll(*won, ratings=(200, 100), **record):
    return fought("toll", *won, rules=RULES, ratings=ratings, warbands=len(ratings), **record)


def test_the_example_is_sound_and_reads_back():
    lines = {
        line.name: line.text for _, ls in ScenarioBriefing(TOLL, RULES).sections() for line in ls
    }

    assert problems(TOLL, RULES) == []
    assert lines["Roles"] == "The side with the highest rating defends."
    assert "once half of its models" in lines["Rout: the defender"]
    assert "rolling D6 for each: 2D6 gc; D3 x Sword on 4+" in lines["Pay"]


def test_too_many_or_too_few_warbands_are_refused_with_the_rule():
    with pytest.raises(Refusal, match="The Toll is for 2 to 4 warbands, and this battle has 5"):
        toll("a", ratings=[100] * 5)
    with pytest.raises(Refusal, match="3 to 4 warbands, and this battle has 2"):
        fought("toll", "a", rules=RULES.amended(TOLL.but(least_warbands=3)))


def test_loot_is_rolled_for_thing_by_thing_and_a_named_hireling_joins():
    gains = toll("a").gains("a", 7, 4, 2, 4, "Nobody")

    assert gains == {"gold": 7, "sword": 2}
    assert toll("a").gains("a", 7, 3, 5, "Warlock", 1, 2)["warlock"] == 1


def test_rewards_count_what_each_side_scored_and_slew():
    battle = toll("b", scored={"purse": ["b-1", "b-1"]}, out={"rat 1": "b-2", "rat 2": "a-1"})

    assert (battle.gains("a"), battle.gains("b")) == ({"gold": 2 - 20}, {"gold": 20 + 2})


def test_all_the_others_attack_the_highest_rated_and_win_when_his_charge_falls():
    battle = toll(ratings=(100, 200, 100), out={"reeve": "c-1"})

    assert battle.winners == "ac"


def test_a_role_limits_who_scores_and_whom_a_creature_fights():
    with pytest.raises(Refusal, match="Only the attacker can score"):
        toll("a", scored={"purse": "a-1"})
    with pytest.raises(Refusal, match="on the same side"):
        toll("a", out={"reeve": "a-1"})


def test_level_ratings_need_the_roles_said_or_rolled():
    with pytest.raises(Refusal, match="Say who attacked and who defended"):
        toll("a", ratings=(100, 100))
    game = roll(stage("toll", A, B, company("c"), ratings=[9, 9, 5], rules=RULES), "Roles", 2, 6)

    assert record_with_rolls(game).defender == 1
    assert tap(stage("toll", rules=RULES), DefenderChosen(warband="a")).record.attacker == 1


def test_experience_by_role_and_for_vermin_up_to_a_limit():
    xp = toll("a", out={f"rat {n}": "a-1" for n in (1, 2, 3)}).xp("a")

    assert (xp["a-boss"], xp["a-1"], xp["a-lads"]) == (1 + 2, 1 + 2 + 2, 1)


def test_a_defender_tests_at_half_and_cannot_rout_by_choice():
    game = to_turn(stage("toll", ratings=[200, 100], rules=RULES), 1)
    game = fell(game, "b-1", "a-1", "a-2", "a-3")

    assert (nerve_of(game, "a").threshold, nerve_of(game, "b").threshold) == (5, 3)
    with pytest.raises(Refusal, match="cannot rout until 5"):
        tap(game, RoutTested(turn=1, warband="a"))
    assert "cannot rout by choice" in nerve_of(game, "a").held


def test_where_a_rout_does_not_lose_points_decide_and_it_breaks_a_tie():
    birds = Scenario(
        slug="birds", name="Birds", rout_loses=False, most_points_wins=True, points_per_enemy=1
    )
    fields = {"rules": RULES.amended(birds), "routed": "a"}

    assert fought("birds", out={"b-1": "a-1"}, **fields).winners == "a"
    assert fought("birds", **fields).winners == "b"


def test_the_companion_rolls_numbers_and_reads_results():
    game = roll(stage("toll", rules=RULES), "Carts", 2)

    assert prompt(game, "Carts").results == ["3 carts."]
    assert prompt(to_turn(game, 1), "Fire") is None
    assert prompt(roll(to_turn(game, 3), "Fire", 7), "Fire").results == ["8: Smoke."]


def test_a_rule_for_exploration_lasts_for_that_exploration_alone():
    def run(sequence):
        with payout.exploring(sequence):
            explore(sequence)

    # A total of 15 finds three shards.
    after = play(run, B, (1, 2, 3, 4, 5), rules=RULES, battle=toll("b").record).roster

    assert (after.shards, after.conditions) == (3 + 2, ())


def test_a_diagram_has_words_and_a_key_for_names_with_no_room():
    drawing = DiagramDrawing(TOLL)

    assert "Attackers: within 6 inches of any edge." in drawing.words()
    assert "Defender: within 12 inches of a point in the middle of the table." in drawing.words()
    assert drawing.lettering[1] == [(1, "The old toll house")]
    assert "off the table" in problems(TOLL.but(table_depth=12), RULES)[0].text


def test_the_roll_is_read_on_the_short_list_or_else_the_settings_table_for_that_many():
    table = ScenarioTable(
        slug="four", name="Four", least_warbands=4, most_warbands=4, dice="D6",
        rows=[{"low": 1, "high": 5, "scenarios": ["toll"]}],
    )  # fmt: skip
    rules = RULES.amended(table)
    listing = rules.amended(short_list=["toll", "skirmish", "breakthrough"])

    assert (draw_for(rules, 4).picks[5], draw_for(rules, 4).picks[6]) == ([TOLL], [])
    assert draw_for(rules, 2).name == "The usual table"
    assert [draw_for(listing, 2).picks[n][0].slug for n in (26, 31, 46, 51)] == [
        "breakthrough", "skirmish", "skirmish", "toll",
    ]  # fmt: skip
    assert [scenario.slug for scenario in draw_for(listing, 5).scenarios] == ["skirmish"]
