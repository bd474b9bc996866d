import pytest

from rules.aftermath.resolver import treat_the_wounded
from rules.core.refusal import Refusal
from rules.growth.advances import take_advances
from rules.growth.mutations import mutations_on_offer
from rules.growth.skills import own_lists
from rules.market.recruiting import Hire
from rules.scenarios import payout
from tests.rules.lists.mustering import (
    Band,
    at,
    dies,
    him,
    learns,
    may_hold,
    noted,
)
from tests.rules.scenarios.staging import B, ended, fell, stage
from tests.scripting import battle, play

band = Band("skaven-of-clan-moulder")
line = band.line


def test_the_chosen_apprentice_becomes_the_packmaster_and_frees_his_place():
    roster = band(line("one", "apprentice"), line("two", "apprentice"), line("big", "stormvermin"))

    after = dies(roster, "chief", "Two")

    heir = after.group("two")
    assert (after.leader, heir.unit, heir.xp, heir.base["WS"]) == ("two", "packmaster", 4, 3)
    assert play(Hire(unit="apprentice"), after).roster.gold == 75


def test_with_no_apprentice_the_warband_breaks_up():
    assert dies(band(line("big", "stormvermin")), "chief").phase == "retired"


def test_a_rat_ogre_comes_alone_with_exactly_one_mutation():
    rich, hire = band(gold=900), Hire(unit="rat-ogre", mutations=("spines",))

    assert play(hire, rich).roster.gold == 900 - 200 - 35
    for wrong in ({"mutations": ()}, {"mutations": ("spines", "hideous")}, {"count": 2}):
        with pytest.raises(Refusal):
            play(hire.but(**wrong), rich)


def test_a_twistkin_pays_half_for_his_mutation():
    roster = band(line("big", "stormvermin", "twistkin"))

    assert {m.slug: m.cost for m in mutations_on_offer(him(roster, "big"))}["great-claw"] == 25


def test_a_twistkin_cannot_put_off_his_mutation():
    roster = band(line("big", "stormvermin", "twistkin"))

    question = play(take_advances, roster, finished=False).questions[0]

    assert "Not now" not in [option.label for option in question.options]
    assert play(take_advances, roster, "great-claw").roster.gold == 75
    with pytest.raises(Refusal):
        learns(band(line("big", "stormvermin"), gold=9), "big", "Twistkin")


def test_a_subjugator_captures_with_no_injury_roll():
    roster = band(skills=["subjugator-of-mankind"], gear=["thingcatcher"])
    record = ended(fell(stage("skirmish", roster, B), "chief", "b-1"), 0)
    record = noted(record, ("b-1", "caught-by-thingcatcher"))

    unhurt = play(treat_the_wounded, B, battle=record).roster

    after = play(payout.after_injuries, unhurt, battle=record).roster
    assert after.find("b-1")[1].captor.warband == "ours"


def test_only_handlers_carry_whips():
    roster = band(line("big", "stormvermin"))

    assert [may_hold(roster, rat, "beastwhip") for rat in ("chief", "big")] == [True, False]


@pytest.mark.parametrize("gear, rides", [(["wolf-rat-mount"], True), ([], False)])
def test_a_wolf_rats_rider_is_mounted_and_may_learn_cavalry_skills(gear, rides):
    rider = him(band(gear=gear))

    assert ("mounted" in rider.tags, "cavalry" in own_lists(rider)) == (rides, rides)


@pytest.mark.parametrize("die, mounts", [(2, 0), (3, 1)])
def test_a_fallen_riders_wolf_rat_dies_on_1_or_2(die, mounts):
    roster = band(gear=["wolf-rat-mount"])

    after = at("after_injuries", roster, die, battle=battle(roster, "chief"))

    assert len(after.group("chief").gear) == mounts
