"""Who may settle a captive's fate, and the offers that pass between the two players."""

from dataclasses import dataclass

from django.db import transaction

from campaigns.access import require_running
from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from campaigns.models.ledger import Entry
from rules.aftermath.captives import SettleCaptive, held_by
from rules.aftermath.corpses import Claim, ClaimCorpse, claims
from rules.changes.warriors import lies_buried
from rules.core.refusal import Refusal
from rules.core.roster import Warrior
from rules.running.subject import Subject
from warbands.access import lock_warband
from warbands.models.captives import CaptiveOffer
from warbands.models.draft import Draft
from warbands.models.warband import Snapshot, Warband
from warbands.services.actions import perform


@dataclass(frozen=True)
class Captive:
    warrior: Warrior
    owner: Warband
    # None for a guest from outside the campaign.
    captor: Warband | None
    offer: CaptiveOffer | None

    @property
    def abandoned(self) -> bool:
        """His captor has left the campaign, so his own warband may simply take him home."""
        return self.captor is not None and self.captor.phase == "retired"

    @property
    def kept(self) -> bool:
        """A rule of his captor's has locked him up, so nobody need be reminded of him."""
        triggers = (t for condition in self.warrior.open_conditions for t in condition.triggers)
        waits = any(trigger.at == "released" for trigger in triggers)
        return waits and not (self.offer or self.abandoned)

    @property
    def waiting_on(self) -> Warband:
        """The warband whose move it is."""
        if self.captor is None or self.abandoned or (self.offer and self.offer.by_captor):
            return self.owner
        return self.captor

    @property
    def exchanges(self) -> list[Warrior]:
        """The captor's warriors whom the owner holds in turn."""
        return held_by(self.owner.uid, self.captor.roster) if self.captor else []


def unsettled(campaign: Campaign) -> list[Captive]:
    """Every captive of the campaign, in one query if there are none, and otherwise three."""
    owners = list(campaign.warbands.filter(captives__gt=0).select_related("snapshot"))
    held = [(o, w, w.captor.warband) for o in owners for _, w in o.roster.warriors() if w.captor]
    if not held:
        return []
    captors = campaign.warbands.filter(uid__in=[uid for _, _, uid in held])
    by_uid = {captor.uid: captor for captor in captors.select_related("snapshot")}
    warriors = {"", *(warrior.id for _, warrior, _ in held)}
    offers: dict[tuple[int, int | None, str], CaptiveOffer] = {
        (offer.owner_id, offer.captor_id, offer.warrior): offer
        for offer in CaptiveOffer.objects.filter(owner__in=owners, exchanged__in=warriors)
    }
    captives = []
    for owner, warrior, uid in held:
        captor = by_uid.get(uid)
        offer = offers.get((owner.pk, captor.pk if captor else None, warrior.id))
        stands = captor is not None and captor.phase != "retired"
        captives.append(Captive(warrior, owner, captor, offer if stands else None))
    return captives


def concerning(warband: Warband) -> list[Captive]:
    """The captives that it holds or has lost."""
    return [held for held in unsettled(warband.campaign) if warband in (held.owner, held.captor)]


def _find(warband: Warband, deal: SettleCaptive) -> Captive | None:
    if warband.uid not in (deal.owner, deal.captor):
        raise Refusal(f"{warband.name} has no part in the fate of {deal.name}.")
    for captive in unsettled(warband.campaign):
        captor = captive.warrior.captor.warband if captive.warrior.captor else ""
        parties = (captive.owner.uid, captor, captive.warrior.id)
        if parties == (deal.owner, deal.captor, deal.warrior):
            return captive
    return None


@transaction.atomic
def make_offer(*, warband: Warband, deal: SettleCaptive, actor: User) -> CaptiveOffer:
    """Replaces any earlier offer for that captive, from either side."""
    warband = lock_warband(warband, actor)
    require_running(warband.campaign)
    captive = _find(warband, deal)
    if captive is None or captive.captor is None:
        raise Refusal(f"{deal.name} is not held by a warband of this campaign.")
    if captive.abandoned:
        raise Refusal(
            f"{captive.captor} has left the campaign, so {deal.name} goes home for nothing."
        )
    if deal.fate not in ("ransom", "exchange"):
        raise Refusal("Only a ransom or an exchange can be offered.")
    exchange = deal.fate == "exchange"
    if exchange and all(warrior.id != deal.exchanged for warrior in captive.exchanges):
        raise Refusal(f"An exchange needs a captive of {captive.captor.name} to give back.")
    offer, _ = CaptiveOffer.objects.update_or_create(
        owner=captive.owner,
        warrior=deal.warrior,
        defaults={
            "captor": captive.captor,
            "by_captor": warband == captive.captor,
            "gold": 0 if exchange else deal.gold,
            "exchanged": deal.exchanged if exchange else "",
        },
    )
    return offer


