import pytest

from rules.aftermath.resolver import aftermath
from rules.core.catalogue import Item
from rules.core.dice import parse_dice
from rules.core.hirelings import Hireling
from rules.core.refusal import Refusal
from rules.core.roster import Condition, Named
from rules.market import hiring
from rules.market.closing import CloseMarket
from rules.market.kit import Buy
from rules.market.options import TakeOption
from rules.market.recruiting import Hire, Recruit
from rules.market.wyrdstone import SellWyrdstone
from rules.running.battle import Fact
from rules.running.burden import burden_limit
from rules.running.moments import fire
from rules.running.quantities import rating
from rules.running.subject import Subject
from rules.warband.armour import armour_save
from rules.warband.quotes import quote, why_not_sold
from tests.rules.settings.campaigning import (
    begin,
    conditions,
    count,
    counters,
    end,
    fight,
    gains,
    result,
    stash,
    veterans,
)
from tests.scripting import built_in, group, item, play, stats_of, warband

KHEMRI = built_in(setting="khemri")
CLEAR, EVERYONE = 7, "Everyone drinks"
ARRIVED = (Condition(id="arrived", name="In the Desert", marks=("in-the-desert",)),)


def with_water(water, *extra, **fields):
    return veterans(*extra, counters=counters(water=water), conditions=ARRIVED, **fields)


def supplied(*script, roster=None):
    def open_the_market(sequence):
        fire(sequence, "market_opens")

    return play(open_the_market, roster or with_water(5), *script, rules=KHEMRI).roster


def deal(action, roster, *script):
    return play(action, roster, *script, rules=KHEMRI).roster


def test_three_battles_match_a_hand_count():
    # It arrives with 15 water and drinks 5. 1+2+4 finds 2 treasures; the city sells water at 2 gc.
    roster = fight(veterans(), KHEMRI, before=(CLEAR, EVERYONE), won=True, after=((1, 2, 4), 6, 2))
    assert (count(roster, "water"), roster.shards) == (10, 2)
    roster = deal(TakeOption(option="buy-water", number=3), roster)
    roster = deal(CloseMarket(), deal(SellWyrdstone(shards=2), roster))
    assert (count(roster, "water"), roster.gold) == (13, 100 - 6 + 55)

    # Heat takes 4 and drinking 5. A henchman dies, 6+6 is 3 treasures and a jackal worth 5 gc.
    roster = fight(
        roster, KHEMRI, before=(10, 4, EVERYONE), out=["lads-3"], after=(1, "Nobody", (6, 6), 5, 3)
    )
    assert (count(roster, "water"), roster.shards, roster.gold, roster.size) == (4, 3, 154, 4)

    # Hades doubles the need, so the heroes take all 4. One henchman passes out and carries nothing,
    # so the limit of 9 leaves room for 4 water beside 5 treasures at the oasis.
    roster = fight(deal(CloseMarket(), roster), KHEMRI, before=(3, 2, 5, 6), after=((2, 5), 12, 3))
    assert (count(roster, "water"), roster.shards, roster.gold) == (4, 5, 154)
    assert [line.xp for line in roster.groups] == [61, 60, 12]
    assert conditions(roster, "lads-2") == []


def test_the_limit_is_that_of_the_worked_example():
    roster = warband(
        group("boss", "mercenary-captain", stats={"S": 4}, gear=["horse"]),
        group("lads", "warrior", size=5),
        group("more", "warrior", size=3),
    )

    assert burden_limit(Subject(roster, KHEMRI)) == 4 + 8 * 3 + 2 * 3


def test_dogs_the_possessed_and_the_injured_carry_nothing_and_a_bota_bag_adds_one():
    roster = veterans(group("otto", gear=["wardog", "bota-bag"]))
    hurt = roster.with_warrior(roster.find("hans")[1].but(games_to_miss=1))
    cult = "cult-of-the-possessed"
    possessed = warband(
        group("boss", "magister", of=cult), group("it", "possessed", of=cult), of=cult
    )

    assert [burden_limit(Subject(r, KHEMRI)) for r in (roster, hurt, possessed)] == [19, 16, 3]


