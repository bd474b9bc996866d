import gzip
import logging
import threading
from datetime import timedelta
from io import BytesIO

import pytest
from django.db import OperationalError, connection, transaction
from django.urls import reverse
from django.utils import timezone

from battles.services.battles import record_result
from club.models.nights import CalendarFeed
from club.models.notices import Channel, Mailbox, Notice
from club.notices.chat import HOSTS, read_address
from club.notices.courier import Courier
from club.services.calendar import open_feed, revoke_feed
from club.services.channels import choose_topics, connect_channel, post_digest, retry_notices
from club.services.mailboxes import choose_mail_topics, confirm_address, give_address
from club.services.pairings import draw_and_announce
from exchange.archive.reading import read_archive
from mordheim_site.storage.backups import back_up
from mordheim_site.storage.restoring import restore
from rules.core.refusal import Refusal
from tests.battles.club import DEAD, Club, injury, with_winner
from tests.chronicle.staging import undo
from tests.club.chat import DISCORD_WEBHOOK, SECRET, SLACK_WEBHOOK, TELEGRAM_TOKEN, deliver
from tests.club.staging import a_night, connect
from tests.exchange.test_archive import archive_of
from tests.factories import CampaignFactory, fresh

FRITZ_DIES = {"out": ["fritz"], "dice": {injury("fritz"): DEAD}}


@pytest.mark.parametrize(
    "address",
    [
        "http://discord.com/api/webhooks/1/x",
        "https://discord.com.example.org/api/webhooks/1/x",
        "https://discord.com@example.org/api/webhooks/1/x",
        "https://example.org/https://discord.com/api/webhooks/1/x",
        "https://discord.com:8443/api/webhooks/1/x",
        "https://discord.com/api/webhooks/1/../../users",
        "https://discord.com/api/webhooks/1/x\n",
        "https://hooks.slack.com.example.org/services/a/b/c",
        "https://hooks.slack.com/services/a/b/c?next=x",
        "https://localhost/services/a/b/c",
        "1:x@example.org/",
        "1:x/../y",
    ],
)
@pytest.mark.parametrize("service", HOSTS)
def test_an_address_that_is_not_the_services_own_is_refused(service, address):
    with pytest.raises(Refusal, match="That is not a"):
        read_address(service, address, "-1")


def test_each_service_is_sent_its_own_shape_and_nobody_is_pinged(club, chat):
    connect(club.campaign, "discord", f"{DISCORD_WEBHOOK}?thread_id=9")
    connect(club.campaign)
    connect(club.campaign, "telegram", TELEGRAM_TOKEN, chat="-100")

    a_night(club.campaign, place="@everyone <@1> <!channel> [a](b) & **c**")
    deliver()

    (discord, to_discord), (slack, to_slack), (telegram, to_telegram) = chat.taken
    assert discord == f"/api/webhooks/1234/{SECRET}?wait=true&thread_id=9"
    assert (slack, telegram) == (f"/services/T01/B02/{SECRET}", f"/bot5678:{SECRET}/sendMessage")
    assert to_discord["allowed_mentions"] == {"parse": []}
    assert r"\[a\](b) & \*\*c\*\*" in to_discord["content"]
    assert ("<" not in to_slack["text"], to_slack["mrkdwn"]) == (True, False)
    assert (to_telegram["chat_id"], "parse_mode" in to_telegram) == ("-100", False)
    for text in chat.texts:
        assert "everyone" in text
        assert not any(ping in text for ping in ("@everyone", "@1", "<!channel"))


def test_a_long_notice_goes_in_parts_that_discord_takes(club, chat):
    connect(club.campaign, "discord", DISCORD_WEBHOOK)

    a_night(club.campaign, note="*" * 1000, place="_" * 200)
    deliver()

    assert max(map(len, chat.texts)) <= 2000
    assert "".join(chat.texts).count("*") == 1000


def test_a_result_a_death_and_a_late_aftermath_are_posted(club, chat):
    connect(club.campaign)
    battle = club.start(club.theirs, club.ours, ["fritz"])
    club.settle(battle, club.ours, FRITZ_DIES["dice"])

    deliver()
    result, death = chat.texts
    assert f"{club.theirs} beat {club.ours}" in result
    assert f"Fritz of {club.ours} is dead" in death

    deliver(later=True)
    assert chat.texts[2].endswith(f"owed for battle 1\n{club.theirs} ({club.theirs.player})")


