import pytest

from rules.core.catalogue import Item
from rules.core.roster import Condition, Named
from rules.core.tables import Table
from rules.market.closing import CloseMarket
from rules.market.hiring import TakeOnHireling
from rules.market.kit import Buy, Sell
from rules.market.searching import SearchForItem
from rules.market.wyrdstone import SellWyrdstone
from rules.running.battle import Event, Fact
from rules.running.subject import Subject
from rules.warband.quotes import quote, why_not_sold
from tests.rules.settings.campaigning import (
    begin,
    conditions,
    fight,
    gains,
    result,
    stash,
    veterans,
)
from tests.scripting import built_in, group, play, stats_of, warband

LUSTRIA = built_in(setting="lustria")
DRY, JUNGLE = (4,), "In the jungle"
GUIDE = Condition(id="guide", name="Guide", marks=("guide",), harmful=False, lasts="market")


def guided(**fields):
    boss, _, lads = veterans().groups
    hans = group("hans", xp=57, **fields)
    return warband(boss, hans.but(members=(hans.members[0].but(conditions=(GUIDE,)),)), lads)


def found(table, row, *script, roster=None):
    return result("lustria", f"lustria-{table}", row, *script, roster=roster or guided())


def deal(action, roster, *script):
    return play(action, roster, *script, rules=LUSTRIA).roster


def staying(*script, roster=None):
    """After a lost battle whose exploration finds one valuable."""
    return fight(roster or veterans(), LUSTRIA, before=DRY, after=("Boss", (1, 2), *script))


def terms(roster, item):
    quoted = quote(Subject(roster, LUSTRIA, "boss"), LUSTRIA.get(Item, item))
    return quoted.cost, quoted.rarity


def test_three_battles_match_a_hand_count():
    # 4+4+5 is 3 valuables and an Onyx Spear. They fetch 70 gc, of which Santa Magritta takes 7.
    roster = fight(
        veterans(), LUSTRIA, before=DRY, won=True, after=("Hans", (4, 4, 5), "Santa Magritta", 3, 2)
    )
    roster = deal(SellWyrdstone(shards=3), roster)
    roster = deal(Sell(gear=roster.stash[0].id), roster)
    roster = deal(CloseMarket(), deal(Buy(item="sword"), roster))
    assert roster.gold == 100 + 63 + 10 - 7

    # Hans rolls 65 and kills the Cold One. A lad kills a plant, and Boss explores alone.
    plant = Event(table="jungle-hazards", row="man-eating-plant")
    after = (65, "He killed it", "It did", 4, (6,), JUNGLE)
    roster = fight(roster, LUSTRIA, before=(12,), out=["hans"], events=(plant,), after=after)
    assert (roster.gold, roster.shards) == (166 + 50 + 4, 2)

    # 5+5+5 is 3 valuables, and beads worth 9 gc.
    roster = fight(
        deal(CloseMarket(), roster),
        LUSTRIA,
        before=(10,),
        won=True,
        after=("Boss", (5, 5, 5), 9, "Nuevo Luccini"),
    )
    assert (roster.gold, roster.shards, stash(roster)) == (229, 5, {"sword": 1})
    assert [line.xp for line in roster.groups] == [57 + 3 + 2, 57 + 3 + 2, 9 + 3]
    assert conditions(roster) == ["In Nuevo Luccini"]


@pytest.mark.parametrize(
    ("table", "row", "script", "item", "worth"),
    [
        ("doubles", "metal-axe", (), "axe", 5),
        ("doubles", "stone-mace", (4,), "mace", 4),
        ("doubles", "sacrificial-dagger", (6,), "dagger", 6),
        ("doubles", "onyx-spear", (), "spear", 10),
        ("doubles", "obsidian-shield", (12,), "shield", 12),
        ("doubles", "obsidian-buckler", (11,), "buckler", 11),
        ("triples", "cranium-helmet", (12,), "helmet", 12),
        ("four-of-a-kind", "gold-inlaid-armour", (24,), "heavy-armour", 24),
        ("four-of-a-kind", "feather-cloak", (18,), "feather-cloak", 18),
    ],
)
def test_a_find_can_be_used_or_sold_for_its_own_worth(table, row, script, item, worth):
    roster = found(table, row, *script)

    assert gains(roster) == {item: 1}
    assert gains(deal(Sell(gear=roster.stash[0].id), roster)) == {"gold": worth}


