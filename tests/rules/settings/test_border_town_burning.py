from random import Random

import pytest

from rules.aftermath.corpses import claims
from rules.core.catalogue import Item
from rules.core.hirelings import Hireling
from rules.core.roster import Gear
from rules.core.settings import as_sold
from rules.effects.gains import Gain
from rules.market.hiring import TakeOnHireling, fee
from rules.market.options import TakeOption
from rules.running.battle import Battle, Casualty
from rules.running.moments import fire
from rules.running.quantities import figure
from rules.running.scope import Scope
from rules.running.sequence import Inputs
from rules.running.subject import Subject
from rules.scenarios import muster
from tests.rules.scenarios.paying import fought
from tests.rules.settings.bordering import pursuing
from tests.rules.settings.campaigning import (
    begin,
    conditions,
    count,
    counters,
    end,
    fight,
    gains,
    result,
    veterans,
)  # fmt: skip
from tests.rules.settings.test_every_setting import played_at_random
from tests.scripting import built_in, group, play, stats_of, warband

SETTING = "border-town-burning"
RULES = built_in(setting=SETTING)
SCION, SCOURGE, PROTECTORATE = "scion-of-chaos", "scourge-of-the-realm", "celestial-protectorate"
FORTUNE, THREAT, DAMNED = "lure-of-fortune", "silent-threat", "damned-shall-burn"
CULT = "cult-of-the-possessed"


def points(roster):
    return count(roster, "campaign-points")


def pursuer(objective, *items, **counts):
    gear = tuple(Gear(id=f"gear-{n}", item=slug, name=slug) for n, slug in enumerate(items))
    return veterans().but(conditions=pursuing(objective), counters=counters(**counts), stash=gear)


def awarding(amount):
    return lambda sequence: Gain(what="points", amount=str(amount)).run(Scope(sequence, "award"))


def awarded(roster, amount, *script):
    return play(awarding(amount), roster, *script, rules=RULES).roster


def at(moment, roster, *script, **setting):
    return play(
        lambda sequence: fire(sequence, moment), roster, *script, rules=RULES, **setting
    ).roster


def test_three_battles_match_a_hand_count():
    # A win: 1 + 1 points. 3, 3 and 6 are 12, for 3 treasures, and the dying warrior's 7 gc.
    roster = fight(
        veterans(), RULES, before=(7, "The Lure of Fortune"), after=((3, 3, 6), 7), won=True
    )
    assert (points(roster), roster.shards, roster.gold) == (2, 3, 107)

    # A defeat: 1 point. Hans wins in the ring, for 1 more. The captain's 6 finds 2 treasures.
    script = (65, "He won", (6,))
    roster = fight(roster.but(phase="ready"), RULES, before=(3,), after=script, out=["hans"])
    hans = roster.group("hans")
    assert (points(roster), roster.shards, hans.xp) == (4, 5, 57 + 1 + 2 + 1)
    assert [mutation.slug for mutation in hans.mutations] == ["blackblood"]

    # A win: 6 points, so Land Train makes a driver. 1, 1 and 1 are 1 treasure and 50 + 8 gc.
    script = ((1, 1, 1), 8, "hans")
    roster = fight(roster.but(phase="ready"), RULES, before=(10,), after=script, won=True)
    assert (points(roster), roster.shards, roster.gold, roster.points) == (6, 6, 165, 0)
    assert conditions(roster) == ["The Lure of Fortune", "Land Train"]
    assert "driver" in [skill.slug for skill in roster.group("hans").skills]


@pytest.mark.parametrize(
    ("kind", "leader", "offered"),
    [
        ("reikland", "mercenary-captain", ["Celestial", "Lure", "Silent"]),
        (CULT, "magister", ["Scion", "Silent"]),
        ("undead", "vampire", ["Scourge", "Silent"]),
        ("witch-hunters", "witch-hunter-captain", ["Celestial", "Damned"]),
    ],
)
def test_a_warband_is_offered_only_its_own_objectives(kind, leader, offered):
    roster = warband(group("boss", leader, of=kind), of=kind)
    outcome = play(lambda s: fire(s, "before_battle"), roster, rules=RULES, finished=False)
    assert [option.label.split()[1] for option in outcome.questions[0].options] == offered


