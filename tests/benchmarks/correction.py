"""Corrects chapter 1 of a long campaign, against the time its reapplied entries took to commit.

Run it with `python -m tests.benchmarks.correction`. It uses a throwaway SQLite database with the
site's own settings, and exits 1 if the correction takes more than twice as long.
"""

import os
import sys
import tempfile
from contextlib import contextmanager
from random import Random
from time import perf_counter
from unittest import mock

WARBANDS, CHAPTERS, SEED, LIMIT = 10, 20, 1, 2


@contextmanager
def timing_commits(seconds):
    """Notes for each entry how long the one transaction that wrote it took."""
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
        transaction.on_commit(lambda: seconds.update({entry.pk: perf_counter() - began}))
        return entry

    with (
        mock.patch.object(transaction.Atomic, "__enter__", timed_enter),
        mock.patch.object(ledger, "record", timed_record),
    ):
        yield


def measure():
    from battles.services import corrections
    from battles.verification import problems
    from mordheim_site.demo.player import random_reply
    from mordheim_site.demo.results import random_result
    from mordheim_site.demo.season import Season

    season, committed = Season(warbands=WARBANDS, chapters=CHAPTERS, seed=SEED), {}
    with timing_commits(committed):
        for _ in season.play():
            pass

    # A wholly different report changes every warband in it, so all their history is reapplied.
    battle, random = season.campaign.battles.filter(chapter=1).earliest("number"), Random(SEED)
    who = {"battle": battle, "actor": season.arbiter}
    corrections.amend_record(record=random_result(battle.record, battle.rules, random), **who)
    while waiting := corrections.plan_of(battle).waiting:
        reply = random_reply(waiting[0].outcome, random)
        corrections.amend_aftermath(warband=waiting[0].warband, reply=reply, **who)
    corrections.decide(kept=None, **who)

    start = perf_counter()
    token = corrections.plan_of(battle).token
    previewed = perf_counter()
    correction = corrections.confirm(preview=token, reason="Benchmark", **who)
    confirmed = perf_counter()

    assert problems() == []
    reapplied = correction.entry.parts.exclude(replaces=None).values_list("replaces", flat=True)
    first_time = sum(committed[pk] for pk in reapplied)
    print(f"{WARBANDS} warbands, {CHAPTERS} chapters, {len(committed)} entries")
    print(f"The {len(reapplied)} reapplied entries took {first_time:.2f} s to commit")
    print(f"Preview {previewed - start:.2f} s, confirmation {confirmed - previewed:.2f} s")
    ratio = (confirmed - start) / first_time
    print(f"Both together took {ratio:.2f} times as long (limit {LIMIT})")
    return ratio


def main():
    import django
    from django.conf import settings
    from django.core.management import call_command

    with tempfile.TemporaryDirectory(prefix="mordheim-benchmark-") as folder:
        if not settings.configured:
            os.environ.pop("DATABASE_URL", None)
            os.environ["MORDHEIM_DATA_DIR"] = folder
            os.environ["DJANGO_SETTINGS_MODULE"] = "mordheim_site.settings"
            django.setup()
            call_command("migrate", verbosity=0)
        return int(measure() > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
