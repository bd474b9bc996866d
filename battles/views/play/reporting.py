from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from battles.access import battle_or_404, require_recorder
from battles.forms.report import ReportForm
from battles.models.battle import Battle
from battles.rulings import why_report_is_fixed
from battles.services.battles import is_settled, record_result
from battles.views.play.starting import to_rolls
from campaigns.access import viewer
from campaigns.responses import go
from campaigns.views.form_pages import posted
from rules.core.refusal import Refusal, Stale
from rules.scenarios.scoring import recorded_winners, result_words
from rules.scenarios.setting_up import record_with_rolls


class RevisionForm(forms.Form):
    revision = forms.IntegerField()


@require_http_methods(["GET", "POST"])
def battle_report(request: HttpRequest, pk: int) -> HttpResponse:
    user = viewer(request)
    battle = battle_or_404(user, pk)
    require_recorder(battle, user)
    if battle.state == Battle.State.SETTING_UP:
        return to_rolls(request, battle)
    data = posted(request)
    form, seen = ReportForm(record_with_rolls(battle.game), battle.rules, data), RevisionForm(data)
    revision = seen.cleaned_data["revision"] if seen.is_valid() else battle.revision
    if form.is_valid():
        try:
            battle = record_result(
                battle=battle, record=form.amended(), actor=user, revision=revision
            )
        except Refusal as refusal:
            form.add_error(None, str(refusal))
            revision = battle.revision if isinstance(refusal, Stale) else revision
        else:
            return to_aftermath(request, battle)
    context = {
        "campaign": battle.campaign,
        "battle": battle,
        "form": form,
        "revision": revision,
        "fixed": why_report_is_fixed(battle),
        "settled": is_settled(battle),
    }
    return render(request, "battles/report.html", context, status=422 if form.errors else 200)


def to_aftermath(request: HttpRequest, battle: Battle) -> HttpResponse:
    """A player goes to his own warband's aftermath, and anyone else to the battle's page."""
    record, campaign = battle.record, battle.campaign
    messages.success(request, result_words(record, recorded_winners(record) or ()))
    resolves = campaign.viewer_is_arbiter or campaign.rules.options.who_resolves != "arbiters"
    own = campaign.warbands.filter(
        player=request.user.pk, battle=battle.uid, phase="battle"
    ).first()
    if own and resolves:
        return go(request, reverse("aftermath", args=[battle.pk, own.pk]))
    return go(request, battle.get_absolute_url())
