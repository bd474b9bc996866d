"""Starts and stops the worker processes. It loads no Django, since it lives as long as they do."""

import os
import signal
import sys
from contextlib import closing
from pathlib import Path

import mordheim_site

# glibc would give each thread a heap of its own, though Python's threads take turns, and would keep
# ever larger blocks in those heaps once they are freed. Python would keep the columns of all code.
SMALL_HEAP = {
    "MALLOC_ARENA_MAX": "1",
    "MALLOC_MMAP_THRESHOLD_": str(2**17),
    "PYTHONNODEBUGRANGES": "1",
}


def become_supervisor(host: str, port: int, workers: int, sqlite_file: str) -> None:
    """Replaces this process, and so gives back all the memory that starting up took."""
    arguments = [host, str(port), str(workers), sqlite_file]
    if sys.platform == "win32":
        # There, exec would leave the terminal and start a process of another id.
        supervise(*arguments)
        return
    paths = [str(Path(mordheim_site.__file__).parents[1]), os.environ.get("PYTHONPATH")]
    environment = SMALL_HEAP | os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))}
    os.execve(sys.executable, [sys.executable, "-P", "-m", __name__, *arguments], environment)


def supervise(host: str, port: str, workers: str, sqlite_file: str) -> None:
    from granian import Granian
    from granian.constants import HTTPModes, Interfaces
    from granian.log import LogLevels

    server = Granian(
        "mordheim_site.serving.worker:start",
        factory=True,
        address=host,
        port=int(port),
        interface=Interfaces.ASGINL,
        # Browsers use HTTP/2 only through a proxy. Only HTTP/1 drops a client that sends nothing.
        http=HTTPModes.http1,
        workers=int(workers),
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.error,
    )
    if sys.platform != "win32":
        # Granian would reload when the terminal closes. Under `nohup` the signal stays ignored.
        ignored = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        on_hang_up = signal.SIG_IGN if ignored else server.signal_handler_interrupt
        server.on_startup(lambda: signal.signal(signal.SIGHUP, on_hang_up))
    try:
        server.serve()
    finally:
        if sqlite_file and Path(sqlite_file).exists():
            _fold_in_log(sqlite_file)


def _fold_in_log(sqlite_file: str) -> None:
    """Moves the latest saves from the `-wal` file into the database's own, and removes that."""
    import sqlite3

    with closing(sqlite3.connect(sqlite_file, timeout=60)) as database:
        database.execute("PRAGMA fullfsync=ON")
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


if __name__ == "__main__":
    supervise(*sys.argv[1:])
