from types import SimpleNamespace

from tests.stress.runs import run


def test_no_write_is_lost_or_doubled_under_load_or_by_a_crash(new_site):
    """The runs make the assertions. tests/mordheim_site/test_backups.py has a small backup run."""
    sizes = SimpleNamespace(clients=8, seconds=2, kills=1, warbands=2)

    assert list(dict(run(["load", "crash"], new_site, sizes))) == ["load", "crash"]
