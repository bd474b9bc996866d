from tempfile import TemporaryFile

from django import forms
from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.text import slugify
from django.views.decorators.http import require_GET, require_http_methods

from campaigns.access import campaign_for_arbiter_or_404, viewer
from campaigns.views.form_pages import form_page
from exchange.archive.reading import read_archive
from exchange.archive.writing import write_archive
from rules.core.refusal import Refusal


class ImportForm(forms.Form):
    archive = forms.FileField(label="Campaign archive")


@require_GET
def export_campaign(request: HttpRequest, pk: int) -> FileResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    write_archive(campaign, file)
    file.seek(0)
    name = f"{slugify(campaign.name) or 'campaign'}-{timezone.localdate()}.mordheim"
    return FileResponse(file, as_attachment=True, filename=name)


@require_http_methods(["GET", "POST"])
def import_campaign(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        try:
            campaign = read_archive(form.cleaned_data["archive"], viewer(request))
        except Refusal as refusal:
            form.add_error("archive", f"{refusal} Nothing was imported.")
        else:
            messages.success(request, "Imported. Invite the players, then hand each their warband.")
            return redirect("campaign-members", campaign.pk)
    return form_page(request, "exchange/archive/import.html", form)
