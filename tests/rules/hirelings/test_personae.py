import pytest

from rules.aftermath.captives import fates_for
from rules.changes.warband import PointsAwarded
from rules.market.hiring import TakeOnHireling
from rules.market.searching import rarity_bonuses, why_no_search
from rules.market.upkeep import bills
from rules.running.quantities import rating
from rules.running.subject import Subject
from rules.running.wounds import lost_hands
from tests.rules.hirelings.employing import (
    against,
    conditions,
    cult,
    fought,
    hire,
    noting,
    take,
    upkeep,
    why_not,
    with_a,
)
from tests.rules.market.setups import before, company, kit
from tests.scripting import battle, built_in, force, group, item, play, skaven, stats_of


def facing(roster, their_rating):
    ours = force(roster, 0, rating=rating(roster, built_in()), result="lost")
    return [ours, force(skaven(), 1, rating=their_rating, result="won")]


def test_abdul_knows_two_whole_lists():
    roster, abdul = with_a("abdul-alhazred")

    assert len(roster.group(abdul).spells) == 12


def test_after_a_defeat_the_crow_master_may_leave_with_the_least_experienced():
    roster, _ = with_a("crow-master", roster=company(group("hans"), group("boy", "youngblood")))

    assert upkeep(fought(roster, 2)) == upkeep(fought(roster, result="won")) == 15
    roster = fought(roster, 1)
    assert ([line.id for line in roster.groups], roster.gold) == (["captain", "hans"], 85)


@pytest.mark.parametrize(
    ("slug", "spells", "stays"), [("truthsayer", 3, True), ("dark-emissary", 4, False)]
)
def test_a_wizard_of_albion_comes_only_against_the_other_side(slug, spells, stays):
    roster, wizard = with_a(slug, *range(1, spells + 1))

    assert before(roster, battle=battle(roster)).has(wizard) == stays


def test_dijin_katal_will_not_serve_beside_an_elf():
    assert "will not serve beside" in why_not(with_a("elf-ranger")[0], "dijin-katal")


def test_schmidts_upkeep_is_a_shard():
    assert [(b.gold, b.shards) for b in bills(fought(with_a("heinrich-schmidt")[0]))] == [(0, 1)]


def test_khar_mel_is_summoned_by_a_leadership_test_and_knows_d3_spells():
    assert why_not(company(), "khar-mel")
    assert hire(cult(), "khar-mel", 9).gold == 100

    roster = hire(cult(), "khar-mel", 8, 2, 1, 2)

    assert (roster.gold, len(roster.hirelings[0].spells)) == (20, 2)


@pytest.mark.parametrize(
    ("gap", "script", "comes"),
    [(49, [], False), (50, [5], False), (50, [6], True), (200, [3], True)],
)
def test_penthesilea_comes_only_to_a_weaker_warband(gap, script, comes):
    roster, her = with_a("penthesilea")

    assert (
        before(roster, *script, battle=battle(roster, forces=facing(roster, 25 + gap))).has(her)
        == comes
    )


@pytest.mark.parametrize(
    ("slug", "roster", "points"), [("belandysh", cult(), -5), ("ippan-shu", company(), -3)]
)
def test_some_cost_campaign_points(slug, roster, points):
    outcome = play(TakeOnHireling(hireling=slug), roster.but(tallies={"met": {slug: 1}}))

    assert [c.by for c in outcome.changes["ours"] if isinstance(c, PointsAwarded)] == [points]


def test_belandysh_is_gone_for_good_if_he_falls_and_his_sword_is_taken():
    roster, him = with_a("belandysh", roster=cult())

    roster = fought(roster, 45, out=[him], facts=noting(sword_taken=him))

    assert "came to an end" in why_not(roster, "belandysh")


def test_a_critical_hit_of_the_broadsword_kills():
    assert not against("belandysh", turned_to_spawn="hans").has("hans")


def test_innominatus_asks_half_after_a_duel():
    roster, him = with_a("innominatus")

    assert upkeep(fought(roster)) == 40
    assert upkeep(fought(roster, facts=noting(fought_a_duel=him))) == 20


def test_what_comes_of_a_challenge_by_innominatus():
    assert against("innominatus", refused_innominatus="hans").find("hans")[1].games_to_miss == 1
    assert against("innominatus", out=(), beat_innominatus="hans").group("hans").xp == 8 + 3
    assert kit(against("innominatus", out=(), thumbs_up="hans"), "hans") == []
    slain = against("innominatus", thumbs_down="hans")
    assert (slain.has("hans"), kit(slain), slain.group("captain").xp) == (False, ["Sword"], 21)


def test_luthor_has_one_guise_at_a_time_keeps_his_eyes_and_mislays_a_shard():
    roster, luthor = with_a("luthor-the-crimson-blade", shards=2)

    assert "will not serve beside" in why_not(roster, "luthor-the-looter")
    roster = fought(roster, 31, 1, out=[luthor])
    assert (conditions(roster, luthor), roster.shards) == ([], 1)


@pytest.mark.parametrize(("test", "gold"), [(8, 106), (9, 100)])
def test_the_looter_shares_half_if_the_leader_passes_a_test(test, gold):
    roster, luthor = with_a("luthor-the-looter")

    assert take(roster, luthor, "loot", test, number=13).gold == gold


