"""A real pidesk server in a subprocess."""

import os
import re
import secrets
import subprocess
import sys
import time
from contextlib import suppress

import httpx
import psutil
import pytest

from pidesk.runtime import family

LINK = re.compile(r"(https?://127\.0\.0\.1):(\d+)(\S*)/\?token=")
MARK = "STARTED_BY_TEST_SERVER"


class Server:
    """`pidesk serve`. It keeps its port, token and state folder from one `start()` to the next."""

    def __init__(self, args, env, cwd, log):
        self.env = {**os.environ, "PIDESK_TOKEN": secrets.token_urlsafe(24), **env}
        # Every process below it inherits this, also one that is started after the server was killed.
        self._mark = self.env[MARK] = secrets.token_hex(16)
        self.token = self.env["PIDESK_TOKEN"]
        self.state_dir = self.env["PIDESK_STATE_DIR"]
        self.port = 0
        self.http = None
        self._site, self._base = "http://127.0.0.1", ""
        self._args, self._cwd, self._log = [str(arg) for arg in args], cwd, log
        if "BROWSER" not in env:  # A test that names one wants it started.
            self._args.append("--no-browser")
        self._process = None
        self._children = []

    @property
    def origin(self):
        return f"{self._site}:{self.port}"

    @property
    def url(self):
        return self.origin + self._base

    @property
    def link(self):
        return f"{self.url}/?token={self.token}"

    @property
    def pid(self):
        return self._process.pid

    @property
    def output(self):
        """What it has printed since it last started."""
        return self._log.read_text(encoding="utf-8")

    def start(self):
        serve = ["serve", "--port", str(self.port), "--state-dir", self.state_dir, *self._args]
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-m", "pidesk", *serve],
                cwd=self._cwd,
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + 60
        while not self._sign_in():
            if self._process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"pidesk did not start. It printed:\n{self.output}")
            time.sleep(0.01)
        return self

    def stop(self):
        """Ask it to end, as a service manager does, and return its exit code."""
        return self._end(self._process.terminate)

    def kill(self):
        """End it with no chance to clean up."""
        return self._end(self._process.kill)

    def wait(self):
        """Until it has ended by other means. Returns its exit code."""
        return self._process.wait(20)

    def processes(self):
        """The server and all that it has ever started, as far as they are alive. Read their `info`: some are brief."""
        found = psutil.process_iter(["environ", "name", "cmdline"])
        return [p for p in found if (p.info["environ"] or {}).get(MARK) == self._mark]

    def children(self, where):
        """Its descendants that fit. One such as git, for a snapshot, may come and go at any time."""
        found = []
        for child in psutil.Process(self.pid).children(recursive=True):
            with suppress(psutil.Error):
                found += [child] if where(child) else []
        return found

    def pis(self):
        """Its pis, each before what it runs."""
        return self.children(lambda child: family.MARK in child.environ())

    def close(self):
        """End it and whatever it left running."""
        try:
            self.stop()
        finally:
            self.kill()
            for child in {*self._children, *self.processes()}:
                with suppress(psutil.NoSuchProcess):
                    child.kill()
            if self.http:
                self.http.close()
            print(self.output)  # pytest shows it when the test failed

    def _sign_in(self):
        if not (found := LINK.search(self.output)):
            return False
        self._site, self.port, self._base = found[1], int(found[2]), found[3]
        self.http = self.http or httpx.Client(
            base_url=self.url, headers={"Origin": self.origin}, trust_env=False, verify=False, timeout=60
        )
        try:
            self.http.get(self.link)
        except httpx.NetworkError:  # Not up yet, or dying, in which case `start` shows what it printed.
            return False
        return True

    def _end(self, signal):
        if self._process.poll() is None:
            self._children += psutil.Process(self.pid).children(recursive=True)
            signal()
        return self._process.wait(20)


@pytest.fixture
def start_server(pi_env, project, tmp_path):
    """`start_server(*args, env={...})`. Servers share a state folder unless `env` has another PIDESK_STATE_DIR."""
    servers = []

    def start(*args, env=None):
        env = {name: str(value) for name, value in (env or {}).items()}
        servers.append(Server(args, env, project, tmp_path / f"server-{len(servers)}.log"))
        return servers[-1].start()

    yield start
    for server in servers:
        server.close()


@pytest.fixture
def server(start_server):
    return start_server()
