"""No step of the worst aftermaths runs past three screens of a phone."""

import pytest
from playwright.sync_api import expect

from rules.core.roster import HeldEffect
from tests.battles.fighting import fight
from tests.browser.auditing import Audit
from tests.browser.playing import open_first_folds, start
from tests.factories import CampaignFactory, enter, fresh
from tests.rules.settings.campaigning import counters
from tests.rules.settings.test_khemri import ARRIVED
from tests.scripting import group, skaven, warband

THREE_SCREENS = 3 * 844
LONG_NAME = "The Worshipful Company of the Drowned Bell"
EVERY_LIST = ("combat", "shooting", "academic", "strength", "speed")
# As it arrives, and with each fold of its choices open in turn.
TALLEST = """() => {
  const height = () => document.documentElement.scrollHeight;
  const heights = [height()];
  for (const fold of document.querySelectorAll(".questions fieldset details")) {
    fold.open = true;
    heights.push(height());
    fold.open = false;
  }
  return Math.max(...heights);
}"""


def horde(**fields):
    """Twenty Skaven, the most that a list of the rulebook may have."""
    heroes = ("assassin-adept", "eshin-sorcerer", *["black-skaven", "night-runner"] * 2)
    return warband(
        *(
            group(f"hero-{number}", unit, of="skaven", name=f"Skritchit Blackfang {number}")
            for number, unit in enumerate(heroes)
        ),
        *(
            group(f"vermin-{letter}", "verminkin", of="skaven", size=2, xp=1)
            for letter in "abcdefg"
        ),
        of="skaven",
        name=LONG_NAME,
        phase="ready",
        **fields,
    )


def college():
    """Six heroes, each a point short of an advance, who may pick from every list."""
    heroes = (("magus", 23), ("companion", 10), ("companion", 10), *[("mage", 1)] * 3)
    return warband(
        *(
            group(f"hero-{number}", unit, of="sorcerous-society", xp=xp, skill_lists=EVERY_LIST)
            for number, (unit, xp) in enumerate(heroes)
        ),
        *(group(f"grunts-{letter}", "grunt", of="sorcerous-society", xp=1) for letter in "abcde"),
        of="sorcerous-society",
        name=LONG_NAME,
        phase="ready",
    )


class Sheet:
    """Answers a page at a time, and notes the height of each."""

    def __init__(self, page, screenshot, name, dice):
        self.page, self.screenshot, self.name, self.dice = page, screenshot, name, dice
        self.heights, self.prompts, self.audit = {}, [], Audit()

    def measure(self, title):
        name = f"{self.name}-{len(self.heights):02}"
        self.heights[f"{name} {title}"] = self.page.evaluate(TALLEST)
        self.screenshot(self.page, name)

    def answer(self, *, audited=()):
        page, audited = self.page, list(audited)
        while (questions := page.locator(".questions")).count():
            prompt = " ".join(questions.locator("legend, label").first.inner_text().split())
            self.prompts.append(prompt)
            self.measure(prompt)
            if audited and audited[0] in prompt:
                self.audit(page, audited.pop(0))
            open_first_folds(page)
            # The last answer before a battle leads to another page, and any other swaps the sheet.
            questions.evaluate("asked => asked.id = 'answered'")
            self._fill_in(questions)
            expect(page.locator("#answered, .htmx-added, .htmx-settling")).to_have_count(0)
        assert not audited

    def _fill_in(self, questions):
        # Set without an event, since each would be saved on its own.
        questions.locator("input.die").evaluate_all(
            """(fields, dice) => fields.forEach((field) => {
                const pool = field.placeholder.match(/(\\d+) dice/);
                field.value = pool ? "6".repeat(pool[1]) : dice[field.placeholder] ?? "3";
            })""",
            self.dice,
        )
        for choice in questions.locator("fieldset:has(.tiles)").all():
            boxes = choice.locator("input:enabled:not([type=hidden])")
            picks = choice.get_by_text("Pick ")
            count = int(picks.last.inner_text().split()[-1].rstrip(".")) if picks.count() else 1
            boxes.evaluate_all(
                "(all, n) => all.slice(0, n).forEach(box => box.checked = true)", count
            )
        questions.locator(".choices button:enabled, .action-bar button").first.click()

    def passed(self):
        assert {step: px for step, px in self.heights.items() if px > THREE_SCREENS} == {}
        self.audit.passed()


@pytest.fixture
def aftermath_of(phone, screenshot):
    def open_it(battle, ours, name, dice):
        page = phone(ours.player)
        page.goto(f"/battles/{battle.pk}/aftermath/{ours.pk}/")
        return Sheet(page, screenshot, name, dice)

    return open_it


def test_twenty_casualties_with_healing_effects_and_gold_for_the_sawbones(aftermath_of):
    campaign = CampaignFactory()
    held = [HeldEffect(id=slug, slug=slug, name=slug.title()) for slug in ("standard", "ranaldi")]
    ours = enter(campaign, horde(gold=500, healing_effects=held))
    theirs = enter(campaign, skaven())
    everyone = [warrior.id for _, warrior in ours.roster.warriors()]
    battle = fight(ours, theirs, out=everyone, winner=theirs)
    # Every hero has a Leg Wound, and every henchman is dying.
    sheet = aftermath_of(battle, ours, "massacre", {"D66": "22", "D6": "1", "2D6": "8"})
    expect(sheet.page.locator(".to-come")).to_contain_text("more to come after these")

    sheet.answer(audited=["Re-roll an injury?"])
    sheet.measure("preview")

    assert "Who goes to the sawbones?" in sheet.prompts
    assert sheet.page.locator("#preview").text_content().count(" dies.") == 14
    assert sheet.page.locator("a.change[href*='change=injury']").count() == 20
    sheet.passed()


def test_six_heroes_learn_skills_and_spells_and_all_their_dice_match(aftermath_of):
    campaign = CampaignFactory()
    ours = enter(campaign, college())
    battle = fight(ours, enter(campaign, skaven()), winner=ours)
    # A 2 is a new skill for a hero, and Initiative for a henchman.
    sheet = aftermath_of(battle, ours, "college", {"2D6": "2"})

    sheet.answer(audited=["New skill"])
    sheet.measure("preview")
    sheet.audit(sheet.page, "preview")
    sheet.page.get_by_role("button", name="Save to the roster").click()
    sheet.page.wait_for_url("**/market/")

    assert sum("New skill" in prompt for prompt in sheet.prompts) == 6
    learnt = [len(hero.skills) + len(hero.spells) for hero in fresh(ours).roster.heroes]
    assert learnt == [1] * 6
    sheet.passed()


def test_two_hordes_share_out_too_little_water(phone, screenshot):
    campaign = CampaignFactory(setting="khemri")
    dry = {"counters": counters(water=12), "conditions": ARRIVED}
    ours = enter(campaign, horde(**dry))
    theirs = enter(campaign, skaven().but(groups=_twenty_others(), **dry))
    page = phone(ours.player)
    start(page, campaign, "Skirmish", ours, theirs)
    expect(page.locator(".questions")).to_be_visible()
    sheet = Sheet(page, screenshot, "thirst", {"2D6": "7", "D6": "5"})

    sheet.answer(audited=["Who else drinks?"])

    assert sum("Who else drinks?" in prompt for prompt in sheet.prompts) == 2
    sheet.passed()


def _twenty_others():
    swarms = (group(f"swarm-{letter}", "verminkin", of="skaven", size=5) for letter in "abc")
    return (*skaven().groups, *swarms)