@pytest.mark.parametrize(
    ("table", "row", "script", "gained"),
    [
        ("triples", "dart-trap", (12, "He stayed up"), {"gold": 12}),
        ("triples", "dart-trap", (7, "He fell", 66), {"gold": 7, "xp": 1}),
        ("triples", "stegadon-bone-armour", (), {"stegadon-bone-armour": 1, "helmet": 1}),
        ("triples", "exotic-fur", (12,), {"gold": 12}),
        ("triples", "beads", (12,), {"gold": 12}),
        ("triples", "marketplace", (2, 3), {"short-bow": 3}),
        ("triples", "marketplace", (3, 2), {"dagger": 2}),
        ("triples", "marketplace", (4,), {"blowpipe": 1}),
        ("triples", "marketplace", (5,), {"spear": 1}),
        ("triples", "marketplace", (6,), {"hunting-arrows": 1}),
        ("four-of-a-kind", "skink-corpse", (3,), {"short-bow": 1, "dark-venom": 3}),
        ("four-of-a-kind", "artisans-workshop", (6,), {"gold": 30}),
        ("four-of-a-kind", "human-corpse", (1,), {"duelling-pistol": 1}),
        ("four-of-a-kind", "human-corpse", (3,), {"pistol": 2}),
        ("four-of-a-kind", "human-corpse", (4,), {"handgun": 1}),
        ("four-of-a-kind", "human-corpse", (5,), {"blunderbuss": 1}),
        ("four-of-a-kind", "human-corpse", (6,), {"duelling-pistol": 2}),
        ("five-of-a-kind", "map-room", (6,), {"gold": 60}),
        ("five-of-a-kind", "snake-pit", (12, 4, 3, 3), {"gold": 12}),
        (
            "five-of-a-kind",
            "snake-pit",
            (2, 5, 4, 4, 3),
            {"gold": 2, "duelling-pistol": 1, "sword": 1, "shards": 3},
        ),
        ("five-of-a-kind", "boulder-race", (4,), {"gold": 50}),
        ("five-of-a-kind", "boulder-race", (5, 2, 41, 66), {"gold": 50, "xp": 1}),
        ("five-of-a-kind", "boulder-race", (5, 1, 11), {"xp": -57}),
        ("five-of-a-kind", "cold-one-nest", ("He drove it off",), {"xp": 1}),
        ("six-of-a-kind", "gold-plaque", (6,), {"gold": 160}),
        ("six-of-a-kind", "dagger-of-sotek", (), {"dagger-of-sotek": 1}),
        (
            "six-of-a-kind",
            "slaughtered-warband",
            (18, 6, 3, 4, 4, 2, 1, 4, 1, 3),
            {"gold": 90, "dagger": 6},
        ),
        (
            "six-of-a-kind",
            "slaughtered-warband",
            (3, 1, 4, 3, 5, 5, 3, 3, 3, 2, 3, 5, 3, 2, 3, 4, 6),
            {"gold": 15, "dagger": 1, "heavy-armour": 1, "pistol": 6}
            | dict.fromkeys(("light-armour", "halberd", "sword", "shield", "handgun", "helmet"), 3),
        ),
        ("six-of-a-kind", "elven-explorer", (18, 3, 4, 3, 3), {"gold": 90, "sword": 1}),
        (
            "six-of-a-kind",
            "elven-explorer",
            (3, 4, 5, 4, 4),
            {"gold": 15}
            | dict.fromkeys(
                ("sword", "ithilmar-armour", "holy-relic", "elven-cloak", "elf-bow"), 1
            ),
        ),
        ("six-of-a-kind", "egg", (12,), {"gold": 120}),
    ],
)
def test_what_exploration_gives(table, row, script, gained):
    assert gains(found(table, row, *script)) == gained


def test_a_sprinter_has_two_tries_at_the_boulder():
    sprinter = guided(skills=[Named(slug="sprint", name="Sprint")])

    assert found("five-of-a-kind", "boulder-race", 6, 4, roster=sprinter).gold == 150


def test_the_guide_gets_the_hatchling_and_the_pools_gifts():
    hans = found("five-of-a-kind", "cold-one-nest", "He killed it").group("hans")
    assert (hans.xp, [gear.name for gear in hans.gear]) == (59, ["Baby Cold One"])

    roster = found("six-of-a-kind", "pool-of-insight", 6)
    assert roster.group("hans").xp == 63
    assert conditions(roster, "hans") == ["Guide", "Old Battle Wound", "Insight"]


