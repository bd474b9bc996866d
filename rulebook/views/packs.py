"""Exporting and importing rule packs."""

import zlib
from base64 import b64decode, b64encode
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_GET, require_http_methods

from campaigns.access import campaign_for_arbiter_or_404, campaign_or_404, viewer
from campaigns.models.campaign import Campaign
from campaigns.views.form_pages import form_page
from rulebook.editing.nodes import slug_for
from rulebook.packing import pack_of
from rulebook.proposals import pack_name, proposal_of_pack
from rulebook.views.publishing import review
from rules.authoring.packs import MAX_BYTES, read_pack, write_pack
from rules.core.refusal import Refusal


@require_GET
def export_pack(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_or_404(viewer(request), pk)
    name = f"{slug_for(campaign.name, 'campaign')}.rules.yaml"
    return HttpResponse(
        write_pack(pack_of(campaign)),
        content_type="application/yaml",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


def _folded(source: bytes) -> str:
    """Compressed, since a pack may be larger than a form."""
    return b64encode(zlib.compress(source)).decode()


def _unfolded(content: str) -> bytes:
    return zlib.decompressobj().decompress(b64decode(content), MAX_BYTES + 1)


class PackForm(forms.Form):
    """The review sends back the file that it showed, so nothing is kept in between."""

    file = forms.FileField(
        label="Rule pack", required=False, widget=forms.FileInput({"accept": ".yaml,.yml"})
    )
    content = forms.CharField(widget=forms.HiddenInput, required=False)
    options = forms.BooleanField(
        label="Take its campaign options too", required=False, initial=True
    )

    def __init__(self, campaign: Campaign, *sent: Any) -> None:
        super().__init__(*sent)
        self.campaign = campaign

    def clean(self) -> None:
        data: Any = self.cleaned_data
        if self.errors:
            return
        if not (data["file"] or data["content"]):
            raise forms.ValidationError("Choose the file of a rule pack.")
        try:
            upload = data["file"]
            self.source = upload.read(MAX_BYTES + 1) if upload else _unfolded(data["content"])
            self.pack = read_pack(self.source)
            self.proposal = proposal_of_pack(self.pack, self.campaign, with_options=data["options"])
        except Refusal as refusal:
            raise forms.ValidationError(f"{refusal} Nothing was imported.") from refusal
        except (ValueError, zlib.error) as error:
            raise forms.ValidationError("The pack did not arrive. Choose it again.") from error


@require_http_methods(["GET", "POST"])
def import_pack(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    sent = (request.POST, request.FILES) if request.method == "POST" else ()
    form = PackForm(campaign, *sent)
    if not form.is_valid():
        megabytes = MAX_BYTES // 10**6
        return form_page(
            request, "rulebook/import.html", form, campaign=campaign, megabytes=megabytes
        )
    name, with_options = pack_name(form.pack), form.cleaned_data["options"]
    return review(
        request,
        campaign,
        form.proposal,
        note=f"Imported {name}",
        then=reverse("house-rules", args=[pk]),
        title=f"Import {name}",
        button="Import it",
        back=request.path,
        carried={
            "content": _folded(form.source),
            "options": "on" if with_options else "",
        },
    )
