"""Border Town Burning's Allies, and the double agent of Alter Ego."""

from random import Random

import pytest

from rules.aftermath.resolver import aftermath, treat_the_wounded
from rules.changes.warriors import WarriorLeft
from rules.core.roster import Condition, Named
from rules.core.tables import Table
from rules.core.values import within
from rules.effects.choices import Alternative
from rules.effects.fate import Leave
from rules.market.options import TakeOption, why_must_stay
from rules.market.wyrdstone import head_count
from rules.running.battle import Casualty
from rules.running.quantities import rating
from rules.running.scope import Scope
from rules.running.sequence import Inputs
from rules.scenarios import muster
from rules.warband.size import places_taken
from tests.rules.scenarios.staging import company
from tests.rules.settings.campaigning import conditions, counters, fight, result, veterans
from tests.rules.settings.test_border_rivals import between, cult
from tests.rules.settings.test_border_town_burning import (
    FORTUNE,
    RULES,
    SCION,
    SETTING,
    THREAT,
    at,
    awarded,
    points,
    pursuer,
)
from tests.rules.settings.test_border_victories import northmen
from tests.rules.settings.test_every_setting import played_at_random
from tests.scripting import battle, group, item, play, stats_of, warband
from warbands.sheet import Sheet


def helped(roster, *script):
    script = ("A monster fought on its side", *script)
    return result(SETTING, "perilous-phenomena", "monster", *script, roster=roster)


def with_an_ogre():
    return helped(pursuer(FORTUNE), "Ogres", "2", 8, 9)


def test_an_ally_joins_on_a_leadership_test_for_25_rating_and_no_place_or_share():
    before, after = pursuer(FORTUNE), with_an_ogre()
    (ogre,) = after.hirelings
    assert list(stats_of(after, ogre.id, RULES).values()) == [6, 3, 2, 4, 4, 3, 2, 3, 7]
    assert [(g.item, g.movable) for g in ogre.gear] == [
        ("ogre-club", False),
        ("light-armour", False),
    ]
    assert rating(after, RULES) == rating(before, RULES) + 25
    assert (places_taken(after, RULES), head_count(after, RULES)) == (5, 5)
    assert not muster.force_of(after, RULES, 0).fighters[-1].takes_rout_tests


@pytest.mark.parametrize(("roll", "stays"), [(8, True), (9, False)])
def test_an_ally_stays_only_while_the_leader_passes(roll, stays):
    after = fight(with_an_ogre().but(phase="ready"), RULES, before=(7,), after=((1, 2), roll))
    assert [(line.xp, line.name) for line in after.hirelings] == ([(0, "Ogre")] if stays else [])
    assert "upkeep" not in after.tallies


def test_a_test_passed_on_a_2_is_a_pact_until_death():
    roster = fight(with_an_ogre().but(phase="ready"), RULES, before=(7,), after=((1, 2), 2))
    roster = fight(roster.but(phase="ready"), RULES, before=(7,), after=((1, 2),))
    assert len(roster.hirelings) == 1


@pytest.mark.parametrize(("roll", "left"), [(2, 0), (3, 1)])
def test_a_felled_ally_is_lost_on_a_1_or_2(roll, left):
    roster = with_an_ogre().but(gold=0)
    record = battle(roster, roster.hirelings[0].id)
    after = play(treat_the_wounded, roster, roll, rules=RULES, battle=record).roster
    assert len(after.hirelings) == left


def test_bears_need_a_handler_and_no_test():
    handler = Named(slug="animal-handling", name="Animal Handling")
    roster = veterans(group("tamer", xp=57, skills=[handler]))
    after = helped(roster, "Bears", "2")
    assert [line.unit_name for line in after.hirelings] == ["Bear", "Bear"]
    assert len(at("after_exploration", after, battle=battle(after)).hirelings) == 2
    assert helped(veterans()) == veterans()


def test_marauders_join_marauders_as_one_raw_group_and_a_cult_as_allies():
    (raiders,) = helped(northmen(), "Marauders", "2", 8, 8).henchmen
    assert (raiders.unit, len(raiders.members), raiders.xp) == ("chaos-marauder", 2, 0)
    assert {"axe", "shield"} <= {gear.item for gear in raiders.gear}
    assert len(helped(cult(THREAT), "Marauders", "2", 8, 8).hirelings) == 2


def test_a_daemon_prince_costs_d3_points_for_each_battle():
    roster = cult(SCION).but(counters=counters(campaign_points=4))
    roster = helped(roster, "A Daemon Prince", 1, 8, 4)
    (prince,) = roster.hirelings
    assert (points(roster), stats_of(roster, prince.id, RULES)["T"]) == (4 - 1, 5 + 1)
    assert points(at("after_injuries", roster, 2, battle=battle(roster))) == 4 - 1 - 2


