from campaigns.folding import one_page, option_groups, preview_of, record_of
from rules.changes.conditions import Noted
from rules.core.questions import Option, Question, Step
from rules.running.sequence import Outcome
from tests.scripting import group, warband

TEXT = "He may do something in a fight that takes a line or two to explain."


def die(number):
    return Question(f"die-{number}", "roll", "Injury", about=f"Hans {number}", dice="D6")


def choice(key, *options):
    return Question(key, "choice", "Which?", options=options)


def skills(key):
    lists = ("Combat", "Speed", "Strength")
    return choice(
        key,
        *(
            Option(f"{name}{n}", f"Skill {n}", TEXT, heading=name)
            for name in lists
            for n in range(7)
        ),
    )


def test_a_few_questions_share_a_page():
    questions = [die(1), choice("stat", Option("ws", "WS"), Option("bs", "BS")), die(2)]

    assert one_page(questions) == questions


def test_a_long_choice_has_a_page_to_itself_and_dice_pass_it():
    assert one_page([skills("a"), die(1), skills("b")]) == [skills("a")]
    assert one_page([die(1), skills("a"), die(2)]) == [die(1), die(2)]


def test_a_refused_page_keeps_whatever_was_typed():
    dice = [die(number) for number in range(40)]

    assert dice[39] not in one_page(dice)
    assert dice[39] in one_page(dice, kept=[dice[39]])
    assert one_page(dice, kept=dice) == dice


def test_a_long_choice_folds_by_its_headings():
    groups = option_groups(skills("a"))

    assert [(group.heading, group.folded, len(group.options)) for group in groups] == [
        ("Combat", True, 7),
        ("Speed", True, 7),
        ("Strength", True, 7),
    ]


def test_folding_loses_no_option_and_leaves_the_way_on_in_sight():
    visits = [Option(str(number), f"Try to save Rat {number}", TEXT) for number in range(30)]

    first, *folds = option_groups(choice("sawbones", *visits, Option("nobody", "Nobody")))

    assert ([option.label for option in first.options], first.folded) == (["Nobody"], False)
    assert [option for fold in folds for option in fold.options] == visits


def test_many_ways_to_shed_a_load_are_folded_and_none_is_lost():
    ways = [Option(str(n), f"{40 - n} water and {n} treasures") for n in range(41)]

    folds = option_groups(choice("burden", *ways))

    assert all(fold.folded for fold in folds)
    assert [option for fold in folds for option in fold.options] == ways


def test_a_change_that_repeats_is_listed_once():
    roster = warband(group("hans"))
    changes = (*[Noted(text="A dose goes to the stash.")] * 3, Noted(text="That is all."))
    outcome = Outcome((), (), {}, {roster.id: changes}, {roster.id: roster}, roster)

    assert preview_of(outcome).shown == ["A dose goes to the stash, 3 times.", "That is all."]


def test_only_a_long_record_is_folded_and_its_end_stays_in_sight():
    steps = [
        Step(key=str(n), value=1, prompt="Injury", about=f"Rat {n}", shown="1", row="Dead")
        for n in range(30)
    ]

    short, long = record_of(steps[:3], 1000), record_of(steps, 1000)

    assert (list(short.earlier), short.latest) == ([], steps[:3])
    assert long.earlier and long.latest and [*long.earlier, *long.latest] == steps
    assert long.digest.startswith("Rat 0: Dead, Rat 1: Dead")
