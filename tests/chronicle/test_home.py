import pytest
from django.urls import reverse

from battles.models.aftermath import Aftermath
from battles.services.pairings import draw_pairings
from rules.changes.warband import PhaseChanged
from rules.changes.warriors import Captured
from rules.core.roster import Captor
from tests.chronicle.staging import change, fight, join, play, resolve, set_campaign
from tests.factories import CampaignFactory, UserFactory, add_player
from warbands.models.captives import CaptiveOffer
from warbands.models.draft import Draft


@pytest.fixture
def steps(visit):
    def labels_and_urls(user, campaign):
        response = visit(user, "campaign-home", campaign)
        return {step.label: step.url for step in response.context["steps"]}

    return labels_and_urls


def url(name, *args):
    return reverse(name, args=[arg.pk for arg in args])


def test_a_new_arbiter_invites_players_first(steps, campaign):
    assert list(steps(campaign.arbiter, campaign)) == ["Invite players", "Found a warband"]


def test_a_late_joiner_founds_a_warband(steps, campaign, reds):
    set_campaign(campaign, chapter=4)

    assert steps(add_player(campaign), campaign) == {
        "Found a warband": url("found-warband", campaign)
    }


def test_a_player_whose_warband_retired_founds_another(steps, campaign, reds):
    change(reds, PhaseChanged(phase="retired"))

    assert list(steps(reds.player, campaign)) == ["Found a warband"]


def test_a_round_of_play_leads_from_step_to_step(steps, campaign, reds, blues):
    start = f"{url('new-battle', campaign)}?warbands={reds.pk}"
    assert steps(reds.player, campaign) == {"Start a battle": start}

    draw_pairings(campaign=campaign, chapter=1, present=[reds.pk, blues.pk], actor=campaign.arbiter)
    assert steps(reds.player, campaign) == {"Start the battle": f"{start}&warbands={blues.pk}"}

    battle = fight(reds, blues, state="playing")
    assert steps(reds.player, campaign) == {"Enter the result": url("battle-report", battle)}

    campaign.battles.update(state="ended")
    assert steps(reds.player, campaign) == {"Resolve the aftermath": url("aftermath", battle, reds)}

    resolve(battle, reds)
    assert steps(reds.player, campaign) == {"Visit the market": url("market", reds)}
    assert steps(campaign.arbiter, campaign) == {}

    change(reds, PhaseChanged(phase="ready"))
    resolve(battle, blues)
    assert steps(reds.player, campaign) == {}
    assert list(steps(campaign.arbiter, campaign)) == ["Close the chapter"]


def test_a_void_battle_is_owed_nothing_and_leaves_the_chapter_unplayed(
    visit, steps, campaign, reds, blues
):
    fight(reds, blues)
    campaign.battles.update(state="void")

    assert list(steps(reds.player, campaign)) == ["Start a battle"]
    assert visit(reds.player, "campaign-home", campaign).context["recent"] == []


def test_a_battle_being_set_up_is_finished_before_another(steps, campaign, reds, blues):
    fight(reds, blues, state="setting_up")

    assert list(steps(reds.player, campaign)) == ["Finish setting up"]


def test_an_unfinished_roll_comes_first(steps, campaign, reds, blues):
    Draft.objects.create(warband=reds, action_json="{}", key="k")

    assert next(iter(steps(reds.player, campaign).items())) == ("Finish it", url("draft", reds))


def test_the_captor_is_asked_to_settle_a_captive_and_the_owner_is_told(
    visit, steps, campaign, reds, blues
):
    greens = join(campaign, "greens")
    captor = Captor(warband="blues", name="Blues")
    change(reds, Captured(warrior="reds-champion", name="Hans", captor=captor))

    assert steps(reds.player, campaign)["See the terms"] == url("captives", reds)
    assert steps(blues.player, campaign)["Settle the captive"] == url("captives", blues)
    assert list(steps(greens.player, campaign)) == ["Start a battle"]

    CaptiveOffer.objects.create(
        owner=reds, captor=blues, warrior="reds-champion", by_captor=True, gold=25
    )
    assert "Answer the offer" in steps(reds.player, campaign)
    assert "A ransom of 25 gc is proposed." in visit(reds.player, "campaign-home", campaign).text


def test_a_submitted_aftermath_passes_to_the_arbiter_and_back(visit, steps, campaign, reds, blues):
    battle = fight(reds, blues)
    Aftermath.objects.create(battle=battle, warband=reds, submitted=True)

    assert steps(campaign.arbiter, campaign) == {
        "Review and approve": url("aftermath", battle, reds)
    }
    assert list(steps(reds.player, campaign)) == ["See it"]

    Aftermath.objects.update(submitted=False, sent_back="Roll for Hans too")
    assert "Roll for Hans too" in visit(reds.player, "campaign-home", campaign).text


def test_where_only_arbiters_resolve_the_player_waits(steps, db):
    campaign = CampaignFactory(who_resolves="arbiters")
    reds = join(campaign, "reds")
    fight(reds, join(campaign, "blues"))

    assert list(steps(reds.player, campaign)) == ["See the battle"]
    assert list(steps(campaign.arbiter, campaign)) == ["Resolve the aftermath"]


def test_nobody_is_sent_to_fight_in_a_closed_chapter(steps, campaign, reds, blues):
    set_campaign(campaign, chapter_open=False)

    assert steps(reds.player, campaign) == {}
    assert list(steps(campaign.arbiter, campaign)) == ["Open the next"]


def test_where_each_battle_is_a_chapter_a_warband_may_always_fight(steps, db):
    campaign = CampaignFactory(chapter_mode="per_battle")
    reds = join(campaign, "reds")
    play(reds, join(campaign, "blues"))

    assert list(steps(reds.player, campaign)) == ["Visit the market", "Start a battle"]


def test_it_lists_the_latest_five_battles(visit, campaign, reds, blues):
    for _ in range(5):
        play(reds, blues)
    play(reds, blues, results=("draw", "draw"))

    recent = visit(reds.player, "campaign-home", campaign).context["recent"]

    assert [line.text for line in recent] == ["Reds and Blues drew", *["Reds beat Blues"] * 4]


@pytest.mark.parametrize(
    "page",
    [
        "campaign-home",
        "standings",
        "charts",
        "honours",
        "chronicle",
        "pairings",
        "desk",
        "changed-dice",
    ],
)
def test_every_page_works_when_empty_and_is_hidden_from_outsiders(visit, campaign, page):
    assert visit(campaign.arbiter, page, campaign).status_code == 200
    assert visit(UserFactory(), page, campaign).status_code == 404


def test_a_warband_left_without_an_opponent_does_not_stall_the_chapter(
    steps, campaign, reds, blues
):
    play(reds, blues)
    join(campaign, "latecomers")

    assert list(steps(campaign.arbiter, campaign)) == ["Close the chapter"]
