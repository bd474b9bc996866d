"""The rows of `warbands/steps.html`. A sheet shows them all after each answer, so they are kept."""

from functools import lru_cache
from urllib.parse import urlencode

from django import template
from django.template.loader import render_to_string

from campaigns.views.questions import sheet_url
from rules.core.questions import Step

register = template.Library()


@register.simple_tag(takes_context=True)
def step_row(context: template.RequestContext, step: Step) -> str:
    fixed = step.set_aside or step.key in (context.get("fixed") or ())
    changeable = context.get("changeable") and not fixed
    tables_of = context["campaign"].pk if context.get("with_tables") else None
    return _drawn(step, sheet_url(context.request) if changeable else "", tables_of)


@lru_cache(maxsize=300)
def _drawn(step: Step, sheet: str, tables_of: int | None) -> str:
    """`sheet` is the page on which it can be changed, and `tables_of` the campaign to link to."""
    joiner = "&" if "?" in sheet else "?"
    change_url = f"{sheet}{joiner}{urlencode({'change': step.key})}" if sheet else ""
    context = {"step": step, "change_url": change_url, "tables_of": tables_of}
    return render_to_string("warbands/step.html", context)
