"""A person's e-mail address, and the pages that its mail links to."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns.access import viewer
from campaigns.views.form_pages import dead_link, form_page, posted, refusals_on
from club.forms.notices import AddressForm, ForgottenForm, TopicsForm
from club.models.notices import Mailbox
from club.services import mailboxes


def mail_settings(request: HttpRequest) -> HttpResponse:
    user, verb = viewer(request), request.POST.get("do")
    mailbox = Mailbox.objects.filter(user=user).first()
    if not (settings.SENDS_MAIL or mailbox):
        raise Http404
    if verb == "remove":
        mailboxes.remove_address(user=user)
        messages.success(request, "Your address is removed.")
        return redirect("mail" if settings.SENDS_MAIL else "account")
    saved = {"topics": mailbox.topics} if mailbox else {}
    topics = TopicsForm(request.POST if verb == "topics" else None, initial=saved, auto_id="now_%s")
    with refusals_on(topics):
        if topics.is_valid():
            mailboxes.choose_mail_topics(user=user, **topics.cleaned_data)
            messages.success(request, "Your choice is saved.")
            return redirect("mail")
    form = AddressForm(request)
    form.is_bound, form.initial = form.is_bound and verb != "topics", saved
    with refusals_on(form):
        if form.is_valid():
            given = form.cleaned_data
            mailbox = mailboxes.give_address(
                user=user, address=given["address"], topics=given["topics"]
            )
            done = "is saved" if mailbox.confirmed else "will get a link that confirms it"
            messages.success(request, f"{mailbox.address} {done}.")
            return redirect("mail")
    context = {"form": form, "topics": topics, "mailbox": mailbox}
    return render(
        request, "club/mail.html", context, status=422 if form.errors or topics.errors else 200
    )


@login_not_required
def confirm_mail(request: HttpRequest, token: str) -> HttpResponse:
    """Opening the link changes nothing, since mail scanners open links too."""
    mailbox = Mailbox.objects.filter(token=token).first()
    if mailbox is None:
        return dead_link(request, "Sign in, and give your address again.")
    form = Form(posted(request))
    with refusals_on(form):
        if form.is_valid():
            mailboxes.confirm_address(token=token)
            return redirect(request.path)
    return form_page(request, "club/confirm_mail.html", form, mailbox=mailbox)


@login_not_required
def stop_mail(request: HttpRequest, token: str) -> HttpResponse:
    mailbox = Mailbox.objects.filter(token=token).first()
    if mailbox is None:
        return dead_link(request, "Its address has been removed or replaced, and gets no mail.")
    if request.method != "POST":
        return render(request, "club/stop_mail.html", {"mailbox": mailbox})
    if request.POST.get("do") == "remove":
        mailboxes.remove_address(user=mailbox.user)
        return render(request, "club/stop_mail.html", {"mailbox": None})
    mailboxes.choose_mail_topics(user=mailbox.user, topics=())
    return redirect(request.path)


@login_not_required
def forgotten_password(request: HttpRequest) -> HttpResponse:
    if not settings.SENDS_MAIL:
        raise Http404
    form = ForgottenForm(posted(request))
    with refusals_on(form):
        if form.is_valid():
            mailboxes.ask_for_password_link(**form.cleaned_data)
            messages.success(
                request, "If an account has confirmed that address, a link is on its way to it."
            )
            return redirect("forgotten-password")
    return form_page(request, "club/forgotten.html", form)
