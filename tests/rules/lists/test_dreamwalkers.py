import pytest

from rules.changes.warband import BattleBegun
from rules.core.refusal import BrokenLimit
from rules.market.dismissing import Dismiss
from rules.market.recruiting import Hire
from rules.warband.limits import unready
from tests.rules.lists.muster_roll import Band, at, may_hold, may_learn
from tests.scripting import built_in, play, stats_of, warband

cult = Band("dreamwalkers")
DREAMER = Hire(unit="dreamer", name="Seer")


def founded(roll):
    roster = at("founding", cult.founding(), roll)
    roster = play(Hire(unit="morr-worshipper", count=2), roster, draft="men").roster
    return play(Hire(unit="priest-of-morr", name="Rabe"), roster, 1, draft="priest").roster


def leader(roster):
    return roster.find(roster.leader)[1].name


def test_on_a_3_the_priest_leads_and_no_dreamer_is_hired():
    roster = founded(3)
    assert (leader(roster), unready(roster, built_in())) == ("Rabe", [])
    with pytest.raises(BrokenLimit, match="Chosen of Morr"):
        play(DREAMER, roster)


def test_on_a_4_the_dreamer_leads_for_as_long_as_he_stays():
    roster = play(DREAMER, founded(4)).roster
    assert leader(roster) == "Seer"
    assert leader(play(Dismiss(warrior=roster.leader), roster).roster) == "Rabe"


def test_the_priest_tries_again_after_each_battle():
    roster = warband(cult.line("rabe", "priest-of-morr"), of=cult.slug)
    found = at("market_opens", roster, 4)
    assert leader(play(DREAMER, found).roster) == "Seer"
    too_late = BattleBegun(battle="next", against="Skaven").apply(found).but(phase="market")
    for unlucky in (at("market_opens", roster, 3), too_late):
        with pytest.raises(BrokenLimit, match="Chosen of Morr"):
            play(DREAMER, unlucky)


def test_a_lost_dreamer_leaves_the_priest_in_command_for_good():
    roster = cult(
        cult.line("guard", "black-guard", stats={"Ld": 10}), cult.line("rabe", "priest-of-morr")
    )
    roster = at("market_opens", play(Dismiss(warrior="boss"), roster).roster)
    assert roster.leader == "rabe"
    with pytest.raises(BrokenLimit, match="Chosen of Morr"):
        play(DREAMER, roster)


def test_a_disturbing_vision_slows_him():
    assert stats_of(at("before_battle", cult(), 1), "boss")["M"] == 3


def test_no_hero_studies_magic_and_only_the_andanti_has_a_rapier():
    roster = cult(cult.line("inigo", "andanti"))
    assert "arcane-lore" not in may_learn(roster, "boss")
    assert [who for who in ("boss", "inigo") if may_hold(roster, who, "rapier")] == ["inigo"]


def test_it_hires_from_three_lists_but_nothing_undead():
    slugs = ("warlock", "gaoler", "marianna-chevaux", "dark-jester")
    assert cult.hires(*slugs) == ["warlock", "gaoler"]
