from django.db import transaction

from campaigns.access import lock_for_arbiter, role_in
from campaigns.models.accounts import User
from campaigns.services.handovers import pass_on
from rules.core.refusal import Refusal
from warbands.models.warband import Warband


@transaction.atomic
def hand_over(*, warband: Warband, player: User | None, actor: User) -> None:
    """Gives a warband to another member, or to nobody, so that only arbiters run it."""
    campaign = lock_for_arbiter(warband.campaign_id, actor, "hand a warband over")
    if player and not role_in(campaign, player):
        raise Refusal(f"{player} is not a member of {campaign.name}. Invite them first.")
    pass_on(campaign, [warband.pk], to=player, actor=actor)
