"""Founds warbands through the builder, as a player would."""

from collections import Counter

from playwright.sync_api import expect

# Type, name, how many, equipment beside the free dagger.
SKAVEN = [
    ("Assassin Adept", "Sneek Quicktail", 1, ["Weeping Blades"]),
    ("Eshin Sorcerer", "Old Whiskers", 1, ["Halberd"]),
    ("Black Skaven", "Gnawfang", 1, ["Halberd"]),
    ("Black Skaven", "Sootpelt", 1, ["Halberd"]),
    ("Night Runner", "Skitter", 1, ["Club", "Club", "Sling"]),
    ("Night Runner", "Twitch", 1, ["Club", "Club", "Sling"]),
    ("Verminkin", "Cudgel Pack", 4, ["Club"]),
    ("Verminkin", "Sling Pack", 3, ["Club", "Sling"]),
]


def found(page, campaign_pk, name, type_name, *, starter=False):
    """Ends in the builder or, with `starter`, on the roster page."""
    page.goto(f"/campaigns/{campaign_pk}/warbands/new/")
    page.get_by_label("Search").fill(type_name)
    if not page.evaluate("'htmx' in window"):
        page.get_by_role("button", name="Find").click()
    page.locator("#found").get_by_text("found.").wait_for(state="attached")
    page.get_by_role("radio", name=type_name).first.check()
    page.get_by_label("Warband name").fill(name)
    page.get_by_role("button", name="Use a starter roster" if starter else "Build my own").click()
    expect(page.locator("#rating")).to_be_visible()


def fill_in_hire(page, unit, name, count=1, items=()):
    page.get_by_role("link", name=f"Hire {unit}", exact=True).click()
    page.get_by_role("textbox", name="Name").fill(name)
    if count > 1:
        page.get_by_role("radio", name=str(count), exact=True).check()
    for item, times in Counter(items).items():
        page.locator("label", has=page.get_by_text(item, exact=True)).get_by_role(
            "checkbox"
        ).check()
        if times > 1:
            page.get_by_label(f"Second {item}").check()


def hire(page, unit, name, count=1, items=()):
    """From the builder and back to it. The app rolls any spell."""
    fill_in_hire(page, unit, name, count, items)
    page.get_by_role("button", name="Hire", exact=True).click()
    roll, hired = page.get_by_role("button", name="Roll"), page.get_by_label(f"Equip {name}")
    expect(roll.or_(hired).first).to_be_visible()
    if not hired.is_visible():
        roll.first.click()
    expect(hired).to_be_visible()


def build_skaven(page, campaign_pk, name="The Gnawing Dark"):
    """Ends on the roster page, with 12 gc and a rating of 109."""
    found(page, campaign_pk, name, "Skaven of Clan Eshin")
    for line in SKAVEN:
        hire(page, *line)
    page.get_by_role("link", name="Done").click()
    expect(page.get_by_role("heading", name=name)).to_be_visible()
