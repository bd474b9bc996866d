"""How Border Town Burning is won, and what else hangs on the campaign's other warbands."""

import pytest

from rules.aftermath.corpses import ClaimCorpse, claims
from rules.aftermath.resolver import treat_the_wounded
from rules.changes.warriors import WarriorLeft
from rules.core.catalogue import Item
from rules.core.refusal import BrokenLimit
from rules.core.roster import Gear
from rules.market.options import TakeOption, openings
from rules.market.wyrdstone import head_count
from rules.running.battle import Casualty, Fact
from rules.running.moments import fire
from rules.running.subject import Subject
from rules.scenarios import muster, payout
from rules.warband.carrying import why_group_cannot_hold, why_never
from rules.warband.size import most_heroes, places_taken
from tests.rules.scenarios.paying import fought
from tests.rules.scenarios.staging import company
from tests.rules.settings.bordering import pursuing
from tests.rules.settings.campaigning import conditions, counters, result, veterans
from tests.rules.settings.test_border_rivals import between, cult
from tests.rules.settings.test_border_town_burning import (
    DAMNED,
    FORTUNE,
    PROTECTORATE,
    RULES,
    SCION,
    SCOURGE,
    SETTING,
    THREAT,
    at,
    awarded,
    points,
    pursuer,
)
from tests.scripting import group, item, play, stats_of, warband

WINNER = "Winner of the campaign"
ARTEFACTS = ("ghartoks-skull", "dragon-scale-armour", "broadsword-of-damnation", "liber-chaotica")


def rival(uid, *marks, scored=0, **fields):
    roster = company(uid).but(conditions=pursuing(*marks), phase="ready")
    return roster.but(counters=counters(campaign_points=scored), **fields)


def take(roster, option, *script, warbands=(), **action):
    others = tuple(w for w in warbands if w.id == action.get("rival"))
    return play(
        TakeOption(option=option, **action),
        roster,
        *script,
        rules=RULES,
        warbands=warbands,
        others=others,
    )


def test_a_restarted_warband_has_the_lowest_rivals_points_less_d3():
    # The supplement's own example: rivals on 12, 8 and 9, and a D3 of 2.
    playing = [rival(uid, SCION, scored=n) for uid, n in (("a", 12), ("b", 8), ("c", 9))]
    warbands = (*playing, rival("old", THREAT, scored=3, phase="retired"))
    after = at("before_battle", veterans(), "The Silent Threat", "Yes", 2, warbands=warbands)
    assert (points(after), conditions(after)) == (6, ["The Silent Threat", "Saboteurs"])


def test_a_restart_earns_no_achievement_on_the_way_down():
    warbands = (rival("a", SCION, scored=5), rival("old", THREAT, phase="retired"))
    after = at("before_battle", veterans(), "The Silent Threat", "Yes", 1, warbands=warbands)
    assert (points(after), conditions(after)) == (4, ["The Silent Threat"])


def test_nobody_starts_over_until_a_warband_has_left():
    warbands = (rival("a", SCION, scored=12),)
    assert points(at("before_battle", veterans(), "The Silent Threat", warbands=warbands)) == 0


@pytest.mark.parametrize(("phase", "won"), [("ready", False), ("retired", True)])
def test_the_damned_win_once_the_last_heretic_has_left(phase, won):
    warbands = (cult(SCION).but(phase=phase), rival("a", FORTUNE))
    after = at("market_opens", awarded(pursuer(DAMNED), 40), warbands=warbands)
    assert (WINNER in conditions(after)) == won


def test_a_claim_is_refused_while_a_heretic_remains():
    zealots = awarded(pursuer(DAMNED), 40)
    with pytest.raises(BrokenLimit, match="A heretic is still in the campaign: Cult"):
        take(zealots, "claim-the-campaign", warbands=(cult(SCION),))
    assert WINNER in conditions(take(zealots, "claim-the-campaign").roster)


def test_the_lizardmens_heretics_are_skaven_and_not_cultists():
    lizards = warband(group("priest", "skink-priest", of="lizardmen"), of="lizardmen")
    lizards = awarded(lizards.but(conditions=pursuing(DAMNED)), 40, 1)
    rats = warband(group("adept", "assassin-adept", of="skaven"), of="skaven", id="rats")
    assert WINNER not in conditions(at("market_opens", lizards, warbands=(rats,)))
    assert WINNER in conditions(at("market_opens", lizards, warbands=(cult(SCION),)))


