from playwright.sync_api import expect

from campaigns.models.campaign import Campaign
from tests.factories import CampaignFactory


def test_a_mistaken_campaign_is_left_brought_back_and_erased(phone, screenshot):
    campaign = CampaignFactory(name="Oops")
    page = phone(campaign.arbiter)
    page.goto(f"/campaigns/{campaign.pk}/members/")

    page.get_by_role("link", name="Leave the campaign").click()
    screenshot(page, "delete-campaign")
    page.get_by_role("button", name="Delete the campaign").dblclick()
    page.get_by_role("button", name="Bring it back").click()
    expect(page.get_by_text("Oops is back.")).to_be_visible()

    page.goto(f"/campaigns/{campaign.pk}/settings/")
    page.get_by_role("link", name="Delete the campaign").click()
    page.get_by_role("button", name="Delete the campaign").click()
    page.get_by_text("Erase it for good").click()
    page.get_by_label("Type the campaign’s name").fill("Opps")
    page.get_by_role("button", name="Erase it").click()
    expect(page.get_by_role("alert")).to_contain_text("Nothing was erased")
    screenshot(page, "erase-refused")
    page.get_by_label("Type the campaign’s name").fill("Oops")
    page.get_by_role("button", name="Erase it").click()

    expect(page.get_by_text("Oops is erased.")).to_be_visible()
    assert not Campaign.objects.exists()
