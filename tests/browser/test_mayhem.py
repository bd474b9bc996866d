import pytest
from django.urls import reverse
from playwright.sync_api import expect

from battles.standings import standings
from battles.verification import problems
from campaigns.models.campaign import Campaign
from tests.battles.mayhem import PresetClub
from tests.browser import editing
from tests.browser.answering import choose, next_questions, type_dice
from tests.browser.auditing import faults
from tests.browser.playing import fell, press, start
from tests.factories import UserFactory, enter, fresh
from tests.scripting import group, warband

JOB = "Was this battle a job for one of the camps?"


def band(id, leader):
    lines = group(leader, "mercenary-captain"), group(f"{id}-men", "warrior", size=3)
    return warband(*lines, id=id, phase="ready", battles=0)


def see_through(page, job="Sigmar's Haven"):
    """Dull dice, the first of every other choice, and then the preview's text."""
    sheet = page.locator("#sheet")
    while not page.locator("#preview").count():
        if sheet.get_by_text(JOB).and_(page.locator("legend")).count():
            choose(page, job)
            continue
        with next_questions(page):
            for die in sheet.locator("input.die").all():
                dice = die.get_attribute("placeholder")
                pool = " ".join(map(str, range(1, int(dice[0]) + 1))) if "dice" in dice else ""
                die.fill(pool or {"D66": "41", "2D6": "8"}.get(dice, "3"))
            sheet.locator(".choices button:enabled, .action-bar button").first.click()
    return page.locator("#preview").text_content()


def save(page):
    page.get_by_role("button", name="Save to the roster").click()
    page.wait_for_url(lambda url: "aftermath" not in url)


def open_aftermath(page, battle, warband):
    page.goto(reverse("aftermath", args=[battle.pk, warband.pk]))


def report_win(page, battle, winner):
    page.goto(reverse("battle-report", args=[battle.pk]))
    page.get_by_role("group", name="Who won?").get_by_label(winner).check()
    page.locator(".action-bar button").last.click()
    page.wait_for_url(lambda url: "result" not in url)


def test_two_chapters_of_mayhem_and_a_corrected_winner(phone, screenshot):
    page = phone(UserFactory())
    page.goto(reverse("new-campaign"))
    page.get_by_label("Campaign name").fill("Winter Mayhem")
    page.get_by_role("link", name="Mayhem in Mordheim").click()
    page.get_by_label("Loyalty that earns a healing effect").fill("1")
    screenshot(page, "mayhem-new")
    assert faults(page) == []
    page.get_by_role("button", name="Start campaign").click()
    expect(page.get_by_text("Winter Mayhem has begun")).to_be_visible()
    campaign = Campaign.objects.get()
    crows, hounds = enter(campaign, band("crows", "hans")), enter(campaign, band("hounds", "karl"))

    start(page, campaign, "Tavern Brawl", crows, hounds)
    first = campaign.battles.get()
    report_win(page, first, "Crows")
    open_aftermath(page, first, crows)
    preview = see_through(page)
    assert "Loyalty to Sigmar's Haven +1" in preview
    assert "gains Standard Healing Effect" in preview
    save(page)
    open_aftermath(page, first, hounds)
    assert "A bounty lies on Karl: Bar Tab, 10 gc" in see_through(page)
    save(page)

    page.goto(reverse("campaign-settings", args=[campaign.pk]))
    page.get_by_role("button", name="Open chapter 2").click()
    start(page, campaign, "Skirmish", crows, hounds)
    second = campaign.battles.get(number=2)
    expect(page.get_by_text("11 gc on Karl")).to_be_visible()
    screenshot(page, "mayhem-companion", full_page=False)
    page.goto(reverse("standings", args=[campaign.pk]))
    expect(page.locator(".rows").filter(has_text="Bar Tab")).to_contain_text("11 gc")
    expect(page.get_by_role("row", name="Crows")).to_contain_text("Loyalty to Sigmar's Haven: 1")
    page.locator("summary", has_text="Crows").click()
    screenshot(page, "mayhem-standings")
    assert faults(page) == []
    page.goto(reverse("companion", args=[second.pk]))
    press(page, "Begin turn 1")
    fell(page, "hans", "karl")
    fell(page, "hounds-men-1", "hans")
    report_win(page, second, "Crows")
    open_aftermath(page, second, crows)
    type_dice(page, 11)
    choose(page, "with Standard Healing Effect")
    preview = see_through(page, job="nobody")
    assert "gains 11 gc (Bar Tab on Karl)" in preview
    assert "Standard Healing Effect is used on Hans" in preview
    save(page)
    open_aftermath(page, second, hounds)
    assert "Bar Tab on Karl is claimed by Crows" in see_through(page)
    save(page)
    assert (fresh(crows).gold, fresh(crows).roster.has("hans")) == (111, True)
    assert not campaign.entries.filter(kind="adjustment").exists()

    page.goto(reverse("correct-report", args=[first.pk]))
    page.get_by_role("group", name="Who won?").get_by_label("Hounds").check()
    page.get_by_role("button", name="See what follows").click()
    page.get_by_label("The dice already thrown stand").fill("2")
    page.get_by_role("button", name="Continue").click()
    page.get_by_role("button", name="Brigandsburg").click()
    expect(page.get_by_text("Hounds: a win, not a loss.")).to_be_visible()
    screenshot(page, "mayhem-correction")
    page.get_by_label("Reason").fill("The Hounds won")
    page.get_by_role("button", name="Confirm correction").click()
    expect(page.get_by_role("heading", name="Corrected battle 1")).to_be_visible()

    # The tab lay on Hans, whom the Hounds felled. Exploration dice of 1 and 2 find one shard.
    rows = {row.warband.name: row for row in standings(fresh(campaign))}
    loyalty = {name: [c for c in row.counters if c[1]] for name, row in rows.items()}
    assert loyalty == {"Crows": [], "Hounds": [("Loyalty to Brigandsburg", 1)]}
    assert [(row.won, row.warband.gold) for row in rows.values()] == [(1, 100), (1, 111)]
    assert all(row.points == row.warband.shards for row in rows.values())
    assert problems() == []


