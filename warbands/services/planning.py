"""Starting, copying and deleting plans, and entering one in a campaign."""

from django.db import transaction

from campaigns.access import (
    lock,
    lock_account,
    lock_for_arbiter,
    lock_for_member,
    require_reason,
    require_running,
)
from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from campaigns.models.ledger import Entry
from campaigns.rulesets import built_in_rule_set, digest
from rulebook.editions import inherit_edition
from rules.core.grades import GRADES
from rules.core.options import Options
from rules.core.refusal import Refusal
from rules.core.values import derive_id
from warbands import ledger
from warbands.models.application import Application
from warbands.models.warband import Snapshot, Warband
from warbands.names import require_free_name
from warbands.plans import arrival, building_of, plans_of
from warbands.services.copying import copy_story, copy_warband, id_of_copy
from warbands.services.founding import needs_check

MOST_PLANS = 50
GONE = "It has been withdrawn, changed or dealt with since this page was opened."


@transaction.atomic
def start_plan(*, actor: User, under: Campaign | None = None, gold: int = 500) -> Campaign:
    """Gives an empty place in which to found it. The caller checks that `actor` may see `under`.

    It keeps the rules that `under` has today, or else the built-in ones with that starting gold.
    """
    lock_account(actor)
    if plans_of(actor).count() >= MOST_PLANS:
        raise Refusal(f"You have {MOST_PLANS} plans, which is the most. Delete one first.")
    rules = (
        under.rule_set if under else built_in_rule_set(Options(grades=GRADES, starting_gold=gold))
    )
    if under and under.planning:
        name = under.name
    else:
        name = f"Plan for {under.name}"[:100] if under else "Plan under the standard rules"
    unused = Campaign.objects.filter(planning=True, memberships__user=actor, warbands=None)
    if place := unused.filter(name=name, rule_set=rules).first():
        return place
    unused.delete()
    place = Campaign.objects.create(name=name, rule_set=rules, planning=True)
    place.memberships.create(user=actor)
    change = place.rule_changes.create(rule_set=rules, actor=actor, note="The plan begins")
    if under:
        inherit_edition(change, under)
    return place


@transaction.atomic
def copy_to_plan(*, source: Warband, actor: User, key: str) -> Warband:
    """The same `key` copies it once. The caller checks that `actor` may see `source`."""
    lock_account(actor)
    key = digest([key, source.pk])
    made_before = plans_of(actor).filter(campaign__entries__key__in=(key, id_of_copy(key, source)))
    if plan := made_before.first():
        return plan
    place, title = start_plan(actor=actor, under=source.campaign), f"Copied from {source.name}"
    if building := building_of(source.head):
        return _copy_building(building, source, lock(place.pk), actor, key=key, title=title)
    return copy_warband(
        source=source,
        campaign=place,
        player=actor,
        actor=actor,
        key=key,
        title=title,
        phase="founding" if source.phase == "founding" else "market",
    )


def _copy_building(
    building: list[Snapshot], source: Warband, place: Campaign, actor: User, *, key: str, title: str
) -> Warband:
    """It keeps its deals and its ids, so that it can be built again under other rules."""
    for made in building:
        kept = ("kind", "title", "key", "steps", "action_json")
        fields = {name: getattr(made.entry, name) for name in kept}
        ledger.record(place, {source.uid: made.changes}, actor=actor, **fields)
    ledger.record(
        place, {source.uid: []}, actor=actor, kind=Entry.Kind.FOUNDING, key=key, title=title
    )
    plan = place.warbands.get()
    plan.player = actor
    copy_story(source, plan, lambda warrior: warrior)
    return plan


@transaction.atomic
def delete_plan(*, plan: Warband, actor: User) -> None:
    Campaign.objects.filter(pk=plan.campaign_id, planning=True, memberships__user=actor).delete()


@transaction.atomic
def enter_plan(
    *, plan: Warband, campaign: Campaign, seen: str, actor: User
) -> Warband | Application:
    """`seen` is the seal of the snapshot that its player looked at. The plan itself stays."""
    campaign = lock_for_member(campaign.pk, actor)
    require_running(campaign)
    current = plans_of(actor).select_related("snapshot").filter(pk=plan.pk).first()
    if current is None or campaign.planning:
        raise Refusal("That plan is gone, or that is no campaign.")
    if current.head.seal != seen:
        raise Refusal("The plan has changed since this page was opened. Check it, then try again.")
    if entered := entered_as(current.head, campaign):
        return entered
    if not needs_check(campaign):
        campaign.applications.filter(plan=current).delete()
        return _admit(current.head, campaign, actor, actor, checked=False)
    require_free_name(campaign, current.name)
    if faults := arrival(current.head, campaign).faults:
        raise Refusal(faults[0])
    campaign.applications.filter(plan=current).exclude(snapshot=current.head).delete()
    sent = {"player": actor, "snapshot": current.head, "sent_back": ""}
    return campaign.applications.update_or_create(plan=current, defaults=sent)[0]


def entered_as(snapshot: Snapshot, campaign: Campaign) -> Warband | None:
    """What the plan became, if it has entered the campaign just as it is now."""
    uid = id_of_copy(_entry_key(snapshot), snapshot.warband)
    return campaign.warbands.filter(uid=uid).first()


@transaction.atomic
def withdraw_application(*, plan: Warband, campaign: Campaign, actor: User) -> None:
    campaign = lock_for_member(campaign.pk, actor)
    campaign.applications.filter(plan=plan, player=actor).delete()


@transaction.atomic
def approve_application(*, application: Application, actor: User) -> Warband:
    campaign = lock_for_arbiter(application.campaign_id, actor, "check a warband")
    if not (waiting := campaign.applications.filter(pk=application.pk).first()):
        raise Refusal(GONE)
    warband = _admit(waiting.snapshot, campaign, waiting.player, actor, checked=True)
    waiting.delete()
    return warband


@transaction.atomic
def send_application_back(*, application: Application, reason: str, actor: User) -> None:
    campaign = lock_for_arbiter(application.campaign_id, actor, "check a warband")
    require_reason(reason)
    if not campaign.applications.filter(pk=application.pk).update(sent_back=reason):
        raise Refusal(GONE)


def _entry_key(snapshot: Snapshot) -> str:
    return derive_id("enter", snapshot.seal)


def _admit(
    snapshot: Snapshot, campaign: Campaign, player: User, actor: User, *, checked: bool
) -> Warband:
    arriving = arrival(snapshot, campaign)
    if arriving.faults:
        raise Refusal(arriving.faults[0])
    require_free_name(campaign, arriving.roster.name)
    how = "at the campaign’s prices" if arriving.rebuilt else "as it stood"
    return copy_warband(
        source=snapshot.warband,
        campaign=campaign,
        player=player,
        actor=actor,
        key=_entry_key(snapshot),
        title=f"{'Approved' if checked else 'Entered'} {arriving.roster.name} from a plan, {how}",
        roster=arriving.roster,
        # What an arbiter has checked is what goes into the first battle.
        phase="ready" if checked else None,
    )