def test_lizardmen_are_rewarded_for_the_plaque_and_welcome_in_no_port():
    skinks = warband(group("boss", "skink-priest", of="lizardmen", xp=57), of="lizardmen")

    assert found("six-of-a-kind", "gold-plaque", roster=skinks).gold == 300
    assert conditions(fight(skinks, LUSTRIA, before=DRY, after=((1,),))) == []


def test_the_maze_lets_him_out_with_a_valuable_for_each_game_or_never():
    def without_hans(roster, *dice):
        return fight(roster, LUSTRIA, before=(*DRY, *dice), after=((1,), JUNGLE)).but(shards=0)

    second = without_hans(found("five-of-a-kind", "maze"))
    third = without_hans(second, 4)
    fourth = without_hans(third, 3)

    for roster, roll, missed in ((second, 5, 1), (third, 4, 2), (fourth, 3, 3)):
        outcome, record = begin(roster, LUSTRIA, *DRY, roll)
        assert (outcome.roster.shards, bool(record.fighter("hans"))) == (missed, True)
    assert not begin(fourth, LUSTRIA, *DRY, 2)[0].roster.has("hans")


def test_the_loser_of_an_animal_attack_is_eaten():
    def attacked(end):
        after = (65, end, (1,), JUNGLE)
        return fight(veterans(), LUSTRIA, before=DRY, out=["hans"], after=after)

    assert not attacked("He lost").has("hans")
    assert attacked("He drove it off").group("hans").xp == 57 + 1 + 1


@pytest.mark.parametrize(
    ("roll", "profile"), [(9, (4, 4, 3, 3)), (10, (3, 4, 3, 3)), (12, (4, 3, 2, 2))]
)
def test_weather_changes_profiles(roll, profile):
    stats = stats_of(begin(veterans(), LUSTRIA, roll)[0].roster, "hans", LUSTRIA)

    assert tuple(stats[stat] for stat in ("M", "WS", "BS", "I")) == profile


def test_the_price_chart():
    roster = veterans()

    assert [terms(roster, item)[1] for item in ("pistol", "elf-bow", "elven-boots")] == [9, 11, 11]
    assert why_not_sold(Subject(roster, LUSTRIA), LUSTRIA.get(Item, "gromril-armour"))


def test_black_lotus_is_less_rare_for_forest_goblins():
    goblins = Subject(warband(of="forest-goblins"), LUSTRIA)

    assert quote(goblins, LUSTRIA.get(Item, "black-lotus")).rarity == 7
    assert terms(veterans(), "black-lotus")[1] == 9


def test_santa_magritta_is_cheap_for_common_goods_and_dear_for_rare_ones():
    roster = staying("Santa Magritta", 4, 3)

    assert [terms(roster, item)[0] for item in ("sword", "sling", "pistol")] == ["6", "1", "45"]
    search = SearchForItem(hero="boss", item="pistol")
    assert [len(deal(search, roster, roll).offers) for roll in (10, 11)] == [0, 1]
    sword, ithilmar = (LUSTRIA.get(Item, slug) for slug in ("sword", "ithilmar-weapon"))
    assert quote(Subject(roster, LUSTRIA), sword, ithilmar).cost == "60"
    assert not any(counter.count for counter in begin(roster, LUSTRIA, *DRY)[0].roster.counters)


def test_nuevo_luccini_helps_a_search():
    roster, search = staying("Nuevo Luccini"), SearchForItem(hero="boss", item="pistol")

    assert [len(deal(search, roster, roll).offers) for roll in (6, 7)] == [0, 1]


def test_skeggi_lowers_some_upkeep():
    roster = veterans()
    for slug in ("pit-fighter", "halfling-scout"):
        roster = play(TakeOnHireling(hireling=slug), roster, rules=LUSTRIA, draft=slug).roster

    roster = staying("Skeggi", 4, roster=roster)

    assert roster.gold - deal(CloseMarket(), roster).gold == 15 - 4 + 5


@pytest.mark.parametrize(
    ("script", "gained"),
    [
        ((1, 3), {"ice-arrow": 3}),
        ((2, 3), {"explosive-arrow": 3}),
        ((3, 6), {"ice-arrow": 7}),
        ((4, 3), {"lightning-arrow": 4}),
        ((5, 12), {"explosive-arrow": 12}),
        ((6, 12), {"lightning-arrow": 12}),
    ],
)
def test_magic_arrows(script, gained):
    assert gains(result("lustria", "minor-lustrian-artefacts", "magic-arrows", *script)) == gained


