import pytest

from rules.aftermath.captives import victim_of
from rules.aftermath.corpses import ClaimCorpse
from rules.changes.warriors import WarriorLeft
from rules.core.refusal import Refusal
from rules.running.battle import Fact
from rules.running.subject import Subject
from tests.rules.lists.chivalry import maker, stat
from tests.rules.lists.raiding import at, fates, headcount, holding, settle
from tests.rules.warband.building import hire
from tests.scripting import battle, built_in, group, play, warband

line, band = maker("court-of-the-profane-pleasures", "whipmaster")


def test_a_graft_costs_a_shard_and_a_search():
    roster = band(line("cult", "cultist"), shards=1, tallies={"fought": {"theirs": 1}})
    enemy = warband(group("boss"), group("kurt", stats={"WS": 5}), id="theirs")
    graft = ClaimCorpse(corpse=victim_of(Subject(enemy, built_in(), "kurt")), option="graft")
    bereft = WarriorLeft(warrior="kurt", name="Kurt", fate="dead").apply(enemy)

    after = play(graft, roster, others=(bereft,)).roster

    assert (after.shards, stat(after, "cult-1", "WS")) == (0, 5)
    assert Subject(after, built_in(), "chief").why_barred("searching")


def test_only_a_flesh_merchant_makes_wretches_of_captives():
    ours, _ = settle("make-a-wretch", band(line("gorst", "flesh-merchant")), holding())

    assert (headcount(ours, "wretch"), ours.gold) == (1, 100)
    assert "make-a-wretch" not in fates(band(), holding())


def test_a_hero_may_be_hired_with_one_mutation():
    assert hire(band(gold=200), "devout", mutations=["slaaneshi-tentacle"]).gold == 200 - 65 - 35
    with pytest.raises(Refusal, match="at most 1"):
        hire(band(gold=500), "devout", mutations=["slaaneshi-tentacle", "slaaneshi-extra-arm"])


@pytest.mark.parametrize("merchants", [0, 1])
def test_a_carried_wretch_is_lost_with_the_merchant(merchants):
    roster = band(line("toy", "wretch"), *[line("gorst", "flesh-merchant")][:merchants])
    record = battle(roster, facts=[Fact(warrior="toy-1", name="meat-shield")])

    assert headcount(at("after_injuries", roster, battle=record), "wretch") == merchants
