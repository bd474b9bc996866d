import pytest

from rules.core.hirelings import Hireling
from rules.core.refusal import BrokenLimit, Refusal
from rules.effects.hirelings import GainHireling
from rules.growth.skills import skill_options
from rules.market.hiring import TakeOnHireling, why_not_hire
from rules.market.kit import Buy, Sell
from rules.market.offers import BuyOffer, offer_name, offers
from rules.market.options import TakeOption
from rules.market.searching import SearchForItem, SeekCharacter
from rules.market.upkeep import SettleUpkeep, bills
from rules.perks.exploration import ExplorationShift
from rules.running.quantities import rating
from rules.running.scope import Scope
from rules.running.subject import Subject
from rules.scenarios.forces import force_of
from rules.warband.limits import problems
from tests.rules.market.setups import after, before, company, employing, kit, knows
from tests.scripting import battle, built_in, force, group, item, play, skaven, warband


def hire(roster, slug, *script, **fields):
    return play(TakeOnHireling(hireling=slug, **fields), roster, *script).roster


def met(slug, roster=None, **fields):
    return (roster or company()).but(tallies={"met": {slug: 1}}, **fields)


def why_not(roster, slug):
    return why_not_hire(roster, built_in(), built_in().get(Hireling, slug))


@pytest.mark.parametrize(
    ("slug", "script", "fee", "upkeep", "adds"),
    [
        ("halfling-scout", [], 15, 5, 5),
        ("dwarf-troll-slayer", ["Two axes"], 25, 10, 12),
        ("elf-ranger", [], 40, 20, 12),
        ("warlock", [1, 2], 30, 15, 16),
        ("freelancer", [], 50, 20, 21),
        ("pit-fighter", [], 30, 15, 22),
        ("ogre-bodyguard", ["Sword and axe"], 80, 30, 25),
        ("imperial-assassin", [], 40, 20, 22),
        ("tilean-marksman", [], 30, 15, 16),
        ("arabian-merchant", [], 20, 10, 10),
        ("beast-hunter", [], 35, 15, 18),
        ("roadwarden", [], 40, 20, 22),
    ],
)
def test_fees_upkeep_and_rating(slug, script, fee, upkeep, adds):
    roster = hire(company(phase="founding"), slug, *script)

    assert (100 - roster.gold, rating(roster, built_in()) - 25) == (fee, adds)
    assert [bill.gold for bill in bills(after(roster.but(phase="battle")))] == [upkeep]
    assert problems(roster.but(phase="market"), built_in()) == []


def test_an_ogre_is_outside_the_size_limit_and_carries_what_was_picked():
    zealots = (group(name, "zealot", of="witch-hunters", size=4) for name in "abc")

    roster = hire(warband(*zealots, of="witch-hunters"), "ogre-bodyguard", "Two clubs")

    assert roster.size == 12
    assert kit(roster, roster.groups[-1].id) == ["Light Armour", "Club", "Club"]


def test_a_warlock_arrives_with_two_spells():
    assert len(hire(company(), "warlock", 1, 4).groups[-1].spells) == 2


@pytest.mark.parametrize(
    ("first", "second", "why"),
    [("pit-fighter", "pit-fighter", "only one"), ("highwayman", "roadwarden", "will not serve"),
     ("roadwarden", "highwayman", "will not serve")],
)  # fmt: skip
def test_who_will_not_serve_together(first, second, why):
    with pytest.raises(BrokenLimit, match=why):
        hire(hire(company(), first), second)


def test_he_works_only_for_the_warbands_in_his_entry_unless_an_arbiter_says_so():
    with pytest.raises(BrokenLimit, match="does not work for Skaven"):
        hire(skaven(), "pit-fighter")
    assert play(TakeOnHireling(hireling="pit-fighter"), skaven(), waive=True).roster.hirelings


def test_a_favour_brings_a_hired_sword_with_no_fee():
    def favour(sequence):
        GainHireling().run(Scope(sequence, "favour"))

    roster = play(favour, company(), "Freelancer").roster

    assert (roster.gold, roster.hirelings[0].unit) == (100, "freelancer")


def test_the_elf_ranger_moves_an_exploration_die():
    roster = employing(company(), "elf-ranger")

    assert len(Subject(roster, built_in()).perks_in_warband(ExplorationShift)) == 1


@pytest.mark.parametrize(("roll", "shards"), [(1, 1), (2, 2)])
def test_the_highwayman_keeps_a_shard_on_a_one(roll, shards):
    assert after(employing(company(shards=2), "highwayman"), roll).shards == shards


def test_only_the_assassin_may_be_bought_weapons_and_he_keeps_them():
    roster = employing(employing(company(), "pit-fighter"), "imperial-assassin")
    fighter, assassin = (each.id for each in roster.hirelings)
    with pytest.raises(BrokenLimit):
        play(Buy(group=fighter, item="axe"), roster)
    with pytest.raises(BrokenLimit):
        play(Buy(group=assassin, item="shield"), roster)

    roster = play(Buy(group=assassin, item="axe"), roster).roster

    with pytest.raises(BrokenLimit, match="cannot be sold"):
        play(Sell(group=assassin, gear=roster.group(assassin).gear[-1].id), roster)


