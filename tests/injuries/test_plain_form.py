"""A row's usual consequences are set on one form, which leaves everything else as it is."""

from copy import deepcopy

import pytest

from injuries.consequences import consequence_of
from injuries.forms import ConsequencesForm
from injuries.home import is_ours
from rulebook.editing.nodes import Node
from rules.core.tables import Band, Table
from rules.injuries.healing_effects import HealingEffect
from tests.battles.club import Club, injury
from tests.rulebook.desk import Desk
from tests.rulebook.editing.filling import as_sent
from tests.scripting import built_in, stats_of


def open_row(desk, slug, table="hero-injuries"):
    return desk.visit("edit-injury-rule", "table", table, query=f"?at=rows.{slug}")


def row(desk, slug):
    return next(row for row in desk.campaign.rule_drafts.get().data["rows"] if row["slug"] == slug)


def plain_parts():
    """Every built-in row, follow-up result and healing effect, each in a fresh copy of its rule."""
    for rule in built_in():
        if rule.kind in ("table", "healing_effect") and is_ours(stored := rule.stored()):
            for node in Node.of_rule(stored).descendants():
                if issubclass(node.model, Band | HealingEffect):
                    yield rule, Node.of_rule(deepcopy(stored)).at(node.address)


def save(node, **typed):
    rules = built_in()
    sent = as_sent(ConsequencesForm(None, node, rules, rules), **typed)
    form = ConsequencesForm(sent, node, rules, rules)
    assert form.is_valid(), (node.address, form.errors)
    form.apply()
    return form


@pytest.mark.slow
def test_saving_any_built_in_row_untouched_changes_nothing():
    for rule, node in plain_parts():
        save(node)

        assert node.root.finished() == rule, node.address


@pytest.mark.slow
def test_ticking_a_box_and_clearing_it_again_leaves_any_built_in_row_as_it_was():
    for rule, node in plain_parts():
        if ConsequencesForm(None, node, built_in(), built_in()).fields["gold"].initial:
            continue
        form = save(node, gold=True, **{"gold-amount": "-5"})
        assert "-5" in [effect.get("amount") for effect in node.held(form.slot)]

        save(node, gold=False)

        assert node.root.finished() == rule, node.address


@pytest.mark.slow
def test_clearing_every_box_keeps_what_only_the_menus_can_say():
    for _, node in plain_parts():
        form = ConsequencesForm(None, node, built_in(), built_in())
        rare = [deepcopy(e.data) for e in node.children(form.slot) if not consequence_of(e)]

        save(node, **{card.name: False for card in form.cards})

        assert node.held(form.slot) == rare


@pytest.mark.parametrize(
    ("typed", "effect"),
    [
        ({"fate": True}, {"kind": "leave"}),
        (
            {"fate": True, "fate-fate": "retired", "fate-keep_gear": True},
            {"kind": "leave", "fate": "retired", "keep_gear": True},
        ),
        ({"miss": True, "miss-games": "d3"}, {"kind": "miss_games", "games": "D3"}),
        ({"stat": True, "stat-stat": "T"}, {"kind": "change_stat", "stat": "T"}),
        ({"gear": True, "gear-what": "one_weapon"}, {"kind": "lose_gear", "what": "one_weapon"}),
        ({"captured": True}, {"kind": "later", "effects": [{"kind": "capture"}]}),
        ({"xp": True, "xp-amount": "2"}, {"kind": "gain", "what": "xp", "amount": "2"}),
        ({"table": True, "table-table": "patched-up"}, {"kind": "roll_on", "table": "patched-up"}),
        (
            {"condition": True, "condition-0-stat": "I", "condition-surgery": "brain-surgery"},
            {
                "kind": "condition",
                "name": "Full Recovery",
                "changes": [{"stat": "I"}],
                "surgery": "brain-surgery",
            },
        ),
    ],
)
def test_each_box_gives_its_effect(desk, typed, effect):
    open_row(desk, "full-recovery").press("save", typed)

    assert row(desk, "full-recovery")["effects"] == [effect]


@pytest.mark.slow
def test_a_new_row_is_played_with_all_that_was_ticked(db):
    club = Club()
    desk = Desk(club.campaign).visit("edit-injury-rule", "table", "hero-injuries")
    ticked = {"miss": True, "miss-games": 2, "xp": True, "gear": True}
    limp = {"condition": True, "condition-0-stat": "M", "condition-0-by": "-2"}
    desk.press("add rows").press("claim", ticked | limp, name="Trampled", low=45)
    desk.press("back 0").publish()
    movement = stats_of(club.roster(), "otto")["M"]

    club.fight(club.ours, club.theirs, out=["otto"], dice={injury("otto"): 45})

    group, otto = club.roster().find("otto")
    assert (otto.games_to_miss, [c.name for c in otto.conditions]) == (2, ["Trampled"])
    assert stats_of(club.roster(), "otto")["M"] == movement - 2
    assert not [gear for gear in group.gear if not gear.free]


def test_what_is_added_happens_before_he_dies(desk):
    open_row(desk, "dead").press("save", {"gold": True, "gold-amount": "10"})

    assert [effect["kind"] for effect in row(desk, "dead")["effects"]] == ["gain", "leave"]


