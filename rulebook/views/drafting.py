"""The steps of every page on which a draft is changed, whichever form it has."""

from contextlib import suppress

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import render
from django_htmx.http import push_url

from campaigns.access import viewer
from campaigns.models.campaign import Campaign
from campaigns.responses import go, is_htmx
from campaigns.rulesets import digest
from rulebook.editing import commands
from rulebook.editing.added import remember_added, way_to_added
from rulebook.editing.drafts import find_draft, save_draft
from rulebook.editing.forms import PartForm
from rulebook.editing.seen import Seen, adds_nothing, laid_over, typed_over
from rulebook.editing.session import Editing
from rulebook.homes import way_home
from rulebook.models.drafts import RuleDraft
from rules.authoring.differences import differences
from rules.core.refusal import Refusal, Stale
from rules.core.words import listed


def draft_or_404(campaign: Campaign, kind: str, slug: str) -> RuleDraft:
    draft = find_draft(campaign, kind, slug)
    if draft is None:
        raise Http404("This campaign has no such rule or draft.")
    return draft


def form_key(request: HttpRequest) -> str:
    """The same for a second tap, but not for other use of a page reached with Back."""
    return digest([request.get_full_path(), sorted(request.POST.lists())])


def edit(
    request: HttpRequest, campaign: Campaign, draft: RuleDraft, editor: type[Editing]
) -> HttpResponse:
    if elsewhere := way_home(request, "edit-rule", campaign.pk, draft.data):
        return elsewhere
    if request.method == "POST" and draft.key == form_key(request):
        return _onward(request, draft.led_to)
    try:
        editing = _open(request, campaign, draft, editor)
    except (LookupError, Refusal):
        return _gone(request, editor.open(campaign, draft, QueryDict()))
    if request.method == "POST":
        return _submit(request, editing)
    if "add" in request.GET and not editing.is_new:
        return HttpResponseRedirect(editing.here)
    return _page(request, editing, editing.form())


def preview(
    request: HttpRequest, campaign: Campaign, draft: RuleDraft, editor: type[Editing]
) -> tuple[Editing, PartForm] | None:
    """The draft with a valid form applied but not saved. None where the page is out of date."""
    try:
        editing = _open(request, campaign, draft, editor)
    except (LookupError, Refusal):
        return None
    if _is_stale(request, editing):
        return None
    form = editing.form(request.POST)
    if form.is_valid():
        form.apply()
        if editing.is_new:
            with suppress(Refusal):
                commands.insert(editing.node)
    return editing, form


def _open(
    request: HttpRequest, campaign: Campaign, draft: RuleDraft, editor: type[Editing]
) -> Editing:
    if way := way_to_added(request):
        with suppress(LookupError):
            return editor.open(campaign, draft, QueryDict(), way)
    seen = Seen.sent_in(request.POST)
    return editor.open(campaign, draft, request.GET, seen.way if seen else None)


def _is_stale(request: HttpRequest, editing: Editing) -> bool:
    seen = Seen.sent_in(request.POST)
    return seen is None or seen.content != editing.content


def _typed(request: HttpRequest) -> dict[str, list[str]]:
    seen = Seen.sent_in(request.POST)
    return typed_over(seen, request.POST) if seen else {}


def _submit(request: HttpRequest, editing: Editing) -> HttpResponse:
    button = request.POST.get("do", "save")
    data: QueryDict = request.POST
    if _is_stale(request, editing):
        current = editing.form()
        data, homeless = laid_over(current, _typed(request))
        only_leaving = button.startswith("back ") and not editing.is_new
        if homeless or not (only_leaving and adds_nothing(current, data)):
            return _conflict(request, editing, data, homeless)
    form, was_new = editing.form(data), editing.is_new
    if button != "remove" and not form.is_valid():
        return _page(request, editing, form, 422)
    try:
        url = editing.press(button, form)
        save_draft(
            draft=editing.draft,
            data=editing.root.data,
            actor=viewer(request),
            key=form_key(request),
            led_to=url,
        )
    except Refusal as refusal:
        editing = _open(request, editing.campaign, editing.draft, type(editing))
        form = editing.form(data)
        form.add_error(None, str(refusal))
        return _page(request, editing, form, 409 if isinstance(refusal, Stale) else 422)
    if was_new and not editing.is_new:
        remember_added(request, editing.node)
    return _onward(request, url)


def _onward(request: HttpRequest, url: str) -> HttpResponse:
    """Inside the editor htmx follows the redirect and swaps the page."""
    if url.partition("?")[0] == request.path:
        return HttpResponseRedirect(url)
    return go(request, url)


def _who(request: HttpRequest, editing: Editing) -> str:
    editor = editing.draft.editor
    return "You, on another page," if editor == request.user else str(editor or "Another arbiter")


def _not_kept(values: list[str]) -> str:
    return f"You had typed {listed(f'“{value[:4000]}”' for value in values)}."


def _gone(request: HttpRequest, whole: Editing) -> HttpResponse:
    """Shows the whole rule, with what was typed for the part so that it can be copied."""
    if Seen.sent_in(request.POST) is None:
        messages.warning(request, "That part is no longer in the draft, so nothing was changed.")
        return go(request, whole.here)
    form = whole.form(laid_over(whole.form(), {})[0])
    who = _who(request, whole)
    form.add_error(None, f"{who} removed or replaced that part, so nothing was saved.")
    typed = _typed(request).values()
    if values := [value for values in typed for value in values if value not in ("", "on")]:
        form.add_error(None, _not_kept(values))
    return _page(request, whole, form, 409)


def _conflict(
    request: HttpRequest, editing: Editing, data: QueryDict, homeless: list[str]
) -> HttpResponse:
    """Shows the part as it now is with what was typed, and says what saving that would change."""
    form = editing.form(data)
    form.add_error(
        None,
        f"{_who(request, editing)} changed this while you had it open, so nothing was saved. "
        "Here it is as it now stands, with what you typed. Check it and save again.",
    )
    mine = _open(request, editing.campaign, editing.draft, type(editing))
    retyped = mine.form(data)
    if not mine.is_new and retyped.is_valid():
        retyped.apply()
        theirs, ours = editing.node.finished(), mine.node.finished()
        for change in differences(theirs, ours, form.rules, form.rules) if theirs and ours else ():
            form.add_error(None, f"It would change {change}")
    if homeless:
        form.add_error(None, f"{_not_kept(homeless)} The part that it was for has gone or changed.")
    return _page(request, editing, form, 409)


def _page(
    request: HttpRequest, editing: Editing, form: PartForm, status: int = 200
) -> HttpResponse:
    response = render(request, editing.template, editing.context(form), status=status)
    if is_htmx(request) and not request.headers.get("HX-Current-URL", "").endswith(editing.here):
        push_url(response, editing.here)["HX-Reswap"] = "outerHTML show:window:top"
    return response
