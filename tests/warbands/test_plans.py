"""A Reikland captain costs 60 gc, a champion 35, a warrior 25, a sword 10 and a mace 3."""

import pytest
from django.urls import reverse

from battles.services.battles import start_battle
from battles.services.undo import undo_latest
from battles.verification import problems
from campaigns.models.campaign import Campaign
from campaigns.rule_changes import change_rules
from campaigns.services.accounts import delete_account
from campaigns.services.members import invite
from rules.core.catalogue import WarbandList
from rules.core.refusal import Refusal
from rules.market.dismissing import Dismiss
from rules.market.kit import Buy
from rules.market.recruiting import Hire
from rules.running.answering import Reply
from rules.scenarios.muster import Guest
from rules.warband.naming import Rename
from tests.chronicle.staging import join
from tests.factories import CampaignFactory, UserFactory, add_player, fresh
from tests.pictures.samples import swatch
from warbands.plans import arrival, plans_of
from warbands.services import planning
from warbands.services.actions import perform
from warbands.services.founding import found_warband
from warbands.services.likeness import write_biography

pytestmark = pytest.mark.django_db


def new_plan(user, type="reikland", starter=False, **rules):
    place = planning.start_plan(actor=user, **rules)
    who = {"player": user, "actor": user}
    return found_warband(campaign=place, name="Hopefuls", type=type, starter=starter, **who)


def do(plan, action):
    return perform(warband=plan, action=action, actor=plan.player, reply=Reply(roll=True))


def small_band(user, **rules):
    """It costs 70 + 56 = 126 gc."""
    plan = new_plan(user, **rules)
    do(plan, Hire(unit="mercenary-captain", name="Hans", items=("sword",)))
    do(plan, Hire(unit="warrior", name="Lads", count=2, items=("mace",)))
    return fresh(plan)


def enter(plan, campaign):
    seen = fresh(plan).head.seal
    return planning.enter_plan(plan=plan, campaign=campaign, seen=seen, actor=plan.player)


def with_reikland(campaign, change):
    changed = change(campaign.rules.get(WarbandList, "reikland"))
    return change_rules(campaign=campaign, actor=campaign.arbiter, note="Ours", publish=[changed])


def test_a_plan_is_in_no_campaign_and_cannot_fight(client_of):
    campaign = CampaignFactory()
    plan = small_band(add_player(campaign), under=campaign)
    client = client_of(plan.player)

    assert not campaign.warbands.exists()
    assert [member.campaign for member in client.get("/").context["memberships"]] == [campaign]
    assert "Hopefuls" in client.get(reverse("plans")).text
    assert client_of(campaign.arbiter).get(plan.get_absolute_url()).status_code == 404
    with pytest.raises(Refusal, match="A plan cannot fight"):
        guests = [Guest(name="Guests")]
        start_battle(campaign=plan.campaign, warbands=[plan], guests=guests, actor=plan.player)


def test_it_enters_once_at_the_campaigns_prices_with_its_portraits():
    campaign = CampaignFactory(starting_gold=400)

    def dearer(reikland):
        units = (u.but(cost=30) if u.slug == "warrior" else u for u in reikland.units)
        return reikland.but(units=tuple(units))

    plan = small_band(add_player(campaign))
    hans = plan.roster.leader
    write_biography(warband=plan, warrior=hans, text="Poor", picture=swatch(), actor=plan.player)
    campaign = with_reikland(campaign, dearer)

    warband, again = enter(plan, campaign), enter(plan, campaign)

    assert warband == again
    assert (warband.gold, warband.phase, warband.player) == (400 - 136, "founding", plan.player)
    assert warband.portraits == {warband.roster.leader: swatch().name}
    assert warband.biography(warband.roster.leader) == "Poor"
    assert campaign.pictures.get().encoded == swatch()
    assert fresh(plan).gold == 500 - 126
    assert problems(campaign) == []


def test_only_what_it_ends_up_with_must_be_afforded():
    campaign = CampaignFactory(starting_gold=130)
    plan = small_band(add_player(campaign))
    do(plan, Hire(unit="champion", name="Otto"))
    with pytest.raises(Refusal, match="31 gc in debt"):
        enter(plan, campaign)

    do(plan, Dismiss(warrior=fresh(plan).roster.heroes[1].id))
    bought = do(plan, Buy(item="sword"))
    undo_latest(warband=fresh(plan), entry_number=bought.number, actor=plan.player, reason="")

    assert enter(plan, campaign).gold == 4


def test_what_the_campaign_lacks_or_bars_keeps_it_out():
    campaign = CampaignFactory(barred_lists=("marienburg",))
    player = add_player(campaign)

    def without_warriors(reikland):
        units = tuple(unit for unit in reikland.units if unit.slug != "warrior")
        return reikland.but(units=units, starter=())

    campaign = with_reikland(campaign, without_warriors)

    with pytest.raises(Refusal, match="cannot supply Lads"):
        enter(small_band(player), campaign)
    with pytest.raises(Refusal, match="does not allow the warband list Marienburg"):
        enter(new_plan(player, "marienburg", starter=True), campaign)
    assert not campaign.warbands.exists()


