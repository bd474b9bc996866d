import pytest

from rules.aftermath.captives import SettleCaptive, victim_of
from rules.aftermath.corpses import ClaimCorpse
from rules.changes.warriors import Captured, WarriorLeft
from rules.core.refusal import BrokenLimit, Refusal
from rules.core.roster import Captor, KnownSpell
from rules.running.subject import Subject
from tests.rules.market.setups import after, company, kit
from tests.scripting import battle, built_in, force, group, play, skaven, warband


def captured(roster, warrior, by):
    captor = Captor(warband=by, name=by.title())
    return Captured(warrior=warrior, name=warrior, captor=captor).apply(roster)


def owner(**fields):
    return captured(company(group("hans", gear=["sword", "helmet"]), **fields), "hans", "theirs")


def captors(of, unit, *others, **fields):
    return warband(group("chief", unit, of=of, **fields), *others, of=of, id="theirs")


def settled(fate, captor, *script, ours=None, warrior="hans", **terms):
    deal = SettleCaptive(
        owner="ours", captor="theirs", warrior=warrior, name="Hans", fate=fate, **terms
    )
    outcome = play(deal, ours or owner(), *script, others=(captor,) if captor else ())
    return outcome.rosters["ours"], outcome.rosters.get("theirs")


def test_a_ransom_moves_the_gold_and_returns_him_with_his_equipment():
    ours, theirs = settled("ransom", skaven(), gold=30)

    assert (ours.gold, theirs.gold) == (70, 130)
    assert (ours.find("hans")[1].can_fight, kit(ours, "hans")) == (True, ["Sword", "Helmet"])


def test_a_ransom_must_be_affordable():
    with pytest.raises(BrokenLimit, match="1 short"):
        settled("ransom", skaven(), gold=101)


def test_an_exchange_frees_both_and_needs_a_captive_on_each_side():
    with pytest.raises(Refusal, match="needs a captive"):
        settled("exchange", skaven(), exchanged="runner")

    ours, theirs = settled("exchange", captured(skaven(), "runner", "ours"), exchanged="runner")

    assert (ours.find("hans")[1].captor, theirs.find("runner")[1].captor) == (None, None)


def test_a_slave_fetches_d6_times_five_and_his_captor_keeps_his_equipment():
    ours, theirs = settled("sell", skaven(), 4)

    assert (ours.has("hans"), ours.gold, kit(ours)) == (False, 100, [])
    assert (theirs.gold, kit(theirs)) == (120, ["Sword", "Helmet"])


def test_a_sold_leader_is_succeeded():
    ours = captured(company(group("hans")), "captain", "theirs")

    assert settled("sell", skaven(), 1, ours=ours, warrior="captain")[0].leader == "hans"


def test_the_undead_raise_an_ordinary_zombie_if_they_have_room():
    ours, theirs = settled("raise", captors("undead", "vampire"))

    zombie = theirs.groups[-1]
    assert (zombie.unit, zombie.gear, zombie.base["WS"]) == ("zombie", (), 2)
    assert (ours.fallen[0].fate, kit(theirs)) == ("dead", ["Sword", "Helmet"])
    with pytest.raises(BrokenLimit, match="no room"):
        settled("raise", captors("undead", "vampire", group("z", "zombie", of="undead", size=14)))


@pytest.mark.parametrize(
    ("of", "unit"),
    [("cult-of-the-possessed", "magister"), ("carnival-of-chaos", "carnival-master")],
)
def test_a_sacrifice_gives_the_leader_experience_and_any_advance_it_earns(of, unit):
    assert settled("sacrifice", captors(of, unit))[1].group("chief").xp == 21

    _, theirs = settled("sacrifice", captors(of, unit, xp=23), 8, 1)

    assert [advance.stat for advance in theirs.group("chief").advances] == ["I"]


@pytest.mark.parametrize("fate", ["raise", "sacrifice"])
def test_other_warbands_can_do_neither(fate):
    with pytest.raises(Refusal, match=r"Skaven.* cannot do that"):
        settled(fate, skaven())


def test_a_guest_has_no_roster_to_change():
    assert settled("ransom", None, gold=30)[0].gold == 70
    assert not settled("sell", None)[0].has("hans")


def test_a_free_hero_cannot_be_sold():
    with pytest.raises(Refusal, match="no longer their captive"):
        settled("sell", skaven(), ours=company(group("hans")))


def test_the_spell_of_awakening_raises_a_dead_enemy_once_with_his_profile_and_arms():
    spell = KnownSpell(slug="spell-of-awakening", name="Spell of Awakening", list="necromancy")
    ours, undead = (
        company(group("hans", gear=["sword", "lantern"])),
        captors("undead", "necromancer", spells=[spell]),
    )
    fought = battle(ours, forces=[force(ours), force(undead, 1)])
    awaken = ClaimCorpse(corpse=victim_of(Subject(ours, built_in(), "hans")), option="awaken")
    bereaved = WarriorLeft(warrior="hans", name="Hans", fate="dead").apply(ours)

    outcome = play(awaken, after(undead, fought=fought), others=(bereaved,))

    risen = outcome.roster.groups[-1]
    assert (risen.name, risen.unit, risen.base["WS"], risen.xp) == ("Hans", "zombie", 4, 8)
    assert kit(outcome.roster, risen.id) == ["Sword"]
    with pytest.raises(Refusal, match="not in his grave"):
        play(awaken, outcome.roster, others=(outcome.rosters["ours"],))
    with pytest.raises(Refusal, match="Nobody"):
        play(awaken, after(captors("undead", "necromancer"), fought=fought), others=(bereaved,))
