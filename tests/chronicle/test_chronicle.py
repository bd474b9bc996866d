import pytest

from chronicle.story.chronicle import chronicle
from rules.changes.warband import GoldChanged, PhaseChanged, PointsAwarded
from rules.changes.warriors import WarriorLeft
from tests.chronicle.staging import change, fight, play, resolve, set_campaign, undo


def told(campaign, page=None):
    return [(e.chapter, e.title, e.deeds) for e in chronicle(campaign, page)[1]]


def test_it_tells_battles_and_turning_points_newest_first(campaign, reds, blues):
    battle = fight(reds, blues)
    death = WarriorLeft(warrior="blues-champion", name="Hans", fate="dead")
    resolve(battle, blues, death, GoldChanged(by=5))
    change(reds, GoldChanged(by=-10), kind="market")
    set_campaign(campaign, chapter=2)
    change(reds, PointsAwarded(by=2, why="Best painted"))
    change(blues, PhaseChanged(phase="retired", text="Blues retires."), kind="market")

    assert told(campaign)[:3] == [
        (2, "Blues", [("", ["Blues retires."])]),
        (2, "Reds", [("", ["The warband gains 2 campaign points (Best painted)."])]),
        (1, "Reds beat Blues", [("Blues", ["Hans dies."])]),
    ]
    assert [title for _, title, _ in told(campaign)[3:]] == ["Blues", "Reds"]


def test_what_is_undone_or_void_is_left_out(campaign, reds, blues):
    fight(reds, blues, state="void")
    change(reds, PointsAwarded(by=2))
    undo(reds)

    assert [title for _, title, _ in told(campaign)] == ["Blues", "Reds"]


@pytest.mark.slow
def test_it_comes_twenty_events_to_a_page(visit, campaign, reds, blues):
    for _ in range(19):
        play(reds, blues)

    assert [len(told(campaign, page)) for page in ("1", "2", "nonsense", "9" * 30)] == [
        20,
        1,
        20,
        1,
    ]
    assert 'href="?page=2"' in visit(reds.player, "chronicle", campaign).text
