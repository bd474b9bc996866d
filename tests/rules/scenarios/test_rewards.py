from rules.core.roster import HeldEffect
from rules.scenarios import payout
from rules.scenarios.objective_taps import DeedDone
from rules.scenarios.scenario import Scenario
from tests.rules.scenarios.staging import A, B, ended, stage, tap
from tests.rules.wounding import RANALDI
from tests.scripting import built_in, play

SHRINE = Scenario(
    slug="shrine",
    name="The Shrine",
    objectives=[{"slug": "bell", "name": "Ring the bell"}],
    rewards=[
        {
            "name": "Thanks",
            "effects": [{"kind": "gain", "amount": 10}, {"kind": "gain_healing_effect"}],
        },
        {"name": "Pity", "to": "losers", "effects": [{"kind": "gain_item", "item": "sword"}]},
        {
            "name": "The bell",
            "to": "everyone",
            "objective": "bell",
            "effects": [{"kind": "gain", "what": "points", "amount": 2}],
        },
    ],
)
RULES = built_in().amended(SHRINE)
RECORD = ended(tap(stage("shrine", rules=RULES), DeedDone(objective="bell", warband="b")), 0)


def after(step, roster, *script):
    return play(step, roster, *script, rules=RULES, battle=RECORD).roster


def test_a_healing_effect_comes_before_injuries_and_gold_only_with_exploration():
    early, late = after(payout.before_injuries, A), after(payout.pay_rewards, A)

    assert (len(early.healing_effects), early.gold) == (1, 100)
    assert (len(late.healing_effects), late.gold, late.points) == (0, 110, 0)


def test_rewards_can_go_to_losers_and_to_whoever_scored():
    loser = after(payout.pay_rewards, after(payout.before_injuries, B))

    assert ([gear.item for gear in loser.stash], loser.points) == (["sword"], 2)
    assert loser.healing_effects == ()


def test_a_won_effect_ends_medical_support_and_obeys_the_holding_limit():
    support = HeldEffect(id="support", slug="standard", name="Medical Support", last_chapter=3)

    supported = after(payout.before_injuries, A.but(healing_effects=(support,)))
    holding = after(payout.before_injuries, A.but(healing_effects=(RANALDI,)), "Ranaldi")

    assert [held.last_chapter for held in supported.healing_effects] == [None]
    assert [held.slug for held in holding.healing_effects] == ["standard"]