def merchant_visits(table, *script, **fields):
    roster = employing(company(**fields), "arabian-merchant")
    return play(TakeOption(warrior=roster.groups[-1].id, option=table), roster, *script).roster


@pytest.mark.parametrize(
    ("table", "script", "wares"),
    [
        ("black-market", [1], []),
        ("black-market", [2, 1, 3], [("Dark Venom", 30), ("3 x Black Lotus", 10)]),
        ("black-market", [3, 2], [("2 x Crimson Shade", 35)]),
        ("black-market", [4, 1, 1], [("Mandrake Root", 25), ("Mad Cap Mushrooms", 30)]),
        ("black-market", [5], [("Stiletto", 20)]),
        ("black-market", [6], [("Blowpipe", 25)]),
        ("foreign-wares", [1], []),
        ("foreign-wares", [2], [("Venom Ring", 20)]),
        ("foreign-wares", [4], [("Magic Carpet", 50), ("Tufenk", 15)]),
        ("foreign-wares", [5], [("Elven Cloak", 100)]),
        ("foreign-wares", [6], [("Cathayan Silk Clothes", 50)]),
        ("fencer", [1], [("Halfling Cookbook", 15)]),
        ("fencer", [2, "Sword"], [("Ithilmar Sword", 15)]),
        ("fencer", [3, "Sword"], [("Gromril Sword", 20)]),
        ("fencer", [4], [("Tome of Magic", 100)]),
        ("fencer", [5], [("Hunting Rifle", 100), ("Elf Bow", 18)]),
        ("fencer", [6], [("2 x Duelling Pistol", 30)]),
    ],
)
def test_the_merchants_markets(table, script, wares):
    roster = merchant_visits(table, *script)

    assert [
        (offer_name(each, built_in()), each.price) for each in offers(roster, built_in())
    ] == wares
    with pytest.raises(BrokenLimit, match="one search"):
        play(TakeOption(warrior=roster.groups[-1].id, option=table), roster)


def test_fenced_goods_are_alternatives_and_are_tested_once():
    roster = merchant_visits("fencer", 5)
    deal = BuyOffer(finder=roster.groups[-1].id, item="elf-bow", group="captain")

    roster = play(deal, roster, waive=True).roster

    assert (roster.gold, offers(roster, built_in())) == (82, [])
    assert kit(after(roster, 1), "captain") == []
    assert kit(after(after(roster, 2)), "captain") == ["Elf Bow"]


@pytest.mark.parametrize(("roll", "gold"), [(3, 108), (9, 110)])
def test_the_merchant_sells_for_more_up_to_the_full_price(roll, gold):
    roster = employing(company(stash=[item("sword")]), "arabian-merchant")
    felled = roster.but(tallies={"out-of-action": {roster.groups[-1].id: 1}})

    assert play(Sell(gear="sword"), roster, roll).roster.gold == gold
    assert play(Sell(gear="sword"), felled).roster.gold == 105


def test_a_character_is_found_strictly_under_a_searchers_initiative():
    seek = SeekCharacter(hireling="johann-the-knife", heroes=("captain", "hans"))
    roster = company(group("hans"))

    with pytest.raises(BrokenLimit, match="must first be found"):
        hire(play(seek, roster, 4, 3).roster, "johann-the-knife")
    roster = hire(play(seek, roster, 4, 2).roster, "johann-the-knife")

    assert roster.gold == 30
    with pytest.raises(BrokenLimit, match="one search"):
        play(SearchForItem(hero="hans", item="pistol"), roster)


def test_johann_takes_crimson_shade_for_his_fee_and_keeps_his_own_poison():
    roster = met("johann-the-knife", stash=(item("crimson-shade"),))

    roster = hire(roster, "johann-the-knife", in_kind=True)

    assert (roster.gold, kit(roster)) == (100, [])
    johann = roster.groups[-1]
    assert after(roster, items_used=[gear.id for gear in johann.gear]).groups[-1] == johann


@pytest.mark.parametrize(
    ("slug", "models", "adds"), [("aenur", 1, 100), ("ulli-and-marquand", 2, 60)]
)
def test_wanderers_serve_one_battle_and_stay_away_for_the_next(slug, models, adds):
    roster = hire(met(slug, gold=150), slug)
    assert (len(roster.hirelings), rating(roster, built_in()) - 25) == (models, adds)

    roster = after(roster.but(battles=2))

    assert (roster.hirelings, bills(roster)) == ([], [])
    assert "fight a battle without" in why_not(roster, slug)
    assert why_not(roster.but(battles=3), slug) == ""


