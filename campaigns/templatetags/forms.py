from uuid import uuid4

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html

from campaigns.views import questions

register = template.Library()


@register.simple_tag(takes_context=True)
def once(context: template.Context) -> str:
    """The CSRF token, and a key that lets the server act once however often the form is sent."""
    token = CsrfTokenNode().render(context)
    return format_html('{}<input type="hidden" name="key" value="{}">', token, uuid4().hex)


@register.simple_tag(takes_context=True)
def sheet_url(context: template.RequestContext) -> str:
    """Where a page of questions sends its answers."""
    return questions.sheet_url(context.request)
