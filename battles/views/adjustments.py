from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from battles.forms.adjustments import WARBAND_FORMS, WARRIOR_FORMS
from campaigns.access import require_arbiter, viewer
from campaigns.views.form_pages import refusals_on
from warbands.access import warband_or_404
from warbands.views.acting import act


def adjust(request: HttpRequest, pk: int) -> HttpResponse:
    """The warband's adjustments, or with `?warrior=ID` one warrior's."""
    warband = warband_or_404(viewer(request), pk)
    require_arbiter(warband.campaign, "adjust a roster")
    roster, warrior_id = warband.roster, request.GET.get("warrior", "")
    if warrior_id and not roster.has(warrior_id):
        dead = [gone.name for gone in roster.fallen if (gone.id, gone.fate) == (warrior_id, "dead")]
        cause = f" {dead[0]} is dead." if dead else ""
        messages.info(request, f"That warrior is no longer with {warband.name}.{cause}")
        return redirect("adjust", pk)
    form_classes = WARRIOR_FORMS if warrior_id else WARBAND_FORMS
    sent = None
    for form_class in form_classes:
        if form_class.slug == request.POST.get("adjustment"):
            sent = form_class(warband, warrior_id, request.POST)
            with refusals_on(sent):
                if sent.is_valid():
                    return act(request, warband, sent.action(), reason=sent.cleaned_data["reason"])
    forms = [
        sent if isinstance(sent, form_class) else form_class(warband, warrior_id)
        for form_class in form_classes
    ]
    group, warrior = roster.find(warrior_id) if warrior_id else (None, None)
    context = {
        "campaign": warband.campaign,
        "warband": warband,
        "roster": roster,
        "group": group,
        "warrior": warrior,
        "forms": [form for form in forms if form.offered or form.is_bound],
    }
    status = 422 if request.method == "POST" else 200
    return render(request, "battles/history/adjust.html", context, status=status)