@pytest.mark.parametrize(
    ("ours", "theirs", "script", "earned"),
    [
        (SCION, SCOURGE, (), 3),
        (SCION, THREAT, (), 2),
        (SCOURGE, SCION, (), 3),
        (PROTECTORATE, SCION, ("boss", 3), 1 + 3),
        (FORTUNE, SCION, (), 2),
        (THREAT, SCION, (["magister"], 2, ["magister"]), 2 + 2 + 1),
        (DAMNED, SCION, (), 3),
    ],
)
def test_points_for_beating_a_cult_and_felling_its_leader(ours, theirs, script, earned):
    roster = pursuer(ours).but(conditions=pursuing(ours, "achievement-5"))
    cult = warband(group("magister", "magister", of=CULT), of=CULT)
    cult = cult.but(id="cult", conditions=pursuing(theirs))
    forces = (muster.force_of(roster, RULES, 0), muster.force_of(cult, RULES, 1))
    felled = Casualty(warrior="magister", by_warrior="hans", by_warband=roster.id)
    record = end(Battle(id="battle", scenario="skirmish", forces=forces), won=True)
    after = at("after_exploration", roster, *script, battle=record.but(casualties=(felled,)))
    assert points(after) == earned


@pytest.mark.parametrize(
    ("roster", "script", "earned"),
    [
        (pursuer(SCION, "ghartoks-skull"), (4,), 4),
        (pursuer(DAMNED, "liber-chaotica"), (), 0),
        (pursuer(FORTUNE, *["cathayan-silk-clothes"] * 7), (), 2),
        (pursuer(FORTUNE, "wagon", "stagecoach", land_train=1), (3,), 3),
        # His 57 experience is past 30 and 45.
        (pursuer(SCOURGE), (), 2),
    ],
)
def test_what_a_warband_has_pays_once(roster, script, earned):
    assert points(at("market_opens", at("market_opens", roster, *script))) == earned


@pytest.mark.parametrize("objective", [SCION, SCOURGE, PROTECTORATE, FORTUNE, THREAT, DAMNED])
def test_each_achievement_comes_once_though_points_are_lost_and_won_back(objective):
    roster = played_at_random(awarding(40), Inputs(pursuer(objective), RULES), Random(1)).roster
    reached = [m for held in roster.conditions for m in held.marks if m.startswith("achievement")]
    assert reached == [f"achievement-{n}" for n in (5, 10, 15, 20, 25, 35, 40)]
    assert awarded(awarded(roster, -40), 40) == roster


def test_the_horde_grows_by_seven():
    assert figure(Subject(awarded(pursuer(SCION), 25), RULES), "size_limit", 15) == 15 + 2 + 2 + 3


def test_a_scion_with_all_four_artefacts_ascends_and_wins():
    artefacts = (
        "ghartoks-skull",
        "dragon-scale-armour",
        "broadsword-of-damnation",
        "liber-chaotica",
    )
    roster = awarded(pursuer(SCION, *artefacts), 40)
    assert "Winner of the campaign" not in conditions(at("market_opens", roster, 1, 1, 1, 1))
    roster = roster.with_group(roster.group("boss").but(gear=roster.stash)).but(stash=())
    after = at("market_opens", roster, 1, 1, 1, 1)
    assert conditions(after, "boss") == ["Daemon Prince"]
    assert (stats_of(after, "boss", RULES)["M"], stats_of(after, "boss", RULES)["W"]) == (8, 2)
    assert "Winner of the campaign" in conditions(after)


