"""A person's own account."""

from django.contrib import messages
from django.contrib.auth import logout, update_session_auth_hash
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.access import viewer
from campaigns.forms.accounts import ChangePasswordForm, ConfirmPasswordForm, RenameForm
from campaigns.services import accounts, password_resets
from campaigns.views.form_pages import form_page, posted, refusals_on


def account(request: HttpRequest) -> HttpResponse:
    user = viewer(request)
    form = RenameForm(posted(request), initial={"username": user.username})
    with refusals_on(form):
        if form.is_valid():
            accounts.rename_account(user=user, username=form.cleaned_data["username"])
            messages.success(request, f"You now sign in as {form.cleaned_data['username']}.")
            return redirect("account")
    return form_page(request, "accounts/account.html", form)


def change_password(request: HttpRequest) -> HttpResponse:
    user = viewer(request)
    form = ChangePasswordForm(request)
    if form.is_valid():
        password_resets.change_password(
            user=user,
            password=form.cleaned_data["password1"],
            keep_address=form.cleaned_data.get("ways_in") == "keep",
        )
        update_session_auth_hash(request, user)
        messages.success(
            request, "Your password is changed. Other devices and any API tokens are signed out."
        )
        return redirect("account")
    return form_page(request, "accounts/change_password.html", form)


def delete_account(request: HttpRequest) -> HttpResponse:
    form = ConfirmPasswordForm(request)
    with refusals_on(form):
        if form.is_valid():
            accounts.delete_account(viewer(request))
            logout(request)
            messages.success(request, "Your account is deleted.")
            return redirect("login")
    return form_page(request, "accounts/delete.html", form)
