import pytest

from rules.market.founding import starting_gold
from rules.scenarios.muster import begin
from tests.rules.lists.muster_roll import Band
from tests.scripting import battle, built_in, force, play, stats_of, warband

miragliano, remas, trantio = (
    Band(f"tileans-{city}") for city in ("miragliano", "remas", "trantio")
)


def test_only_trantio_starts_richer():
    assert [starting_gold(city.listed, built_in()) for city in (miragliano, remas, trantio)] == [
        500,
        500,
        600,
    ]


def test_the_officers_of_remas_have_more_leadership():
    roster = remas(remas.line("nino", "youngblood"), remas.line("lads", "warrior"))
    assert [stats_of(roster, who)["Ld"] for who in ("boss", "nino", "lads-1")] == [9, 7, 7]


@pytest.mark.parametrize(("tag", "rerolls"), [("dark-elf", 1), ("high-elf", 0)])
def test_remas_rerolls_a_rout_test_against_dark_elves(tag, rerolls):
    rules = built_in().amended(Band("skaven").listed.but(tags=(tag,)))
    roster, records = remas(phase="ready"), []
    start = battle(
        roster, forces=[force(roster), force(warband(id="theirs"), 1, type="skaven", guest=True)]
    )
    play(lambda sequence: records.append(begin(sequence, start)), roster, battle=start, rules=rules)
    assert len(records[-1].fighter("boss").rout_rerolls) == rerolls


def test_they_hire_as_mercenaries():
    assert remas.hires("tilean-marksman", "veskit") == ["tilean-marksman"]
