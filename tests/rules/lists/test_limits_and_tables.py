"""Limits, table rows and side effects of the lists, each against its published figure."""

import pytest

from rules.aftermath.resolver import treat_the_wounded
from rules.core.catalogue import Item
from rules.core.refusal import Refusal
from rules.core.roster import Offer
from rules.effects.finds import GainItem
from rules.exploration.pool import gather
from rules.growth.advances import take_advances
from rules.growth.skills import own_lists
from rules.market.kit import Buy
from rules.market.offers import BuyOffer
from rules.market.options import TakeOption
from rules.market.recruiting import Hire
from rules.market.searching import SearchForItem
from rules.market.wyrdstone import mouths
from rules.perks.battles import PicksScenario
from rules.perks.exploration import ExplorationReroll
from rules.perks.kit import CannotUse
from rules.running.quantities import rating
from rules.running.rolling import roll_on
from rules.running.scope import Scope
from rules.scenarios.forces import force_of
from rules.warband.armour import armour_stops_spells
from rules.warband.limits import problems
from tests.rules.hirelings.employing import SPELL, fought, noting
from tests.rules.items.shopping import led_by
from tests.rules.items.test_wishes import rolled
from tests.rules.lists.mustering import (
    Band,
    at,
    conditions_of,
    dies,
    him,
    learns,
    may_hold,
    skills_of,
    without,
)
from tests.rules.lists.raiding import headcount, result
from tests.rules.lists.test_black_dwarfs import SEND, prisoners, slavers
from tests.rules.market.setups import company, kit
from tests.scripting import battle, built_in, force, group, play, stats_of, warband

grail, cavalcade = Band("bretonnian-grail-companions"), Band("cursed-cavalcade")
court, goblins = Band("court-of-the-profane-pleasures"), Band("night-goblins-web")


def hired(of, unit, *script):
    """What he cost in all, and his line."""
    after = play(Hire(unit=unit), Band(of)(gold=500), *script).roster
    return 500 - after.gold, after.groups[-1]


VIRTUES = {
    4: "Noble Disdain", 5: "Heroism", 6: "Stoicism", 7: "Penitent", 8: "Ideal", 9: "Impetuous",
    10: "Audacity", 11: "Purity", 12: "Duty", 13: "Joust", 14: "Confidence", 15: "Knightly Temper",
    16: "Discipline", 17: "Empathy",
}  # fmt: skip


@pytest.mark.parametrize("roll", VIRTUES)
def test_each_knightly_virtue_is_gained_once(roll):
    other = 3 if roll > 4 else 18
    roster = warband(grail.line("chief", "grail-knight", extra_advances=2), of=grail.slug)
    virtue = 2, "Roll for a virtue"

    roster = play(take_advances, roster, *virtue, roll, *virtue, roll, other).roster

    first, second = roster.group("chief").skills[-2:]
    assert VIRTUES[roll] in first.name and VIRTUES[4 if roll > 4 else 17] in second.name


@pytest.mark.parametrize(
    ("of", "unit", "choice", "cost", "gifts"),
    [
        (grail.slug, "knight-of-the-realm", "A warhorse", 60, ["warhorse"]),
        (grail.slug, "knight-of-the-realm", "Light armour and a holy shield", 60,
         ["light-armour", "holy-shield"]),
        ("bretonnian-chapel-guard", "knight-errant", "Warhorse (40 gc)", 35 + 40, ["warhorse"]),
        ("bretonnian-chapel-guard", "knight-errant", "Light armour (10 gc)", 35 + 10,
         ["light-armour"]),
        (cavalcade.slug, "fighting-ape", "pay", 95 + 15, ["cymbals"]),
    ],
)  # fmt: skip
def test_what_a_recruit_may_bring_and_never_hands_over(of, unit, choice, cost, gifts):
    paid, line = hired(of, unit, choice)

    assert (paid, [gear.item for gear in line.gear if gear.fixed]) == (cost, gifts)


def test_a_gallants_horse_is_half_of_40_gc():
    mare = Band("order-of-the-mare")
    roster, hire = mare(mare.line("dame", "dame-of-the-mare")), Hire(unit="gallant")

    on_foot, mounted = (play(hire, roster, how).roster for how in ("No mount", "Horse (20 gc)"))

    assert (on_foot.gold - mounted.gold, mounted.groups[-1].gear[-1].item) == (20, "horse")


def test_a_grail_knight_starts_with_free_barding():
    roster = warband(of=grail.slug, phase="founding", battles=0, gold=500)

    after = play(Hire(unit="grail-knight"), roster, "Barding").roster

    assert (after.gold, after.groups[0].gear[-1].item) == (500 - 125, "grail-barding")


