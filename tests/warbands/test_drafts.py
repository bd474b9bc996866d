import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from campaigns.models.ledger import Entry
from rules.core.refusal import Refusal
from rules.core.roster import Named
from rules.injuries.healing_effects import GrantHealingEffect
from rules.market.dismissing import Dismiss
from rules.market.kit import Buy
from rules.market.searching import SearchForItem
from rules.market.veterans import RollVeterans
from rules.running.answering import Reply
from tests.factories import CampaignFactory, add_player, enter, fresh
from tests.rules.wounding import hero
from tests.scripting import group, warband
from warbands.models.draft import Draft
from warbands.services.actions import answer_draft, cancel_draft, perform, resolve_draft

pytestmark = pytest.mark.django_db


@pytest.fixture
def campaign():
    return CampaignFactory()


@pytest.fixture
def ours(campaign):
    return enter(campaign, hero())


def do(warband, action, **details):
    return perform(warband=warband, action=action, **{"actor": warband.player} | details)


def reply_to(draft, value):
    return Reply({resolve_draft(draft, draft.answers).questions[0].key: value})


def test_one_key_acts_once_but_two_actions_under_it_both_count(ours):
    for item in ("helmet", "helmet", "axe"):
        do(ours, Buy(item=item), key="one-page")

    assert fresh(ours).gold == 100 - 10 - 5


def test_another_player_cannot_act_and_only_an_arbiter_waives_with_a_reason(campaign, ours):
    armour = Buy(item="heavy-armour")
    do(ours, armour), do(ours, armour)

    with pytest.raises(PermissionDenied, match="not your warband"):
        do(ours, armour, actor=add_player(campaign))
    with pytest.raises(Refusal, match="50 short"):
        do(ours, armour)
    with pytest.raises(PermissionDenied):
        do(ours, armour, waive=True, reason="Please")
    with pytest.raises(Refusal, match="Give a reason"):
        do(ours, armour, waive=True, actor=campaign.arbiter)
    entry = do(ours, armour, waive=True, reason="A loan", actor=campaign.arbiter)

    assert (fresh(ours).gold, entry.reason, "50 short" in entry.waived) == (-50, "A loan", True)


def test_an_action_that_needs_dice_waits_as_a_draft_and_commits_once(ours):
    draft = do(ours, RollVeterans())
    assert (type(draft), fresh(ours).roster) == (Draft, ours.roster)
    reply = reply_to(draft, 7)

    first, second = (
        answer_draft(warband=ours, key=draft.key, reply=reply, actor=ours.player) for _ in range(2)
    )

    assert (type(first), first, fresh(ours).roster.tally("veterans")) == (Entry, second, 7)


def test_a_player_cannot_walk_away_from_dice_already_rolled(campaign, ours):
    draft = do(ours, SearchForItem(hero="hans", item="elven-cloak"))
    answer_draft(warband=ours, key=draft.key, reply=reply_to(draft, 12), actor=ours.player)

    with pytest.raises(Refusal, match="Finish that first"):
        cancel_draft(warband=ours, key=draft.key, actor=ours.player)
    with pytest.raises(Refusal, match="Finish that first"):
        do(ours, RollVeterans())
    cancel_draft(warband=ours, key=draft.key, actor=campaign.arbiter)

    assert not Draft.objects.exists()


def test_the_draft_page_refuses_a_bad_die_and_takes_a_good_one(client, ours):
    draft = do(ours, RollVeterans())
    key = next(iter(reply_to(draft, 7).values))
    client.force_login(ours.player)
    url = f"{draft.get_absolute_url()}?next=https://elsewhere.example/"

    refused = client.post(url, {"draft": draft.key, key: "13"})
    accepted = client.post(url, {"draft": draft.key, key: "12"})

    assert (refused.status_code, "A 2D6 cannot roll 13" in refused.text) == (422, True)
    assert (accepted.url, fresh(ours).roster.tally("veterans")) == (ours.get_absolute_url(), 12)


def test_only_an_arbiter_grants_a_healing_effect(client, campaign, ours):
    url = reverse("grant-healing-effect", args=[ours.pk])
    data = {"healing_effect": "ranaldi", "reason": "Found in the ruins", "key": "k"}
    with pytest.raises(PermissionDenied):
        do(ours, GrantHealingEffect(), reason="Mine")
    client.force_login(ours.player)
    assert client.post(url, data).status_code == 403

    client.force_login(campaign.arbiter)
    client.post(url, data), client.post(url, data)

    assert [held.slug for held in fresh(ours).roster.healing_effects] == ["ranaldi"]
    assert campaign.entries.filter(kind="adjustment").count() == 1


def test_a_refusal_that_follows_a_roll_gives_no_second_roll(campaign):
    haggler = group("hans", skills=[Named(slug="haggle", name="Haggle")])
    ours, armour = enter(campaign, warband(haggler, gold=40)), Buy(item="heavy-armour", haggle=True)
    draft = do(ours, armour)

    entry = answer_draft(warband=ours, key=draft.key, reply=reply_to(draft, 2), actor=ours.player)

    assert (entry.title[:8], fresh(ours).gold, fresh(ours).roster.stash) == ("Not done", 40, ())
    with pytest.raises(Refusal, match="aggle"):
        do(ours, armour)


def test_a_draft_whose_warrior_has_gone_says_so_and_can_be_cancelled(client_of, ours):
    draft = do(ours, SearchForItem(hero="hans", item="elven-cloak"))
    do(ours, Dismiss(warrior="hans"))
    client, url = client_of(ours.player), draft.get_absolute_url()

    page = client.get(url)
    client.post(url, {"draft": draft.key, "cancel": "1"})

    assert (page.status_code, 'name="cancel"' in page.text) == (200, True)
    assert "is not with Ours" in page.context["refusal"]
    assert not Draft.objects.exists()
