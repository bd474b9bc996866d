import gzip
import json
from io import BytesIO, StringIO
from random import Random

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse

from battles.models.scenario_roll import ScenarioRoll
from battles.services.undo import undo_latest
from battles.verification import problems
from campaigns.models.campaign import Campaign
from campaigns.rule_changes import change_rules
from exchange.archive import reading
from exchange.archive.layout import TABLES
from exchange.archive.reading import read_archive
from exchange.archive.writing import write_archive
from exchange.models.ways_in import ShareLink
from mordheim_site.demo.season import Season
from rules.core.refusal import Refusal
from rules.core.tables import Table
from rules.warband.naming import Rename
from tests.battles.fighting import fight
from tests.battles.resolving import answer_in_order, resolve_and_commit
from tests.factories import CampaignFactory, UserFactory, enter, fresh
from tests.rules.wounding import hero
from tests.scripting import skaven, stats_of
from warbands.services.actions import perform

pytestmark = pytest.mark.django_db

NAMES = ["D'Artagnan", "Jürgen Großmann", "Ярослав", "影の鼠", '=1+1 "<b>"\u2028']


def archive_of(campaign):
    file = BytesIO()
    write_archive(campaign, file)
    return file.getvalue()


def lines_of(archive):
    lines = [json.loads(line) for line in gzip.decompress(archive).splitlines()]
    for line in lines:
        if line.get("table") == "campaign":
            line["row"]["revision"] = 0
    return lines


def packed(lines):
    return gzip.compress("".join(json.dumps(line) + "\n" for line in lines).encode(), 1)


@pytest.fixture
def midway():
    """A campaign in which Hans's injury has been rolled and the aftermath is not finished."""
    campaign = CampaignFactory()
    ours = enter(campaign, hero())
    answer_in_order(fight(ours, enter(campaign, skaven()), out=["hans"]), ours, 26)
    return campaign


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_a_played_campaign_survives_a_round_trip(seed):
    season = Season(warbands=3, chapters=2, seed=seed)
    list(season.play())
    campaign, arbiter, warband = season.campaign, season.arbiter, season.players[0].warband
    for group, name in zip(warband.roster.groups, Random(seed).sample(NAMES, 5), strict=False):
        entry = perform(warband=warband, action=Rename(id=group.id, name=name), actor=arbiter)
    undo_latest(warband=warband, entry_number=entry.number, actor=arbiter, reason="Ça alors")
    table = campaign.rules.get(Table, "patched-up").but(name=NAMES[seed])
    change_rules(campaign=campaign, actor=arbiter, note="A house rule", publish=[table])
    archive = archive_of(campaign)

    copy = read_archive(BytesIO(archive), UserFactory())

    assert copy.pk != campaign.pk
    assert lines_of(archive_of(copy)) == lines_of(archive)
    assert [w.roster for w in copy.warbands.all()] == [w.roster for w in campaign.warbands.all()]
    assert copy.rules.get(Table, "patched-up") == table
    assert problems(copy) == []


@pytest.mark.slow
def test_an_unfinished_aftermath_carries_on_after_an_import(midway):
    arbiter = UserFactory()

    copy = read_archive(BytesIO(archive_of(midway)), arbiter)

    ours = resolve_and_commit(copy.battles.get(), copy.warbands.get(uid="ours"), actor=arbiter)
    assert (ours.player, stats_of(ours.roster, "hans")["T"]) == (None, 2)
    assert midway.warbands.get(uid="ours").phase == "battle"


@pytest.mark.slow
def test_a_waiting_scenario_roll_and_an_arbiters_answers_survive_an_import(midway):
    ScenarioRoll.objects.create(warband=midway.warbands.get(uid="ours"), value=5, rolled=9)
    midway.battles.get().aftermaths.update(ruled_json='["injury/hans/0"]')

    ours = read_archive(BytesIO(archive_of(midway)), UserFactory()).warbands.get(uid="ours")

    assert list(ours.scenario_rolls.values_list("value", "rolled")) == [(5, 9)]
    assert ours.aftermaths.get().ruled == ("injury/hans/0",)


@pytest.mark.slow
def test_it_holds_no_password_or_token(midway):
    midway.arbiter.set_password("correct horse")
    midway.arbiter.save()
    link = ShareLink.objects.create(campaign=midway)

    text = gzip.decompress(archive_of(midway)).decode()

    assert link.token not in text
    assert midway.arbiter.password not in text


