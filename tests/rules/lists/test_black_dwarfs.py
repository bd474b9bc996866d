import pytest

from rules.aftermath.injuries import roll_injuries
from rules.core.refusal import Refusal
from rules.core.roster import Named, Tracked, count_in
from rules.market.kit import Buy, Sell
from rules.market.offers import BuyOffer
from rules.market.options import TakeOption, openings
from rules.market.recruiting import Hire
from rules.market.searching import SearchForItem
from rules.running.battle import Battle, Casualty, Fact
from rules.scenarios import payout
from rules.scenarios.forces import force_of
from tests.rules.lists.raiding import at, fates, hires, holding, result, settle
from tests.scripting import battle, built_in, group, item, play, stats_of, warband

SEND = TakeOption(option="send-prisoners")


def dwarf(id, unit, **fields):
    return group(id, unit, of="black-dwarfs", **fields)


def slavers(*more, held=0, engines=1, **fields):
    return warband(
        dwarf("priest", "sorcerer"),
        dwarf("keys", "gaoler", gear=["man-catcher"]),
        *more,
        of="black-dwarfs",
        stash=[item("engine-of-chaos", f"engine-{n}") for n in range(engines)],
        counters=[Tracked(slug="engine-prisoners", name="Prisoners", count=held)] if held else [],
        **fields,
    )


def prisoners(roster):
    return count_in(roster.counters, "engine-prisoners")


def cages(roster):
    return count_in(roster.counters, "engine-captives")


def test_only_one_engine_is_sold_at_founding():
    with pytest.raises(Refusal, match="before the first battle"):
        play(Buy(item="engine-of-chaos"), slavers(engines=1, phase="founding", gold=300))


@pytest.mark.parametrize("slug", ["black-dwarfs", "sons-of-hashut"])
def test_chaos_dwarfs_hire_the_cathayan_merchant(slug):
    assert hires(slug, "cathayan-merchant") == ["cathayan-merchant"]


def test_the_engine_and_the_suit_are_cheaper_at_founding():
    ours = slavers(engines=0, phase="founding", gold=300)

    ours = play(Buy(item="engine-of-chaos"), ours).roster
    ours = play(Buy(group="priest", item="mechanical-suit"), ours).roster

    assert (ours.gold, stats_of(ours, "priest")["M"]) == (0, 6)


def test_a_captive_in_the_engine_loses_his_sword_and_stays_on_his_roster():
    ours, theirs = settle("lock-up", slavers(), holding())

    line, kurt = theirs.find("kurt")
    assert (kurt.captor.warband, line.gear, ours.stash[-1].item) == ("ours", (), "sword")
    assert (cages(ours), fates(ours, theirs)) == (1, ["doom"])


@pytest.mark.parametrize(("fate", "held"), [("ransom", 0), ("doom", 1)])
def test_his_cage_is_free_again_however_he_leaves_it(fate, held):
    ours, theirs = settle(fate, *settle("lock-up", slavers(), holding()))

    assert (cages(ours), prisoners(ours), theirs.has("kurt")) == (0, held, not held)
    assert not any(warrior.conditions for _, warrior in theirs.warriors())


def test_an_engine_has_six_places_and_a_large_captive_takes_two():
    bull = holding("bull-centaur", of="black-dwarfs")

    assert fates(slavers(held=5), holding()) == ["lock-up"]
    assert fates(slavers(held=6), holding()) == fates(slavers(held=5), bull) == []
    assert fates(slavers(held=6, engines=2), holding()) == ["lock-up"]
    assert fates(slavers(engines=0), holding()) == ["sell"]
    ours, bull = settle("lock-up-large", slavers(held=4), bull)
    assert (cages(ours), cages(settle("ransom", ours, bull)[0])) == (2, 0)


def test_stragglers_and_prisoners_fill_what_room_there_is():
    assert prisoners(result("exploration-doubles", "straggler", slavers(), "instead")) == 1
    assert prisoners(result("exploration-triples", "prisoners", slavers(held=4), "instead", 3)) == 6


@pytest.mark.parametrize(("fact", "engines"), [("engine-unlocked", 1), ("engine-wrecked", 0)])
def test_a_rescue_empties_the_engine(fact, engines):
    ours, theirs = settle("lock-up", slavers(held=3), holding())

    ours = at("after_injuries", ours, battle=battle(ours, facts=[Fact(warrior="keys", name=fact)]))

    assert (prisoners(ours), fates(ours, theirs)) == (0, ["rescued"])
    assert sum(gear.item == "engine-of-chaos" for gear in ours.stash) == engines
    ours, theirs = settle("rescued", ours, theirs)
    assert theirs.find("kurt")[1].can_fight
    assert not any(counter.count for counter in ours.counters)


