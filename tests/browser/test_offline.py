"""The companion in a cellar."""

import pytest
from playwright.sync_api import expect

from tests.battles.fighting import begin
from tests.browser.auditing import faults
from tests.browser.playing import end, saved, select
from tests.factories import CampaignFactory, enter, fresh
from tests.rules.scenarios.staging import A, B
from tests.rules.scenarios.test_thing_in_the_woods import mauled

HAS_COPY = "async path => Boolean(await caches.match(path))"
KEPT = "async () => [await caches.keys(), Object.keys(localStorage)]"


@pytest.fixture(autouse=True)
def no_network_is_no_error(console_errors):
    yield
    console_errors[:] = [error for error in console_errors if "net::ERR_" not in error]


class Seat:
    """One player's phone at a table. Its clock is run on, past any double tap."""

    def __init__(self, page, battle):
        self.page, self.context, self.url = page, page.context, f"/battles/{battle.pk}/table/"
        self.online = True
        self.context.clock.install()
        page.goto(self.url)

    def connect(self, online):
        self.online = online
        self.context.set_offline(not online)

    def wait_for_copy(self, path):
        for _ in range(150):
            if self.page.evaluate(HAS_COPY, path):
                return
            self.page.wait_for_timeout(100)
        pytest.fail(f"The phone never kept {path}")

    def reopen(self):
        self.page.close()
        self.page = self.context.new_page()
        self.page.goto(self.url)

    def tap(self, name, warrior=None):
        if warrior:
            self.context.clock.run_for(500)
            select(self.page, warrior)
        self.context.clock.run_for(500)
        self.page.get_by_role("button", name=name, exact=True).click()
        if self.online:
            saved(self.page)

    def count(self, number):
        self.page.locator("[name=count-buildings-a]").fill(str(number))
        self.tap("Save the count")


def stage(scenario="skirmish", ours=A, **options):
    campaign = CampaignFactory(**options)
    warbands = enter(campaign, ours), enter(campaign, B)
    return begin(*warbands, scenario=scenario), *warbands


def begin_with(seat):
    seat.tap("Became a Balewolf", "a-1")
    seat.count(2)
    seat.tap("Out: B-3", "a-2")


def thirty_taps(seat):
    # The first three take back a saved tap, and put the right culprit in its place.
    taps = [("Undo",), ("Out: B-3", "a-3"), ("Begin turn 1",)]
    taps += [("Loses a Wound", "a-1")] * 2 + [("Regains a Wound", "a-1")]
    taps += [("Loses a Wound", "a-1"), ("Undo",), ("Loses a Wound", "a-1")]
    taps += [("Begin turn 2",), ("Begin turn 3",), ("Undo",), ("Begin turn 3",)]
    taps += [("Out: B-1", "a-1"), ("Out: B-2", "a-1"), ("Undo",), ("Undo",), ("Out: B-2", "a-2")]
    taps += [("Stunned", "b-1"), ("Knocked down", "b-1"), ("Stunned", "a-2"), ("Undo",)]
    taps += [("Out: A-3",), ("Begin turn 4",), ("Out: A-2", "b-1"), ("Undo",), ("Begin turn 5",)]
    assert len(taps) == 27
    for tap in taps:
        seat.tap(*tap)
    for number in (3, 4, 2):
        seat.count(number)


def test_thirty_taps_with_no_network_make_the_same_battle(phone, screenshot):
    plays = []
    for online in (True, False):
        battle, ours, _ = stage("occupy", mauled(A, "a-1", 41, 6))
        seat = Seat(phone(ours.player, keeps_pages=not online), battle)
        begin_with(seat)
        if not online:
            seat.wait_for_copy(f"/campaigns/{battle.campaign_id}/battles/")
        seat.connect(online)
        thirty_taps(seat)
        if not online:
            seat.reopen()
            expect(seat.page.locator("#turn")).to_have_text("5")
            states = seat.page.locator("#m-a-1 .states")
            expect(states).to_have_attribute("data-waiting", "Wounds lost: 2…")
            screenshot(seat.page, "offline-reopened")
            assert fresh(battle).game.play.turn == 0
            seat.connect(True)
            saved(seat.page)
            expect(seat.page.locator("#unsaved")).to_be_hidden()
        play = fresh(battle).game.play
        plays.append(play.but(record=play.record.but(id="")))
        seat.page.close()

    assert plays[0] == plays[1]
    assert (play.turn, play.wounds_lost, play.floored) == (5, {"a-1": 2}, {"b-1": "knocked_down"})
    felled = {casualty.warrior: casualty.by_warrior for casualty in play.record.casualties}
    assert felled == {"a-3": "", "b-2": "a-2", "b-3": "a-3"}
    assert [(score.warband, score.count) for score in play.record.scores] == [("a", 2)]