def test_a_condition_keeps_its_rare_terms_and_the_effect_before_it(desk):
    retire, blinded = desk.rules.get(Table, "hero-injuries").row_for(31).stored()["effects"]

    open_row(desk, "blinded").press("save", {"condition-0-by": "-2"})

    changed = blinded | {"changes": [{"stat": "BS", "by": "-2"}]}
    assert row(desk, "blinded")["effects"] == [retire, changed] and changed["marks"]


def test_a_condition_named_after_its_row_is_renamed_with_it(desk):
    open_row(desk, "leg-wound").press("save", name="Limp")

    assert row(desk, "leg-wound")["effects"][0]["name"] == "Limp"
    assert row(desk, "leg-wound")["text"] == "Movement -1."


def test_a_lost_characteristic_can_be_made_treatable_but_a_gain_cannot(desk):
    open_row(desk, "chest-wound").press("save", {"stat-by": "1", "stat-surgery": "limb-surgery"})
    assert "The sawbones treats only a loss." in desk.text

    desk.press("save", {"stat-by": "-1"})

    wound = {"name": "Chest Wound", "changes": [{"stat": "T"}], "surgery": "limb-surgery"}
    assert row(desk, "chest-wound")["effects"] == [{"kind": "condition", **wound}]


def test_a_bad_value_is_refused_only_under_a_ticked_box(desk):
    open_row(desk, "robbed").press("save", {"miss": True, "miss-games": "lots"}, name="Mugged")

    assert desk.page.status_code == 422 and not desk.campaign.rule_drafts.exists()
    assert all(words in desk.text for words in ("“lots” is not a number", 'value="Mugged"'))
    assert row(desk.press("save", {"miss": False}), "robbed")["effects"] == [{"kind": "lose_gear"}]


@pytest.mark.slow
def test_a_built_in_description_goes_when_it_becomes_untrue_and_a_clubs_own_stays(desk):
    open_row(desk, "chest-wound").press("save", {"stat-by": "-2"})
    assert "text" not in row(desk, "chest-wound")

    desk.press("save", text="He wheezes.").press("save", {"stat-by": "-3"})
    assert row(desk, "chest-wound")["text"] == "He wheezes."

    open_row(desk, "sold-to-the-pits").press("save", {"miss": True})
    assert "Pit Fighter" in row(desk, "sold-to-the-pits")["text"]


def test_a_description_goes_when_a_result_or_the_general_form_outdates_it(desk):
    open_row(desk, "smashed-leg.effects.0.bands.1").press("save", {"miss-games": "2"})
    assert "text" not in row(desk, "smashed-leg")

    open_row(desk, "deep-wound.effects.0").press("save", games="D6")
    assert "text" not in row(desk, "deep-wound")


def test_a_description_typed_with_the_change_stays(desk):
    open_row(desk, "chest-wound").press("save", {"stat-stat": "M"}, text="Movement -1.")

    assert row(desk, "chest-wound")["text"] == "Movement -1."


@pytest.mark.slow
def test_a_follow_up_roll_and_its_results_are_built_on_the_same_form(desk):
    open_row(desk, "robbed").press("result roll", {"roll": True, "gear": False})
    desk.press("back 1", {"fate": True}, high="")

    results = [{"low": 1, "effects": [{"kind": "leave"}]}]
    assert row(desk, "robbed")["effects"] == [{"kind": "roll", "bands": results}]


@pytest.mark.slow
def test_done_on_a_follow_up_result_leads_back_to_its_row(desk):
    open_row(desk, "arm-wound").press("open effects.0.bands.1")

    assert desk.page.context["crumbs"][-1] == (1, "Arm Wound")


def test_a_button_opens_its_own_effect_though_the_form_has_added_one_before_it(desk):
    open_row(desk, "dead").press("open effects.0", {"miss": True})

    assert desk.page.context["editing"].node.data["kind"] == "leave"


@pytest.mark.slow
def test_rolling_on_another_table_forgets_the_rows_to_roll_again(desk):
    open_row(desk, "multiple-injuries").press("save", {"table-times": "D3"})
    assert "dead" in row(desk, "multiple-injuries")["effects"][0]["exclude"]

    desk.press("save", {"table-table": "patched-up"})
    assert "exclude" not in row(desk, "multiple-injuries")["effects"][0]


def test_a_row_takes_its_rolls_from_the_others_but_never_all_of_one(desk):
    open_row(desk, "survives-against-the-odds").press("claim", low=65, high=66)
    assert "Sold to the Pits would have no rolls left" in desk.text

    desk.press("claim", low=45, high=46)

    rows = desk.campaign.rule_drafts.get().data["rows"]
    recoveries = [(row["low"], row["high"]) for row in rows if row["name"] == "Full Recovery"]
    assert recoveries == [(41, 44), (51, 55)]
    lost_fight = row(desk, "sold-to-the-pits")["effects"][0]["effects"][0]["options"][1]
    assert {"full-recovery", "full-recovery-2"} <= set(lost_fight["effects"][0]["exclude"])


@pytest.mark.slow
def test_a_healing_effect_has_the_same_boxes(desk):
    desk.visit("edit-injury-rule", "healing_effect", "ranaldi")
    desk.press("save", {"miss-games": "D6"}, price=15).publish()

    ranaldi = desk.rules.get(HealingEffect, "ranaldi")
    [rest] = ranaldi.afterwards
    assert (ranaldi.price, rest.games, rest.less_instalments) == (15, "D6", True)
