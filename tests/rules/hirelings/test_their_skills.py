import pytest

from rules.growth.advances import take_advances
from rules.growth.mutations import mutations_on_offer
from rules.running.battle import Casualty
from rules.running.subject import Subject
from tests.rules.hirelings.employing import conditions, fought, noting, upkeep, with_a
from tests.rules.market.setups import after, before, company, knows
from tests.scripting import built_in, force, group, play, warband

NEW_SKILL = 2


def advanced(roster, *script):
    """The last warrior earns his first advance, and it is a skill."""
    roster = roster.but(groups=(*roster.groups[:-1], roster.groups[-1].but(xp=2)))
    return play(take_advances, roster, NEW_SKILL, *script).roster


def skilled(slug, skill, **fields):
    roster, him = with_a(slug, **fields)
    return roster.but(groups=(*roster.groups[:-1], roster.group(him).but(skills=knows(skill)))), him


@pytest.mark.parametrize(
    ("slug", "option", "skill"),
    [
        ("mule-skinner", "Learn Streetwise or Haggle", "Haggle"),
        ("human-scout", "Learn a Shooting skill", "Eagle Eyes"),
        ("ungor-trapper", "Learn a Beastman skill", "Fearless"),
    ],
)
def test_he_can_learn_some_skills_from_outside_his_lists(slug, option, skill):
    roster, him = with_a(slug)

    roster = advanced(roster, option, skill)

    assert roster.group(him).skills[-1].name == skill


def test_the_dark_mage_can_roll_lesser_magic_in_place_of_a_skill():
    roster, mage = with_a("dark-mage", 1)

    roster = advanced(roster, "Roll a Lesser Magic spell", 1)

    assert [spell.list for spell in roster.group(mage).spells] == [
        "dark-mage-magic",
        "lesser-magic",
    ]


def test_the_centaur_can_buy_a_mutation_in_place_of_a_skill():
    roster, centaur = with_a("chaos-centaur", "Sword")
    assert not mutations_on_offer(Subject(roster, built_in(), centaur))

    roster = advanced(roster, "Buy a mutation", "hideous")

    assert (roster.gold, roster.group(centaur).mutations[0].name) == (60, "Hideous")


def test_a_wily_thief_who_felled_someone_brings_two_shards():
    roster, thief = skilled("halfling-thief", "halfling-thief-wily-thief")
    felled = Casualty(warrior="runner", by_warrior=thief, by_warband="ours")

    assert (fought(roster, 2).shards, fought(roster, 2, casualties=[felled]).shards) == (1, 2)


def test_an_organised_search_party_rerolls_a_die():
    roster, _ = skilled("imperial-tactician", "imperial-tactician-organised-search-party")

    assert fought(roster, (1,), "Re-roll a 1", 6, explores=True).shards == 2


def test_a_fearless_ungor_is_lost_only_as_a_henchman_is():
    roster, ungor = skilled("ungor-trapper", "fearless")

    assert fought(roster, 3, out=[ungor]).has(ungor)


def test_a_farrier_saves_the_centaur_on_a_two():
    roster, _ = skilled("swordsmith", "swordsmith-farrier")
    roster, centaur = with_a("chaos-centaur", "Sword", roster=roster)

    assert fought(roster, 2, out=[centaur]).has(centaur)


@pytest.mark.parametrize("mount", ["horse", "warhorse", "mule"])
def test_a_farrier_saves_a_mount_on_a_two(mount):
    stable = company(group("hans", gear=[mount]))
    shod, _ = skilled("swordsmith", "swordsmith-farrier", roster=stable)

    def lives(roster, roll):
        return bool(after(roster, roll, out=["hans"]).group("hans").gear)

    assert (lives(stable, 2), lives(shod, 2), lives(shod, 1)) == (False, True, False)


def test_a_durable_rune_is_not_rolled_for_after_its_first_battle():
    roster, _ = with_a("runesmith-journeyman", 3, roster=company(group("hans", gear=["sword"])))

    assert "Durable Rune of Fury" in conditions(fought(before(roster, "Hans", 12)), "hans")


def test_the_witch_hunter_asks_five_when_an_undead_leader_was_felled():
    roster, hunter = with_a("witch-hunter", "Duelling pistol")
    undead = warband(group("count", "vampire", of="undead"), of="undead", id="theirs")
    forces = [force(roster, 0, result="won"), force(undead, 1, result="lost")]

    assert upkeep(fought(roster, forces=forces, facts=noting(unholy_leader_felled=hunter))) == 5
