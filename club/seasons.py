"""The links between seasons, and a player's record across campaigns."""

from dataclasses import dataclass

from battles.standings import Standing, standings
from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign


def next_season(campaign: Campaign) -> Campaign | None:
    """One that has no members, as after it was deleted, does not count."""
    return Campaign.objects.filter(sequel_of__previous=campaign).exclude(memberships=None).last()


@dataclass(frozen=True)
class RecordLine:
    campaign: Campaign
    standing: Standing
    # How many warbands have a place in that campaign.
    competing: int

    @property
    def victor(self) -> bool:
        return self.campaign.ended and self.standing.place == 1 and self.standing.played > 0


def record_of(player: User, *, seen_by: User) -> list[RecordLine]:
    """The warbands that are the player's now, in campaigns that both belong to. Newest first."""
    shared = Campaign.objects.filter(
        memberships__user=seen_by, warbands__player=player, planning=False
    )
    lines = []
    for campaign in shared.distinct().select_related("rule_set").order_by("-created", "-pk"):
        table = standings(campaign)
        competing = sum(standing.place is not None for standing in table)
        own = [standing for standing in table if standing.warband.player_id == player.pk]
        lines += [RecordLine(campaign, standing, competing) for standing in own]
    return lines
