from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from battles.forms.report import ReportForm
from rules.core.roster import KnownSpell
from tests.battles.fighting import begin
from tests.factories import CampaignFactory, UserFactory, add_player, enter, fresh
from tests.rules.lists.shopping import of_list
from tests.rules.scenarios.staging import A, B, company
from tests.scripting import group

pytestmark = pytest.mark.django_db
HUNT = "wyrdstone-hunt-revised"


class Table:
    def __init__(self, client_of, scenario="skirmish", rosters=(A, B), campaign=None, **options):
        self.campaign = campaign or CampaignFactory()
        warbands = [enter(self.campaign, roster) for roster in rosters]
        self.battle = begin(*warbands, scenario=scenario, **options)
        self.url = reverse("companion", args=[self.battle.pk])
        self.phones = [client_of(each.player) for each in warbands[:2]]

    def tap(self, button, phone=0, **fields):
        data = {"tap": button, **fields}
        return self.phones[phone].post(self.url, data, headers={"HX-Request": "true"})

    def undo(self, index):
        return self.tap(f"undo:{self.battle.taps.order_by('pk')[index].pk}")

    @property
    def record(self):
        return fresh(self.battle).record


def test_the_companion_and_the_short_form_give_the_same_record(client_of):
    table = Table(client_of, HUNT)
    form = ReportForm(
        table.record,
        table.battle.rules,
        {
            "state-a-3": "sat-out",
            "state-b-2": "by:a-1",
            "state-a-lads-1": "out",
            "marker-centre-1": "a-2",
            "marker-outer-3": "b-lads-2",
            "deed-sniper": "a",
        },
    )

    for button in ("left-out:a-3:true", "marker:outer:3:b-lads-2", "marker:centre:1:b-2"):
        table.tap(button)
    table.tap("felled:b-2", by="a-1")
    for button in ("felled:a-lads-1", "deed:sniper:a", "marker:centre:1:a-2", "end"):
        table.tap(button, phone=1)

    assert form.is_valid() and table.record == form.amended()
    assert fresh(table.battle).state == "ended"


def test_a_rout_test_points_out_a_relic_and_counts_a_prayer(client_of):
    prayer = KnownSpell(slug="hearts-of-steel", name="Hearts of Steel", list="prayers-of-sigmar")
    boss = group("a-boss", "mercenary-captain", gear=["holy-relic"], spells=[prayer])
    table = Table(client_of, rosters=(A.with_group(boss), B))
    for button in ("turn:1", "felled:a-1", "felled:a-2"):
        table.tap(button)

    due = table.tap("felled:a-3").text
    rallied = table.tap("rallied:a-boss:true").text

    assert "first Leadership test" in due and "rallied:a-boss:true" in due
    assert "Leadership 8 + 1: passes 5/6" in rallied and "rallied:a-boss:false" in rallied


def test_the_same_casualty_or_deed_from_two_phones_counts_once(client_of):
    table = Table(client_of, HUNT)

    pages = [
        table.tap(button, phone, by="a-1", key=f"{phone}")
        for button in ("felled:b-1", "deed:sniper:a", "step:0")
        for phone in (0, 1)
    ]

    assert {page.status_code for page in pages} == {200}
    assert (len(table.record.casualties), len(table.record.scores)) == (1, 1)
    assert table.battle.taps.count() == 3
    assert "Already recorded: A-1 (A) put B-1 (B)" in table.tap("felled:b-1", by="a-2").text


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_two_phones_recording_at_once_both_succeed(client_of):
    table = Table(client_of)

    def record(phone):
        victims = ["a-1", *(f"{'ab'[phone]}-lads-{number}" for number in range(1, 6))]
        statuses = {table.tap(f"felled:{victim}", phone).status_code for victim in victims}
        connection.close()
        return statuses

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(record, (0, 1))) == [{200}, {200}]
    assert len(table.record.casualties) == 1 + 5 + 5


def test_nobody_is_left_out_once_the_battle_has_begun(client_of):
    table = Table(client_of)
    table.tap("turn:1")

    assert "The battle has begun" in table.tap("left-out:a-1:true").text


def test_a_retried_tap_acts_once_even_after_it_was_undone(client_of):
    table = Table(client_of)
    table.tap("felled:b-1", key="k")
    table.undo(0)

    table.tap("felled:b-1", key="k")

    assert table.record.casualties == ()


def test_undoing_a_casualty_gives_him_back_his_marker_and_keeps_later_taps(client_of):
    table = Table(client_of, HUNT)
    for button in ("marker:centre:1:b-1", "felled:b-1", "felled:a-1"):
        table.tap(button)

    table.undo(1)

    assert [each.warrior for each in table.record.casualties] == ["a-1"]
    assert [each.warrior for each in table.record.scores] == ["b-1"]


