"""Changing who plays a warband, which always leaves a record."""

from collections.abc import Iterable

from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign


def pass_on(
    campaign: Campaign, warband_ids: Iterable[int], *, to: User | None, actor: User
) -> None:
    """With nobody to pass to, the arbiters run them. The caller holds the campaign's lock."""
    for warband in campaign.warbands.filter(pk__in=list(warband_ids)).select_related("player"):
        if warband.player != to:
            warband.handovers.create(
                from_name=str(warband.player or ""),
                to_name=str(to or ""),
                actor_name=str(actor),
                chapter=campaign.chapter,
            )
            warband.player = to
            warband.save(update_fields=["player"])


def played_by(campaign: Campaign, player: User) -> set[int]:
    return set(campaign.warbands.filter(player=player).values_list("pk", flat=True))
