"""Equipment and mutations, as the 2005 Rules Review and the official answers have them."""

import pytest

from rules.aftermath.injuries import rolls_due
from rules.core.catalogue import Item, Skill, SpellList
from rules.core.hirelings import Hireling
from rules.core.refusal import BrokenLimit
from rules.core.roster import KnownSpell, Named
from rules.effects.learning import GainMutation
from rules.market.offers import offers
from rules.market.options import TakeOption
from rules.running.scope import Scope
from rules.running.subject import Subject
from rules.warband.armour import armour_save
from rules.warband.carrying import why_not_hold
from rules.warband.limits import cautions
from rules.warband.quotes import why_not_sold
from rules.warband.size import most_warriors
from tests.rules.market.setups import employing, knows
from tests.rules.warband.building import founded, hire, last
from tests.scripting import battle, built_in, group, play, warband

CULT = "cult-of-the-possessed"


def one(unit="champion", of="reikland", skills=(), **fields):
    roster = warband(group("one", unit, of=of, skills=knows(*skills), **fields), of=of)
    return Subject(roster, built_in(), roster.leader, battle(roster))


def may_hold(subject, slug):
    return not why_not_hold(subject, built_in().get(Item, slug))


def may_buy(subject, slug):
    return not why_not_sold(subject, built_in().get(Item, slug))


@pytest.mark.parametrize(
    ("skill", "weapon"),
    [
        ("weapons-training", "sigmarite-warhammer"),
        ("weapons-training", "steel-whip"),
        ("weapons-training", "fighting-claws"),
        ("weapons-training", "weeping-blades"),
        ("weapons-training", "dwarf-axe"),
        ("weapons-training", "squig-prodder"),
        ("weapons-training", "ball-and-chain"),
        ("weapons-training", "rapier"),
        ("weapons-training", "brazier-iron"),
        ("weapons-expert", "warplock-pistol"),
        ("weapons-expert", "double-barrelled-pistol"),
        ("weapons-expert", "double-barrelled-hunting-rifle"),
        ("weapons-expert", "tufenk"),
    ],
)
def test_another_warbands_weapon_cannot_be_bought_but_a_skill_lets_him_use_it(skill, weapon):
    untrained = one("mutant", CULT, gear=["mad-cap-mushrooms"])
    trained = one("mutant", CULT, [skill], gear=["mad-cap-mushrooms"])

    assert may_hold(trained, weapon)
    assert not may_hold(untrained, weapon)
    assert not may_buy(trained, weapon)


@pytest.mark.parametrize(
    ("of", "unit", "slug"),
    [
        ("skaven", "black-skaven", "wardog"),
        ("undead", "dreg", "garlic"),
        ("undead", "dreg", "blessed-water"),
        ("undead", "dreg", "tears-of-shallaya"),
        ("witch-hunters", "witch-hunter", "black-lotus"),
        ("witch-hunters", "witch-hunter", "dark-venom"),
        ("witch-hunters", "witch-hunter", "tarot-cards"),
        ("reikland", "champion", "holy-tome"),
        ("reikland", "champion", "vodka"),
        ("reikland", "champion", "bear-claw-necklace"),
        ("reikland", "champion", "wolfcloak"),
        ("reikland", "champion", "hammer-of-witches"),
    ],
)
def test_what_a_warband_may_not_buy_it_may_use_if_it_finds_one(of, unit, slug):
    assert (may_buy(one(unit, of), slug), may_hold(one(unit, of), slug)) == (False, True)


@pytest.mark.parametrize("slug", ["blessed-water", "tears-of-shallaya"])
@pytest.mark.parametrize(("of", "unit"), [("undead", "vampire"), (CULT, "possessed")])
def test_a_ban_on_using_an_item_holds_however_it_was_got(of, unit, slug):
    assert not may_hold(one(unit, of), slug)


def test_the_merchant_sells_no_poison_to_witch_hunters():
    roster = employing(one("witch-hunter", "witch-hunters").roster, "arabian-merchant")

    after = play(TakeOption(warrior=last(roster).id, option="black-market"), roster, 2).roster

    assert offers(after, built_in()) == []


