"""A draft says that it waits, can be changed, and is settled or lapses when its moment passes."""

import pytest
from django.urls import reverse

from battles.services.battles import start_battle
from battles.services.undo import undo_latest
from battles.timeline import latest
from rules.adjustments.holdings import AdjustTreasury
from rules.adjustments.injuries import ApplyTable
from rules.core.refusal import Refusal
from rules.growth.advances import TakeAdvances
from rules.market.closing import CloseMarket
from rules.market.dismissing import Dismiss
from rules.market.hiring import TakeOnHireling
from rules.market.searching import SearchForItem
from rules.market.veterans import RollVeterans
from rules.running.answering import Reply
from tests.battles.club import DEEP_WOUND, Club
from tests.factories import CampaignFactory, enter, fresh
from tests.pages import Tab
from tests.scripting import group, skaven, warband
from warbands.models.draft import Draft
from warbands.services.actions import answer_draft, cancel_draft, perform, resolve_draft

pytestmark = pytest.mark.django_db

CLOAK = SearchForItem(hero="hans", item="elven-cloak")


@pytest.fixture
def ours():
    """Hans is owed an advance."""
    groups = (
        group("boss", "mercenary-captain"),
        group("hans", xp=11, settled_xp=8),
        group("lads", "warrior", size=2),
    )
    return enter(CampaignFactory(), warband(*groups))


def begin(band, action, *dice, actor=None, **details):
    """Leaves it waiting, after typing `dice`."""
    actor = actor or band.player
    draft = perform(warband=band, action=action, actor=actor, **details)
    for die in dice:
        key = resolve_draft(draft, draft.answers).questions[0].key
        draft = answer_draft(warband=band, key=draft.key, reply=Reply({key: die}), actor=actor)
    assert isinstance(draft, Draft)
    return draft


def start(band, **details):
    theirs = enter(band.campaign, skaven())
    details.setdefault("actor", theirs.player)
    return start_battle(campaign=band.campaign, warbands=[band, theirs], **details)


def test_half_an_advance_is_finished_before_a_battle(ours):
    draft = begin(ours, TakeAdvances(), 7)

    with pytest.raises(Refusal, match="Ours: Dice have been rolled for “Advances”"):
        start(ours)

    assert fresh(draft).answers == draft.answers


def test_an_arbiter_who_waives_that_leaves_the_die_on_record(ours):
    begin(ours, TakeAdvances(), 7)

    start(ours, actor=ours.campaign.arbiter, waive=True, reason="He has gone home")

    entry = ours.campaign.entries.get(title="Not done: Advances")
    assert [(step.value, step.discarded) for step in entry.steps] == [(7, True)]
    assert (Draft.objects.count(), fresh(ours).phase) == (0, "battle")


@pytest.mark.parametrize("by_battle", [True, False])
def test_a_search_with_no_dice_yet_lapses_with_its_market(ours, by_battle):
    begin(ours, CLOAK)

    if by_battle:
        start(ours)
    else:
        perform(warband=ours, action=CloseMarket(), actor=ours.player)

    assert not Draft.objects.exists()


def test_a_search_with_dice_is_finished_before_the_market_closes(ours):
    begin(ours, CLOAK, 12)

    with pytest.raises(Refusal, match="Finish that first"):
        perform(warband=ours, action=CloseMarket(), actor=ours.player)


def test_a_search_whose_market_is_undone_does_not_carry_into_the_next(client_of):
    club = Club()
    battle = club.fight(club.ours, club.theirs)
    draft = begin(club.ours, CLOAK, 12)
    number = latest(fresh(club.ours)).entry.number
    undo_latest(warband=club.ours, entry_number=number, actor=club.arbiter, reason="Misread")

    assert client_of(club.ours.player).get(draft.get_absolute_url()).status_code == 302
    club.do(AdjustTreasury(gold=5))
    club.settle(battle, club.ours)

    assert begin(club.ours, CLOAK).answers == {}


