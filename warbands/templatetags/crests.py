from typing import Any

from django import template
from django.urls import reverse
from django.utils.html import format_html

from campaigns.models.campaign import Campaign
from pictures.templatetags.pictures import picture_url
from warbands.models.warband import CREST_FIELDS, Warband

register = template.Library()


@register.simple_tag(takes_context=True)
def crest_url(context: template.Context, warband: Warband) -> str:
    if warband.crest:
        return picture_url(context, warband.campaign_id, warband.crest, "small")
    return reverse("crest", args=[warband.arms])


@register.simple_tag(takes_context=True)
def crest(context: template.Context, warband: Warband | None, size: str = "") -> str:
    """To stand beside its name. `size` is "medium" or "large"; a guest, being None, has none."""
    if not warband:
        return ""
    classes = ["crest", size, f"uploaded tint-{warband.colour}" if warband.crest else ""]
    return format_html(
        '<img class="{}" src="{}" alt="">',
        " ".join(filter(None, classes)),
        crest_url(context, warband),
    )


@register.simple_tag(takes_context=True)
def crest_by_id(context: template.Context, campaign: Campaign, uid: str, size: str = "") -> str:
    """For a battle's force, which names its warband by id. A page pays one query for them all,
    unless it has them by id as `warbands_by_id`.
    """
    if (known := context.get("warbands_by_id")) is not None:
        return crest(context, known.get(uid), size)
    for_page: dict[Any, Any] = context.render_context.dicts[0]
    if (key := f"crests/{campaign.pk}") not in for_page:
        warbands = campaign.warbands.only(*CREST_FIELDS)
        for_page[key] = {warband.uid: warband for warband in warbands}
    return crest(context, for_page[key].get(uid), size)


@register.simple_tag(takes_context=True)
def portrait(context: template.Context, warband: Warband | None, warrior: str) -> str:
    """Nothing, for a warrior who has none."""
    if not warband or not (name := warband.portraits.get(warrior)):
        return ""
    url = picture_url(context, warband.campaign_id, name, "small")
    return format_html('<img class="portrait" src="{}" alt="">', url)
