"""One process that answers requests, and the chores that it does beside them."""

import gc
import multiprocessing
import os
import signal
import threading
from multiprocessing.process import BaseProcess

from django.core.wsgi import get_wsgi_application
from django.db.backends.signals import connection_created
from django.urls import get_resolver

from mordheim_site.serving.gateway import Gateway
from mordheim_site.storage.connections import limit_waiting


def start() -> Gateway:
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_stop_with, args=[parent], daemon=True).start()
    connection_created.connect(limit_waiting)
    gateway = Gateway(get_wsgi_application())
    # Import every view now, so that no first request waits for it.
    get_resolver().check()
    # All that is loaded so far stays, so the collector need not look through it again.
    gc.collect()
    gc.freeze()
    _start_chores()
    return gateway


def _start_chores() -> None:
    """The chores import models, which Django must first have set up."""
    from mordheim_site.serving.courier import start_courier
    from mordheim_site.storage.automatic_backups import start_daily_backups

    start_daily_backups()
    start_courier()


def _stop_with(parent: BaseProcess) -> None:
    """A worker that outlived a killed server would go on holding its port."""
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