@pytest.mark.parametrize(("water", "left"), [(18 + 3, 21 - 8), (18 + 4, 22 - 9)])
def test_a_horse_drinks_two_or_three_when_it_carries_over_its_strength(water, left):
    roster = with_water(water, group("otto", gear=["horse"]))

    assert count(begin(roster, KHEMRI, CLEAR, EVERYONE)[0].roster, "water") == left


def test_the_undead_drink_nothing_and_ignore_the_heat():
    roster = warband(
        group("count", "vampire", of="undead"),
        group("dreg", "dreg", of="undead"),
        of="undead",
        counters=counters(water=5),
        conditions=ARRIVED,
    )

    after = begin(roster, KHEMRI, 3)[0].roster

    assert count(after, "water") == 3
    assert [stats_of(after, who, KHEMRI)["WS"] for who in ("count", "dreg")] == [4, 0]


def test_robes_halve_the_heat():
    roster = with_water(15, group("otto", gear=["nomad-robes"]))

    after = begin(roster, KHEMRI, 3, EVERYONE)[0].roster

    assert count(after, "water") == 15 - 5 * 2 - 1
    assert [stats_of(after, who, KHEMRI)["WS"] for who in ("hans", "otto")] == [2, 3]


def test_rain_fills_what_treasure_leaves_room_for():
    after, record = begin(with_water(1, shards=4), KHEMRI, 2, EVERYONE)

    assert count(after.roster, "water") == 15 - 4 - 5
    assert [event.row for event in record.set_up_events] == ["rain"]


def test_heroes_drink_first_and_the_player_says_who_else():
    outcome, record = begin(with_water(3), KHEMRI, CLEAR, ["Lads-2"], 3, 4, 3)

    assert count(outcome.roster, "water") == 0
    assert [conditions(outcome.roster, f"lads-{n}") for n in (1, 2, 3)] == [[], [], ["Weakened"]]
    assert record.fighter("lads-3").profile["T"] == 2


def test_with_too_little_for_the_heroes_nobody_else_drinks():
    outcome, _ = begin(with_water(1), KHEMRI, CLEAR, ["Hans"], finished=False)

    assert [q.about for q in outcome.questions] == ["Boss", "Lads-1", "Lads-2", "Lads-3"]


def test_water_can_be_held_back():
    outcome, _ = begin(with_water(9), KHEMRI, CLEAR, "Ration it", [], 1, 1, 1)

    assert count(outcome.roster, "water") == 7


def test_each_failure_in_a_row_adds_one_and_drinking_clears_them():
    roster = with_water(4)
    for who in ("lads-1", "lads-3"):
        roster = roster.with_warrior(roster.find(who)[1].but(counters=counters(thirst=2)))

    outcome, record = begin(roster, KHEMRI, CLEAR, ["Lads-1", "Lads-2"], 4, 4)

    assert [count(outcome.roster.find(w)[1], "thirst") for w in ("lads-1", "lads-3")] == [0, 3]
    assert [fighter.id for fighter in record.forces[0].unfit] == ["lads-3"]


def test_an_absent_warrior_fails_without_a_test():
    roster = with_water(4)
    roster = roster.with_warrior(roster.find("lads-3")[1].but(games_to_miss=1))

    outcome, _ = begin(roster, KHEMRI, CLEAR, ["Lads-1", "Lads-2"], 1)

    assert conditions(outcome.roster, "lads-3") == ["Parched"]