@pytest.fixture
def club(transactional_db):
    return PresetClub("rulebook")


def test_an_arbiter_sets_up_a_counter_and_a_scoring_and_gives_an_award(phone, screenshot, club):
    page, url = phone(club.arbiter, width=1280), reverse("scoring", args=[club.campaign.pk])
    club.fight(club.third, club.ours)
    page.goto(reverse("standings", args=[club.campaign.pk]))
    page.get_by_role("link", name="Awards and scoring").click()
    page.get_by_role("link", name="New counter").click()
    page.get_by_label("Name").fill("Painting")
    page.get_by_role("button", name="Start the draft").click()
    editing.fill(page, {"The standings show it": True})
    editing.publish(page)

    page.goto(url)
    page.get_by_role("link", name="Score more than results").click()
    page.get_by_label("Name").fill("Club league")
    page.get_by_role("button", name="Start the draft").click()
    editing.add(page, "Ways to score", fields={"Count": "A counter"})
    editing.fill(page, {"Counter": "Painting", "Points for each": 3})
    screenshot(page, "scoring-line")
    editing.done(page)
    editing.add(page, "Tie-breaks", fields={"By": "Highest rating"})
    editing.done(page)
    screenshot(page, "scoring-editor")
    editing.publish(page)

    page.goto(url)
    page.get_by_label("What they get").select_option(label="Painting")
    page.get_by_label("How much each").fill("1")
    page.get_by_label("Reason").fill("Fully painted")
    page.get_by_role("button", name="Give the award").click()
    expect(page.get_by_text("Tick the warbands that get it.")).to_be_visible()
    page.get_by_label("Ours").check()
    page.get_by_label("Theirs").check()
    screenshot(page, "scoring-awards")
    page.get_by_role("button", name="Give the award").click()

    # All have 3 points, and the ratings are 75, 45 and 41.
    expect(page.locator("tbody th")).to_contain_text(["Ours", "Theirs", "Third"])
    page.locator("summary", has_text="Ours").click()
    expect(page.locator("details[open]")).to_contain_text("placed by highest rating")
    screenshot(page, "scoring-standings")
    page.goto(url)
    page.set_viewport_size({"width": 390, "height": 844})
    assert faults(page) == []
