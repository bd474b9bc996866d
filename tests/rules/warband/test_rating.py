from rules.changes.warriors import WarriorLeft
from rules.running.quantities import rating
from tests.rules.warband.building import founded, hire
from tests.scripting import built_in, group, warband


def test_a_troll_is_worth_20():
    roster = hire(hire(hire(founded("orc-mob"), "orc-boss"), "orc-boy", count=2), "troll")

    assert rating(roster, built_in()) == 55


def test_group_experience_counts_once_for_each_model():
    cult = "cult-of-the-possessed"
    beastmen = warband(group("herd", "beastman", of=cult, size=3, xp=1), of=cult)

    assert rating(beastmen, built_in()) == 18
    assert rating(warband(group("lads", "warrior", size=5, xp=1)), built_in()) == 30


def test_nothing_of_a_dead_warrior_counts_or_is_refunded():
    roster = warband(
        group("boss", "mercenary-captain", xp=24),
        group("hans", xp=11, gear=["sword"], price_paid=35),
        group("lads", "warrior", size=3, xp=2),
        gold=30,
    )

    after = WarriorLeft(warrior="hans", name="Hans", fate="dead").apply(roster)

    assert (rating(roster, built_in()), rating(after, built_in())) == (66, 50)
    assert (after.gold, after.stash) == (30, ())


def test_starting_experience_counts():
    roster = hire(founded(), "warrior", count=4)
    for unit in ("mercenary-captain", "champion", "champion", "youngblood", "youngblood"):
        roster = hire(roster, unit)

    assert rating(roster, built_in()) == 81


def test_a_hired_sword_adds_his_own_figure():
    roster = hire(hire(founded("skaven"), "assassin-adept"), "verminkin", count=3)
    roster = hire(roster, "rat-ogre")
    warlock = group("mage").but(role="hired_sword", unit="warlock", rating=16, xp=2)

    assert rating(roster.but(groups=(*roster.groups, warlock)), built_in()) == 78
