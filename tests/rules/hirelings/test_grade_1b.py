import pytest

from rules.core.refusal import BrokenLimit
from rules.market.kit import Buy
from rules.market.recruiting import Hire
from rules.market.upkeep import bills
from rules.running.battle import Fact
from rules.running.quantities import rating
from rules.running.subject import Subject
from rules.warband.armour import armour_save
from tests.rules.hirelings.employing import (
    against,
    conditions,
    fought,
    hire,
    noting,
    take,
    upkeep,
    why_not,
    with_a,
)
from tests.rules.market.setups import before, company, kit
from tests.scripting import built_in, group, item, play, stats_of, warband


def hunters(*groups):
    return warband(
        group("boss", "witch-hunter-captain", of="witch-hunters"), *groups, of="witch-hunters"
    )


@pytest.mark.parametrize(
    ("slug", "script", "usual", "with_an_elf"),
    [("dwarf-pathfinder", [], 15, 20), ("runesmith-journeyman", [1], 15, 30),
     ("dwarf-slayer-pirate", [], 15, 20)],
)  # fmt: skip
def test_a_dwarf_asks_more_to_serve_beside_an_elf(slug, script, usual, with_an_elf):
    roster, _ = with_a(slug, *script)
    mixed, _ = with_a("wood-elf-hunter", roster=roster)

    assert (upkeep(fought(roster)), upkeep(fought(mixed))) == (usual, with_an_elf + 20)


def test_an_animal_in_the_big_game_hunters_trap_is_lost_with_no_roll():
    assert not against("big-game-hunter", trapped_animal="hans").has("hans")


def test_the_bounty_hunters_mark_is_captured_with_no_roll():
    roster = against("bounty-hunter", taken_for_a_bounty="hans")

    assert roster.find("hans")[1].captor.warband == "theirs"


@pytest.mark.parametrize(("result", "script", "xp"), [("won", [2], 2), ("lost", [], 0)])
def test_a_bounty_is_half_the_marks_worth_and_a_win_adds_experience(result, script, xp):
    roster, hunter = with_a("bounty-hunter")

    roster = fought(roster, *script, result=result, facts=noting(felled_his_mark=hunter))

    assert roster.group(hunter).xp == xp
    assert take(roster, "", "bounty", number=85).gold == 142


def test_the_rat_ogre_runs_on_a_shard_and_is_gone_if_it_blows_up():
    roster, ogre = with_a("clan-skryre-rat-ogre")

    assert [(bill.gold, bill.shards) for bill in bills(fought(roster))] == [(0, 1)]
    assert not fought(roster, out=[ogre], facts=noting(exploded=ogre)).has(ogre)


def test_the_dwarf_pathfinder_adds_a_die_and_drops_one():
    roster, _ = with_a("dwarf-pathfinder")

    assert fought(roster, (1, 6), "6", explores=True).shards == 2


@pytest.mark.parametrize(
    ("script", "shards"),
    [
        ([2, (4,)], 1),
        ([3, (4,)], 2),
        ([5, (4, 3)], 2),
        ([6, (6,), "5"], 2),
        ([1, "He won", (4,)], 1),
    ],
)
def test_the_treasure_hunters_maps(script, shards):
    roster, _ = with_a("dwarf-treasure-hunter")

    roster = fought(roster, *script, explores=True)

    assert (roster.shards, upkeep(roster)) == (shards, 30)


def test_the_elf_mage_stays_one_battle_and_then_misses_one():
    roster = fought(with_a("elf-mage", 1, 2, 3)[0])

    assert roster.hirelings == []
    assert "must fight a battle without" in why_not(roster, "elf-mage")


def test_an_unpaid_gaoler_stays_for_the_priest_but_does_not_fight():
    priest = group("priest", "warrior-priest", of="witch-hunters")
    roster, gaoler = with_a("gaoler", "Two hammers", roster=hunters(priest))

    roster = fought(roster, "Put it off")

    assert (upkeep(roster), Subject(roster, built_in(), gaoler).why_barred("fighting")) == (
        0,
        "Unpaid",
    )
    paid = take(roster, gaoler, "tithe")
    assert (paid.gold, conditions(paid, gaoler)) == (85, [])


