"""The outbox as a host runs it: two servers on one database, and a chat that is down."""

import json
import time

from tests.club.chat import SECRET, SLACK_WEBHOOK, Chat, running
from tests.processes import Visitor, free_port

SET_UP = f"""
from club.services.channels import connect_channel
from campaigns.rule_changes import create_campaign
from rules.core.options import Options
user = User.objects.create_user("agatha", password="twin-tailed")
campaign = create_campaign(name="Ashes", options=Options(), arbiter=user)
connect_channel(campaign=campaign, service="slack", address="{SLACK_WEBHOOK}", actor=user)
print('["%s", "%s"]' % (campaign.get_absolute_url(), campaign.today))
"""


def wait_for(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_saves_never_wait_for_the_chat_and_each_notice_arrives_once(ready_site):
    port = free_port()
    site = ready_site(MORDHEIM_CHAT_RELAY=f"http://127.0.0.1:{port}", no_proxy="*")

    with site.serving() as one, site.serving() as other:
        home, today = json.loads(site.python(SET_UP))
        visitors = [Visitor(one.url), Visitor(other.url)]
        for visitor in visitors:
            visitor.post("/accounts/login/", username="agatha", password="twin-tailed")

        def set_nights(*places):
            for visitor, place in zip(visitors, places, strict=True):
                page = visitor.post(
                    f"{home}nights/new/", day=today, time="23:59", hours=1, place=place
                )
                assert "The game night is saved." in page.text

        set_nights("A", "B")
        wait_for(lambda: "Slack could not be reached" in visitors[0].get(home).text)
        chat = Chat(port)
        chat.answering.clear()
        with running(chat):
            wait_for(lambda: chat.asked)
            # These return while the chat is keeping a courier waiting.
            set_nights("C", "D")
            assert chat.taken == []
            chat.answering.set()
            wait_for(lambda: visitors[0].get(f"{home}notices/").text.count(">Sent<") == 5)

    assert [text.split()[-1] for text in chat.texts] == ["here", "A", "B", "C", "D"]
    assert SECRET not in one.log.read_text() + other.log.read_text()
