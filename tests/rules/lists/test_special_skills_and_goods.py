"""Who may have a list's own skills and goods, and what the smaller ones do."""

import pytest

from rules.core.refusal import BrokenLimit
from rules.scenarios.forces import force_of
from rules.warband.armour import armour_save
from rules.warband.size import places_taken
from tests.rules.lists.muster_roll import Band, may_hold, may_learn, subject
from tests.rules.lists.shopping import founding, hire
from tests.scripting import built_in, warband


def alone(of, unit, **fields):
    return warband(Band(of).line("him", unit, **fields), of=of)


@pytest.mark.parametrize(
    ("of", "skill", "may", "may_not"),
    [
        ("dreamwalkers", "dreamwalkers-fanatical", "dreamer", "priest-of-morr"),
        ("dreamwalkers", "dreamwalkers-inspiring-presence", "dreamer", "priest-of-morr"),
        ("protectorate-of-sigmar", "rousing-sermon", "warrior-priest", "templar"),
        ("protectorate-of-sigmar", "protectorate-utter-determination", "warrior-priest", "templar"),
        ("masters-of-horror", "masters-of-horror-surgeon", "mad-scientist", "thrall"),
        ("masters-of-horror", "masters-of-horror-alchemist", "mad-scientist", "thrall"),
        ("masters-of-horror", "apt-revitalist", "mad-scientist", "thrall"),
        ("nipponese-expedition", "nipponese-night-fighter", "shinobi", "hatamoto"),
        ("lizardmen", "lizardmen-infiltration", "skink-priest", "saurus-totem-warrior"),
        ("lizardmen", "bellowing-battle-roar", "saurus-totem-warrior", "skink-priest"),
        ("survivors-of-strigos", "practiced-arm", "domnu", "strigoi-vampire"),
        ("survivors-of-strigos", "great-thirster", "strigoi-vampire", "domnu"),
        ("battle-monks-of-cathay", "lightning-speed", "dragon-monk", "emissary"),
        ("battle-monks-of-cathay", "leap-of-faith", "dragon-monk", "emissary"),
        ("battle-monks-of-cathay", "human-shield", "dragon-monk", "emissary"),
    ],
)
def test_a_skill_is_for_some_heroes_only(of, skill, may, may_not):
    assert [unit for unit in (may, may_not) if skill in may_learn(alone(of, unit), "him")] == [may]


@pytest.mark.parametrize(
    ("of", "slug", "may", "may_not"),
    [
        ("dark-elves", "beastlash", "beastmaster", "high-born"),
        ("druchii", "druchii-beastlash", "beastmaster", "noble"),
        ("lustrian-reavers", "lizardman-skin-cloak", "saurus-slayer", "conqueror"),
        ("lustrian-reavers", "lizardman-sword", "saurus-slayer", "conqueror"),
        ("lustrian-reavers", "slann-headdress", "saurus-slayer", "conqueror"),
        ("dreamwalkers", "sword", "dreamer", "priest-of-morr"),
    ],
)
def test_an_item_is_for_some_heroes_only(of, slug, may, may_not):
    assert [unit for unit in (may, may_not) if may_hold(alone(of, unit), "him", slug)] == [may]


@pytest.mark.parametrize(
    ("of", "skill", "once"),
    [
        ("masters-of-horror", "lunatic", False),
        ("dreamwalkers", "dreamwalkers-fanatical", True),
        ("protectorate-of-sigmar", "protectorate-utter-determination", False),
    ],
)
def test_a_leaders_skill_rerolls_rout_tests(of, skill, once):
    (leader,) = force_of(Band(of)(boss={"knows": [skill]}), built_in(), 0).fighters
    assert [reroll.once for reroll in leader.rout_rerolls] == [once]


@pytest.mark.parametrize(
    ("of", "unit", "save"),
    [("dark-elves", "cold-one-beasthound", 6), ("lustrian-reavers", "estalian-warhound", 5)],
)
def test_a_hound_has_a_save_of_its_own(of, unit, save):
    assert armour_save(subject(alone(of, unit), "him-1")) == save


def test_a_necromancer_is_founded_only_under_a_liche():
    with pytest.raises(BrokenLimit, match="Liche"):
        hire(founding("restless-dead"), "necromancer")


def test_a_chariot_takes_no_place():
    assert (
        places_taken(Band("tomb-guardians")(boss={"gear": ["skeleton-chariot"]}), built_in()) == 1
    )


def test_druchii_use_no_guns_whatever_they_learn():
    roster = alone("druchii", "noble", knows=["weapons-expert"])
    assert [slug for slug in ("pistol", "bow") if may_hold(roster, "him", slug)] == ["bow"]
