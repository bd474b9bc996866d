import pytest

from rules.core.catalogue import Item
from rules.core.roster import Condition, KnownSpell, Named, Warrior
from rules.perks.injuries import LostHand
from rules.running.subject import Subject
from rules.warband.armour import armour_save, armour_stops_spells
from rules.warband.carrying import unusable, why_not_hold
from rules.warband.prices import offers
from rules.warband.quotes import why_not_sold
from rules.warband.size import places_taken
from tests.rules.market.setups import knows
from tests.scripting import built_in, group, stats_of, warband

DWARFS, SISTERS = "dwarf-treasure-hunters", "sisters-of-sigmar"


def one(
    unit="champion", of="reikland", *, skills=(), leads=False, role=None, phase="market", **fields
):
    line = group("him", unit, of=of, skills=[Named(slug=s, name=s) for s in skills], **fields)
    line = line.but(role=role or line.role)
    roster = warband(line, of=of, phase=phase, **({} if leads else {"leader": ""}))
    return Subject(roster, built_in(), line.members[0].id)


def why_not(subject, slug):
    return why_not_hold(subject, built_in().get(Item, slug))


def test_a_night_runner_uses_the_henchmen_list_and_a_ghoul_nothing():
    runner = one("night-runner", "skaven", phase="founding")

    assert {each.item.slug for each in offers(runner)} == {
        "dagger", "club", "sword", "spear", "sling", "light-armour", "shield", "helmet",
    }  # fmt: skip
    assert offers(one("ghoul", "undead", phase="founding")) == []
    assert offers(one("ghoul", "undead", role="hero")) == []


@pytest.mark.parametrize(
    ("subject", "slug"),
    [
        (one(), "club"),
        (one(), "gromril-armour"),
        (one(), "lantern"),
        (one(), "toughened-leathers"),
        (one(gear=["warhorse"]), "barding"),
        (one(gear=["pistol", "bow"]), "pistol"),
        (one(gear=["pistol", "pistol"]), "bow"),
        (one(gear=["shield"]), "buckler"),
        (one(skills=["weapons-training"]), "flail"),
        (one(skills=["weapons-expert"]), "handgun"),
        (one("night-runner", "skaven", leads=True), "weeping-blades"),
        (one("possessed", "cult-of-the-possessed"), "lucky-charm"),
        (one("bergjaeger", "averlanders"), "long-bow"),
        (one("priest-of-taal", "ostlanders"), "light-armour"),
        (one("goblin-warrior", "orc-mob"), "mad-cap-mushrooms"),
        (one("goblin-warrior", "orc-mob", gear=["mad-cap-mushrooms"]), "ball-and-chain"),
    ],
)
def test_he_may_hold(subject, slug):
    assert why_not(subject, slug) == ""


@pytest.mark.parametrize(
    ("subject", "slug", "why"),
    [
        (one(), "flail", "not on the equipment list"),
        (one(), "barding", "Warhorse"),
        (one("warrior"), "lantern", "Only heroes"),
        (one("marksman"), "gromril-armour", "not on the equipment list"),
        (one(gear=["pistol", "bow"]), "crossbow", "2 missile weapons"),
        (one(gear=["pistol", "pistol"]), "pistol", "already has a brace"),
        (one(gear=["bow"]), "bow", "already has"),
        (one(gear=["light-armour"]), "heavy-armour", "already has Light Armour"),
        (one(skills=["weapons-training"]), "handgun", "not on the equipment list"),
        (one(), "weeping-blades", "not on the equipment list"),
        (one(role="hired_sword"), "sword", "equipment is fixed"),
        (
            one("possessed", "cult-of-the-possessed", skills=["weapons-training"]),
            "sword",
            "no weapons",
        ),
        (one("zombie", "undead"), "sword", "no weapons"),
        (
            one("flagellant", "witch-hunters", skills=["weapons-expert"]),
            "bow",
            "No Missile Weapons",
        ),
        (one("ruffian", "ostlanders", skills=["weapons-expert"]), "bow", "Drunk"),
        (one("augur", SISTERS), "helmet", "No Armour"),
        (one("novice", SISTERS), "holy-relic", "Only heroes"),
        (one("troll-slayer", DWARFS), "pistol", "Slayer's Oath"),
        (one("troll-slayer", DWARFS), "shield", "Slayer's Oath"),
        (one("orc-shaman", "orc-mob"), "light-armour", "Wizard"),
        (one("beastmen-shaman", "beastmen-raiders"), "light-armour", "Wizard"),
        (one("priest-of-taal", "ostlanders"), "heavy-armour", "Strictures"),
        (one("priest-of-taal", "ostlanders"), "gromril-armour", "Strictures"),
        (one("halfling-scout", "averlanders"), "long-bow", "not on the equipment list"),
        (one("goblin-warrior", "orc-mob"), "ball-and-chain", "Mad Cap Mushrooms"),
        (one("goblin-warrior", "orc-mob", gear=["ball-and-chain"]), "club", "no other weapons"),
    ],
)
def test_he_may_not_hold(subject, slug, why):
    assert why in why_not(subject, slug)


def maimed(hands, gear=()):
    lost = [Condition(id=f"hand-{n}", name="Hand Lost", perks=[LostHand()]) for n in range(hands)]
    return one(gear=gear, members=[Warrior(id="him", name="Hans", conditions=lost)])