def test_a_tap_that_a_later_one_depends_on_is_not_undone(client_of):
    table = Table(client_of)
    for button in ("felled:a-1", "felled:a-2", "felled:a-3", "rout:0:a:false"):
        table.tap(button)

    page = table.undo(0)

    assert page.status_code == 422 and "Undo it first" in page.text
    assert not table.battle.taps.filter(undone=True).exists()


def test_the_apps_dice_are_saved_and_cannot_be_rolled_again(client_of):
    table = Table(client_of)
    table.tap("roll:setup/1")
    rolls = fresh(table.battle).game.play.rolls

    page = table.tap("roll:setup/1", phone=1)

    assert fresh(table.battle).game.play.rolls == rolls and "Highest: " in page.text
    assert all(die.by_app for die in rolls.values())


def test_a_poll_answers_204_until_something_changes(client_of):
    table = Table(client_of)
    seen = {"seen": fresh(table.battle).version}

    assert table.phones[1].get(table.url, seen).status_code == 204
    table.tap("felled:b-1", by="a-1")
    assert "A-1 (A) put B-1 (B) out of action." in table.phones[1].get(table.url, seen).text


@pytest.mark.parametrize(
    "button, fields, message",
    [
        ("", {}, "not something this page can record"),
        ("felled", {}, "not something this page can record"),
        ("turn:x", {}, "not something this page can record"),
        ("undo:x", {}, "not something this page can record"),
        ("turn:3", {}, "Turn 1 comes next"),
        ("felled:nobody", {}, "not in this battle"),
        ("felled:a-1", {"by": "a-2"}, "on the same side"),
        ("deed:sniper:a", {}, "does not score that"),
        ("dice:setup/1", {"setup/1/0/0": "7"}, "a D6 cannot roll 7"),
        ("dice:setup/1", {"setup/1/0/0": "six"}, "type a whole number"),
        ("dice:turn/9/x", {}, "no longer wanted"),
        ("terrain", {"pieces": "0"}, "Pieces of terrain"),
        ("end", {}, "Say who won"),
        ("end", {"result": "x"}, "not in this battle"),
    ],
)
def test_a_bad_tap_is_refused_and_changes_nothing(client_of, button, fields, message):
    table = Table(client_of)

    page = table.tap(button, **fields)

    assert page.status_code == 422 and message in page.text
    assert fresh(table.battle).version == table.battle.version


def test_a_tap_after_the_end_is_refused(client_of):
    table = Table(client_of)
    table.tap("end", result="draw")

    assert "The battle has ended, so" in table.tap("felled:a-1", phone=1).text


def test_members_watch_and_outsiders_see_nothing(client_of):
    table = Table(client_of)
    member, outsider = client_of(add_player(table.campaign)), client_of(UserFactory())

    assert 'name="tap"' not in member.get(table.url).text
    assert member.post(table.url, {"tap": "felled:a-1"}).status_code == 403
    assert outsider.get(table.url).status_code == 404
    assert outsider.get(table.url, {"seen": table.battle.version}).status_code == 404


@pytest.mark.slow
def test_a_tap_takes_no_more_queries_with_twelve_warbands(client_of):
    def queries(rosters):
        teams = {roster.id: index % 2 for index, roster in enumerate(rosters)}
        table = Table(client_of, "gathering-of-the-horde", rosters, teams=teams)
        table.tap("felled:a-1")
        with CaptureQueriesContext(connection) as captured:
            assert table.tap("felled:b-1", by="a-2").status_code == 200
        return len(captured)

    assert queries([company(name, 10) for name in "abcdefghijkl"]) == queries([A, B])


def test_nothing_is_due_once_a_rout_has_decided_the_battle(client_of):
    table = Table(client_of)
    for button in ("turn:1", *(f"felled:{side}-{n}" for side in "ab" for n in (1, 2, 3))):
        table.tap(button)
    assert "A Rout test is due" in table.tap("turn:2").text

    page = table.tap("rout:2:b:false").text

    assert "Victory for" in page
    assert "A Rout test is due" not in page and "Must test" not in page


def test_the_page_names_the_rule_that_forbids_a_rout_by_choice(client_of):
    line, band = of_list("shadow-warriors")
    walker = line("walker", "shadow-walker", gear=["standard-of-nagarythe"])
    elves = band(line("master", "shadow-master"), walker, line("novices", "novice", size=2))
    table = Table(client_of, rosters=(elves, B))
    assert "is rolled again if the Standard of Nagarythe" in table.tap("felled:novices-1").text

    assert "Routs: Ours" in table.tap("felled:walker").text
    page = table.tap("rout:0:ours:true").text

    assert "no rout by choice now that Walker is down" in page
    assert "Routs: Ours" not in page