def test_two_phones_with_no_network_of_which_one_ends_the_battle(phone, screenshot):
    battle, ours, theirs = stage()
    one, two = Seat(phone(ours.player), battle), Seat(phone(theirs.player, width=360), battle)
    for seat in (one, two):
        seat.connect(False)
        seat.tap("Out: B-1", "a-1")
    for victim in ("A-1", "A-2"):
        two.tap(f"Out: {victim}", "b-2")
    one.page.get_by_role("link", name="End the battle…").click()
    one.page.locator("[name=result][value='0']").check()
    end(one.page)

    one.connect(True)
    one.page.wait_for_url("**/aftermath/**")
    two.page.close()
    two.connect(True)
    two.page = two.context.new_page()
    two.page.goto("/")
    two.page.get_by_role("link", name="Open their battle").click()

    refused = two.page.locator("#unsaved li")
    expect(refused).to_have_count(3)
    expect(refused.last).to_contain_text("A-2 (A): Out of action, by B-2 (B)The battle has ended")
    screenshot(two.page, "offline-refused", full_page=False)
    assert faults(two.page) == []
    two.tap("Reopen the battle and record these")
    expect(two.page.locator("#unsaved")).to_be_hidden()
    battle = fresh(battle)
    assert battle.state == "playing"
    assert [casualty.warrior for casualty in battle.record.casualties] == ["a-1", "a-2", "b-1"]


def test_a_turns_table_is_rolled_with_no_network(phone, screenshot):
    battle, ours, _ = stage(setting="nemesis-crown")
    seat = Seat(phone(ours.player), battle)
    seat.connect(False)
    seat.tap("Begin turn 1")
    seat.tap("Begin turn 2")
    card = seat.page.locator("#ahead .prompt", has_text=": A").first
    card.locator("input").fill("6 55 1 4")
    card.get_by_role("button", name="Keep the dice").click()
    screenshot(seat.page, "offline-dice", full_page=False)
    assert faults(seat.page) == []

    seat.connect(True)
    saved(seat.page)

    assert [(event.turn, event.roller) for event in fresh(battle).record.events] == [(2, "a")]


def test_pages_load_with_no_network_until_their_owner_signs_out(phone, screenshot):
    battle, ours, _ = stage()
    seat = Seat(phone(ours.player, keeps_pages=True), battle)
    page, campaign = seat.page, f"/campaigns/{battle.campaign_id}"
    seat.wait_for_copy(f"{campaign}/scenarios/skirmish/")
    seat.tap("Out: B-1", "a-1")
    seat.connect(False)
    seat.context.clock.fast_forward("10:00")

    page.reload()
    expect(page.locator("#kept")).to_have_text("No network. This is a copy from 10 minutes ago.")
    expect(page.locator("#m-b-1")).to_contain_text("Out of action")
    screenshot(page, "offline-copy", full_page=False)
    seat.tap("Out: B-2")
    for path, heading in ((ours.get_absolute_url(), "A"), (f"{campaign}/reference/", "Reference")):
        page.goto(path)
        expect(page.locator("#kept")).to_be_visible()
        expect(page.locator("h1")).to_contain_text(heading)

    seat.connect(True)
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator(".masthead .frame summary").click()
    page.get_by_role("button", name="Sign out").click()
    page.wait_for_url("**/login/")
    seat.connect(False)
    page.goto(seat.url)
    expect(page.locator("body")).to_contain_text("This phone has no copy")
    copies, [unsent] = page.evaluate(KEPT)
    assert copies == [] and unsent.startswith(f"tap/{ours.player.pk}/")

    seat.context.add_cookies(phone(ours.player).context.cookies())
    seat.connect(True)
    page.goto("/accounts/")
    screenshot(page, "unsent-taps", full_page=False)
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Discard them").click()
    assert page.evaluate(KEPT)[1] == ["owner"]


def test_unsent_taps_wait_for_their_maker_unseen_by_the_phones_next_user(phone, console_errors):
    battle, ours, theirs = stage()
    seat = Seat(phone(ours.player, keeps_pages=True), battle)
    seat.wait_for_copy(f"/campaigns/{battle.campaign_id}/scenarios/skirmish/")
    seat.connect(False)
    seat.tap("Out: B-1")

    # The first user's page stays open, and he never signed out.
    seat.context.add_cookies(phone(theirs.player).context.cookies())
    seat.connect(True)
    expect(seat.page.locator("#signed-out")).to_be_visible()
    other = seat.context.new_page()
    other.goto("/accounts/")
    seat.page.wait_for_url(lambda url: "table" not in url)

    assert str(ours.player.pk) not in other.evaluate(KEPT)[0]
    expect(other.locator("main")).not_to_contain_text("not saved")
    with other.expect_response(lambda response: "seen=" in response.url):
        other.goto(seat.url)
    expect(other.locator("#unsaved")).to_be_hidden()
    assert fresh(battle).record.casualties == ()

    seat.context.add_cookies(phone(ours.player).context.cookies())
    other.goto("/accounts/")
    other.get_by_role("link", name="Open their battle").click()
    other.wait_for_url(f"**{seat.url}")
    saved(other)
    assert [casualty.warrior for casualty in fresh(battle).record.casualties] == ["b-1"]
