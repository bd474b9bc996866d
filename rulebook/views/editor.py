"""The pages on which an arbiter drafts a rule."""

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.access import campaign_for_arbiter_or_404, viewer
from campaigns.forms.fields import set_choices
from campaigns.responses import go
from campaigns.views.form_pages import form_page, posted, refusals_on
from rulebook.editing.drafts import begin_draft, discard_draft
from rulebook.editing.session import Editing
from rulebook.views.drafting import draft_or_404, edit, form_key, preview
from rules.core.refusal import Stale
from rules.core.ruleset import Rule


class NewRuleForm(forms.Form):
    name = forms.CharField(max_length=100)
    copy = forms.ChoiceField(label="Start from", required=False)


@require_http_methods(["GET", "POST"])
def new_rule(request: HttpRequest, pk: int, kind: str) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    if kind not in Rule.kinds:
        raise Http404("There is no such kind of rule.")
    form = NewRuleForm(posted(request), initial={"copy": request.GET.get("copy")})
    copies = [(slug, f"A copy of {name}") for slug, name in campaign.rules.names(kind).items()]
    set_choices(form, "copy", [("", "Nothing"), *copies])
    with refusals_on(form):
        if form.is_valid():
            draft = begin_draft(
                campaign=campaign,
                kind=kind,
                name=form.cleaned_data["name"],
                copy_of=campaign.rules.named(kind, form.cleaned_data["copy"]),
                actor=viewer(request),
                key=form_key(request),
            )
            return go(request, draft.get_absolute_url())
    noun = Rule.kinds[kind].noun
    return form_page(request, "rulebook/new.html", form, campaign=campaign, noun=noun)


@require_http_methods(["GET", "POST"])
def edit_rule(request: HttpRequest, pk: int, kind: str, slug: str) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    return edit(request, campaign, draft_or_404(campaign, kind, slug), Editing)


@require_POST
def live_odds(request: HttpRequest, pk: int, kind: str, slug: str) -> HttpResponse:
    """A table's odds and problems with its ranges as they are being typed. Nothing is saved."""
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    previewed = preview(request, campaign, draft_or_404(campaign, kind, slug), Editing)
    if previewed is None or previewed[1].errors:
        return HttpResponse(status=204)
    return render(request, "rulebook/tables/live_odds.html", previewed[0].prospects())


@require_POST
def discard(request: HttpRequest, pk: int, kind: str, slug: str) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    seen = request.POST.get("seen", "")
    try:
        discard_draft(campaign=campaign, kind=kind, slug=slug, seen=seen, actor=viewer(request))
    except Stale as stale:
        messages.warning(request, f"{stale} It has been kept.")
        return go(request, reverse("edit-rule", args=[pk, kind, slug]))
    messages.success(request, "The draft is discarded.")
    return go(request, reverse("house-rules", args=[pk]))
