from uuid import uuid4

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html

from campaigns import folding
from campaigns.forms.questions import QuestionForm
from campaigns.views import questions
from rules.running.sequence import Outcome

register = template.Library()
register.filter(folding.option_groups)
register.simple_tag(folding.preview_of)


@register.simple_tag(takes_context=True)
def once(context: template.Context) -> str:
    """The CSRF token, and a key that lets the server act once however often the form is sent."""
    token = CsrfTokenNode().render(context)
    return format_html('{}<input type="hidden" name="key" value="{}">', token, uuid4().hex)


@register.simple_tag(takes_context=True)
def sheet_url(context: template.RequestContext) -> str:
    """Where a page of questions sends its answers."""
    return questions.sheet_url(context.request)


@register.simple_tag
def record_so_far(outcome: Outcome, form: QuestionForm | None) -> folding.Record:
    """The answers get the room that the open questions leave, or else the changes."""
    if outcome.questions:
        taken = sum(map(folding.question_height, form.questions if form else ()))
    else:
        taken = folding.preview_of(outcome).height
    return folding.record_of(outcome.steps, folding.ROOM - taken)
