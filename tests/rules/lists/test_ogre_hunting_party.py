from rules.growth.experience import next_threshold
from rules.market.hiring import TakeOnHireling
from rules.market.recruiting import Hire
from rules.market.searching import why_no_search
from rules.running.quantities import rating
from rules.scenarios.routs import nerve_of
from rules.warband.armour import armour_save
from tests.rules.lists.mustering import Band, dies, employs, exploration_dice, him, may_hold
from tests.rules.scenarios.staging import B, fell, stage
from tests.scripting import battle, built_in, play

band = Band("ogre-hunting-party")
line = band.line


def party(**fields):
    return band(line("snik", "trapper"), line("mob", "gnoblar-fighter", size=10), **fields)


def test_the_hunter_explores_and_searches_only_if_no_gnoblar_hero_can():
    roster = party()

    assert exploration_dice(roster, battle(roster)) == 1
    assert exploration_dice(roster, battle(roster, "snik")) == 1
    assert "Lazy" in why_no_search(him(roster))
    assert not why_no_search(him(party(tallies={"out-of-action": {"snik": 1}})))


def test_his_fall_alone_brings_a_rout_test():
    game = stage("skirmish", party(), B)

    assert not nerve_of(fell(game, "b-1", "snik"), "ours").must_test
    assert nerve_of(fell(game, "b-1", "chief"), "ours").must_test


def test_he_rates_20_and_learns_at_half_speed():
    assert (rating(band(), built_in()), next_threshold(him(band()))) == (40, 22)


def test_other_ogres_serve_only_until_a_new_hunter_is_hired():
    bereft = dies(party(gold=300), "chief")
    guarded = play(TakeOnHireling(hireling="ogre-bodyguard"), bereft, "Two axes").roster

    after = play(Hire(unit="ogre-hunter"), guarded).roster

    assert (bereft.leader, employs(party(), "ogre-bodyguard", "warlock")) == ("snik", [])
    assert (after.find(after.leader)[0].unit, len(after.hirelings)) == ("ogre-hunter", 0)


def test_a_trapper_starts_with_a_skill_and_only_one_infiltrates():
    first = play(Hire(unit="trapper"), band(), "Infiltration").roster

    (question,) = play(Hire(unit="trapper"), first, finished=False, draft="second").questions

    assert [option.label for option in question.options] == ["Set Traps", "Netter", "Scent Hound"]


def test_a_gnoblar_starts_with_free_sharp_stuff():
    after = play(Hire(unit="flinger"), band()).roster

    assert ([g.item for g in after.groups[-1].gear], after.gold) == (["dagger", "sharp-stuff"], 80)


def test_no_heavy_armour_fits_the_hunter():
    suits = ("light-armour", "heavy-armour", "gromril-armour", "ithilmar-armour")

    assert [suit for suit in suits if may_hold(band(), "chief", suit)] == ["light-armour"]


def test_a_cub_saves_on_5():
    assert armour_save(him(band(line("cub", "sabretusk-cub")), "cub-1")) == 5
