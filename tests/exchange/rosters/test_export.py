import csv
from io import BytesIO, StringIO

import pytest
from django.urls import reverse
from openpyxl import load_workbook

from rules.warband.naming import Rename
from tests.battles.fighting import fight
from tests.exchange.rosters.samples import import_warband, imported, line
from tests.factories import UserFactory, enter
from tests.scripting import group, skaven, stats_of, warband
from warbands.services.actions import perform

FORMULAS = ["=1+1", "+SUM(A1)", "-2", "@cmd", "'=1+1"]


def fetch(client, name, *args, query=""):
    return client.get(reverse(name, args=args) + query)


def rows_of(response):
    if "csv" in response["Content-Type"]:
        return list(csv.reader(StringIO(response.content.decode("utf-8-sig"))))
    rows = load_workbook(BytesIO(response.content)).active.iter_rows(values_only=True)
    return [["" if cell is None else str(cell) for cell in row] for row in rows]


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["json", "csv", "xlsx"])
def test_a_downloaded_roster_can_be_imported_again(client, campaign, ending):
    first = import_warband(client, campaign)

    file = fetch(client, "roster-file", first.pk, ending)
    second = import_warband(client, campaign, file.content)

    assert f'filename="lantern-street-irregulars.{ending}"' in file["Content-Disposition"]
    assert (second.name, second.rating, second.gold) == (f"{first.name} 2", 110, 62)
    assert stats_of(second.roster, second.roster.leader)["M"] == 3


@pytest.mark.slow
def test_the_forum_text_reads_as_a_roster(client, campaign):
    band = import_warband(client, campaign)

    text = fetch(client, "roster-file", band.pk, "txt").content.decode()

    assert text.startswith(
        "Lantern Street Irregulars (Reikland Mercenaries)\n"
        "Rating 110 | 6 warriors | 62 gc | 3 shards\n"
    )
    assert (
        "The Wicks (3x Warrior), 2 XP\n  M4 WS3 BS3 S4 T3 W1 I3 A1 Ld7\n  Equipment: Dagger, Spear"
    ) in text
    assert "Injuries: Leg Wound" in text
    assert fetch(client, "export-roster", band.pk).context["text"] == text


@pytest.mark.slow
def test_a_past_roster_is_exported_as_it_stood(client, campaign, player):
    band = import_warband(client, campaign)
    perform(warband=band, action=Rename(name="Тени"), actor=player)

    then = fetch(client, "roster-file", band.pk, "csv", query="?at=1")
    now = fetch(client, "roster-file", band.pk, "csv")

    assert (rows_of(then)[1][1], rows_of(now)[1][1]) == ("Lantern Street Irregulars", "Тени")
    assert "filename*=utf-8''%D1%82" in now["Content-Disposition"]
    assert "roster.csv?at=1" in fetch(client, "export-roster", band.pk, query="?at=1").text


@pytest.mark.parametrize("name", FORMULAS)
def test_a_name_like_a_formula_stays_text_in_every_spreadsheet(client, campaign, name):
    band = enter(campaign, warband(group("hans", "mercenary-captain"), name=name))
    fight(band, enter(campaign, skaven()))
    files = {"roster-file": band.pk, "standings-file": campaign.pk, "battles-file": campaign.pk}

    for route, pk in files.items():
        cells = [cell for row in rows_of(fetch(client, route, pk, "csv")) for cell in row]
        sheet = load_workbook(BytesIO(fetch(client, route, pk, "xlsx").content)).active
        assert f"'{name}" in cells
        assert name not in cells
        assert {cell.data_type for row in sheet for cell in row if cell.value == name} == {"s"}
    for ending in ("csv", "xlsx"):
        assert imported(fetch(client, "roster-file", band.pk, ending).content).roster.name == name


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_standings_and_battles_as_spreadsheets(client, campaign, player, ending):
    ours = warband(group("hans", "mercenary-captain"), group("fritz"))
    ours, theirs = enter(campaign, ours, player), enter(campaign, skaven())
    fight(ours, theirs, winner=ours, routed=[theirs], out={"runner": "hans", "vermin-1": ""})

    standings = rows_of(fetch(client, "standings-file", campaign.pk, ending))
    heading, *battles = rows_of(fetch(client, "battles-file", campaign.pk, ending))

    # A captain's 5 + 20 and a champion's 5 + 8.
    assert standings[1] == [
        "1", "Ours", "Reikland Mercenaries", str(player), "1", "1", "0", "0", "3", "38", "100", "0",
    ]  # fmt: skip
    shown = ("Warband", "Opponents", "Result", "Routed", "Warriors", "Out of action", heading[-1])
    assert [[row[heading.index(column)] for column in shown] for row in battles] == [
        ["Ours", "Theirs", "Won", "No", "2", "0", "1"],
        ["Theirs", "Ours", "Lost", "Yes", "5", "2", "0"],
    ]


def test_the_spreadsheets_are_linked_where_they_are_looked_for(client_of, campaign):
    enter(campaign, skaven())

    for page in ("standings", "campaign-data"):
        text = fetch(client_of(campaign.arbiter), page, campaign.pk).text
        assert all(f"{a}.{b}" in text for a in ("standings", "battles") for b in ("csv", "xlsx"))


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_the_template_imports_as_it_is_without_a_warning(client, ending):
    result = imported(fetch(client, "roster-template", ending).content)

    # The captain's 5 + 24, three warriors at 5 + 1 and the Ogre's 25.
    assert (result.rating, result.summary()["warnings"]) == (72, [])
    assert not any(part.notes for part in (result.roster, *result.roster.groups))
    assert line(result.roster, "The Ferrymen").members[0].games_to_miss == 1


def test_outsiders_and_other_endings_get_nothing(client, client_of, campaign):
    band, outsider = enter(campaign, skaven()), client_of(UserFactory())
    files = {"roster-file": band.pk, "standings-file": campaign.pk, "battles-file": campaign.pk}

    for route, pk in files.items():
        assert fetch(outsider, route, pk, "csv").status_code == 404
        assert fetch(client, route, pk, "exe").status_code == 404
    assert fetch(outsider, "export-roster", band.pk).status_code == 404
