from rules.growth.advances import TakeAdvances, advances_waiting, take_advances
from tests.scripting import built_in, group, play, warband

OF = "beastmen-raiders"


def herd(gold):
    return warband(group("gor", "bestigor", of=OF, xp=11, settled_xp=8), of=OF, gold=gold)


def test_the_mutant_skill_buys_one_mutation():
    after = play(take_advances, herd(100), 2, "Mutant", "Great Claw (50 gc)").roster

    assert (after.gold, [each.name for each in after.group("gor").mutations]) == (
        50,
        ["Great Claw"],
    )
    assert not advances_waiting(after, built_in())


def test_with_too_little_gold_the_offer_waits():
    poor = play(take_advances, herd(0), 2, "Mutant").roster

    assert not advances_waiting(poor, built_in())
    assert play(TakeAdvances(), poor.but(gold=50), "Great Claw (50 gc)").roster.gold == 0


def test_declining_is_asked_once_in_an_aftermath_and_keeps_the_offer_open():
    def twice(sequence):
        take_advances(sequence)
        take_advances(sequence)

    after = play(twice, herd(100), 2, "Mutant", "Not now").roster

    assert after.gold == 100
    assert advances_waiting(after, built_in())
