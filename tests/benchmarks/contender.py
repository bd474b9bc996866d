"""Does the jobs that `contests` asks for, on the first campaign in this site's database.

The release runs this same file, so it imports only what both have, and each gets its own
`pages` and `workload`. A line of input names a method and its arguments, and a line answers it.
"""

import json
import sys
from functools import cached_property, partial
from itertools import cycle, repeat
from time import perf_counter
from urllib.parse import urlencode
from uuid import uuid4

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.urls import reverse

from battles.services import corrections
from campaigns.models.campaign import Campaign
from tests.benchmarks import pages, workload
from tests.factories import fresh

ITEM = "rope-and-hook"


class Contender:
    def __init__(self):
        self.campaign = Campaign.objects.earliest("pk")
        self.arbiter = self.campaign.memberships.filter(role="arbiter").earliest("pk").user
        self.jobs = {"verify": repeat(partial(pages.verify, self.campaign))}

    def entries(self):
        return self.campaign.entries.count()

    def largest_rosters(self):
        return [warband.pk for warband in workload.sample(self.campaign)]

    def open_pages(self, pks):
        """Readies the jobs that are requests, for these warbands."""
        settings.ROOT_URLCONF = pages.__name__
        call_command("collectstatic", interactive=False, verbosity=0)
        self.warbands = warbands = [self.campaign.warbands.get(pk=pk) for pk in pks]
        read = partial(workload.reading, workload.signed_in(warbands[0].player))
        current = [warband.get_absolute_url() for warband in warbands]
        self.jobs |= {
            "bare": read(["/bare/"]),
            "roster": workload.as_their_players(warbands, current),
            "past_roster": read([warband.head.parent.get_absolute_url() for warband in warbands]),
            "cold_view": workload.uncached(workload.as_their_players(warbands, current)),
            "home": read([self.campaign.get_absolute_url()]),
            "standings": read([reverse("standings", args=[self.campaign.pk])]),
            "deal": self._dealing(),
            "adjustment": self._adjusting(),
        }

    def begin_battles(self):
        warbands = list(map(fresh, self.warbands))
        pairs = list(zip(warbands[::2], warbands[1::2], strict=False))
        playing = [workload.skirmish(pair, ended=False) for pair in pairs[::2]]
        ended = [workload.skirmish(pair, ended=True) for pair in pairs[1::2]]
        self.jobs |= {"tap": workload.tapping(playing), "answer": workload.answering(ended)}

    def seconds(self, job, count):
        return pages.seconds_each(self.jobs[job], count)

    def void_first_battle(self):
        """The seconds of its preview and of its confirmation, and the queries of the latter."""
        who = {"battle": self.campaign.battles.get(number=1), "actor": self.arbiter}
        corrections.set_void(void=True, **who)
        # To warm up, as a server would be. Saving the draft again makes that preview stale.
        _ = corrections.plan_of(who["battle"]).token
        corrections.set_void(void=True, **who)
        queries = []

        def counting(execute, *statement):
            queries.append(None)
            return execute(*statement)

        start = perf_counter()
        token = corrections.plan_of(who["battle"]).token
        previewed = perf_counter()
        with connection.execute_wrapper(counting):
            correction = corrections.confirm(preview=token, reason="Benchmark", **who)
        return {
            "preview": previewed - start,
            "confirmation": perf_counter() - previewed,
            "queries": len(queries),
            "entries": correction.entry.parts.count(),
        }

    def life_story(self):
        # The release has no such module, and is never asked.
        from tests.benchmarks import lives

        call_command("collectstatic", interactive=False, verbosity=0)
        return lives.measure()

    @cached_property
    def _arbiters_client(self):
        return workload.signed_in(self.arbiter)

    def _adjustment(self, warband, query="", **fields):
        url = reverse("adjust", args=[warband.pk]) + query
        return _posting(self._arbiters_client, url, reason="Benchmark", **fields)

    def _dealing(self):
        """A hero's player buys him an item, and then sells it."""
        clients = [workload.signed_in(warband.player) for warband in self.warbands]
        for warband in self.warbands:
            self._adjustment(warband, adjustment="treasury", gold=200)()
        for warband, client in cycle(zip(self.warbands, clients, strict=True)):
            hero = _free_hero(warband)
            url = reverse("equip", args=[warband.pk, hero.id])
            yield _posting(client, url, do=f"buy:{ITEM}")
            bought = fresh(warband).roster.group(hero.id).gear[-1]
            assert bought.item == ITEM
            yield _posting(client, url, do=f"sell:{bought.id}")

    def _adjusting(self):
        """An arbiter gives a warband gold, and then a hero a game to miss, which he takes back."""
        for warband in cycle(self.warbands):
            yield self._adjustment(warband, adjustment="treasury", gold=1)
            hero = _free_hero(warband).members[0]
            for games in (hero.games_to_miss + 1, hero.games_to_miss):
                yield self._adjustment(
                    warband, f"?warrior={hero.id}", adjustment="games", games=games
                )


def _free_hero(warband):
    return next(hero for hero in fresh(warband).roster.heroes if not hero.members[0].captor)


def _posting(client, url, **fields):
    # The page that follows would have shown the last message, and so cleared it.
    client.cookies.pop("messages", None)
    body = urlencode({"key": uuid4().hex, **fields})
    return workload.expecting(302, client.post, url, body, "application/x-www-form-urlencoded")


def serve():
    contender = Contender()
    for line in sys.stdin:
        method, *arguments = json.loads(line)
        print(json.dumps(getattr(contender, method)(*arguments)), flush=True)


if __name__ == "__main__":
    serve()
