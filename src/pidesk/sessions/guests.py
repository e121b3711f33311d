"""Other agents that run pi's packages, and put here what they cannot show. hosts/workbench.py is the other end.

A guest is no session: it has no row and no transcript, and all that it asks ends with its connection.
"""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pidesk import models
from pidesk.errors import BaseError, ClientClosedError
from pidesk.extensions.channel import Call, Channel
from pidesk.models.dialogs import parse_ui_request
from pidesk.needs import views
from pidesk.needs.inbox import Inbox, OpenNeed, Outcome
from pidesk.needs.questions import answer_dialog
from pidesk.screens.ansi import Run, plain, runs_of
from pidesk.screens.board import MOST_LINES
from pidesk.sessions.extension_ui import in_one_line
from pidesk.transcript.items import View

_LONGEST_NAME = 100


class GuestView(View):
    host: str
    cwd: str
    statuses: list[list[Run]]


class GuestRequest(GuestView):
    package: str
    """Empty if it cannot be named."""
    lines: list[list[Run]]
    """Of a panel, which is worked in its card. The need's id is its screen's key."""


class Need(views.Need):
    guest: GuestRequest | None = None
    """Set where another agent asks, and no session."""


@dataclass(eq=False)
class Asker:
    """The owner of one need of a guest."""

    guest: "Guest"
    package: str
    key: str | None = None
    """A panel's, in the guest's pi."""
    lines: list[list[Run]] = field(default_factory=list)

    def tell(self, method: str, **params: object) -> None:
        self.guest.tell("ui", method=method, params=params | {"key": self.key})

    def dismiss(self, key: str) -> None:
        self.guest.inbox.cancel(self)

    def need(self, need: OpenNeed) -> Need:
        guest = GuestRequest.model_construct(None, **dict(self.guest.view), package=self.package, lines=self.lines)
        about: dict[str, Any] = {"session": None, "session_title": "", "current": False}
        return Need(id=need.id, asked=need.asked, seconds_left=need.seconds_left, guest=guest, **about)


class Guest:
    def __init__(self, inbox: Inbox, host: str, cwd: Path) -> None:
        self.inbox = inbox
        self.view = GuestView(host=plain(host[:_LONGEST_NAME]), cwd=str(cwd), statuses=[])
        self.channel = Channel()
        self.channel.methods |= {
            "dialog": self._dialog,
            "panel": self._panel,
            "frame": self._frame,
            "statuses": self._statuses,
        }
        self._panels: dict[str, Asker] = {}
        self._telling: set[asyncio.Task[None]] = set()

    def tell(self, name: str, /, **params: object) -> None:
        async def tell() -> None:
            with suppress(BaseError):
                await self.channel.call(name, params)

        self._telling.add(task := asyncio.create_task(tell()))
        task.add_done_callback(self._telling.discard)

    async def _dialog(self, call: Call) -> dict[str, object]:
        if not isinstance(dialog := parse_ui_request(call.params["dialog"]), models.Dialog):
            raise BaseError("This dialog is of an unknown kind. Run `pidesk restart` to load a newer pidesk.")
        outcome: Outcome | None = None

        async def ask(asked: views.Asked, timeout: float | None = None) -> Outcome:
            nonlocal outcome
            outcome = await self.inbox.ask(Asker(self, call.params["package"]), asked, timeout)
            return outcome

        return {"answer": await answer_dialog(dialog, ask), "unseen": outcome == "unseen"}

    async def _panel(self, call: Call) -> dict[str, object]:
        """The guest cancels this when the panel closes. An answer is a wish to close it."""
        key, package = call.params["key"], call.params["package"]
        self._panels[key] = asker = Asker(self, package, key)
        try:
            self._draw(key, await self.channel.call("lines", {"key": key}))
            outcome = await self.inbox.ask(asker, views.Panel(key=key, extension=package), holds_up_a_host=True)
        finally:
            if self._panels.get(key) is asker:
                del self._panels[key]
        return {"answer": None, "unseen": outcome == "unseen"}

    async def _frame(self, call: Call) -> None:
        self._draw(call.params["key"], call.params["lines"])

    def _draw(self, key: str, lines: list[str] | None) -> None:
        if lines and (asker := self._panels.get(key)):
            asker.lines = [runs_of(line) for line in lines[:MOST_LINES]]
            self.inbox.redraw()

    async def _statuses(self, call: Call) -> None:
        statuses = [in_one_line(text) for _, text in sorted(call.params["statuses"].items())]
        self.view = self.view.model_copy(update={"statuses": statuses})
        self.inbox.redraw()


class Guests:
    def __init__(self, inbox: Inbox) -> None:
        self._inbox = inbox
        self._staying: dict[Guest, asyncio.Task[None]] = {}

    async def welcome(self, address: Mapping[str, str], host: str, cwd: Path) -> None:
        guest = Guest(self._inbox, host, cwd)
        try:
            await guest.channel.connect(address)
        except (OSError, KeyError) as error:
            raise BaseError(f"The workbench cannot connect to {host}: {error}") from error
        self._staying[guest] = asyncio.create_task(self._stay(guest))

    def with_statuses(self) -> list[GuestView]:
        return [guest.view for guest in self._staying if guest.view.statuses]

    def panel(self, need_id: str) -> Asker | None:
        need = self._inbox.open.get(need_id)
        return need.owner if need and isinstance(need.owner, Asker) and need.owner.key else None

    async def close(self) -> None:
        for task in self._staying.values():
            task.cancel()
        await asyncio.gather(*self._staying.values(), return_exceptions=True)

    async def _stay(self, guest: Guest) -> None:
        try:
            await guest.channel.lines.get()
        finally:
            del self._staying[guest]
            self._inbox.redraw()
            await guest.channel.close(ClientClosedError())
