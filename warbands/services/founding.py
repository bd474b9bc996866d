from functools import partial
from random import Random
from uuid import uuid4

from django.db import transaction

from campaigns.access import lock_for_member, require_arbiter, require_running, role_in
from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from campaigns.models.ledger import Entry, entry_with_key
from campaigns.rulesets import digest
from rules.core.catalogue import WarbandList
from rules.core.refusal import Refusal
from rules.core.values import derive_id
from rules.market.founding import found, new_roster, settle
from rules.running.sequence import Inputs
from warbands import ledger
from warbands.models.warband import Warband
from warbands.names import require_free_name


@transaction.atomic
def found_warband(
    *,
    campaign: Campaign,
    name: str,
    type: str,
    player: User | None,
    actor: User,
    starter: bool = False,
    key: str = "",
    random: Random | None = None,
) -> Warband:
    """The same `key` founds it once. The app rolls a starter roster's spells."""
    campaign = lock_for_member(campaign.pk, actor)
    check_founder(campaign, player, actor)
    key = digest([key or uuid4().hex, "found", name, type])
    uid = derive_id(key)
    if entry_with_key(campaign, key):
        return campaign.warbands.get(uid=uid)
    require_room(campaign)
    require_free_name(campaign, name)
    rules = campaign.rules
    roster = new_roster(uid, name, rules.get(WarbandList, type), rules)
    inputs = Inputs(roster, rules, key, campaign.chapter)
    outcome = settle(partial(found, starter=starter), inputs, {}, random)
    ledger.record(
        campaign,
        outcome.changes,
        actor=actor,
        steps=outcome.steps,
        kind=Entry.Kind.FOUNDING,
        title=f"Founded {name}",
        key=key,
    )
    campaign.warbands.filter(uid=uid).update(player=player)
    return campaign.warbands.get(uid=uid)


def check_founder(campaign: Campaign, player: User | None, actor: User) -> None:
    if player != actor:
        require_arbiter(campaign, "found a warband for someone else")
    if player and role_in(campaign, player) is None:
        raise Refusal(f"{player} is not in {campaign.name}. Invite them first.")


def require_room(campaign: Campaign) -> None:
    """Refuses a new warband, however it comes. The campaign is locked for whoever brings it."""
    require_running(campaign)
    if campaign.planning and campaign.warbands.exists():
        raise Refusal("This plan has its warband. Start another plan for a second one.")
    if needs_check(campaign):
        raise Refusal(
            f"An arbiter checks each warband that enters {campaign.name}. "
            "Build or import it as a plan, then enter it from there."
        )


def needs_check(campaign: Campaign) -> bool:
    """For a campaign that was looked up or locked for a user."""
    exempt = campaign.planning or campaign.viewer_is_arbiter
    return campaign.rules.options.check_warbands and not exempt
