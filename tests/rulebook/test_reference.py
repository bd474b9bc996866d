import pytest

from rulebook.entries import search
from rules.core.ruleset import Rule
from tests.factories import UserFactory, add_player
from tests.rulebook.desk import Desk
from tests.scripting import built_in

HEROES = ("table", "hero-injuries")
FOR_MEMBERS = [
    ("reference",), ("rule", "item", "sword"), ("roll-rule", "table", "hero-advances"),
    ("rule-history",), ("export-pack",),
]  # fmt: skip
FOR_ARBITERS = [
    ("house-rules",), ("new-rule", "item"), ("import-pack",), ("adopt-rules",),
    ("use-for-heroes", "hero-injuries"), ("restore-rule", *HEROES, "0"),
    *((name, *HEROES) for name in (
        "edit-rule", "draft-odds", "try-rule", "publish-rule", "discard-rule", "rule-versions",
        "remove-rule",
    )),
]  # fmt: skip


def statuses(desk, routes):
    methods = (desk.client.get, desk.client.post)
    return {method(desk.url(*route)).status_code for route in routes for method in methods} - {405}


@pytest.mark.slow
def test_players_read_arbiters_edit_and_outsiders_see_nothing(campaign):
    player, outsider = Desk(campaign, add_player(campaign)), Desk(campaign, UserFactory())
    change = ("rule-change", campaign.rule_changes.get().pk)

    assert statuses(player, [*FOR_MEMBERS, change]) == {200}
    assert statuses(player, FOR_ARBITERS) == {403}
    assert statuses(outsider, [*FOR_MEMBERS, change, *FOR_ARBITERS]) == {404}


@pytest.mark.slow
@pytest.mark.parametrize("kind", Rule.kinds)
def test_each_kind_of_rule_has_a_page_and_an_editor(desk, kind):
    by_size = sorted(desk.rules.all(Rule.kinds[kind]), key=lambda rule: len(str(rule.stored())))
    for rule in (*by_size[:1], *by_size[-2:]):
        for page in ("rule", "edit-rule"):
            assert desk.visit(page, kind, rule.slug).page.status_code == 200
    assert desk.new(kind, "Club's Own").press("review").page.status_code in (200, 422)


def test_a_table_shows_each_rows_odds_under_an_anchor(desk):
    dead = desk.visit("rule", *HEROES).text.partition('<li id="dead">')[2].partition("</li>")[0]

    assert all(each in dead for each in ("11-15", "5/36", "13.9%", "<progress"))


@pytest.mark.slow
def test_players_see_which_rules_are_house_rules_and_how_they_differ(desk):
    player = Desk(desk.campaign, add_player(desk.campaign))
    desk.narrow_dead()
    assert "House rule" not in player.visit("rule", *HEROES).text

    desk.publish()

    assert "House rule" in player.visit("rule", *HEROES).text and "Was: 11-15" in player.text
    assert "#knocked-cold" in player.visit("reference", query="?q=knocked+COLD").text
    change = desk.campaign.rule_changes.last()
    assert "Now: 11-13" in player.visit("rule-change", change.pk).text


def test_a_search_puts_the_very_name_first_and_finds_parts_of_rules():
    assert search(built_in(), "sword")[0].name == "Sword"
    [magister, *_] = search(built_in(), "magister")
    assert (magister.within, magister.anchor) == ("Cult of the Possessed", "magister")


@pytest.mark.slow
def test_what_an_arbiter_types_stays_text(desk):
    desk.new("item", "<b>Axe</b>").press("save", text="<script>x</script>").publish()

    assert "<script>x" not in desk.text and "<b>Axe" not in desk.text
    assert "&lt;b&gt;Axe" in desk.visit("reference", query="?q=axe").text
