import re
from datetime import timedelta

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaigns.models.accounts import ResetLink
from campaigns.services.password_resets import issue_reset_link
from club.models.nights import CalendarFeed
from club.models.notices import Mailbox, Notice
from club.services.attendance import challenge
from club.services.calendar import open_feed
from club.services.mailboxes import confirm_address, give_address, remove_address
from mordheim_site.mail_server import mail_settings
from rules.core.refusal import Refusal
from tests.chronicle.staging import set_campaign
from tests.club.chat import PostOffice, deliver, running
from tests.club.staging import a_night
from tests.factories import UserFactory, fresh

SITE = "https://club.example.org"
PASSWORD = "twin-tailed comet"
FORGOTTEN = "/accounts/forgotten/"


@pytest.fixture(autouse=True)
def site(settings):
    settings.SITE_URL = SITE


def subscribe(user, *topics):
    mailbox = give_address(user=user, address=f"{user}@example.org", topics=topics)
    confirm_address(token=mailbox.token)
    return mailbox


def link_in(letter, part):
    return re.search(rf"{re.escape(SITE)}(\S*/{part}/\S+)", letter.body)[1]


def test_notices_go_only_to_an_address_that_is_confirmed(club, client_of, mailoutbox):
    user = club.ours.player
    user.set_password(PASSWORD)
    user.save()
    client, typed = client_of(user), {"address": "Pia@example.org", "topics": "nights"}
    assert client.post(reverse("mail"), typed | {"password": "wrong"}).status_code == 422
    assert client.post(reverse("mail"), typed | {"password": PASSWORD}).status_code == 302
    a_night(club.campaign, place="Too early")
    deliver()
    [confirmation] = mailoutbox
    link = link_in(confirmation, "confirm")

    Client().get(link)
    assert not Mailbox.objects.get().confirmed
    Client().post(link)
    a_night(club.campaign, place="The Cellar")
    deliver()

    assert [letter.to for letter in mailoutbox] == [["pia@example.org"]] * 2
    assert "The Cellar" in mailoutbox[1].body


def test_an_old_or_replaced_link_confirms_nothing(db):
    user = UserFactory()
    first = give_address(user=user, address="one@example.org")
    second = give_address(user=user, address="two@example.org")
    Mailbox.objects.update(created=timezone.now() - timedelta(days=8))

    for mailbox in (first, second):
        with pytest.raises(Refusal):
            confirm_address(token=mailbox.token)


def test_one_account_cannot_mail_many_strangers(db):
    user = UserFactory()
    for number in range(5):
        give_address(user=user, address=f"{number}@example.org")

    with pytest.raises(Refusal, match="5 confirmations a day"):
        give_address(user=user, address="more@example.org")


def test_each_mail_says_how_to_stop_them_and_that_stops_what_is_queued(club, mailoutbox):
    subscribe(club.ours.player, "nights")
    a_night(club.campaign)
    deliver()
    [letter] = mailoutbox
    a_night(club.campaign)

    stop = link_in(letter, "stop")
    Client().post(stop, {"do": "stop"})
    deliver()

    assert letter.extra_headers["List-Unsubscribe"] == f"<{SITE}{stop}>"
    assert len(mailoutbox) == 1


def test_a_challenge_or_a_reminder_is_mailed_only_to_those_it_concerns(club, mailoutbox):
    night = a_night(club.campaign)
    for band in (club.ours, club.theirs, club.third):
        subscribe(band.player, "nights", "aftermaths")

    challenge(night=night, warband=club.ours, opponent_id=club.third.pk, actor=club.ours.player)
    club.settle(club.start(club.ours, club.theirs), club.ours)
    deliver(later=True)

    told = {(letter.to[0].split("@")[0], "challenges" in letter.subject) for letter in mailoutbox}
    ours, theirs, third = (str(band.player) for band in (club.ours, club.theirs, club.third))
    assert told == {(ours, True), (third, True), (theirs, False)}


def test_a_forgotten_password_is_set_by_mail_whatever_the_host_header(db, mailoutbox):
    user = UserFactory()
    mailbox = subscribe(user)

    for _ in range(2):
        Client().post(FORGOTTEN, {"address": mailbox.address.upper()}, HTTP_HOST="evil.example")
    deliver()

    [letter] = mailoutbox
    assert "evil" not in letter.body
    link = link_in(letter, "reset")
    assert link.split("/")[-2] not in str(list(Notice.objects.values()))
    Client().post(link, {"password1": PASSWORD, "password2": PASSWORD})
    assert fresh(user).check_password(PASSWORD)


def test_the_form_does_not_tell_who_has_an_account(db, mailoutbox, django_assert_num_queries):
    known = subscribe(UserFactory()).address
    unconfirmed = give_address(user=UserFactory(), address="unconfirmed@example.org").address
    Notice.objects.all().delete()
    answers = set()

    for address in (known, unconfirmed, "nobody@example.org"):
        with django_assert_num_queries(3):
            page = Client().post(FORGOTTEN, {"address": address}, follow=True)
        answers.add(tuple(map(str, page.context["messages"])))
    deliver()

    assert len(answers) == 1
    assert [letter.to for letter in mailoutbox] == [[known]]


