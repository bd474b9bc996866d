"""`make screenshots`: takes the README's pictures of a demo campaign. It needs Chromium."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.answering import type_dice
from tests.processes import Site

IMAGES = Path(__file__).parents[1] / "docs" / "images"

STAGE_BATTLES = """
from tests.benchmarks.workload import sample, skirmish
warbands = sample(Campaign.objects.get())
playing, ended = skirmish(warbands[:2], ended=False), skirmish(warbands[2:4], ended=True)
print(f"/warbands/{warbands[4].pk}/", f"/battles/{playing.pk}/table/")
print(f"/battles/{ended.pk}/aftermath/{warbands[2].pk}/")
"""


def take_pictures(page, roster, companion, aftermath):
    page.goto(roster)
    page.screenshot(path=IMAGES / "roster.png")

    page.goto(aftermath)
    dice = [field.get_attribute("placeholder") for field in page.locator("input.die").all()]
    type_dice(page, *(22 if each == "D66" else 1 for each in dice))
    page.evaluate("scrollTo(0, 0)")
    page.screenshot(path=IMAGES / "aftermath.png")

    page.emulate_media(color_scheme="dark")
    page.goto(companion)
    with page.expect_response(f"**{companion}"):
        page.get_by_role("button", name="Begin turn 1").click()
    page.reload()
    page.screenshot(path=IMAGES / "companion.png")


def main():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Site(Path(folder))
        size = ("--warbands", 6, "--chapters", 3, "--seed", 2)
        arbiter = json.loads(site.run("demo", *size, "--json").stdout)["arbiter"]
        addresses = site.python(STAGE_BATTLES).split()
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with site.serving() as server:
            page = chromium.new_page(
                base_url=server.url, viewport={"width": 390, "height": 844}, reduced_motion="reduce"
            )
            page.goto("/")
            page.get_by_label("Name").fill(arbiter["username"])
            page.get_by_label("Password").fill(arbiter["password"])
            with page.expect_navigation():
                page.get_by_role("button", name="Sign in").click()
            take_pictures(page, *addresses)


if __name__ == "__main__":
    main()
