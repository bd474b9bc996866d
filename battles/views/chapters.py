"""An arbiter opens and closes chapters, and ends or reopens the campaign."""

from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from battles.services import chapters
from campaigns.access import campaign_for_arbiter_or_404, viewer
from campaigns.models.campaign import Campaign
from campaigns.responses import go, next_url
from campaigns.views.form_pages import form_page, refusals_on


class ChapterForm(forms.Form):
    chapter = forms.IntegerField(min_value=1)


@require_POST
def open_chapter(request: HttpRequest, pk: int) -> HttpResponse:
    return _change(request, pk, chapters.open_chapter, "open")


@require_POST
def close_chapter(request: HttpRequest, pk: int) -> HttpResponse:
    return _change(request, pk, chapters.close_chapter, "closed")


@require_POST
def return_to_chapter(request: HttpRequest, pk: int) -> HttpResponse:
    return _change(request, pk, chapters.return_to_chapter, "open again")


def _change(request: HttpRequest, pk: int, change: Callable[..., None], now: str) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    form = ChapterForm(request.POST)
    with refusals_on(form):
        if form.is_valid():
            number = form.cleaned_data["chapter"]
            change(campaign=campaign, number=number, actor=viewer(request))
            messages.success(request, f"Chapter {number} is {now}.")
            return _back(request, campaign)
    return form_page(request, "campaigns/chapter_refused.html", form, campaign=campaign)


def end_campaign(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    if request.method != "POST":
        unfinished = campaign.warbands.filter(phase="battle")
        context = {"campaign": campaign, "unfinished": unfinished}
        return render(request, "campaigns/end.html", context)
    chapters.set_ended(campaign=campaign, ended=True, actor=viewer(request))
    messages.success(request, f"{campaign.name} has ended.")
    return redirect(campaign)


@require_POST
def reopen_campaign(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    chapters.set_ended(campaign=campaign, ended=False, actor=viewer(request))
    messages.success(request, f"{campaign.name} is running again.")
    return _back(request, campaign)


def _back(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    return go(request, next_url(request, reverse("campaign-settings", args=[campaign.pk])))
