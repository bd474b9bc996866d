import pytest

from rules.core.refusal import BrokenLimit, Refusal
from rules.core.roster import Captor, Gear, Warrior
from rules.market.kit import MoveGear
from tests.rules.warband.building import carried, do, stashed
from tests.scripting import group, item, warband


def roster(boss=(), lads=(), **fields):
    return warband(group("boss", gear=boss), group("lads", "warrior", size=3, gear=lads), **fields)


def test_a_group_gives_one_to_a_hero_and_the_rest_to_the_stash():
    after = do(roster(lads=["axe"]), MoveGear(gear="lads-gear-0", source="lads", to="boss"))

    assert (carried(after.group("boss")), carried(after.group("lads"))) == (["axe"], [])
    assert stashed(after) == ["axe", "axe"]
    assert len({gear.id for gear in (*after.stash, *after.group("boss").gear)}) == 3


def test_the_stash_makes_up_what_a_group_is_short():
    move = MoveGear(gear="boss-gear-0", source="boss", to="lads")
    axes = [item("axe", name) for name in "abc"]

    after = do(roster(boss=["axe"], stash=axes), move)

    assert (carried(after.group("lads")), stashed(after)) == (["axe"], ["axe"])
    with pytest.raises(Refusal, match=r"takes 3 x Axe\. There are only 2"):
        do(roster(boss=["axe"], stash=axes[:1]), move)


def test_a_gromril_axe_is_not_an_axe_like_the_others():
    axes = [item("axe", "a"), item("axe", "b"), item("axe", "c", material="gromril-weapon")]

    with pytest.raises(Refusal, match="only 2"):
        do(roster(stash=axes), MoveGear(gear="a", to="lads"))


def test_the_receiver_must_be_able_to_use_it():
    with pytest.raises(BrokenLimit, match="not on the equipment list"):
        do(roster(stash=[item("flail")]), MoveGear(gear="flail", to="boss"))


def test_an_unknown_item_moves_freely():
    after = do(roster(stash=[Gear(id="it", name="Obsidian Blade")]), MoveGear(gear="it", to="boss"))

    assert [gear.name for gear in after.group("boss").gear] == ["Obsidian Blade"]


def test_a_captives_gear_is_out_of_reach():
    held = Warrior(id="hans", name="Hans", captor=Captor(warband="rats", name="The Rats"))
    ours = warband(group("boss"), group("hans", gear=["sword"], members=[held]))

    with pytest.raises(BrokenLimit, match="captive of The Rats"):
        do(ours, MoveGear(gear="hans-gear-0", source="hans", to="boss"))


def test_a_hireling_never_hands_back_what_he_is_given():
    assassin = group("kill").but(role="hired_sword", unit="imperial-assassin")
    ours = warband(group("boss"), assassin, stash=[item("axe")])

    given = do(ours, MoveGear(gear="axe", to="kill"))

    with pytest.raises(BrokenLimit, match="cannot be sold or handed over"):
        do(given, MoveGear(gear="axe", source="kill"))
