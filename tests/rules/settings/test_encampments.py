import pytest

from rules.aftermath.resolver import aftermath
from rules.core.catalogue import Item
from rules.core.hirelings import Hireling
from rules.core.refusal import Refusal
from rules.core.roster import Condition, KnownSpell
from rules.core.tables import Table
from rules.core.values import within
from rules.effects.harm import GainCondition
from rules.market.hiring import fee
from rules.market.kit import Buy
from rules.market.options import TakeOption
from rules.market.searching import SearchForItem
from rules.running.moments import fire
from rules.running.quantities import figure
from rules.running.subject import Subject
from rules.warband.quotes import quote
from tests.rules.scenarios.paying import fought
from tests.rules.scenarios.staging import company
from tests.rules.settings.campaigning import (
    begin,
    conditions,
    count,
    counters,
    fight,
    gains,
    veterans,
)
from tests.scripting import battle, built_in, group, play, skaven, stats_of, warband

CAMPS = built_in(optional_rules=("encampments",))
HAVEN, BRIGANDS, DEN = "Sigmarhaven", "Brigandsburg", "Cutthroat's Den"
# The D3 visits, and in Brigandsburg both heroes' Initiative tests.
ARRIVING = {HAVEN: (3,), BRIGANDS: (3, 1, 1), DEN: (3,)}
LEG = Condition(id="leg", name="Leg Wound", stats={"M": -1}, surgery="limb-surgery", limb="leg")
CHEST = Condition(id="chest", name="Chest Wound", stats={"T": -1})


def market_opens(roster, *script, **fields):
    def run(sequence):
        fire(sequence, "market_opens")

    draft = f"after-{len(roster.conditions)}-{count(roster, 'visits')}"
    record = fields.get("battle") or battle(roster)
    return play(run, roster, *script, rules=CAMPS, battle=record, draft=draft).roster


def camp(place, housing=6, *script, roster=None):
    return market_opens(roster or veterans(), place, housing, *script, *ARRIVING[place])


def deal(action, roster, *script):
    return play(action, roster, *script, rules=CAMPS, draft="market").roster


def visit(roster, option, *script):
    return deal(TakeOption(option=option), roster, *script)


def wounded(*injuries):
    boss, hans, lads = veterans().groups
    return warband(boss, hans.but(members=(hans.members[0].but(conditions=injuries),)), lads)


def undead():
    return warband(
        group("boss", "vampire", of="undead"),
        group("hans", "necromancer", of="undead"),
        group("ghouls", "ghoul", of="undead", size=2),
        of="undead",
    )


def search_bonus(roster, item):
    return figure(Subject(roster, CAMPS, "boss"), "rarity", 0, CAMPS.get(Item, item))


def test_a_warband_settles_after_a_battle_and_pays_sigmarhavens_tithe_after_the_next():
    roster = fight(veterans(), CAMPS, after=((5, 6), HAVEN, 7, 2))
    assert (conditions(roster), roster.shards) == (["Camped in Sigmarhaven", "Tents"], 2)

    roster = fight(roster, CAMPS, after=((6, 5), 1))

    assert (roster.shards, count(roster, "visits")) == (2 + 2 - 2, 1)


def test_sigmarhaven_turns_the_undead_away():
    outcome = play(lambda s: fire(s, "market_opens"), undead(), rules=CAMPS, finished=False)

    assert HAVEN not in [option.label for option in outcome.questions[0].options]


def test_a_camp_is_given_up_once_the_rule_is_dropped():
    assert conditions(begin(camp(HAVEN), built_in())[0].roster) == []


def test_a_beaten_defender_rolls_for_new_housing():
    roster = camp(HAVEN, 4)
    raid = battle(roster, scenario="encampment-raid", defender=0)

    roster = play(aftermath, roster, (1, 2), 9, 1, rules=CAMPS, battle=raid).roster

    assert conditions(roster) == ["Camped in Sigmarhaven", "Ruined Farmhouse"]


def test_visits_run_out():
    roster = visit(market_opens(veterans(), HAVEN, 6, 1), "smithy")

    with pytest.raises(Refusal, match="not open"):
        visit(roster, "merchant")


