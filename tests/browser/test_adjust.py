from django.urls import reverse
from playwright.sync_api import expect

from tests.factories import CampaignFactory, enter, fresh
from tests.scripting import group, warband


def test_a_cleared_gold_field_stays_empty_and_only_the_whole_number_is_saved(phone):
    campaign = CampaignFactory()
    ours = enter(campaign, warband(group("hans"), gold=0))
    page = phone(campaign.arbiter)
    page.goto(reverse("adjust", args=[ours.pk]))
    card = page.locator("details", has_text="Gold and shards")
    card.locator("summary").click()
    gold = card.get_by_label("Gold to add")

    gold.fill("120")
    gold.clear()
    gold.blur()
    expect(gold).to_have_value("")
    gold.press_sequentially("3")
    card.get_by_label("Reason").fill("A patron's gift")
    assert fresh(ours).gold == 0
    gold.press("End")
    gold.press_sequentially("5")
    with page.expect_navigation():
        card.get_by_role("button", name="Adjust").click()

    assert fresh(ours).gold == 35