def test_a_thirsty_horse_tires_or_dies():
    roster = with_water(6, group("otto", gear=["horse"]))
    script = (CLEAR, ["Lads-1", "Lads-2", "Lads-3"])

    tired, dead = (begin(roster, KHEMRI, *script, die)[0].roster for die in (3, 6))

    assert burden_limit(Subject(tired, KHEMRI)) == 18
    assert burden_limit(Subject(supplied(7, 1, roster=tired), KHEMRI)) == 24
    assert dead.group("otto").gear == ()


def test_what_cannot_be_carried_is_left_as_the_player_chooses():
    after = ((5, 6), "1 water and 1 treasure", 7, 1)

    roster = fight(with_water(10, shards=10), KHEMRI, before=(CLEAR, EVERYONE), after=after)

    assert (count(roster, "water"), roster.shards) == (4, 11)


def test_a_gourd_gives_water():
    roster = with_water(6, group("otto", xp=57, gear=["magic-gourd"]))
    after = (3, 5, (1, 2, 3), 7, 1)

    roster = fight(
        roster, KHEMRI, before=(CLEAR, EVERYONE), after=after, items_used=("otto-gear-0",)
    )

    assert count(roster, "water") == 3


@pytest.mark.parametrize(
    "action",
    [
        SellWyrdstone(shards=1),
        Buy(item="sword"),
        Hire(unit="warrior"),
        TakeOption(option="buy-water", number=1),
    ],
)
@pytest.mark.parametrize("script", [(3,), (11, 2), (9, "Fight, and lose", [])])
def test_with_no_supply_source_nothing_is_traded(action, script):
    with pytest.raises(Refusal, match=r"No Market|not open"):
        deal(action, supplied(*script, roster=with_water(5, shards=1)))


def test_a_merchant_is_a_quarter_dearer_and_has_nothing_above_rare_8():
    roster = supplied(5, 4)
    subject = Subject(roster, KHEMRI, "boss")

    assert deal(Buy(item="light-armour"), roster).gold == 75
    assert deal(Hire(unit="warrior"), roster).gold == 100 - 31
    assert deal(Buy(item="rope-and-hook"), roster).gold == 100 - 6
    assert not why_not_sold(subject, KHEMRI.get(Item, "healing-herbs"))
    assert "too rare" in why_not_sold(subject, KHEMRI.get(Item, "pistol"))
    with pytest.raises(Refusal, match="Desert Merchant"):
        deal(Hire(unit="youngblood"), roster)


def test_a_merchant_marks_up_the_rolled_part_of_a_price_too():
    herbs = quote(Subject(supplied(5, 4), KHEMRI, "boss"), KHEMRI.get(Item, "healing-herbs"))

    assert parse_dice(herbs.cost).amount(12) == (20 + 12) * 5 // 4


def test_water_is_bought_up_to_the_limit_and_sold_for_half():
    roster = supplied(5, 3)

    assert gains(deal(TakeOption(option="buy-water", number=10), roster), roster) == {
        "gold": -30,
        "water": 10,
    }
    assert gains(deal(TakeOption(option="sell-water", number=5), roster), roster) == {
        "gold": 7,
        "water": -5,
    }
    with pytest.raises(Refusal, match="room for 10 more Water"):
        deal(TakeOption(option="buy-water", number=11), roster)
    with pytest.raises(Refusal, match="has 5 Water"):
        deal(TakeOption(option="sell-water", number=6), roster)


def test_nomads_make_everything_rarer_and_pay_less():
    roster = supplied(9, "Trade", 1, roster=with_water(5, shards=1))

    terms = quote(Subject(roster, KHEMRI, "boss"), KHEMRI.get(Item, "light-armour"))

    assert (terms.cost, terms.rarity) == ("25", 3)
    assert deal(SellWyrdstone(shards=1), roster).gold == 135


def test_beaten_nomads_leave_their_water_and_common_goods():
    roster = supplied(10, "Fight, and win", [])

    terms = quote(Subject(roster, KHEMRI, "boss"), KHEMRI.get(Item, "light-armour"))

    assert (count(roster, "water"), terms.cost, terms.rarity) == (15, "0", 6)


