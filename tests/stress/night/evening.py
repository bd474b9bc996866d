"""Plays the rounds of a club night, and checks what the site holds after each."""

import json
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.stress.night.arbiter import correct_a_roll, keep_exporting
from tests.stress.night.phones import BUSY, REFUSED, STALE, Phone, Round
from tests.stress.night.players import play_table
from tests.stress.traffic import Traffic

# A page that is left open asks for news this many pauses apart.
PAUSES_BETWEEN_POLLS = 4


def play_night(site, servers, empty_site, sizes):
    traffic, archives = Traffic(), site.folder / "archives"
    archives.mkdir()
    rounds = []
    for number in range(sizes.rounds):
        stage = json.loads(_backstage(site, f"set_tables({number})"))
        assert stage["tables"], "No two warbands are fit to fight."
        round = Round(servers, traffic, stage["campaign"], sizes.pause)
        _play(round, stage, archives, sizes)
        _audit(round, site, stage["last_entry"])
        rounds.append(round)
    site.run("verify")
    _backstage(empty_site, f"import_archives(Path({str(archives)!r}))")
    exports = len(list(archives.iterdir()))
    assert json.loads(empty_site.run("verify", "--json").stdout)["campaigns"] == exports
    statuses = Counter(status for _, status, _ in traffic.requests)
    return (
        f"{sizes.rounds} rounds with a correction in each, {len(traffic.requests)} requests "
        f"({statuses[REFUSED]} refused, {statuses[STALE]} stale, {statuses[BUSY]} busy), "
        f"{sum(sum(round.taps.values()) for round in rounds)} taps, "
        f"{sum(len(round.entries) for round in rounds)} entries, "
        f"{exports} exports imported and verified\n{traffic.waits()}"
    )


def _backstage(site, call):
    return site.python(
        f"from pathlib import Path; from tests.stress.night import backstage; backstage.{call}"
    )


def _play(round, stage, archives, sizes):
    tables, arbiter, over = stage["tables"], stage["arbiter"], threading.Event()
    seats = [seat for table in tables for seat in table["seats"]]
    with ThreadPoolExecutor(len(tables) + len(seats) + 2) as pool:
        players = [pool.submit(play_table, round, table, arbiter, sizes) for table in tables]
        others = [
            pool.submit(_look_on, Phone(round, seat["way_in"], seat["warband"]), over)
            for seat in seats
        ]
        seed = stage["last_entry"]
        others.append(pool.submit(keep_exporting, Phone(round, arbiter, seed), archives, over))
        correction = pool.submit(correct_a_roll, Phone(round, arbiter, seed), stage["fought"])
        try:
            for person in (*players, correction):
                person.result()
        finally:
            over.set()
        for person in others:
            person.result()


def _look_on(phone, over):
    page = f"/campaigns/{phone.round.campaign}/{phone.random.choice(['', 'standings/'])}"
    phone.pause()
    while not over.wait(PAUSES_BETWEEN_POLLS * phone.round.pause):
        phone.follow(page)


def _audit(round, site, last_entry):
    sent = site.folder / "taps.json"
    sent.write_text(json.dumps(list(round.taps)))
    stored = json.loads(_backstage(site, f"read_back({last_entry}, Path({str(sent)!r}))"))

    acknowledged = Counter(tap for tap, taken in round.taps.items() if taken)
    assert 2 * len(acknowledged) > len(round.taps), "Most taps were refused."
    assert Counter(stored["taps"]) == acknowledged, "A tap was lost or doubled."
    for battle, floored in round.floored.items():
        assert stored["floored"][str(battle)] == floored, "One tap overwrote another."

    entries = {entry["number"]: entry for entry in stored["entries"]}
    assert not (lost := round.entries.keys() - entries.keys()), f"Entries {lost} were lost."
    unasked = [entry for number, entry in entries.items() if number not in round.entries]
    assert not unasked, f"Nobody was told of these entries, so a write was doubled: {unasked}"
    for number, title in round.entries.items():
        assert title in (None, entries[number]["title"]), f"Entry {number} is another write."
    dropped = [entry for entry in entries.values() if not entry["in_force"]]
    assert len(dropped) <= round.dropped, f"The correction dropped these unannounced: {dropped}"
