import pytest
from django.urls import reverse

from battles.models.aftermath import Aftermath
from battles.services.aftermath import answer_aftermath, resolve_aftermath
from battles.services.chapters import open_chapter
from chronicle.views import desk
from rules.changes.warriors import Captured, WarriorLeft
from rules.core.questions import Answer, Step
from rules.core.roster import Captor
from rules.running.answering import Reply
from tests.chronicle.staging import change, fight, join, undo
from tests.factories import fresh


def roll(rolled, value):
    return Step(key="k", prompt="Injury", dice="D66", rolled=rolled, value=value, shown=str(value))


def test_players_are_turned_away(visit, campaign, reds):
    assert visit(reds.player, "desk", campaign).status_code == 403
    assert visit(reds.player, "changed-dice", campaign).status_code == 403


def test_it_sorts_warbands_by_what_they_are_waiting_for(visit, campaign, reds, blues):
    battle, greens = fight(reds, blues), join(campaign, "greens")
    Aftermath.objects.create(battle=battle, warband=blues, submitted=True)

    page = visit(campaign.arbiter, "desk", campaign)

    situation = page.context["situation"]
    assert [each.warband for each in situation.owing] == [reds]
    assert [each.warband for each in situation.awaiting_approval] == [blues]
    assert [row[0] for row in page.context["yet_to_play"]] == [greens]
    for warband in (reds, blues):
        assert reverse("aftermath", args=[battle.pk, warband.pk]) in page.text


def test_it_flags_captives_and_warbands_with_no_leader_or_player(visit, campaign, reds, blues):
    captor = Captor(warband="blues", name="Blues")
    change(reds, Captured(warrior="reds-champion", name="Hans", captor=captor))
    change(blues, WarriorLeft(warrior="blues-captain", name="Otto", fate="dead"))
    member = campaign.memberships.get(user=reds.player)
    visit(campaign.arbiter, "remove-member", campaign, member, data={})

    page = visit(campaign.arbiter, "desk", campaign)

    assert "Reds-Champion of Reds<small>Held by Blues" in page.text
    assert (page.context["leaderless"], page.context["unclaimed"]) == ([blues], [reds])


def test_it_lists_only_the_apps_rolls_that_were_changed_and_stand(visit, campaign, reds):
    change(reds, steps=[roll(11, 66), roll(45, 45), roll(None, 22)])
    change(reds, steps=[roll(12, 65)])
    undo(reds)

    page = visit(campaign.arbiter, "desk", campaign)

    assert [(s.rolled, s.value) for e in page.context["changed"] for s in e.steps] == [(11, 66)]
    assert "Injury, from 11 to 66" in page.text


def test_it_finds_a_changed_die_in_an_open_aftermath(visit, campaign, reds, blues):
    battle = fight(reds, blues, felled=[("blues-captain", "reds-champion")])
    key = resolve_aftermath(battle, fresh(reds).roster, {}).questions[0].key
    sheet = Aftermath(battle=battle, warband=reds)
    sheet.answers = {key: Answer(value=11, rolled=11)}
    sheet.save()
    answer_aftermath(battle=battle, warband=reds, reply=Reply({key: 45}), actor=reds.player)

    text = visit(campaign.arbiter, "desk", campaign).text

    assert "from 11 to 45 (Full Recovery)" in text
    assert "Not saved yet" in text


@pytest.mark.slow
def test_a_changed_die_is_found_however_many_rolls_have_followed(visit, campaign, reds):
    change(reds, steps=[roll(11, 66)])
    for _ in range(101):
        change(reds, steps=[roll(45, 45)])

    assert "from 11 to 66" in visit(campaign.arbiter, "desk", campaign).text


def test_older_changed_dice_are_one_tap_away(visit, campaign, reds, monkeypatch):
    monkeypatch.setattr(desk, "RECENT_ENTRIES", 1)
    change(reds, steps=[roll(11, 66)])
    change(reds, steps=[roll(12, 45)])

    assert (
        reverse("changed-dice", args=[campaign.pk])
        in visit(campaign.arbiter, "desk", campaign).text
    )
    assert "from 11 to 66" in visit(campaign.arbiter, "changed-dice", campaign).text


def test_a_chapter_opened_by_mistake_can_be_taken_back_from_it(visit, campaign):
    assert "Back to chapter" not in visit(campaign.arbiter, "desk", campaign).text
    open_chapter(campaign=campaign, number=2, actor=campaign.arbiter)

    assert "Back to chapter 1" in visit(campaign.arbiter, "desk", campaign).text
