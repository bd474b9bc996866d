import pytest

from rules.core.catalogue import Item
from rules.growth.advances import advances_waiting, take_advances
from rules.running.subject import Subject
from rules.warband.armour import armour_save
from rules.warband.carrying import why_not_hold
from tests.rules.market.setups import kit, knows
from tests.scripting import built_in, group, play, stats_of, warband

CULT = "cult-of-the-possessed"
PLEA = "Roll on Rewards of the Shadowlord"


def cult(unit="magister", **fields):
    hero = group("hans", unit, of=CULT, extra_advances=1, **fields)
    return warband(hero, group("heir", "mutant", of=CULT), of=CULT)


def plead(*script, **fields):
    roster = play(take_advances, cult(**fields), 2, PLEA, *script).roster
    assert not advances_waiting(roster, built_in())
    return Subject(roster, built_in(), "hans")


@pytest.mark.parametrize(
    ("unit", "offered"), [("magister", True), ("mutant", True), ("possessed", False)]
)
def test_who_may_give_up_a_skill_for_it(unit, offered):
    roster = cult(unit).but(leader="heir")

    question = play(take_advances, roster, 2, finished=False).questions[0]

    assert (PLEA in [option.label for option in question.options]) == offered


def test_wrath_takes_him_and_another_leads():
    roster = plead(2).roster

    assert ([each.fate for each in roster.fallen], roster.leader) == (["lost"], "heir")


@pytest.mark.parametrize("roll", [3, 6])
def test_an_unanswered_plea_still_costs_the_advance(roll):
    hans = plead(roll)

    assert (hans.group.skills, hans.warrior.conditions) == ((), ())


def test_a_mutation_is_free_but_on_a_one_he_loses_a_point():
    assert stats_of(plead(7, 1, "Initiative").roster, "hans")["I"] == 2

    mutant = plead(8, 2, "Cloven Hoofs").roster

    assert (stats_of(mutant, "hans")["M"], mutant.gold) == (5, 100)


@pytest.mark.parametrize("roll", [9, 10])
def test_chaos_armour_saves_on_four(roll):
    assert armour_save(plead(roll)) == 4


def test_a_daemon_weapon():
    assert [each.name for each in plead(11).warrior.conditions] == ["Daemon Weapon"]


def test_possession_passes_his_maximums_and_costs_skills_and_arms():
    hans = plead(
        12,
        2,
        ["Dodge", "Leap"],
        stats={"S": 4},
        gear=["sword", "helmet", "lantern"],
        skills=knows("dodge", "leap", "sprint"),
    )

    profile = stats_of(hans.roster, "hans")
    assert [profile[stat] for stat in ("WS", "S", "W", "A")] == [5, 5, 2, 2]
    assert [skill.name for skill in hans.group.skills] == ["Sprint"]
    assert (kit(hans.roster, "hans"), kit(hans.roster)) == (["Lantern"], ["Sword", "Helmet"])
    assert "cannot use" in why_not_hold(hans, built_in().get(Item, "axe"))