def test_every_other_artefact_reaches_the_stash():
    for table, rows in (("minor-lustrian-artefacts", 13), ("major-lustrian-artefacts", 21)):
        slugs = {row.slug for row in LUSTRIA.get(Table, table).rows} - {"magic-arrows"}
        assert len(slugs) == rows
        for slug in slugs:
            assert gains(result("lustria", table, slug)) == {slug: 1}


def test_the_water_of_eternal_youth_is_drunk_before_the_roll_or_not_at_all():
    def hans_after(*script):
        roster = guided(gear=["water-of-eternal-youth"])
        roster = fight(roster, LUSTRIA, before=DRY, out=["hans"], after=(*script, (1,), JUNGLE))
        return len(roster.group("hans").gear), conditions(roster, "hans")

    assert hans_after("instead") == (0, [])
    assert hans_after("usual", 22, "Nobody") == (1, ["Leg Wound"])


def test_the_star_tablet_copies_a_die_in_place_of_its_bearers():
    roster = guided(gear=["star-tablet"])

    # Boss and the win roll 2 and 4. The copied 4 makes 10 and an Onyx Spear, and nothing is turned.
    roster = fight(roster, LUSTRIA, before=DRY, won=True, after=("Boss", (2, 4), "4", JUNGLE))

    assert (roster.shards, stash(roster)) == (2, {"spear": 1})


def test_a_lone_bearer_of_the_star_tablet_rolls_as_usual():
    roster, after = guided(gear=["star-tablet"]), (41, (1, 4), JUNGLE)

    roster = fight(roster, LUSTRIA, before=DRY, won=True, out=["boss"], after=after)

    assert (roster.shards, roster.stash) == (1, ())


@pytest.mark.parametrize(
    ("further", "shards"),
    [
        ((3,), 2),
        ((4, "Re-roll a 2", 5, 4), 3),
        ((4, "Re-roll a 2", 5, 5, "Re-roll a 3", 4), 3),
    ],
)
def test_the_star_ruby_rerolls_a_die_and_more_on_a_4_and_then_a_5(further, shards):
    after = ("Boss", (1, 2, 3), "Re-roll a 1", 6, *further, JUNGLE)
    roster = guided(gear=["star-ruby"])

    assert fight(roster, LUSTRIA, before=DRY, won=True, after=after).shards == shards


def test_each_wild_plant_that_is_killed_yields_d6_gc():
    facts = (Fact(warrior="lads-1", name="wild-plants-killed", count=2),)

    roster = fight(
        veterans(), LUSTRIA, before=DRY, facts=facts, after=(3, 5, "Boss", (1, 2), JUNGLE)
    )

    assert roster.gold == 100 + 3 + 5


def test_the_shield_of_teeth_eats_a_weapon_for_good():
    roster = veterans(group("otto", gear=["shield-of-teeth"]), group("udo", gear=["sword"]))
    facts, after = (Fact(warrior="udo", name="weapon-eaten"),), ("Boss", (1, 2, 3, 4), JUNGLE)

    assert fight(roster, LUSTRIA, before=DRY, facts=facts, after=after).group("udo").gear == ()


def test_hidden_doors_give_one_reroll_however_many_are_found():
    roster = found("five-of-a-kind", "hidden-door", roster=found("five-of-a-kind", "hidden-door"))

    roster = fight(roster, LUSTRIA, before=DRY, after=("Boss", (1, 2), "Re-roll a 1", 6, JUNGLE))

    assert (roster.shards, conditions(roster)) == (2, ["Hidden Door"])


@pytest.mark.parametrize(
    ("fact", "roll", "lives"),
    [
        ("sank-in-the-jungle", (), False),
        ("felled-by-a-wild-plant", (1,), False),
        ("felled-by-a-wild-plant", (2,), True),
    ],
)
def test_tar_and_plants_take_the_place_of_the_injury_roll(fact, roll, lives):
    facts, after = (Fact(warrior="hans", name=fact),), (*roll, (1,), JUNGLE)

    roster = fight(veterans(), LUSTRIA, before=DRY, out=["hans"], facts=facts, after=after)

    assert roster.has("hans") == lives
