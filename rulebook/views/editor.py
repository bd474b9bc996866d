"""The pages on which an arbiter drafts a rule."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import push_url, reswap

from campaigns.access import campaign_for_arbiter_or_404, viewer
from campaigns.models.campaign import Campaign
from campaigns.responses import go, is_htmx
from campaigns.rulesets import digest
from campaigns.views.form_pages import posted, refusals_on
from rulebook.chances import outlook, row_odds
from rulebook.editing.drafts import begin_draft, discard_draft, find_draft, save_draft
from rulebook.editing.forms import PartForm
from rulebook.editing.layout import rare_blocks, usual_blocks
from rulebook.editing.listing import heading_of, sections
from rulebook.editing.nodes import address_of
from rulebook.editing.session import Editing, can_split
from rulebook.entries import kinds
from rulebook.house_rules import house_rules, removed_rules
from rulebook.models.drafts import RuleDraft
from rulebook.updates import release_updates
from rules.authoring.differences import differences
from rules.authoring.reading import Reader
from rules.authoring.slots import noun_of
from rules.authoring.trial import can_try
from rules.core.refusal import Refusal, Stale
from rules.core.ruleset import Rule
from rules.core.scales import Scale
from rules.core.tables import Band, Table


def draft_or_404(campaign: Campaign, kind: str, slug: str) -> RuleDraft:
    draft = find_draft(campaign, kind, slug)
    if draft is None:
        raise Http404("This campaign has no such rule or draft.")
    return draft


def _form_key(request: HttpRequest) -> str:
    """The same for a second tap, but not for other use of a page reached with Back."""
    return digest([request.get_full_path(), sorted(request.POST.lists())])


@require_http_methods(["GET"])
def house_rules_page(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    drafts = campaign.rule_drafts.select_related("editor").defer("body")
    context = {
        "campaign": campaign,
        "drafts": [(draft, Rule.kinds[draft.kind].noun) for draft in drafts],
        "house_rules": house_rules(campaign.rule_set),
        "removed": removed_rules(campaign),
        "updates": release_updates(campaign),
        "kinds": kinds(),
        "tables": [*campaign.rules.all(Table), *campaign.rules.all(Scale)],
    }
    return render(request, "rulebook/house_rules.html", context)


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
    form.fields["copy"].choices = [("", "Nothing"), *copies]  # type: ignore[attr-defined]
    with refusals_on(form):
        if form.is_valid():
            draft = begin_draft(
                campaign=campaign,
                kind=kind,
                name=form.cleaned_data["name"],
                copy_of=campaign.rules.named(kind, form.cleaned_data["copy"]),
                actor=viewer(request),
                key=_form_key(request),
            )
            return go(request, draft.get_absolute_url())
    context = {"campaign": campaign, "form": form, "noun": Rule.kinds[kind].noun}
    return render(request, "rulebook/new.html", context, status=422 if form.errors else 200)


@require_http_methods(["GET", "POST"])
def edit_rule(request: HttpRequest, pk: int, kind: str, slug: str) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    draft = draft_or_404(campaign, kind, slug)
    if request.method == "POST" and draft.key == _form_key(request):
        return _onward(request, draft, draft.led_to)
    try:
        editing = Editing.open(campaign, draft, request.GET)
    except (LookupError, Refusal):
        messages.warning(request, "That part is no longer in the draft, so nothing was changed.")
        return go(request, draft.get_absolute_url())
    if request.method == "GET":
        return _page(request, editing, editing.form())
    form = editing.form(request.POST)
    if request.POST.get("seen") != editing.seen:
        return _conflict(request, editing, form)
    try:
        if request.POST.get("do") == "remove" or form.is_valid():
            form.apply()
            url = editing.press(request.POST)
            save_draft(
                draft=draft,
                data=editing.root.data,
                actor=viewer(request),
                key=_form_key(request),
                led_to=url,
            )
            return _onward(request, draft, url)
    except Refusal as refusal:
        editing = Editing.open(campaign, draft, request.GET)
        form = editing.form(request.POST)
        form.add_error(None, str(refusal))
        return _page(request, editing, form, 409 if isinstance(refusal, Stale) else 422)
    return _page(request, editing, form, 422)


def _onward(request: HttpRequest, draft: RuleDraft, url: str) -> HttpResponse:
    """Inside the editor htmx follows the redirect and swaps the page."""
    if url.partition("?")[0] == draft.get_absolute_url():
        return HttpResponseRedirect(url)
    return go(request, url)


def _conflict(request: HttpRequest, editing: Editing, form: PartForm) -> HttpResponse:
    """Keeps what was typed, and says what saving it again would replace."""
    mine = Editing.open(editing.campaign, editing.draft, request.GET)
    typed, replaced = mine.form(request.POST), []
    if not mine.is_new and typed.is_valid():
        typed.apply()
        theirs, ours = editing.node.finished(), mine.node.finished()
        replaced = differences(theirs, ours, form.rules, form.rules) if theirs and ours else []
    who = editing.draft.editor or "Another arbiter"
    if who == request.user:
        who = "You, on another page,"
    form.add_error(
        None,
        f"{who} changed this while you had it open, so nothing was saved. "
        "What you typed is still here, and saving again puts it in place of theirs.",
    )
    form.add_error(None, forms.ValidationError([f"It would change {each}" for each in replaced]))
    return _page(request, editing, form, 409)


def _page(
    request: HttpRequest, editing: Editing, form: PartForm, status: int = 200
) -> HttpResponse:
    node, reader = editing.node, Reader(form.rules, form.rule)
    value = None if editing.is_new else node.finished()
    context: dict[str, Any] = {
        "campaign": editing.campaign,
        "draft": editing.draft,
        "editing": editing,
        "form": form,
        "heading": heading_of(node, reader),
        "noun": noun_of(node.slot.model if node.slot else node.model),
        "crumbs": [heading_of(each, reader) for each in node.lineage[:-1]],
        "parent_url": editing.url(node.parent) if node.parent else "",
        "sentence": reader.sentence(value) if value else "",
        "usual_blocks": usual_blocks(form),
        "rare_blocks": rare_blocks(form),
        "sections": sections(form),
        "can_split": can_split(node),
        "can_move": len(node.siblings) > 1 and not issubclass(node.model, Band),
        "can_try": can_try(form.rule),
        "in_force": editing.campaign.rules.named(editing.draft.kind, editing.draft.slug),
        "draft_token": digest([editing.draft.body]),
        **({} if node.parent else _prospects(editing)),
    }
    if "rows" in context:
        context["row_lines"] = list(zip(context["sections"][0].lines, context["rows"], strict=True))
    response = render(request, "rulebook/edit.html", context, status=status)
    here = request.get_full_path()
    if is_htmx(request) and not request.headers.get("HX-Current-URL", "").endswith(here):
        return reswap(push_url(response, here), "outerHTML show:window:top")  # type: ignore[arg-type]
    return response


def _prospects(editing: Editing) -> dict[str, Any]:
    """What stands in the way of publishing, and a table's odds."""
    found, table = editing.problems(), editing.root.finished()
    context: dict[str, Any] = {"problems": [(each, address_of(each.path)) for each in found]}
    if isinstance(table, Table):
        rules = editing.rules()
        context |= {"table": table, "rows": row_odds(table, rules)}
        context["outlook"] = [] if found else outlook(table, rules)
    return context


@require_POST
def live_odds(request: HttpRequest, pk: int, kind: str, slug: str) -> HttpResponse:
    """A table's odds and problems with its ranges as they are being typed. Nothing is saved."""
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    try:
        editing = Editing.open(campaign, draft_or_404(campaign, kind, slug), request.GET)
    except (LookupError, Refusal):
        return HttpResponse(status=204)
    form = editing.form(request.POST)
    if request.POST.get("seen") != editing.seen or not form.is_valid():
        return HttpResponse(status=204)
    form.apply()
    return render(request, "injuries/live_odds.html", _prospects(editing))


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
