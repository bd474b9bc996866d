from playwright.sync_api import expect

from tests.battles.fighting import fight
from tests.battles.resolving import resolve_and_commit
from tests.factories import CampaignFactory, enter, fresh
from tests.rules.market.setups import after, company, employing, hurt, kit, knows
from tests.scripting import group, skaven


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= window.innerWidth")


def test_a_visit_to_the_market(phone, screenshot):
    roster = company(
        group("hans", skills=knows("haggle", "streetwise")),
        group("men", "warrior", size=3),
        shards=5,
    )
    roster = after(employing(employing(roster, "pit-fighter"), "arabian-merchant"))
    band = enter(CampaignFactory(), hurt(roster, "captain", "adventurers-chart", 22))
    page = phone(band.player, width=360)
    page.goto(f"/warbands/{band.pk}/market/")
    screenshot(page, "market")
    assert fits(page)

    page.get_by_role("button", name="3 shards 70 gc").click()
    page.get_by_role("link", name="Search with Hans").click()
    screenshot(page, "search")
    assert fits(page)
    page.locator("summary", has_text="Blackpowder weapons").click()
    page.get_by_role("button", name="Search for Duelling Pistol: 41.7%").click()
    page.get_by_label("Rarity roll").fill("8")
    page.get_by_role("button", name="Continue").click()
    expect(page.get_by_role("heading", name="On offer: Duelling Pistol")).to_be_visible()
    page.set_viewport_size({"width": 1280, "height": 900})
    screenshot(page, "market-wide")
    page.set_viewport_size({"width": 360, "height": 844})
    page.get_by_role("button", name="Buy a brace for 60 gc").click()
    page.get_by_role("link", name="See who is about").click()
    screenshot(page, "hirelings")
    assert fits(page)
    page.get_by_role("button", name="Hire Halfling Scout for 15 gc").click()
    page.get_by_role("button", name="Pay 25 gc upkeep and close").click()

    expect(page.get_by_text("Closed the market")).to_be_visible()
    roster = fresh(band).roster
    assert (roster.phase, roster.gold, roster.shards) == ("ready", 100 + 70 - 60 - 15 - 25, 2)
    assert kit(roster, "hans") == ["Duelling Pistol"] * 2


def test_a_hero_is_captured_and_ransomed_and_a_correction_takes_it_back(phone, screenshot):
    campaign = CampaignFactory(sawbones=False)
    ours, theirs = (
        enter(campaign, company(group("hans", gear=["sword"]))),
        enter(campaign, skaven()),
    )
    battle = fight(ours, theirs, out={"hans": "runner"}, winner=theirs)
    ours, theirs = resolve_and_commit(battle, ours, 61), resolve_and_commit(battle, theirs)
    owner, captor = phone(ours.player), phone(theirs.player, javascript=False)

    captor.goto(f"/warbands/{theirs.pk}/market/")
    captor.get_by_role("link", name="Settle it").click()
    captor.get_by_label("Ransom in gold crowns").fill("35")
    captor.get_by_role("button", name="Ask for this ransom").click()
    captor.get_by_text("A darker fate").click()
    screenshot(captor, "captor")
    owner.goto(f"/warbands/{ours.pk}/captives/")
    expect(owner.get_by_text("Theirs asks a ransom of 35 gc")).to_be_visible()
    owner.get_by_role("button", name="Accept").click()

    expect(owner.get_by_text("Hans was ransomed for 35 gc")).to_be_visible()
    assert (fresh(ours).gold, fresh(theirs).gold) == (ours.gold - 35, theirs.gold + 35)
    assert fresh(ours).roster.find("hans")[1].can_fight
    assert kit(fresh(ours).roster, "hans") == ["Sword"]

    arbiter = phone(campaign.arbiter)
    arbiter.goto(f"/battles/{battle.pk}/correct/")
    arbiter.get_by_role("link", name="Change a die or choice for Ours").click()
    arbiter.locator("li", has_text="Captured").get_by_role("link", name="Change").click()
    arbiter.get_by_placeholder("D66").fill("41")
    arbiter.get_by_role("button", name="Change it").click()

    conflict = arbiter.locator(".misfit")
    expect(conflict).to_contain_text("Hans was ransomed for 35 gc")
    expect(conflict).to_contain_text("Hans is not a captive")
    expect(conflict).to_contain_text("Ours: The warband pays 35 gc")
    expect(conflict).to_contain_text("Theirs: The warband gains 35 gc")
    arbiter.get_by_label("Reason").fill("The dice were misread")
    arbiter.get_by_role("button", name="Confirm correction").click()
    expect(arbiter.get_by_text("Reason: The dice were misread")).to_be_visible()
    assert (fresh(ours).gold, fresh(theirs).gold) == (ours.gold, theirs.gold)
    assert not fresh(ours).snapshots.filter(in_force=True, entry__kind="captive").exists()
