"""Taps that come late, twice or from another account, and battles that are reopened."""

from random import Random

import pytest
from django.urls import reverse

from battles.services.aftermath import answer_aftermath, commit_aftermath, preview_token
from battles.services.battles import record_result
from campaigns.rule_changes import change_rules
from mordheim_site.demo.player import random_reply
from rules.core.scoring import Scoring
from rules.running.answering import Reply
from rules.scenarios.recording import casualty_of
from rules.scenarios.routs import nerve_of
from tests.battles.test_companion import Table
from tests.factories import CampaignFactory, fresh
from tests.rules.scenarios.staging import A, B, company
from tests.rules.scenarios.test_thing_in_the_woods import mauled
from tests.scripting import group

pytestmark = pytest.mark.django_db


def play(table):
    return fresh(table.battle).game.play


def fallen(table):
    return [casualty.warrior for casualty in table.record.casualties]


def test_a_tap_is_taken_back_by_its_id_and_only_by_its_maker(client_of):
    table = Table(client_of)
    table.tap("felled:b-1", id="first")
    table.tap("felled:a-1", phone=1, id="second")

    assert table.tap("take-back:first", phone=1).status_code == 422
    assert [table.tap("take-back:first").status_code for _ in range(2)] == [200, 200]
    table.tap("felled:b-1", id="first")

    assert fallen(table) == ["a-1"]


def test_taking_back_a_tap_that_another_phone_made_first_says_so(client_of):
    table = Table(client_of)
    table.tap("felled:b-1", phone=1, id="first")
    table.tap("felled:b-1", id="second")

    assert "changed nothing" in table.tap("take-back:second").text
    assert fallen(table) == ["b-1"]


def test_a_page_of_one_account_records_nothing_as_another(client_of):
    table = Table(client_of)

    page = table.phones[1].post(table.url, {"tap": "felled:a-1"}, headers={"Tapped-By": "0"})

    assert page.status_code == 409 and fallen(table) == []


def test_a_late_wound_does_not_heal_those_that_another_phone_recorded(client_of):
    table = Table(client_of, rosters=(mauled(A, "a-1", 41, 6), B))
    shape = fresh(table.battle).record.fighter("a-1").asks[0].slug
    for button in (f"noted:a-1:{shape}:1", "wounded:a-1:1", "wounded:a-1:2"):
        table.tap(button, step=1)

    table.tap("wounded:a-1:1", phone=1, step=1)
    assert play(table).wounds_lost == {"a-1": 2}
    table.tap("wounded:a-1:1", phone=1, step=-1)
    assert play(table).wounds_lost == {"a-1": 1}


def test_a_rout_test_is_for_the_turn_that_the_phone_had_reached(client_of):
    table = Table(client_of)
    for button in ("turn:1", "felled:a-1", "felled:a-2", "felled:a-3", "turn:2"):
        table.tap(button)

    table.tap("rout-roll:0:a", turn=2, **{"ahead-rout-a": "5"})

    assert play(table).rout_tests_passed == ("2/a",)


def test_nobody_tests_on_a_stunned_leader(client_of):
    table = Table(client_of)

    for button, leads in (("stunned", False), ("knocked_down", True)):
        page = table.tap(f"marked:a-boss:{button}")
        assert (nerve_of(fresh(table.battle).game, "a").tester.id == "a-boss") == leads

    assert "A-Boss (A) is knocked down." in page.text
    table.tap("marked:a-boss")
    assert play(table).floored == {}
    assert table.tap("marked:a-boss:asleep").status_code == 422


def test_the_compact_roster_gives_the_save_and_the_weapons(client_of):
    boss = group("a-boss", "mercenary-captain", gear=["light-armour", "shield", "bow"])
    table = Table(client_of, rosters=(A.with_group(boss), B))

    page = table.phones[0].get(table.url, {"view": "roster"})

    # Light armour saves on a 6, and a shield adds 1.
    assert "<b>Save 5+</b> · Bow 24″, S3" in page.text
    assert reverse("rule", args=[table.campaign.pk, "item", "bow"]) in page.text
    assert "Kept-For" in page.headers


@pytest.mark.slow
def test_a_reopened_battle_is_as_it_was_and_can_end_otherwise(client_of):
    table = Table(client_of)
    for button in ("turn:1", "felled:b-1", "felled:a-1"):
        table.tap(button)
    before = play(table)
    table.tap("end", result="0")
    assert "already ended, with another result" in table.tap("end", phone=1, result="1").text

    table.tap("reopen", phone=1)

    assert play(table) == before and {side.result for side in table.battle.sides.all()} == {""}
    table.undo(2)
    table.tap("end", result="1")
    assert fallen(table) == ["b-1"] and table.record.force("b").result == "won"


def test_reopening_keeps_what_the_short_form_changed(client_of):
    table = Table(client_of)
    table.tap("felled:b-1")
    table.tap("end", result="0")
    record = table.record.but(casualties=(casualty_of(table.record, "b-2", ""),))
    record_result(battle=table.battle, record=record, actor=table.battle.taps.get().actor)

    for button in ("reopen", "felled:b-3"):
        table.tap(button)
    table.undo(2)

    assert fallen(table) == ["b-2"]
    assert "short form has changed" in table.undo(0).text


def test_a_saved_aftermath_ends_it_for_good(client_of):
    table = Table(client_of)
    table.tap("end", result="draw")
    warband = table.campaign.warbands.get(uid="a")
    acting = {"battle": table.battle, "warband": warband, "actor": warband.player}
    outcome = answer_aftermath(reply=Reply(roll=True), **acting)
    while outcome.questions:
        outcome = answer_aftermath(reply=random_reply(outcome, Random(1)), **acting)
    commit_aftermath(preview=preview_token(warband, outcome), **acting)

    page = table.tap("reopen")

    assert "only an arbiter can correct it" in page.text and 'id="reopen"' not in page.text
    assert fresh(table.battle).state == "ended"


def test_places_are_given_as_the_battle_ends(client_of):
    campaign, scoring = CampaignFactory(), Scoring(slug="s", name="S", lines=[{"what": "places"}])
    change_rules(campaign=campaign, actor=campaign.arbiter, note="", publish=[scoring])
    table = Table(client_of, rosters=(A, B, company("c", 5)), campaign=campaign)

    refused = table.tap("end", result="0", **{"place-1": "4"})
    table.tap("end", result="0", **{"place-1": "3", "place-2": "2"})

    assert "from 1 to 3" in refused.text and 'name="place-1" value="4"' in refused.text
    assert [force.place for force in table.record.forces] == [0, 3, 2]