@pytest.mark.parametrize(
    ("place", "option", "script", "item", "bonus", "other"),
    [
        (HAVEN, "smithy", (), "gromril-armour", 2, 0),
        (HAVEN, "fletcher", (), "elf-bow", 2, 0),
        (HAVEN, "muleskinner", (), "wardog", 2, 0),
        (HAVEN, "merchant", (), "wardog", 1, 1),
        (BRIGANDS, "physicians-student", ([],), "healing-herbs", 1, 0),
        (DEN, "surgeon", ([],), "crimson-shade", 3, 2),
    ],
)
def test_a_trader_helps_to_find_his_own_goods(place, option, script, item, bonus, other):
    roster = visit(camp(place), option, *script)

    assert (search_bonus(roster, item), search_bonus(roster, "pistol")) == (bonus, other)


def test_each_settlements_terms():
    assert fee(camp(BRIGANDS), CAMPS, CAMPS.get(Hireling, "ogre-bodyguard")) == 60
    assert deal(Buy(item="sword"), camp(DEN)).gold == 80
    assert quote(Subject(camp(DEN), CAMPS), CAMPS.get(Item, "elf-bow")).cost == "200% of 35+3D6"
    with pytest.raises(Refusal, match="Dodging Thugs"):
        deal(
            SearchForItem(hero="hans", item="pistol"),
            market_opens(veterans(), BRIGANDS, 6, 3, 4, 4),
        )


def test_housing_that_lasts():
    assert search_bonus(camp(HAVEN, 4), "pistol") == 2
    assert figure(Subject(camp(HAVEN, 9), CAMPS), "size_limit", 15) == 16
    assert camp(DEN, 2, 4, "Champion").size == 6
    assert camp(DEN, 2, 5, "pit-fighter").hirelings[0].unit == "pit-fighter"


@pytest.mark.parametrize(
    ("place", "housing", "script", "gained"),
    [
        (HAVEN, (2,), ("Open it", 1, 3), {"gold": -60}),
        (HAVEN, (2,), ("Open it", 2, 3), {"gold": -30}),
        (HAVEN, (2,), ("Open it", 6, 3), {"gold": 60}),
        (HAVEN, (11,), (), {"blessed-water": 1}),
        (DEN, (2, 5, "Nobody"), (6, 4), {"gold": 6}),
        (DEN, (2, 5, "Nobody"), (6, 5, 4), {"gold": 6 - 20}),
        (DEN, (3,), (5, 6), {"gold": -12}),
    ],
)
def test_what_housing_gives_after_a_battle(place, housing, script, gained):
    roster = camp(place, *housing)

    assert gains(market_opens(roster, *ARRIVING[place], *script), roster) == gained


def test_repairs_are_paid_before_anything_is_bought():
    roster = market_opens(camp(HAVEN, 2), 3, "Open it", 1, 6)
    assert (roster.gold, count(roster, "repairs")) == (100, 120)
    with pytest.raises(Refusal, match="Nothing can be bought"):
        deal(Buy(item="sword"), roster)

    roster = visit(roster.but(gold=130), "pay-for-repairs")

    assert deal(Buy(item="sword"), roster).gold == 0


def test_tents_and_ruins_roll_after_every_second_battle():
    def second(housing, *script):
        return market_opens(market_opens(camp(DEN, housing), 3), 3, *script)

    assert (second(5, 3, 6).gold, second(8, 4, 3).gold) == (94, 103)
    assert second(5, 2, "Take him in", "Warrior").size == 6
    assert second(8, 5, 5, (6, 1)).find("hans")[1].games_to_miss == 1
    assert market_opens(second(8, 4, 3), 3).gold == 103


def test_the_farm_and_the_barracks():
    roster = visit(camp(BRIGANDS, 11), "work-the-farm", ["Lads-1", "Lads-2"], 3, 2)
    assert (roster.gold, roster.find("lads-1")[1].games_to_miss) == (105, 1)

    searched = ("Search the barracks", 2, *ARRIVING[BRIGANDS])
    roster = fight(camp(BRIGANDS, 12), CAMPS, after=searched)
    assert (roster.shards, deal(Buy(item="light-armour"), roster).gold) == (0, 80)
    for draft in ("first", "second"):
        find = TakeOption(option="barracks-find")
        roster = play(find, roster, "light-armour", "Buy 1", rules=CAMPS, draft=draft).roster
    assert (roster.gold, len(roster.stash)) == (100 - 2 * 15, 2)
    with pytest.raises(Refusal, match="not open"):
        visit(roster, "barracks-find")