def test_a_starter_roster_is_built_again_with_the_same_spells_and_choices():
    campaign = CampaignFactory()
    for slug in ("undead", "marauders-of-chaos", "bretonnian-chapel-guard", "merchant-caravans"):
        plan = new_plan(campaign.arbiter, slug, starter=True)

        arriving = arrival(plan.head, campaign)

        assert (arriving.rebuilt, arriving.faults, arriving.notes) == (True, [], [])
        assert arriving.roster == plan.roster


def test_a_poor_starter_roster_gains_no_warriors_from_a_richer_campaign():
    campaign = CampaignFactory()
    plan = new_plan(campaign.arbiter, starter=True, gold=300)

    roster = arrival(plan.head, campaign).roster

    assert (roster.groups, roster.gold) == (plan.roster.groups, plan.gold + 200)


def test_a_copy_is_made_once_and_goes_its_own_way():
    campaign = CampaignFactory(starting_gold=300)
    plan = small_band(add_player(campaign))

    copy, again = (planning.copy_to_plan(source=plan, actor=plan.player, key="k") for _ in "12")
    do(copy, Hire(unit="champion"))

    assert copy == again
    assert (fresh(plan).roster.size, fresh(copy).roster.size) == (3, 4)
    assert enter(plan, campaign).gold == 174
    with pytest.raises(Refusal, match="already has a warband called Hopefuls"):
        enter(copy, campaign)
    do(copy, Rename(name="Second Hopes"))
    assert enter(copy, campaign).gold == 139
    assert problems(copy.campaign) == problems(campaign) == []


def test_a_veteran_is_copied_to_a_plan_that_can_trade_and_enters_as_it_stands():
    reds = join(CampaignFactory(), "reds", battles=3)
    elsewhere = CampaignFactory(arbiter=reds.player)

    plan = planning.copy_to_plan(source=reds, actor=reds.player, key="k")
    do(plan, Buy(item="sword"))

    assert fresh(reds).gold == 100
    entered = enter(plan, elsewhere)
    assert (entered.gold, entered.phase, entered.rating) == (90, "ready", reds.rating)


def test_where_arbiters_check_it_enters_as_they_saw_it(client_of):
    campaign = CampaignFactory(check_warbands=True)
    player, arbiter = add_player(campaign), client_of(campaign.arbiter)
    with pytest.raises(Refusal, match="An arbiter checks each warband"):
        found_warband(campaign=campaign, name="Sly", type="reikland", player=player, actor=player)
    plan = small_band(player, under=campaign)
    url = enter(plan, campaign).get_absolute_url()

    assert arbiter.post(url, {"reason": ""}).status_code == 422
    arbiter.post(url, {"reason": "Paint it first"})
    assert "Paint it first" in client_of(player).get(campaign.get_absolute_url()).text
    assert enter(plan, campaign).get_absolute_url() == url
    assert url in arbiter.get(campaign.get_absolute_url()).text
    do(plan, Hire(unit="champion"))
    assert not campaign.warbands.exists()
    for _ in range(2):
        assert arbiter.post(url, {"approve": 1}).status_code == 302

    warband = campaign.warbands.get()
    assert (warband.roster.size, warband.phase, warband.player) == (3, "ready", player)


def test_a_plan_that_changed_in_another_tab_is_not_entered_unseen():
    campaign = CampaignFactory()
    plan = small_band(add_player(campaign))
    do(plan, Hire(unit="champion"))

    with pytest.raises(Refusal, match="has changed"):
        planning.enter_plan(plan=plan, campaign=campaign, seen=plan.head.seal, actor=plan.player)


def test_an_invitation_lets_one_plan_without_joining(client_of):
    campaign, visitor = CampaignFactory(starting_gold=650), UserFactory()
    token = invite(campaign=campaign, days=1, actor=campaign.arbiter).token

    for _ in range(2):
        client_of(visitor).post(reverse("plan-by-invitation", args=[token]))

    place = visitor.memberships.get().campaign
    assert (place.planning, place.rules.options.starting_gold) == (True, 650)


def test_plans_go_when_deleted_or_with_their_owner_and_what_entered_stays():
    campaign = CampaignFactory()
    player = add_player(campaign)
    first, second = small_band(player), new_plan(player)
    entered = enter(first, campaign)

    planning.delete_plan(plan=first, actor=player)
    assert list(plans_of(player)) == [second]
    delete_account(player)

    assert list(Campaign.objects.all()) == [campaign]
    assert fresh(entered).roster.size == 3
