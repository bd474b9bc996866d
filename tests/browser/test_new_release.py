import pytest
from playwright.sync_api import expect

from campaigns.rule_changes import change_rules
from tests.browser.auditing import faults
from tests.factories import CampaignFactory, fresh
from tests.rulebook.releasing import OGRE, a_new_list, changed, release


@pytest.mark.parametrize("width", [390, 1280])
def test_an_arbiter_settles_a_clash_and_allows_a_new_list(phone, screenshot, width):
    campaign = CampaignFactory()
    ours = [changed(*OGRE, cost=100)]
    change_rules(campaign=campaign, actor=campaign.arbiter, note="Dearer", publish=ours)
    smugglers, ogre = a_new_list("smugglers", "Smugglers")
    release(smugglers, ogre.but(cost=90, upkeep=35), changed("item", "sword", cost="12"))
    page = phone(campaign.arbiter, width=width)

    page.goto(f"/campaigns/{campaign.pk}/house-rules/")
    screenshot(page, f"release-notice-{width}")
    page.get_by_role("link", name="See the differences").click()
    page.get_by_role("button", name="Adopt all 2").click()
    expect(page.get_by_text("Choose which to keep.", exact=True)).to_be_visible()
    screenshot(page, f"release-clash-{width}")
    assert not faults(page)
    page.get_by_text("Keep ours").click()
    page.get_by_role("button", name="Adopt only this: Ogre Bodyguard").dblclick()
    page.get_by_role("button", name="Adopt it").click()
    page.get_by_role("link", name="Allowed warbands and hirelings").click()
    card = page.locator("section", has_text="Smugglers")
    card.get_by_text("One by one").click()
    card.get_by_text("Smugglers").click()
    screenshot(page, f"release-allow-{width}")
    page.get_by_role("button", name="Save").click()

    expect(page.get_by_text("Now allowed: Smugglers.")).to_be_visible()
    assert not faults(page)
    ogre = fresh(campaign).rules.named(*OGRE)
    assert (ogre.cost, ogre.upkeep) == (100, 35)