def test_a_signpost_adds_three_and_a_guide_one():
    signpost = result("khemri", "khemri-triples", "signpost", roster=with_water(5))
    guided = deal(hiring.TakeOnHireling(hireling="nomad-scout"), with_water(5))

    assert count(supplied(8, 3, roster=signpost), "water") == 15
    assert "Desert Merchant" in conditions(supplied(3, "1 more", 2, roster=guided))


def test_a_rescued_caravan_sells_at_half_price_even_in_the_empty_desert():
    roster = supplied(2, roster=result("khemri", "khemri-four-of-a-kind", "besieged-caravan"))

    assert deal(Buy(item="light-armour"), roster).gold == 90


def test_few_hired_swords_come():
    def refusal(slug):
        return hiring.why_not_hire(veterans(), KHEMRI, KHEMRI.get(Hireling, slug))

    assert not refusal("ogre-bodyguard")
    assert "Far from Mordheim" in refusal("warlock")


@pytest.mark.parametrize(
    ("slug", "cost", "rarity"),
    [
        ("pistol", "15", 9),
        ("tears-of-shallaya", "10+2D6", 12),
        ("repeater-crossbow", "40", 7),
        ("halfling-cookbook", "35+3D6", 8),
        ("venom-ring", "20+2D6", 10),
        ("bota-bag", "5", 0),
        ("sword", "10", 0),
    ],
)
def test_the_price_chart(slug, cost, rarity):
    subject, wanted = Subject(veterans(), KHEMRI, "boss"), KHEMRI.get(Item, slug)

    terms = quote(subject, wanted)

    assert (terms.cost, terms.rarity, why_not_sold(subject, wanted)) == (cost, rarity, "")


def test_its_wares_are_not_in_mordheim_and_some_of_mordheims_are_not_here():
    def sold(slug, rules):
        return not why_not_sold(Subject(veterans(), rules), rules.get(Item, slug))

    assert [sold("nomad-robes", rules) for rules in (KHEMRI, built_in())] == [True, False]
    assert [sold("elven-cloak", rules) for rules in (KHEMRI, built_in())] == [False, True]