@pytest.mark.parametrize(
    ("sent", "script", "xp", "gold"),
    [
        ("Three", [], (21, 8), 100),
        ("Four", [2, "keys", "keys"], (20, 10), 100),
        ("Six", [3, "keys", "priest", "keys", 4], (21, 10), 120),
    ],
)
def test_hashuts_reward_comes_after_a_battle_without_the_engine(sent, script, xp, gold):
    ours = play(SEND, slavers(held=6), sent, "keys").roster
    assert prisoners(ours) == {"Three": 3, "Four": 2, "Six": 0}[sent]
    assert (ours.find("keys")[1].games_to_miss, ours.group("priest").xp) == (1, 20)
    assert (fates(ours, holding()), openings(ours, built_in())) == (["sell"], [])

    after = at("after_exploration", ours, *script, battle=battle(ours))

    assert (tuple(hero.xp for hero in after.heroes), after.gold) == (xp, gold)
    assert fates(after, holding()) == ["lock-up"]


def test_the_sacrificial_ritual_uses_up_prisoners_and_earns_d3_experience():
    ours = slavers(held=3).but(leader="", groups=(), phase="founding")
    ours = play(Hire(unit="sorcerer"), ours, 1).roster
    record = battle(ours, facts=[Fact(warrior=ours.leader, name="sacrifice-accepted")])

    after = at("after_injuries", ours, "Two", 3, battle=record)

    (priest,) = after.heroes
    assert [spell.slug for spell in priest.spells] == ["sacrificial-ritual", "spirit-of-hashut"]
    assert (prisoners(after), priest.xp) == (1, 23)


@pytest.mark.parametrize(
    ("unit", "engines", "script"),
    [("warrior", 1, []), ("warrior", 0, [6]), ("trained-bear", 1, [6])],
)
def test_a_man_catcher_captures_with_no_roll_but_needs_an_engine_and_a_man(unit, engines, script):
    lines = (group("chief", "esaul", of="kislevites"), group("lad", unit, of="kislevites"))
    tamer = group("tamer", "bear-tamer", of="kislevites")
    theirs = warband(*lines, tamer, of="kislevites", id="theirs")
    sides = enumerate((slavers(engines=engines), theirs))
    record = Battle(
        id="battle",
        scenario="skirmish",
        forces=[force_of(side, built_in(), team) for team, side in sides],
        casualties=[Casualty(warrior="lad-1", by_warrior="keys", by_warband="ours")],
        facts=[Fact(warrior="lad-1", name="man-caught")],
    )

    def run(sequence):
        roll_injuries(sequence)
        payout.after_injuries(sequence)

    after = play(run, theirs, *script, battle=record).roster

    assert bool(after.find("lad-1")[1].captor) == (not script)


@pytest.mark.parametrize(
    ("armour", "roll", "price"), [("chaos-armour", 11, 165), ("mechanical-suit", 12, 205)]
)
def test_chaos_armour_is_found_by_kills_priced_by_experience_and_never_sold(armour, roll, price):
    ours, search = (
        slavers(gold=300, tallies={"kills": {"priest": 2}}),
        SearchForItem(hero="priest", item=armour),
    )
    assert play(search, ours, roll - 1).roster.offers == ()

    ours = play(search, ours, roll).roster
    ours = play(BuyOffer(finder="priest", item=armour, group="priest"), ours).roster

    assert ours.gold == 300 - price
    with pytest.raises(Refusal, match="cannot be sold"):
        play(Sell(group="priest", gear=ours.group("priest").gear[0].id), ours)


@pytest.mark.parametrize(
    ("sought", "needs"),
    [({"item": "chaos-armour"}, 10), ({"item": "axe", "material": "obsidian-weapon"}, 9)],
)
def test_an_engineer_adds_3_and_nothing_for_his_kills(sought, needs):
    smith = dwarf("smith", "gaoler", skills=[Named(slug="chaos-engineer", name="Chaos Engineer")])
    ours, search = (
        slavers(smith, tallies={"kills": {"smith": 2}}),
        SearchForItem(hero="smith", **sought),
    )

    assert [len(play(search, ours, roll).roster.offers) for roll in (needs - 1, needs)] == [0, 1]


def test_it_hires_no_elf():
    wanted = ["ogre-bodyguard", "pit-fighter", "warlock", "imperial-assassin"]

    assert hires("black-dwarfs", *wanted, "elf-ranger", "aenur", "freelancer") == wanted
