"""Runs the `mordheim` command as a host would: in its own process, on its own data."""

import contextlib
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from dataclasses import dataclass, field
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener
from uuid import uuid4

import psycopg
import pytest

MANAGE = (sys.executable, str(Path(__file__).parents[1] / "manage.py"))

sqlite_only = pytest.mark.skipif(
    bool(os.environ.get("DATABASE_URL")), reason="does not use the PostgreSQL under test"
)


def administer(statement):
    """Runs a statement on the PostgreSQL server under test."""
    with psycopg.connect(os.environ["DATABASE_URL"], dbname="postgres", autocommit=True) as server:
        server.execute(statement)


@contextlib.contextmanager
def throwaway_sites(folder):
    """Gives a function that makes an empty `Site`, on the kind of database under test."""
    server = os.environ.get("DATABASE_URL", "")
    databases = []

    def make(*, sqlite=False, copy_of=None, **settings):
        name = f"site_{uuid4().hex}"
        if copy_of:
            shutil.copytree(copy_of.data, folder / name / "data")
        if sqlite or not server:
            return Site(folder / name, settings=settings)
        template = copy_of.folder.name if copy_of else "DEFAULT"
        administer(f"CREATE DATABASE {name} TEMPLATE {template}")
        databases.append(name)
        url = urlsplit(server)._replace(path=f"/{name}").geturl()
        return Site(folder / name, database_url=url, settings=settings)

    try:
        yield make
    finally:
        for name in databases:
            administer(f"DROP DATABASE {name} WITH (FORCE)")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@dataclass
class Site:
    folder: Path
    database_url: str = ""
    program: tuple = MANAGE
    settings: dict = field(default_factory=dict)

    def __post_init__(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data = self.folder / "data"

    def environment(self):
        """Without cached bytecode, every start would take several times as long."""
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("DJANGO_", "MORDHEIM_", "PYTHONDONTWRITEBYTECODE"))
        }
        own = {"MORDHEIM_DATA_DIR": str(self.data), "DATABASE_URL": self.database_url}
        return inherited | own | self.settings

    def run(self, *arguments, status=0, timeout=600):
        result = subprocess.run(
            [*self.program, *map(str, arguments)],
            cwd=self.folder,
            env=self.environment(),
            capture_output=True,
            text=True,
            timeout=timeout,
        )
        assert result.returncode == status, result.stdout + result.stderr
        assert "Traceback" not in result.stderr, result.stderr
        return result

    def python(self, code):
        """What `code` prints, with every model imported."""
        return self.run("shell", "-v0", "-c", code).stdout.strip()

    @contextlib.contextmanager
    def serving(self, *arguments, port=None):
        port = port or free_port()
        log = self.folder / f"serve-{port}.log"
        with log.open("w") as output:
            process = subprocess.Popen(
                [*self.program, "serve", "--port", str(port), *arguments],
                cwd=self.folder,
                env=self.environment(),
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
                # As in a terminal, even when the tests run under nohup.
                preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
            )
        server = Server(f"http://127.0.0.1:{port}", process, log)
        try:
            server.wait_until_healthy()
            yield server
        finally:
            server.kill()


@dataclass
class Server:
    url: str
    process: subprocess.Popen
    log: Path

    def wait_until_healthy(self, seconds=600):
        deadline = time.monotonic() + seconds
        while self.process.poll() is None and time.monotonic() < deadline:
            with contextlib.suppress(OSError):
                if Visitor(self.url).get("/healthz").status == 200:
                    return
            time.sleep(0.2)
        raise AssertionError(f"The site did not come up:\n{self.log.read_text()}")

    def kill(self):
        """Kills the workers too, which would outlive their parent."""
        if self.process.returncode is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def printed(self, pattern):
        return re.search(pattern, self.log.read_text())


class Visitor:
    """A browser without the pages: it keeps cookies and follows redirects."""

    def __init__(self, url):
        self.url = url
        self.cookies = CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))

    def get(self, path, body=None):
        try:
            response = self.opener.open(self.url + path, body, timeout=60)
        except HTTPError as error:
            response = error
        with response:
            response.text = response.read().decode()
        return response

    def post(self, path, **fields):
        if not self.cookies:
            self.get("/accounts/login/")
        token = next(cookie.value for cookie in self.cookies if cookie.name == "csrftoken")
        return self.get(path, urlencode({"csrfmiddlewaretoken": token, **fields}).encode())
