import pytest

from rulebook.entries import search
from rulebook.spelling import respelt
from rules.fighting.battle_rules import BattleRule
from tests.factories import enter
from tests.scripting import built_in, group, warband


@pytest.mark.parametrize(
    ("typed", "slug"),
    [("Fear", "fear"), ("faer", "fear"), ("feer", "fear"), ("frenzied", "frenzy"),
     ("stupidty", "stupidity"), ("critcal hits", "critical-hits"), ("parry", "parry")],
)  # fmt: skip
def test_a_search_gives_the_rule_first_even_with_a_typo(typed, slug):
    first = search(built_in(), respelt(built_in(), typed))[0]

    assert first.rule.key == ("battle_rule", slug)


@pytest.mark.parametrize("typed", ["sword", "swo", "xqzzy", ""])
def test_what_is_right_or_hopeless_is_left_as_typed(typed):
    assert respelt(built_in(), typed) == typed


def test_the_page_says_what_it_searched_for(desk):
    assert "Searched for “helmet”" in desk.visit("reference", query="?q=helmit").text


def test_names_are_links_on_the_roster_and_in_the_reference(desk):
    vampire = group("vlad", "vampire", of="undead", gear=["sword"])
    undead = enter(desk.campaign, warband(vampire, of="undead"))
    rules = desk.url("battle-rules")

    roster = desk.client.get(undead.get_absolute_url()).content.decode()

    assert f'href="{desk.url("rule", "battle_rule", "fear")}">Fear</a>' in roster
    assert f'href="{rules}#parry">parry</a>' in roster
    assert f'href="{rules}#fear">Causes fear</a>' in desk.visit("rule", "skill", "fearsome").text
    assert 'id="fear"' in desk.visit("battle-rules").text


@pytest.mark.slow
def test_a_clubs_wording_is_shown_and_printed_as_text(desk):
    desk.visit("edit-rule", "battle_rule", "fear").press("save", text="<b>Boo</b> hatred").publish()

    assert desk.rules.get(BattleRule, "fear").perks
    for page in ("battle-rules", "battle-charts"):
        assert "&lt;b&gt;Boo&lt;/b&gt; <a data-rule" in desk.visit(page).text
