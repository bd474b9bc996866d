"""A page that was left open never writes to another part, nor over what it has not seen."""

import pytest

HEROES = ("table", "hero-injuries")


def rows(desk):
    return {row["name"]: row for row in desk.campaign.rule_drafts.get().data["rows"]}


def open_part(desk, address):
    return desk.visit("edit-rule", *HEROES, query=f"?at={address}")


@pytest.mark.slow
def test_text_stays_with_its_row_when_somebody_adds_one_above(desk, second_desk):
    open_part(desk, "rows.2")
    second_desk.narrow_dead()

    desk.press("save", text="He limps.")

    assert desk.page.status_code == 200 and desk.page.context["heading"] == "Leg Wound"
    assert [name for name, row in rows(desk).items() if row.get("text") == "He limps."] == [
        "Leg Wound"
    ]


@pytest.mark.slow
def test_rolls_typed_in_the_list_stay_with_their_row_and_undo_nobody_elses(desk, second_desk):
    desk.visit("edit-rule", *HEROES)
    second_desk.narrow_dead()

    desk.press("save", {"rows-1-high": 16})
    assert desk.page.status_code == 409 and rows(desk)["Multiple Injuries"]["high"] == 21
    desk.press("save")

    tops = [rows(desk)[name]["high"] for name in ("Dead", "Knocked Cold", "Multiple Injuries")]
    assert tops == [13, 15, 16]


@pytest.mark.slow
def test_saving_again_after_a_clash_keeps_what_only_the_other_changed(desk, second_desk):
    open_part(desk, "rows.deep-wound")
    open_part(second_desk, "rows.deep-wound").press("save", {"miss-games": "D6", "xp": True})

    desk.press("save", name="Gutted").press("save")

    assert [(e["kind"], e.get("games")) for e in rows(desk)["Gutted"]["effects"]] == [
        ("miss_games", "D6"),
        ("gain", None),
    ]


def test_an_effect_is_followed_when_another_is_put_before_it(desk, second_desk):
    open_part(desk, "rows.dead.effects.0")
    open_part(second_desk, "rows.dead").press("save", {"miss": True})

    desk.press("save", fate="retired")

    assert rows(desk)["Dead"]["effects"] == [
        {"kind": "miss_games"},
        {"kind": "leave", "fate": "retired"},
    ]


@pytest.mark.slow
def test_what_was_typed_for_a_removed_row_is_shown_and_saved_nowhere(desk, second_desk):
    open_part(desk, "rows.2")
    open_part(second_desk, "rows.2").press("remove")
    before = rows(desk)

    desk.press("save", text="He limps.")

    assert desk.page.status_code == 409 and "You had typed “He limps.”" in desk.text
    assert rows(desk) == before


@pytest.mark.slow
@pytest.mark.parametrize("button", ["remove", "split", "drop effects.0"])
def test_a_stale_button_does_nothing_to_a_row_that_has_changed(desk, second_desk, button):
    open_part(desk, "rows.dead")
    open_part(second_desk, "rows.dead").press("save", {"miss": True})
    before = rows(desk)

    assert desk.press(button).page.status_code == 409
    assert rows(desk) == before


@pytest.fixture
def adding(desk):
    """The address and form of the page that added Miss games to Robbed."""
    open_part(desk, "rows.robbed").press("add effects", {"kind-effects": "miss_games"})
    page = desk.at, desk.form("back 1", games="2")
    desk.send(page[1])
    return page


def games_missed(desk):
    return [e["games"] for e in rows(desk)["Robbed"]["effects"] if e["kind"] == "miss_games"]


@pytest.mark.slow
def test_back_leads_to_the_effect_that_was_added(desk, adding):
    desk.at = desk.client.get(adding[0]).url
    desk.page = desk.client.get(desk.at)

    assert desk.page.context["form"]["f-games"].value() == "2"
    assert games_missed(desk.press("back 1", games="3")) == ["3"]


@pytest.mark.slow
def test_done_again_on_a_page_that_the_browser_kept_adds_no_second(desk, adding):
    desk.press("save", text="Mugged.")
    desk.at, form = adding

    assert desk.send(form).page.status_code == 200
    assert games_missed(desk) == ["2"]

    desk.at = adding[0]
    assert desk.send(form | {"f-games": ["3"]}).page.status_code == 409
    assert games_missed(desk.press("back 1")) == ["3"]


@pytest.mark.slow
def test_the_same_effect_can_be_added_twice_on_purpose(desk, adding):
    desk.press("add effects", {"kind-effects": "miss_games"}).press("back 1", games="2")

    assert games_missed(desk) == ["2", "2"]
