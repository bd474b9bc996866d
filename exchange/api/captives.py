"""Captives, the offers made for them, and the enemy's dead."""

from typing import Any, Literal

from django.http import HttpRequest
from ninja import Router, Schema
from pydantic import Field

from campaigns.access import viewer
from exchange.api.acting import WAIVER, DoneOut, done
from exchange.api.kinds import Kind, one_of
from exchange.api.schemas import Reason, Strict
from rules.aftermath.captives import SELL, SettleCaptive, fates_for, why_not
from rules.core.refusal import Refusal
from rules.core.values import Slug, Uid
from rules.running.subject import Subject
from warbands.access import warband_or_404, warband_to_run_or_404
from warbands.models.warband import Warband
from warbands.services import captives
from warbands.services.actions import perform
from warbands.services.captives import Captive

router = Router(tags=["Captives"])


class TermsIn(Kind):
    kind: Literal["settle", "offer"]
    warrior: Uid
    fate: Slug = Field(description='"ransom", "exchange", or one of his `fates`.')
    gold: int = Field(0, ge=0, le=100_000)
    exchanged: Uid = Field("", description="One of his `exchanges`.")


class DropIn(Kind):
    """Withdraws your offer, or turns down the other's."""

    kind: Literal["drop"]
    warrior: Uid


class ClaimIn(Kind):
    """One of `corpses`."""

    kind: Literal["claim"]
    warrior: Uid
    option: Slug


CaptiveAction: Any = one_of(TermsIn, DropIn, ClaimIn)


class CaptiveIn(Strict):
    action: CaptiveAction
    waiver: Reason = Field("", description=WAIVER)


class FateOut(Schema):
    slug: str
    name: str
    barred: str = ""


class OfferOut(Schema):
    fate: str
    gold: int
    exchanged: str
    by_captor: bool


class CaptiveOut(Schema):
    warrior: str
    name: str
    owner: int
    captor: int | None = Field(description="Null for a guest.")
    offer: OfferOut | None
    fates: list[FateOut]
    exchanges: list[str]


class CorpseOut(Schema):
    warrior: str = Field(alias="corpse.warrior")
    name: str = Field(alias="corpse.name")
    option: str = Field(alias="option.slug")
    option_name: str = Field(alias="option.name")


class CaptivesOut(Schema):
    captives: list[CaptiveOut]
    corpses: list[CorpseOut]


@router.get("/warbands/{int:warband}/captives", response=CaptivesOut)
def list_captives(request: HttpRequest, warband: int) -> Any:
    """Those that it holds or has lost, and the dead of its last battle that it can claim."""
    side = warband_or_404(viewer(request), warband)
    shown = [_shown(captive, side) for captive in captives.concerning(side)]
    return {"captives": shown, "corpses": captives.corpses(side)}


@router.post("/warbands/{int:warband}/captives", response=DoneOut)
def deal_with_captive(request: HttpRequest, warband: int, body: CaptiveIn) -> Any:
    """A ransom or an exchange needs both players: one offers, and the other settles on those terms.

    Offering or dropping terms records no entry.
    """
    user, sent = viewer(request), body.action
    side = warband_to_run_or_404(user, warband)
    if sent.kind == "claim":
        claim, waiver = captives.claim_of(side, sent.warrior, sent.option), body.waiver
        return done(
            perform(warband=side, action=claim, actor=user, reason=waiver, waive=bool(waiver))
        )
    deal = _deal(side, **sent.model_dump(exclude={"kind"}))
    if sent.kind == "settle":
        return done(
            captives.settle_captive(warband=side, deal=deal, actor=user, waiver=body.waiver)
        )
    if sent.kind == "offer":
        captives.make_offer(warband=side, deal=deal, actor=user)
    else:
        captives.drop_offer(warband=side, deal=deal, actor=user)
    return {}


def _shown(captive: Captive, side: Warband) -> dict[str, Any]:
    rules, captor = side.campaign.rules, captive.captor
    fates = [{"slug": SELL.perk.slug, "name": SELL.perk.name}, {"slug": "kill", "name": "Kill him"}]
    if captor:
        held = Subject(captive.owner.roster, rules, captive.warrior.id)
        fates = [
            {"slug": fate.slug, "name": fate.name, "barred": why_not(fate, captor.roster, rules)}
            for fate in (fate.perk for fate in fates_for(held, captor.roster))
        ]
    return {
        "warrior": captive.warrior.id,
        "name": captive.warrior.name,
        "owner": captive.owner.pk,
        "captor": captor.pk if captor else None,
        "offer": captive.offer,
        "fates": fates,
        "exchanges": [warrior.id for warrior in captive.exchanges],
    }


def _deal(side: Warband, warrior: str, fate: str = "ransom", **terms: Any) -> SettleCaptive:
    for captive in captives.concerning(side):
        if captive.warrior.id != warrior or captive.warrior.captor is None:
            continue
        fates = [
            "ransom",
            "exchange",
            *(option["slug"] for option in _shown(captive, side)["fates"]),
        ]
        if fate not in fates:
            raise Refusal(f"The fate of {captive.warrior.name} is one of: {', '.join(fates)}.")
        return SettleCaptive(
            owner=captive.owner.uid,
            captor=captive.warrior.captor.warband,
            warrior=warrior,
            name=captive.warrior.name,
            fate=fate,
            **terms,
        )
    raise Refusal(f"{side.name} neither holds nor has lost a captive “{warrior}”.")
