from io import BytesIO

import pytest
from django.urls import reverse

from battles.standings import standings
from battles.verification import problems
from campaigns.models.campaign import Campaign
from campaigns.rule_changes import change_rules
from campaigns.services.password_resets import why_no_reset
from chronicle.writing import write_briefing
from club.forms.seasons import following_name
from club.services.attendance import answer_night
from club.services.seasons import start_next_season
from exchange.archive.reading import read_archive
from rulebook.editions import base_of
from rules.core.catalogue import Item
from rules.core.refusal import Refusal
from rules.core.roster import HeldEffect, Standing, Tracked
from territories.services.choosing import choose_map
from tests.battles.club import LEG_WOUND, injury
from tests.battles.fighting import fight
from tests.chronicle.staging import join
from tests.club.staging import a_night, connect
from tests.exchange.test_archive import archive_of
from tests.factories import CampaignFactory, fresh
from tests.pages import Tab
from tests.pictures.samples import swatch

MAP = "mordheim"


def carry_on(club, *warbands, **more):
    return start_next_season(
        campaign=club.campaign,
        name="Embers",
        members=[club.ours.player_id, club.theirs.player_id],
        warbands=[warband.pk for warband in warbands],
        actor=club.arbiter,
        **more,
    )


@pytest.mark.slow
def test_the_chosen_members_and_warbands_play_on_under_the_same_rules(club):
    sabre = club.campaign.rules.get(Item, "sword").but(name="Sabre")
    change_rules(campaign=club.campaign, actor=club.arbiter, note="Sabres", publish=[sabre])
    connect(club.campaign)
    club.fight(club.ours, club.theirs, ["fritz"], {injury("fritz"): LEG_WOUND})
    before = club.roster()

    season = carry_on(club, club.ours, club.third)

    roles = dict(season.memberships.values_list("user", "role"))
    players = dict.fromkeys([club.ours.player_id, club.theirs.player_id], "player")
    assert roles == {club.arbiter.pk: "arbiter", **players}
    assert season.rules.get(Item, "sword").name == "Sabre"
    assert base_of(season).get(Item, "sword").name == "Sword"
    assert (season.chapter, season.channels.get().service, season.notices.count()) == (
        1,
        "slack",
        0,
    )
    ours, third = season.warbands.all()
    assert (ours.player, third.player) == (club.ours.player, None)
    assert [(g.name, g.xp) for g in ours.roster.groups] == [(g.name, g.xp) for g in before.groups]
    assert [c.name for _, w in ours.roster.warriors() for c in w.conditions] == ["Leg Wound"]
    assert (ours.gold, [standing.played for standing in standings(season)]) == (before.gold, [0, 0])
    assert (fresh(club.campaign).ended, club.roster()) == (True, before)
    fight(ours, third)
    assert problems() == []


def test_the_next_season_can_leave_the_map_for_another_setting(db, client_of):
    campaign = CampaignFactory()
    campaign = choose_map(campaign=campaign, slug=MAP, actor=campaign.arbiter)
    page = Tab(
        client_of(campaign.memberships.get().user), reverse("new-season", args=[campaign.pk])
    )

    page.send({"setting": "khemri", "keep_map": []}, having="setting")

    season = Campaign.objects.latest("pk")
    assert (season.rules.options.setting, season.rules.options.map) == ("khemri", "")
    assert (fresh(campaign).rules.options.setting, fresh(campaign).rules.options.map) == (
        "mordheim",
        MAP,
    )


def test_the_description_is_carried_over_but_no_chapters_briefing(club):
    who = {"campaign": club.campaign, "actor": club.arbiter}
    write_briefing(chapter=0, title="Our city", text="It burns", picture=swatch(), **who)
    write_briefing(chapter=1, title="The comet", text="It fell", picture=swatch("blue"), **who)

    season = carry_on(club)

    told = season.briefings.get()
    assert (told.chapter, told.title, told.text) == (0, "Our city", "It burns")
    assert season.pictures.get().name == told.picture == swatch().name
    assert club.campaign.briefings.count() == 2