def test_the_apps_roll_outlives_the_hero_who_was_to_use_it(ours):
    draft = begin(ours, TakeAdvances())
    draft = answer_draft(
        warband=ours, key=draft.key, reply=Reply(roll=True), actor=ours.player, commit=False
    )
    rolled = [answer.rolled for answer in draft.answers.values()]
    perform(warband=ours, action=Dismiss(warrior="hans"), actor=ours.player)

    cancel_draft(warband=ours, key=draft.key, actor=ours.player)

    entry = latest(fresh(ours)).entry
    assert entry.title == "Not done: Advances"
    assert [step.rolled for step in entry.steps if step.set_aside] == rolled


def test_a_market_die_can_be_changed_while_its_deal_waits(client_of, ours):
    draft = begin(ours, CLOAK, 12)
    client, (rarity,) = client_of(ours.player), draft.answers
    assert f"?change={rarity.replace('/', '%2F')}" in client.get(draft.get_absolute_url()).text

    Tab(client, f"{draft.get_absolute_url()}?change={rarity}").send({rarity: 2})

    assert [step.value for step in latest(fresh(ours)).entry.steps] == [2]
    assert not Draft.objects.exists()


def test_an_unfinished_hire_is_not_titled_as_done_and_the_builder_shows_it(client_of):
    ours = enter(CampaignFactory(), warband(group("boss", "mercenary-captain"), phase="founding"))
    draft = begin(ours, TakeOnHireling(hireling="warlock"))
    client = client_of(ours.player)

    for url in (draft.get_absolute_url(), reverse("hire", args=[ours.pk]), ours.get_absolute_url()):
        text = client.get(url).text
        assert ("Hiring Warlock" in text, "Hired Warlock" in text) == (True, False)


def test_a_page_whose_draft_has_gone_says_so_unless_it_is_a_second_tap(client_of, ours):
    draft = begin(ours, RollVeterans())
    key = resolve_draft(draft, {}).questions[0].key
    client = client_of(ours.player)
    tab = Tab(client, draft.get_absolute_url(), htmx=False)

    for die, told in ((7, False), (7, False), (8, True)):
        page = client.get(tab.send({key: die}).url)
        assert ("nothing was taken from this page" in page.text) == told
    assert fresh(ours).roster.tally("veterans") == 7


def test_a_player_may_finish_an_arbiters_adjustment_but_not_get_out_of_it(client_of, ours):
    arbiter = ours.campaign.arbiter
    injury = ApplyTable(warrior="hans", table="hero-injuries")
    draft = begin(ours, injury, actor=arbiter, reason="Fell off a roof")
    mine = {"warband": ours, "actor": ours.player}

    with pytest.raises(Refusal, match="An arbiter began"):
        cancel_draft(key=draft.key, **mine)
    with pytest.raises(Refusal, match="An arbiter began"):
        perform(action=RollVeterans(), **mine)
    with pytest.raises(Refusal, match="An arbiter began"):
        start(ours)
    assert 'name="cancel"' not in client_of(ours.player).get(draft.get_absolute_url()).text

    die = resolve_draft(draft, {}).questions[0].key
    draft = answer_draft(warband=ours, key=draft.key, reply=Reply({die: DEEP_WOUND}), actor=arbiter)
    with pytest.raises(Refusal, match="only an arbiter can change"):
        answer_draft(key=draft.key, reply=Reply({die: 45}), **mine)
    games = resolve_draft(draft, draft.answers).questions[0].key
    answer_draft(key=draft.key, reply=Reply({games: 2}), **mine)

    assert fresh(ours).roster.find("hans")[1].games_to_miss == 2


def test_a_die_that_an_arbiter_typed_into_a_players_deal_is_his_to_change(client_of, ours):
    arbiter, draft = ours.campaign.arbiter, begin(ours, CLOAK)
    rarity = resolve_draft(draft, {}).questions[0].key
    deal = {"warband": ours, "key": draft.key}
    answer_draft(reply=Reply({rarity: 11}), actor=ours.player, commit=False, **deal)
    draft = answer_draft(reply=Reply({rarity: 12}), actor=arbiter, **deal)

    assert "?change=" not in client_of(ours.player).get(draft.get_absolute_url()).text
    assert "?change=" in client_of(arbiter).get(draft.get_absolute_url()).text
    with pytest.raises(Refusal, match="only an arbiter can change 12"):
        answer_draft(reply=Reply({rarity: 2}), actor=ours.player, **deal)
    entry = answer_draft(reply=Reply(roll=True), actor=ours.player, **deal)

    assert entry.steps[0].value == 12