@pytest.mark.parametrize(
    ("table", "row", "script", "gained"),
    [
        ("doubles", "stash", ("Hans", 3), {"shards": 1}),
        ("doubles", "lost-pouch", (1,), {"gold": 1, "lucky-charm": 1}),
        ("doubles", "lost-pouch", (5,), {"gold": 5}),
        ("doubles", "skeleton", (2, 4), {"gold": 4}),
        ("doubles", "skeleton", (3,), {"club": 1}),
        ("doubles", "skeleton", (4,), {"spear": 1}),
        ("doubles", "skeleton", (5,), {"sword": 1}),
        ("doubles", "skeleton", (6,), {"light-armour": 1}),
        ("doubles", "dead-camel", (2, 6), {"nehekharan-map": 1}),
        ("doubles", "dead-camel", (4, 9), {"gold": 9}),
        ("doubles", "dead-camel", (5,), {"sword": 1, "dagger": 1}),
        ("doubles", "jackal", (3,), {"gold": 3}),
        ("triples", "lamp-of-the-djinn", (), {"lamp-of-the-djinn": 1}),
        ("triples", "pool", (8,), {"water": 8}),
        ("triples", "old-campsite", (11,), {"gold": 11}),
        ("triples", "lost-zombie", (1,), {"club": 1}),
        ("triples", "lost-zombie", (2, 4), {"gold": 7}),
        ("triples", "lost-zombie", (3,), {"sword": 1}),
        ("triples", "lost-zombie", (4,), {"lucky-charm": 1}),
        ("triples", "lost-zombie", (5,), {"throwing-knives": 1}),
        ("triples", "lost-zombie", (6,), {"light-armour": 1}),
        ("triples", "rare-herb", (2, "Boss", "Hans"), {"xp": 2}),
        ("four-of-a-kind", "deep-well", (), {"water": 15}),
        ("four-of-a-kind", "lost-treasure", (), {"shards": 2}),
        ("four-of-a-kind", "wadi", (20,), {"gold": 20}),
        ("four-of-a-kind", "mausoleum", ("Loot it", 4), {"gold": 40}),
        ("four-of-a-kind", "mausoleum", ("Seal it", 2, "Boss", "Boss"), {"xp": 2}),
        ("five-of-a-kind", "treasury", (6,), {"gold": 60}),
        (
            "five-of-a-kind",
            "snake-pit",
            (7, 5, 4, 4, 2),
            {"gold": 7, "duelling-pistol": 1, "sword": 1, "shards": 2},
        ),
        ("five-of-a-kind", "snake-pit", (7, 4, 3, 3), {"gold": 7}),
        ("five-of-a-kind", "boulder-race", ("Hans", 8), {"gold": 50, "xp": 1}),
        ("five-of-a-kind", "boulder-race", ("Hans", 9), {"xp": -57}),
        ("five-of-a-kind", "maze", ((6, 1), 1), {"xp": -57}),
        ("five-of-a-kind", "ruined-temple", (3, 8), {"shards": 3, "wardog": 1}),
        ("six-of-a-kind", "tomb-of-the-king", ("Hans", 2, 4), {"shards": 5}),
        ("six-of-a-kind", "tomb-of-the-king", ("Hans", 1), {"xp": -57}),
        (
            "six-of-a-kind",
            "sphinx",
            ("Hans", 6, 20, 4, 2, 4, 5, 4, 3, 5, 5, 4),
            {
                "gold": 100,
                "shards": 2,
                "snake-charmers-flute": 1,
                "heavy-armour": 1,
                "gem": 3,
                "holy-relic": 1,
                "nomad-robes": 1,
            },
        ),
        (
            "six-of-a-kind",
            "slaughtered-warband",
            (10, 6, 4, 1, 5, 5, 2, 3, 3, 2, 1, 5, 2, 2, 3, 4, 5),
            {
                "gold": 50,
                "dagger": 6,
                "light-armour": 1,
                "heavy-armour": 1,
                "halberd": 2,
                "sword": 3,
                "shield": 1,
                "handgun": 2,
                "helmet": 3,
                "pistol": 5,
            },
        ),
        (
            "six-of-a-kind",
            "slaughtered-warband",
            (3, 1, 3, 4, 4, 2, 1, 4, 1, 3),
            {"gold": 15, "dagger": 1},
        ),
        ("six-of-a-kind", "lamp-of-the-djinn", (), {"lamp-of-the-djinn": 1}),
        ("six-of-a-kind", "flying-carpet", (), {"magic-carpet": 1}),
        ("six-of-a-kind", "magic-rope", (), {"magic-rope": 1}),
    ],
)
def test_what_exploration_finds(table, row, script, gained):
    assert gains(result("khemri", f"khemri-{table}", row, *script)) == gained


def test_the_madman_depends_on_who_finds_him():
    undead = warband(group("count", "vampire", of="undead"), of="undead")
    skaven = warband(group("adept", "assassin-adept", of="skaven"), of="skaven")

    assert conditions(result("khemri", "khemri-doubles", "madman")) == ["Madman's Tales"]
    assert result("khemri", "khemri-doubles", "madman", roster=undead).henchmen[0].unit == "zombie"
    assert gains(result("khemri", "khemri-doubles", "madman", roster=skaven), skaven) == {"xp": 1}


def test_a_mule_costs_three_water():
    roster = result(
        "khemri", "khemri-four-of-a-kind", "lost-mule", "Water it", roster=with_water(3)
    )

    assert (count(roster, "water"), stash(roster)) == (0, {"mule": 1})
    assert burden_limit(Subject(veterans(stash=(item("mule"),)), KHEMRI)) == 21


