from django import template

from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from warbands.models.warband import Warband

register = template.Library()


@register.simple_tag
def own_warband(campaign: Campaign, user: User) -> int | None:
    """The id of the newest warband that `user` still plays in the campaign."""
    played = Warband.objects.filter(campaign=campaign, player=user.pk).exclude(phase="retired")
    return played.order_by("pk").values_list("pk", flat=True).last()