def test_a_second_reliquae_from_a_dead_grail_knight_is_legal():
    roster = grail(grail.line("elaine", "damsel"), grail.line("bones", "grail-reliquae"))

    assert problems(dies(roster, "chief"), built_in()) == []


def test_a_promoted_hedge_knight_has_the_lists_of_a_knight_of_the_realm():
    roster = grail(grail.line("lad", "hedge-knight", xp=2, settled_xp=0))

    after = play(take_advances, roster, 10, ["Combat", "Speed"], 7, "Weapon Skill").roster

    assert set(own_lists(him(after, "lad-1"))) >= {"combat", "strength", "speed"}


def test_a_pegasus_adds_5_to_the_rating_as_a_warhorse_does():
    assert rating(grail(gear=["pegasus"]), built_in()) == 5 + 24 + 5


@pytest.mark.parametrize(
    ("of", "unit"),
    [
        ("lustrian-reavers", "prospect"), ("sons-of-hashut", "hobgoblin"),
        ("marauders-kurgan", "gor"),
    ],
)  # fmt: skip
def test_those_who_roll_talent_again(of, unit):
    roster = warband(group("lad", unit, of=of, xp=2, settled_xp=0), of=of, leader="")

    after = play(take_advances, roster, 10, 2).roster

    assert (after.heroes, after.group("lad").advances[0].stat) == ([], "I")


@pytest.mark.parametrize(
    ("who", "gear", "refused"),
    [
        ("black-dwarfs/bull-centaur", [], "pistol"),
        ("sons-of-hashut/hobgoblin", [], "obsidian-weapon"),
        ("cursed-cavalcade/cursed-piper", ["pistol"], "pistol"),
        ("cursed-cavalcade/companion", ["banner-of-the-noble-house"], "shield"),
        ("outlaws-of-stirwood-forest/champion", ["short-bow"], "bow"),
        ("outlaws-of-stirwood-forest/champion", ["long-bow"], "short-bow"),
        ("outlaws-of-stirwood-forest/champion", ["elf-bow"], "bow"),
    ],
)
def test_what_a_rule_of_his_own_forbids(who, gear, refused):
    of, unit = who.split("/")
    line = group("hans", unit, of=of, gear=gear)
    bans = him(warband(line, of=of), line.members[0].id).perks(CannotUse)

    assert any(ban.perk.covers(built_in().get(Item, refused)) for ban in bans)
    assert not may_hold(warband(line, of=of), line.members[0].id, refused)


def test_a_chaos_engineer_never_wears_chaos_armour():
    dwarfs = Band("black-dwarfs")

    assert may_hold(dwarfs(), "chief", "chaos-armour")
    assert not may_hold(dwarfs(skills=["chaos-engineer"]), "chief", "chaos-armour")


@pytest.mark.parametrize(("base", "bearing"), [(8, 9), (10, 10)])
def test_the_banner_of_the_noble_house_adds_leadership_up_to_10(base, bearing):
    roster = led_by("cursed-cavalcade/companion", "banner-of-the-noble-house", stats={"Ld": base})

    assert stats_of(roster, "hans")["Ld"] == bearing


def test_the_silver_death_mask_rolls_an_injury_again():
    roster = cavalcade(gear=["silver-death-mask"])

    asked = play(treat_the_wounded, roster, 11, battle=battle(roster, "chief"), finished=False)
    again = next(o for o in asked.questions[0].options if "Silver" in o.label + o.help)

    assert fought(roster, 11, again.value, 45, out=["chief"]).has("chief")


@pytest.mark.parametrize(("roll", "mounts"), [(2, []), (3, ["Aristocrat's Nightmare"])])
def test_a_fallen_aristocrats_nightmare_is_lost_on_1_or_2(roll, mounts):
    after = fought(cavalcade(gear=["cavalcade-nightmare"]), 45, roll, out=["chief"])

    assert kit(after, "chief") == mounts


def test_a_chronicler_costs_10_more_and_rolls_two_dice_to_keep_one():
    roster = play(Hire(unit="twisted-scholar"), cavalcade(), "The city's chronicles (10 gc)").roster
    pools = []

    play(lambda sequence: pools.extend(gather(sequence)), roster, battle=battle(roster))

    assert (roster.gold, sum(pool.count for pool in pools)) == (100 - 25 - 10, 3)


