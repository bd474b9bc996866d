"""Which open pages redraw while others tap and type dice."""

import re
from html import unescape

import pytest
from django.urls import reverse

from battles.services.aftermath import answer_aftermath, resolve_aftermath
from battles.services.companion import end_battle, record_taps
from rules.running.answering import Reply
from rules.scenarios.combat_taps import Felled
from rules.scenarios.taps import TurnBegun
from tests.battles.fighting import begin
from tests.factories import CampaignFactory, enter, fresh
from tests.rules.scenarios.staging import A, B

pytestmark = [pytest.mark.slow, pytest.mark.django_db]


class Evening:
    def __init__(self, client_of):
        self.campaign = campaign = CampaignFactory()
        self.ours, theirs = enter(campaign, A), enter(campaign, B)
        self.battle, self.client = begin(self.ours, theirs), client_of(campaign.arbiter)
        self.pages = {
            **{
                name: reverse(name, args=[campaign.pk])
                for name in ("campaign-home", "desk", "standings")
            },
            "roster": self.ours.get_absolute_url(),
            "battle": self.battle.get_absolute_url(),
        }

    def poll_of(self, page):
        return unescape(re.search(r'hx-get="([^"]*/poll/[^"]*)"', self.client.get(page).text)[1])

    def redrawn_by(self, write):
        polls = {name: self.poll_of(page) for name, page in self.pages.items()}
        revision = fresh(self.campaign).revision
        write()
        assert fresh(self.campaign).revision > revision
        return {name for name, poll in polls.items() if self.client.get(poll).status_code != 204}

    def tap(self, tap):
        return lambda: record_taps(battle=self.battle, taps=lambda _: [tap], actor=self.ours.player)

    def end(self):
        self.battle = end_battle(battle=self.battle, winners=[1], actor=self.ours.player)

    def answer(self, reply):
        return lambda: answer_aftermath(
            battle=self.battle, warband=self.ours, reply=reply, actor=self.ours.player
        )


def test_a_tap_redraws_only_the_page_that_shows_it(client_of, django_assert_num_queries):
    evening = Evening(client_of)

    assert evening.redrawn_by(evening.tap(Felled(victim="a-1"))) == {"battle"}
    assert evening.redrawn_by(evening.tap(TurnBegun(turn=1))) == set()
    poll = evening.poll_of(evening.pages["battle"])
    # The session, its user and the poll.
    with django_assert_num_queries(3):
        assert evening.client.get(poll).status_code == 204
    assert evening.redrawn_by(evening.end) == set(evening.pages)


def test_dice_redraw_only_the_pages_that_tell_of_sheets(client_of):
    evening = Evening(client_of)
    for victim in ("a-1", "a-2", "a-3"):
        evening.tap(Felled(victim=victim))()
    evening.end()
    questions = resolve_aftermath(evening.battle, fresh(evening.ours).roster, {}).questions
    first, second, third = (question.key for question in questions)
    sheet_pages = {"campaign-home", "desk"}

    assert evening.redrawn_by(evening.answer(Reply(values={first: 41}))) == sheet_pages
    assert evening.redrawn_by(evening.answer(Reply(values={second: 42}))) == set()
    assert evening.redrawn_by(evening.answer(Reply(values={second: 43}))) == set()
    assert evening.redrawn_by(evening.answer(Reply(roll=True))) == set()
    other = 44 if evening.battle.aftermaths.get().answers[third].value != 44 else 45
    assert evening.redrawn_by(evening.answer(Reply(values={third: other}))) == sheet_pages
