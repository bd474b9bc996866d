"""The actions and adjustments that a request may name. No other kind can be sent."""

from typing import Annotated, Any

from pydantic import Field

from battles.life_story import LifeStory
from exchange.api.kinds import Kind, one_of, shape_of, up_to
from rules.adjustments import abilities, counters, holdings, injuries, status
from rules.core.refusal import Refusal
from rules.core.roster import Captor, Group
from rules.core.values import Uid
from rules.growth.advances import TakeAdvances
from rules.injuries.healing_effects import GrantHealingEffect
from rules.market.dismissing import Dismiss
from rules.market.founding import Disband, HireStarter
from rules.market.kit import Buy, MoveGear, Sell
from rules.market.owed_choices import MakeChoice
from rules.market.recruiting import Hire, Recruit
from rules.running.sequence import Action
from rules.warband.naming import Rename
from rules.warband.standing import AwardPoints, ReinstateWarband
from warbands.models.warband import Warband
from warbands.views.market import DEALS

Warrior = Annotated[Uid, Field(min_length=1)]
Ware = Annotated[str, Field(max_length=161, pattern=r"^[a-z0-9-]+(:[a-z0-9-]+)?$")]
_DISBAND = shape_of(Disband)
_THOUSAND = up_to(1000, signed=True)

PlayersAction: Any = one_of(
    shape_of(
        Hire,
        items=(
            list[Ware],
            Field([], max_length=40, description='Each is "item" or "item:material".'),
        ),
    ),
    *map(shape_of, (HireStarter, Recruit, Dismiss, Buy, Sell, MoveGear, Rename, TakeAdvances)),
    shape_of(MakeChoice),
    *map(shape_of, DEALS),
    _DISBAND,
)

ArbitersAction: Any = one_of(
    shape_of(
        holdings.AdjustTreasury,
        without=["warrior"],
        gold=(up_to(100_000, signed=True), 0),
        shards=(_THOUSAND, 0),
    ),
    shape_of(holdings.GiveItem, name=(str, Field("", max_length=100))),
    shape_of(holdings.TakeItem),
    shape_of(holdings.TakeHealingEffect, without=["warrior"]),
    shape_of(GrantHealingEffect),
    shape_of(counters.AdjustCounter, by=_THOUSAND),
    shape_of(counters.PutBounty, warrior=Warrior),
    shape_of(counters.LiftBounty, warrior=Warrior),
    shape_of(abilities.AdjustExperience, warrior=Warrior, by=_THOUSAND),
    shape_of(abilities.AdjustCharacteristic, warrior=Warrior, by=up_to(10, signed=True)),
    shape_of(abilities.GiveAbility, warrior=Warrior),
    shape_of(abilities.TakeAbility, warrior=Warrior),
    shape_of(injuries.ApplyTable),
    shape_of(injuries.WriteCondition, text=(str, Field("", max_length=1000))),
    shape_of(injuries.RemoveCondition),
    shape_of(injuries.SetGamesToMiss, warrior=Warrior, games=up_to(100)),
    shape_of(status.AppointLeader, warrior=Warrior),
    shape_of(status.RemoveWarrior, warrior=Warrior),
    shape_of(
        status.SetCaptor,
        warrior=Warrior,
        captor=(Uid, Field(description="A warband's `uid`, or empty to free him.")),
    ),
    shape_of(status.BringBack, without=["warrior", "group"], fallen=Warrior),
    shape_of(AwardPoints, without=["why"], points=_THOUSAND),
    shape_of(ReinstateWarband),
    _DISBAND,
)


def action_of(sent: Kind, warband: Warband, reason: str = "") -> Action:
    """The action that was sent, with what its page would have read from the campaign."""
    fields = sent.model_dump()
    member = Action.kinds[fields["kind"]]
    if member is AwardPoints:
        fields["why"] = reason
    elif member is status.SetCaptor:
        fields["captor"] = _captor(warband, fields["captor"]) if fields["captor"] else None
    elif member is status.BringBack:
        fields["group"] = _as_he_left(warband, fields.pop("fallen"))
    return Action.model_validate(fields)


def _captor(warband: Warband, uid: str) -> Captor:
    captor = warband.campaign.warbands.exclude(pk=warband.pk).filter(uid=uid).first()
    if captor is None:
        raise Refusal(f"No other warband of this campaign has the uid “{uid}”.")
    return Captor(warband=uid, name=captor.name)


def _as_he_left(warband: Warband, warrior: str) -> Group:
    if all(gone.id != warrior for gone in warband.roster.fallen):
        raise Refusal(f"“{warrior}” is not among the fallen of {warband.name}.")
    group = LifeStory(warband, warrior).group
    if group is None:
        raise Refusal("He was gone before this warband's history begins. Hire him instead.")
    return group
