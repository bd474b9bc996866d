"""The runs make the assertions. tests/mordheim_site/test_backups.py has a small backup run."""

from types import SimpleNamespace

from tests.stress.runs import run


def test_a_club_night_loses_and_doubles_nothing_and_its_exports_verify(ready_site):
    sizes = SimpleNamespace(warbands=4, chapters=1, rounds=1, taps=4, deals=3, pause=0.2)

    [(_, figures)] = run(["night"], ready_site, sizes)

    for kind in ("tap", "poll", "aftermath answer", "deal", "correction confirm", "export"):
        assert f"\n  {kind}  " in figures


def test_no_write_is_lost_or_doubled_under_load_or_by_a_crash(ready_site):
    sizes = SimpleNamespace(clients=8, seconds=2, kills=1, warbands=2, chapters=1)

    assert list(dict(run(["load", "crash"], ready_site, sizes))) == ["load", "crash"]
