"""Counts the taps of one ordinary aftermath, from the recorded battle to the finished roster."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from rules.running import answering
from tests.battles.fighting import fight
from tests.browser.answering import choose, type_dice
from tests.factories import CampaignFactory, enter, fresh
from tests.scripting import group, skaven, stats_of, warband

# Counted in the page itself, so that no step can go uncounted. A drop-down takes two.
COUNT_TAPS = """
addEventListener("pointerdown", ({target}) => {
  const taps = target.closest("select") ? 2 : 1;
  sessionStorage.taps = Number(sessionStorage.taps ?? 0) + taps;
}, true);
"""


class LoadedDice(Random):
    def __init__(self, *faces):
        super().__init__()
        self.faces = list(faces)

    def randint(self, low, high):
        return self.faces.pop(0)


def typed(page, monkeypatch):
    type_dice(page, 35, 22, 1, 5)
    type_dice(page, 2)
    type_dice(page, 7)
    choose(page, "Weapon Skill")
    type_dice(page, "1346")


def rolled(page, monkeypatch):
    monkeypatch.setattr(answering, "DICE", LoadedDice(3, 5, 2, 2, 1, 5, 2, 3, 4, 1, 3, 4, 6))
    choose(page, "Roll for me")
    choose(page, "Weapon Skill")
    choose(page, "Roll for me")


@pytest.mark.parametrize(("resolve", "most"), [(typed, 16), (rolled, 7)])
def test_the_reference_job(phone, monkeypatch, resolve, most):
    campaign = CampaignFactory()
    roster = warband(
        group("captain", "mercenary-captain"),
        *(group(name) for name in ("deep", "lame")),
        *(group(name, "youngblood") for name in ("young", "younger")),
        group("warriors", "warrior", size=4),
        group("marksmen", "marksman", size=3),
        gold=15,
        phase="founding",
        battles=0,
    )
    ours = enter(campaign, roster)
    fallen = dict.fromkeys(["deep", "lame", "warriors-1", "marksmen-1"], "adept")
    kills = {"runner": "captain", "vermin-1": "captain"}
    fight(ours, enter(campaign, skaven()), out=fallen | kills, winner=ours)
    page = phone(ours.player)
    page.add_init_script(COUNT_TAPS)
    page.goto(campaign.get_absolute_url())

    page.get_by_role("link", name=re.compile("Resolve")).click()
    resolve(page, monkeypatch)
    page.get_by_role("button", name="Save to the roster").click()
    page.get_by_role("button", name=re.compile(r"\b1 shard")).click()
    expect(page.locator("#messages")).to_contain_text("1 shard")
    page.get_by_role("button", name="Close the market").click()
    page.wait_for_url(f"**{ours.get_absolute_url()}")

    taps = int(page.evaluate("sessionStorage.taps"))
    assert taps <= most
    roster = fresh(ours).roster
    # 14 on the dice finds 3 shards, and one sells for 30 gc in a warband of 11.
    assert (roster.gold, roster.shards, roster.size, roster.phase) == (45, 2, 11, "ready")
    assert [line.xp for line in roster.groups] == [24, 9, 9, 1, 1, 1, 1]
    assert (stats_of(roster, "captain")["WS"], stats_of(roster, "lame")["M"]) == (5, 3)
    assert roster.find("deep")[1].games_to_miss == 2
    expect(page.locator("#rating")).to_have_text(str(11 * 5 + 24 + 9 + 9 + 1 + 1 + 6))
