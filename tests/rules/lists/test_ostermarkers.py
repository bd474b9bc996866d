import pytest

from rules.core.refusal import BrokenLimit
from rules.growth.skills import own_lists
from rules.market.recruiting import Hire
from rules.scenarios.forces import force_of
from tests.rules.lists.muster_roll import Band, at, subject
from tests.scripting import built_in, play

march = Band("ostermarkers")


@pytest.mark.parametrize(
    ("table", "champion", "youngblood"),
    [
        ("Reikland's", {"combat", "shooting", "strength"}, {"combat", "shooting", "speed"}),
        ("Middenheim's", {"combat", "strength", "speed"}, {"combat", "strength", "speed"}),
        ("Marienburg's", {"combat", "shooting", "speed"}, {"combat", "shooting", "speed"}),
    ],
)
def test_the_skill_table_is_chosen_once(table, champion, youngblood):
    first = at("after_injuries", march(march.line("veit", "champion")), table)
    second = at(
        "after_injuries", first.but(groups=(*first.groups, march.line("resi", "youngblood")))
    )
    assert set(own_lists(subject(first, "veit"))) == champion
    assert set(own_lists(subject(second, "resi"))) == youngblood


def test_the_captain_starts_with_one_free_wardog():
    hire = Hire(unit="mercenary-captain", items=("wardog",))
    assert play(hire, march.founding()).roster.gold == 440
    for greedy in (hire.but(items=("wardog", "wardog")), hire.but(unit="champion")):
        with pytest.raises(BrokenLimit):
            play(greedy, march.founding())


def test_every_failed_rout_test_is_rolled_again():
    (captain,) = force_of(march(), built_in(), 0).fighters
    assert [reroll.once for reroll in captain.rout_rerolls] == [False]


def test_the_skill_table_is_chosen_at_founding():
    roster = play(Hire(unit="champion"), march.founding(), "Middenheim's").roster
    roster = play(Hire(unit="youngblood"), roster, draft="next").roster
    lists = [set(own_lists(subject(roster, hero.id))) for _, hero in roster.warriors()]
    assert lists == [{"combat", "strength", "speed"}] * 2
