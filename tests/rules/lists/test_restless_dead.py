from fractions import Fraction
from random import Random

import pytest

from rules.aftermath.resolver import aftermath, treat_the_wounded
from rules.core.refusal import BrokenLimit
from rules.core.roster import KnownSpell
from rules.growth.advances import TakeAdvances
from rules.market.dismissing import Dismiss
from rules.market.options import TakeOption
from rules.market.recruiting import Hire
from rules.market.searching import SearchForItem, chance_to_find, why_no_search
from rules.running.battle import Fact
from rules.running.quantities import rating
from rules.scenarios.forces import force_of
from rules.warband.size import why_too_large
from tests.rules.lists.muster_roll import Band, at, may_hold, subject
from tests.rules.lists.playing import at_random
from tests.rules.lists.raiding import headcount, holding, result, settle
from tests.scripting import battle, built_in, force, play, skaven, stats_of

dead = Band("restless-dead")


def knowing(*slugs):
    return {"spells": [KnownSpell(slug=s, name=s, list="liche-necromancy") for s in slugs]}


def injured(wounds, *script):
    roster = dead(boss={"stats": {"W": wounds}}, gold=0)
    return play(treat_the_wounded, roster, *script, battle=battle(roster, "boss")).roster


@pytest.mark.parametrize(("wounds", "roll", "left"), [(4, 3, 1), (4, 1, 3), (3, 2, 1)])
def test_death_takes_d3_wounds_from_the_liche(wounds, roll, left):
    assert stats_of(injured(wounds, 11, roll), "boss")["W"] == left


@pytest.mark.parametrize("wounds", [1, 2, 3])
def test_he_dies_when_that_leaves_none(wounds):
    assert not injured(wounds, 11, wounds).has("boss")


def test_he_may_give_a_wound_to_ignore_an_injury_but_not_his_last():
    def profile(*roll):
        stats = stats_of(injured(*roll), "boss")
        return stats["M"], stats["W"]

    assert profile(4, 22, "Eternal") == (4, 3)
    assert profile(4, 22, "The usual result") == (3, 4)
    assert profile(1, 22) == (3, 1)


@pytest.mark.parametrize(("shards", "roll", "after"), [(3, 2, (1, 5)), (2, 3, (0, 4))])
def test_feeding_takes_a_search_and_d3_shards(shards, roll, after):
    fed = play(TakeOption(warrior="boss", option="feed"), dead(shards=shards), roll).roster
    assert (fed.shards, stats_of(fed, "boss")["W"]) == after
    assert why_no_search(subject(fed, "boss"))


def test_he_may_take_a_skill_for_an_advance_in_wounds():
    roster = dead(boss={"extra_advances": 1})
    skilled = play(TakeAdvances(), roster, 9, 3, "A new skill", "Summoner").roster
    assert [skill.slug for skill in skilled.group("boss").skills] == ["summoner"]
    assert stats_of(play(TakeAdvances(), roster, 9, 3, "+1 Wound").roster, "boss")["W"] == 5
    assert stats_of(play(TakeAdvances(), roster, 9, 4).roster, "boss")["T"] == 3


def test_he_has_armour_and_only_magic_weapons():
    slugs = ("sword", "dagger", "bow", "heavy-armour", "misericordia")
    assert [s for s in slugs if may_hold(dead(), "boss", s)] == ["heavy-armour", "misericordia"]


def test_the_apprentice_learns_only_from_a_living_master():
    roster, hire = dead(boss=knowing("lifestealer", "dread")), Hire(unit="necromancer")
    (question,) = play(hire, roster, finished=False).questions
    assert [option.label for option in question.options] == ["Lifestealer", "Deathly Visage"]
    taught = play(hire, roster, "Deathly Visage").roster.heroes[-1]
    assert [spell.name for spell in taught.spells] == ["Deathly Visage"]

    alone = play(Dismiss(warrior="boss"), dead(dead.line("sir", "grave-guard"))).roster
    assert [s.name for s in play(hire, alone, 4).roster.heroes[-1].spells] == ["Spell of Doom"]


