"""A life story counts what the honours count."""

import pytest

from battles.life_story import LifeStory
from battles.services.corrections import set_void
from chronicle.story.honours import honours
from rules.changes.growth import XpChanged
from rules.core.refusal import Conflict
from rules.market.recruiting import Hire
from tests.battles.club import DEAD, Club, injury
from tests.chronicle.staging import change, fight, play
from tests.factories import fresh


def deadliest(campaign):
    return next(honour for honour in honours(campaign) if honour.title == "Deadliest warrior")


def test_a_battle_in_progress_has_no_end_and_counts_for_nothing_yet(reds, blues):
    felled = [("reds-captain", "blues-champion")]
    fight(reds, blues, results=("", ""), state="playing", felled=felled)

    champion, captain = (LifeStory(reds, f"reds-{who}") for who in ("champion", "captain"))

    assert champion.episodes[-1].events == ["The battle is still being fought."]
    assert (captain.battles, captain.kills) == (0, 0)


def test_felling_a_friend_is_no_kill(campaign, reds, blues):
    play(reds, blues, felled=[("reds-captain", f"{side}-champion") for side in ("reds", "blues")])

    assert LifeStory(reds, "reds-captain").kills == 1
    assert deadliest(campaign).feat == "1 enemy felled"


@pytest.mark.slow
def test_a_hero_whom_a_correction_kills_keeps_his_later_kills_on_both_pages(db, visit):
    club = Club()
    first = club.fight(club.ours, club.theirs, out=["hans", "runner"])
    second = club.fight(club.ours, club.theirs, out=["runner", "vermin-1", "vermin-2"])
    club.amend(first, {injury("hans"): DEAD})
    club.confirm(first)

    story = LifeStory(fresh(club.ours), "hans")

    assert (story.kills, deadliest(club.campaign).feat) == (4, "4 enemies felled")
    assert "A correction has since taken him off" in story.episodes[-1].events[0]
    # Five are left at 5 each. Fritz has 9 experience, Otto 12 and three lads 1, and each gains 1.
    page = visit(club.arbiter, "battle", second)
    ours = next(side for side in page.context["sides"] if side.warband == club.ours)
    assert (ours.rating_before, ours.aftermath.rating) == (49, 54)
    # Hans added 5 and his 23 experience.
    assert "It fought at a rating of 77." in page.text


@pytest.mark.slow
def test_a_warrior_whose_hiring_was_taken_back_still_has_a_story(db, visit):
    club = Club()
    first = club.fight(club.ours, club.theirs, out=["fritz"], dice={injury("fritz"): DEAD})
    club.do(Hire(unit="champion", name="Kurt"))
    kurt = club.roster().groups[-1].id
    club.fight(club.ours, club.third)
    club.amend(first, {injury("fritz"): 41})
    club.confirm(first)

    page = visit(club.arbiter, "life-story", club.ours, kurt)

    assert not club.roster().has(kurt)
    assert (page.context["story"].battles, page.context["warrior"].name) == (1, "Kurt")


def test_a_story_is_told_although_an_old_change_no_longer_applies(reds, monkeypatch):
    change(reds, XpChanged(group="reds-champion", name="Champion", by=2))

    def refuse(change, roster):
        raise Conflict("The rules have changed.")

    monkeypatch.setattr(XpChanged, "apply", refuse)
    story = LifeStory(fresh(reds), "reds-champion")

    assert (story.group.xp, story.episodes[-1].events) == (10, ["Champion: +2 experience."])


@pytest.mark.parametrize("entries", [2, 50])
def test_a_story_that_was_read_before_follows_later_entries_and_corrections(
    db, monkeypatch, entries
):
    monkeypatch.setattr("battles.life_story.PART", entries)
    club = Club()

    def figures():
        story = LifeStory(fresh(club.ours), "hans")
        return story.battles, story.kills, story.felled

    first = club.fight(club.ours, club.theirs, out=["runner"])
    assert figures() == (1, 1, 0)
    club.fight(club.ours, club.theirs, out=["hans", "vermin-1"])
    assert figures() == (2, 2, 1)
    set_void(battle=first, void=True, actor=club.arbiter)
    club.confirm(first)
    assert figures() == (1, 1, 1)


def test_a_henchman_shares_what_befalls_his_group_and_nothing_of_anothers(db):
    club = Club()
    change(club.ours, XpChanged(group="lads", name="Lads", by=1))
    change(club.ours, XpChanged(group="hans", name="Hans", by=1))

    story = LifeStory(fresh(club.ours), "lads-1")

    assert [episode.events for episode in story.episodes[1:]] == [["Lads: +1 experience."]]
