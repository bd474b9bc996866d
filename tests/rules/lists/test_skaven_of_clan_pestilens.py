import pytest

from rules.changes.warriors import Captured
from rules.core.catalogue import Item
from rules.core.refusal import Refusal
from rules.core.roster import Captor
from rules.exploration.search import explore
from rules.growth.advances import take_advances
from rules.market.options import TakeOption, openings
from rules.market.recruiting import Hire
from rules.market.studying import Study
from rules.running.quantities import figure
from rules.warband.quotes import why_not_sold
from tests.rules.lists.mustering import (
    Band,
    conditions_of,
    dies,
    employs,
    him,
    injury_rolls,
    may_hold,
)
from tests.rules.lists.raiding import settle
from tests.scripting import battle, built_in, group, play, warband

band = Band("skaven-of-clan-pestilens")
line = band.line


def with_familiar():
    sorcerer = line("seer", "pestilens-sorcerer", gear=["scroll-of-the-rat-familiar"])
    roster = band(sorcerer, line("rat", "giant-rat"))
    return play(TakeOption(warrior="seer", option="rat-familiar"), roster).roster


def test_the_scroll_makes_one_familiar_which_reverts_when_its_master_dies():
    roster = with_familiar()

    assert (roster.find("rat-1")[0].unit, openings(roster, built_in())) == ("rat-familiar", [])
    assert dies(roster, "seer").find("rat-1")[0].unit == "giant-rat"
    with pytest.raises(Refusal, match="cannot be hired"):
        play(Hire(unit="rat-familiar"), band())


def test_the_familiar_reverts_when_captors_sell_its_master():
    seized = Captured(warrior="seer", name="seer", captor=Captor(warband="ours", name="Ours"))
    bereft = seized.apply(with_familiar().but(id="theirs"))

    _, after = settle("sell", warband(group("boss")), bereft, 3)

    assert after.find("rat-1")[0].unit == "giant-rat"


def test_a_familiar_improves_spells_in_place_of_a_promotion():
    after = play(take_advances, band(line("rat", "rat-familiar", xp=2, settled_xp=0)), 11).roster

    assert (conditions_of(after, "rat-1"), len(after.heroes)) == (["Improved Spellcasting"], 1)


def test_only_one_liber_bubonicus_is_ever_read():
    roster = band(skills=["arcane-lore"], gear=["liber-bubonicus"])

    after = play(Study(hero="chief", gear="chief-gear-0"), roster, 1).roster

    assert len(after.group("chief").spells) == 1
    assert why_not_sold(him(after), built_in().get(Item, "liber-bubonicus"))


def test_the_clans_relics_replace_the_usual_ones():
    assert not may_hold(band(), "chief", "rabbits-foot")
    assert figure(him(band(gear=["liturgicus-infecticus"])), "rout_bonus") == 1


def test_the_amulet_re_rolls_an_exploration_die():
    roster = band(gear=["warpstone-amulet"])

    def asks_more(roster):
        return bool(play(explore, roster, [1], battle=battle(roster), finished=False).questions)

    assert (asks_more(roster), asks_more(band())) == (True, False)


def test_a_rotten_body_recovers_from_its_own_censer():
    roster = band(skills=["rotten-body"])

    assert injury_rolls(roster, "chief") == 1
    assert injury_rolls(roster, "chief", "felled-by-own-censer") == 0


def test_a_censer_bearer_holds_no_other_weapon():
    roster = band(skills=["black-hunger", "censer-bearer"])

    assert [may_hold(roster, "chief", arm) for arm in ("censer", "sword")] == [True, False]


def test_they_hire_as_skaven():
    assert employs(band(), "warlock", "pit-fighter") == ["warlock"]
