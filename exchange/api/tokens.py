"""The page that makes and revokes personal tokens. It does not load the API."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.crypto import salted_hmac
from django.views.decorators.http import require_http_methods

from campaigns.access import viewer
from campaigns.forms.fields import IdField
from campaigns.models.accounts import new_token, token_digest
from campaigns.views.form_pages import form_page, posted, refusals_on, sent_before
from rules.core.refusal import Refusal

MOST_TOKENS = 20


class TokenForm(forms.Form):
    name = forms.CharField(max_length=100, label="What it is for")


class RevokeForm(forms.Form):
    revoke = IdField()


@require_http_methods(["GET", "POST"])
def tokens(request: HttpRequest) -> HttpResponse:
    user = viewer(request)
    if (revoking := RevokeForm(request.POST)).is_valid():
        user.api_tokens.filter(pk=revoking.cleaned_data["revoke"]).delete()
        return redirect(request.path)
    form = TokenForm(posted(request))
    secret = ""
    with refusals_on(form):
        if form.is_valid():
            secret = _make_token(request, form.cleaned_data["name"])
            form = TokenForm()
    held = user.api_tokens.all()
    return form_page(request, "exchange/archive/tokens.html", form, tokens=held, secret=secret)


def _make_token(request: HttpRequest, name: str) -> str:
    """Derived from the form's key, so that a second tap shows the same token."""
    held, key = viewer(request).api_tokens, request.POST.get("key") or new_token()
    secret = salted_hmac(
        "api-token", f"{request.session.session_key}/{key}", algorithm="sha256"
    ).hexdigest()
    if held.filter(digest=token_digest(secret)).exists():
        return secret
    if held.count() >= MOST_TOKENS:
        raise Refusal(f"You can have {MOST_TOKENS} tokens. Revoke one first.")
    if sent_before(request):
        raise Refusal("The token that this form made has been revoked. Make a new one below.")
    held.get_or_create(digest=token_digest(secret), defaults={"name": name})
    return secret