def test_nobody_is_reminded_of_an_aftermath_that_is_done(club, chat):
    connect(club.campaign)
    club.fight(club.ours, club.theirs)

    deliver(later=True)

    assert len(chat.texts) == 1


def test_only_the_chosen_topics_are_posted_and_a_draw_only_once(club, chat):
    connect(club.campaign)
    who = {"campaign": club.campaign, "actor": club.arbiter}
    choose_topics(service="slack", topics=["pairings"], **who)

    club.fight(club.theirs, club.ours, **FRITZ_DIES)
    for _ in range(2):
        draw_and_announce(chapter=1, present=[club.ours.pk, club.third.pk], **who)
    deliver(later=True)

    [text] = chat.texts
    assert "Pairings for chapter 1" in text
    assert f"{club.ours} ({club.ours.player}) against {club.third}" in text


def test_an_action_that_is_rolled_back_tells_nobody(club):
    connect(club.campaign)

    with transaction.atomic():
        club.start(club.ours, club.theirs)
        assert Notice.objects.exists()
        transaction.set_rollback(True)

    assert not Notice.objects.exists()


@pytest.mark.slow
def test_old_news_is_not_told_again(club, chat):
    connect(club.campaign)
    battle = club.start(club.ours, club.theirs, ["fritz", "otto"])
    record_result(battle=battle, record=with_winner(battle.record, club.theirs), actor=club.arbiter)
    club.settle(battle, club.ours, FRITZ_DIES["dice"])
    undo(club.ours)
    for band in (club.ours, club.theirs):
        club.settle(battle, band, FRITZ_DIES["dice"])
    club.amend(battle, {injury("otto"): DEAD})
    club.confirm(battle)
    read_archive(BytesIO(archive_of(club.campaign)), club.arbiter)

    deliver(later=True)

    assert not club.roster().has("otto")
    assert (len(chat.texts), "".join(chat.texts).count("is dead")) == (2, 1)


@pytest.mark.slow
@pytest.mark.parametrize("down", [None, 503, 429])
def test_what_waited_arrives_once_and_in_order_when_the_chat_is_back(
    club, chat, client_of, down, caplog
):
    caplog.set_level(logging.DEBUG)
    connect(club.campaign)
    chat.status = down
    club.fight(club.theirs, club.ours, **FRITZ_DIES)
    assert chat.asked == []

    deliver()
    deliver()
    assert len(chat.asked) == 1
    pages = [
        reverse(name, args=[club.campaign.pk]) for name in ("campaign-home", "desk", "notices")
    ]
    shown = [client_of(club.arbiter).get(page).text for page in pages]
    assert all("not been delivered" in page for page in shown[:2])
    assert "not been delivered" not in client_of(club.ours.player).get(pages[0]).text
    assert "was not delivered" in caplog.text
    assert SECRET not in "".join([*shown, caplog.text])

    chat.status = 200
    deliver(later=True)
    deliver(later=True)
    assert ["beat" in text for text in chat.texts] == [True, False]
    assert "not been delivered" not in client_of(club.arbiter).get(pages[0]).text


def test_a_chat_that_asks_for_a_pause_gets_it_and_none_is_tried_for_ever(club, chat):
    connect(club.campaign)
    a_night(club.campaign)
    chat.status, chat.headers = 429, {"Retry-After": "600"}

    deliver()
    assert Notice.objects.get().due > timezone.now() + timedelta(minutes=9)

    Notice.objects.update(created=timezone.now() - timedelta(days=3))
    deliver(later=True)
    assert Notice.objects.get().state == "failed"


@pytest.mark.parametrize("status", [302, 307, 404])
def test_a_redirect_or_a_refusal_is_final_until_an_arbiter_tries_again(club, chat, status):
    connect(club.campaign)
    a_night(club.campaign)
    chat.status, chat.headers = status, {"Location": f"{chat.url}/elsewhere"}

    deliver()
    deliver(later=True)
    assert (len(chat.asked), Notice.objects.get().state) == (1, "failed")

    chat.status = 200
    retry_notices(campaign=club.campaign, actor=club.arbiter)
    deliver()
    assert len(chat.taken) == 1


