"""Sessions at work while pi, the server and connections are killed and the disk fills. Linux only.

python -m benchmarks.soak [--minutes 30] [--seed 1]
"""

import argparse
import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

import psutil

from benchmarks.soak_ledger import Ledger, drift, stored_prompts
from benchmarks.soak_rig import Rig
from benchmarks.soak_user import User
from pidesk.testing import Request, ScriptedModel, Step, Text, ToolCall

DISK_MB = 128
EARLY_FAULTS = ("pi", "pi", "connection", "connection", "disk", "server", "both")
LATE_FAULTS = EARLY_FAULTS[:-2]
"""One server lives through the second half, since a new one would hide a leak."""
ALLOWED_GROWTH = {"server MB": 10, "server descriptors": 8, "MB of a pi": 25, "descriptors of a pi": 4}
_PATIENCE_AT_THE_END = 90


def respond(ran: Path, request: Request) -> Step:
    prompt = request.prompts[-1]
    if prompt.endswith("tool") and not request.results_since_prompt:
        return ToolCall("bash", {"command": f"echo {prompt} >> {ran}; rm -f nothing; sleep 2"})
    return Text(["Some words of an answer. " * 8] * 10, delay=0.4 if prompt.endswith("slow") else 0.01)


class Soak:
    def __init__(self, rig: Rig, options: argparse.Namespace) -> None:
        self.rig, self.options, self.ledger = rig, options, Ledger()
        self.users = [User(number, options.seed, rig.http, self.ledger) for number in range(options.sessions)]
        self.faults: Counter[str] = Counter()
        self.samples: dict[str, list[float]] = {name: [] for name in ALLOWED_GROWTH}
        self.stuck: list[str] = []
        self._cpu: dict[int, float] = {}
        self._random = Random(options.seed)

    @property
    def cpu_seconds(self) -> float:
        return sum(self._cpu.values()) + time.process_time()

    async def run(self) -> None:
        over, half = asyncio.Event(), self.options.minutes * 30
        async with asyncio.TaskGroup() as tasks:
            beside = [tasks.create_task(work) for user in self.users for work in (user.watch(), user.attend())]
            beside.append(tasks.create_task(self._weigh()))
            talking = [tasks.create_task(user.talk(self.options.pause, over)) for user in self.users]
            await self._mistreat(EARLY_FAULTS, half)
            for samples in self.samples.values():
                samples.clear()
            await self._mistreat(LATE_FAULTS, half)
            over.set()
            for user in self.users:
                user.nudge.set()
            await self._settle(talking)
            for task in beside + talking:
                task.cancel()

    async def _settle(self, talking: list[asyncio.Task[None]]) -> None:
        deadline, calm = time.monotonic() + _PATIENCE_AT_THE_END, 0
        while calm < 3 and time.monotonic() < deadline:
            await asyncio.sleep(1)
            busy = [user for user, task in zip(self.users, talking, strict=True) if not (task.done() and user.at_rest)]
            self.stuck = [f"{user.handle} {user.state.get('status')} {user.state.get('problem')}" for user in busy]
            calm = 0 if busy else calm + 1

    async def _mistreat(self, kinds: tuple[str, ...], seconds: float) -> None:
        """Each fault comes just after its victim has begun to send, when there is most to lose."""
        end, random = time.monotonic() + seconds, self._random
        while True:
            for kind in random.sample(kinds, len(kinds)):
                await asyncio.sleep(random.uniform(0, self.options.pause / 2))
                if time.monotonic() > end:
                    return
                victim, delay = random.choice(self.users), random.choice([0.005, 0.02, 0.05, 0.2, 1, 2.5])
                victim.nudge.set()
                await asyncio.sleep(delay)
                with self.rig.log.open("a", encoding="utf-8") as log:
                    print(f"soak: {kind}, {delay} s into a send of user {self.users.index(victim)}", file=log)
                self.faults[kind] += await self._strike(kind, victim)

    async def _strike(self, kind: str, victim: User) -> bool:
        match kind:
            case "pi":
                return self.rig.kill_pi(victim.handle)
            case "connection":
                victim.cut()
            case "server" | "both":
                await self.rig.kill_server()
                if kind == "both":
                    self.rig.kill_pi(victim.handle)
                await self.rig.start()
            case "disk":
                self.rig.fill()
                for user in self._random.sample(self.users, len(self.users) // 3):
                    user.nudge.set()
                await asyncio.sleep(self._random.uniform(3, 8))
                self.rig.make_room()
        return True

    async def _weigh(self) -> None:
        """Only while nearly all pis are up, since the server holds descriptors for each."""
        while True:
            await asyncio.sleep(2)
            with suppress(psutil.Error):
                processes = self.rig.processes()
                for process in processes:
                    self._cpu[process.pid] = sum(process.cpu_times()[:2])
                pis = [process for process in processes if process.name() == "pi"]
                if len(pis) >= len(self.users) - 1:
                    for name, value in zip(ALLOWED_GROWTH, _weights(self.rig.server, pis), strict=True):
                        self.samples[name].append(value)


def _weights(server: psutil.Process, pis: list[psutil.Process]) -> list[float]:
    def descriptors(process: psutil.Process) -> int:
        return len(os.listdir(f"/proc/{process.pid}/fd"))

    memory = sum(pi.memory_info().rss for pi in pis) / len(pis)
    return [
        server.memory_info().rss / 2**20,
        descriptors(server),
        memory / 2**20,
        sum(map(descriptors, pis)) / len(pis),
    ]


def report(soak: Soak, ran: list[str], left: list[str], seconds: float) -> bool:
    ledger, stored = soak.ledger, stored_prompts(soak.rig.disk / "agent" / "sessions")
    print(f"Seed {soak.options.seed}: {len(soak.users)} sessions, {seconds / 60:.1f} min, ", end="")
    print(f"{soak.cpu_seconds / seconds:.2f} of a core\nFaults: {dict(soak.faults)}")
    print(f"Messages: {len(ledger.accepted)} accepted, {len(stored)} stored, {len(ledger.returned)} handed back")
    print(f"Refusals: {dict(ledger.refusals)}")
    print(f"Commands: {len(ledger.approved)} approved, {len(ledger.denied)} denied, {len(ran)} ran")
    grown = []
    for name, samples in soak.samples.items():
        if not samples:
            grown.append(f"{name} was never measured")
            continue
        before, after = drift(samples)
        print(f"{name}: {before:.0f} -> {after:.0f} (may grow by {ALLOWED_GROWTH[name]})")
        grown += [name] if after - before > ALLOWED_GROWTH[name] else []
    findings = {
        "lost": ledger.lost(stored),
        "doubled": ledger.doubled(stored),
        "ran unapproved": ledger.unapproved(ran),
        "answered with 500": ledger.server_errors,
        "stuck": soak.stuck,
        "left running": left,
        "not flat": grown,
    }
    for name, found in findings.items():
        print(f"{'FAIL' if found else 'ok  '} {name}: {len(found)}", *found[:10])
    return not any(findings.values())


async def soak_in(folder: Path, options: argparse.Namespace) -> bool:
    disk, ran = folder / "disk", folder / "ran"
    disk.mkdir()
    ran.touch()
    subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={DISK_MB}m", "soak", disk], check=True)
    with ScriptedModel() as model:

        def answer(request: Request) -> Step:
            model.requests.clear()  # Each holds a whole conversation.
            return respond(ran, request)

        model.respond = answer
        rig, began = Rig(disk, folder / "server.log", model), time.monotonic()
        soak = Soak(rig, options)
        try:
            await rig.start()
            await soak.run()
        finally:
            rig.make_room()
            left = await rig.stop()
    passed = report(soak, ran.read_text("utf-8").split(), left, time.monotonic() - began)
    if not passed:
        shutil.copytree(disk / "agent" / "sessions", folder / "sessions")
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sessions", type=int, default=10)
    parser.add_argument("--pause", type=float, default=30, help="mean seconds between one user's messages")
    parser.add_argument("--inside", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.inside:
        return 0 if asyncio.run(soak_in(options.inside, options)) else 1
    unshare = ["unshare", "--map-root-user", "--mount"]
    if not shutil.which("unshare") or subprocess.run([*unshare, "true"], check=False).returncode:
        parser.error("The soak mounts a small disk of its own, which needs Linux with user namespaces and unshare.")
    folder = tempfile.mkdtemp(prefix="soak-")
    status = subprocess.call([*unshare, sys.executable, "-m", "benchmarks.soak", *sys.argv[1:], "--inside", folder])
    if status:
        print(f"The server's log and the sessions are in {folder}.")
    else:
        shutil.rmtree(folder)
    return status


if __name__ == "__main__":
    sys.exit(main())