@pytest.mark.parametrize(
    ("roll", "shards", "owed", "stash"), [(1, 0, 0, 0), (2, 4, 15, 1), (6, 4, 0, 1)]
)
def test_the_halfling_thief_adds_a_shard_or_takes_them_all(roll, shards, owed, stash):
    roster = fought(with_a("halfling-thief", shards=3, stash=[item("gem")])[0], roll)

    assert (roster.shards, upkeep(roster), len(roster.stash)) == (shards, owed, stash)
    assert bool(roster.hirelings) == (roll > 1)


@pytest.mark.parametrize(
    ("slug", "lost_on"), [("human-scout", 3), ("goblin-lantern-bearer", 1), ("ungor-trapper", 3)]
)
def test_some_are_lost_more_or_less_easily_than_a_henchman(slug, lost_on):
    roster, him = with_a(slug, gold=0)

    assert not fought(roster, lost_on, out=[him]).has(him)
    assert fought(roster, lost_on + 1, out=[him]).has(him)


@pytest.mark.parametrize(
    ("slug", "change"),
    [("kislev-ranger", ["Change a 5 to a 6"]), ("tomb-robber", ["Change a 5 to a 6"]),
     ("pathfinder", ["Re-roll a 5", 6])],
)  # fmt: skip
def test_a_guide_changes_an_exploration_die(slug, change):
    assert fought(with_a(slug)[0], (5,), *change, explores=True).shards == 2


def test_a_warrior_felled_while_disarmed_loses_the_weapon():
    assert kit(against("mule-skinner", 45, felled_while_disarmed="hans"), "hans") == []


def test_the_prospector_costs_shards_and_wanders_off_on_a_one():
    roster = hire(company(shards=3), "old-prospector")

    assert (roster.gold, roster.shards) == (100, 1)
    assert [bill.shards for bill in bills(fought(roster, 2))] == [1]
    assert fought(roster, 1).hirelings == []


def test_the_priest_of_morr_is_a_hero_who_explores_and_wears_no_armour():
    roster = hire(company(), "priest-of-morr", 1)
    priest = roster.heroes[-1].id

    assert (roster.gold, rating(roster, built_in())) == (65, 25 + 5 + 8)
    assert fought(roster, (3, 4), explores=True).shards == 2
    with pytest.raises(BrokenLimit):
        play(Buy(group=priest, item="helmet"), roster)


def test_the_priest_of_morr_needs_one_of_the_lists_places():
    others = [group(f"{unit}{n}", unit) for unit in ("champion", "youngblood") for n in (1, 2)]

    assert "takes the place of one" in why_not(company(*others), "priest-of-morr")
    assert why_not(company(*others[1:]), "priest-of-morr") == ""


def test_the_wolf_priest_replaces_a_champion_and_may_have_one_wolf():
    lines = (group("boss", "mercenary-captain", of="middenheim"), group("hans", of="middenheim"))
    roster = hire(warband(*lines, of="middenheim"), "wolf-priest-of-ulric", 1)
    priest = roster.heroes[-1].id

    roster = play(Buy(group=priest, item="hammer"), take(roster, priest, "wolf")).roster

    assert (roster.gold, kit(roster, priest)) == (12, ["Dagger", "Wolf of Ulric", "Hammer"])
    assert armour_save(Subject(roster, built_in(), priest)) == 6
    with pytest.raises(BrokenLimit, match="takes the place of one Champion"):
        play(Hire(unit="champion"), roster.but(gold=100))


def test_the_runesmith_takes_gold_off_plain_arms_only():
    roster, _ = with_a("runesmith-journeyman", 1)

    assert play(Buy(group="captain", item="light-armour", haggle=True), roster, 7).roster.gold == 87
    with pytest.raises(BrokenLimit):
        play(Buy(group="captain", item="bow", haggle=True), roster)