def test_one_hand_holds_one_light_weapon_and_pistols():
    barred = ("halberd", "shield", "buckler", "bow", "crossbow")

    assert [
        slug for slug in ("sword", "pistol", "helmet", *barred) if why_not(maimed(1), slug)
    ] == [*barred]
    assert "no second weapon" in why_not(maimed(1, ["sword"]), "axe")
    assert [g.item for g, _ in unusable(maimed(1, ["sword", "axe", "shield"]))] == ["axe", "shield"]


def test_with_no_hands_he_holds_no_weapon():
    assert "no hand" in why_not(maimed(2), "pistol")
    assert why_not(maimed(2), "light-armour") == ""


def test_an_unknown_type_may_hold_anything_within_the_weapon_places():
    def stranger(*gear):
        line = group("him", gear=gear).but(unit="")
        return Subject(warband(line), built_in(), "him")

    assert why_not(stranger(), "flail") == ""
    assert "2 close combat weapons" in why_not(stranger("axe", "axe"), "flail")


@pytest.mark.parametrize(
    ("subject", "movement"),
    [
        (one(gear=["heavy-armour", "shield"]), 3),
        (one(gear=["heavy-armour"]), 4),
        (one(gear=["shield"]), 4),
        (one("dwarf-noble", DWARFS, gear=["heavy-armour", "shield"]), 3),
        (one("dwarf-noble", DWARFS, gear=["gromril-armour", "shield"]), 3),
    ],
)
def test_heavy_armour_with_a_shield_slows_all_but_dwarfs(subject, movement):
    assert stats_of(subject.roster, "him")["M"] == movement


@pytest.mark.parametrize(
    ("subject", "save"),
    [
        (one(gear=["helmet", "buckler"]), None),
        (one(gear=["shield"]), 6),
        (one(gear=["light-armour", "shield"]), 5),
        (one(gear=["gromril-armour", "shield"]), 3),
        (one(gear=["shield", "pavise"]), 6),
        (one(gear=["horse"]), 6),
        (one(gear=["horse", "warhorse"]), 6),
        (one(gear=["heavy-armour", "shield", "warhorse"]), 3),
        (one(gear=["heavy-armour", "shield", "warhorse", "barding"]), 2),
        (one("bestigor", "beastmen-raiders", skills=["shaggy-hide"]), 6),
        (one("orc-boss", "orc-mob", skills=["well-ard"], gear=["light-armour"]), 5),
        (one("nurgling", "carnival-of-chaos"), 5),
    ],
)
def test_the_armour_save(subject, save):
    assert armour_save(subject) == save


@pytest.mark.parametrize(
    ("spell_list", "gear", "skills", "stopped"),
    [
        ("necromancy", "shield", [], True),
        ("necromancy", "helmet", [], True),
        ("necromancy", "light-armour", ["warrior-wizard"], False),
        ("prayers-of-sigmar", "light-armour", [], False),
    ],
)
def test_armour_stops_spells_but_not_prayers(spell_list, gear, skills, stopped):
    caster = one(gear=[gear], skills=skills, spells=[KnownSpell(name="Spell", list=spell_list)])

    assert armour_stops_spells(caster) == stopped


@pytest.mark.parametrize(("skills", "places"), [([], 4), (["animal-friendship"], 2)])
def test_wardogs_take_places_but_for_two_of_an_animal_friends(skills, places):
    elder = one("elder", "ostlanders", gear=["wardog"] * 3, skills=skills)

    assert places_taken(elder.roster, built_in()) == places


def test_a_full_warband_has_no_place_for_a_wardog():
    lads = [group(f"g{n}", "warrior", size=size) for n, size in enumerate((5, 5, 4))]
    full = Subject(warband(group("him"), *lads), built_in(), "him")

    assert "may have 15 warriors" in why_not(full, "wardog")


@pytest.mark.parametrize(
    ("of", "unit", "gear", "skills", "wanted", "allowed"),
    [
        *(
            ("sisters-of-sigmar", unit, ["sigmarite-warhammer"], [], "sigmarite-warhammer", pair)
            for unit, pair in [
                ("sigmarite-matriarch", True),
                ("sister-superior", True),
                ("augur", False),
                ("novice", False),
            ]
        ),
        ("reikland", "champion", ["toughened-leathers"], [], "buckler", True),
        ("reikland", "champion", ["toughened-leathers"], [], "shield", False),
        ("reikland", "champion", ["shield"], [], "toughened-leathers", False),
        ("reikland", "champion", [], [], "stiletto", False),
        ("reikland", "champion", [], ["weapons-training"], "stiletto", True),
        ("reikland", "champion", [], [], "blowpipe", False),
        ("reikland", "champion", [], ["weapons-expert"], "blowpipe", True),
    ],
)
def test_items_with_rules_of_their_own(of, unit, gear, skills, wanted, allowed):
    line = group("one", unit, of=of, gear=gear, skills=knows(*skills))
    subject = Subject(warband(line, of=of), built_in(), line.members[0].id)

    assert (why_not_hold(subject, built_in().get(Item, wanted)) == "") == allowed


@pytest.mark.parametrize(
    ("of", "unit", "sold"), [("skaven", "night-runner", True), ("reikland", "champion", False)]
)
def test_only_skaven_find_a_blowpipe_at_the_trading_post(of, unit, sold):
    subject = Subject(warband(group("one", unit, of=of), of=of), built_in())

    assert (why_not_sold(subject, built_in().get(Item, "blowpipe")) == "") == sold
