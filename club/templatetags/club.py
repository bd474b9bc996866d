"""What the club adds to other apps' pages. Each shows nothing until it is in use."""

from typing import Any

from django import template
from django.conf import settings
from django.db.models import Q

from battles.situation import Situation
from campaigns.access import role_in
from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from campaigns.prepared import Blank, Prepared
from club.models.nights import CalendarFeed, GameNight
from club.models.notices import Notice
from club.models.seasons import Sequel, Veteran
from club.nights import Evening, next_night
from warbands.models.warband import Warband

register = template.Library()

_SEQUELS = Prepared(
    lambda: Sequel.objects.filter(
        Q(campaign=Blank("campaign")) | Q(previous=Blank("campaign"))
    ).exclude(campaign__memberships=None)
)


@register.simple_tag
def sends_mail() -> bool:
    return settings.SENDS_MAIL


@register.simple_tag
def has_calendar(user: User) -> bool:
    nights = GameNight.objects.filter(campaign__memberships__user=user)
    return nights.exists() or CalendarFeed.objects.filter(user=user).exists()


@register.simple_tag
def next_evening(situation: Situation, user: User) -> Evening | None:
    night = None if situation.campaign.ended else next_night(situation.campaign)
    return Evening(night, user, situation.active) if night else None


@register.inclusion_tag("club/undelivered.html")
def undelivered_notices(campaign: Campaign) -> dict[str, Any]:
    if not campaign.viewer_is_arbiter:
        return {}
    notices = Notice.objects.filter(campaign=campaign).undelivered()
    return {"campaign": campaign, "latest": notices.last()}


@register.inclusion_tag("club/other_seasons.html")
def other_seasons(campaign: Campaign, user: User) -> dict[str, Any]:
    """Only a campaign's members get a link to it, or learn the name of a later one."""
    context: dict[str, Any] = {"campaign": campaign}
    for link in _SEQUELS.all(campaign=campaign.pk):
        if link.campaign_id == campaign.pk:
            context["earlier_name"] = link.previous_name
            context["earlier"] = link.previous and role_in(link.previous, user) and link.previous
        else:
            context["started"] = True
            context["later"] = role_in(link.campaign, user) and link.campaign
    return context


@register.inclusion_tag("club/other_lives.html")
def other_lives(warband: Warband, user: User) -> dict[str, Any]:
    context: dict[str, Any] = {}
    links = Veteran.objects.filter(Q(warband=warband) | Q(past=warband))
    for link in links.select_related("warband__campaign", "past__campaign"):
        if link.warband == warband:
            context["veteran"] = link
            context["may_open"] = link.past and role_in(link.past.campaign, user)
        elif role_in(link.warband.campaign, user):
            context["later"] = link.warband
    return context