def test_every_model_is_archived_or_left_out_on_purpose():
    left_out = {
        "User", "Membership", "Invitation", "SetupLink", "ResetLink", "Installation", "ApiToken",
        "ShareLink", "CorrectionDraft", "RuleSet", "RuleVersion", "PendingImport", "Release",
        "Deletion", "Application", "CalendarFeed", "Channel", "Mailbox", "Notice",
        "InjuryTable", "InjuryRow", "HealingTerms", "KeptAnswer", "RosterBase",
    }  # fmt: skip
    ours = (
        "campaigns",
        "injuries",
        "scenarios",
        "warbands",
        "battles",
        "mordheim_site",
        "exchange",
        "rulebook",
        "pictures",
        "chronicle",
        "club",
    )

    models = {model.__name__ for app in ours for model in apps.get_app_config(app).get_models()}

    assert models - {table.model.__name__ for table in TABLES} == left_out


def edited(lines, table, **values):
    index = next(n for n, line in enumerate(lines) if line.get("table") == table)
    return [
        *lines[:index],
        {"table": table, "row": lines[index]["row"] | values},
        *lines[index + 1 :],
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda lines: b"", "not a campaign archive"),
        (lambda lines: b"name,gold\nHans,12\n", "not a campaign archive"),
        (lambda lines: packed([{"format": "other", "version": 1}]), "not a campaign archive"),
        (lambda lines: packed([lines[0] | {"version": 3}, *lines[1:]]), "from a newer release"),
        (lambda lines: packed(edited(lines, "warband", banner="red")), "newer release.*“banner”"),
        (lambda lines: packed(edited(lines, "entry", kind="duel")), "newer release.*“duel”"),
        (lambda lines: packed([*lines, {"table": "map", "row": {}}]), "newer release.*“map”"),
        (lambda lines: packed(edited(lines, "rule", rule={"kind": "ship"})), "newer.*“ship”"),
        (
            lambda lines: packed(edited(lines, "rule_set", options={"tides": True})),
            "newer release.*“tides”",
        ),
        (lambda lines: packed(lines)[:-2000], "cut off or damaged after line"),
        (lambda lines: packed(lines[:-1]), "cut off"),
        (lambda lines: packed(edited(lines, "warband", gold=9999)), "Ours: its row has gold 9999"),
        (lambda lines: packed(edited(lines, "warband", gold=2**40)), r"Line \d+ .*gold"),
        (lambda lines: packed(edited(lines, "entry", title="a\0b")), r"Line \d+ .*NUL"),
        (lambda lines: packed(edited(lines, "side", battle=7)), "its battle is not there"),
        (lambda lines: packed(edited(lines, "aftermath", answers_json="[")), r"Line \d+"),
        (
            lambda lines: packed([lines[0], {"table": "x" * reading.LONGEST_LINE}]),
            "too large at line 2",
        ),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_nothing_is_saved(midway, spoil, message):
    file = BytesIO(spoil(lines_of(archive_of(midway))))

    with pytest.raises(Refusal, match=message):
        read_archive(file, UserFactory())
    assert Campaign.objects.count() == 1


@pytest.mark.slow
def test_fuzzed_archives_are_read_or_refused_cleanly(midway):
    lines, random = lines_of(archive_of(midway)), Random(1)
    rows = [n for n, line in enumerate(lines) if line.get("table") not in (None, "rule", "end")]
    refused = 0
    for _ in range(40):
        index = random.choice(rows)
        row = lines[index]["row"]
        junk = random.choice([None, -1, 10**12, "", "x" * 300, [], {}, 1.5, True, "\ud800"])
        spoilt = lines[index] | {"row": row | {random.choice(list(row)): junk}}
        try:
            copy = read_archive(
                BytesIO(packed([*lines[:index], spoilt, *lines[index + 1 :]])), None
            )
        except Refusal:
            refused += 1
        else:
            assert problems(copy) == []
    assert refused > 20


@pytest.mark.slow
def test_the_commands_write_and_read_it(midway, tmp_path):
    call_command("export", midway.pk, tmp_path / "ours.mordheim", stdout=StringIO())
    out = StringIO()

    call_command("import", tmp_path / "ours.mordheim", "--json", stdout=out)

    result = json.loads(out.getvalue())
    copy = Campaign.objects.get(pk=result["campaign"])
    assert result["warbands"] == [each.get_absolute_url() for each in copy.warbands.all()]
    assert result["claim"] == copy.invitations.get().get_absolute_url()
    with pytest.raises(CommandError, match="There is no campaign 999"):
        call_command("export", 999, tmp_path / "none")


@pytest.mark.slow
def test_the_browser_downloads_it_and_a_double_tap_imports_it_once(midway, client):
    client.force_login(midway.arbiter)
    archive = client.get(reverse("campaign-archive", args=[midway.pk])).getvalue()

    first, second = (
        client.post(reverse("campaign-import"), {"archive": SimpleUploadedFile("a", archive)})
        for _ in range(2)
    )

    copy = Campaign.objects.exclude(pk=fresh(midway).pk).get()
    assert first.url == second.url == reverse("campaign-members", args=[copy.pk])