def test_removing_an_address_ends_the_link_that_was_mailed_to_it(db):
    mailbox = subscribe(UserFactory())
    Client().post(FORGOTTEN, {"address": mailbox.address})
    deliver()
    assert ResetLink.objects.exists()

    remove_address(user=mailbox.user)

    assert not ResetLink.objects.exists()


def test_without_a_mail_server_none_of_it_shows(db, settings, client_of):
    settings.SENDS_MAIL = False
    client = client_of(UserFactory())

    assert [client.get(url).status_code for url in (reverse("mail"), FORGOTTEN)] == [404, 404]
    assert "mail" not in (Client().get(reverse("login")).text + client.get("/accounts/").text)


def test_a_mail_server_gets_no_header_from_a_player_and_a_refusal_is_retried(club, settings):
    subscribe(club.ours.player, "nights")
    set_campaign(club.campaign, name="Ashes\r\nBcc: eve@example.org")
    a_night(club.campaign)

    with running(PostOffice()) as office:
        for name, value in mail_settings(
            f"smtp://127.0.0.1:{office.port}", "m@example.org"
        ).items():
            setattr(settings, name, value)
        office.verdict = b"451 Later"
        deliver()
        assert club.campaign.notices.undelivered().get().state == "waiting"
        office.verdict = b"250 OK"
        deliver(later=True)

    [letter] = office.letters
    assert (letter["Bcc"], letter["From"]) == (None, "m@example.org")
    assert letter["Subject"].startswith("Ashes Bcc: eve@example.org: Game night")


def test_the_hosts_settings_are_read_or_refused_without_their_password():
    read = mail_settings("smtp+tls://me%40example.org:a%2Fb@mail.example.org", "M <m@example.org>")

    assert (read["EMAIL_HOST_USER"], read["EMAIL_HOST_PASSWORD"]) == ("me@example.org", "a/b")
    assert (read["EMAIL_PORT"], read["EMAIL_USE_TLS"]) == (587, True)
    for url in (
        "mail.example.org",
        "smtp://me:hunter2/x@mail.example.org",
        "smtp://me:1/hunter2@x",
    ):
        with pytest.raises(ImproperlyConfigured, match="MORDHEIM_MAIL_URL") as refusal:
            mail_settings(url, "m@example.org")
        assert "hunter2" not in str(refusal.value)
    with pytest.raises(ImproperlyConfigured, match="MORDHEIM_MAIL_FROM"):
        mail_settings("smtp://mail.example.org", "")


@pytest.mark.parametrize("maker", ["arbiter", "host", "mail"])
def test_only_a_mailed_password_link_leaves_the_address_and_the_feed(club, mailoutbox, maker):
    user, client, mailed = club.ours.player, Client(), maker == "mail"
    mailbox = subscribe(user)
    open_feed(user=user)
    if mailed:
        client.post(FORGOTTEN, {"address": mailbox.address})
        deliver()
        link = re.search(rf"{re.escape(SITE)}(\S+)", mailoutbox[-1].body)[1]
    else:
        issuer = club.campaign.memberships.get(user=club.arbiter) if maker == "arbiter" else None
        link = issue_reset_link(user, issuer=issuer)

    assert ("calendar feed are removed" in client.get(link).text) != mailed
    client.post(link, {"password1": PASSWORD, "password2": PASSWORD})

    assert fresh(user).check_password(PASSWORD)
    assert (Mailbox.objects.exists(), CalendarFeed.objects.exists()) == (mailed, mailed)


@pytest.mark.parametrize("choice", ["keep", "remove"])
def test_a_new_password_asks_whether_the_address_and_the_feed_are_ones_own(db, client_of, choice):
    user, url = UserFactory(), reverse("change-password")
    user.set_password("the old password")
    user.save()
    address = subscribe(user).address
    open_feed(user=user)
    client = client_of(user)
    typed = {"password": "the old password", "password1": PASSWORD, "password2": PASSWORD}

    unanswered = client.post(url, typed)
    assert (unanswered.status_code, address in unanswered.text) == (422, True)
    client.post(url, typed | {"ways_in": choice})

    assert fresh(user).check_password(PASSWORD)
    assert {Mailbox.objects.exists(), CalendarFeed.objects.exists()} == {choice == "keep"}


def test_a_notice_that_is_mailed_again_keeps_its_message_id(club, mailoutbox):
    subscribe(club.ours.player, "nights")
    subscribe(club.theirs.player, "nights")
    a_night(club.campaign)
    deliver()
    # As if the mail server's answers had been lost.
    club.campaign.notices.update(state=Notice.State.WAITING)
    deliver(later=True)

    ids = [letter.message()["Message-ID"] for letter in mailoutbox]
    assert ids[:2] == ids[2:] and len(set(ids)) == 2
