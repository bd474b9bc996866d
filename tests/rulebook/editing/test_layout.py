"""The editor's menus have headings, and its forms show only what applies."""

import pytest

from rulebook.editing.layout import shown
from rules.authoring.slots import members, slots
from rules.core.ruleset import Rule
from rules.core.traits import Effect
from tests.rulebook.editing.test_every_kind import offered


def hidden(desk):
    form = desk.page.context["form"]
    states = {name: shown(form, slot) for name, slot in form.node.slots.items()}
    return {name for name, state in states.items() if state and not state.now}


def test_a_sling_is_asked_for_its_range_but_for_no_profile_or_save(desk):
    desk.visit("edit-rule", "item", "sling")

    assert hidden(desk) >= {"profile", "save", "save_bonus", "slot"}
    assert not hidden(desk) & {"range", "strength", "cost"}
    assert 'data-shown-for="[&quot;animal&quot;]" hidden' in desk.text


@pytest.mark.slow
def test_a_field_appears_once_it_applies(desk):
    desk.new("item", "Goat").press("save", category="animal")

    assert "profile" not in hidden(desk) and "range" in hidden(desk)


def test_what_was_filled_in_stays_in_sight_and_is_kept(desk):
    desk.visit("edit-rule", "item", "sling").press("save", category="armour")

    assert "range" not in hidden(desk)
    assert desk.campaign.rule_drafts.get().data["range"] == 18


@pytest.mark.slow
def test_a_refused_form_shows_the_fields_for_what_was_typed(desk):
    desk.visit("edit-rule", "item", "sling").press("save", category="animal", cost="lots", save=-1)

    assert not hidden(desk) & {"profile", "save"}


def test_each_kind_of_effect_is_in_the_menu_once_under_its_topic(desk):
    desk.visit("edit-rule", "item", "sling")
    [menu] = [s.kinds for s in desk.page.context["sections"] if s.slot.name == "on_gaining"]

    assert sorted(kind for _, kinds in menu for kind, _ in kinds) == sorted(members(Effect))
    assert ("miss_games", "Miss games") in dict(menu)["Injuries and cures"]
    assert '<optgroup label="Injuries and cures">' in desk.text


def test_a_field_depends_on_one_beside_it_and_on_values_that_it_can_have():
    # Kinds that inherit a field share its condition, and each may have only some of the values.
    possible = {}
    for model in (*Rule.kinds.values(), *offered()):
        for slot in (slot for slot in slots(model).values() if slot.only_if):
            other = slots(model)[slot.only_if.field]
            assert not slot.required and (other.shape == "part" or not other.many)
            possible.setdefault(slot.only_if, set()).update(other.choices or (True, False, ""))
    for condition, values in possible.items():
        assert set(condition.values) <= values
