"""The built-in lists' rules that act between battles, played through the shipped data."""

import pytest

from rules.core.refusal import BrokenLimit
from rules.core.roster import Named
from rules.exploration.search import explore
from rules.market.after_battle import settle
from rules.market.dismissing import Dismiss
from rules.running.moments import fire
from rules.scenarios.forces import force_of
from rules.warband.limits import problems
from tests.rules.warband.building import do, founded, hire, last
from tests.rules.wounding import conditions, differences, wound
from tests.scripting import battle, built_in, force, group, play, stats_of, warband

CARNIVAL, DWARFS, SISTERS = "carnival-of-chaos", "dwarf-treasure-hunters", "sisters-of-sigmar"


def band(of, *units, skills=(), **fields):
    """Each line is named after its type. The first leads, and has the skills."""
    lines = [group(unit, unit, of=of) for unit in units]
    lines[0] = lines[0].but(skills=tuple(Named(slug=slug, name=slug) for slug in skills))
    return warband(*lines, of=of, **({"gold": 0} | fields))


@pytest.mark.parametrize(
    ("of", "unit", "stat"),
    [("reikland", "marksman", "BS"), ("middenheim", "champion", "S")],
)
def test_mercenaries_of_a_city_start_a_point_higher(of, unit, stat):
    def value(city):
        roster = hire(founded(city), unit)
        return stats_of(roster, last(roster).members[0].id)[stat]

    assert (value(of), value("marienburg")) == (4, 3)


def test_the_necromancer_succeeds_the_vampire_or_the_warband_is_destroyed():
    veteran = group("dreg", "dreg", of="undead", xp=30)
    with_heir = band("undead", "vampire", "necromancer")
    with_heir = with_heir.but(groups=(*with_heir.groups, veteran))

    assert do(with_heir, Dismiss(warrior="vampire")).leader == "necromancer"
    assert do(band("undead", "vampire", "dreg"), Dismiss(warrior="vampire")).phase == "retired"


@pytest.mark.parametrize(
    ("of", "leader", "heir", "barred"),
    [
        ("witch-hunters", "witch-hunter-captain", "witch-hunter", "flagellant"),
        ("ostlanders", "elder", "blood-brother", "ruffian"),
    ],
)
def test_some_never_lead_whatever_their_leadership(of, leader, heir, barred):
    line = group("odd", barred, of=of)
    promoted = line.but(id=line.members[0].id, role="hero")
    roster = band(of, leader, heir)

    assert do(roster.but(groups=(*roster.groups, promoted)), Dismiss(warrior=leader)).leader == heir


def test_goblins_are_two_to_an_orc_and_squigs_one_to_a_goblin():
    mob = hire(hire(founded("orc-mob"), "orc-boss"), "goblin-warrior", count=2)

    assert hire(hire(mob, "orc-boy"), "goblin-warrior", count=2).size == 6
    assert hire(mob, "cave-squig", count=2).size == 5
    with pytest.raises(BrokenLimit, match="Goblin Warrior is 2 for each"):
        hire(mob, "goblin-warrior")
    with pytest.raises(BrokenLimit, match="Cave Squig is 1 for each Goblin Warrior"):
        hire(mob, "cave-squig", count=3)


def test_losses_that_break_a_ratio_force_no_dismissal():
    assert problems(band("orc-mob", "orc-boss", "cave-squig"), built_in()) == []


def test_goblins_and_squigs_are_half_casualties():
    mob = band("orc-mob", "orc-boss", "goblin-warrior", "cave-squig")

    assert [f.casualty_percent for f in force_of(mob, built_in(), 0).fighters] == [100, 50, 50]


def test_a_troll_makes_no_injury_roll():
    assert wound(band("orc-mob", "orc-boss", "troll"), out=["troll-1"]).roster.has("troll-1")


def test_the_bear_is_hired_and_fights_only_with_its_tamer():
    with pytest.raises(BrokenLimit, match="only if the warband has a Bear Tamer"):
        hire(founded("kislevites"), "trained-bear")
    assert hire(hire(founded("kislevites"), "bear-tamer"), "trained-bear").size == 2

    roster = band("kislevites", "esaul", "bear-tamer", "trained-bear")

    assert len(force_of(roster, built_in(), 0).fighters) == 3
    assert [f.id for f in force_of(roster, built_in(), 0, ["bear-tamer"]).fighters] == ["esaul"]


@pytest.mark.parametrize("roll", [36, 61, 65])
def test_a_standing_bear_saves_its_tamer_from_robbery_capture_and_the_pits(roll):
    tamer = group("tamer", "bear-tamer", of="kislevites", gear=["axe"])
    roster = warband(tamer, group("bear", "trained-bear", of="kislevites"), of="kislevites", gold=0)

    assert wound(roster, roll, out=["tamer"]).roster.groups == roster.groups


