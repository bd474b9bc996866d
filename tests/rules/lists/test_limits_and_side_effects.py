"""Single rules of the supplements' lists: who may have what, and what it adds or costs."""

import pytest

from rules.core.roster import KnownSpell
from rules.effects.finds import GainItem
from rules.exploration.search import explore
from rules.growth.advances import take_advances
from rules.market.options import TakeOption
from rules.running.quantities import figure, rating
from rules.running.scope import Scope
from rules.scenarios.forces import force_of
from rules.warband.armour import armour_save
from rules.warband.size import places_taken
from tests.rules.hirelings.employing import hire
from tests.rules.lists.muster_roll import Band, at, may_hold, may_learn, subject
from tests.rules.lists.mustering import conditions_of
from tests.rules.market.setups import hurt
from tests.scripting import battle, built_in, group, item, play, warband

goblins = Band("night-goblins-web")
society = Band("sorcerous-society")
GEYSER = KnownSpell(slug="geyser", name="Geyser", list="lore-of-water")
FAMILIARS = ["dog-familiar", "cat-familiar", "raven-familiar", "viper-familiar"]


def with_one(of, unit, **fields):
    """A leader and one other warrior, and the id of that warrior."""
    band = Band(of)
    line = band.line("him", unit, **fields)
    return band(line), line.members[0].id


@pytest.mark.parametrize(
    ("roll", "name"), [(1, "Rowdy"), (2, "Dizzy"), (4, "Numbed"), (5, "Belligerent"), (6, "Loony")]
)
def test_each_fungus_brew_is_spoilt_by_coming_up_twice(roll, name):
    def brewed(*rolls):
        stash = [item("home-grown-mushrooms", f"dose-{n}") for n in range(len(rolls))]
        lines = goblins.line("seer", "shaman"), goblins.line("gits", "night-goblin")
        script = ["pay"] * len(rolls) + list(rolls)
        return conditions_of(at("before_battle", goblins(*lines, stash=stash), *script), "gits-1")

    assert brewed(roll) == [f"{name} brew"]
    assert brewed(roll, roll) == [f"{name} brew", "Spoilt brew"]


@pytest.mark.parametrize(
    ("used", "dice", "marks"),
    [(["boss-gear-0"], [1], ["Stupidity"]), (["boss-gear-0"], [2], []), ([], [], [])],
)
def test_a_hero_who_eats_home_grown_mushrooms_is_left_stupid_on_a_1(used, dice, marks):
    roster = goblins(boss={"gear": ["home-grown-mushrooms"]})

    after = at("after_injuries", roster, *dice, battle=battle(roster, items_used=used))

    assert conditions_of(after, "boss") == marks


@pytest.mark.parametrize("rune", ["Warding", "Striding"])
@pytest.mark.parametrize(("roll", "gold"), [(2, 99), (3, 100)])
def test_a_fumbled_rune_on_a_belt_or_boots_costs_1_gc(rune, roll, gold):
    known = KnownSpell(slug=f"rune-of-{rune.lower()}", name=f"Rune of {rune}", list="minor-runes")
    roster = Band("dwarf-rangers")(boss={"spells": [known], "gear": ["axe"]})

    after = at("before_battle", roster, known.name, roll)

    assert (after.gold, after.groups) == (gold, roster.groups)


@pytest.mark.parametrize(
    ("of", "unit", "xp", "lists"),
    [
        (
            "night-goblins-web",
            "night-goblin",
            2,
            "shooting academic speed night-goblins-web-special",
        ),
        ("bretonnian-grail-companions", "hedge-knight", 2, "strength speed"),
        ("pit-fighters", "ogre-pit-fighter", 4, "strength pit-fighters-special"),
    ],
)
def test_the_lists_beside_combat_that_a_promoted_henchman_picks_from(of, unit, xp, lists):
    roster, _ = with_one(of, unit, xp=xp, settled_xp=0)

    question = play(take_advances, roster, 11, finished=False).questions[0]

    assert {option.value for option in question.options} == {"combat", *lists.split()}


@pytest.mark.parametrize(("of", "unit"), [("halflings", "village-ogre"), ("ostlanders", "ogre")])
def test_a_promoted_ogre_has_combat_and_strength(of, unit):
    roster, ogre = with_one(of, unit, xp=4, settled_xp=0)

    after = play(take_advances, roster, 11, finished=False).roster

    assert set(after.find(ogre)[0].skill_lists) == {"combat", "strength"}


@pytest.mark.parametrize(
    ("of", "unit", "knows", "skill", "allowed"),
    [
        ("snotlings", "scout", [], "worm", True),
        ("snotlings", "bigsnotz", [], "worm", False),
        ("snotlings", "shaman", [], "worm", False),
        ("snotlings", "bigsnotz", [], "frustratingly-tiny", True),
        ("snotlings", "bigsnotz", ["big-bully"], "frustratingly-tiny", False),
        ("snotlings", "bullied-goblin", [], "frustratingly-tiny", False),
        ("vampire-hunters-of-sylvania", "vampire-hunter", [], "vampire-hunters-iron-will", True),
        ("vampire-hunters-of-sylvania", "slayer", [], "vampire-hunters-iron-will", True),
        ("vampire-hunters-of-sylvania", "priest-of-morr", [], "vampire-hunters-iron-will", False),
    ],
)
def test_who_may_learn_a_special_skill(of, unit, knows, skill, allowed):
    assert (skill in may_learn(*with_one(of, unit, knows=knows))) == allowed


def test_a_runt_may_learn_worm_once_promoted():
    roster, runt = with_one("snotlings", "runt", role="hero", skill_lists=["snotlings-special"])

    assert "worm" in may_learn(roster, runt)


