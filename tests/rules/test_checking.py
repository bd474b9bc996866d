import pytest

from rules.authoring.checking import problems, problems_of_change
from rules.core.catalogue import WarbandList
from rules.core.ruleset import Rule, Rules
from tests.scripting import built_in

AGAIN = {"kind": "roll_again"}


def row(name, low, high=None, *effects):
    return {"slug": name.lower(), "name": name, "low": low, "high": high, "effects": effects}


def table(*rows, slug="omens", dice="D6"):
    fields = {"slug": slug, "name": slug.title(), "dice": dice, "rows": rows}
    return Rule.model_validate({"kind": "table", **fields})


def roll_on(slug="omens", times=1, **fields):
    return {"kind": "roll_on", "table": slug, "times": times, **fields}


def found(rule, *others):
    return [str(problem) for problem in problems(rule, built_in().amended(*others))]


@pytest.mark.slow
def test_all_built_in_content_can_be_published():
    assert problems_of_change(Rules(built_in().options, []), built_in()) == []


def test_a_gap_names_the_rolls_and_the_row_to_widen():
    gapped = table(row("Low", 11, 33), row("High", 35, 66), dice="D66")

    assert found(gapped) == ["No row covers a roll of 34. Add one or widen Low (11-33)."]


def test_a_d66_has_no_gap_between_16_and_21():
    assert found(table(row("Low", 11, 16), row("High", 21, 66), dice="D66")) == []


def test_every_row_inside_another_is_an_overlap():
    assert found(table(row("All", 1, 6), row("Two", 2), row("Five", 5))) == [
        "All (1-6) and Two (2) both cover a roll of 2.",
        "All (1-6) and Five (5) both cover a roll of 5.",
    ]


@pytest.mark.parametrize(
    ("dice", "low", "high", "roll"), [("D66", 11, 67, 67), ("2D6", 1, 12, 1), ("D3", 1, 4, 4)]
)
def test_a_roll_that_the_dice_cannot_make(dice, low, high, roll):
    assert found(table(row("All", low, high), dice=dice)) == [
        f"All ({low}-{high}): a {dice} cannot roll {roll}."
    ]


def test_a_backward_range():
    assert "Odd (6-1) ends before it begins." in found(table(row("Odd", 6, 1)))


def test_a_follow_up_roll_may_have_gaps_but_not_impossible_results():
    follow_up = {"kind": "roll", "bands": [{"low": 1}, {"low": 7}]}

    assert found(table(row("All", 1, 6, follow_up))) == [
        "All (1-6): The result for 7: a D6 cannot roll 7."
    ]


def test_a_missing_table_or_row_names_the_row_that_needs_it():
    assert found(table(row("A", 1, 3, roll_on("lost-city")), row("B", 4, 6))) == [
        "A (1-3): There is no table “Lost city”. Choose another, or add it."
    ]
    [problem] = found(table(row("A", 1, 3, roll_on(exclude=["c"])), row("B", 4, 6)))
    assert problem.startswith("A (1-3): There is no row “C”")


def test_a_roll_that_excludes_every_row():
    [problem] = found(table(row("A", 1, 3, roll_on(exclude=["a"])), row("B", 4, 6, AGAIN)))

    assert problem == "A (1-3): Every row of Omens is rolled again, so the roll can never end."


def test_rolling_again_whatever_a_follow_up_roll_shows():
    bands = [{"low": 1, "high": 2, "effects": [AGAIN]}, {"low": 3, "high": 6, "effects": [AGAIN]}]

    [problem] = found(table(row("A", 1, 6, {"kind": "roll", "bands": bands})))

    assert "can never end" in problem and "A (1-6)" in problem
    assert found(table(row("A", 1, 6, {"kind": "roll", "bands": bands[:1]}))) == []


def test_two_tables_that_only_lead_to_each_other():
    other = table(row("Back", 1, 6, roll_on()), slug="portents")

    [problem] = found(table(row("Forth", 1, 6, roll_on("portents"))), other)

    assert problem.startswith("Forth (1-6): its further rolls may never end")


@pytest.mark.parametrize(
    ("high", "times", "ends"),
    [(1, "D6", True), (2, "D6", False), (2, 2, True), (3, 2, False), (5, 1, True)],
)
def test_a_table_that_leads_to_itself_ends_if_a_roll_makes_less_than_one_more(high, times, ends):
    rule = table(row("More", 1, high, roll_on(times=times)), row("Stop", high + 1, 6))

    assert (found(rule) == []) is ends


def test_a_roll_before_each_later_battle_is_not_endless():
    trigger = {"at": "before_battle", "effects": [roll_on()]}
    curse = {"kind": "condition", "name": "Cursed", "triggers": [trigger]}

    assert found(table(row("All", 1, 6, curse))) == []


def test_an_item_that_brings_itself():
    gain = {"kind": "gain_item", "item": "doll"}
    doll = Rule.model_validate({"kind": "item", "slug": "doll", "name": "D", "on_gaining": [gain]})

    assert found(doll)[0].startswith("Gaining it leads to gaining it again")


def test_the_limits_on_rows_and_nesting():
    effect = {"kind": "miss_games"}
    for _ in range(15):
        effect = {"kind": "later", "effects": [effect]}

    assert found(table(row("All", 1, 6, effect))) == ["Its parts are nested more than 16 deep."]
    assert found(table(*(row(f"r{n}", n) for n in range(101)))) == [
        "It has 101 rows, and a table may have 100."
    ]


def test_a_list_has_exactly_one_leader():
    reikland = built_in().get(WarbandList, "reikland")

    def led_by(count):
        units = [unit.but(leader=index < count) for index, unit in enumerate(reikland.units)]
        return found(reikland.but(units=tuple(units)))

    assert led_by(0) == ["One of its types of warrior must be the leader."]
    assert led_by(1) == []
    assert led_by(2)[0].endswith("are each the leader. A list has one.")


def test_a_list_that_names_a_missing_item_or_skill_list():
    reikland = built_in().get(WarbandList, "reikland").stored()
    reikland["units"][0]["skill_lists"] = ["juggling"]
    reikland["equipment_lists"][0]["items"][0]["item"] = "ray-gun"

    item, skills = found(Rule.model_validate(reikland))

    assert "There is no item “Ray gun”" in item
    assert "Captain: There is no skill list “Juggling”" in skills


def test_a_change_is_refused_for_what_it_breaks_in_another_rule():
    omens = table(row("A", 1, 3), row("B", 4, 6))
    portents = table(row("All", 1, 6, roll_on(exclude=["a"])), slug="portents")
    before = built_in().amended(omens, portents)

    [problem] = problems_of_change(before, before.amended(table(row("A", 1, 6))))

    assert problem.startswith("Portents: All (1-6): Every row of Omens is rolled again")


def test_an_exploration_table_is_read_by_the_face_of_a_d6():
    [problem] = found(table(row("All", 2, 12), slug="exploration-doubles", dice="2D6"))

    assert problem.endswith("it must be a D6.")


def test_heroes_cannot_be_set_to_roll_on_a_table_of_another_sort():
    after = built_in().amended(hero_injury_chart="limb-surgery")

    [problem] = problems_of_change(built_in(), after)

    assert problem.endswith("must be used for heroes' injuries.")
