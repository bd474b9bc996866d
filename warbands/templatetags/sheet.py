"""The parts of a card that many warriors have alike, so that each is drawn once."""

from functools import lru_cache

from django import template
from django.template.loader import render_to_string

from warbands.mentions import Mention
from warbands.sheet import ShownStat

register = template.Library()


@register.filter
@lru_cache(maxsize=512)
def mentioned(mention: Mention, campaign_pk: int | None) -> str:
    """With a campaign, it links to the reference."""
    context = {"mention": mention, "campaign_pk": campaign_pk}
    return render_to_string("warbands/sheet/mention.html", context)


@register.filter
@lru_cache(maxsize=256)
def as_profile(profile: tuple[ShownStat, ...]) -> str:
    return render_to_string("warbands/sheet/profile.html", {"profile": profile})
