"""Deleting a campaign, and bringing it back or erasing it afterwards."""

from django import forms
from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from campaigns.access import campaign_for_arbiter_or_404, viewer
from campaigns.forms.fields import IdField
from campaigns.services import deleting
from campaigns.views.form_pages import form_page, posted, refusals_on


class DeletedForm(forms.Form):
    campaign = IdField()
    do = forms.ChoiceField(choices=[("restore", "Bring it back"), ("erase", "Erase it")])
    name = forms.CharField(required=False, max_length=100)


@require_http_methods(["GET", "HEAD", "POST"])
def delete_campaign(request: HttpRequest, pk: int) -> HttpResponse:
    user = viewer(request)
    if user.deletions.filter(campaign=pk).exists():
        return redirect("deleted-campaigns")
    campaign = campaign_for_arbiter_or_404(user, pk)
    form = forms.Form(posted(request))
    with refusals_on(form):
        if form.is_valid():
            deleting.delete_campaign(campaign=campaign, actor=user)
            messages.success(request, f"{campaign.name} is deleted.")
            return redirect("deleted-campaigns")
    barred = deleting.why_not_delete(campaign)
    return form_page(request, "campaigns/delete.html", form, campaign=campaign, barred=barred)


@require_http_methods(["GET", "HEAD", "POST"])
def deleted_campaigns(request: HttpRequest) -> HttpResponse:
    user, form = viewer(request), DeletedForm(posted(request))
    with refusals_on(form):
        if form.is_valid():
            pk, name = form.cleaned_data["campaign"], form.cleaned_data["name"]
            if form.cleaned_data["do"] == "restore":
                campaign = deleting.restore_campaign(campaign_id=pk, actor=user)
                messages.success(request, f"{campaign.name} is back.")
                return redirect(campaign)
            deleting.erase_campaign(campaign_id=pk, typed_name=name, actor=user)
            messages.success(request, f"{name} is erased.")
            return redirect("campaign-list")
    deletions = user.deletions.select_related("campaign").annotate(
        warband_count=Count("campaign__warbands", distinct=True),
        battle_count=Count("campaign__battles", distinct=True),
    )
    rows = [(row, deleting.protected_until(row)) for row in deletions.order_by("-created")]
    return form_page(request, "campaigns/deleted.html", form, rows=rows)
