"""Clients that read pages and add gold one coin at a time, and the audit of what they wrote."""

import json
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from random import Random
from urllib.parse import urlencode
from uuid import uuid4

from tests.processes import Visitor
from tests.stress.traffic import Traffic, twice_at_once

READ_BACK = """
import json
from campaigns.models.ledger import Entry
from warbands.models.warband import Warband
entries = Entry.objects.filter(reason__startswith={mark!r})
print(json.dumps({{
    "writes": list(entries.values_list("reason", "snapshots__warband")),
    "gold": [(w.pk, w.roster.gold) for w in Warband.objects.exclude(phase="retired")],
}}))
"""


class Club:
    """The clients of one run, and a record of every request that they made."""

    def __init__(self, site, demo):
        self.site, self.demo = site, demo
        # Begins the reason of each write, which tells this run's entries from the rest.
        self.mark = f"Stress {uuid4().hex[:8]} "
        self.gold = dict(self.read_back(site)["gold"])
        self.cookies = {}
        self.sent, self.acknowledged = set(), set()
        self.traffic = Traffic()

    def read_back(self, site):
        return json.loads(site.python(READ_BACK.format(mark=self.mark)))

    def sign_in(self, server):
        visitor = Visitor(server.url)
        visitor.post("/accounts/login/", **self.demo["arbiter"])
        self.cookies = {cookie.name: cookie.value for cookie in visitor.cookies}

    @contextmanager
    def busy(self, servers, clients, *, seconds=600):
        """Keeps the clients at work until the block ends, and for at most `seconds`."""
        stop, deadline = threading.Event(), time.monotonic() + seconds

        def work(random):
            while not stop.is_set() and time.monotonic() < deadline:
                warband = random.choice(list(self.gold))
                step = self.write if random.random() < 0.4 else self.read
                if step(servers, warband, random) is None:
                    time.sleep(0.05)

        with ThreadPoolExecutor(clients) as pool:
            running = [pool.submit(work, Random(len(self.sent) + n)) for n in range(clients)]
            try:
                yield
            finally:
                stop.set()
            for client in running:
                client.result()

    def wait_for_writes(self, count, seconds=120):
        wanted, deadline = len(self.acknowledged) + count, time.monotonic() + seconds
        while len(self.acknowledged) < wanted:
            assert time.monotonic() < deadline, f"No write is taken: {self.traffic.statuses()}"
            time.sleep(0.01)

    def read(self, servers, warband, random):
        home, roster = self.demo["url"], f"/warbands/{warband}/"
        pages = (home, f"{home}standings/", roster, f"{roster}history/")
        return self.request(random.choice(servers), "GET", random.choice(pages))

    def write(self, servers, warband, random):
        """One write in five is a double tap: the same form twice at once, to any server."""
        key = uuid4().hex
        self.sent.add((self.mark + key, warband))
        if random.random() < 0.8:
            return self.send(random.choice(servers), self.mark + key, warband)
        return twice_at_once(lambda server: self.send(server, self.mark + key, warband), servers)[0]

    def send(self, server, reason, warband):
        form = {
            "adjustment": "treasury",
            "gold": 1,
            "reason": reason,
            "key": reason.removeprefix(self.mark),
            "csrfmiddlewaretoken": self.cookies["csrftoken"],
        }
        status = self.request(server, "POST", f"/warbands/{warband}/adjust/", urlencode(form))
        if status == 302:
            self.acknowledged.add((reason, warband))
        return status

    def request(self, server, method, path, body=None):
        headers = {
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            "Content-Type": "application/x-www-form-urlencoded",
        }
        kind = "page" if method == "GET" else "adjustment"
        return self.traffic.send(kind, server, method, path, body, headers).status

    def require_answers(self, *, crashes=False):
        expected = {("page", 200), ("adjustment", 302)}
        if crashes:
            expected |= {("page", None), ("adjustment", None)}
        statuses = self.traffic.statuses()
        assert set(statuses) <= expected, f"Unexpected answers: {statuses}"

    def audit(self, site, promised):
        """Checks that `site` holds each promised write once, and returns every write it holds."""
        found = self.read_back(site)
        stored = Counter(map(tuple, found["writes"]))
        assert promised, "Nothing was written."
        assert not (lost := promised - set(stored)), f"{len(lost)} writes were lost."
        assert set(stored.values()) == {1}, "A write was doubled."
        assert set(stored) <= self.sent, "A write is there that nobody sent."
        coins = Counter(warband for _, warband in stored)
        expected = {warband: gold + coins[warband] for warband, gold in self.gold.items()}
        assert dict(found["gold"]) == expected, "The gold does not match the entries."
        site.run("verify")
        return set(stored)