@pytest.mark.parametrize(
    ("bearer", "weapon", "fact"),
    [
        ("cursed-cavalcade/aristocrat", "cavalcade-misericordia", "dragged_off"),
        (f"{court.slug}/whipmaster", "slaaneshi-man-catcher", "pinned"),
    ],
)
def test_weapons_that_take_a_henchman_captive_with_no_injury_roll(bearer, weapon, fact):
    ours, theirs = company(group("lad", "warrior")), led_by(bearer, weapon).but(id="theirs")
    forces = [force(ours, 0, result="lost"), force_of(theirs, built_in(), 1).but(result="won")]

    after = fought(ours, out=["lad-1"], by="hans", facts=noting(**{fact: "lad-1"}), forces=forces)

    assert after.find("lad-1")[1].captor.warband == "theirs"


@pytest.mark.parametrize(
    ("table", "row", "script", "wretches"),
    [("exploration-doubles", "straggler", [], 1), ("exploration-triples", "prisoners", [3], 3)],
)
def test_a_flesh_merchant_makes_wretches_of_those_he_finds(table, row, script, wretches):
    roster = warband(court.line("dealer", "flesh-merchant"), of=court.slug)

    assert headcount(result(table, row, roster, "instead", *script), "wretch") == wretches


@pytest.mark.parametrize(("unit", "lost"), [("reaver", []), ("beastmaster", ["beastmaster"])])
def test_no_reaver_is_hired_in_a_lost_heros_place(unit, lost):
    of = "lustrian-reavers"
    roster = warband(
        group("boss", "conqueror", of=of), *(group(u, u, of=of) for u in lost), of=of, gold=500
    )

    with pytest.raises(Refusal, match="cannot be hired"):
        play(Hire(unit=unit), without(roster, unit) if lost else roster)


@pytest.mark.parametrize(
    ("line", "hire", "limit"),
    [
        (goblins.line("pack", "trained-squig"), Hire(unit="cave-squig", count=5), "is 5"),
        (goblins.line("pack", "troll"), Hire(unit="great-squig"), "is 1"),
    ],
)
def test_squigs_share_their_places(line, hire, limit):
    with pytest.raises(Refusal, match=limit):
        play(hire, goblins(goblins.line("herder", "squig-herder"), line, gold=500))


@pytest.mark.parametrize(
    ("roll", "vision"),
    [
        (2, "Vision of Truth"),
        (3, "Vision of Truth"),
        (5, "Empowering Vision"),
        (6, "Infuriating Vision"),
    ],
)
def test_the_dreamers_visions(roll, vision):
    assert conditions_of(at("before_battle", led_by("dreamwalkers/dreamer"), roll), "hans") == [
        vision
    ]


@pytest.mark.parametrize(("roll", "cloaks"), [(3, ["Bearcloak"]), (4, [])])
@pytest.mark.parametrize("holder", ["herd", ""])
def test_a_bearcloak_takes_10_gc_and_a_strength_test(holder, roll, cloaks):
    band = Band("mazzalupo")

    after = play(
        Buy(group=holder, item="bearcloak"),
        band(band.line("herd", "sheepherder", stats={"S": 3})),
        roll,
    ).roster

    assert (after.gold, kit(after, holder)) == (90, cloaks)


def test_bretonnian_barding_is_rare_11_at_30_gc():
    knights, search = Band("bretonnian-knights")(), SearchForItem(hero="chief", item="barding")

    assert not play(search, knights, 10).roster.offers
    assert [offer.price for offer in play(search, knights, 11).roster.offers] == [30]


def test_a_dead_outriders_warhorse_is_led_home():
    troop = Band("imperial-outriders")

    assert kit(dies(troop(troop.line("hans", "outrider", gear=["warhorse"])), "hans", 3)) == [
        "Warhorse"
    ]


def test_a_large_comrade_is_two_meals():
    ogres = Band("maneaters")
    roster = ogres(ogres.line("bulls", "bull", size=2), ogres.line("young", "youngblood"))

    after = play(TakeOption(option="eat-a-comrade"), roster, "bulls-1", "Nobody").roster

    assert mouths(after, built_in()) == 3 * 2 - 2


def test_a_maneater_may_take_a_shooting_skill():
    after = learns(Band("maneaters")(), "chief", "Maneater", "Shooting", "Eagle Eyes")

    assert skills_of(after, "chief")[-2:] == ["maneater", "eagle-eyes"]


def test_deathspeaker_brings_d3_zombies():
    roster = at("before_battle", Band("restless-dead")(skills=["deathspeaker"]), 2)

    assert len(force_of(roster, built_in(), 0).beasts) == 2


def test_a_scarecrow_whose_caster_is_gone_does_not_fight():
    dead = Band("restless-dead")
    roster = dead(dead.line("lad", "necromancer"), gold=300)
    roster = play(Hire(unit="scarecrow", name="Tatters"), roster, "The Necromancer").roster
    roster = play(Hire(unit="scarecrow", name="Rags"), roster, draft="second").roster

    fighters = force_of(at("before_battle", without(roster, "lad")), built_in(), 0).fighters

    assert [fighter.name for fighter in fighters] == ["Chief", "Rags"]