@pytest.mark.parametrize(
    ("script", "arms", "runes"),
    [([2, "Sword"], [], []), ([6], ["Sword"], []), ([7], ["Sword"], ["Rune of Fury"]),
     ([12], ["Sword"], ["Newly cut rune", "Durable Rune of Fury"])],
)  # fmt: skip
def test_a_rune_breaks_its_item_on_a_two_and_lasts_on_a_twelve(script, arms, runes):
    roster, _ = with_a("runesmith-journeyman", 3, roster=company(group("hans", gear=["sword"])))

    roster = before(roster, "Hans", *script)

    assert (kit(roster, "hans"), conditions(roster, "hans")) == (arms, runes)


def test_the_shadow_warrior_shuns_evil_hirelings_and_fights_dark_elves_free():
    roster, elf = with_a("shadow-warrior")

    assert "will not serve beside" in why_not(roster, "foole")
    assert upkeep(fought(roster)) == 15
    assert upkeep(fought(roster, facts=noting(faced_a_dark_elf=elf))) == 0


def test_each_snake_adds_five_to_the_charmers_rating_and_upkeep():
    roster, charmer = with_a("snake-charmer")
    assert (rating(roster, built_in()), upkeep(fought(roster))) == (25 + 20, 25)

    assert rating(take(roster, charmer, "catch-a-snake", 3), built_in()) == 25 + 25
    assert rating(take(roster, charmer, "catch-a-snake", 4, 2), built_in()) == 25 + 20


@pytest.mark.parametrize(
    ("script", "stash", "lives"),
    [(["Common", 2, "Sword"], ["Sword"], True), (["Common", 1, 5], [], True),
     (["Rare 8", 9, "Handgun"], ["Handgun"], True), (["Rare 8", 8, 6], [], False)],
)  # fmt: skip
def test_the_thief_steals_an_item_or_risks_the_rope(script, stash, lives):
    roster, thief = with_a("thief")

    roster = take(roster, thief, "steal", *script)

    assert (roster.gold, kit(roster), roster.has(thief)) == (100, stash, lives)


def test_the_witch_comes_on_a_four():
    assert (hire(company(), "witch", 3).gold, hire(company(), "witch", 4, 1, 2).gold) == (100, 70)


@pytest.mark.parametrize(
    ("roll", "stat", "value"), [(1, "T", 2), (2, "S", 4), (5, "T", 4), (6, "W", 2)]
)
def test_the_witchs_potions(roll, stat, value):
    roster = before(with_a("witch", 1, 2)[0], "Captain", roll)

    assert stats_of(roster, "captain")[stat] == value


def test_the_witch_hunter_works_beside_a_priest_but_no_wizard():
    assert why_not(with_a("warrior-priest-of-sigmar", 1)[0], "witch-hunter") == ""
    assert why_not(with_a("warlock", 1, 2)[0], "witch-hunter")


def test_the_witch_hunter_stays_one_battle_with_his_own_kind():
    assert fought(with_a("witch-hunter", "Duelling pistol", roster=hunters())[0]).hirelings == []
    assert upkeep(fought(with_a("witch-hunter", "Duelling pistol")[0])) == 15


@pytest.mark.parametrize(
    ("of", "boss", "heir", "takes_over"),
    [("forest-goblins", "chieftain", "brave", True), ("orc-mob", "orc-boss", "orc-big-un", False)],
)
def test_the_overseer_succeeds_only_a_dead_goblin(of, boss, heir, takes_over):
    mob = warband(group("boss", boss, of=of), group("heir", heir, of=of), of=of, gold=0)
    roster, overseer = with_a("black-orc-overseer", "Two axes", roster=mob)

    roster = fought(roster, 11, out=["boss"])

    assert (roster.leader, upkeep(roster)) == (overseer if takes_over else "heir", 40)


def test_the_prospector_keeps_the_shards_that_he_pockets():
    roster, him = with_a("old-prospector", shards=3)
    facts = [Fact(warrior=him, name="shards-pocketed", count=2)]

    assert fought(roster, 2, facts=facts).shards == 1
    assert fought(roster, 1, facts=facts).shards == 1


def test_the_witch_hunter_will_not_serve_beside_a_norse_shaman():
    roster, _ = with_a("norse-shaman", "Sword", 1, 2)

    assert "will not serve beside" in why_not(roster, "witch-hunter")
