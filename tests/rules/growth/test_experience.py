import pytest

from rules.growth.experience import advances_owed, next_threshold, thresholds
from rules.running.subject import Subject
from tests.scripting import built_in, group, warband


def subject(line, of="reikland"):
    return Subject(warband(line, of=of), built_in(), line.members[0].id)


@pytest.mark.parametrize(
    ("unit", "start", "now", "owed"),
    [
        ("mercenary-captain", 20, 23, 0),
        ("mercenary-captain", 20, 24, 1),
        ("youngblood", 0, 4, 2),
        ("youngblood", 0, 500, 21),
        ("warrior", 1, 5, 2),
        ("warrior", 0, 50, 4),
    ],
)
def test_an_advance_is_owed_for_each_threshold_passed(unit, start, now, owed):
    assert advances_owed(subject(group("hans", unit, xp=now, settled_xp=start))) == owed


def test_starting_experience_earns_nothing():
    priest = subject(group("priest", "warrior-priest", of="witch-hunters"), "witch-hunters")

    assert (priest.group.xp, advances_owed(priest), next_threshold(priest)) == (12, 0, 14)


def test_there_is_no_threshold_after_the_last():
    assert next_threshold(subject(group("hans", xp=90))) is None


def test_those_who_never_learn_have_no_thresholds():
    zombie = subject(group("dead", "zombie", of="undead", xp=5, settled_xp=0), "undead")

    assert (thresholds(zombie), advances_owed(zombie)) == ((), 0)
