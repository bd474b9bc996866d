import pytest

from rules.aftermath.captives import SettleCaptive
from rules.core.catalogue import Item
from rules.market.offers import offers
from rules.market.searching import rarity_bonuses
from rules.running.subject import Subject
from rules.scenarios.forces import force_of
from rules.warband.armour import armour_save
from rules.warband.quotes import quote
from tests.rules.hirelings.employing import (
    against,
    cult,
    fought,
    hire,
    take,
    upkeep,
    why_not,
    with_a,
)
from tests.rules.market.setups import before, company, kit
from tests.scripting import built_in, group, play, skaven, stats_of, warband


def undead():
    return warband(group("count", "vampire", of="undead"), of="undead")


@pytest.mark.parametrize(
    ("market", "script", "ware"),
    [("black-market", [2, 2], ("spider-spittle", 30)),
     ("black-market", [5], ("cathayan-longsword", 75)),
     ("exotic-wares", [2], ("gromril-armour", 150)), ("exotic-wares", [5], ("tome-of-magic", 200))],
)  # fmt: skip
def test_the_cathayan_merchants_markets(market, script, ware):
    roster, merchant = with_a("cathayan-merchant")

    [offer] = offers(take(roster, merchant, market, *script), built_in())

    assert (offer.item, offer.price) == ware


def test_a_lesser_artefact_costs_seventy_five_and_ten_times_a_die():
    roster, merchant = with_a("cathayan-merchant")

    roster = take(roster, merchant, "black-market", 6, 2, "pay", 8)

    assert (roster.gold, kit(roster)) == (5, ["Fortune Ring"])


@pytest.mark.parametrize(
    ("script", "gold", "size", "stays"),
    [([2], 100, 1, False), ([4], 100, 1, True), ([5, 2], 105, 1, True), ([9, 2], 110, 1, True),
     ([10, "Raise it as a Zombie"], 100, 2, True), ([11, "Sell it", 2], 104, 1, True)],
)  # fmt: skip
def test_grave_robbing(script, gold, size, stays):
    roster, robber = with_a("grave-robber", roster=undead())

    roster = take(roster, robber, "rob-graves", *script)

    assert (roster.gold, roster.size, roster.has(robber)) == (gold, size, stays)


def test_the_ninja_costs_seventy_and_three_dice_and_is_no_loss_for_a_rout():
    roster = hire(company(), "ninja", 11)

    assert roster.gold == 19
    assert force_of(roster, built_in(), 0).fighters[-1].casualty_percent == 0
    assert fought(roster).hirelings == []


def test_the_swordsmith_finds_blades_better_for_every_two_experience():
    roster, _ = with_a("swordsmith")
    roster = roster.but(groups=(roster.groups[0], roster.groups[1].but(xp=5)))
    captain = Subject(roster, built_in(), "captain")

    assert rarity_bonuses(captain, built_in().get(Item, "dragon-sword")) == [
        ("Master Craftsman", 2)
    ]
    assert rarity_bonuses(captain, built_in().get(Item, "handgun")) == []


@pytest.mark.parametrize(("roster", "gold"), [(company(), 90), (skaven(), 85)])
def test_the_beggar_asks_more_of_an_evil_warband(roster, gold):
    assert hire(roster, "beggar").gold == gold


def test_the_beggar_adds_an_exploration_die_if_he_is_standing():
    roster, beggar = with_a("beggar")

    assert fought(roster, (3, 4), explores=True).shards == 2
    assert fought(roster, 6, (3,), out=[beggar], explores=True).shards == 1


@pytest.mark.parametrize(
    ("script", "comes", "misses"),
    [([8], True, 0), ([9], False, 0), ([2, 3], False, 0), ([12, 4], False, 1)],
)
def test_summoning_a_fury_costs_the_fee_whatever_comes_of_it(script, comes, misses):
    roster = hire(cult(), "chaos-fury", *script)

    assert (roster.gold, bool(roster.hirelings)) == (70, comes)
    assert roster.find("magister")[1].games_to_miss == misses


def test_a_fury_goes_when_its_summoner_does():
    roster = hire(cult(group("mutant", "mutant", of="cult-of-the-possessed")), "chaos-fury", 7)

    assert before(roster).hirelings
    assert not before(roster.but(groups=roster.groups[1:], leader="mutant")).hirelings


def test_the_slayer_pirate_knows_where_to_find_ale_but_drinks_some():
    captain = Subject(with_a("dwarf-slayer-pirate")[0], built_in(), "captain")

    terms = quote(captain, built_in().get(Item, "bugmans-ale"))

    assert (terms.rarity, terms.cost) == (6, "50+5D6")


def test_the_emissary_has_his_gods_gift():
    roster, emissary = with_a("emissary-of-chaos", "Khorne")
    assert stats_of(roster, emissary)["A"] == 2

    roster, emissary = with_a("emissary-of-chaos", "Tzeentch", 1)
    assert (len(roster.group(emissary).spells), roster.group(emissary).skill_lists) == (
        1,
        ("academic",),
    )


def test_the_lantern_bearer_adds_three_to_the_exploration_total():
    roster, _ = with_a("goblin-lantern-bearer")

    assert [fought(roster, (die,), explores=True).shards for die in (2, 3)] == [1, 2]


