import pytest

from rules.aftermath.corpses import ClaimCorpse, claims
from rules.changes.warriors import Captured
from rules.core.refusal import BrokenLimit
from rules.core.roster import Captor, KnownSpell
from rules.market.dismissing import Dismiss
from rules.market.kit import Buy
from rules.market.options import TakeOption, openings
from rules.scenarios.routs import nerve_of
from rules.warband.armour import armour_save
from rules.warband.limits import unready
from rules.warband.size import places_taken
from tests.rules.lists.raiding import headcount, hires, result, settle
from tests.rules.lists.shopping import founding, he, hire
from tests.rules.market.setups import before, hurt, kit
from tests.rules.scenarios.staging import B, stage
from tests.scripting import built_in, group, play, stats_of, warband

SLAYERS_KIT = ["Heavy Armour", "Helmet", "Misericordia", "Skull Mask", "Sword", "Sword"]


def reavers(*units, gold=500):
    """Hired at founding, so with their starting kit. Each is named for his type."""
    ours = founding("lustrian-reavers")
    for unit in units:
        ours = hire(ours, unit, name=unit)
    return ours.but(gold=gold)


def in_market(roster):
    return before(roster).but(phase="market", battles=1)


def named(roster, name):
    return next(warrior.id for _, warrior in roster.warriors() if warrior.name == name)


def killed(roster, name):
    return result("hero-injuries", "dead", roster, warrior=named(roster, name))


def test_the_first_hero_hired_leads_and_the_next_if_he_is_sent_back():
    ours = reavers("prospect", "trapmaster", "conqueror")
    assert ours.leader == named(ours, "trapmaster")

    ours = play(Dismiss(warrior=ours.leader), ours).roster
    assert ours.leader == named(ours, "conqueror")
    assert "Ours needs a leader: hire a hero." in unready(reavers("prospect"), built_in())


def test_a_hero_comes_with_his_kit():
    ours = hire(founding("lustrian-reavers"), "conqueror")

    assert (ours.gold, armour_save(he(ours, ours.leader))) == (350, 4)
    assert stats_of(ours, ours.leader)["M"] == 3


def test_robbers_take_a_heros_starting_kit():
    ours = in_market(reavers("conqueror"))

    robbed = result("hero-injuries", "robbed", ours, warrior=ours.leader)

    assert kit(robbed, ours.leader) == ["Dagger"]


def test_a_lost_hero_is_never_hired_again_but_his_equipment_is_kept():
    ours = hire(reavers("trapmaster"), "saurus-slayer", name="slayer", items=["skull-mask"])

    bereft = killed(in_market(ours), "slayer")

    assert sorted(kit(bereft)) == SLAYERS_KIT
    with pytest.raises(BrokenLimit, match="One of a Kind"):
        hire(bereft, "saurus-slayer")


def test_a_prospect_takes_a_lost_heros_place_and_kit_with_an_advance():
    ours = hire(reavers("trapmaster", "beastmaster"), "prospect", name="lad", items=["hammer"])
    assert openings(in_market(ours), built_in()) == []
    promote = TakeOption(option="new-reaver-beastmaster")

    ours = play(
        promote, killed(in_market(ours), "beastmaster"), ["Combat", "Speed"], 7, "WS"
    ).roster

    heir = ours.find(named(ours, "lad"))[0]
    assert (heir.role, heir.skill_lists) == ("hero", ("combat", "speed"))
    assert kit(ours, heir.id) == ["Dagger", "Heavy Armour", "Spear", "Sword"]
    assert (stats_of(ours, heir.id)["WS"], stats_of(ours, heir.id)["S"]) == (4, 3)
    assert (kit(ours), headcount(ours, "prospect")) == (["Hammer"], 0)
    assert openings(hire(ours, "prospect"), built_in()) == []


def test_the_conqueror_cheats_death_once():
    ours = in_market(reavers("conqueror"))

    ours = hurt(ours, ours.leader, "hero-injuries", 11, 1, 41)

    assert ours.size == 1
    assert hurt(ours, ours.leader, "hero-injuries", 11).size == 0


def test_the_jungle_shadow_pays_30_and_his_armour_to_be_a_wizard():
    ours = hire(founding("lustrian-reavers"), "jungle-shadow-wizard", 1)

    assert (ours.gold, len(ours.heroes[0].spells), armour_save(he(ours, ours.leader))) == (
        380,
        1,
        None,
    )
    with pytest.raises(BrokenLimit, match="is 1 in a warband"):
        hire(ours, "jungle-shadow")


def test_a_beastmaster_has_two_beasts_of_any_kind():
    ours = reavers("beastmaster", "estalian-warhound")
    hawk = Buy(group=ours.leader, item="tilean-hunting-hawk")

    with pytest.raises(BrokenLimit, match="War Beast"):
        hire(reavers("conqueror"), "barbary-monkey")
    with pytest.raises(BrokenLimit, match="War Beast"):
        hire(play(hawk, ours).roster, "barbary-monkey")
    with pytest.raises(BrokenLimit, match="Hawk"):
        play(hawk, hire(ours, "barbary-monkey"))


