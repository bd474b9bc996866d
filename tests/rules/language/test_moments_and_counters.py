import pytest
import yaml

from rules.aftermath.resolver import treat_the_wounded
from rules.changes.warband import BattleBegun
from rules.core.counters import CounterRule
from rules.core.refusal import BrokenLimit, Refusal
from rules.core.roster import count_in
from rules.growth.experience import advances_owed
from rules.market.dismissing import Dismiss
from rules.market.kit import Buy
from rules.market.recruiting import Hire
from rules.running.moments import fire
from rules.running.subject import Subject
from tests.rules.language.writing import band, rules_with
from tests.scripting import battle, group, play, stats_of


def at(moment, effects, *others, **where):
    return rules_with(f"triggers: [{{at: {moment}, effects: [{effects}]}}]", *others, **where)


def after_battle(rules, roster, *script, **setting):
    return play(lambda s: fire(s, "after_injuries"), roster, *script, rules=rules, **setting).roster


def test_a_warrior_is_hired_with_his_kit_and_a_paid_choice():
    upgrade = "{kind: pay, gold: 10, optional: true, then: [{kind: gain_skill, skills: [dodge]}]}"
    rules = at("hired", upgrade, on="champion", unit={"equipment": ["rope-and-hook"]})

    after = play(Hire(unit="champion"), band(), "pay", rules=rules).roster

    hired = after.groups[-1]
    assert (after.gold, [skill.slug for skill in hired.skills]) == (55, ["dodge"])
    assert [(gear.item, gear.movable) for gear in hired.gear] == [
        ("rope-and-hook", False),
        ("dagger", False),
    ]


def test_a_roll_adds_what_it_counts():
    roll = """{kind: roll, plus: [{what: casualties, roles: [hero]}],
      bands: [{low: 7, high: 9, effects: [{kind: gain, per: [{what: roll}]}]}]}"""
    rules, roster = at("after_injuries", roll), band(gold=0)
    record = battle(roster, "boss", "hans", "lads-1")

    assert [after_battle(rules, roster, die, battle=record).gold for die in (4, 5, 6)] == [0, 7, 8]


FAVOUR = """{kind: counter, slug: favour, name: Favour, most: 5,
  thresholds: [{reached: 3, effects: [{kind: gain, amount: 50}]}]}"""


def test_a_counter_pays_as_it_passes_a_threshold_and_stops_at_its_most():
    rules, roster = (
        at("after_injuries", "{kind: gain, what: counter, counter: favour, amount: 2}", FAVOUR),
        band(gold=0),
    )
    seen = []
    for _ in range(4):
        roster = after_battle(rules, roster)
        seen.append((count_in(roster.counters, "favour"), roster.gold))

    assert seen == [(2, 0), (4, 50), (5, 50), (5, 50)]


def test_thresholds_that_set_each_other_off_are_refused():
    gain = "{kind: gain, what: counter, counter: loop, amount: %d}"
    threshold = f"{{effects: [{gain % -1}, {gain % 1}]}}"
    loop = CounterRule(slug="loop", name="Loop", thresholds=[yaml.safe_load(threshold)])
    # Publishing would refuse the loop, so it takes the place of a harmless counter.
    rules = at("after_injuries", gain % 1, "{kind: counter, slug: loop, name: Loop}")

    with pytest.raises(Refusal, match="without end"):
        after_battle(rules.amended(loop), band())


def test_a_condition_can_last_until_the_next_battle():
    rules = at("after_injuries", "{kind: condition, name: Fed, lasts: market, on_warband: true}")
    fed = after_battle(rules, band())

    assert [condition.name for condition in fed.conditions] == ["Fed"]
    assert BattleBegun(battle="next").apply(fed).conditions == ()


def test_a_hero_who_dies_can_become_something_else():
    rules, roster = at("dying", "{kind: become, unit: warrior}", on="champion"), band()

    after = play(treat_the_wounded, roster, 11, rules=rules, battle=battle(roster, "hans")).roster

    line, _ = after.find("hans")
    assert (line.role, line.unit, line.xp, after.fallen) == ("henchman", "warrior", 0, ())
    assert stats_of(after, "hans", rules)["WS"] == 3


def test_a_henchman_who_becomes_a_hero_keeps_his_experience_and_is_owed_nothing_for_it():
    become = "{kind: become, unit: youngblood, keeps: [experience, profile, equipment]}"
    rules = at("after_injuries", become, on="swordsman")

    after = after_battle(rules, band(group("blade", "swordsman", xp=5, gear=["sword"])))

    line = after.group("blade-1")
    assert (line.role, line.xp, line.base["WS"], line.gear[0].item) == ("hero", 5, 4, "sword")
    assert advances_owed(Subject(after, rules, "blade-1")) == 0


def test_an_injury_result_can_be_saved_against():
    rules = rules_with("perks: [{kind: replace_result, rows: [dead], needs: 4}]", on="champion")
    record = battle(band(), "hans")

    outcomes = (
        play(treat_the_wounded, band(), 11, die, rules=rules, battle=record) for die in (3, 4)
    )
    assert [outcome.roster.has("hans") for outcome in outcomes] == [False, True]


def test_the_heir_named_takes_command_and_gains_what_comes_with_it():
    rules = rules_with(
        """{perks: [{kind: heir, units: [youngblood], or_anyone: true}],
        triggers: [{at: takes_command, effects: [{kind: gain_skill, skills: [haggle]}]}]}"""
    )

    for roster, heir in ((band(group("boy", "youngblood")), "boy"), (band(), "hans")):
        after = play(Dismiss(warrior="boss"), roster, rules=rules).roster
        assert (after.leader, after.group(heir).skills[0].slug) == (heir, "haggle")


def test_a_compulsory_warrior_is_replaced_before_anything_is_bought():
    rules = rules_with(on="youngblood", unit={"least": 1, "replaced_first": "spending"})

    for action in (Buy(item="sword"), Hire(unit="warrior")):
        with pytest.raises(BrokenLimit, match="must first replace its Youngblood"):
            play(action, band(), rules=rules)
    replaced = play(Hire(unit="youngblood"), band(), rules=rules).roster
    assert play(Buy(item="sword"), replaced, rules=rules).roster.gold == 75


def test_two_types_can_share_their_places():
    rules = rules_with("perks: [{kind: ratio, most: 1, together: [champion]}]", on="youngblood")

    with pytest.raises(BrokenLimit, match="Youngblood and Champion is 1 in a warband"):
        play(Hire(unit="youngblood"), band(), rules=rules)


def test_a_medic_rerolls_one_comrades_death_after_a_battle():
    medic = "perks: [{kind: injury_reroll, comrades: true, rows: [dead]}]"
    rules, record = rules_with(medic, on="mercenary-captain"), battle(band(), "lads-1", "lads-2")
    script = (1, 1, "Re-roll Lads-1's Dead with Odd Custom", 6, "Nobody")

    after = play(treat_the_wounded, band(), *script, rules=rules, battle=record).roster

    assert [fallen.id for fallen in after.fallen] == ["lads-2"]