@pytest.mark.parametrize(
    ("objective", "reached", "script", "hireling", "gold"),
    [
        (FORTUNE, 15, ("hans",), "ogre-bodyguard", 30),
        (PROTECTORATE, 35, (), "ippan-shu", 0),
        (DAMNED, 20, (), "warrior-priest-of-sigmar", 10),
    ],
)
def test_achievements_lower_fees(objective, reached, script, hireling, gold):
    roster = awarded(pursuer(objective), reached, *script)
    assert fee(roster, RULES, RULES.get(Hireling, hireling)) == gold


def test_the_price_chart():
    barding = as_sold(RULES.get(Item, "barding"), RULES)
    assert (barding.cost, barding.rarity) == ("30", 8)


@pytest.mark.parametrize(
    ("table", "row", "script", "gained"),
    [
        ("doubles", "razed-village", (7,), {"gold": 7, "wheelbarrow": 1}),
        (
            "doubles",
            "runaway-horse",
            (2,),
            {"horse": 1, "rain-coat": 1, "net": 1, "garlic": 2, "gold": 2},
        ),
        ("triples", "wounded-explorer", ("Sell him", 9), {"gold": 9}),
        ("triples", "slave-mine", ("Free the slaves",), {"xp": 2}),
        (
            "four-of-a-kind",
            "tree-of-woe",
            ("hans", 2, 10, 1, 2, 3, 5),
            {"gold": 20, "sword": 1, "dagger": 2, "gem": 3, "shards": 1},
        ),
        ("six-of-a-kind", "herdstone", ("Deface it", 4), {"xp": 2, "shards": 4}),
        ("six-of-a-kind", "giants-carcass", (2, 5, 9), {"shards": 4, "steelcloth": 1}),
    ],
)
def test_exploration(table, row, script, gained):
    assert gains(result(SETTING, f"border-{table}", row, *script)) == gained


def test_the_tree_of_woe_can_take_one_searcher_and_pay_the_next():
    script = ("lads-1", 1, "hans", 6, 4, 1, 1, 1, 1)
    after = result(SETTING, "border-four-of-a-kind", "tree-of-woe", *script)
    assert (after.has("lads-1"), after.has("hans"), after.gold) == (False, True, 108)


def test_the_khan_brings_two_scouts():
    after = result(
        SETTING, "border-six-of-a-kind", "khans-retinue", "Maglah Khan", *["Hobgoblin Scout"] * 2
    )
    units = [line.unit for line, _ in after.warriors()]
    assert (units.count("maglah-khan"), units.count("hobgoblin-scout")) == (1, 2)


def test_a_map_to_the_crone_is_spent_in_the_next_battle():
    after = result(SETTING, "border-four-of-a-kind", "crashed-caravan", 1, 1, 1, 1, 2, 4, 2)
    carrying = tuple(gear for gear in after.stash if gear.item == "map-of-cathay")
    roster = pursuer(THREAT)
    roster = roster.with_group(roster.group("hans").but(gear=carrying))
    outcome, _ = begin(roster, RULES, 7)
    assert len(carrying) == 1
    assert outcome.roster.group("hans").gear == ()


def in_market(roster, option, *script, rival=None):
    action = TakeOption(option=option, rival=rival.id if rival else "")
    others = (rival,) if rival else ()
    return play(action, roster.but(phase="market"), *script, rules=RULES, others=others)


def test_a_change_of_objective_costs_d6():
    roster = pursuer(THREAT, campaign_points=4)
    after = in_market(roster, "change-objective", 3, "The Lure of Fortune").roster
    assert (points(after), conditions(after)) == (1, ["The Lure of Fortune"])


def test_silk_costs_a_crown_less_for_each_piece_held():
    roster = awarded(pursuer(FORTUNE, *["cathayan-silk-clothes"] * 2), 25, "hans")
    after = in_market(roster, "buy-silk").roster
    assert (after.gold, len(after.stash)) == (100 - 48, 3)


def test_the_cabal_has_one_leader_killed():
    rival = warband(group("victim", "mercenary-captain"), group("heir"), id="theirs", phase="ready")
    outcome = in_market(awarded(pursuer(THREAT), 35), "assassination", rival=rival)
    assert not outcome.rosters["theirs"].has("victim")
    assert outcome.rosters["theirs"].leader == "heir"
    assert "Assassination" not in conditions(outcome.roster)


