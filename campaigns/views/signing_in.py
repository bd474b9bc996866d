"""The pages that a visitor can open without being signed in."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import authenticate, login
from django.contrib.auth import views as auth_views
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from campaigns.access import role_in, viewer
from campaigns.forms.accounts import NewAccountForm, NewPasswordForm, SignInForm
from campaigns.models.accounts import Invitation, SetupLink, User
from campaigns.services import accounts, members, password_resets
from campaigns.views.form_pages import dead_link, form_page, posted, refusals_on
from rules.core.refusal import Refusal

BACKEND = "django.contrib.auth.backends.ModelBackend"


class SignIn(auth_views.LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(
            open_sign_up=settings.OPEN_SIGN_UP, no_accounts=not User.objects.exists(), **kwargs
        )

    def form_invalid(self, form: Any) -> HttpResponse:
        return self.render_to_response(self.get_context_data(form=form), status=422)


@login_not_required
def first_account(request: HttpRequest, token: str) -> HttpResponse:
    if not SetupLink.objects.matching(token).exists():
        return dead_link(request, "If the site has no account yet, start it again for a new link.")
    form = NewAccountForm(posted(request))
    with refusals_on(form):
        if form.is_valid():
            _sign_up(request, form, lambda u: accounts.create_first_account(token=token, user=u))
            return redirect("campaign-list")
    return form_page(request, "accounts/sign_up.html", form, first=True)


@login_not_required
def sign_up(request: HttpRequest) -> HttpResponse:
    if not settings.OPEN_SIGN_UP:
        raise Http404
    form = NewAccountForm(posted(request))
    with refusals_on(form):
        if form.is_valid():
            _sign_up(request, form, accounts.create_account)
            return redirect("campaign-list")
    return form_page(request, "accounts/sign_up.html", form)


@login_not_required
def join(request: HttpRequest, token: str) -> HttpResponse:
    invitation = Invitation.objects.filter(token=token, expires__gt=timezone.now()).first()
    if invitation is None:
        return dead_link(request, "Ask an arbiter of the campaign for a new invitation.")
    campaign = invitation.campaign
    if request.user.is_authenticated:
        if request.method == "POST":
            members.join(invitation=invitation, user=viewer(request))
        if role_in(campaign, viewer(request)):
            return redirect(campaign)
        return render(request, "campaigns/join.html", {"name": campaign.name})
    form = NewAccountForm(posted(request))
    with refusals_on(form):
        if form.is_valid():
            user = _sign_up(request, form, lambda u: accounts.create_member(invitation, user=u))
            members.join(invitation=invitation, user=user)
            return redirect(campaign)
    return form_page(request, "campaigns/join.html", form, name=campaign.name)


@login_not_required
def reset_password(request: HttpRequest, token: str) -> HttpResponse:
    link = password_resets.usable_reset_link(token)
    if link is None:
        return dead_link(request, "Ask an arbiter, or whoever hosts this site, for a new one.")
    form = NewPasswordForm(posted(request))
    with refusals_on(form):
        if form.is_valid():
            password = form.cleaned_data["password1"]
            login(request, password_resets.reset_password(token=token, password=password), BACKEND)
            messages.success(request, "Your new password is set.")
            return redirect("campaign-list")
    return form_page(request, "accounts/reset_password.html", form, link=link)


def _sign_up(request: HttpRequest, form: NewAccountForm, create: Callable[[User], None]) -> User:
    user = form.unsaved_user()
    try:
        create(user)
    except Refusal:
        # A double tap finds its own account already made, and is simply signed in.
        known = authenticate(request, username=str(user), password=form.cleaned_data["password1"])
        if not isinstance(known, User):
            raise
        user = known
    login(request, user, BACKEND)
    return user
