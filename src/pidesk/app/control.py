"""The private socket on which a running server takes orders from other processes: one JSON request, one answer."""

import asyncio
import json
import os
import socket
import sqlite3
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from pidesk.access.invitation import invitation
from pidesk.app.workbench import Workbench
from pidesk.client.server import ServerCard, card_file, find
from pidesk.errors import BaseError
from pidesk.extensions.listener import Listener
from pidesk.models.crowding import parse_counted
from pidesk.sessions.processes import ProcessRow
from pidesk.sessions.views import Problem, ProblemError
from pidesk.store.files import write_whole

_TAKEOVER_SECONDS = 0.25
PIS_OUTLIVE_THE_SERVER = sys.platform != "win32"


class Control:
    def __init__(self, workbench: Workbench, say: Callable[[str], None], options: Mapping[str, object] = {}) -> None:
        self.ready = False
        self.ending = False
        self.restarting = False
        self.on_ending: Callable[[], object] = lambda: None
        """May be called from a signal handler."""
        self._workbench = workbench
        self._say = say
        self._options = options
        self._file = card_file(workbench.state_dir)
        self._listener = Listener(self._serve)
        self._heir: asyncio.Task[None] | None = None

    def stop(self) -> None:
        """This overrules a restart that is under way."""
        self.ending, self.restarting = True, False
        self.on_ending()

    async def running(self) -> list[dict[str, str]]:
        return _plain([row for desk in self._workbench.desks for row in await desk.pis()]) + await self._terminals()

    async def _terminals(self) -> list[dict[str, str]]:
        """Those in which something runs. They end with the server, also at a restart."""
        return [
            {
                "title": f"Terminal {terminal.shell} {terminal.number}",
                "folder": terminal.folder.name or str(terminal.folder),
                "state": f"running {', '.join(programs)}",
            }
            for desk in self._workbench.desks
            for terminal, programs in await desk.terminals.busy()
        ]

    async def open(self) -> None:
        try:
            address = await self._listener.start()
            card = ServerCard(machine=socket.gethostname(), pid=os.getpid(), since=time.time(), address=address)
            if not self._claim(card):
                self._say("Another pidesk uses this state folder. `pidesk stop` and `restart` reach that one first.")
                self._heir = asyncio.create_task(self._inherit(card))
        except (OSError, sqlite3.Error, BaseError) as error:
            self._say(f"pidesk: Cannot write {self._file} ({error}), so only Ctrl+C can stop this server.")

    def close(self) -> None:
        if self._heir:
            self._heir.cancel()
        self._listener.stop()
        if self.restarting and PIS_OUTLIVE_THE_SERVER:  # The card keeps the place for the same process.
            return
        with suppress(OSError, ValueError):
            if ServerCard.model_validate_json(self._file.read_bytes()).pid == os.getpid():
                self._file.unlink()

    def _claim(self, card: ServerCard) -> bool:
        with _exclusively(self._file.parent):
            if (other := find(self._file.parent)) and other.pid != card.pid:
                return False
            write_whole(self._file, card.model_dump_json().encode())
        return True

    async def _inherit(self, card: ServerCard) -> None:
        """Else `pidesk stop` would take this server's pis for a killed one's."""
        with suppress(OSError, sqlite3.Error, BaseError):
            while not self._claim(card):  # Nothing tells of another process's end.
                await asyncio.sleep(_TAKEOVER_SECONDS)

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            answer = await self._answer(parse_counted(await reader.readline()))
        except ValueError:
            answer = {"error": "A request is one line of JSON."}
        except BaseError as error:
            answer = {"error": str(error)}
        if answer is not None:
            writer.write(f"{json.dumps(answer)}\n".encode())
            await writer.drain()

    async def _answer(self, request: object) -> dict[str, Any] | None:
        """None while the server starts or ends: the caller tries again, and finds this one, the next or none."""
        if self.ending or not self.ready:
            return None
        match request:
            case {"request": "ping"}:
                return {}
            case {"request": "link"}:
                return {"link": self._workbench.door.one_time_link()}
            case {"request": "invite", "with_secrets": bool(with_secrets)}:
                door = self._workbench.door
                return {
                    "link": door.link,
                    "lines": await asyncio.to_thread(invitation, door, with_secrets=with_secrets),
                }
            case {"request": "status"}:
                return self._status()
            case {"request": "wake", "session": str(session_id)}:
                return await self._wake(session_id)
            case {"request": "visit", "address": dict(address), "host": str(host), "cwd": str(cwd)}:
                await self._workbench.desks[0].sessions.guests.welcome(address, host, Path(cwd))
                return {}
            case {"request": "lan"}:
                from pidesk.app.lan_orders import carry_out

                if (answer := await carry_out(self._workbench.desks[0], request)) is not None:
                    return answer
            case {"request": "stop"}:
                rows = await self.running()
                self.stop()
                return {"ending": rows}
            case {"request": "restart"}:
                return await self._restart()
        return {"error": "The running pidesk does not know this request. Run `pidesk restart` to load a newer one."}

    def _status(self) -> dict[str, Any]:
        from importlib.metadata import version

        addresses = self._workbench.door.addresses
        return {
            "address": addresses.own,
            "public": addresses.public,
            "port": addresses.port,
            "options": dict(self._options),
            "version": version("pidesk"),
            "needs": sum(len(desk.sessions.inbox.open) for desk in self._workbench.desks),
        }

    async def _restart(self) -> dict[str, Any] | None:
        kept: list[ProcessRow] = []
        ending: list[ProcessRow] = []
        for desk in self._workbench.desks:
            (kept if PIS_OUTLIVE_THE_SERVER and not desk.demo else ending).extend(await desk.pis())
        if not PIS_OUTLIVE_THE_SERVER and (working := [row for row in ending if row.state != "idle"]):
            advice = "Wait for them, or run `pidesk stop`."
            return {"error": f"On Windows a restart would end these runs. {advice}", "working": _plain(working)}
        terminals = await self._terminals()
        if self.ending:
            return None
        self.ending = self.restarting = True
        self.on_ending()
        return {"kept": _plain(kept), "ending": _plain(ending) + terminals}

    async def _wake(self, session_id: str) -> dict[str, Any]:
        try:
            sessions = self._workbench.desks[0].sessions
            await sessions.warm(session_id)
            session = await sessions.get(session_id)
        except ProblemError as error:
            reason = _worded(error.problem)
        except BaseError as error:
            reason = str(error).rstrip(".")
        else:
            if session.agent:
                return {}
            problem = session.conversation.problem
            reason = _worded(problem) if problem else "its file must be migrated or repaired first"
        return {"error": f"The workbench cannot start pi for session {session_id} ({reason}). Open it on the page."}


def _exclusively(state_dir: Path) -> closing[sqlite3.Connection]:
    """Two servers that start together would both find the place free. SQLite's lock, as filelock is slow to import."""
    lock = sqlite3.connect(state_dir / "server.lock", isolation_level=None)
    lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    return closing(lock)


def _plain(rows: list[ProcessRow]) -> list[dict[str, str]]:
    return [{"title": row.title, "folder": row.folder, "state": row.state} for row in rows]


def _worded(problem: Problem) -> str:
    """Only the page has sentences for the codes."""
    return ": ".join(filter(None, (problem.code.replace("_", " "), problem.subject, problem.detail.strip())))
