"""Audits what no address shows by itself: refusals, menus, and pages part of the way through."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaigns.models.campaign import Campaign
from rules.adjustments.abilities import AdjustExperience
from rules.market.kit import Buy
from tests.battles.club import DEAD, Club, injury
from tests.battles.fighting import begin
from tests.browser import editing
from tests.browser.answering import choose, type_dice
from tests.browser.auditing import NARROWEST, Audit
from tests.browser.playing import card, dice, fell, press, select, to_turn
from tests.factories import CampaignFactory, enter
from tests.rules.scenarios.staging import company


@pytest.fixture
def audit():
    return Audit()


@pytest.fixture
def club(transactional_db):
    return Club(sawbones=False)


@pytest.fixture
def page(phone, club):
    return phone(club.arbiter, width=NARROWEST)


def url(name, *args):
    return reverse(name, args=[getattr(arg, "pk", arg) for arg in args])


def test_an_aftermath_from_its_first_die_to_its_preview(audit, club, page):
    club.do(AdjustExperience(warrior="otto", by=2))
    battle = club.start(club.ours, club.theirs, out=["fritz"])
    page.goto(url("aftermath", battle, club.ours))

    type_dice(page, 17)
    expect(page.get_by_role("alert")).to_contain_text("cannot roll 17")
    audit(page, "an impossible die")
    type_dice(page, 22)
    # Otto's advance is a skill.
    type_dice(page, 2)
    page.locator(".questions summary", has_text="Step Aside").click()
    audit(page, "a choice")
    choose(page, "Step Aside")
    expect(page.locator(".pool")).to_be_visible()
    audit(page, "the exploration dice")
    type_dice(page, "123")
    expect(page.locator("#preview")).to_be_visible()
    audit(page, "the preview")
    page.get_by_role("button", name="Save to the roster").click()
    expect(page.locator("#messages")).not_to_be_empty()
    audit(page, "the market, with a message")
    audit.passed()


def test_the_companion_in_each_phase(audit, phone):
    campaign = CampaignFactory()
    red, blue = (enter(campaign, company(name, 5)) for name in ("red", "blue"))
    page = phone(red.player, width=NARROWEST)
    page.goto(url("companion", begin(red, blue, scenario="wyrdstone-hunt-revised")))

    press(page, "Start Red with these")
    expect(page.locator("#refusal")).to_be_visible()
    audit(page, "set-up, with a refusal")
    for name in ("red", "blue"):
        for box in page.locator(f"[name=start-{name}]").all()[:4]:
            box.check()
        press(page, f"Start {name.title()} with these")
    dice(page, "Deployment", 5, 2)
    press(page, "Roll for me", card(page, "First turn"))
    to_turn(page, 1, 2)
    select(page, "red-1")
    audit(page, "a turn, with a warrior selected")
    for victim in ("blue-1", "blue-2"):
        fell(page, "red-1", victim)
    audit(page, "casualties, and an objective on offer")
    page.locator("#ending").evaluate("ending => ending.open = true")
    page.get_by_role("button", name="End it and go to the aftermath").click()
    page.wait_for_url("**/aftermath/**")
    page.go_back()
    expect(page.locator("#ended")).to_be_visible()
    audit(page, "ended")
    audit.passed()


def test_the_companion_with_a_rout_test_and_with_hordes(audit, phone):
    campaign = CampaignFactory()
    bands = [enter(campaign, company(f"band{n}", 5)) for n in range(6)]
    page = phone(campaign.arbiter, width=NARROWEST)

    page.goto(url("companion", begin(*bands[:2], scenario="thing-in-the-woods")))
    to_turn(page, 1, 1)
    for victim in ("band1-1", "band1-2"):
        fell(page, "band0-1", victim)
    expect(page.get_by_text("Must test")).to_be_visible()
    audit(page, "a rout test")
    teams = {band.uid: number % 2 for number, band in enumerate(bands[2:])}
    page.goto(url("companion", begin(*bands[2:], scenario="gathering-of-the-horde", teams=teams)))
    audit(page, "hordes")
    audit.passed()


def test_forms_that_are_refused(audit, club, phone, page):
    forms = {
        url("new-campaign"): "Start campaign",
        url("found-warband", club.campaign): "Build my own",
        url("new-battle", club.campaign): "Play at the table",
        url("campaign-import"): "Import",
    }
    for address, button in forms.items():
        page.goto(address)
        # As a browser does that checks nothing itself.
        page.locator("main form").evaluate_all("forms => forms.forEach(f => f.noValidate = true)")
        page.locator("main button:visible", has_text=button).first.click()
        expect(page.locator("main :is([aria-invalid=true], [role=alert])").first).to_be_visible()
        audit(page, address)

    visitor = phone(width=NARROWEST)
    visitor.goto(url("login"))
    visitor.get_by_label("Name").fill("Nobody")
    visitor.get_by_label("Password").fill("wrong")
    visitor.get_by_role("button", name="Sign in").click()
    expect(visitor.get_by_role("alert")).to_be_visible()
    audit(visitor, "signing in")
    audit.passed()


def test_the_editor_part_by_part(audit, club, page):
    editing.begin(page, club.campaign, "table", "Pit fights")
    audit(page, "a new table")
    editing.add(page, "Rows")
    editing.fill(page, {"Name": ""})
    editing.press(page, "Save")
    expect(page.locator("[aria-invalid=true]").first).to_be_focused()
    audit(page, "a row that is refused")
    editing.fill(page, {"Name": "Mauled"})
    editing.add(page, "Effects", "Miss games")
    audit(page, "an effect")
    audit.passed()


def test_a_correction_with_changes_that_no_longer_fit(audit, club, page):
    battle = club.fight(club.ours, club.theirs, out=["fritz"])
    club.do(Buy(group="fritz", item="sword"))
    club.amend(battle, {injury("fritz"): DEAD})

    page.goto(url("correct-battle", battle))

    expect(page.locator(".misfit")).to_be_visible()
    audit(page, "the preview")
    audit.passed()


def test_empty_and_ended_campaigns_and_the_menus(audit, phone):
    campaign = CampaignFactory()
    page = phone(campaign.arbiter, width=NARROWEST)
    for name in ("campaign-home", "battle-list", "desk"):
        page.goto(url(name, campaign))
        audit(page, f"an empty {name}")
    for menu in (".frame > .menu", ".campaign-nav .menu"):
        page.reload()
        audit(page, menu, unfold=menu)
    enter(campaign, company("red"))
    Campaign.objects.update(ended=True)
    page.goto(url("standings", campaign))
    audit(page, "final standings")
    audit.passed()


def test_error_pages_and_a_failed_request(audit, club, phone, console_errors):
    page = phone(club.ours.player, width=NARROWEST)
    errors = {url("desk", club.campaign): 403, "/nowhere/": 404, url("join", "dead"): 404}
    for address, status in errors.items():
        assert page.goto(address).status == status
        audit(page, address)

    page = phone(club.arbiter, width=NARROWEST)
    page.goto(url("equip", club.ours, "hans"))
    page.context.set_offline(True)
    page.get_by_role("button", name="Buy Sword for").click()
    expect(page.locator("#request-failed")).to_be_visible()
    audit(page, "a failed request")
    console_errors.clear()
    audit.passed()
