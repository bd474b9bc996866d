import pytest
from django.urls import reverse

from battles.services import corrections
from battles.services.chapters import close_chapter, open_chapter, return_to_chapter, set_ended
from battles.verification import problems
from campaigns.rule_changes import change_rules
from club.services.seasons import start_next_season
from rules.adjustments.holdings import AdjustTreasury
from rules.core.campaign_rules import CampaignRule
from tests.battles.club import Club, with_winner
from tests.factories import fresh

pytestmark = pytest.mark.django_db

IDLE = {"kind": "count", "of": [{"what": "fought"}], "at_most": 0}
WON = {"kind": "battle", "what": "won"}
STIPEND = [
    {"kind": "gain", "amount": "40", "when": [IDLE]},
    {"kind": "gain", "amount": "7", "when": [WON]},
]


def club_with(effects, **options):
    club = Club(**options)
    triggers = [{"at": "chapter_ends", "effects": effects}]
    rule = CampaignRule(slug="stipend", name="Stipend", triggers=triggers)
    change_rules(campaign=club.campaign, actor=club.arbiter, note="", publish=[rule])
    return club


def move(club, change, number):
    change(campaign=club.campaign, number=number, actor=club.arbiter)


def gold(club):
    assert problems(club.campaign) == []
    return [fresh(band).gold for band in (club.ours, club.theirs, club.third)]


def test_a_campaign_with_no_such_rule_records_nothing():
    club = Club()
    entries = club.campaign.entries.count()

    move(club, open_chapter, 2)

    assert club.campaign.entries.count() == entries


def test_a_chapter_ends_once_and_is_taken_back():
    club = club_with(STIPEND)
    club.fight(club.ours, club.theirs)

    move(club, close_chapter, 1)
    move(club, close_chapter, 1)
    move(club, open_chapter, 2)
    assert gold(club) == [107, 100, 140]

    move(club, return_to_chapter, 1)
    assert gold(club) == [100, 100, 100]


def test_an_end_that_was_built_on_stands_and_is_not_paid_again():
    club = club_with([{"kind": "gain", "amount": "10"}])
    move(club, close_chapter, 1)
    club.do(AdjustTreasury(gold=-110))

    move(club, open_chapter, 1)
    assert gold(club) == [0, 100, 100]
    move(club, open_chapter, 2)
    assert gold(club) == [0, 110, 110]


def test_reopening_earns_no_fresh_roll():
    club = club_with([{"kind": "gain", "amount": "10D6"}])
    move(club, close_chapter, 1)
    rolled = gold(club)

    move(club, open_chapter, 1)
    move(club, close_chapter, 1)

    assert gold(club) == rolled
    assert min(rolled) >= 110


def test_a_warband_in_battle_has_its_turn_after_its_aftermath():
    club = club_with(STIPEND)
    battle = club.start(club.ours, club.theirs)
    move(club, open_chapter, 2)
    assert gold(club) == [100, 100, 140]

    club.settle(battle, club.ours)

    assert gold(club) == [107, 100, 140]


def test_where_each_battle_is_a_chapter_it_ends_with_the_aftermath():
    club = club_with(STIPEND, chapter_mode="per_battle")

    club.fight(club.ours, club.theirs)

    assert gold(club) == [107, 100, 100]


def test_an_end_can_look_for_a_rival_and_does_so_again_in_a_correction():
    club = club_with([{"kind": "for_a_rival", "effects": STIPEND}])
    battle = club.fight(club.ours, club.theirs)
    move(club, open_chapter, 2)
    assert gold(club) == [107, 100, 140]

    club.amend_record(battle, with_winner(fresh(battle).record, club.theirs))
    club.confirm(battle)

    assert gold(club) == [100, 107, 140]


@pytest.mark.slow
def test_a_correction_works_the_end_out_again():
    club = club_with(STIPEND)
    battle = club.fight(club.ours, club.theirs)
    move(club, open_chapter, 2)

    club.amend_record(battle, with_winner(fresh(battle).record, club.theirs))
    club.confirm(battle)
    assert gold(club) == [100, 107, 140]

    corrections.set_void(battle=battle, void=True, actor=club.arbiter)
    club.confirm(battle)
    assert gold(club) == [140, 140, 140]


def test_ending_the_campaign_ends_its_open_chapter_once(client_of):
    club = club_with([{"kind": "gain", "amount": "10"}])
    client = client_of(club.arbiter)

    for route, held in (("end", 110), ("end", 110), ("reopen", 100), ("end", 110)):
        client.post(reverse(f"{route}-campaign", args=[club.campaign.pk]))
        assert gold(club) == [held] * 3


@pytest.mark.parametrize("mode", ["shared_rounds", "per_battle"])
def test_ending_and_reopening_leave_a_finished_chapter_alone(mode):
    club = club_with(STIPEND, chapter_mode=mode)
    club.fight(club.ours, club.theirs)
    if mode == "shared_rounds":
        move(club, close_chapter, 1)
    before = gold(club)

    for ended in (True, False):
        set_ended(campaign=club.campaign, ended=ended, actor=club.arbiter)
        assert gold(club) == before


def test_the_next_season_carries_over_what_the_last_chapter_gave():
    club = club_with([{"kind": "gain", "amount": "10"}])

    season = start_next_season(
        campaign=club.campaign, name="Next", actor=club.arbiter, warbands=[club.ours.pk]
    )

    assert season.warbands.get().gold == 110
