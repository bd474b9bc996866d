import pytest

from rules.aftermath.captives import SettleCaptive, fates_for
from rules.changes.warriors import Captured
from rules.core.refusal import BrokenLimit, Refusal
from rules.core.roster import Captor
from rules.market.options import TakeOption, openings
from rules.market.searching import SearchForItem
from rules.running.subject import Subject
from tests.rules.language.writing import band, rules_with
from tests.scripting import group, play, warband


def option(written, **where):
    return rules_with(f"perks: [{{kind: option, slug: deed, name: Deed, {written}}}]", **where)


def test_an_option_costs_its_price_and_is_taken_once_in_a_market():
    rules = option("gold: 10, shards: 1, effects: [{kind: gain, amount: 2D6}]")

    after = play(TakeOption(option="deed"), band(shards=2), 7, rules=rules).roster

    assert (after.gold, after.shards) == (97, 1)
    with pytest.raises(BrokenLimit, match="once in a market"):
        play(TakeOption(option="deed"), after, rules=rules)
    with pytest.raises(BrokenLimit, match="costs 10 gc and 1 shard"):
        play(TakeOption(option="deed"), band(), rules=rules)


def test_one_in_place_of_a_search_is_open_to_each_hero_and_takes_his_search():
    rules = option("at: search, effects: [{kind: gain, amount: 5}]")
    assert [opening.warrior_id for opening in openings(band(), rules)] == ["boss", "hans"]

    after = play(TakeOption(warrior="hans", option="deed"), band(), rules=rules).roster

    assert after.gold == 105
    with pytest.raises(BrokenLimit, match="one search"):
        play(SearchForItem(hero="hans", item="pistol"), after, rules=rules)


@pytest.mark.parametrize(("held", "shards"), [(2, [1, 1]), (0, [0, 0])])
def test_a_shard_is_stolen_only_from_an_enemy_who_has_one(held, shards):
    take = "{kind: gain, what: shards, amount: -1}"
    give = "{kind: for_the_enemy, effects: [{kind: gain, what: shards}]}"
    has = "{kind: count, of: [{what: shards}], at_least: 1}"
    theft = f"{{kind: cases, cases: [{{when: [{has}], effects: [{take}, {give}]}}]}}"
    rules = option(f"rival: true, effects: [{{kind: for_the_enemy, effects: [{theft}]}}]")
    ours, theirs = band(tallies={"fought": {"theirs": 1}}), band(id="theirs", shards=held)

    outcome = play(TakeOption(option="deed", rival="theirs"), ours, rules=rules, others=(theirs,))

    assert [outcome.rosters[uid].shards for uid in ("ours", "theirs")] == shards
    with pytest.raises(Refusal, match="only an enemy of the last battle"):
        play(TakeOption(option="deed", rival="theirs"), band(), rules=rules, others=(theirs,))


def captive():
    theirs = warband(
        group("chief", "mercenary-captain"), group("kurt", gear=["sword"]), id="theirs"
    )
    captor = Captor(warband="ours", name="Ours")
    return Captured(warrior="kurt", name="Kurt", captor=captor).apply(theirs)


PRESS = """at: captive, fate: lost, done: pressed, effects: [{kind: roll, dice: 2D6, against: 2D6,
  plus: [{what: characteristic, whose: leader}, {what: characteristic, whose: victim, times: -1}],
  bands: [{low: 0, effects: [{kind: for_the_enemy, effects: [{kind: set_free}]}]},
          {low: 1, high: 99, effects: [{kind: gain_warrior, unit: warrior, keeps: [profile]}]}]}]"""
DEED = SettleCaptive(owner="theirs", captor="ours", warrior="kurt", name="Kurt", fate="deed")


def test_a_captive_who_loses_an_opposed_roll_changes_sides():
    """7 and Leadership 8 beat 7 and Leadership 7."""
    outcome = play(DEED, band(), 7, 7, rules=option(PRESS), others=(captive(),))

    joined = outcome.roster.groups[-1]
    assert (joined.name, joined.unit, joined.base["WS"], joined.xp) == ("Kurt", "warrior", 4, 0)
    assert [gear.name for gear in outcome.roster.stash] == ["Sword"]
    assert outcome.rosters["theirs"].fallen[0].cause == "pressed by Ours"


def test_one_who_ties_goes_home_with_his_sword():
    outcome = play(DEED, band(), 7, 8, rules=option(PRESS), others=(captive(),))

    home, kurt = outcome.rosters["theirs"].find("kurt")
    assert (kurt.captor, len(home.gear), outcome.roster) == (None, 1, band())


def test_a_fate_can_be_limited_to_some_victims_and_selling_can_be_barred():
    dwarfs = option("at: captive, victims: [{kind: race, races: [dwarf]}]")
    unselling = rules_with("perks: [{kind: barred, what: [selling_captives]}]")

    for rules, slugs in ((dwarfs, ["sell"]), (unselling, [])):
        assert [f.perk.slug for f in fates_for(Subject(captive(), rules, "kurt"), band())] == slugs