def test_nights_to_come_move_on_and_the_map_starts_empty(club):
    band = join(club.campaign, "d", places=(Standing(slug="quayside", name="Quayside", held=True),))
    a_night(club.campaign, day=club.campaign.today)
    ahead = a_night(club.campaign)
    answer_night(night=ahead, warband=band, coming=True, actor=band.player)

    season = carry_on(club, band)

    assert (season.nights.get(), ahead.coming(), club.campaign.nights.count()) == (ahead, [], 1)
    assert season.warbands.get().roster.places == ()


def test_a_second_tap_finds_the_season_and_another_is_refused(club, client_of):
    tab = Tab(client_of(club.arbiter), reverse("new-season", args=[club.campaign.pk]), htmx=False)

    first, second = (tab.send({}, "name") for _ in range(2))

    assert first.url == second.url
    assert tab.send({"name": "Another"}, "name").status_code == 422
    assert [c.warbands.count() for c in Campaign.objects.all()] == [3, 3]


def test_a_next_season_that_nobody_is_left_in_can_be_started_again(club):
    abandoned = carry_on(club)
    abandoned.memberships.all().delete()

    assert carry_on(club) != abandoned


def test_a_warband_with_an_aftermath_to_finish_is_refused(club):
    club.start(club.ours, club.theirs)

    with pytest.raises(Refusal, match="aftermath to finish"):
        carry_on(club, club.ours)

    assert (Campaign.objects.count(), fresh(club.campaign).ended) == (1, False)


def test_counters_are_kept_by_choice_and_lapsed_healing_stays_lapsed(club):
    counters = (
        Tracked(slug="water", name="Water", count=3),
        Tracked(slug="fame", name="Fame", count=9),
    )
    lapsing = HeldEffect(id="held", slug="ranaldi", name="Ranaldi", last_chapter=2)
    band = join(club.campaign, "d", counters=counters, healing_effects=(lapsing,))

    roster = carry_on(club, band, counters=["water"]).warbands.get().roster

    assert (roster.counters, roster.healing_effects) == (counters[:1], ())


@pytest.mark.slow
def test_the_past_is_linked_for_its_members_and_named_after_an_import(club, client_of):
    club.fight(club.ours, club.theirs)
    season = carry_on(club, club.ours)
    history = reverse("timeline", args=[season.warbands.get().pk])
    past = reverse("timeline", args=[club.ours.pk])

    assert f'came 1st in <a href="{past}">' in client_of(club.ours.player).get(history).text
    assert "Embers" in client_of(club.ours.player).get(club.campaign.get_absolute_url()).text
    assert "Embers" not in client_of(club.third.player).get(club.campaign.get_absolute_url()).text

    stranger = CampaignFactory().arbiter
    copy = read_archive(BytesIO(archive_of(season)), stranger)
    page = client_of(stranger).get(reverse("timeline", args=[copy.warbands.get().pk])).text
    assert f"came 1st in {club.campaign.name}, where it won 1, drew 0 and lost 0" in page
    assert (copy.sequel_of.previous, copy.sequel_of.previous_name) == (None, club.campaign.name)


def test_a_record_spans_the_campaigns_that_its_reader_belongs_to(club, client_of):
    club.fight(club.ours, club.theirs)
    ours, theirs = carry_on(club, club.ours, club.theirs).warbands.all()
    fight(ours, theirs, winner=theirs)
    member = club.campaign.memberships.get(user=club.ours.player)

    own = client_of(member.user).get(reverse("own-record"))
    seen = client_of(club.third.player).get(
        reverse("member-record", args=[club.campaign.pk, member.pk])
    )

    assert own.context["totals"] == {
        "Titles": 1,
        "Won": 1,
        "Drawn": 0,
        "Lost": 1,
    }
    assert (seen.context["totals"]["Lost"], "Embers" in seen.text) == (0, False)


def test_the_arbiter_of_both_seasons_can_still_make_a_password_link(club):
    carry_on(club)

    assert why_no_reset(club.ours.player, club.arbiter) == ""


def test_the_suggested_name_counts_on():
    assert following_name(following_name("Ashes")) == "Ashes, season 3"
