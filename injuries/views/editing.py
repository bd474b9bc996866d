"""The pages on which an arbiter drafts a table or a healing effect."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.access import campaign_for_arbiter_or_404, viewer
from campaigns.responses import go
from campaigns.views.form_pages import form_page, posted, refusals_on
from injuries.editing import InjuryEditing
from injuries.forms import NewTableForm
from injuries.models import InjuryTable
from rulebook.editing.drafts import begin_draft
from rulebook.views.drafting import draft_or_404, edit, form_key, preview
from rules.core.tables import Table

_USUAL_DICE = {"hero_injuries": "D66", "sawbones": "2D6"}


@require_http_methods(["GET", "POST"])
def new_table(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    tables = [t for t in campaign.rules.all(Table) if t.topic in InjuryTable.Topic.values]
    form = NewTableForm(posted(request), tables, topic=request.GET.get("topic", ""))
    with refusals_on(form):
        if form.is_valid():
            name, topic = form.cleaned_data["name"], form.cleaned_data["topic"]
            empty = Table(slug="new", name=name, dice=_USUAL_DICE.get(topic, "D6"))
            original = campaign.rules.find(Table, form.cleaned_data["copy"]) or empty
            draft = begin_draft(
                campaign=campaign,
                kind="table",
                name=name,
                copy_of=original.but(topic=topic),
                actor=viewer(request),
                key=form_key(request),
            )
            return go(request, draft.get_absolute_url())
    return form_page(request, "injuries/new_table.html", form, campaign=campaign)


@require_http_methods(["GET", "POST"])
def edit_rule(request: HttpRequest, pk: int, kind: str, slug: str) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    return edit(request, campaign, draft_or_404(campaign, kind, slug), InjuryEditing)


@require_POST
def live_odds(request: HttpRequest, pk: int, kind: str, slug: str) -> HttpResponse:
    """The odds with the form as it is being filled in. Nothing is saved."""
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    previewed = preview(request, campaign, draft_or_404(campaign, kind, slug), InjuryEditing)
    if previewed is None:
        return render(request, "injuries/live/waiting.html")
    editing, form = previewed
    if form.errors:
        faults = [(field.label, field.errors[0]) for field in form if field.errors]
        return render(request, "injuries/live/waiting.html", {"faults": faults, "form": form})
    return render(request, "injuries/live/all.html", {"editing": editing, **editing.prospects()})