@pytest.mark.parametrize(("dice", "found"), [((1, 4, 4), True), ((3, 4, 3), False)])
def test_the_necromancer_searches_with_the_best_two_of_three(dice, found):
    """A pistol is rare 8."""
    search = SearchForItem(hero="lad", item="pistol")
    assert bool(play(search, dead(dead.line("lad", "necromancer")), dice).roster.offers) == found


def test_three_dice_make_a_12_in_16_rolls_of_216():
    assert chance_to_find(12, 0, 3) == Fraction(16, 216)


def test_grave_guards_and_promoted_wights_never_search():
    roster = dead(dead.line("sir", "grave-guard"), dead.line("cairn", "wight"))
    risen = result("henchman-advances", "the-lads-got-talent", roster, warrior="cairn-1")
    assert set(risen.group("cairn-1").skill_lists) == {"combat", "strength"}
    assert all("cannot search" in why_no_search(subject(risen, who)) for who in ("sir", "cairn-1"))


def test_each_caster_controls_one_scarecrow_which_fights_only_beside_him():
    hire = Hire(unit="scarecrow", name="Tatters")
    with pytest.raises(BrokenLimit, match="which allows 1"):
        play(hire, play(hire, dead(gold=200)).roster, draft="second")
    roster = play(hire, dead(dead.line("lad", "necromancer"), gold=200), "The Necromancer").roster
    roster = play(Hire(unit="scarecrow", name="Rags"), roster, draft="second").roster
    fighters = force_of(roster, built_in(), 0, left_out=["lad"]).fighters
    assert [roster.group(fighter.group).name for fighter in fighters] == ["Boss", "Rags"]


def test_a_summoner_makes_room_for_a_thirteenth():
    mob = dead.line("mob", "zombie", size=12)
    assert why_too_large(dead(mob), built_in())
    assert not why_too_large(dead(mob, boss={"knows": ["summoner"]}), built_in())


def test_a_deathspeakers_zombies_add_five_each_to_the_rating():
    roster = dead(boss={"knows": ["deathspeaker"]})
    assert rating(at("before_battle", roster, 2), built_in()) == 25 + 10


def test_a_deathspeakers_zombies_fight_one_battle_and_make_no_injury_roll():
    roster = at("before_battle", dead(boss={"knows": ["deathspeaker"]}), 2).but(phase="battle")
    ours = force_of(roster, built_in(), 0)
    assert [(model.unit_name, model.profile["I"]) for model in ours.beasts] == [("Zombie", 1)] * 2

    record = battle(roster, ours.beasts[0].id, forces=[ours.but(result="lost"), force(skaven(), 1)])
    assert play(treat_the_wounded, roster, battle=record).questions == ()
    after = at_random(aftermath, roster, Random(1), battle=record)
    assert force_of(after, built_in(), 0).beasts == ()
    assert [skill.slug for skill in after.group("boss").skills] == ["deathspeaker"]


def casting_points(roster, *script):
    conditions = at("before_battle", roster, *script).find("boss")[1].conditions
    return [condition.name for condition in conditions if "points" in condition.name]


def test_the_forbidden_rite_gives_points_unless_he_himself_sought_an_item():
    roster = dead(dead.line("lad", "necromancer"), boss={"knows": ["forbidden-rite"]}, shards=3)
    sought = play(SearchForItem(hero="boss", item="pistol"), roster, 2).roster
    sent = play(SearchForItem(hero="lad", item="pistol"), roster, (1, 1, 1)).roster
    fed = play(TakeOption(warrior="boss", option="feed"), roster, 1).roster

    assert casting_points(sought) == []
    assert casting_points(sent, 1) == ["2 points for casting"]
    assert casting_points(fed, 3) == ["4 points for casting"]


def test_a_burst_zombie_is_gone():
    roster = dead(dead.line("mob", "zombie", size=2), boss={"knows": ["corpse-bomb"]})
    record = battle(
        roster,
        "mob-1",
        forces=[force_of(roster, built_in(), 0).but(result="lost"), force(skaven(), 1)],
        facts=[Fact(warrior="mob-1", name="burst")],
    )
    after = play(aftermath, roster, finished=False, battle=record).roster
    assert headcount(after, "zombie") == 1


def test_captives_and_prisoners_become_zombies():
    assert headcount(settle("raise", dead(), holding())[0], "zombie") == 1
    assert headcount(result("exploration-triples", "prisoners", dead(), 2), "zombie") == 2
