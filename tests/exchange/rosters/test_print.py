import re

import pytest
from django.urls import reverse

from campaigns.rule_changes import change_rules
from rules.core.catalogue import Item
from rules.core.roster import Condition
from rules.warband.naming import Rename
from tests.exchange.rosters.samples import import_warband
from tests.factories import UserFactory, enter
from tests.scripting import group, warband
from warbands.services.actions import perform


def printed(client, band, query=""):
    return client.get(reverse("print-roster", args=[band.pk]) + query)


def words(page):
    return " ".join(re.sub("<[^>]+>", " ", page.text.partition('class="paper"')[2]).split())


@pytest.mark.slow
def test_the_sheet_has_profiles_gear_injuries_and_each_rule_once(client, campaign):
    text = words(printed(client, import_warband(client, campaign)))

    assert "M 3 WS 5 BS 4 S 3 T 3 W 1 I 4 A 1 Ld 8 Sv 6+" in text
    assert "2 × Pistol (6″, S4)" in text
    assert "Leg Wound" in text
    assert "Boathook of the Drowned" in text
    assert text.partition("Rules in short")[2].count("Dagger:") == 1
    # Seven models, of which a quarter is rounded up.
    assert "Fit to fight 7 Rout test at 2 out" in text
    assert "this campaign plays by the book" in text


@pytest.mark.slow
def test_experience_boxes_are_filled_so_far_and_mark_each_advance(client, campaign):
    sections = printed(client, import_warband(client, campaign)).context["paper"].sections
    captain, wicks = sections["Heroes"][0].boxes, sections["Henchmen"][0].boxes

    assert (len(captain), sum(box.earned for box in captain)) == (90, 27)
    assert [xp for xp, box in enumerate(wicks, 1) if box.advance] == [2, 5, 9, 14]


@pytest.mark.slow
def test_the_sheet_names_the_house_rules_in_force(client, campaign):
    band, rules = import_warband(client, campaign), campaign.rules
    change_rules(
        campaign=campaign,
        actor=campaign.arbiter,
        note="Ours",
        options=rules.options.but(sawbones_fee=35),
        publish=[
            rules.get(Item, "sling").but(range=12),
            Item(slug="boathook", name="Boathook", text="Pulls a foe into the river."),
        ],
        remove=[("item", "garlic")],
    )

    house = words(printed(client, band)).partition("House rules in force")[2]

    assert "35, in place of 20" in house
    assert "Sling: Range in inches: was 18, now 12." in house
    assert "Boathook: A new item. Pulls a foe into the river." in house
    assert "Garlic: Not used" in house
    assert "plays by the book" in words(printed(client, band, "?at=1"))


def test_a_hurt_henchman_has_a_card_of_his_own(client, campaign):
    roster = warband(group("hans", "mercenary-captain"), group("lads", "warrior", size=3))
    limp = Condition(id="limp", name="Leg Wound", stats={"M": -1})
    roster = roster.with_warrior(roster.find("lads-2")[1].but(conditions=(limp,)))

    page = printed(client, enter(campaign, roster), "?as=cards")

    cards = [(c.name, len(c.members), c.profile[0].shown) for c in page.context["paper"].cards]
    assert cards == [("Hans", 1, 4), ("Lads", 2, 4), ("Lads-2", 1, 3)]
    assert "Lads 2 × Warrior" in words(page)


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["", "&as=cards"])
def test_any_past_roster_can_be_printed(client, campaign, player, layout):
    band = import_warband(client, campaign)
    perform(warband=band, action=Rename(name="The Lamplighters"), actor=player)

    assert "Lantern Street" in words(printed(client, band, f"?at=1{layout}"))
    assert "Lantern Street" not in words(printed(client, band, f"?at=2{layout}"))


@pytest.mark.slow
def test_an_outsider_or_an_entry_that_is_not_one_finds_nothing(client, client_of, campaign):
    band = import_warband(client, campaign)

    assert printed(client_of(UserFactory()), band).status_code == 404
    for entry in ("0", "-1", "x", "²", "9" * 30):
        assert printed(client, band, f"?at={entry}").status_code == 404
