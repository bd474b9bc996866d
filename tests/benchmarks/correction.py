"""Corrects chapter 1 of the small campaign, against the time its entries first took to commit.

`play` and `correct` run in a site's own process, and Django is loaded only there.
"""

import json
from contextlib import contextmanager
from io import StringIO
from random import Random
from time import perf_counter
from unittest import mock

from tests.benchmarks.played import SMALL
from tests.benchmarks.report import Table

LIMIT = 2
CORRECT = "from tests.benchmarks.correction import correct; correct()"


@contextmanager
def timing_commits(seconds):
    """Notes by each entry's number how long the one transaction that wrote it took."""
    from django.db import connection, transaction

    from warbands import ledger

    enter, record, began = transaction.Atomic.__enter__, ledger.record, 0.0

    def timed_enter(atomic):
        nonlocal began
        if not connection.in_atomic_block:
            began = perf_counter()
        return enter(atomic)

    def timed_record(*args, **fields):
        entry = record(*args, **fields)
        transaction.on_commit(lambda: seconds.update({entry.number: perf_counter() - began}))
        return entry

    with (
        mock.patch.object(transaction.Atomic, "__enter__", timed_enter),
        mock.patch.object(ledger, "record", timed_record),
    ):
        yield


def play(arguments):
    """Runs `demo`, and prints its JSON with the times of its commits."""
    from django.core.management import call_command

    printed, commits = StringIO(), {}
    with timing_commits(commits):
        call_command("demo", *arguments, "--json", stdout=printed)
    print(json.dumps(json.loads(printed.getvalue()) | {"commits": commits}))


def correct():
    from battles.services import corrections
    from battles.verification import problems
    from campaigns.models.campaign import Campaign
    from mordheim_site.demo.player import random_reply
    from mordheim_site.demo.results import random_result

    # A wholly different report changes every warband in it, so all their history is reapplied.
    campaign, random = Campaign.objects.earliest("pk"), Random(SMALL.seed)
    battle = campaign.battles.filter(chapter=1).earliest("number")
    arbiter = campaign.memberships.filter(role="arbiter").earliest("pk").user
    who = {"battle": battle, "actor": arbiter}
    corrections.amend_record(record=random_result(battle.record, battle.rules, random), **who)
    while waiting := corrections.plan_of(battle).waiting:
        reply = random_reply(waiting[0].outcome, random)
        corrections.amend_aftermath(warband=waiting[0].warband, reply=reply, **who)
    corrections.decide(kept=None, **who)

    start = perf_counter()
    token = corrections.plan_of(battle).token
    correction = corrections.confirm(preview=token, reason="Benchmark", **who)
    seconds = perf_counter() - start

    assert problems() == []
    parts = correction.entry.parts.exclude(replaces=None)
    print(json.dumps([seconds, list(parts.values_list("replaces__number", flat=True))]))


def first_chapter(campaigns):
    """Gives how many targets were missed."""
    seconds, reapplied = json.loads(campaigns.today(SMALL, timed=True).python(CORRECT))
    commits = campaigns.notes(SMALL.name)["commits"]
    table = Table("Correcting chapter 1", "committing", "correcting", "share")
    first_time = sum(commits[str(number)] for number in reapplied)
    table.compare(f"{len(reapplied)} reapplied entries (s)", first_time, seconds, most=LIMIT)
    return table.missed
