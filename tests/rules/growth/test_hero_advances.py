import pytest

from rules.changes.growth import XpChanged
from rules.core.catalogue import Skill
from rules.core.hirelings import Hireling
from rules.core.refusal import Refusal
from rules.core.roster import Captor, Condition, Group, Named, Warrior
from rules.core.tables import Table
from rules.growth.advances import TakeAdvances, advances_waiting, take_advances
from rules.growth.experience import advances_owed
from rules.running.subject import Subject
from tests.scripting import built_in, group, play, stats_of, warband

HUMAN_MAXIMUM = {"M": 4, "WS": 6, "BS": 6, "S": 4, "T": 4, "W": 3, "I": 6, "A": 4, "Ld": 9}
OWN_LISTS = {"combat", "shooting", "strength"}


def champion(id="hans", **fields):
    """M4 WS4 BS3 S3 T3 W1 I3 A1 Ld7, owed one advance."""
    return group(id, **({"xp": 11, "settled_xp": 8} | fields))


def hired(slug, xp):
    unit = built_in().get(Hireling, slug)
    return Group(
        id="sword",
        name=unit.name,
        role="persona" if unit.persona else "hired_sword",
        unit=slug,
        unit_name=unit.name,
        base=unit.profile,
        xp=xp,
        members=[Warrior(id="sword", name=unit.name)],
    )


def gains(roster, *script, who="hans"):
    after = play(take_advances, roster, *script).roster
    assert advances_owed(Subject(after, built_in(), who)) == 0
    before, now = stats_of(roster, who), stats_of(after, who)
    return {stat: now[stat] - before[stat] for stat in now if now[stat] != before[stat]}


def asked(roster, *script):
    return play(take_advances, roster, *script, finished=False).questions


def skills_offered(roster):
    return {option.label: option for option in asked(roster, 2)[0].options}


@pytest.mark.parametrize(
    ("script", "stat"),
    [
        ((6, 3), "S"),
        ((6, 4), "A"),
        ((7, "Weapon Skill"), "WS"),
        ((7, "Ballistic Skill"), "BS"),
        ((8, 1), "I"),
        ((8, 6), "Ld"),
        ((9, 3), "W"),
        ((9, 4), "T"),
    ],
)
def test_each_characteristic_row(script, stat):
    assert gains(warband(champion()), *script) == {stat: 1}


@pytest.mark.parametrize("roll", [2, 3, 4, 5, 10, 11, 12])
def test_the_other_rows_give_a_skill(roll):
    outcome = play(take_advances, warband(champion()), roll, "Step Aside")

    assert outcome.sentences == ["Hans learns Step Aside."]
    assert not advances_waiting(outcome.roster, built_in())


@pytest.mark.parametrize(
    ("stats", "roll", "stat"), [({"S": 4}, 6, "A"), ({"T": 4}, 9, "W"), ({"WS": 6}, 7, "BS")]
)
def test_at_one_maximum_he_takes_the_other_and_nothing_more_is_asked(stats, roll, stat):
    assert gains(warband(champion(stats=stats)), roll) == {stat: 1}


def test_at_both_maximums_he_takes_any_that_can_rise():
    roster = warband(champion(stats={"S": 4, "A": 4, "M": 3}))

    offered = [option.value for option in asked(roster, 6)[0].options]

    assert offered == ["M", "WS", "BS", "T", "W", "I", "Ld"]
    assert gains(roster, 6, "Movement") == {"M": 1}


def test_a_point_lost_to_an_injury_can_be_regained():
    wound = Condition(id="wound", name="Chest Wound", stats={"T": -1})
    hans = champion(stats={"T": 4}, members=[Warrior(id="hans", name="Hans", conditions=[wound])])

    assert gains(warband(hans), 9, 6) == {"T": 1}


def test_with_every_characteristic_at_its_maximum_he_rolls_again():
    outcome = play(take_advances, warband(champion(stats=HUMAN_MAXIMUM)), 7, 10, "Step Aside")

    assert [step.discarded for step in outcome.steps] == [True, False, False]


def all_skills():
    skills = (each for each in built_in().all(Skill) if set(each.lists) & OWN_LISTS)
    return [Named(slug=skill.slug, name=skill.name) for skill in skills]


def test_with_every_skill_he_rolls_again():
    assert gains(warband(champion(skills=all_skills())), 2, 6, 1) == {"S": 1}


def test_with_nothing_left_to_gain_no_die_is_asked_for():
    assert gains(warband(champion(stats=HUMAN_MAXIMUM, skills=all_skills()))) == {}


