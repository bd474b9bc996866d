"""The expected employers are those that the published entries name."""

import pytest

from rules.core.catalogue import WarbandList
from rules.core.hirelings import Hireling
from rules.market.hiring import works_for
from tests.scripting import built_in

OFFICIAL = ("core", "1a")


def hires(slug):
    rules = built_in()
    band = rules.get(WarbandList, slug)
    return {hireling.slug for hireling in rules.all(Hireling) if works_for(hireling, band, rules)}


def swords(slug):
    return {name for name in hires(slug) if not built_in().get(Hireling, name).persona}


def test_tags_give_an_official_list_no_official_hireling_who_does_not_name_it():
    rules = built_in()
    hirelings = [hireling for hireling in rules.all(Hireling) if hireling.grade in OFFICIAL]

    for band in rules.all(WarbandList):
        if band.grade in OFFICIAL:
            named = {hireling.slug for hireling in hirelings if band.slug in hireling.hired_by}
            assert hires(band.slug) & {hireling.slug for hireling in hirelings} == named, band.slug


def test_every_list_has_a_tag_by_which_those_open_to_any_warband_find_it():
    rules = built_in()
    tags = set(rules.get(Hireling, "ogre-bodyguard").hired_by_tags)

    assert [band.slug for band in rules.all(WarbandList) if tags.isdisjoint(band.tags)] == []


@pytest.mark.parametrize(
    ("band", "all_of_them"),
    [
        ("ostlanders", "ogre-bodyguard dwarf-slayer-pirate"),
        ("orc-mob", "ogre-bodyguard pit-fighter warlock black-orc-overseer goblin-lantern-bearer"),
        ("carnival-of-chaos", "chaos-fury emissary-of-chaos ogre-slave-master"),
        (
            "beastmen-raiders",
            "chaos-centaur chaos-fury cursed-hillman emissary-of-chaos ogre-slave-master "
            "ungor-trapper",
        ),
        (
            "marauders-of-chaos",
            "pit-fighter ogre-bodyguard imperial-assassin warlock witch norse-shaman chaos-centaur "
            "chaos-fury ungor-trapper",
        ),
        ("lustrian-reavers", "ogre-bodyguard dwarf-troll-slayer tilean-marksman big-game-hunter"),
        ("amazons-lustria", ""),
    ],
)
def test_a_choosy_list_has_just_these_hired_swords(band, all_of_them):
    assert swords(band) == set(all_of_them.split())


@pytest.mark.parametrize(
    ("band", "does", "does_not"),
    [
        ("reikland", "bard elf-mage priest-of-morr witch", "gaoler slaver wolf-priest-of-ulric"),
        ("middenheim", "wolf-priest-of-ulric", "warrior-priest-of-sigmar maximilian-the-mad"),
        ("witch-hunters", "gaoler kislev-ranger", "witch priest-of-morr dark-mage crow-master"),
        ("sisters-of-sigmar", "bard swordsmith", "fallen-sister kislev-ranger abdul-alhazred"),
        ("kislevites", "halfling-thief pyromaniac", "dark-elf-assassin"),
        ("dwarf-treasure-hunters", "dwarf-pathfinder", "old-prospector dwarf-treasure-hunter"),
        ("undead", "grave-robber cursed-hillman", "thief duellist gravesman bone-goliath"),
        ("skaven", "clan-skryre-rat-ogre thief slaver", "ninja coachman innominatus"),
        ("cult-of-the-possessed", "chaos-fury dark-jester", "bounty-hunter human-scout"),
        ("norse-explorers", "pit-fighter chaos-centaur drenok-johansen", "ninja freelancer"),
        ("dark-elves", "dark-elf-assassin emissary-of-chaos", "dijin-katal ippan-shu roadwarden"),
        ("shadow-warriors", "shadow-warrior", "highwayman dark-elf-assassin dijin-katal"),
        ("arabian-tomb-raiders", "arabian-merchant snake-charmer", "elf-ranger slaver"),
        ("tileans-remas", "dwarf-slayer-pirate tilean-marksman", "estalian-diestro"),
        ("hochland-bandits", "freelancer dwarf-slayer-pirate", "ippan-shu"),
        ("horned-hunters", "witch", "maximilian-the-mad"),
        ("black-dwarfs", "hobgoblin-scout maglah-khan", "ninja dwarf-pathfinder"),
        ("mootlanders", "bard halfling-thief", "big-game-hunter heinrich-schmidt priest-of-morr"),
        ("wood-elves-of-athel-loren", "wood-elf-hunter", "priest-of-morr foole"),
        ("grave-robbers", "duellist thief", "tomb-robber truthsayer halfling-knight"),
        ("lizardmen", "foole chameleon-skink", "bard"),
        ("amazons-mordheim", "penthesilea", "aenur"),
    ],
)
def test_whom_a_list_hires_and_does_not(band, does, does_not):
    named = {*does.split(), *does_not.split()}

    assert all(built_in().find(Hireling, slug) for slug in named)
    assert hires(band) & named == set(does.split())
