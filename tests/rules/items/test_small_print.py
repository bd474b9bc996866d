"""Single rules of the supplements' items, and of the northern lists' skills and spells."""

import pytest

from rules.core.roster import KnownSpell
from rules.effects.finds import GainItem
from rules.perks.battles import RoutReroll
from rules.perks.growth import WhenPromoted
from rules.running.scope import Scope
from rules.running.subject import Subject
from rules.scenarios.forces import force_of
from rules.warband.armour import armour_save
from tests.rules.hirelings.employing import conditions, fought, noting
from tests.rules.items.shopping import captain_with, hans, led_by
from tests.rules.market.setups import after, kit, knows
from tests.scripting import built_in, force, group, play, skaven, warband


def test_steelcloth_adds_one_to_a_save_until_he_catches_fire():
    roster = captain_with("light-armour", "steelcloth")

    assert armour_save(hans(roster)) == 5
    assert len(kit(after(roster), "hans")) == 2
    assert kit(after(roster, facts=noting(caught_fire="hans")), "hans") == ["Light Armour"]


@pytest.mark.parametrize(
    ("roll", "quality"), [(1, "Fake"), (3, "Vague"), (4, "Catacomb"), (5, "Accurate")]
)
def test_a_nehekharan_map_is_rolled_for_as_a_mordheim_map(roll, quality):
    def find(sequence):
        GainItem(item="nehekharan-map").run(Scope(sequence, "map"))

    roster = play(find, captain_with(), roll).roster

    assert [condition.name for condition in roster.conditions] == [f"{quality} map"]


@pytest.mark.parametrize(
    ("who", "skill"),
    [
        ("marauders-of-chaos/marauder-chieftain", "heart-of-the-warrior"),
        ("black-dwarfs/sorcerer", "tyrant"),
    ],
)
def test_a_leaders_skill_rerolls_his_own_rout_test(who, skill):
    (found,) = hans(led_by(who, skills=knows(skill))).perks(RoutReroll)

    assert (found.perk.comrades, found.perk.certain) == (False, True)


def test_an_informer_rolls_a_promotion_again():
    roster = warband(group("spy", "informer", of="black-dwarfs"), of="black-dwarfs")

    (found,) = Subject(roster, built_in(), "spy-1").perks(WhenPromoted)

    assert found.perk.instead == "roll_again"


def test_one_felled_by_the_eye_of_hashut_makes_no_injury_roll():
    eye = KnownSpell(slug="eye-of-hashut", name="Eye of Hashut", list="chaos-dwarf-magic")
    roster = led_by("sons-of-hashut/apprentice-sorcerer", spells=[eye])
    forces = [force_of(roster, built_in(), 0).but(result="lost"), force(skaven(), 1, result="won")]

    roster = fought(roster, out=["hans"], forces=forces, facts=noting(eye_of_hashut="hans"))

    assert conditions(roster, "hans") == []


@pytest.mark.parametrize(
    ("who", "caught"), [("reikland/mercenary-captain", ["Nurgle's Rot"]), ("undead/vampire", [])]
)
def test_a_seers_rot_infects_only_the_living(who, caught):
    rot = KnownSpell(slug="nurgles-rot", name="Nurgle's Rot", list="onogal-rituals")
    of = "marauders-of-chaos"
    enemy = warband(group("seer", "seer", of=of, spells=[rot]), of=of, id="theirs")
    roster = led_by(who)
    forces = [force(roster, 0, result="lost"), force_of(enemy, built_in(), 1).but(result="won")]

    roster = fought(roster, forces=forces, facts=noting(caught_onogals_rot="hans"))

    assert conditions(roster, "hans") == caught
