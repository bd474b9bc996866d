"""What the warbands of Border Town Burning do to each other, and where they fight."""

import pytest

from rules.aftermath.resolver import aftermath, treat_the_wounded
from rules.core.hirelings import Hireling
from rules.core.refusal import Refusal
from rules.market.hiring import take_on
from rules.market.options import TakeOption
from rules.running.battle import Battle, Casualty
from rules.running.quantities import figure, rating
from rules.running.subject import Subject
from rules.scenarios import muster
from rules.scenarios.alliances import check_alliances
from rules.scenarios.tables import draw_for
from tests.rules.scenarios.paying import fought
from tests.rules.scenarios.staging import company, roll, stage, to_turn
from tests.rules.settings.bordering import pursuing
from tests.rules.settings.campaigning import conditions, fight, result, veterans
from tests.rules.settings.test_border_town_burning import (
    CULT,
    DAMNED,
    FORTUNE,
    PROTECTORATE,
    RULES,
    SCION,
    SETTING,
    THREAT,
    at,
    awarded,
    in_market,
    points,
    pursuer,
)
from tests.scripting import built_in, group, play, stats_of, warband


def between(*rosters, teams=(0, 1, 2), scenario="skirmish", **fields):
    forces = (muster.force_of(r, RULES, team) for r, team in zip(rosters, teams, strict=False))
    return Battle(id="battle", scenario=scenario, forces=tuple(forces), **fields)


def cult(*marks):
    roster = warband(
        group("magister", "magister", of=CULT, xp=57), of=CULT, id="cult", phase="ready"
    )
    return roster.but(conditions=pursuing(*marks))


def with_a_pit_fighter(roster):
    fighter = RULES.get(Hireling, "pit-fighter")
    return play(lambda sequence: take_on(sequence, "sword", fighter), roster, rules=RULES).roster


def test_the_lowest_rated_chooses_on_a_2_and_the_highest_on_a_12():
    draw = draw_for(RULES, 2)
    assert [(draw.picks[n], draw.chooser(n)) for n in (2, 12)] == [([], "lowest"), ([], "highest")]


def test_a_prophecy_is_foiled_once_by_an_artefact_in_other_hands():
    scion, skull = pursuer(SCION, campaign_points=4), frozenset({"ghartoks-skull"})
    assert points(at("market_opens", scion, found=skull, astray=skull)) == 4
    foiled = at("market_opens", scion, 3, found=skull)
    assert points(at("market_opens", foiled, found=skull)) == 4 - 3


def test_a_reinforcement_is_raw_and_armed_like_the_dead_man():
    guards = group("guards", "warrior", size=2, xp=5, gear=["halberd", "helmet"])
    roster = awarded(veterans(guards).but(conditions=pursuing(PROTECTORATE)), 15)
    felled = (Casualty(warrior="guards-1", by_warband="cult"),)
    record = between(roster, cult(SCION), casualties=felled)
    after = play(treat_the_wounded, roster, 1, "Nobody", "Yes", rules=RULES, battle=record).roster
    recruit = after.groups[-1]
    assert (after.size, after.has("guards-1")) == (roster.size, False)
    assert (recruit.unit, recruit.xp) == ("warrior", 0)
    assert [gear.item for gear in recruit.gear] == ["halberd", "helmet"]


@pytest.mark.parametrize(("reached", "phase"), [(25, "market"), (35, "retired")])
def test_cleansing_drives_a_routed_cult_from_the_campaign(reached, phase):
    heretics = cult(SCION).but(phase="battle")
    record = between(heretics, awarded(pursuer(DAMNED), reached))
    ours, theirs = record.forces
    record = record.but(forces=(ours.but(result="lost", routed=True), theirs.but(result="won")))
    script = [(1,)] if phase == "market" else []
    assert play(aftermath, heretics, *script, rules=RULES, battle=record).roster.phase == phase


def test_one_turncoat_changes_sides_for_his_upkeep():
    slavers = warband(group("boss", "sorcerer", of="black-dwarfs"), of="black-dwarfs")
    slavers = awarded(slavers.but(conditions=pursuing(FORTUNE)), 35)
    outcome = in_market(slavers, "turncoat", rival=with_a_pit_fighter(cult(SCION)))
    assert [line.unit for line in outcome.roster.hirelings] == ["pit-fighter"]
    assert (outcome.roster.gold, list(outcome.rosters["cult"].hirelings)) == (100 - 15, [])
    assert "Turncoat" not in conditions(outcome.roster)
    with pytest.raises(Refusal, match="no hired sword"):
        in_market(slavers, "turncoat", rival=cult(SCION))


