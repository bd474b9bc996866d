import pytest

from rules.aftermath.corpses import ClaimCorpse, claims
from rules.changes.warriors import WarriorLeft
from rules.core.refusal import Refusal
from rules.exploration.search import explore
from rules.market.dismissing import Dismiss
from rules.market.hiring import TakeOnHireling
from rules.market.kit import Buy, MoveGear, Sell
from rules.market.options import TakeOption, openings
from rules.market.recruiting import Hire, Recruit
from rules.market.upkeep import fall_due
from rules.running.battle import Fact
from rules.running.subject import Subject
from rules.scenarios.forces import force_of
from tests.rules.lists.raiding import at, fates, headcount, hires, holding, result, settle
from tests.scripting import battle, built_in, force, group, item, play, stats_of, warband

WON = {"won": {"": 1}, "fought": {"theirs": 1}}


def pirate(id, unit, **fields):
    return group(id, unit, of="pirates", **fields)


def crew(*more, **fields):
    hands = pirate("hands", "crew", size=2, xp=3, gear=["axe"])
    return warband(pirate("captain", "pirate-captain"), hands, *more, of="pirates", **fields)


def test_a_hero_who_loses_the_roll_joins_the_crew_and_his_sword_pays_for_his_kit():
    """7 and Leadership 8 against 7 and Leadership 7."""
    ours, theirs = settle("press-gang", crew(), holding(), 7, 7, "Hands")

    assert ours.group("hands").members[-1].name == "Kurt"
    assert (ours.gold, ours.stash, theirs.fallen[0].fate) == (100, (), "lost")


@pytest.mark.parametrize(("tallies", "his_roll"), [({}, 8), (WON, 9), ({"lost": {"": 1}}, 7)])
def test_one_who_ties_is_a_swabbie_with_his_own_profile_and_the_winner_adds_1(tallies, his_roll):
    ours, _ = settle("press-gang", crew(tallies=tallies), holding(), 7, his_roll)

    kurt = ours.groups[-1]
    assert (kurt.unit, kurt.base["WS"], kurt.xp) == ("swabbie", 4, 0)
    assert [gear.item for gear in ours.stash] == ["sword"]


def test_only_humans_are_press_ganged():
    assert fates(crew(), holding("black-skaven", of="skaven")) == ["sell"]


@pytest.mark.parametrize(("script", "hands"), [([3], 2), ([4, 7, 8, "Hands"], 3)])
def test_after_a_win_a_dead_human_henchman_is_dragged_aboard_on_a_4(script, hands):
    theirs = warband(group("chief", "mercenary-captain"), group("lad", "warrior"), id="theirs")
    lad = Subject(theirs, built_in(), "lad-1")
    theirs = WarriorLeft(warrior="lad-1", name="Lad", fate="dead").apply(theirs)
    (claim,) = claims(crew(tallies=WON), lad)

    drag = ClaimCorpse(corpse=claim.corpse, option="drag-aboard")
    ours = play(drag, crew(tallies=WON), *script, others=(theirs,)).roster

    assert headcount(ours, "crew") == hands
    assert claims(crew(), lad) == claims(crew(tallies=WON), lad.of("chief")) == []


@pytest.mark.parametrize(("roll", "swabbies"), [(8, 1), (9, 0)])
def test_a_straggler_is_a_swabbie_if_the_captain_passes_his_test(roll, swabbies):
    after = result("exploration-doubles", "straggler", crew(), "instead", roll)

    assert headcount(after, "swabbie") == swabbies


def test_each_prisoner_is_crew_for_the_price_of_his_kit_or_else_a_swabbie():
    after = result("exploration-triples", "prisoners", crew(), "instead", 2, 8, "Hands", 9)

    assert (headcount(after, "crew"), headcount(after, "swabbie"), after.gold) == (3, 1, 95)


def test_swabbies_are_not_hired_and_never_outnumber_the_crew():
    with pytest.raises(Refusal, match="Not Hired"):
        play(Hire(unit="swabbie"), crew())
    two = crew(pirate("a", "swabbie"), pirate("b", "swabbie"))

    assert headcount(result("exploration-doubles", "straggler", two, "instead", 2), "swabbie") == 2


@pytest.mark.parametrize(("routed", "left"), [(True, 0), (False, 1)])
def test_a_swabbie_who_ran_off_is_gone_if_the_warband_routs(routed, left):
    ours = crew(pirate("mop", "swabbie"))
    record = battle(ours, facts=[Fact(warrior="mop-1", name="ran-off-the-table")])
    record = record.but(forces=(force(ours, routed=routed), record.forces[1]))

    assert headcount(at("after_injuries", ours, battle=record), "swabbie") == left
    assert force_of(ours, built_in(), 0).fighters[-1].casualty_percent == 0


def follow_the_map(*script, **fields):
    ours = crew(stash=[item("treasure-map"), item("treasure-map", "spare")], **fields)
    record = battle(ours, result="won")
    ours = at("after_injuries", ours, "Follow the map", battle=record)
    assert play(explore, ours, battle=record).roster == ours
    return at("after_exploration", ours, *script, battle=record)


@pytest.mark.parametrize(
    ("script", "gold", "shards", "found"),
    [
        ([1, 4], 120, 0, []),
        ([2, 7], 170, 1, []),
        ([3, 5], 150, 0, ["bugmans-ale"]),
        ([6, 3, 6], 100, 5, ["mordheim-map"]),
    ],
)
def test_one_treasure_map_is_followed_in_place_of_exploring(script, gold, shards, found):
    after = follow_the_map(*script)

    assert (after.gold, after.shards) == (gold, shards)
    assert [gear.item for gear in after.stash] == ["treasure-map", *found]


