"""Checks of git, the port, the state folder, and what earlier runs left behind."""

import errno
import os
import re
import socket
import sys
from collections.abc import Iterator
from pathlib import Path

from pidesk.client import server
from pidesk.client.installed import installed_file, is_installed
from pidesk.errors import BaseError
from pidesk.runtime import programs
from pidesk.runtime.presence import cards
from pidesk.service import record
from pidesk.service.doctor.finding import Finding
from pidesk.store.health import examine

_MERGING_GIT = (2, 38)


def check(state: Path, host: str, port: int) -> Iterator[Finding]:
    yield _git()
    yield (folder := _folder(state))
    if folder.level != "FAIL":
        yield from map(_database, [*state.glob("state.db"), *state.glob("*/state.db")])
    try:
        running = server.find(state)
    except BaseError as error:
        yield Finding("FAIL", "server", "cannot tell whether one runs", str(error))
    else:
        yield Finding("ok", "port", f"pidesk is running (process {running.pid})") if running else _port(host, port)
        yield _leftovers(state) if not running else Finding("ok", "left-over pis", "none")
    if installed_file().exists():
        yield _installed_companion()
    if record.record_file().exists():
        yield _service()


def _git() -> Finding:
    git = next(programs.on_path("git"), None)
    if not (found := re.search(r"(\d+)\.(\d+)\S*", programs.ask(git, "--version") if git else "")):
        return Finding("note", "git", "not found, so changes, rewind and worktrees are off", "Install git.")
    if (int(found[1]), int(found[2])) < _MERGING_GIT:
        return Finding("note", "git", f"{found[0]} cannot merge worktrees", "Install git 2.38 or newer.")
    return Finding("ok", "git", found[0])


def _folder(state: Path) -> Finding:
    nearest = next(folder for folder in (state, *state.parents) if os.path.exists(folder))
    fix = "Make it yours and writable, or name another folder with --state-dir."
    if not nearest.is_dir() or not os.access(nearest, os.R_OK | os.W_OK | os.X_OK):
        return Finding("FAIL", "state folder", f"{nearest} is no folder that you can write to", fix)
    if nearest != state:
        return Finding("ok", "state folder", f"{state} will be made at the first start")
    if locked := [path for path in state.iterdir() if path.exists() and not os.access(path, os.R_OK | os.W_OK)]:
        return Finding("FAIL", "state folder", f"you cannot write to {locked[0]}", fix)
    if sys.platform != "win32":
        if state.stat().st_uid != os.getuid():
            return Finding("FAIL", "state folder", f"{state} belongs to another user", fix)
        if state.stat().st_mode & 0o077:
            return Finding("FAIL", "state folder", f"{state} is open to other users", "Run `chmod 700` on it.")
    return Finding("ok", "state folder", str(state))


def _database(path: Path) -> Finding:
    health = examine(path)
    if health.damage:
        fix = f"Run `pidesk stop`, then restore {path} or move it away. pi's sessions are not in it."
        return Finding("FAIL", "state.db", f"damaged: {health.damage}", fix)
    if health.too_new:
        return Finding("FAIL", "state.db", "made by a newer pidesk", "Upgrade pidesk, or use another --state-dir.")
    return Finding("ok", "state.db", f"sound, version {health.version} ({path})")


def _port(host: str, port: int) -> Finding:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        reason = "is taken" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        return Finding("FAIL", "port", f"{port} on {host} {reason}", "End what holds it, or pick another with --port.")
    return Finding("ok", "port", f"{port} on {host} is free")


def _leftovers(state: Path) -> Finding:
    left = [card for card in cards(tidy=False) if card.holder == "workbench" and card.owner == str(state.resolve())]
    if not left:
        return Finding("ok", "left-over pis", "none")
    names = ", ".join(f"process {card.pid} in {Path(card.cwd).name}" for card in left)
    return Finding("FAIL", "left-over pis", names, "Start `pidesk` to pick them up, or run `pidesk stop` to end them.")


def _installed_companion() -> Finding:
    if is_installed():
        return Finding("ok", "plain pi", "shares its sessions with this pidesk")
    fix = "Run `pidesk companion install`, or `pidesk companion remove`."
    return Finding("FAIL", "plain pi", f"{installed_file()} leads to another pidesk, which may be gone", fix)


def _service() -> Finding:
    try:
        recorded = record.read(record.record_file())
    except BaseError as error:
        return Finding("FAIL", "service", "its record is damaged", str(error))
    if recorded and not os.path.exists(recorded.python):
        return Finding("FAIL", "service", f"{recorded.python} is gone", "Run `pidesk service install` again.")
    if recorded and (keys := [name for name in record.left_in_the_shell(recorded) if name.endswith("_API_KEY")]):
        return Finding("note", "service", f"does not get {', '.join(keys)}", "Send /login on the page.")
    return Finding("ok", "service", "installed; `pidesk service status` says more")
