"""A roster file's way into a campaign: held for review, corrected, and founded."""

from collections.abc import Sequence
from uuid import uuid4

from django.db import transaction

from campaigns.access import lock_for_member
from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from campaigns.models.ledger import Entry
from campaigns.rulesets import digest
from exchange.models.imports import PendingImport
from exchange.rosters import limits
from exchange.rosters.assembly import Import, assemble
from exchange.rosters.corrections import Corrections
from exchange.rosters.listing import Listing
from rules.changes.market import Tallied
from rules.changes.warband import Founded
from rules.core.allowing import why_not_allowed
from rules.core.catalogue import WarbandList
from rules.core.refusal import Refusal
from rules.core.values import derive_id
from rules.injuries.healing_effects import grant_medical_support
from rules.market.founding import found
from rules.market.hiring import barred_hirelings
from rules.running.sequence import Inputs, RuleSequence, resolve
from warbands import ledger
from warbands.models.warband import Warband
from warbands.names import numbered_if_taken
from warbands.services.founding import check_founder, require_room

MOST_PENDING = 5


def key_of_import(uid: str) -> str:
    """That of the entry by which the warband with this id was imported, if it was."""
    return digest([uid, "import"])


@transaction.atomic
def hold_all_for_review(
    *, campaign: Campaign, listings: Sequence[Listing], actor: User, key: str = ""
) -> list[PendingImport]:
    """The same `key` and file are held once. A member's oldest make room, unless corrected."""
    for listing in listings:
        # What is past a limit only once it is put together is refused before anything is held.
        assemble(listing, campaign.rules)
    campaign = lock_for_member(campaign.pk, actor)
    require_room(campaign)
    held, key = [], key or uuid4().hex
    for listing in listings:
        listing_json = PendingImport.listing.dump(listing)
        pending, _ = campaign.pending_imports.get_or_create(
            uid=derive_id("import", key, actor.pk, listing_json),
            defaults={"uploader": actor, "name": listing.name, "listing_json": listing_json},
        )
        held.append(pending)
    most = 2 * limits.ROSTERS if campaign.viewer_is_arbiter else max(MOST_PENDING, len(held))
    own = campaign.pending_imports.filter(uploader=actor)
    oldest = own.filter(pk__in=list(own.order_by("-pk").values_list("pk", flat=True)[most:]))
    if corrected := oldest.exclude(corrections_json="{}").first():
        raise Refusal(
            f"You have {most} reviews waiting. Import or discard that of {corrected.name} first."
        )
    oldest.delete()
    return list(dict.fromkeys(held))


def preview(pending: PendingImport, campaign: Campaign) -> Import:
    """What importing it now would give."""
    playing = campaign.warbands.exclude(phase="retired").values_list("uid", "name")
    return assemble(
        pending.listing, campaign.rules, pending.corrections, pending.uid, dict(playing)
    )


def save_corrections(pending: PendingImport, corrections: Corrections) -> None:
    pending.corrections = corrections
    PendingImport.objects.filter(pk=pending.pk).update(corrections_json=pending.corrections_json)


@transaction.atomic
def import_warband(*, pending: PendingImport, player: User | None, actor: User) -> Warband:
    campaign, uid = lock_for_member(pending.campaign_id, actor), pending.uid
    check_founder(campaign, player, actor)
    if warband := campaign.warbands.filter(uid=uid).first():
        return warband
    require_room(campaign)
    listing, rules, key = pending.listing, campaign.rules, key_of_import(uid)
    roster = preview(pending, campaign).roster
    warband_list = rules.find(WarbandList, roster.type)
    if warband_list and (why := why_not_allowed(warband_list, rules.options)):
        raise Refusal(why)
    if not roster.groups:
        raise Refusal("Every warrior is left out, so there is nothing to import.")
    roster = roster.but(name=numbered_if_taken(campaign, roster.name))

    def arrive(sequence: RuleSequence) -> None:
        if listing.exact:
            # What its list gives at founding, it has had already.
            sequence.apply(Founded(roster=roster))
            if not roster.healing_effects:
                grant_medical_support(sequence)
        else:
            found(sequence)
        for group, why in barred_hirelings(roster, rules).items():
            sequence.apply(Tallied(name="imported-barred", about=group, text=why))

    ledger.record(
        campaign,
        resolve(arrive, Inputs(roster, rules, key, campaign.chapter), {}).changes,
        actor=actor,
        kind=Entry.Kind.FOUNDING,
        title=f"Imported {roster.name} from {listing.format}",
        key=key,
    )
    campaign.warbands.filter(uid=uid).update(player=player)
    campaign.pending_imports.filter(uid=uid).delete()
    return campaign.warbands.get(uid=uid)