def test_beggars_put_a_full_warband_no_more_than_two_over():
    full = veterans(group("a", "warrior", size=5, xp=9), group("b", "warrior", size=5, xp=9))
    roster, sizes = camp(DEN, 5, roster=full), []

    for draft in "xyz":
        roster = market_opens(roster, 3)
        beggar = (3, 1, "Take him in", "Warrior")
        roster = play(
            lambda s: fire(s, "market_opens"), roster, *beggar, rules=CAMPS, draft=draft
        ).roster
        sizes.append(roster.size)

    assert sizes == [16, 17, 17]


def test_the_dice_pick_the_drinking_dens_hired_sword():
    def drawn(*dice):
        asked = play(
            lambda s: fire(s, "market_opens"),
            camp(HAVEN, 2),
            *(3, "Open it", 4, *dice),
            rules=CAMPS,
            finished=False,
        )
        return asked.questions[0]

    ones = next((1,) * n for n in range(3) if drawn(*(1,) * (n + 1)).options)
    first, second = drawn(*ones, 1).options, drawn(*ones, 2).options

    assert (len(first), len(second), first[1].label) == (2, 2, "Nobody")
    assert first[0].value != second[0].value


def test_the_sewer_lays_low_each_skaven_who_rolls_12():
    roster = market_opens(camp(DEN, 12, roster=skaven()), 3, 11, 12, 2, 12, 7)

    assert [warrior.games_to_miss for _, warrior in roster.warriors()] == [0, 1, 0, 1, 0]


@pytest.mark.parametrize(
    ("rumour", "change"), [(1, ("Re-roll a 1", 6)), (6, ("Change a 1 to a 2",))]
)
def test_a_rumour_changes_one_die_of_the_next_exploration(rumour, change):
    roster = visit(camp(HAVEN), "cartographer", "pay", rumour)

    # 1+4 finds 1 shard. 6+4 and 2+4 find 2, which is the tithe.
    roster = fight(roster.but(shards=5), CAMPS, after=((1, 4), *change, 1))

    assert (roster.gold, roster.shards) == (95, 5)
    assert "Cartographer's Rumour" not in conditions(roster)


@pytest.mark.parametrize(
    ("script", "zombies", "gold"),
    [(((4, 5),), 0, 100), (((5, 6),), 2, 100), (((5, 5), []), 1, 100), (((6, 6), 9), 1, 109)],
)
def test_digging_in_the_graveyard(script, zombies, gold):
    roster = camp(DEN, 11, roster=undead())
    record = battle(roster.but(groups=roster.groups[:2]))

    roster = market_opens(roster, 3, (1, 2), "Dig", *script, battle=record)

    assert (roster.size, roster.gold) == (4 + zombies, gold)


def test_rats_in_the_cellar_lay_henchmen_low():
    roster = market_opens(camp(DEN, 12), 3, 6, 2, (1, 2, 3), (2, 1))

    assert [lad.games_to_miss for lad in roster.group("lads").members] == [1, 0, 1]


NO_DICE = "He does not"


@pytest.mark.parametrize(
    ("place", "option", "script", "gained"),
    [
        (HAVEN, "cartographer", ("pay", 3), {"gold": -5}),
        (HAVEN, "tavern", (2, 4, NO_DICE), {"gold": -40}),
        (HAVEN, "tavern", (6, 2, 4, NO_DICE), {"gold": -4}),
        (HAVEN, "tavern", (6, 3, 4, NO_DICE), {"gold": 12}),
        (HAVEN, "tavern", (6, 4, 4, 4, NO_DICE), {"gold": 20}),
        (HAVEN, "tavern", (6, 4, 5, 4, NO_DICE), {"gold": -20}),
        (HAVEN, "tavern", (6, 6, 4, NO_DICE), {"gold": -40}),
        (HAVEN, "tavern", (6, 5, "He plays", 1, 18), {"gold": -18}),
        (HAVEN, "tavern", (6, 5, "He plays", 6, 18), {"gold": 18}),
        (DEN, "tavern", (2, NO_DICE), {"gold": -50}),
        (DEN, "tavern", (6, 1, 4, NO_DICE), {"gold": -12}),
        (DEN, "tavern", (3, "Enter a hero", "Hans", "He won", NO_DICE), {"gold": 50, "xp": 2}),
        (DEN, "the-pit", ("Enter a hero", "Hans", "He won"), {"gold": 50, "xp": 2}),
        (DEN, "the-pit", ("Bet", 2, 4), {"gold": -20}),
        (DEN, "the-pit", ("Bet", 4, 4), {"gold": 4}),
        (BRIGANDS, "test-of-the-magi", (5, 4), {"gold": 20}),
        (
            BRIGANDS,
            "laboratory",
            (2, "Buy it", "Leave it", 1, "Buy it", 1, "Buy it", 2, "Buy it", 1),
            {"gold": -85, "pistol": 1, "handgun": 1, "blunderbuss": 1, "superior-blackpowder": 1},
        ),
    ],
)
def test_what_a_location_gives(place, option, script, gained):
    roster = camp(place)

    assert gains(visit(roster, option, *script), roster) == {"visits": -1, **gained}