def test_the_staff_of_damnation_and_pull_of_undeath_are_not_for_a_thrall_who_follows():
    roster, thrall = with_one("necrarchs", "thrall")

    for warrior, allowed in (("boss", True), (thrall, False)):
        assert may_hold(roster, warrior, "staff-of-damnation") == allowed
        assert ("pull-of-undeath" in may_learn(roster, warrior)) == allowed


@pytest.mark.parametrize(("left_out", "fighting"), [([], 3), (["master"], 1)])
def test_a_slavehound_stays_behind_with_its_beastmaster(left_out, fighting):
    druchii = Band("druchii")
    roster = druchii(druchii.line("master", "beastmaster"), druchii.line("dog", "slavehound"))

    force = force_of(roster, built_in(), 0, left_out=left_out)

    assert [fighter.id for fighter in force.fighters] == ["boss", "master", "dog-1"][:fighting]


def test_the_conqueror_cheats_death_once_on_the_adventurers_chart():
    of, conqueror = "lustrian-reavers", "hernan"
    roster = warband(group(conqueror, "conqueror", of=of), of=of)

    roster = hurt(roster, conqueror, "adventurers-chart", 11, 1, 22)

    assert conditions_of(roster, conqueror) == ["Cheated death", "Chest Wound"]
    assert not hurt(roster, conqueror, "adventurers-chart", 11).has(conqueror)


def test_a_nehekharan_master_map_rerolls_a_die_in_every_exploration():
    def find(sequence):
        GainItem(item="nehekharan-map").run(Scope(sequence, "map"))

    roster = Band("reikland")()
    master = play(find, roster, 6).roster.stash
    roster = roster.with_group(roster.group("boss").but(gear=master))

    for shards in (2, 4):
        roster = play(explore, roster, [1], "Re-roll a 1", 6, battle=battle(roster)).roster
        assert roster.shards == shards


def test_a_wolf_of_ulric_adds_5_to_the_rating():
    roster = hire(Band("middenheim")(), "wolf-priest-of-ulric", 1)

    after = play(TakeOption(warrior=roster.heroes[-1].id, option="wolf"), roster).roster

    assert rating(after, built_in()) - rating(roster, built_in()) == 5


def test_a_loyal_steed_is_rated_as_a_warhorse():
    knights = Band("bretonnian-grail-companions")

    mounted = knights(boss={"gear": ["loyal-steed"]})

    assert rating(mounted, built_in()) - rating(knights(), built_in()) == 5


@pytest.mark.parametrize("gear", ["jolly-roger", "hook-hand"])
@pytest.mark.parametrize("weapon", ["double-handed-weapon", "boat-hook"])
def test_a_flag_or_a_hook_excludes_a_two_handed_weapon(gear, weapon):
    def may_add(wanted, *held):
        return may_hold(*with_one("pirates", "ships-mate", gear=held), wanted)

    assert may_add(weapon) and may_add(gear)
    assert not may_add(weapon, gear) and not may_add(gear, weapon)


def test_each_swabbie_is_a_group_of_one():
    assert figure(subject(*with_one("pirates", "swabbie")), "group_size", 5) == 1


@pytest.mark.parametrize(
    ("mount", "errants", "rides"),
    [([], 0, False), (["warhorse"], 1, False), (["warhorse"], 0, True)],
)
def test_a_chapel_guard_squire_rides_only_if_every_knight_does(mount, errants, rides):
    guard = Band("bretonnian-chapel-guard")
    on_foot = [guard.line("guy", "knight-errant")][:errants]
    roster = guard(guard.line("odo", "squire"), *on_foot, boss={"gear": mount})

    assert may_hold(roster, "odo-1", "horse") == rides


@pytest.mark.parametrize(
    ("of", "allowed"),
    [("mazzalupo", False), ("sorcerous-society", False), ("cult-of-the-possessed", True)],
)
def test_whose_casting_leader_may_have_the_common_familiar(of, allowed):
    assert may_hold(Band(of)(boss={"spells": [GEYSER]}), "boss", "familiar") == allowed


@pytest.mark.parametrize("familiar", FAMILIARS)
def test_a_society_wizard_has_one_familiar_which_fights_and_takes_no_place(familiar):
    alone = society(society.line("guard", "companion"), boss={"spells": [GEYSER]})
    kept = society(boss={"spells": [GEYSER], "gear": [familiar]})

    assert may_hold(alone, "boss", familiar) and not may_hold(alone, "guard", familiar)
    assert not any(may_hold(kept, "boss", second) for second in FAMILIARS)
    assert (places_taken(kept, built_in()), len(force_of(kept, built_in(), 0).beasts)) == (1, 1)


def test_a_dog_familiar_rolls_an_extra_exploration_die_and_discards_one():
    roster = society(boss={"spells": [GEYSER], "gear": ["dog-familiar"]})

    assert play(explore, roster, [1, 6], "6", battle=battle(roster)).roster.shards == 2


def test_premonition_adds_1_to_rout_tests():
    known = KnownSpell(slug="premonition", name="Premonition", list="lore-of-water")

    (magus,) = force_of(society(boss={"spells": [known]}), built_in(), 0).fighters

    assert (magus.rout_bonus, magus.rout_bonus_from) == (1, "Premonition")


@pytest.mark.parametrize("unit", ["dame-of-the-mare", "companion-filly"])
def test_the_dame_and_the_filly_save_on_5(unit):
    assert armour_save(subject(*with_one("order-of-the-mare", unit))) == 5