@pytest.mark.parametrize(("roll", "charms", "missed"), [(4, 1, 0), (5, 0, 1)])
def test_the_trapped_chest_pays_either_way(roll, charms, missed):
    after = follow_the_map(5, roll, 10)

    line, captain = after.find("captain")
    assert (after.gold, len(line.gear), captain.games_to_miss) == (200, charms, missed)


def test_facios_chests_put_one_rare_item_on_offer_and_impress_the_next_battles_captives():
    ours, blackmail = follow_the_map(4, 7), TakeOption(option="blackmail-a-trader")
    (asked,) = play(blackmail, ours, finished=False).questions

    after = play(blackmail, ours, "elf-bow", 10).roster

    assert not {"swivel-gun", "treasure-map", "sword"} & {o.value for o in asked.options}
    assert [(offer.item, offer.price) for offer in after.offers] == [("elf-bow", 45)]
    assert openings(after, built_in()) == []
    assert headcount(settle("press-gang", after, holding(), 7, 8)[0], "swabbie") == 1
    dressed = at("after_injuries", after.but(stash=()), battle=battle(after))
    assert headcount(settle("press-gang", dressed, holding(), 7, 8, "Hands")[0], "crew") == 3


def test_the_swivel_gunner_leaves_his_group_with_his_experience_and_stays_alone():
    ours = crew(pirate("guns", "gunner", size=3, xp=4), stash=[item("swivel-gun")])
    with pytest.raises(Refusal, match="equipped alike"):
        play(MoveGear(gear="swivel-gun", to="guns"), ours)

    ours = play(TakeOption(option="swivel-gunner"), ours, "guns-2").roster
    alone = ours.find("guns-2")[0]
    ours = play(MoveGear(gear="swivel-gun", to=alone.id), ours).roster

    assert (alone.xp, stats_of(ours, "guns-2")["M"], stats_of(ours, "guns-2")["I"]) == (4, 3, 2)
    with pytest.raises(Refusal, match="No recruit will join"):
        play(Recruit(group=alone.id), ours)
    with pytest.raises(Refusal, match="limit for Swivel Gun is 1"):
        play(Hire(unit="gunner", items=["swivel-gun"]), ours.but(phase="founding"))


@pytest.mark.parametrize(
    ("limb", "injury", "cost"),
    [("hook-hand", "hand-injury", 4), ("pirate-peg-leg", "leg-wound", 8)],
)
def test_a_hook_or_peg_is_for_the_new_or_the_maimed_and_stops_a_wound_on_a_4(limb, injury, cost):
    assert play(Hire(unit="ships-mate", items=[limb]), crew()).roster.gold == 100 - 35 - cost
    ours, buy = crew(pirate("mate", "ships-mate", xp=9)), Buy(group="mate", item=limb)
    with pytest.raises(Refusal, match="cannot have"):
        play(buy, ours)

    ours = play(buy, result("hero-injuries", injury, ours, warrior="mate")).roster

    for roll, wounds in ((4, 1), (3, 2)):
        after = result("hero-injuries", injury, ours, roll, warrior="mate")
        assert len(after.find("mate")[1].conditions) == wounds


def test_a_peg_leg_costs_a_point_of_movement_and_each_recruit_pays_for_his_own():
    ours = play(Hire(unit="crew", items=["pirate-peg-leg"]), crew()).roster
    pegs = ours.groups[-1]

    assert stats_of(ours, pegs.members[0].id)["M"] == 3
    assert play(Recruit(group=pegs.id), ours).roster.gold == 100 - 2 * 33


def test_bad_biscuits_cost_a_game():
    ours = crew(pirate("mate", "ships-mate", gear=["hardtack-biscuits"]))
    record = battle(ours, items_used=["mate-gear-0"])

    assert at("after_injuries", ours, 1, battle=record).find("mate")[1].games_to_miss == 1


def test_a_boatswain_never_parts_with_his_rope():
    ours = play(Hire(unit="boatswain"), crew()).roster
    line = ours.groups[-1]

    with pytest.raises(Refusal, match="Rope & Hook cannot be sold"):
        play(Sell(group=line.id, gear=line.gear[0].id), ours)


def test_a_mate_succeeds_before_a_bolder_cabin_boy():
    ours = crew(pirate("boy", "cabin-boy", stats={"Ld": 9}), pirate("mate", "ships-mate"))

    assert play(Dismiss(warrior="captain"), ours).roster.leader == "mate"


def test_a_dwarf_and_an_elf_aboard_cost_20_more():
    ours = play(TakeOnHireling(hireling="elf-ranger"), crew()).roster
    ours = play(TakeOnHireling(hireling="dwarf-troll-slayer"), ours, "0", draft="second").roster

    def upkeep(roster):
        def run(sequence):
            for line in roster.hirelings:
                fall_due(sequence, line.id)

        return sum(play(run, roster).roster.tallies["upkeep"].values())

    assert upkeep(at("after_exploration", ours, battle=battle(ours))) == upkeep(ours) + 20


def test_it_hires_as_mercenaries_do():
    wanted = ["freelancer", "halfling-scout", "dwarf-troll-slayer", "warlock"]

    assert hires("pirates", *wanted) == wanted
