import pytest

from rules.core.refusal import Refusal
from rules.warband.naming import Rename
from tests.rules.warband.building import do, founded, hire, last
from tests.scripting import group, warband


def test_a_hero_is_renamed_with_notes_even_during_a_battle():
    roster = warband(group("hans"), phase="battle")

    hero = do(roster, Rename(id="hans", name="Johann", notes="Red hat")).group("hans")

    assert (hero.name, hero.members[0].name, hero.notes) == ("Johann", "Johann", "Red hat")


def test_numbered_members_follow_their_group_and_named_ones_do_not():
    roster = hire(founded(), "warrior", count=2)
    line = last(roster)

    after = do(roster, Rename(id=line.id, name="Watch", members={line.members[0].id: "Karl"}))

    assert [member.name for member in last(after).members] == ["Karl", "Watch #2"]


def test_the_warband_is_renamed():
    after = do(founded(notes="Kept"), Rename(name="The Watch"))

    assert (after.name, after.notes) == ("The Watch", "Kept")
    with pytest.raises(Refusal, match="Nothing was changed"):
        do(after, Rename(name="The Watch"))