def test_a_fallen_bear_does_not():
    roster = band("kislevites", "bear-tamer", "trained-bear")

    after = wound(roster, 61, 6, out=["bear-tamer", "trained-bear-1"]).roster

    assert after.find("bear-tamer")[1].captor is not None


def test_the_augur_ignores_an_eye_injury():
    roster = band(SISTERS, "augur")

    assert conditions(wound(roster, 31, out=["augur"]).roster, "augur") == []


def test_extra_tough_rolls_a_serious_injury_again():
    roster = band(DWARFS, "dwarf-noble", skills=["extra-tough"])
    asked = wound(roster, 11, out=["dwarf-noble"], finished=False).questions[0]
    again = next(option.value for option in asked.options if "Extra Tough" in option.label)

    assert wound(roster, 11, again, 41, out=["dwarf-noble"]).roster.has("dwarf-noble")


@pytest.mark.parametrize(
    ("cart", "roll", "lives"), [([], 3, False), ([], 4, True), (["plague-cart"], 3, True)]
)
@pytest.mark.parametrize("daemon", ["plague-bearer", "nurgling"])
def test_a_daemon_is_destroyed_on_1_to_3_and_the_cart_adds_1(daemon, cart, roll, lives):
    roster = band(CARNIVAL, "carnival-master", daemon, *cart)

    assert wound(roster, roll, out=[f"{daemon}-1"]).roster.has(f"{daemon}-1") == lives


@pytest.mark.parametrize(
    ("routed", "cart", "rolls", "lives"),
    [
        (False, [], [], True),
        (True, [], [10], True),
        (True, [], [11], False),
        (True, ["plague-cart"], [11, 10], True),
        (True, ["plague-cart"], [11, 12], False),
    ],
)
def test_after_a_rout_each_daemon_tests_leadership(routed, cart, rolls, lives):
    roster = band(CARNIVAL, "carnival-master", "nurgling", *cart)
    fought = battle(roster)
    fought = fought.but(forces=(fought.forces[0].but(routed=routed), fought.forces[1]))

    after = play(lambda sequence: fire(sequence, "after_injuries"), roster, *rolls, battle=fought)

    assert after.roster.has("nurgling-1") == lives


def test_nurglings_swarm_and_the_cart_raises_the_limit_to_17():
    full = hire(founded(CARNIVAL), "nurgling", count=15)
    with pytest.raises(BrokenLimit, match="may have 15 warriors"):
        hire(full, "nurgling")

    seventeen = hire(hire(full, "plague-cart"), "nurgling")

    with pytest.raises(BrokenLimit, match="may have 17 warriors"):
        hire(seventeen, "nurgling")


def test_blessings_change_the_profile():
    roster = hire(
        founded(CARNIVAL), "tainted-one", mutations=["bloated-foulness", "mark-of-nurgle"]
    )

    assert differences(roster, last(roster).id) == {"M": 3, "T": 4, "W": 3}
    assert roster.gold == 500 - 25 - 40 - 2 * 35


def test_the_living_can_catch_nurgles_rot_from_the_carnival_for_good():
    roster = band("undead", "vampire", "dreg", "zombie")
    carnival = force(band(CARNIVAL, "carnival-master", id="theirs"), 1)
    fought = battle(roster).but(forces=(force(roster), carnival))
    asked = play(settle, roster, battle=fought, finished=False).questions[0]
    assert [option.value for option in asked.options] == ["dreg"]

    (rot,) = play(settle, roster, ["dreg"], battle=fought).roster.find("dreg")[1].conditions

    assert (rot.name, rot.incurable) == ("Nurgle's Rot", True)


def exploring(roster, *script, out=(), finished=True):
    return play(explore, roster, *script, battle=battle(roster, *out), finished=finished)


def test_dwarfs_find_one_more_shard_if_they_explore_at_all():
    roster = band(DWARFS, "dwarf-noble")

    assert exploring(roster, [3]).roster.shards == 2
    assert exploring(roster, out=["dwarf-noble"]).roster.shards == 0


def test_the_augur_rolls_two_dice_and_keeps_one():
    roster = band(SISTERS, "augur")
    keep = exploring(roster, [2, 6], finished=False).questions[0]
    six = next(option.value for option in keep.options if "6" in option.label)

    kept = exploring(roster, [2, 6], six if keep.kind == "choice" else [six])

    assert kept.steps[0].outcome.startswith("Kept 6. Total 6")


@pytest.mark.parametrize("skill", ["wyrdstone-hunter", "resource-hunter"])
def test_a_hunter_may_change_a_die_only_if_he_explores(skill):
    roster = band("reikland", "champion", "youngblood", skills=[skill])

    assert exploring(roster, [3, 5], finished=False).questions
    assert exploring(roster, [3], out=["champion"]).roster.shards == 1
