"""Rules that several of the undead lists and their hunters share."""

import pytest

from rules.aftermath.corpses import claims
from rules.core.catalogue import Item
from rules.core.roster import KnownSpell
from rules.running.battle import Fact
from rules.running.subject import Subject
from rules.scenarios.forces import force_of
from rules.warband.quotes import why_not_sold
from tests.rules.lists.muster_roll import Band, may_hold, may_learn, subject
from tests.rules.lists.raiding import headcount, holding, settle
from tests.scripting import battle, built_in, force, group, warband


def knowing(spell, spell_list):
    return [KnownSpell(slug=spell, name=spell, list=spell_list)]


@pytest.mark.parametrize("rites", ["funerary-rites", "sylvanian-funerary-rites"])
def test_sanctity_has_the_report_ask_who_was_sanctified(rites):
    hunt = Band("vampire-hunters-of-sylvania")
    priest = hunt.line("grau", "priest-of-morr", spells=knowing("sanctity-of-the-fallen", rites))
    fighters = force_of(hunt(priest), built_in(), 0).fighters
    assert [hazard.fact for fighter in fighters for hazard in fighter.hazards] == ["sanctified"]


@pytest.mark.parametrize(
    ("slug", "lore"), [("undead", "necromancy"), ("restless-dead", "liche-necromancy")]
)
@pytest.mark.parametrize(("sanctified", "options"), [("kurt", []), ("otto", ["awaken"])])
def test_a_sanctified_hero_is_not_awakened(slug, lore, sanctified, options):
    band = Band(slug)
    ours = band(band.line("caster", "necromancer", spells=knowing("spell-of-awakening", lore)))
    theirs = warband(group("otto"), group("kurt"), id="theirs")
    facts = [Fact(warrior=sanctified, name="sanctified")]
    record = battle(ours, forces=[force(ours), force(theirs, 1)], facts=facts)
    dead = Subject(theirs, built_in(), "kurt", record)
    assert [claim.option.slug for claim in claims(ours, dead)] == options


@pytest.mark.parametrize(
    "slug", ["blessed-water", "garlic", "tears-of-shallaya", "halfling-cookbook"]
)
@pytest.mark.parametrize(
    ("of", "unit", "sold"),
    [
        ("masters-of-horror", "hunchback", True),
        ("survivors-of-strigos", "domnu", True),
        ("undead", "dreg", False),
    ],
)
def test_living_followers_buy_what_the_undead_cannot(slug, of, unit, sold):
    band = Band(of)
    roster = band(band.line("lad", unit))
    on_sale = not why_not_sold(subject(roster, "lad"), built_in().get(Item, slug))
    assert (on_sale and may_hold(roster, "lad", slug)) == sold


@pytest.mark.parametrize("slug", ["blessed-water", "tears-of-shallaya"])
def test_their_vampires_still_shun_holy_goods(slug):
    assert not may_hold(Band("survivors-of-strigos")(), "boss", slug)


@pytest.mark.parametrize(("leader", "learns"), [("zen", True), ("boss", False)])
def test_the_seer_learns_battle_tongue_only_as_leader(leader, learns):
    kin = Band("survivors-of-strigos")
    roster = kin(kin.line("zen", "seer"), leader=leader)
    assert ("battle-tongue" in may_learn(roster, "zen")) == learns


def test_necrarchs_raise_a_captive():
    assert headcount(settle("raise", Band("necrarchs")(), holding())[0], "zombie") == 1
