"""Sends requests to a site on 127.0.0.1, and notes how each was answered and how long that took."""

import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from math import ceil
from statistics import median
from typing import NamedTuple
from urllib.parse import urlsplit


class Answer(NamedTuple):
    # None if no answer came.
    status: int | None
    body: bytes = b""

    @property
    def text(self):
        return self.body.decode(errors="replace")

    @property
    def gist(self):
        """Enough of it to explain a failure."""
        return self.text.rpartition("<main")[2][:1500]


class Traffic:
    def __init__(self):
        # (kind, status, seconds) for each request.
        self.requests = []

    def send(self, kind, server, method, path, body, headers):
        began = time.monotonic()
        try:
            port = urlsplit(server.url).port
            with closing(HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
                connection.request(method, path, body, headers)
                response = connection.getresponse()
                answer = Answer(response.status, response.read())
        except (OSError, HTTPException):
            answer = Answer(None)
        self.requests.append((kind, answer.status, time.monotonic() - began))
        return answer

    def statuses(self):
        return Counter((kind, status) for kind, status, _ in self.requests)

    def waits(self):
        """A table of the seconds that each kind of request took."""
        by_kind = defaultdict(list)
        for kind, _, seconds in sorted(self.requests, key=lambda request: request[2]):
            by_kind[kind].append(seconds)
        lines = [f"  {'Waits in seconds':<22}{'requests':>9}{'median':>8}{'95th':>8}{'worst':>8}"]
        for kind, times in sorted(by_kind.items()):
            figures = (median(times), times[ceil(0.95 * len(times)) - 1], times[-1])
            lines.append(f"  {kind:<22}{len(times):>9}" + "".join(f"{s:>8.2f}" for s in figures))
        return "\n".join(lines)


def twice_at_once(send, servers):
    """A double tap, whose halves go to different servers where there are two."""
    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(send, (servers[0], servers[-1])))