def test_a_seer_of_shornaal_brews_in_place_of_a_search():
    roster = play(Hire(unit="seer"), Band("marauders-kurgan")(), "Shornaal the Serpent", 1).roster
    seer = roster.groups[-1]

    after = play(TakeOption(warrior=seer.id, option="brew"), roster.but(tallies={})).roster

    assert (seer.spells[0].list, after.stash[0].item) == ("shornaal-rituals", "shornaals-brew")


def test_a_doomed_condemned_is_lost_if_there_is_a_spawn_already():
    tribe = Band("marauders-kurgan")
    roster = tribe(tribe.line("damned", "condemned", xp=90), tribe.line("it", "spawn-of-chaos"))

    assert not at("market_opens", roster).has("damned")


def test_the_black_markets_artefact_is_rolled_on_the_rulebooks_table():
    buy = BuyOffer(item="black-market-artefact")

    after = play(buy, company(offers=[Offer(item=buy.item)]), 1).roster

    assert [gear.item for gear in after.stash] == ["boots-and-rope-of-pieter"]


@pytest.mark.parametrize("table", ["lamp-light", "paw-light"])
def test_a_wish_can_bring_a_skill(table):
    assert skills_of(rolled(table, led_by(), 2, "Step Aside"), "hans") == ["step-aside"]


def test_the_lamp_can_bring_an_item_of_his_list():
    assert kit(rolled("lamp-light", led_by(), 5, "Halberd")) == ["Halberd"]


def test_the_lamp_can_pick_the_item_at_random():
    def wish(sequence):
        roll_on(Scope(sequence, "wish", "hans"), built_in().named("table", "lamp-light"))

    [dice] = play(wish, led_by(), 4, finished=False).questions
    after = play(wish, led_by(), 4, [1, *[6] * (dice.count - 1)]).roster

    assert dice.help.startswith(f"One die each for {after.stash[0].name},")


def test_the_paw_can_grant_two_wishes_or_vanish():
    holder = led_by("reikland/mercenary-captain", "monkeys-paw")

    assert rolled("paw-light", holder, 6, 3, 1, 3, 2).gold == 500 + 10 + 20
    assert kit(rolled("paw-dark", holder, 6), "hans") == []


@pytest.mark.parametrize(("unit", "asked"), [("trollslayer", True), ("doomseeker", False)])
def test_the_report_asks_whether_a_slayer_henchman_felled_a_troll(unit, asked):
    [fighter] = force_of(
        warband(group("lad", unit, of="dwarf-slayer-cult"), of="dwarf-slayer-cult"), built_in(), 0
    ).fighters

    assert ("slew-a-troll" in [fact.slug for fact in fighter.asks]) == asked


@pytest.mark.parametrize(
    ("armour", "stops"),
    [("heavy-armour", True), ("dragon-scale-armour", False), ("mechanical-suit", False)],
)
def test_armour_that_a_wizard_can_cast_in(armour, stops):
    roster = led_by("black-dwarfs/sorcerer", armour, spells=[SPELL])

    assert armour_stops_spells(him(roster, "hans")) == stops


@pytest.mark.parametrize(("sent", "left"), [("One", 5), ("Two", 4), ("Five", 1)])
def test_prisoners_who_are_sent_to_the_dark_lands_leave_the_engine(sent, left):
    assert prisoners(play(SEND, slavers(held=6), sent, "keys").roster) == left


@pytest.mark.parametrize(("roll", "cloaks"), [(4, ["Wolfcloak"]), (5, [])])
def test_a_wolfcloak_for_the_stash_still_takes_a_heros_strength_test(roll, cloaks):
    after = play(Buy(item="wolfcloak"), Band("middenheim")(), roll).roster

    assert (after.gold, kit(after)) == (90, cloaks)


@pytest.mark.parametrize(
    ("roll", "opponent_picks", "rerolls"),
    [(1, [True], []), (3, [], [1]), (4, [False], []), (5, [], [3])],
)
def test_a_nehekharan_map_works_as_a_mordheim_map(roll, opponent_picks, rerolls):
    def find(sequence):
        GainItem(item="nehekharan-map").run(Scope(sequence, "map"))

    finder = him(play(find, company(), roll).roster, "")

    assert [found.perk.opponent for found in finder.perks(PicksScenario)] == opponent_picks
    assert [found.perk.dice for found in finder.perks(ExplorationReroll)] == rerolls