def test_misinformation_is_spread_once():
    battle = fought("traces-to-emprise", scored={"information": {"a": 2}})
    roster = battle.roster("a").but(counters=counters(campaign_points=4))
    rival = pursuer(SCION, campaign_points=3).but(id="theirs", phase="ready")
    outcome = in_market(roster, "spread-misinformation", 2, rival=rival)
    assert (points(outcome.roster), points(outcome.rosters["theirs"])) == (2, 2)
    assert conditions(outcome.roster) == []


@pytest.mark.parametrize(
    ("objective", "offered"),
    [(PROTECTORATE, ["dead-servant-of-chaos"]), (DAMNED, ["slain-heretic"]), (FORTUNE, [])],
)
def test_a_dead_cultist_can_be_claimed(objective, offered):
    roster = pursuer(objective)
    cult = warband(group("magister", "magister", of=CULT), of=CULT, id="cult")
    forces = (muster.force_of(roster, RULES, 0), muster.force_of(cult, RULES, 1))

    def offers(culprit):
        felled = Casualty(warrior="magister", by_warband=culprit)
        record = Battle(id="battle", scenario="skirmish", forces=forces, casualties=(felled,))
        dead = Subject(cult, RULES, "magister", record)
        return [claim.option.slug for claim in claims(roster, dead)]

    assert (offers(roster.id), offers("")) == (offered, [])


def test_the_trading_post_opens_when_the_work_is_done():
    roster = pursuer(FORTUNE).but(gold=300)
    roster = result(SETTING, "border-five-of-a-kind", "trading-post", *[1] * 5, roster=roster)
    roster = in_market(roster, "restore-the-trading-post", 2, "With two more", ["hans"]).roster
    assert (roster.gold, roster.find("hans")[1].games_to_miss) == (300 - 200, 2)
    roster = at("after_exploration", roster)
    assert "Trading post" not in conditions(roster)
    roster = at("after_exploration", roster, 2)
    assert (points(roster), figure(Subject(roster, RULES, "boss"), "rarity", 0)) == (1 + 1 + 2, 3)


def test_a_trading_post_that_is_built_again_earns_no_more_points():
    roster = pursuer(FORTUNE).but(gold=400)
    roster = result(SETTING, "border-five-of-a-kind", "trading-post", *[1] * 5, roster=roster)
    for dice in ([2], []):
        roster = in_market(
            roster, "restore-the-trading-post", 1, "With three more", ["hans"]
        ).roster
        roster = at("after_exploration", roster, *dice)
        assert "Trading post" in conditions(roster)
        standing = [held for held in roster.conditions if held.name != "Trading post"]
        roster = roster.but(conditions=tuple(standing), tallies={})

    # One for each of two battles, and one D6.
    assert points(roster) == 2 + 2


def test_a_giants_bones_cheapen_one_goliath():
    dead = warband(
        group("boss", "liche", of="restless-dead"), of="restless-dead", gold=300, phase="market"
    )
    dead = result(SETTING, "border-six-of-a-kind", "giants-carcass", 1, 1, roster=dead)
    hiring = TakeOnHireling(hireling="bone-goliath")
    after = played_at_random(hiring.run, Inputs(dead, RULES), Random(1)).roster
    assert (after.gold, conditions(after)) == (300 - 125, ["Building a Goliath"])


def test_the_wastes_chill_those_without_furs():
    roster = pursuer(THREAT, "winter-furs")
    roster = roster.with_group(roster.group("hans").but(gear=roster.stash))
    record = Battle(id="battle", scenario="avalanche", forces=(muster.force_of(roster, RULES, 0),))
    chilled = muster.force_of(at("before_battle", roster, battle=record), RULES, 0)
    boss, hans = (fighter.profile for fighter in chilled.fighters[:2])
    assert (boss["Ld"], boss["I"], hans["Ld"], hans["I"]) == (7, 3, 7, 3)