def test_the_cabal_wins_by_a_heist_against_each_objective_in_play():
    def after_robbing(cabal, victim):
        heist = fought("the-heist", "a", defender="a", rosters=[cabal, victim])
        return heist.roster("a")

    traders, schemers = rival("b", FORTUNE), rival("c", THREAT)
    campaign = {"warbands": (traders, schemers, rival("d", SCION, phase="retired"))}
    cabal = awarded(company("a").but(conditions=pursuing(THREAT, "has-turned-a-hero")), 40)

    cabal = at("market_opens", after_robbing(cabal, traders), **campaign)
    assert WINNER not in conditions(cabal)
    with pytest.raises(BrokenLimit, match="yet to outwit this rival's objective: C"):
        take(cabal.but(phase="market"), "claim-the-campaign", **campaign)
    assert WINNER in conditions(at("market_opens", after_robbing(cabal, schemers), **campaign))


def duel(scourge, scion, *others):
    """The two rosters and the record, once the battle between them has begun."""
    started = []
    outcome = play(
        lambda sequence: started.append(muster.begin(sequence, between(scourge, scion))),
        scourge,
        *(7, 1),
        rules=RULES,
        battle=between(scourge, scion),
        others=(scion,),
        warbands=(scion, *others),
        finished=False,
    )
    return outcome.roster, outcome.rosters[scion.id], started[-1]


def contender():
    return awarded(pursuer(SCOURGE, leader_milestones=5), 40).but(phase="ready")


def northmen(scored=0):
    chief = group("chief", "marauder-chieftain", of="marauders-of-chaos", xp=57)
    roster = warband(chief, of="marauders-of-chaos", id="north", phase="ready")
    return roster.but(conditions=pursuing(SCION), counters=counters(campaign_points=scored))


def test_only_the_scion_with_most_points_is_duelled():
    ours, theirs, _ = duel(contender(), northmen(4), rival("a", SCION, scored=3))
    assert conditions(ours, "boss") == conditions(theirs, "chief") == ["Duel to the Death"]
    ours, theirs, _ = duel(contender(), northmen(2), rival("a", SCION, scored=3))
    assert conditions(ours, "boss") == conditions(theirs, "chief") == []


def test_each_fall_in_the_duel_is_an_injury_but_never_capture_the_ring_or_a_missed_game():
    ours, _, record = duel(contender(), northmen())
    record = record.but(facts=(Fact(warrior="boss", name="fell-in-the-duel", count=4),))
    script = (61, 65, 35, 22, "Nobody")
    after = play(treat_the_wounded, ours, *script, rules=RULES, battle=record, finished=False)
    boss = after.roster.find("boss")[1]
    assert (boss.captor, boss.games_to_miss) == (None, 0)
    assert stats_of(after.roster, "boss", RULES)["M"] == 4 - 1


@pytest.mark.parametrize("in_the_duel", [True, False])
def test_the_scourge_wins_only_if_the_scion_dies_of_the_duel(in_the_duel):
    ours, theirs, record = duel(contender(), northmen())
    record = record.but(
        casualties=(Casualty(warrior="chief", by_warrior="boss", by_warband=ours.id),),
        facts=(Fact(warrior="chief", name="fell-in-the-duel"),) if in_the_duel else (),
    )
    ours = ours.but(phase="market", tallies={"fought": {"north": 1}})
    offered = claims(ours, Subject(theirs, RULES, "chief", record))
    assert len(offered) == in_the_duel
    assert "claim-the-campaign" not in [opening.option.slug for opening in openings(ours, RULES)]
    for claim in offered:
        bereaved = WarriorLeft(warrior="chief", name="Chief", fate="dead").apply(theirs)
        action = ClaimCorpse(corpse=claim.corpse, option=claim.option.slug)
        assert WINNER in conditions(play(action, ours, rules=RULES, others=(bereaved,)).roster)


@pytest.mark.parametrize(("out", "won"), [((), True), (("boss",), False)])
def test_with_no_scion_a_leader_who_ends_a_battle_standing_may_slay_a_champion(out, won):
    record = between(contender(), rival("a", FORTUNE))
    ours = at("before_battle", contender(), battle=record)
    record = record.but(
        casualties=tuple(Casualty(warrior=uid) for uid in out),
        facts=(Fact(warrior="boss", name="slew-the-champion"),),
    )
    assert (WINNER in conditions(at("after_injuries", ours, battle=record))) == won


def test_every_protectorate_at_the_tomb_shares_the_victory():
    rosters = [rival("a", PROTECTORATE, "achievement-40"), rival("b", PROTECTORATE)]
    record = fought("ghartoks-tomb", scored={"sealed": "a"}, rosters=rosters).record
    after = play(payout.pay_rewards, rosters[1], battle=record, warbands=rosters).roster
    assert WINNER in conditions(after)


def test_death_by_poison_is_claimed_only_for_the_hero_who_was_poisoned():
    theirs = company("a")
    felled = tuple(Casualty(warrior=uid, by_warband="ours") for uid in ("a-1", "a-2"))
    record = between(pursuer(THREAT), theirs, casualties=felled)
    cabal = at("after_exploration", pursuer(THREAT), [], ["a-2"], battle=record)
    offered = [len(claims(cabal, Subject(theirs, RULES, uid, record))) for uid in ("a-1", "a-2")]
    assert (points(cabal), offered) == (1 + 1, [0, 1])