def test_company_in_a_tavern():
    def met(place, *script):
        return visit(camp(place), "tavern", 4, *script, NO_DICE)

    def asks(roster, slug):
        return fee(roster, CAMPS, CAMPS.get(Hireling, slug))

    assert (asks(met(HAVEN, 1), "halfling-scout"), asks(met(HAVEN, 3), "elf-ranger")) == (8, 20)
    assert (asks(met(DEN, 1), "warlock"), asks(met(DEN, 1), "elf-ranger")) == (15, 40)
    assert (met(HAVEN, 2, 4).size, met(DEN, 2, 4, "ogre-bodyguard", "0").gold) == (5, 100)
    assert met(HAVEN, 4, "freelancer").hirelings[0].unit == "freelancer"
    assert (met(HAVEN, 5, "Warrior").size, len(met(HAVEN, 6, "Youngblood").heroes)) == (6, 3)


def test_a_drugged_hero_is_less_tough():
    roster = visit(camp(HAVEN), "tavern", 1, 3, (6, 1), NO_DICE)

    assert stats_of(roster, "hans", CAMPS)["T"] == 2


def test_a_wizard_who_passes_the_test_casts_more_easily():
    spells = [KnownSpell(name="Lifestealer", list="necromancy")]
    wizard = group("hans", "necromancer", of="undead", xp=57, spells=spells)
    roster = camp(BRIGANDS, roster=undead().but(groups=(undead().groups[0], wizard)))

    roster = visit(roster, "test-of-the-magi", "Enter a wizard", "He won")

    assert roster.group("hans").xp == 59
    assert figure(Subject(roster, CAMPS, "hans"), "spell_difficulty", 8) == 7


def test_the_slaver_asks_double_and_the_surgeon_half_for_a_zombie():
    bought = visit(camp(DEN), "slaver", 7, "Warrior")
    assert (bought.size, bought.gold) == (6, 50)
    assert visit(camp(DEN), "slaver", 7, "Nobody").size == 5
    assert visit(camp(DEN), "slaver", 11).size == 5

    raised = visit(camp(DEN, roster=undead()), "surgeon", [], 6, "Zombie")
    assert (raised.size, raised.gold) == (5, 92)


@pytest.mark.parametrize(
    ("place", "option", "script", "left", "gold"),
    [
        (HAVEN, "apothecary", (11,), ["Chest Wound"], 80),
        (BRIGANDS, "physicians-student", ("Chest Wound", 6), ["Leg Wound"], 95),
        (BRIGANDS, "physicians-student", ("Chest Wound", 4), ["Chest Wound"], 95),
        (DEN, "surgeon", ("Leg Wound", 5, 5), ["Leg Wound"], 95),
        (
            DEN,
            "surgeon",
            ("Leg Wound", 4, 3),
            ["Leg Wound", "Chest Wound", "Addled by Surgery"],
            95,
        ),
        (
            DEN,
            "surgeon",
            ("Leg Wound", 4, 2, 33),
            ["Leg Wound", "Chest Wound", "Nervous Condition"],
            95,
        ),
    ],
)
def test_surgery(place, option, script, left, gold):
    roster = visit(camp(place, roster=wounded(LEG, CHEST)), option, ["Hans"], *script)

    assert ([injury.name for injury in roster.find("hans")[1].open_conditions], roster.gold) == (
        left,
        gold,
    )


@pytest.mark.parametrize(
    ("place", "option", "script"),
    [
        (BRIGANDS, "physicians-student", (3,)),
        (BRIGANDS, "physicians-student", (4, 1, 2)),
        (DEN, "surgeon", (4, 1)),
    ],
)
def test_a_surgeon_pays_for_a_death(place, option, script):
    roster = visit(camp(place, roster=wounded(LEG)), option, ["Hans"], *script, 4)

    assert (roster.has("hans"), roster.gold) == (False, 100 - 5 + 20)


