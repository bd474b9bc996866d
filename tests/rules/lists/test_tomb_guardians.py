import pytest

from rules.aftermath.resolver import aftermath
from rules.core.refusal import BrokenLimit
from rules.growth.experience import next_threshold
from rules.market.recruiting import Hire
from rules.market.searching import SearchForItem
from tests.rules.lists.muster_roll import Band, may_hold, may_learn, subject
from tests.scripting import battle, group, play, warband

tomb = Band("tomb-guardians")


def test_one_hero_explores_with_two_dice():
    roster = tomb(phase="battle")
    outcome = play(aftermath, roster, finished=False, battle=battle(roster))
    assert [(question.key, question.count) for question in outcome.questions] == [
        ("exploration/dice", 2)
    ]


def test_guardians_earn_experience_and_skeletons_do_not():
    roster = tomb(tomb.line("guard", "tomb-guardian"), tomb.line("bones", "skeleton-warrior"))
    assert next_threshold(subject(roster, "guard-1")) == 2
    assert next_threshold(subject(roster, "bones-1")) is None


@pytest.mark.parametrize(
    ("slug", "holder"),
    [("asp-arrows", "boss"), ("nehekharan-javelins", "boss"), ("serpent-staff", "priest")],
)
def test_special_arms_have_one_bearer(slug, holder):
    roster = tomb(tomb.line("priest", "liche-priest"), tomb.line("lad", "acolyte"))
    assert [who for who in ("boss", "priest", "lad") if may_hold(roster, who, slug)] == [holder]


def test_a_third_guardian_is_refused():
    with pytest.raises(BrokenLimit, match="limit for Tomb Guardian is 2"):
        play(Hire(unit="tomb-guardian", count=3), tomb())


def test_only_they_find_and_drive_chariots():
    roster, search = (
        tomb(tomb.line("lad", "acolyte")),
        SearchForItem(hero="boss", item="skeleton-chariot"),
    )
    others = warband(group("boss", "mercenary-captain"))
    assert [offer.price for offer in play(search, roster, 10, 35).roster.offers] == [235]
    assert "drive-chariot" in may_learn(roster, "lad") - may_learn(others, "boss")
    with pytest.raises(BrokenLimit, match="restricted"):
        play(search, others)