def test_an_artefact_is_wrested_only_from_a_scion_who_has_held_it():
    zealots, scion = pursuer(DAMNED, "liber-chaotica"), cult(SCION, "found-the-book")
    assert points(at("market_opens", zealots, "Yes", warbands=(scion,))) == 1
    assert points(at("market_opens", zealots, warbands=(cult(SCION, "found-the-skull"),))) == 0


def ascended():
    north = awarded(northmen(), 35).but(phase="market")
    chief = north.group("chief").but(gear=tuple(item(slug) for slug in ARTEFACTS))
    return at("market_opens", north.with_group(chief), 1, 1, 1, 1)


def test_a_daemon_prince_takes_no_place_or_share_as_a_persona_does():
    roster = ascended()
    assert (places_taken(roster, RULES), head_count(roster, RULES)) == (0, 0)
    assert most_heroes(roster, RULES) == 6 + 1


def test_a_marauder_prince_chooses_one_mark():
    roster = take(ascended(), "mark-the-daemon-prince", "Onogal the Crow").roster
    assert stats_of(roster, "chief", RULES)["T"] == 4 + 1
    for chieftains in (roster.but(tallies={}), northmen()):
        offered = [opening.option.slug for opening in openings(chieftains, RULES)]
        assert "mark-the-daemon-prince" not in offered


def test_saboteurs_let_one_henchman_group_at_a_time_carry_poison():
    lotus, plain = RULES.get(Item, "black-lotus"), veterans(group("rest", "warrior", size=2))
    roster = awarded(plain.but(conditions=pursuing(THREAT)), 5)
    assert "Only heroes" in why_never(Subject(plain, RULES, "lads-1"), lotus)
    assert why_group_cannot_hold(roster, RULES, roster.group("lads"), item("black-lotus")) == ""
    roster = roster.with_group(roster.group("lads").but(gear=(item("dark-venom"),)))
    assert why_never(Subject(roster, RULES, "lads-1"), lotus) == ""
    assert "One henchman group" in why_never(Subject(roster, RULES, "rest-1"), lotus)


def test_a_cabal_that_never_earned_burglary_has_no_assassination():
    roster = pursuer(THREAT, campaign_points=34)
    assert conditions(awarded(roster, 1)) == ["Objective", "Master of the Cabal"]


def test_a_protectorate_offers_no_truce_to_a_scion():
    battle = fought("traces-to-emprise", scored={"information": {"a": 2}})
    secrets = battle.roster("a").but(phase="market")
    protectors = secrets.but(conditions=(*secrets.conditions, *pursuing(PROTECTORATE)))
    with pytest.raises(BrokenLimit, match="cannot help a Scion"):
        take(protectors, "offer-a-truce", warbands=(cult(SCION),), rival="cult")
    outcome = take(protectors, "offer-a-truce", 1, warbands=(cult(THREAT),), rival="cult")
    assert points(outcome.rosters["cult"]) == 1


def test_only_one_warband_restores_the_trading_post():
    roster = pursuer(FORTUNE).but(gold=300)
    roster = result(SETTING, "border-five-of-a-kind", "trading-post", *[1] * 5, roster=roster)
    with pytest.raises(BrokenLimit, match="taken over the trading post: A"):
        take(roster, "restore-the-trading-post", warbands=(rival("a", "trading-post"),))


def test_the_merchants_map_leads_to_the_artefact_that_nobody_has():
    battle = fought("lost-caravans", "a")
    armed = rival("b", stash=(Gear(id="it", item="broadsword-of-damnation", name="It"),))

    def map_found(*warbands):
        roster = battle.rosters["a"]
        return play(payout.pay_rewards, roster, 5, 1, battle=battle.record, warbands=warbands)

    assert conditions(map_found().roster) == ["On Belandysh's trail"]
    assert conditions(map_found(armed).roster) == ["Knows the way to the dragon's lair"]


def test_the_scourge_finds_traces_of_chaos_in_a_happening():
    after = result(
        SETTING, "perilous-phenomena", "monster", "Nothing", "Yes", 6, roster=pursuer(SCOURGE)
    )
    assert points(after) == 1


def test_no_rival_is_read_for_a_warband_far_from_victory():
    class Unread:
        def __iter__(self):
            raise AssertionError("the rivals were read")

    for objective in (SCION, SCOURGE, PROTECTORATE, FORTUNE, THREAT, DAMNED):
        for moment in ("before_battle", "market_opens"):
            play(lambda s, m=moment: fire(s, m), pursuer(objective), rules=RULES, warbands=Unread())
