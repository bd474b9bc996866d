import os
import subprocess
import sys
from random import Random

import pytest

from exchange.rosters.assembly import assemble
from exchange.rosters.corrections import Corrections
from exchange.rosters.listing import LineEdit
from exchange.rosters.readers import own_json
from exchange.rosters.reading import read_roster
from exchange.rosters.spreadsheets import write_csv
from exchange.rosters.tabulating import roster_rows
from rules.core.catalogue import WarbandList
from rules.core.roster import Captor, Condition, Standing, Tracked
from rules.market.upkeep import bills
from tests.exchange.rosters.samples import TOOLHEIM, imported, line, names, refusal
from tests.exchange.rosters.test_round_trip import random_roster
from tests.exchange.rosters.whole import check_round_trips, exports
from tests.rules.lists.playing import fight, starter, trade
from tests.scripting import built_in, group, item, stats_of, warband

ROT = Condition(id="rot", name="Rot", stats={"T": -1}, attempts=1)


@pytest.mark.slow
@pytest.mark.parametrize("band", built_in().all(WarbandList), ids=lambda band: band.slug)
def test_a_played_roster_of_every_list_comes_back_whole(band):
    random = Random(band.slug)
    roster, enemy = starter(band.slug, random), starter("reikland", random, "theirs")
    roster = fight(trade(fight(roster, enemy, random), enemy, random), enemy, random)

    check_round_trips(roster, built_in())


@pytest.mark.skipif("DEMO_DATA_DIR" not in os.environ, reason="the long run needs a demo")
def test_every_roster_of_a_demo_comes_back_whole():
    code = "from tests.exchange.rosters.whole import check_database; check_database()"
    site = {"MORDHEIM_DATA_DIR": os.environ["DEMO_DATA_DIR"]}
    site["DJANGO_SETTINGS_MODULE"] = "mordheim_site.settings"

    subprocess.run(
        [sys.executable, "manage.py", "shell", "-c", code], env=os.environ | site, check=True
    )


@pytest.mark.parametrize("seed", range(4))
def test_odd_names_come_back_whole(seed):
    check_round_trips(random_roster(seed).but(notes="\uffff\x07 a\r\nb"), built_in())


def tied():
    roster = warband(
        group("hans", "mercenary-captain", gear=["sword"]),
        group("fritz"),
        group("lads", "warrior", size=2),
        points=4,
        battles=3,
        counters=[Tracked(slug="water", name="Water", count=5)],
        places=[Standing(slug="docks", name="The Docks", held=True)],
        stash=[item("rabbits-foot").but(price_paid=13)],
    )
    roster = roster.with_warrior(roster.find("hans")[1].but(conditions=(ROT,)))
    captor = Captor(warband="theirs", name="Theirs")
    return roster.with_warrior(roster.find("fritz")[1].but(captor=captor))


def test_what_tied_it_to_its_campaign_is_asked_about():
    listing = read_roster(own_json.write(tied()))
    check_round_trips(tied(), built_in())

    result = assemble(listing, built_in())

    captive, points, places = result.queries
    roster = result.roster
    assert (roster.groups[1].members[0].captor, roster.points, roster.places) == (None, 0, ())
    assert "The Docks (held)" in roster.notes
    assert "Its record of 3 battles stays" in " ".join(result.warnings)
    answers = Corrections(answers={captive.key: "lost", points.key: "kept", places.key: "left"})
    roster = assemble(listing, built_in(), answers).roster
    assert ([gone.fate for gone in roster.fallen], roster.points, roster.notes) == (["lost"], 4, "")


def test_upkeep_that_is_due_is_still_due():
    roster = imported(TOOLHEIM).roster
    roster = roster.but(tallies={"upkeep": {line(roster, "Grubb").id: 30}})

    back = assemble(read_roster(own_json.write(roster)), built_in(), id="another").roster

    assert [bill.gold for bill in bills(back)] == [30]


def test_cells_typed_over_count_and_the_rest_is_kept():
    heading, band, captain, champion, *rest = roster_rows(tied(), built_in())
    band[heading.index("Gold")] = 7
    for column, value in {"XP": 25, "WS": 5, "Equipment": "Sword, Shield"}.items():
        captain[heading.index(column)] = value
    rest[0][heading.index("Count")] = 3
    newcomer = ["Hero", "Pia", "Youngblood"]

    result = imported(write_csv([heading, band, *reversed(rest), captain, newcomer]))

    roster, hans = result.roster, result.roster.groups[0]
    assert (roster.gold, hans.xp, names(hans.gear)) == (7, 25, ["Sword", "Shield"])
    assert [stats_of(roster, hans.id)[stat] for stat in ("WS", "T")] == [5, 2]
    assert (hans.members[0].conditions[0].attempts, roster.stash[0].price_paid) == (1, 13)
    assert [len(one.members) for one in roster.groups] == [1, 3, 1]
    assert f"The row of {champion[1]} has been taken out since the export." in result.warnings


def test_gold_that_has_been_rubbed_out_is_mentioned():
    heading, band, *rest = roster_rows(tied(), built_in())
    band[heading.index("Gold")] = None

    assert (
        "The Gold cell has been emptied" in imported(write_csv([heading, band, *rest])).warnings[0]
    )


def test_an_edit_on_the_review_keeps_the_rest_of_him():
    edits = {0: LineEdit(name="Johannes", abilities=("Leader", "Sprint"))}

    roster = imported(own_json.write(tied()), edits=edits).roster

    hans = roster.groups[0]
    assert (hans.members[0].name, names(hans.skills), roster.leader) == (
        "Johannes",
        ["Sprint"],
        hans.id,
    )
    assert hans.members[0].conditions[0].attempts == 1


@pytest.mark.parametrize("layout", ["json", "csv", "xlsx"])
def test_an_export_that_is_cut_off_anywhere_is_refused(layout):
    file = exports(tied(), built_in())[layout].rstrip(b"=\r\n")
    line_ends = [at + 1 for at, byte in enumerate(file) if byte == 10 and layout == "csv"]

    for length in (*range(1, len(file), len(file) // 40), *line_ends, len(file) - 1):
        assert refusal(file[:length])


def test_an_empty_roster_is_refused():
    assert "has no warriors" in refusal(own_json.write(warband()))
