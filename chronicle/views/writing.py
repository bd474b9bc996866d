"""The pages on which the story is written."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.access import campaign_for_arbiter_or_404, viewer
from campaigns.models.campaign import Campaign
from campaigns.views.form_pages import form_page, posted, refusals_on
from chronicle import writing
from chronicle.forms import BiographyForm, BriefingForm, PostForm
from chronicle.models import PROLOGUE, Briefing, Post
from pictures.forms import uploaded
from pictures.store import quota_in_words
from warbands.access import warband_to_run_or_404
from warbands.services.likeness import write_biography


def _chapters(campaign: Campaign) -> range:
    """The chapters that can have a briefing. Without shared rounds, no chapter is everybody's."""
    options = campaign.rules.options
    if options.chapter_mode != "shared_rounds":
        return range(0)
    return range(1, max(options.chapters, campaign.chapter + 1) + 1)


@require_safe
def story(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    written = {briefing.chapter: briefing for briefing in campaign.briefings.all()}
    context = {
        "campaign": campaign,
        "prologue": written.get(PROLOGUE),
        "chapters": [(number, written.get(number)) for number in _chapters(campaign)],
        "posts": campaign.posts.defer("text").order_by("-created"),
        "quota": quota_in_words(campaign),
    }
    return render(request, "chronicle/writing/story.html", context)


@require_http_methods(["GET", "POST"])
def briefing(request: HttpRequest, pk: int, chapter: int) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    if chapter != PROLOGUE and chapter not in _chapters(campaign):
        raise Http404
    saved = campaign.briefings.filter(chapter=chapter).first() or Briefing()
    initial = {"title": saved.title, "text": saved.text}
    form = BriefingForm(posted(request), uploaded(request), initial=initial, shown=saved.picture)
    if chapter == PROLOGUE:
        form.fields["title"].label = "Subtitle"
    with refusals_on(form):
        if form.is_valid():
            writing.write_briefing(
                campaign=campaign, chapter=chapter, actor=viewer(request), **form.changes()
            )
            messages.success(request, "Saved.")
            return redirect("story", pk)
    page = "chronicle/writing/briefing.html"
    return form_page(request, page, form, campaign=campaign, chapter=chapter)


@require_http_methods(["GET", "POST"])
def post(request: HttpRequest, pk: int, post_pk: int | None = None) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    saved = None if post_pk is None else get_object_or_404(campaign.posts, pk=post_pk)
    start = saved or Post()
    initial = {"title": start.title, "text": start.text}
    form = PostForm(posted(request), uploaded(request), initial=initial, shown=start.picture)
    with refusals_on(form):
        if form.is_valid():
            key, actor = request.POST.get("key", ""), viewer(request)
            writing.write_post(
                campaign=campaign, post=saved, key=key, actor=actor, **form.changes()
            )
            messages.success(request, "Saved." if saved else "Posted.")
            return redirect("chronicle", pk)
    return form_page(request, "chronicle/writing/post.html", form, campaign=campaign, post=saved)


@require_POST
def delete_post(request: HttpRequest, pk: int, post_pk: int) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    if saved := campaign.posts.filter(pk=post_pk).first():
        writing.delete_post(post=saved, actor=viewer(request))
    messages.success(request, "The post is deleted.")
    return redirect("story", pk)


@require_http_methods(["GET", "POST"])
def biography(request: HttpRequest, pk: int, warrior: str) -> HttpResponse:
    warband = warband_to_run_or_404(viewer(request), pk)
    if not (name := warband.names_of_warriors().get(warrior)):
        raise Http404
    form = BiographyForm(
        posted(request),
        uploaded(request),
        initial={"text": warband.biography(warrior)},
        shown=warband.portraits.get(warrior, ""),
    )
    with refusals_on(form):
        if form.is_valid():
            actor = viewer(request)
            write_biography(warband=warband, warrior=warrior, actor=actor, **form.changes())
            messages.success(request, f"The story of {name} is saved.")
            return redirect("life-story", pk, warrior)
    context = {"campaign": warband.campaign, "warband": warband, "warrior": warrior, "name": name}
    return form_page(request, "chronicle/writing/biography.html", form, **context)