def test_a_notice_that_was_sent_but_not_recorded_is_not_sent_again(club, chat):
    connect(club.campaign)
    a_night(club.campaign)
    courier = Courier()

    def busy(execute, sql, *more):
        if chat.taken:
            raise OperationalError("database is locked")
        return execute(sql, *more)

    # The failure is raised above the database, whose transaction is still sound.
    with connection.execute_wrapper(busy), pytest.raises(OperationalError):
        courier.deliver_all()
    transaction.set_rollback(False)
    Notice.objects.update(due=timezone.now())
    courier.deliver_all()

    assert (len(chat.taken), Notice.objects.get().state) == (1, "sent")


@pytest.mark.slow
def test_couriers_that_race_send_each_notice_once(transactional_db, chat):
    campaign = CampaignFactory()
    connect(campaign)
    for number in range(12):
        a_night(campaign, place=f"Table {number}")
    together = threading.Barrier(4)

    def work():
        together.wait()
        try:
            deliver()
        finally:
            connection.close()

    couriers = [threading.Thread(target=work) for _ in range(4)]
    for step in (threading.Thread.start, threading.Thread.join):
        for courier in couriers:
            step(courier)

    assert [text.split()[-1] for text in chat.texts] == [str(number) for number in range(12)]


@pytest.mark.slow
def test_the_secret_is_in_no_page_archive_or_pack(club, client_of):
    client, url = client_of(club.arbiter), reverse("notices", args=[club.campaign.pk])

    refused = client.post(url, {"do": "connect:discord", "address": SLACK_WEBHOOK})
    saved = client.post(url, {"do": "connect:slack", "address": SLACK_WEBHOOK}, follow=True)

    assert (refused.status_code, "Slack is connected" in saved.text) == (422, True)
    pack = client.get(reverse("export-pack", args=[club.campaign.pk])).getvalue()
    for content in (
        refused.content,
        saved.content,
        gzip.decompress(archive_of(club.campaign)),
        pack,
    ):
        assert SECRET.encode() not in content


@pytest.mark.slow
def test_a_restore_keeps_the_chat_and_resends_and_revives_nothing(
    transactional_db, settings, tmp_path
):
    settings.BACKUP_DIR = tmp_path / "backups"
    campaign = CampaignFactory()
    user = campaign.arbiter
    connect_channel(campaign=campaign, service="slack", address=SLACK_WEBHOOK, actor=user)
    confirm_address(token=give_address(user=user, address="a@example.org", topics=["deaths"]).token)
    open_feed(user=user)
    a_night(campaign)
    back_up(tmp_path / "backup")
    revoke_feed(user=user)
    choose_mail_topics(user=user, topics=[])

    restore(tmp_path / "backup", verify=False)

    assert SECRET.encode() not in (tmp_path / "backup").read_bytes()
    assert Channel.objects.get().secret.endswith(SECRET)
    assert (campaign.nights.count(), Notice.objects.count(), CalendarFeed.objects.count()) == (
        1,
        0,
        0,
    )
    assert (Mailbox.objects.get().confirmed, Mailbox.objects.get().topics) == (True, [])


def test_the_digest_can_be_copied_with_no_chat_and_posted_with_one(db, chat, client_of):
    club = Club(name="Ashes @here")
    battle = club.start(club.theirs, club.ours, ["fritz"])
    club.settle(battle, club.ours, FRITZ_DIES["dice"])
    a_night(club.campaign, place="The Cellar")

    page = client_of(club.ours.player).get(reverse("digest", args=[club.campaign.pk]))

    text = page.context["text"]
    assert f"Results\n{club.theirs} beat {club.ours} (Skirmish)" in text
    assert f"Deaths\nFritz of {club.ours} is dead" in text
    assert f"Aftermaths owed\n{club.theirs} ({club.theirs.player}), for battle 1" in text
    assert f"Standings\n1. {club.theirs}" in text
    assert "Place: The Cellar" in text and "@here" not in text
    connect(club.campaign)
    for _ in range(2):
        post_digest(campaign=fresh(club.campaign), actor=club.arbiter, key="once")
    deliver()
    assert ["Fritz" in posted for posted in chat.texts] == [True]