@pytest.mark.parametrize(
    ("place", "option", "script", "left", "missed"),
    [
        (BRIGANDS, "physicians-student", (4, 3, 22), ["Leg Wound", "Leg Wound"], 0),
        (BRIGANDS, "physicians-student", (4, 3, 61), [], 1),
        (BRIGANDS, "physicians-student", (5, 4), ["Leg Wound", "Addicted to Mandrake Root"], 0),
        (BRIGANDS, "physicians-student", (5, 5), [], 1),
        (DEN, "surgeon", (6,), [], 0),
        (DEN, "surgeon", (1, 2, 56), ["Leg Wound"], 1),
        (DEN, "surgeon", (5, 6), ["Leg Wound"], 1),
    ],
)
def test_surgery_on_a_heros_only_injury(place, option, script, left, missed):
    roster = visit(camp(place, roster=wounded(LEG)), option, ["Hans"], *script)

    hans = roster.find("hans")[1]
    assert ([injury.name for injury in hans.open_conditions], hans.games_to_miss) == (left, missed)


@pytest.mark.parametrize(
    ("place", "script", "warrior"),
    [(HAVEN, (6, 1, 22), "boss"), (DEN, (3, "Enter a hero", "Hans", "He lost", 41, 22), "hans")],
)
def test_a_beating_in_a_tavern_is_an_injury_roll(place, script, warrior):
    roster = visit(camp(place), "tavern", *script, NO_DICE)

    assert conditions(roster, warrior) == ["Leg Wound"]


def test_company_in_a_rough_tavern():
    def met(roll, *script, roster=None):
        return visit(camp(DEN, roster=roster), "tavern", 5, roll, *script, NO_DICE)

    full = veterans(group("a", "warrior", size=5, xp=9), group("b", "warrior", size=5, xp=9))

    assert fee(met(3), CAMPS, CAMPS.get(Hireling, "halfling-scout")) == 8
    assert met(4, "freelancer").hirelings[0].unit == "freelancer"
    assert (met(5, "Warrior", roster=full).size, len(met(6, "Youngblood").heroes)) == (16, 3)


def test_a_warband_that_breaks_camp_is_asked_again_after_its_next_battle():
    roster = visit(camp(HAVEN), "break-camp")
    assert (conditions(roster), count(roster, "visits")) == ([], 0)

    assert conditions(camp(DEN, 5, roster=roster)) == ["Camped in Cutthroat's Den", "Tents"]


def test_a_warband_cannot_walk_away_from_its_repairs():
    roster = camp(HAVEN)

    with pytest.raises(Refusal, match="not open"):
        visit(roster.but(counters=counters(repairs=10)), "break-camp")


def raid_on(defender, attacker, *script):
    rosters = [
        attacker.but(id="a"),
        defender.but(id="b", groups=company("b").groups, leader="b-boss"),
    ]
    scored = {"overrun": "a"}
    raid = fought("encampment-raid", defender="b", scored=scored, rosters=rosters, rules=CAMPS)

    def run(sequence):
        fire(sequence, "after_exploration")

    return play(run, raid.roster("a"), *script, rules=CAMPS, battle=raid.record, finished=False)


@pytest.mark.parametrize(
    ("place", "table"),
    [(HAVEN, "sigmarhaven"), (BRIGANDS, "brigandsburg"), (DEN, "cutthroats-den")],
)
def test_a_raider_who_moves_in_has_the_beaten_warbands_place_and_housing(place, table):
    for row in CAMPS.get(Table, f"{table}-housing").rows:
        home = next(part for part in within(row, GainCondition) if "housing" in part.marks)
        theirs = veterans(conditions=[Condition(id="c", name="Camp", marks=(table, *home.marks))])

        outcome = raid_on(theirs, camp(HAVEN, 4), f"Move in, at {place}")

        ours = conditions(outcome.roster)
        assert ours[:2] == ["Claim the stash", f"Camped in {place}"]
        assert ours[2:] == ["Cellar" if row.slug == "cellar-or-sewer" else home.name]


def test_a_raider_whom_sigmarhaven_does_not_admit_can_only_burn_the_camp():
    outcome = raid_on(camp(HAVEN), skaven())

    assert (outcome.questions, conditions(outcome.roster)) == ((), ["Claim the stash"])


def test_a_tavern_hero_whose_type_is_full_joins_as_a_promoted_henchman():
    roster = camp(DEN, 5, roster=veterans(group("otto", xp=57)))
    script = (4, 6, "Champion", "Warrior", ["combat", "speed"])

    outcome = play(TakeOption(option="tavern"), roster, *script, rules=CAMPS, finished=False)

    assert [hero.unit for hero in outcome.roster.heroes][3:] == ["warrior"]