def test_skills_are_shown_with_their_text_under_his_own_lists():
    offered = skills_offered(warband(champion(skills=[Named(slug="fearsome", name="Fearsome")])))

    assert {option.heading for option in offered.values()} == {"Combat", "Shooting", "Strength"}
    assert "Fearsome" not in offered
    assert offered["Resilient"].help == built_in().get(Skill, "resilient").text


def test_a_skill_whose_prerequisite_he_fails_says_why_and_is_refused():
    roster = warband(group("boss", "mercenary-captain"), champion(skill_lists=["academic"]))

    offered = skills_offered(roster)

    assert (
        offered["Battle Tongue"].barred == "Battle Tongue can be learnt only if he is the leader."
    )
    assert offered["Sorcery"].barred
    assert not offered["Streetwise"].barred
    with pytest.raises(Refusal, match="only if he is the leader"):
        play(take_advances, roster, 2, "Battle Tongue")


def test_several_advances_are_taken_in_turn_and_each_sees_the_last():
    assert gains(warband(champion(xp=14)), 6, 1, 6) == {"S": 1, "A": 1}


def test_different_warriors_roll_on_one_form():
    roster = warband(champion(), champion("otto"), group("lads", "warrior", xp=2, settled_xp=0))

    assert [question.about for question in asked(roster)] == ["Hans", "Otto", "Lads"]


def test_a_second_call_asks_afresh():
    def twice(sequence):
        take_advances(sequence)
        sequence.apply(XpChanged(group="hans", name="Hans", by=3))
        take_advances(sequence)

    after = stats_of(play(twice, warband(champion()), 8, 1, 9, 1).roster, "hans")

    assert (after["I"], after["W"]) == (4, 2)


def test_keys_do_not_depend_on_earlier_advances_or_on_other_warriors():
    veteran = play(take_advances, warband(champion()), 8, 1).roster.group("hans").but(xp=14)

    keys = [question.key for question in asked(warband(champion("otto"), veteran))]

    assert keys[1] == asked(warband(champion()))[0].key


def test_a_hired_sword_rolls_as_a_hero_on_the_henchmans_track():
    roster = warband(group("boss"), hired("freelancer", xp=5))

    assert gains(roster, 8, 1, 8, 1, who="sword") == {"I": 2}
    assert {each.heading for each in skills_offered(roster).values()} == {"Combat", "Strength"}


def test_a_named_character_never_advances():
    persona = next(each for each in built_in().all(Hireling) if each.persona)

    assert asked(warband(group("boss"), hired(persona.slug, xp=9))) == ()


def test_a_captive_rolls_with_the_rest():
    held = Warrior(id="hans", name="Hans", captor=Captor(warband="theirs", name="Theirs"))

    assert gains(warband(champion(members=[held])), 8, 1) == {"I": 1}


@pytest.mark.parametrize("type", ["reikland", ""])
def test_an_imported_hero_of_an_unknown_type_has_every_standard_list_and_no_maximum(type):
    roster = warband(champion(stats={"S": 6}).but(unit="")).but(type=type)

    assert len({option.heading for option in skills_offered(roster).values()}) == 5
    assert gains(roster, 6, 1) == {"S": 1}


def test_a_clubs_row_spends_the_advance_whatever_it_gives():
    purse = {"low": 2, "high": 12, "slug": "purse", "name": "Purse"}
    rows = [purse | {"effects": [{"kind": "gain", "amount": 5}]}]
    rules = built_in().amended(Table(slug="hero-advances", name="Ours", dice="2D6", rows=rows))

    outcome = play(take_advances, warband(champion()), rules=rules)

    assert outcome.roster.gold == 105
    assert not advances_waiting(outcome.roster, rules)


def test_advances_can_be_taken_outside_an_aftermath():
    assert play(TakeAdvances(), warband(champion()), 8, 1).sentences == [
        "Hans: +1 Initiative (advance)."
    ]


@pytest.mark.parametrize(
    ("roster", "why"),
    [
        (lambda: warband(champion(xp=10)), "Nobody in Ours is owed an advance"),
        (lambda: warband(champion(), phase="battle"), "rolled in its aftermath"),
        (lambda: warband(champion(), phase="retired"), "has left the campaign"),
    ],
)
def test_taking_advances_is_refused_with_its_cause(roster, why):
    with pytest.raises(Refusal, match=why):
        play(TakeAdvances(), roster())
