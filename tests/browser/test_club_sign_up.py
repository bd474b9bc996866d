"""From an empty site to a campaign with a player, and the pages on the way."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import reverse
from playwright.sync_api import expect

from campaigns.services.accounts import issue_setup_link
from campaigns.services.members import invite
from tests.factories import CampaignFactory, add_player


def fill_account(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("New password").fill("twin-tailed")
    page.get_by_label("The same password again").fill("twin-tailed")
    page.get_by_role("button", name="Create account").click()


@pytest.mark.parametrize("javascript", [True, False])
def test_an_arbiter_starts_a_campaign_and_a_player_joins(phone, javascript):
    arbiter, player = phone(javascript=javascript), phone(javascript=javascript)
    arbiter.goto(issue_setup_link())
    fill_account(arbiter, "Greta")
    arbiter.get_by_role("link", name="Start a campaign").click()
    arbiter.get_by_label("Campaign name").fill("Winter in the Ruins")
    arbiter.get_by_role("button", name="Start campaign").click()
    arbiter.get_by_role("button", name="Make an invitation link").click()

    player.goto(arbiter.get_by_label("Invitation link").input_value())
    fill_account(player, "Hans")

    expect(player.locator(".brand")).to_have_text("Winter in the Ruins")
    arbiter.reload()
    expect(arbiter.get_by_role("link", name="Manage Hans")).to_be_visible()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_pages_are_accessible_and_fit_a_small_phone(phone, screenshot, theme):
    campaign = CampaignFactory()
    member = add_player(campaign, username="W" * 40).memberships.get()
    invitation = invite(campaign=campaign, days=7, actor=campaign.arbiter).get_absolute_url()
    on_campaign = ["campaign-members", "campaign-settings", "end-campaign", "leave-campaign"]
    on_member = ["campaign-member", "remove-member"]
    visits = {
        None: ["/accounts/login/", invitation],
        campaign.arbiter: [
            *("/", "/campaigns/new/", "/accounts/", "/accounts/password/", "/accounts/delete/"),
            *(reverse(name, args=[campaign.pk]) for name in on_campaign),
            *(reverse(name, args=[campaign.pk, member.pk]) for name in on_member),
        ],
    }
    for user, paths in visits.items():
        page = phone(user, width=360, theme=theme)
        for path in paths:
            page.goto(path)
            page.evaluate("document.querySelectorAll('main details').forEach(d => d.open = true)")
            screenshot(page, f"{theme}{path.replace('/', '-')}")
            results = Axe().run(page)
            assert not results.violations_count, f"{path}\n{results.generate_report()}"
            assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
