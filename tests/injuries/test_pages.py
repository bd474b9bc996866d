"""Reading and trying the tables, and the ways that lead to them."""

import pytest
from django.urls import reverse

from tests.battles.club import Club, injury
from tests.factories import add_player
from tests.rulebook.desk import Desk

HEROES = ("table", "hero-injuries")


def tones(desk):
    return {cell.roll: cell.tone for cell in desk.page.context["map"].cells}


def odds_for(desk, typed=None, **fields):
    sent = desk.form("", typed, **fields)
    return desk.client.post(desk.page.context["odds_url"], sent).text


def test_the_overview_has_every_table_with_the_heroes_own_first(desk):
    context = desk.visit("injuries").page.context

    assert context["injuries"][0].rule.slug == "hero-injuries"
    assert dict(context["injuries"][0].outlook)["Death"] == "5/36 (13.9%)"
    assert {"limb-surgery", "brain-surgery"} <= {card.rule.slug for card in context["sawbones"]}
    assert "ranaldi" in {card.rule.slug for card in context["healing"]}


@pytest.mark.slow
def test_only_an_arbiter_is_shown_drafts_and_ways_to_change_things(desk):
    desk.narrow_dead()
    player = Desk(desk.campaign, add_player(desk.campaign))

    for page in (("injuries",), ("injury-rule", *HEROES)):
        assert "/edit/" in desk.visit(*page).text
        assert "/edit/" not in player.visit(*page).text and "Knocked Cold" not in player.text


@pytest.mark.parametrize(
    ("general", "own"),
    [
        ("rule", "injury-rule"),
        ("roll-rule", "roll-injury-rule"),
        ("edit-rule", "edit-injury-rule"),
        ("try-rule", "try-injury-draft"),
    ],
)
def test_each_rule_has_one_address_for_each_page(desk, general, own):
    for rule in (HEROES, ("healing_effect", "standard")):
        assert desk.client.get(desk.url(general, *rule)).url == desk.url(own, *rule)
    advances = ("table", "hero-advances")
    assert desk.client.get(desk.url(own, *advances)).url == desk.url(general, *advances)


def test_the_reference_and_house_rules_lead_here(desk):
    for page in ("reference", "house-rules"):
        assert f'href="{desk.url("injuries")}"' in desk.visit(page).text


def test_a_roll_in_an_aftermath_leads_to_its_table(db):
    club = Club()
    battle = club.start(club.ours, club.theirs, out=["otto"])
    desk = Desk(club.campaign)
    desk.at = reverse("aftermath", args=[battle.pk, club.ours.pk])

    desk.send({injury("otto"): 41, "shown": injury("otto")})

    assert f'href="{desk.url("rule", *HEROES)}"' in desk.text


def test_each_roll_is_marked_by_what_it_does(desk):
    heroes = tones(desk.visit("injury-rule", *HEROES))
    assert [heroes[roll] for roll in (15, 16, 22, 36, 41)] == [
        "death",
        "harm",
        "harm",
        "other",
        "none",
    ]

    surgery = tones(desk.visit("injury-rule", "table", "limb-surgery"))
    assert [surgery[roll] for roll in (2, 4, 7, 12)] == ["death", "harm", "none", "cure"]
    assert desk.page.context["treats"] == ["Hand Injury", "Leg Wound", "Smashed Leg"]


def test_a_row_says_its_result_once(desk):
    by_hand, read_back = "He dies and all he carried is lost.", "He dies and his equipment is lost."

    assert by_hand in desk.visit("injury-rule", *HEROES).text and read_back not in desk.text
    desk.visit("injury-rule", *HEROES, query="?rows=full")
    assert read_back in desk.text and by_hand not in desk.text


@pytest.mark.slow
def test_a_row_with_no_description_is_read_back(desk):
    desk.narrow_dead().press("open rows.1").press("back 0", {"miss": True}).publish()

    assert "He misses the next game." in desk.text


def test_the_odds_follow_a_row_as_it_is_filled_in_and_save_nothing(desk):
    desk.visit("edit-injury-rule", "table", "henchman-injuries", query="?at=rows.unharmed")

    odds = odds_for(desk, {"stat": True, "stat-stat": "T"})

    assert all(words in odds for words in ("Toughness -1.", "2/3 (66.7%)", "was 0%"))
    assert not desk.campaign.rule_drafts.exists()


@pytest.mark.slow
def test_the_odds_say_what_they_wait_for(desk, second_desk):
    desk.visit("edit-injury-rule", *HEROES, query="?at=rows.dead")

    assert "No row covers a roll of 14-15" in odds_for(desk, high=13)
    assert "Take these rolls from the other" in odds_for(desk, high=16)
    assert "Games missed: “x” is not" in odds_for(desk, {"miss": True, "miss-games": "x"})
    second_desk.narrow_dead()
    assert "The draft has changed" in odds_for(desk)


def test_a_row_that_is_not_added_yet_has_odds(desk):
    desk.visit("edit-injury-rule", *HEROES).press("add rows", {"rows-0-high": 13})

    odds = odds_for(desk, name="Knocked Cold")

    assert "1/18 (5.6%)" in odds and "1/12 (8.3%)" in odds


def test_a_roll_can_be_tapped_to_try_it(desk):
    assert 'name="trial" value="26"' in desk.visit("roll-injury-rule", *HEROES).text

    assert "Chest Wound" in desk.send({"trial": ["", "26"]}).text
    assert "Or tap a roll" not in desk.text


def test_a_new_surgery_table_is_offered_to_injuries_once_it_cures(desk):
    desk.visit("new-injury-table").send({"name": "Leeches", "topic": "sawbones"})
    desk.press("add rows").press("back 0", {"cure": True}, name="Better")
    assert desk.page.context["table"].dice == "2D6"

    desk.visit("edit-injury-rule", *HEROES, query="?at=rows.leg-wound")

    offered = dict(desk.page.context["form"].fields["condition-surgery"].choices)
    assert list(offered.values())[:4] == [
        "He cannot", "Brain Surgery", "Leeches (draft)", "Limb Surgery",
    ]  # fmt: skip


def test_a_new_table_with_a_taken_name_is_refused_and_stays_typed(desk):
    desk.visit("new-injury-table").send({"name": "limb surgery", "topic": "sawbones"})

    assert desk.page.status_code == 422 and 'value="limb surgery"' in desk.text