def test_after_founding_a_beast_is_only_replaced():
    ours = in_market(reavers("beastmaster", "estalian-warhound"))
    bereft = killed(ours, "estalian-warhound")

    with pytest.raises(BrokenLimit, match="War Beast"):
        hire(ours, "barbary-monkey")
    with pytest.raises(BrokenLimit, match="War Beast"):
        hire(bereft, "estalian-warhound", count=2)
    assert hire(bereft, "estalian-warhound").gold == 475


def test_the_trapmaster_buys_up_to_five_traps():
    new = founding("lustrian-reavers")

    assert hire(new, "trapmaster", items=["reavers-trap"] * 5).gold == 500 - 140 - 25
    with pytest.raises(BrokenLimit, match="limit for Trap is 5"):
        hire(new, "trapmaster", items=["reavers-trap"] * 6)


def test_they_hire_four_hired_swords():
    wanted = ("ogre-bodyguard", "big-game-hunter", "pit-fighter")

    assert hires("lustrian-reavers", *wanted) == ["ogre-bodyguard", "big-game-hunter"]


def test_the_hawk_takes_a_place_but_does_not_count_for_rout_tests():
    ours = reavers("beastmaster", "conqueror", "prospect", "estalian-warhound")
    ours = play(Buy(group=ours.leader, item="tilean-hunting-hawk"), ours).roster

    assert places_taken(ours, built_in()) == 5
    assert nerve_of(stage("skirmish", ours, B), ours.id).models == 4


@pytest.mark.parametrize(
    ("fate", "script", "stash"),
    [("sacrifice", [], SLAYERS_KIT), ("sell", [3], SLAYERS_KIT), ("ransom", [], [])],
)
def test_a_captives_equipment_is_kept_when_he_is_lost(fate, script, stash):
    band = hire(reavers("trapmaster"), "saurus-slayer", name="slayer", items=["skull-mask"])
    seized = Captured(
        warrior=named(band, "slayer"), name="slayer", captor=Captor(warband="ours", name="Ours")
    )
    band = seized.apply(in_market(band).but(id="theirs"))
    captors = warband(group("queen", "priestess", of="amazons-mordheim"), of="amazons-mordheim")

    captors, band = settle(fate, captors, band, *script)

    assert (sorted(kit(band)), kit(captors)) == (stash, [])


def heirs_kit(bereft):
    promote = TakeOption(option="new-reaver-beastmaster")
    ours = play(promote, bereft, ["Combat", "Speed"], 7, "WS").roster
    return kit(ours, ours.find(named(ours, "lad"))[0].id)


def with_a_prospect():
    return in_market(hire(reavers("trapmaster", "beastmaster"), "prospect", name="lad"))


def test_a_prospect_does_not_inherit_stolen_kit():
    ours = with_a_prospect()
    robbed = result("hero-injuries", "robbed", ours, warrior=named(ours, "beastmaster"))
    assert heirs_kit(killed(robbed, "beastmaster")) == ["Dagger"]


def test_a_prospect_inherits_a_dismissed_heros_kit():
    ours = with_a_prospect()
    bereft = play(Dismiss(warrior=named(ours, "beastmaster")), ours).roster
    assert heirs_kit(bereft) == ["Dagger", "Heavy Armour", "Spear", "Sword"]


def test_a_hero_who_is_awakened_takes_his_arms_with_him():
    band = hire(reavers("trapmaster"), "beastmaster", name="beastmaster", items=["rope-and-hook"])
    band = in_market(band).but(id="theirs")
    spell = KnownSpell(slug="spell-of-awakening", name="Spell of Awakening", list="necromancy")
    caster = group("caster", "necromancer", of="undead", spells=[spell])
    undead = warband(caster, of="undead", tallies={"fought": {"theirs": 1}})
    (claim,) = claims(undead, he(band, named(band, "beastmaster")))

    awaken = ClaimCorpse(corpse=claim.corpse, option="awaken")
    after = play(awaken, undead, others=(killed(band, "beastmaster"),)).rosters
    assert [gear.item for gear in after["theirs"].stash] == ["rope-and-hook"]
    assert {"heavy-armour", "spear", "sword"} <= {g.item for g in after["ours"].henchmen[0].gear}


@pytest.mark.parametrize(
    ("unit", "inherited"),
    [
        ("conqueror", ["bec-de-corbin", "helmet", "masterwork-heavy-armour"]),
        ("saurus-slayer", ["heavy-armour", "helmet", "misericordia-dagger", "sword", "sword"]),
        ("jungle-shadow", ["dagger", "javelins", "light-armour"]),
        ("trapmaster", ["elven-cloak", "firepots", "heavy-armour", "hunting-rifle", "sword"]),
    ],
)
def test_each_lost_hero_is_replaced_only_by_a_prospect(unit, inherited):
    ours = in_market(hire(reavers("beastmaster", unit), "prospect", name="lad"))
    bereft = play(Dismiss(warrior=named(ours, unit)), ours).roster
    with pytest.raises(BrokenLimit, match="One of a Kind"):
        hire(bereft, unit)
    ours = play(TakeOption(option=f"new-{unit}"), bereft, ["Combat", "Speed"], 7, "WS").roster
    heir = ours.find(named(ours, "lad"))[0]
    assert (sorted(gear.item for gear in heir.gear if not gear.free), kit(ours)) == (inherited, [])