def test_each_academic_skill_helps_with_the_riddle():
    learned = [Named(slug=slug, name=slug) for slug in ("haggle", "streetwise", "sprint")]
    roster = veterans(group("sage", skills=learned))

    def games_missed(*script):
        after = result("khemri", "khemri-six-of-a-kind", "sphinx", "Sage", *script, roster=roster)
        return after.find("sage")[1].games_to_miss

    assert (games_missed(3), games_missed(4, 5, *[1] * 7)) == (1, 0)


def test_nomads_have_three_henchmen_for_hire():
    roster = supplied(9, "Trade", 1, roster=with_water(5, gold=500))
    roster = deal(Hire(unit="warrior", count=2), roster)
    group_id = roster.groups[-1].id

    assert deal(Recruit(group=group_id), roster).size == 8
    for too_many in (Recruit(group=group_id, count=2), Hire(unit="marksman", count=2)):
        with pytest.raises(Refusal, match="Only 3 warriors can be hired in this market"):
            play(too_many, roster, rules=KHEMRI, draft="later")


@pytest.mark.parametrize(("die", "fielded"), [(2, 1), (3, 0)])
def test_a_worn_out_wardog_stays_off_the_table(die, fielded):
    roster = with_water(6, group("otto", gear=["wardog"]))

    ours = begin(roster, KHEMRI, CLEAR, ["Lads-1", "Lads-2", "Lads-3"], die)[1].forces[0]

    assert (len(ours.fighters), len(ours.beasts)) == (6, fielded)


def test_a_hero_fights_on_foot_and_his_worn_out_horse_runs_no_risk():
    roster = with_water(6, group("otto", xp=57, gear=["horse"]))
    outcome, record = begin(roster, KHEMRI, CLEAR, ["Lads-1", "Lads-2", "Lads-3"], 3)
    on_foot = Subject(outcome.roster, KHEMRI, "otto")
    assert (armour_save(on_foot), "mounted" in on_foot.tags) == (None, False)
    assert record.forces[0].rating == rating(roster, KHEMRI)

    # His injury roll, exploration and supplies: nothing is rolled for the horse.
    after = play(
        aftermath, outcome.roster, 41, (1, 2), 7, 1, rules=KHEMRI, battle=end(record, "otto")
    )

    assert armour_save(Subject(after.roster, KHEMRI, "otto")) == 6


def test_a_henchman_with_a_worn_out_mount_does_not_fight():
    roster = with_water(6, group("rider", "warrior", gear=["horse"]))

    ours = begin(roster, KHEMRI, CLEAR, ["Lads-1", "Lads-2", "Lads-3", "Rider-1"], 3)[1].forces[0]

    assert [fighter.id for fighter in ours.unfit] == ["rider-1"]


def after_a_tomb(warrior, fact, *script):
    facts, before = (Fact(warrior=warrior, name=fact),), (CLEAR, EVERYONE)
    return fight(with_water(5), KHEMRI, before=before, facts=facts, after=(*script, 7, 1))


def test_a_gunshot_in_a_tomb_costs_a_game():
    assert after_a_tomb("hans", "deafened-in-a-tomb", (1, 2)).find("hans")[1].games_to_miss == 1


def test_one_who_flees_a_tomb_by_the_wrong_exit_may_be_lost():
    def fled(warrior, *script):
        return after_a_tomb(warrior, "lost-in-a-tomb", *script)

    assert not fled("lads-1", 1, (1, 2)).has("lads-1")
    assert fled("hans", 2, (1, 2)).find("hans")[1].games_to_miss == 1
    assert fled("hans", 3, (6,)).shards == 2
    assert fled("hans", 5, (1, 2)).group("hans").xp == 58


def test_mandrake_root_is_rarer_in_the_desert():
    assert quote(Subject(veterans(), KHEMRI, "boss"), KHEMRI.get(Item, "mandrake-root")).rarity == 9