def test_nicodemus_is_paid_in_shards_and_never_forgives():
    with pytest.raises(BrokenLimit, match="needs 1"):
        hire(met("nicodemus"), "nicodemus")
    roster = after(hire(met("nicodemus", shards=2), "nicodemus"))
    wizard = roster.groups[-1]

    assert len(wizard.spells) == 6
    assert play(SettleUpkeep(warrior=wizard.id), roster).roster.shards == 0
    gone = play(SettleUpkeep(warrior=wizard.id, how="let_go"), roster).roster
    assert "never returns" in why_not(gone.but(battles=9), "nicodemus")


@pytest.mark.parametrize(
    ("script", "stays", "upkeep"),
    [([3], False, []), ([4], True, [75]), ([6, "0"], True, []), ([6, "1"], False, [])],
)
def test_marianna_cannot_escape_her_past(script, stays, upkeep):
    roster = after(employing(company(), "marianna-chevaux"), *script)

    assert (bool(roster.hirelings), [bill.gold for bill in bills(roster)]) == (stays, upkeep)


def with_bertha():
    sisters = warband(
        group("mother", "sigmarite-matriarch", of="sisters-of-sigmar"), of="sisters-of-sigmar"
    )
    return hire(met("bertha-bestraufrung", sisters), "bertha-bestraufrung")


@pytest.mark.parametrize(
    ("gap", "dice", "comes"),
    [(49, [], False), (50, [5], False), (50, [6], True), (149, [4], False), (149, [5], True),
     (150, [4], True), (200, [2], False), (200, [3], True)],
)  # fmt: skip
def test_bertha_comes_only_against_a_stronger_enemy(gap, dice, comes):
    roster = with_bertha()
    forces = [force(roster, rating=25 + 105), force(skaven(), 1, rating=25 + gap)]

    roster = before(roster, *dice, battle=battle(roster, forces=forces))

    assert (bool(roster.hirelings), roster.leader != "mother") == (comes, comes)


def test_bertha_hands_back_command_after_her_battle():
    roster = after(with_bertha())

    assert (roster.hirelings, roster.leader) == ([], "mother")
    assert why_not(roster, "bertha-bestraufrung") == ""


def bidder(**fields):
    roster = company(group("hans"), **fields)
    enemy = force(employing(skaven(), "ulli-and-marquand"), 1)
    return after(roster, fought=battle(roster, forces=[force(roster), enemy]))


def bid(roster, gold, *script):
    return play(TakeOption(option="bid", number=gold), roster, *script).roster


def test_a_bid_for_ulli_and_marquand_is_paid_once_and_only_after_their_battle():
    assert bid(bidder(), 40).gold == 60
    for roster in (bid(bidder(), 40), after(company())):
        with pytest.raises(Refusal, match="not open"):
            bid(roster, 40)


def test_a_bid_beyond_the_treasury_takes_wyrdstone_then_equipment_then_the_leader():
    with pytest.raises(BrokenLimit, match="sell its wyrdstone"):
        bid(bidder(shards=1), 110)
    roster = bidder(stash=[item("sword"), item("axe")])

    assert kit(bid(roster, 110, "Sword")) == ["Axe"]
    ruined = bid(roster, 116, "He died")
    assert (ruined.gold, kit(ruined), ruined.leader) == (0, [], "hans")


@pytest.mark.parametrize(
    ("slug", "skills"),
    [
        ("elf-ranger", {"Fey", "Luck"}),
        ("dwarf-troll-slayer", {"Ferocious Charge", "Monster Slayer", "Berserker"}),
        ("imperial-assassin", {"Backstabber", "Hide in Shadows", "Unstoppable Charge"}),
        ("arabian-merchant", {"Stone Cutter", "Guardian"}),
    ],
)
def test_his_own_skills_are_open_to_him(slug, skills):
    roster = employing(company(), slug, *["Two axes"] * (slug == "dwarf-troll-slayer"))
    subject = Subject(roster, built_in(), roster.groups[-1].id)

    options = skill_options(subject, [f"{slug}-special"])

    assert {option.label for option in options if not option.barred} == skills


def test_the_assassin_has_two_places_for_what_he_is_bought():
    roster = employing(company(), "imperial-assassin")
    assassin = roster.groups[-1].id
    for weapon in ("axe", "mace", "bow", "sling"):
        roster = play(Buy(group=assassin, item=weapon), roster, draft=weapon).roster

    for weapon in ("spear", "crossbow"):
        with pytest.raises(BrokenLimit, match="leaves no place"):
            play(Buy(group=assassin, item=weapon), roster)


def test_the_merchants_guardian_comes_to_battle_with_him_and_adds_no_rating():
    plain = employing(company(), "arabian-merchant")
    merchant = plain.groups[-1]
    roster = plain.with_group(merchant.but(skills=tuple(knows("guardian"))))

    force = force_of(roster, built_in(), 0)

    guardian = force.models[-1]
    assert (guardian.unit_name, guardian.notes) == (
        "Guardian",
        "Sword, Light Armour, Shield, Helmet",
    )
    assert list(guardian.profile.values()) == [4, 4, 2, 4, 3, 1, 3, 1, 8]
    assert force.rating == 25 + 10
    assert len(force_of(roster, built_in(), 0, [merchant.id]).models) == 1
