"""One person's phone. Pages take its session, and the API its token."""

import json
import re
import time
from dataclasses import dataclass, field
from random import Random
from urllib.parse import urlencode
from uuid import uuid4

from tests.stress.traffic import Traffic, twice_at_once

CSRF_TOKEN = "c" * 32
DOUBLE_TAPS = 0.2
REFUSED, STALE, BUSY = 422, 409, 503
# Someone else's write can make a preview stale, and then a person looks again.
MOST_TRIES = 60


@dataclass
class Round:
    """What everyone shares in one round, and the writes that the site has acknowledged in it."""

    servers: list
    traffic: Traffic
    campaign: int
    pause: float
    # The title of each entry by its number, or None where the answer gave none.
    entries: dict = field(default_factory=dict)
    # Whether it was acknowledged, by the id of each tap.
    taps: dict = field(default_factory=dict)
    # By battle, how each model that is down was last marked.
    floored: dict = field(default_factory=dict)
    # How many entries a confirmed correction said that it would drop.
    dropped: int = 0


class Phone:
    def __init__(self, round, way_in, seed):
        self.round, self.way_in, self.random = round, way_in, Random(seed)
        self.revision = "0"

    def pause(self):
        time.sleep(self.random.uniform(0, 2 * self.round.pause))

    def page(self, kind, path, form=None, *, expect=(200,), may_double=False):
        headers = {"Cookie": f"sessionid={self.way_in['session']}; csrftoken={CSRF_TOKEN}"}
        if form is None:
            return self._send(kind, path, None, headers, expect)[0]
        headers |= {
            "Content-Type": "application/x-www-form-urlencoded",
            "HX-Request": "true",
            "X-CSRFToken": CSRF_TOKEN,
        }
        body = urlencode(form, doseq=True)
        answers = self._send(kind, path, body, headers, expect, may_double)
        return min(answers, key=lambda answer: answer.status)

    def api(self, kind, path, data=None, *, may_fail=(), keyed=False, may_double=False):
        """The answer's JSON, or None if its status is one of `may_fail`."""
        headers = {
            "Authorization": f"Bearer {self.way_in['token']}",
            "Content-Type": "application/json",
        }
        if keyed:
            headers["Idempotency-Key"] = uuid4().hex
        body = None if data is None else json.dumps(data)
        answers = self._send(kind, f"/api/v1{path}", body, headers, (200, *may_fail), may_double)
        taken = [json.loads(answer.body) for answer in answers if answer.status == 200]
        assert taken[1:] in ([], taken[:1]), f"A double tap on {path} got two answers: {taken}"
        return taken[0] if taken else None

    def _send(self, kind, path, body, headers, expect, may_double=False):
        """What the site is too busy to take is sent again, as its answer asks."""
        method, servers = "GET" if body is None else "POST", self.round.servers

        def send(server):
            for _ in tries(f"{method} {path}"):
                answer = self.round.traffic.send(kind, server, method, path, body, headers)
                if not (answer.status == BUSY and "busy" in answer.text):
                    break
            assert answer.status in expect, f"{method} {path} got {answer.status}: {answer.gist}"
            return answer

        if may_double and self.random.random() < DOUBLE_TAPS:
            return twice_at_once(send, servers)
        return [send(self.random.choice(servers))]

    def follow(self, path):
        """Polls as an open page does, and draws it again if there is news."""
        query = urlencode({"revision": self.revision, "page": path})
        poll = f"/campaigns/{self.round.campaign}/poll/?{query}"
        if self.page("poll", poll, expect=(204, 302)).status == 302:
            self.revision = re.search(r"poll/\?revision=(\d+)", self.page("page", path).text)[1]

    def choices(self, questions):
        """An answer to each question that is not for dice."""
        answers = {}
        for question in questions:
            values = [option["value"] for option in question["options"] if not option["barred"]]
            if question["kind"] == "choice":
                answers[question["key"]] = self.random.choice(values)
            elif question["kind"] == "picks":
                answers[question["key"]] = self.random.sample(values, question["least"])
        return answers

    def reply(self, questions):
        return {"answers": self.choices(questions), "roll": True}

    def note_entry(self, number, title=None):
        assert number not in self.round.entries, f"Two writes were both told entry {number}."
        self.round.entries[number] = title


def tries(what):
    yield from range(MOST_TRIES)
    raise AssertionError(f"After {MOST_TRIES} tries, {what} was still not done.")