def test_anyone_can_raise_the_cabals_price():
    cabal = awarded(pursuer(THREAT), 20)
    wanted = in_market(cabal, "price-on-a-head", rival=cult(SCION)).rosters["cult"]
    raising = TakeOption(option="raise-a-price", rival="cult", number=15)
    outcome = play(raising, pursuer(FORTUNE), rules=RULES, others=(wanted,))
    (bounty,) = outcome.rosters["cult"].find("magister")[1].bounties
    assert (outcome.roster.gold, bounty.prize) == (100 - 15, 20 + 15)
    with pytest.raises(Refusal, match="Nobody in Cult"):
        play(raising, pursuer(FORTUNE), rules=RULES, others=(cult(SCION),))


def test_the_cabal_keeps_a_tally_of_its_heists():
    rosters = [company(n).but(conditions=pursuing(o)) for n, o in (("a", THREAT), ("b", FORTUNE))]
    heist = fought("the-heist", "a", defender="a", rosters=rosters)
    tally = [name for name in conditions(heist.roster("a")) if "outwitted" in name]
    assert tally == ["Has outwitted the Lure of Fortune"]


@pytest.mark.parametrize(("ours", "theirs"), [(PROTECTORATE, SCION), (DAMNED, FORTUNE)])
def test_sworn_enemies_share_a_side_only_where_the_scenario_says(ours, theirs):
    rosters, teams = (pursuer(ours), cult(theirs), company("c")), (0, 0, 1)
    check_alliances(between(*rosters), RULES)
    check_alliances(between(*rosters, teams=teams, scenario="enemy-of-my-enemy"), RULES)
    with pytest.raises(Refusal, match="on different sides"):
        check_alliances(between(*rosters, teams=teams), RULES)


@pytest.mark.parametrize("mount", ["horse", "warhorse", "cold-one", "rhinox"])
def test_every_mount_adds_20_to_the_rating(mount):
    on_foot, riding = (veterans(group("rider", gear=gear)) for gear in ([], [mount]))
    assert rating(riding, RULES) == rating(on_foot, RULES) + 20


def test_a_map_settles_the_happening():
    guided = company("a").but(conditions=pursuing("way-to-the-crone"))
    game = to_turn(stage("skirmish", guided, company("b"), rules=RULES), 1)
    game = roll(game, "Perilous Phenomena: B", 1)
    assert [event.row for event in game.record.events] == ["old-crone"]


def test_rolling_the_wastes_chills_hirelings_too():
    roster = result(SETTING, "border-territory", "wastes", roster=with_a_pit_fighter(veterans()))
    sword = roster.hirelings[0].id
    assert [stats_of(roster, uid, RULES)["Ld"] for uid in ("boss", sword)] == [8 - 1, 7 - 1]


@pytest.mark.parametrize(("territory", "column"), [("borderlands", 2), ("steppes", 3)])
def test_the_conclave_feeds_the_warband_only_in_the_borderlands(territory, column):
    roster = awarded(pursuer(PROTECTORATE), 10)
    roster = at("after_exploration", result(SETTING, "border-territory", territory, roster=roster))
    assert figure(Subject(roster, RULES), "income_column", 3) == column


def test_a_hired_swords_bruises_are_rolled_twice():
    roster = with_a_pit_fighter(veterans())
    sword, script = roster.hirelings[0].id, (1, 5, "5", (1, 2))
    after = fight(roster, built_in(), out=[sword], after=script, scenario="last-hope-inn")
    assert conditions(after, sword) == []


def test_an_ornamental_sword_is_kept():
    assert fought("last-hope-inn", "a", scored={"sword": {"b": 1}}).gains("b") == {"sword": 1}


@pytest.mark.parametrize(("size", "tests"), [("whole", True), ("rumble", False)])
def test_a_royal_rumble_has_no_rout_tests(size, tests):
    assert stage("last-chance-inn", choices=(size,)).scenario.rout_rule("").tests == tests


def test_a_hero_who_recovers_from_a_rumble_explores():
    terms = stage("last-chance-inn", choices=("rumble",)).record.terms
    script = (41, 41, (5, 6))
    after = fight(
        veterans(), built_in(), out=["hans"], after=script, scenario="last-chance-inn", terms=terms
    )
    assert after.shards == 2