@pytest.mark.parametrize(
    ("script", "gold"),
    [([8, (2, 5), "Change a 5 to a 2", 4, 2], 104), ([9, (2, 5), "Change a 5 to a 2", 2], 100)],
)
def test_the_looter_makes_a_double_but_may_strip_the_shop(script, gold):
    roster = fought(with_a("luthor-the-looter")[0], "Consult him", *script, explores=True)

    assert (roster.gold, roster.shards) == (gold, 1)


def test_maglah_needs_two_to_five_scouts_and_all_but_one_leave_with_him():
    assert "does not work for" in why_not(company(), "hobgoblin-scout")
    roster = hire(company(gold=500), "maglah-khan")
    maglah, barred = roster.groups[-1].id, []
    for _ in range(5):
        barred.append(bool(Subject(roster, built_in(), maglah).why_barred("fighting")))
        roster = hire(roster, "hobgoblin-scout")

    assert barred == [True, True, False, False, False]
    assert "only 5" in why_not(roster, "hobgoblin-scout")
    assert "will not serve beside" in why_not(roster, "goblin-lantern-bearer")
    without = roster.but(groups=[line for line in roster.groups if line.id != maglah])
    assert len(before(without).hirelings) == 1


@pytest.mark.parametrize(("test", "comes", "stash"), [(8, True, []), (9, False, ["Macabre Tome"])])
def test_aksho_akhash_takes_the_fee_either_way_and_the_tome_if_he_comes(test, comes, stash):
    assert why_not(cult(), "aksho-akhash")

    roster = hire(cult(stash=[item("macabre-tome")]), "aksho-akhash", test)

    assert (roster.gold, bool(roster.hirelings), kit(roster)) == (70, comes, stash)


def test_aksho_akhash_gathers_trinkets_or_searches_at_plus_one():
    roster = hire(cult(stash=[item("macabre-tome")]), "aksho-akhash", 7).but(tallies={})

    assert fought(roster, "Gather trinkets", 9).gold == 79
    daemon = Subject(fought(roster, "Search for a rare item"), built_in(), roster.groups[-1].id)
    assert why_no_search(daemon) == ""
    assert rarity_bonuses(daemon) == [("Searching", 1)]


def test_the_fooles_poison_adds_a_nervous_condition():
    roster = against("foole", 34, "Some other result", giggle_juice="hans")

    assert (stats_of(roster, "hans")["WS"], stats_of(roster, "hans")["I"]) == (3, 2)


def test_the_foole_brews_two_doses_claims_the_captives_and_leaves():
    roster = fought(with_a("foole")[0], "Captain", 3, 5)

    assert (kit(roster), roster.hirelings) == (["Giggle Juice"] * 2, [])
    captive = Subject(skaven(), built_in(), "runner")
    assert [fate.perk.slug for fate in fates_for(captive, roster)] == ["foole"]


@pytest.mark.parametrize(("giver", "gold", "hands"), [("Nobody", 30, 0), ("Magister", 100, 1)])
def test_sigmund_takes_an_arm_in_place_of_his_fee(giver, gold, hands):
    roster = hire(cult(), "sigmund-spindle", giver)

    assert (roster.gold, lost_hands(Subject(roster, built_in(), "magister"))) == (gold, hands)


def test_william_needs_a_four_unless_he_knows_the_warbands_kind():
    dwarfs = company().but(type="dwarf-treasure-hunters")

    assert hire(dwarfs, "william-schakestange", 3).hirelings == []
    assert rating(hire(company(), "william-schakestange", "Pantomime horse"), built_in()) == 25 + 66


@pytest.mark.parametrize(("their_rating", "script", "xp"), [(85, [], 20), (86, [2], 22)])
def test_williams_pages_reward_only_an_underdog(their_rating, script, xp):
    roster, _ = with_a("william-schakestange", "His own two feet")

    roster = fought(
        roster, *script, forces=facing(roster, their_rating), facts=noting(couragio="captain")
    )

    assert roster.group("captain").xp == xp


def test_a_caster_hired_in_this_market_cannot_summon_khar_mel():
    roster = hire(company(gold=200, phase="market"), "warrior-priest-of-sigmar", 1)

    assert "joined before the last battle" in why_not(roster, "khar-mel")
    assert why_not(roster.but(tallies={}), "khar-mel") == ""


@pytest.mark.parametrize(
    ("how", "light", "dark"), [("He is helped", 2, 3), ("He wishes alone", 3, 2)]
)
def test_abdul_can_move_the_lamps_rolls_by_one(how, light, dark):
    roster = company(group("hans", gear=["lamp-of-the-djinn"]))
    roster, _ = with_a("abdul-alhazred", roster=roster)

    roster = take(roster, "hans", "rub-the-lamp", how, *(light, 4, dark) * 3)

    assert roster.gold == 100 + 3 * 40


def test_sigmunds_scythe_is_no_great_weapon():
    roster, sigmund = with_a("sigmund-spindle")

    assert kit(roster, sigmund) == ["Scythe"]
