"""An answer is saved or the page says why not, after Change and from a page left open."""

import pytest
from django.urls import reverse

from battles.services.aftermath import answer_aftermath, sheet_of
from rules.core.refusal import Stale
from rules.running.answering import Reply
from tests.battles.club import CAPTURED, DEEP_WOUND, LEG_WOUND, Club, injury
from tests.factories import fresh
from tests.pages import Tab

pytestmark = pytest.mark.django_db

FRITZ, OTTO = injury("fritz"), injury("otto")


class Evening(Club):
    def __init__(self, client_of, out=("fritz",)):
        super().__init__()
        self.battle = self.start(self.theirs, self.ours, out=out)
        self.client = client_of(self.ours.player)
        self.url = self.sheet.get_absolute_url()

    @property
    def sheet(self):
        return sheet_of(self.battle, self.ours)

    @property
    def values(self):
        return {key: answer.value for key, answer in self.sheet.answers.items()}

    def tab(self, change=""):
        return Tab(self.client, f"{self.url}?change={change}" if change else self.url)


def test_the_die_that_a_change_asks_for_is_saved(client_of):
    evening = Evening(client_of)
    evening.tab().send({FRITZ: LEG_WOUND})
    tab = evening.tab(change=FRITZ)

    changed = tab.send({FRITZ: DEEP_WOUND})
    games = changed.context["form"].questions[0].key
    tab.send({games: 2})

    assert changed["HX-Replace-Url"] == evening.url
    assert evening.values == {FRITZ: DEEP_WOUND, games: 2}


def test_roll_for_me_after_a_change_keeps_a_typed_die(client_of):
    evening = Evening(client_of)
    evening.tab().send({FRITZ: LEG_WOUND})
    tab = evening.tab(change=FRITZ)
    games = tab.send({FRITZ: DEEP_WOUND}).context["form"].questions[0].key

    tab.send({games: 3, "app-rolls": "1"})

    assert (evening.values[games], evening.sheet.answers[games].rolled) == (3, None)


@pytest.mark.parametrize("change", ["", FRITZ])
def test_a_stale_page_replaces_a_die_only_once_it_has_been_told(client_of, change):
    evening = Evening(client_of)
    if change:
        evening.tab().send({FRITZ: 44})
    first, second = evening.tab(change), evening.tab(change)
    first.send({FRITZ: LEG_WOUND})

    refused = second.send({FRITZ: 45})

    assert (refused.status_code, evening.values[FRITZ]) == (422, LEG_WOUND)
    assert "Another page has saved 22 for this, so 45 was not saved" in refused.text
    assert 'value="45"' in refused.text
    assert (second.send({}).status_code, evening.values[FRITZ]) == (200, 45)


def test_a_stale_page_cannot_replace_a_die_in_the_background(client_of):
    evening = Evening(client_of)
    first, second = evening.tab(), evening.tab()
    first.send({FRITZ: LEG_WOUND})

    refused = second.send({FRITZ: 45, "quiet": "1"})

    assert "Another page has saved 22" in refused.json()[FRITZ]
    assert evening.values == {FRITZ: LEG_WOUND}


def test_what_was_seen_is_checked_again_under_the_lock(client_of):
    evening = Evening(client_of)
    who = {"battle": evening.battle, "warband": evening.ours, "actor": evening.arbiter}
    answer_aftermath(reply=Reply({FRITZ: LEG_WOUND}), **who)

    with pytest.raises(Stale, match="saved 22"):
        answer_aftermath(reply=Reply({FRITZ: 45}, seen={}), **who)


def test_an_answer_to_a_question_that_has_gone_is_refused_aloud(client_of):
    evening = Evening(client_of)
    stale = evening.tab()
    games = stale.send({FRITZ: DEEP_WOUND}).context["form"].questions[0].key
    evening.tab(change=FRITZ).send({FRITZ: CAPTURED})

    refused = stale.send({games: 2})

    assert (refused.status_code, "no longer being asked" in refused.text) == (422, True)
    assert evening.values == {FRITZ: CAPTURED}


def test_a_mistyped_die_does_not_stop_its_neighbour_being_saved(client_of):
    evening = Evening(client_of, out=("fritz", "otto"))

    response = evening.tab().send({FRITZ: 17, OTTO: LEG_WOUND, "quiet": "1"})

    assert "A D66 cannot roll 17" in response.json()[FRITZ]
    assert evening.values == {OTTO: LEG_WOUND}


def test_continue_with_nothing_typed_says_so(client_of):
    refused = Evening(client_of).tab().send({})

    assert (refused.status_code, "Type what the dice showed first" in refused.text) == (422, True)


def test_a_stale_report_does_not_undo_another_arbiters_correction(client_of):
    club = Club()
    battle = club.fight(club.ours, club.theirs)
    tab = Tab(client_of(club.arbiter), reverse("correct-report", args=[battle.pk]), htmx=False)
    club.amend_record(battle, club.felling(fresh(battle).record, ["fritz"]))

    refused = tab.send({}, having="seen")

    assert "has been changed since you opened it" in refused.text
    assert club.plan(battle).record.casualty("fritz")