@transaction.atomic
def drop_offer(*, warband: Warband, deal: SettleCaptive, actor: User) -> None:
    """Withdraws the warband's own offer, or turns down the other's."""
    warband = lock_warband(warband, actor)
    require_running(warband.campaign)
    if (captive := _find(warband, deal)) and captive.offer:
        captive.offer.delete()


@transaction.atomic
def settle_captive(
    *, warband: Warband, deal: SettleCaptive, actor: User, key: str = "", waiver: str = ""
) -> Entry | Draft:
    """Acts for `warband`. Someone who may run both warbands needs nobody's consent."""
    warband = lock_warband(warband, actor)
    captive = _find(warband, deal)
    if captive:
        _require_consent(warband, captive, deal, actor)
    elif not warband.campaign.warbands.filter(uid=deal.owner).exists():
        raise Refusal(f"{deal.name} is not a captive in this campaign.")
    # With no captive this finds the entry of a first tap, or else refuses.
    result = perform(
        warband=warband, action=deal, actor=actor, key=key, reason=waiver, waive=bool(waiver)
    )
    CaptiveOffer.objects.filter(
        owner__campaign=warband.campaign,
        owner__uid__in=deal.other_warbands(),
        warrior__in=[deal.warrior, deal.exchanged if deal.fate == "exchange" else ""],
    ).delete()
    return result


def runs_both(captive: Captive, campaign: Campaign, user: User) -> bool:
    sides = [captive.owner, captive.captor or captive.owner]
    return campaign.viewer_is_arbiter or all(side.player_id == user.pk for side in sides)


def _require_consent(warband: Warband, captive: Captive, deal: SettleCaptive, actor: User) -> None:
    if captive.abandoned or runs_both(captive, warband.campaign, actor):
        return
    as_captor, offer = warband == captive.captor, captive.offer
    if as_captor and not deal.needs_both:
        return
    if deal.fate not in ("ransom", "exchange"):
        raise Refusal(f"Only his captor decides what becomes of {deal.name}.")
    terms = (deal.fate, deal.gold, deal.exchanged)
    if (
        not offer
        or offer.by_captor == as_captor
        or (offer.fate, offer.gold, offer.exchanged) != terms
    ):
        raise Refusal(
            "A ransom or an exchange needs both players, and the other has not offered these "
            "terms. They may have been changed or withdrawn."
        )


def corpses(warband: Warband) -> list[Claim]:
    """What the warband can do with those who died after its last battle."""
    roster = warband.roster
    enemies = list(roster.tallies.get("fought", ()))
    if not enemies:
        return []
    aftermaths = Snapshot.objects.filter(
        warband__campaign=warband.campaign,
        warband__uid__in=[*enemies, warband.uid],
        in_force=True,
        entry__kind=Entry.Kind.AFTERMATH,
        entry__battle=roster.battle,
    ).select_related("parent", "warband__snapshot")
    side = warband.sides.filter(battle__uid=roster.battle).select_related("battle").first()
    record = side.battle.record if side else None
    return [
        claim
        for after in aftermaths
        if after.parent
        for _, dead in after.roster_before.warriors()
        if lies_buried(after.roster, dead.id) and lies_buried(after.warband.roster, dead.id)
        for claim in claims(
            roster, Subject(after.roster_before, warband.campaign.rules, dead.id, record)
        )
    ]


def claim_of(warband: Warband, warrior: str, option: str) -> ClaimCorpse:
    for claim in corpses(warband):
        if (claim.corpse.warrior, claim.option.slug) == (warrior, option):
            return ClaimCorpse(corpse=claim.corpse, option=option)
    raise Refusal("That has already been settled, or can no longer be done.")


def rivals(warband: Warband) -> list[tuple[str, str]]:
    """The id and name of each enemy of its last battle, if one of its options concerns them."""
    enemies = list(warband.roster.tallies.get("fought", ()))
    names = dict(warband.campaign.warbands.filter(uid__in=enemies).values_list("uid", "name"))
    return [(uid, names.get(uid, "A guest")) for uid in enemies]


def other_warbands(warband: Warband) -> list[tuple[str, str]]:
    """The enemies of its last battle, and then the rest of those that are in play."""
    others = warband.campaign.warbands.exclude(pk=warband.pk).order_by("name")
    playing = others.exclude(phase__in=("founding", "retired")).values_list("uid", "name")
    return list(dict([*rivals(warband), *playing]).items())
