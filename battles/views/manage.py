"""A warband's place in the campaign: its points, its player, and whether it plays on."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from battles.forms.manage import HandoverForm, PointsForm, ReasonForm
from battles.services.handover import hand_over
from campaigns.access import require_arbiter, viewer
from campaigns.views.form_pages import refusals_on
from rules.market.founding import Disband
from rules.warband.standing import AwardPoints, ReinstateWarband
from warbands.access import warband_or_404
from warbands.models.warband import Warband
from warbands.views.acting import act


@require_http_methods(["GET", "HEAD", "POST"])
def manage_warband(request: HttpRequest, pk: int) -> HttpResponse:
    warband = warband_or_404(viewer(request), pk)
    require_arbiter(warband.campaign)
    asked = request.POST.get("do", "")
    data = {asked: request.POST}
    offered: dict[str, forms.Form] = {
        "award": PointsForm(data.get("award"), auto_id="award_%s"),
        "hand_over": HandoverForm(warband, data.get("hand_over")),
        "retire": ReasonForm(data.get("retire"), auto_id="retire_%s"),
        "reinstate": ReasonForm(data.get("reinstate"), auto_id="reinstate_%s"),
    }
    if form := offered.get(asked):
        with refusals_on(form):
            if form.is_valid():
                return _do(request, warband, asked, form)
    elif request.method == "POST":
        messages.error(request, "Nothing was changed. Use one of the forms below.")
    context = {"campaign": warband.campaign, "warband": warband, "forms": offered}
    status = 422 if request.method == "POST" else 200
    return render(request, "battles/manage.html", context, status=status)


def _do(request: HttpRequest, warband: Warband, asked: str, form: forms.Form) -> HttpResponse:
    values = form.cleaned_data
    if asked == "hand_over":
        hand_over(warband=warband, player=values["player"], actor=viewer(request))
        messages.success(request, f"{warband} is now run by {values['player'] or 'the arbiters'}.")
        return redirect(request.path)
    if asked == "award":
        award = AwardPoints(points=values["points"], why=values["reason"])
        return act(request, warband, award, reason=values["reason"], then=request.path)
    action = Disband() if asked == "retire" else ReinstateWarband()
    return act(request, warband, action, reason=values["reason"], then=request.path)
