import pytest

from rules.core.catalogue import Item, SpellList, WarbandList
from rules.core.tables import Table
from rules.exploration.dice import haul
from tests.rulebook.desk import Desk

HEROES = ("table", "hero-injuries")


def rows(desk):
    return [(row["name"], row["low"], row.get("high")) for row in draft(desk)["rows"]]


def draft(desk):
    return desk.campaign.rule_drafts.get().data


def test_looking_at_a_rule_or_saving_it_unchanged_makes_no_draft(desk):
    desk.visit("edit-rule", *HEROES).press("open rows.0").press("back 0")

    assert not desk.campaign.rule_drafts.exists()


def test_a_new_row_fills_the_gap_and_the_draft_is_not_in_force(desk):
    desk.narrow_dead()

    assert rows(desk)[:2] == [("Dead", 11, 13), ("Knocked Cold", 14, 15)]
    assert "1/12 (8.3%)" in desk.text
    assert desk.rules.get(Table, "hero-injuries").rows[0].high == 15


@pytest.mark.slow
def test_a_draft_with_a_gap_is_kept_and_cannot_be_published(desk):
    desk.visit("edit-rule", *HEROES).press("review", {"rows-0-high": 13}).confirm()

    assert desk.page.status_code == 422
    assert "No row covers a roll of 14-15. Add one or widen Dead (11-13)." in desk.text
    assert rows(desk)[0] == ("Dead", 11, 13)


def test_live_odds_follow_what_is_typed_and_save_nothing(desk):
    typed = desk.visit("edit-rule", *HEROES).form("", {"rows-0-high": 12, "rows-1-low": 13})

    page = desk.client.post(desk.url("draft-odds", *HEROES), typed)

    assert "1/18 (5.6%)" in page.text
    assert not desk.campaign.rule_drafts.exists()


@pytest.mark.slow
def test_splitting_shares_the_rolls_that_the_dice_can_make(desk):
    desk.visit("edit-rule", *HEROES).press("open rows.1").press("split")

    assert rows(desk)[1:3] == [
        ("Multiple Injuries", 16, None),
        ("Multiple Injuries (copy)", 21, None),
    ]


def test_a_removed_row_is_no_longer_rolled_again(desk):
    desk.visit("edit-rule", *HEROES).press("open rows.0").press("remove")

    assert draft(desk)["rows"][0]["effects"][0]["exclude"] == ["captured", "multiple-injuries"]


def test_opening_a_row_follows_it_when_new_ranges_reorder_the_table(desk):
    desk.visit("edit-rule", *HEROES).press("open rows.0", {"rows-0-low": 66, "rows-0-high": 66})

    assert desk.page.context["heading"] == "Dead"


@pytest.mark.parametrize(
    ("dice", "message"),
    [("D7", "is not a number or a roll"), ("13D6", "1 to 12 dice"), ("D6+1", "plain dice")],
)
def test_bad_dice_are_refused_and_stay_in_the_form(desk, dice, message):
    desk.visit("edit-rule", *HEROES).press("save", dice=dice)

    assert desk.page.status_code == 422
    assert message in desk.text and f'value="{dice}"' in desk.text


@pytest.mark.slow
def test_an_effect_from_the_menu_reads_as_a_sentence(desk):
    desk.narrow_dead().press("open rows.1").press("add effects", {"kind-effects": "miss_games"})
    desk.press("add when", {"kind-when": "is"}, games="d3").press("back 2", what=["leader"])

    assert "If he is the leader, he misses D3 games." in desk.text


def test_a_second_tap_adds_once(desk):
    desk.visit("edit-rule", *HEROES).press("add rows", {"rows-0-high": 13})
    url, form = desk.at, desk.form("back 0", name="Knocked Cold")

    first, second = desk.client.post(url, form), desk.client.post(url, form)

    assert first.headers["Location"] == second.headers["Location"]
    assert [name for name, *_ in rows(desk)].count("Knocked Cold") == 1


@pytest.mark.slow
def test_two_arbiters_do_not_overwrite_each_other_silently(desk, second_desk):
    for each in (desk, second_desk):
        each.visit("edit-rule", *HEROES).press("open rows.0")
    desk.press("save", name="Slain")

    second_desk.press("save", name="Perished")

    assert second_desk.page.status_code == 409
    assert f"{desk.campaign.arbiter} changed this" in second_desk.text
    assert "was Slain, now Perished" in second_desk.text
    assert rows(desk)[0][0] == "Slain"
    second_desk.press("save")
    assert rows(desk)[0][0] == "Perished"


@pytest.mark.slow
def test_two_arbiters_can_edit_different_rows_at_once(desk, second_desk):
    desk.visit("edit-rule", *HEROES).press("open rows.0")
    second_desk.visit("edit-rule", *HEROES).press("open rows.2")

    desk.press("save", name="Slain")
    second_desk.press("save", name="Limp")

    assert (rows(desk)[0][0], rows(desk)[2][0]) == ("Slain", "Limp")


