"""Trying a table or a healing effect, with the table's rolls to tap."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods

from campaigns.access import campaign_for_arbiter_or_404, campaign_or_404, viewer
from injuries.dice_map import dice_map
from rulebook.views.trial import Trial, trial_in_force, trial_of_draft
from rules.core.tables import Table


@require_http_methods(["GET", "POST"])
def try_in_force(request: HttpRequest, pk: int, kind: str, slug: str) -> HttpResponse:
    campaign = campaign_or_404(viewer(request), pk)
    return _page(request, trial_in_force(request, campaign, kind, slug))


@require_http_methods(["GET", "POST"])
def try_draft(request: HttpRequest, pk: int, kind: str, slug: str) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    return _page(request, trial_of_draft(request, campaign, kind, slug))


def _page(request: HttpRequest, trial: Trial | HttpResponse) -> HttpResponse:
    if isinstance(trial, HttpResponse):
        return trial
    if not isinstance(trial.rule, Table):
        return trial.page(request, "injuries/trial.html")
    rolls = dice_map(trial.rule, trial.rules)
    return trial.page(request, "injuries/trial.html", map=rolls, shortcuts="injuries/tap_roll.html")