@pytest.mark.parametrize(
    ("gold", "script", "saved", "left", "owed"),
    [
        (100, [3], [], 100, 15),
        (100, [4, "Pay 15 gc"], ["Sword"], 85, 0),
        (100, [4, "Do not pay"], [], 100, 15),
        (14, [4, "It will be paid"], ["Sword"], 14, 15),
        (14, [4, "He keeps the equipment"], [], 14, 15),
    ],
)
def test_the_gravesman_saves_equipment_on_a_four_if_he_is_paid(gold, script, saved, left, owed):
    roster, _ = with_a("gravesman", roster=company(group("hans", gear=["sword"]), gold=gold))

    roster = fought(before(roster), 11, *script, out=["hans"])

    assert (roster.has("hans"), kit(roster)) == (False, saved)
    assert (roster.gold, upkeep(roster)) == (left, owed)


def test_the_gravesman_is_paid_once_for_two_dead_heroes():
    heroes = group("hans", gear=["sword"]), group("otto", gear=["axe"])
    roster, _ = with_a("gravesman", roster=company(*heroes))

    roster = fought(before(roster), 11, 4, "Pay 15 gc", 11, 4, out=["hans", "otto"])

    assert (sorted(kit(roster)), roster.gold, upkeep(roster)) == (["Axe", "Sword"], 85, 0)


@pytest.mark.parametrize(
    ("slug", "save"),
    [("freelancer", 3), ("roadwarden", 4), ("highwayman", 6), ("halfling-knight", 2),
     ("headless-horseman", 5), ("imperial-tactician", 4), ("hobgoblin-scout", 5)],
)  # fmt: skip
def test_a_save_counts_his_mount_and_his_own_armour(slug, save):
    roster, him = with_a(slug)

    assert armour_save(Subject(roster, built_in(), him)) == save


@pytest.mark.parametrize(("of", "owed"), [("reikland", 20), ("middenheim", 10)])
def test_the_white_wolf_halves_his_upkeep_for_middenheim(of, owed):
    roster = warband(group("boss", "mercenary-captain", of=of), of=of)

    assert upkeep(fought(with_a("knight-of-the-white-wolf", roster=roster)[0])) == owed


def test_the_white_wolf_will_not_join_or_stay_with_a_warrior_priest():
    priestly, _ = with_a("warrior-priest-of-sigmar", 1)
    roster, knight = with_a("knight-of-the-white-wolf", roster=priestly)

    assert why_not(priestly, "knight-of-the-white-wolf")
    assert not before(roster).has(knight)


def test_the_gnoblar_will_not_join_or_stay_with_anyone_frightening():
    roster, gnoblar = with_a("ninja-gnoblar")

    assert why_not(undead(), "ninja-gnoblar")
    assert before(roster).has(gnoblar)
    assert not before(with_a("ogre-bodyguard", "Two axes", roster=roster)[0]).has(gnoblar)


def test_the_slave_masters_mark_is_captured():
    assert against("ogre-slave-master", taken_in_chains="hans").find("hans")[1].captor


@pytest.mark.parametrize(
    ("gold", "left", "paid", "home"), [(100, 60, 40, True), (39, 39, 0, False)]
)
def test_the_slaver_sells_a_hero_back_for_ten_times_a_die(gold, left, paid, home):
    owner = against("slaver", felled_by_the_slaver="hans").but(gold=gold)
    captor, _ = with_a("slaver", roster=skaven())
    deal = SettleCaptive(
        owner="ours", captor="theirs", warrior="hans", fate="slavers-price", name="Hans"
    )

    rosters = play(deal, captor, 4, others=(owner,)).rosters

    assert (rosters["ours"].gold, rosters["theirs"].gold) == (left, 100 + paid)
    assert rosters["ours"].has("hans") == home


def test_the_ungor_takes_ten_crowns_when_he_runs_off():
    roster, ungor = with_a("ungor-trapper")

    assert fought(roster, 3, out=[ungor]).gold == 90


@pytest.mark.parametrize(("roll", "save"), [(1, 6), (2, 5), (3, 5), (4, 6)])
def test_the_weaponsmith_improves_the_heroes_armour(roll, save):
    hans = group("hans", gear=["light-armour", "helmet"])

    roster = before(with_a("weaponsmith", roster=company(hans))[0], roll)

    assert armour_save(Subject(roster, built_in(), "hans")) == save


@pytest.mark.parametrize(
    ("phase", "script", "wounds", "barred"),
    [("founding", [], 4, ""), ("market", [2], 2, "Building a Goliath")],
)
def test_a_goliath_costs_the_liche_wounds_and_the_searches(phase, script, wounds, barred):
    of = "restless-dead"
    roster = warband(group("liche", "liche", of=of), of=of, gold=300, phase=phase)

    roster = hire(roster, "bone-goliath", *script)

    assert (roster.gold, stats_of(roster, "liche")["W"]) == (75, wounds)
    assert Subject(roster, built_in(), "liche").why_barred("searching") == barred


def test_the_chained_mark_gives_up_his_equipment_and_is_freed_or_runs_off():
    def settled(rosters, fate):
        deal = SettleCaptive(owner="ours", captor="theirs", warrior="hans", fate=fate, name="Hans")
        return play(deal, rosters["theirs"], others=(rosters["ours"],)).rosters

    owner = against("ogre-slave-master", taken_in_chains="hans")
    captor, _ = with_a("ogre-slave-master", roster=skaven())

    chained = settled({"ours": owner, "theirs": captor}, "chain-the-mark")

    assert chained["ours"].find("hans")[1].captor
    assert (kit(chained["theirs"]), kit(chained["ours"], "hans")) == (["Sword"], [])
    assert not settled(chained, "ransom")["ours"].find("hans")[1].open_conditions
    assert not settled(chained, "mark-ran-off")["ours"].has("hans")