@pytest.mark.slow
def test_a_draft_that_another_arbiter_has_changed_is_not_discarded(desk, second_desk):
    seen = desk.narrow_dead().page.context["draft_token"]
    second_desk.visit("edit-rule", *HEROES).press("save", text="Kinder.")

    desk.client.post(desk.url("discard-rule", *HEROES), {"seen": seen})
    assert draft(desk)["text"] == "Kinder."

    seen = second_desk.page.context["draft_token"]
    desk.client.post(desk.url("discard-rule", *HEROES), {"seen": seen})
    assert not desk.campaign.rule_drafts.exists()


@pytest.mark.slow
def test_a_copied_table_leads_to_itself_and_can_be_the_heroes_table(desk):
    desk.new("table", "Club Injuries", copy="hero-injuries").publish()
    desk.visit("use-for-heroes", "club-injuries").confirm()

    assert desk.rules.get(Table, "club-injuries").rows[1].effects[0].table == "club-injuries"
    assert desk.rules.options.hero_injury_chart == "club-injuries"


@pytest.mark.slow
def test_a_name_in_another_script_gets_a_slug_and_a_taken_name_is_refused(desk):
    desk.new("item", "Меч").publish().new("item", "Щит").publish()

    assert [desk.rules.get(Item, slug).name for slug in ("item", "item-2")] == ["Меч", "Щит"]
    assert "already" in desk.new("item", "sword").text
    assert desk.page.status_code == 422


@pytest.mark.slow
def test_an_incomplete_spell_list_is_saved_and_says_what_it_lacks(desk):
    desk.new("spell_list", "Hedge Magic").press("add spells").press("back 0", name="Charm")
    desk.press("review").confirm()

    assert "It needs at least 3, and has 1." in desk.text
    assert desk.rules.find(SpellList, "hedge-magic") is None
    assert draft(desk)["spells"][0]["name"] == "Charm"


@pytest.mark.slow
def test_a_list_from_copied_units_and_ticked_items_is_published_with_its_new_item(desk):
    desk.new("item", "Boat Knife").press("save", cost="12", category="melee")
    desk.new("warband", "Smugglers")
    [units] = [each for each in desk.page.context["sections"] if each.slot.name == "units"]
    captain = dict(units.library)[desk.rules.name_of("warband", "witch-hunters")][0][0]
    desk.press("borrow units", {"borrow-units": captain}).press("back 0", name="Skipper")
    desk.press("add equipment_lists")
    desk.press("pick items", {"pick": ["boat-knife", "sword"]}, name="Deck")
    desk.press("back 0", {"items-1-cost": 8}).publish()

    smugglers = desk.rules.get(WarbandList, "smugglers")
    assert smugglers.units[0].equipment_list == smugglers.equipment_lists[0].slug
    deck = smugglers.equipment_lists[1]
    assert [(price.item, price.cost) for price in deck.items] == [("boat-knife", 12), ("sword", 8)]
    assert desk.rules.get(Item, "boat-knife").cost == "12"
    assert not desk.campaign.rule_drafts.exists()


@pytest.mark.parametrize(
    "query", ["?at=rows.99", "?at=name.0", "?at=rows", "?add=dice", "?at=rows.0&add=effects&kind=x"]
)
def test_an_address_of_no_part_leads_back_to_the_draft(desk, query):
    desk.visit("edit-rule", *HEROES, query=query)

    assert desk.page.url == desk.url("edit-injury-rule", *HEROES)


@pytest.mark.parametrize(
    "button",
    ["open x", "back 9", "add name", "drop ", "remove", "split", "pick rows", "borrow rows"],
)
def test_a_button_that_the_page_does_not_have_changes_nothing(desk, button):
    desk.visit("edit-rule", *HEROES).press(button)

    assert desk.page.status_code in (200, 422)
    assert not desk.campaign.rule_drafts.exists()


@pytest.mark.slow
def test_trying_a_draft_with_typed_and_rolled_dice(desk):
    desk.narrow_dead().press("try").send({"trial": 14})
    assert "Knocked Cold" in desk.text and "Nothing changes." in desk.text

    assert "cannot roll 17" in desk.send({"trial": 17}).text
    assert desk.send({"app-rolls": 1}).page.context["outcome"].steps[0].by_app


def test_the_rule_in_force_can_be_tried_while_the_draft_has_a_gap(desk):
    desk.visit("edit-rule", *HEROES).press("try", {"rows-0-high": 13})

    assert "right before trying it" in desk.text
    assert "Dead" in Desk(desk.campaign).visit("roll-rule", *HEROES).send({"trial": 14}).text


@pytest.mark.slow
def test_a_scales_steps_are_typed_over_in_its_list(desk):
    desk.visit("edit-rule", "scale", "exploration-shards").press("save", {"steps-0-gives": 2})
    desk.publish()

    assert haul([1, 2], desk.rules).shards == 2
    assert "the app needs it" in desk.visit("remove-rule", "scale", "exploration-shards").text


@pytest.mark.slow
def test_a_copied_list_is_a_variant_of_its_original_and_of_that_ones(desk):
    desk.new("warband", "Clan Moulder", copy="skaven").publish()
    desk.new("warband", "Hell Pit", copy="clan-moulder").publish()

    assert desk.rules.named("warband", "hell-pit").variant_of == ("clan-moulder", "skaven")
