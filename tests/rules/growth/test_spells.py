import pytest

from rules.changes.growth import XpChanged
from rules.core.catalogue import SpellList
from rules.core.roster import KnownSpell
from rules.growth.advances import advances_waiting, take_advances
from rules.growth.spells import learn_spell
from rules.running.scope import Scope
from tests.scripting import built_in, group, play, warband


def necromancer(*faces, **fields):
    spells = built_in().get(SpellList, "necromancy").spells
    known = [
        KnownSpell(slug=spells[face - 1].slug, name=spells[face - 1].name, list="necromancy")
        for face in faces
    ]
    return warband(group("morr", "necromancer", of="undead", spells=known, **fields), of="undead")


def learn(sequence):
    learn_spell(Scope(sequence, "spell", "morr"), "necromancy")


def spells(outcome, who="morr"):
    return {each.name: each.easier_by for each in outcome.roster.group(who).spells}


def test_a_caster_may_roll_a_spell_in_place_of_a_skill():
    outcome = play(take_advances, necromancer(1, xp=11, settled_xp=8), 2, "Roll a new spell", 3)

    assert spells(outcome) == {"Lifestealer": 0, "Death Vision": 0}
    assert not advances_waiting(outcome.roster, built_in())


@pytest.mark.parametrize(
    ("script", "known"),
    [
        ((1, "Make it easier"), {"Lifestealer": 1}),
        ((1, "Roll again", 2), {"Lifestealer": 0, "Re-Animation": 0}),
    ],
)
def test_a_spell_he_knows_is_made_easier_or_rolled_again(script, known):
    assert spells(play(learn, necromancer(1), *script)) == known


def test_an_automatic_spell_he_knows_is_always_rolled_again():
    assert spells(play(learn, necromancer(6), 6, 1)) == {"Spell of Awakening": 0, "Lifestealer": 0}


def test_knowing_all_six_he_is_not_offered_another_roll():
    assert spells(play(learn, necromancer(1, 2, 3, 4, 5, 6), 2))["Re-Animation"] == 1


def successor(of, unit, xp=11):
    return warband(group("heir", unit, of=of, xp=xp, settled_xp=8), of=of)


@pytest.mark.parametrize(
    ("of", "unit", "label", "first"),
    [
        ("sisters-of-sigmar", "sister-superior", "Learn a prayer", "The Hammer of Sigmar"),
        ("cult-of-the-possessed", "possessed", "Learn a spell", "Vision of Torment"),
        ("carnival-of-chaos", "brute", "Learn a spell", "Daemonic Vigour"),
    ],
)
def test_a_successor_may_learn_magic_in_place_of_his_first_advance(of, unit, label, first):
    outcome = play(take_advances, successor(of, unit), label, 1)

    assert spells(outcome, "heir") == {first: 0}
    assert not advances_waiting(outcome.roster, built_in())


def test_a_successor_who_learns_is_a_caster_from_then_on():
    roster = successor("sisters-of-sigmar", "sister-superior", xp=14)

    outcome = play(take_advances, roster, "Learn a prayer", 1, 2, "Roll a new prayer", 3)

    assert list(spells(outcome, "heir")) == ["The Hammer of Sigmar", "Soulfire"]


def test_a_successor_who_declines_is_never_asked_again():
    roster = successor("sisters-of-sigmar", "sister-superior")
    declined = play(take_advances, roster, "Roll the advance", 8, 1).roster
    later = XpChanged(group="heir", name="Heir", by=3).apply(declined)

    assert spells(play(take_advances, later, 8, 1), "heir") == {}


def test_a_hero_who_does_not_lead_is_not_asked():
    roster = successor("sisters-of-sigmar", "sister-superior").but(leader="")

    assert spells(play(take_advances, roster, 8, 1), "heir") == {}
