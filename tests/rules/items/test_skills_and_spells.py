"""The supplements' skills and the shared spells that touch the books."""

import pytest

from rules.core.roster import KnownSpell
from rules.growth.advances import take_advances
from rules.growth.skills import skill_options
from rules.perks.exploration import ExplorationReroll, ExplorationShift
from rules.running.battle import Fact
from rules.running.subject import Subject
from tests.rules.hirelings.employing import with_a
from tests.rules.items.shopping import captain_with, hans
from tests.rules.market.setups import after, before, knows
from tests.scripting import built_in, play, stats_of


def casting(spell_list, slug):
    return captain_with(spells=[KnownSpell(slug=slug, name=slug, list=spell_list)])


def test_a_strategist_may_miss_the_battle_for_a_campaign_point():
    roster = captain_with(skills=knows("strategist"))

    planned, fought = before(roster, "He stays behind"), before(roster, "He fights")

    assert (planned.points, planned.find("hans")[1].can_fight) == (1, False)
    assert (fought.points, fought.find("hans")[1].can_fight) == (0, True)


@pytest.mark.parametrize(
    ("use", "perk"),
    [("Re-roll an exploration die", ExplorationReroll),
     ("Move an exploration die by 1", ExplorationShift)],
)  # fmt: skip
def test_the_blessing_of_the_elements_changes_a_die_if_he_ended_standing(use, perk):
    roster = casting("arabian-elemental-magic", "blessing-of-the-elements")
    cast = {"facts": [Fact(warrior="hans", name="blessed-by-the-elements")]}

    assert len(hans(after(roster, use, **cast)).perks(perk)) == 1
    assert hans(after(roster, out=["hans"], **cast)).perks(perk) == []


@pytest.mark.parametrize(("roll", "movement", "leadership"), [(6, 4, 8), (7, 6, 6)])
def test_a_wolf_priest_who_fails_his_last_test_stays_a_wolf(roll, movement, leadership):
    roster = casting("prayers-of-ulric", "call-of-ulric")

    stats = stats_of(
        after(roster, roll, facts=[Fact(warrior="hans", name="ended-as-a-wolf")]), "hans"
    )

    assert (stats["M"], stats["Ld"]) == (movement, leadership)


@pytest.mark.parametrize(
    ("choice", "spells"),
    [("Cure", [("Scry", 0), ("Cure", 0)]), ("Scry", [("Scry", 1)])],
)
def test_a_scholar_picks_his_new_spell_or_makes_one_easier(choice, spells):
    scry = KnownSpell(slug="scry", name="Scry", list="charms-and-hexes")
    roster = captain_with(spells=[scry], skills=knows("scholar"), xp=24, settled_xp=20)

    learnt = play(take_advances, roster, 3, "Study a spell or prayer of his choice", choice).roster

    assert [(spell.name, spell.easier_by) for spell in learnt.group("hans").spells] == spells


def test_a_priest_who_stays_a_wolf_learns_only_speed_skills_and_never_climbs():
    howled = [Fact(warrior="hans", name="ended-as-a-wolf")]
    wolf = after(casting("prayers-of-ulric", "call-of-ulric"), 7, facts=howled)

    options = skill_options(hans(wolf), ["combat", "academic", "speed"])

    assert {option.value for option in options if not option.barred} == {
        "leap", "sprint", "acrobat", "lightning-reflexes", "jump-up", "dodge",
    }  # fmt: skip


@pytest.mark.parametrize(("roll", "prays"), [(6, True), (7, False)])
def test_a_priest_who_stays_a_wolf_is_offered_no_prayer(roll, prays):
    howled = [Fact(warrior="hans", name="ended-as-a-wolf")]
    roster = after(casting("prayers-of-ulric", "call-of-ulric"), roll, facts=howled)
    roster = roster.with_group(roster.group("hans").but(xp=24, skills=tuple(knows("scholar"))))

    (question,) = play(take_advances, roster, 3, finished=False).questions

    assert sum("prayer" in option.label for option in question.options) == (2 if prays else 0)


@pytest.mark.parametrize(
    ("slug", "script", "barred"),
    [("warrior-priest-of-sigmar", [1], True), ("warlock", [1, 2], False)],
)
def test_magical_aptitude_is_barred_to_the_hired_warrior_priest(slug, script, barred):
    roster, him = with_a(slug, *script)

    options = skill_options(Subject(roster, built_in(), him), ["academic"])

    assert [bool(o.barred) for o in options if o.value == "magical-aptitude"] == [barred]
