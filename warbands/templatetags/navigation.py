"""A campaign's navigation. It is on every page and has few forms, so each is drawn once."""

from functools import lru_cache
from typing import NamedTuple

from django import template
from django.template.loader import render_to_string

from campaigns.access import viewer
from campaigns.models.campaign import Campaign
from campaigns.prepared import Blank, Prepared
from warbands.models.warband import Warband

register = template.Library()

_PLAYED = Prepared(
    lambda: (
        Warband.objects.filter(campaign=Blank("campaign"), player=Blank("user"))
        .exclude(phase="retired")
        .order_by("-pk")
        .values_list("pk", flat=True)
    )
)


class Navigation(NamedTuple):
    """All that its templates may read."""

    campaign: int
    planning: bool
    has_map: bool
    for_arbiter: bool
    # The name of the page's route.
    page: str
    own_warband: int | None
    at_own_warband: bool


@register.simple_tag(takes_context=True)
def navigation(context: template.RequestContext, campaign: Campaign) -> str:
    user, shown = viewer(context.request), context.get("warband")
    played = (
        isinstance(shown, Warband)
        and (shown.campaign_id, shown.player_id) == (campaign.pk, user.pk)
        and shown.phase != "retired"
    )
    own = context["warband"].pk if played else _PLAYED.first(campaign=campaign.pk, user=user.pk)
    route = context.request.resolver_match
    return _drawn(
        Navigation(
            campaign=campaign.pk,
            planning=campaign.planning,
            has_map=bool(campaign.rules.options.map),
            for_arbiter=campaign.viewer_is_arbiter,
            page=route.view_name if route else "",
            own_warband=own,
            at_own_warband=played and not context.get("battle"),
        )
    )


@lru_cache(maxsize=128)
def _drawn(nav: Navigation) -> str:
    name = "warbands/planning/nav.html" if nav.planning else "campaigns/nav.html"
    return render_to_string(name, {"nav": nav})