def test_every_monster_can_join_and_be_shown():
    random = Random(1)
    for option in within(RULES.get(Table, "border-allies"), Alternative):
        inputs = Inputs(cult(SCION), RULES)

        def run(sequence, effects=option.effects):
            for attempt in range(6):
                Scope(sequence, str(attempt)).run(effects)

        after = played_at_random(run, inputs, random).roster
        assert len(Sheet(after, RULES, 1).lines) == len(after.groups)


def marks():
    """A rival whose only hero besides its leader has a sword, a skull and a bad leg."""
    fritz = group("fritz", gear=["sword", "ghartoks-skull"], xp=11)
    limp = Condition(id="limp", name="Leg Wound", stats={"M": -1})
    fritz = fritz.but(members=(fritz.members[0].but(conditions=(limp,)),))
    return warband(group("karl", "mercenary-captain"), fritz, id="marks", phase="ready")


def cabal():
    return at("market_opens", awarded(pursuer(THREAT), 25), warbands=(marks(),))


def test_alter_ego_copies_a_random_hero_of_a_random_warband_once():
    warbands = (marks(), company("a"), cult(SCION))
    # The cult has only its leader. A's die is the lowest, and then that of its third hero.
    roster = awarded(pursuer(THREAT), 25)
    roster = at("market_opens", roster, (4, 1), (5, 6, 2), warbands=warbands)
    assert [line.name for line in roster.hirelings] == [company("a").group("a-3").name]
    assert at("market_opens", roster, warbands=warbands) == roster


def test_the_agent_has_the_heros_injuries_and_kit_but_holds_no_artefact():
    (agent,) = cabal().hirelings
    assert stats_of(cabal(), agent.id, RULES)["M"] == 4 - 1
    assert [(g.item, g.name, g.movable) for g in agent.gear] == [
        ("sword", "Sword", False),
        ("", "Ghartok's Skull", False),
    ]


def test_an_artefact_that_acts_only_at_the_table_is_not_held_twice_either():
    changed = marks().with_group(group("fritz", gear=["firefly"]))
    (agent,) = at("market_opens", cabal(), warbands=(changed,)).hirelings
    assert [(g.item, g.name) for g in agent.gear] == [("", "Firefly")]


def test_the_agent_follows_what_the_hero_gains_and_loses():
    fritz = group("fritz", gear=[], xp=14, skills=[Named(slug="dodge", name="Dodge")])
    changed = marks().with_group(fritz.but(gear=(item("axe"),)))
    after = at("market_opens", cabal(), warbands=(changed,))
    (agent,) = after.hirelings
    assert ([g.item for g in agent.gear], [s.slug for s in agent.skills]) == (["axe"], ["dodge"])
    assert (stats_of(after, agent.id, RULES)["M"], agent.xp) == (4, 14)


def test_the_agent_earns_no_experience_injury_or_upkeep():
    roster = cabal().but(phase="battle")
    (agent,) = roster.hirelings
    record = between(roster, company("a"), casualties=(Casualty(warrior=agent.id),))
    after = play(aftermath, roster, (1, 2), rules=RULES, battle=record, warbands=(marks(),)).roster
    assert (after.hirelings, "upkeep" in after.tallies) == ([agent], False)


@pytest.mark.parametrize(
    ("enemy", "games_to_miss", "fights"), [("a", 0, True), ("marks", 0, False), ("a", 1, False)]
)
def test_the_agent_stays_away_from_his_own_warband_and_while_laid_up(enemy, games_to_miss, fights):
    home = marks().with_warrior(marks().find("fritz")[1].but(games_to_miss=games_to_miss))
    record = between(cabal(), home if enemy == "marks" else company("a"))
    roster = at("before_battle", cabal(), battle=record, warbands=(home,))
    fielded = [fighter.id for fighter in muster.force_of(roster, RULES, 0).fighters]
    assert (roster.hirelings[0].id in fielded) == fights


def test_the_agent_dies_with_the_hero():
    bereaved = WarriorLeft(warrior="fritz", name="Fritz", fate="dead").apply(marks())
    after = at("market_opens", cabal(), warbands=(bereaved, company("a")))
    assert (after.hirelings, after.fallen[-1].fate) == ([], "dead")


def test_the_hero_dies_with_the_agent():
    agent = cabal().hirelings[0].id
    roster = play(lambda s: Leave().run(Scope(s, "giant", agent)), cabal(), rules=RULES).roster
    assert "Send word" in why_must_stay(roster, RULES)[0]
    outcome = play(TakeOption(option="send-word"), roster, rules=RULES, warbands=(marks(),))
    assert [(dead.id, dead.fate) for dead in outcome.rosters["marks"].fallen] == [("fritz", "dead")]
    assert "Its double agent is dead" not in conditions(outcome.roster)
