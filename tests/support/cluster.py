"""A real Dask scheduler and worker processes, on loopback alone."""

import json
import os
import subprocess
import sys
from contextlib import suppress

import psutil

from tests.support.waiting import until

# Without a host Dask listens on every interface. Its HTTP health port cannot be turned off.
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class DaskProcesses:
    def __init__(self, folder, model, protocol="tcp"):
        self.folder, self.model, self.protocol = folder, model, protocol
        self.processes = {}

    async def start(self):
        card = self.folder / "scheduler.json"
        self._spawn("scheduler", "scheduler", ["--port", "0", "--scheduler-file", str(card)], {})
        await until(lambda: card.exists() and card.read_text().rstrip().endswith("}"), 90)
        self.address = json.loads(card.read_text())["address"]

    def add_worker(self, name, threads=2, **env):
        """It has its own agent, state and scratch folders, and `WORKER` holds its name."""
        home = self.folder / name
        env |= self.model.install(home / "agent") | {"PIDESK_STATE_DIR": str(home / "state"), "WORKER": name}
        arguments = [self.address, "--no-nanny", "--nthreads", str(threads), "--local-directory", str(home / "scratch")]
        self._spawn(name, "worker", arguments, env)
        return psutil.Process(self.processes[name].pid)

    def _spawn(self, name, kind, arguments, env):
        (home := self.folder / name).mkdir(parents=True, exist_ok=True)
        command = [sys.executable, "-m", f"distributed.cli.dask_{kind}", *LOOPBACK, "--protocol", self.protocol]
        with (home / "log").open("wb") as log:
            self.processes[name] = subprocess.Popen(
                [*command, *arguments], cwd=home, env=os.environ | env, stdout=log, stderr=log
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for name, process in self.processes.items():
            if process.poll() is None:
                for member in [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]:
                    with suppress(psutil.NoSuchProcess):
                        member.kill()
            process.wait()
            print(f"--- {name}\n{(self.folder / name / 'log').read_text(errors='replace')[-4000:]}")