def test_a_wizard_in_a_helmet_is_warned():
    spell = KnownSpell(name="Spell", list="necromancy")
    roster = one("necromancer", "undead", gear=["helmet"], spells=[spell]).roster

    assert any("cannot cast spells" in caution for caution in cautions(roster, built_in()))


@pytest.mark.parametrize(
    ("of", "unit", "may"),
    [
        ("sisters-of-sigmar", "augur", True),
        ("dwarf-treasure-hunters", "troll-slayer", True),
        ("reikland", "warrior", False),
    ],
)
def test_all_heroes_and_no_henchmen_wear_toughened_leathers(of, unit, may):
    assert may_hold(one(unit, of), "toughened-leathers") == may


def test_toughened_leathers_are_still_his_one_suit():
    assert not may_hold(one(gear=["toughened-leathers"]), "light-armour")
    assert not may_hold(one(gear=["light-armour"]), "toughened-leathers")
    assert armour_save(one(gear=["toughened-leathers"])) == 6


@pytest.mark.parametrize(
    ("gear", "save"),
    [(["warhorse", "barding"], 5), (["barding"], None), (["toughened-leathers", "shield"], 6)],
)
def test_armour_that_depends_on_other_gear_saves_only_when_it_can_be_used(gear, save):
    assert armour_save(one(gear=gear)) == save


@pytest.mark.parametrize(("mount", "may"), [("warhorse", True), ("horse", False)])
def test_a_lance_needs_a_warhorse(mount, may):
    assert may_hold(one(skills=["weapons-training"], gear=[mount]), "lance") == may


@pytest.mark.parametrize(("mushrooms", "rolls"), [(["mad-cap-mushrooms"], 1), ([], 0)])
def test_a_ball_and_chain_harms_only_a_goblin_who_has_the_mushrooms_to_swing_it(mushrooms, rolls):
    goblin = one("goblin-warrior", "orc-mob", gear=["ball-and-chain", *mushrooms])

    assert rolls_due(goblin) == rolls


@pytest.mark.parametrize(
    ("of", "unit", "most"),
    [("reikland", "champion", 16), ("undead", "dreg", 15), ("carnival-of-chaos", "brute", 15)],
)
def test_a_cookbook_does_nothing_for_the_undead_or_the_carnival(of, unit, most):
    assert most_warriors(one(unit, of, gear=["halfling-cookbook"]).roster, built_in()) == most


def test_orcs_buy_maces_at_founding():
    assert hire(founded("orc-mob"), "orc-boy", "mace").gold == 500 - 25 - 3


@pytest.mark.parametrize("third", ["tentacle", "great-claw"])
def test_a_third_mutated_arm_needs_an_extra_arm(third):
    mutations = ("tentacle", "tentacle", third)

    with pytest.raises(BrokenLimit, match="too few arms"):
        hire(founded(CULT), "mutant", mutations=mutations)
    assert (
        len(last(hire(founded(CULT), "mutant", mutations=(*mutations, "extra-arm"))).mutations) == 4
    )


def test_nor_is_a_third_one_given_as_a_reward():
    roster = one("mutant", CULT, mutations=[Named(slug="tentacle", name="Tentacle")] * 2).roster

    asked = play(lambda s: GainMutation().run(Scope(s, "gift", "one")), roster, finished=False)

    barred = {option.value for option in asked.questions[0].options if option.barred}
    assert barred == {"tentacle", "great-claw"}


@pytest.mark.parametrize(
    ("kind", "slug", "says"),
    [
        (Item, "horse", "Large Target"),
        (Item, "warhorse", "Large Target"),
        (Hireling, "freelancer", "Large Target"),
        (Hireling, "highwayman", "Large Target"),
        (Hireling, "roadwarden", "Large Target"),
        (Item, "pistol", "on Weapon Skill, in place of a second weapon's"),
        (Item, "crossbow-pistol", "on Ballistic Skill"),
        (Item, "lance", "swapped"),
        (Item, "sling", "half range"),
        (Item, "fighting-claws", "Tail Fighting"),
        (Skill, "tail-fighting", "if his list has one"),
        (SpellList, "chaos-rituals", "each using his own"),
    ],
)
def test_a_ruling_for_the_table_is_in_the_rules_text(kind, slug, says):
    assert says in built_in().get(kind, slug).model_dump_json()
