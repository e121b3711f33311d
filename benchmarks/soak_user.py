"""One person in a soak: a window on one session, which sends, answers and reconnects as the page does."""

import asyncio
import json
import re
from contextlib import suppress
from random import Random
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException
from websockets.typing import Origin

from benchmarks.soak_ledger import Ledger

MESSAGE = re.compile(r"m\d+-\d+-(?:talk|slow|tool)")
_RETRY_SECONDS = 0.5
_REFUSED_SECONDS = 4


class User:
    def __init__(self, number: int, seed: int, http: httpx.AsyncClient, ledger: Ledger) -> None:
        self.handle = f"new~soak{number}"
        self.state: dict[str, Any] = {}
        self.sending = False
        self.nudge = asyncio.Event()
        """Set to have the next message sent now."""
        self._number, self._seed, self._http, self._ledger = number, seed, http, ledger
        self._socket: ClientConnection | None = None
        self._request: asyncio.Task[httpx.Response] | None = None
        self._needs: list[dict[str, Any]] = []
        self._had: list[str] = []
        self._news = asyncio.Event()

    @property
    def at_rest(self) -> bool:
        state = self.state
        return not self.sending and state.get("status") == "idle" and not state["queue"]["messages"]

    def cut(self) -> None:
        if self._socket:
            self._socket.transport.abort()
        if self._request:
            self._request.cancel()

    async def talk(self, pause: float, over: asyncio.Event) -> None:
        """Ends with one more message after `over`, to show that the session still works."""
        random, count, last = Random(f"{self._seed} {self._number}"), 0, False
        while not last:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.nudge.wait(), random.uniform(0, 2 * pause))
            self.nudge.clear()
            last = over.is_set()
            kind = "talk" if last else random.choice(["talk", "slow", "tool"])
            for text in [kind, "talk"] if kind == "slow" else [kind]:  # The second has to wait in pi's queue.
                count += 1
                await self._send(f"m{self._number}-{count}-{text}", later=random.random() < 0.5)

    async def _send(self, text: str, *, later: bool) -> None:
        """After a refusal the text is back in the box, and is sent again under its id."""
        self.sending = True
        while True:
            body = {"id": text, "text": text, "later": later}
            self._request = asyncio.create_task(self._call("POST", f"sessions/{self.handle}/messages", body))
            await asyncio.wait([self._request])
            if self._request.cancelled() or isinstance(self._request.exception(), httpx.TransportError):
                await asyncio.sleep(_RETRY_SECONDS)
            elif self._request.result().is_success:
                break
            else:
                await asyncio.sleep(_REFUSED_SECONDS)
        self._ledger.accepted.append(text)
        self.sending = False

    async def _call(self, method: str, route: str, body: object = None) -> httpx.Response:
        response = await self._http.request(method, f"/api/{route}", json=body)
        if response.status_code == 500:
            self._ledger.server_errors.append(f"{method} {route}")
        elif response.is_error:
            self._ledger.refusals[response.json()["code"]] += 1
        return response

    async def watch(self) -> None:
        url = self._http.base_url
        since: dict[str, Any] = {}
        while True:
            cookie = "; ".join(f"{name}={value}" for name, value in self._http.cookies.items())
            with suppress(OSError, WebSocketException):
                async with connect(
                    f"ws://{url.host}:{url.port}/api/socket",
                    origin=Origin(self._http.headers["Origin"]),
                    additional_headers={"Cookie": cookie},
                    max_size=None,
                    proxy=None,
                ) as self._socket:
                    await self._tell(type="watch", handle=self.handle, since=since or None)
                    await self._tell(type="browse", limit=50)
                    async for text in self._socket:
                        frame = json.loads(text)
                        if frame["type"] in ("window", "changes"):
                            since = {"token": frame.get("token") or since["token"], "number": frame["number"]}
                        await self._take(frame)
            self.state, self._needs = {}, []
            await asyncio.sleep(_RETRY_SECONDS)

    async def _tell(self, **frame: object) -> None:
        assert self._socket
        await self._socket.send(json.dumps(frame))

    async def _take(self, frame: dict[str, Any]) -> None:
        match frame["type"]:
            case "window" | "changes":
                self.state = frame["state"] or self.state
                self.handle = self.state.get("id") or self.handle
                await self._tell(type="acknowledge", number=frame["number"])
            case "needs":
                self._needs = [need for need in frame["needs"] if need["current"]]
                await self._tell(type="showing", ids=[need["id"] for need in self._needs])
            case "unavailable":  # Its pi died before it had stored anything.
                self.handle = f"new~{self.handle[-12:]}"
                await self._tell(type="watch", handle=self.handle)
        self._news.set()

    async def attend(self) -> None:
        """Answers each approval after a moment's thought, and takes back what was not sent."""
        while True:
            await self._news.wait()
            await asyncio.sleep(1)
            self._news.clear()
            with suppress(httpx.TransportError):
                for need in self._needs:
                    await self._answer(need)
                if self.state and any(message["stranded"] for message in self.state["queue"]["messages"]):
                    await self._take_back()

    async def _take_back(self) -> None:
        response = await self._call("POST", f"sessions/{self.handle}/stranded", {"ids": self._had})
        if response.is_success:
            returned = response.json()
            self._had += returned["ids"]
            self._ledger.returned += MESSAGE.findall(returned["text"])
            await self._call("POST", f"sessions/{self.handle}/receipt", {"ids": returned["ids"]})

    async def _answer(self, need: dict[str, Any]) -> None:
        text = MESSAGE.findall(json.dumps(need["asked"]))[0]
        approves = Random(f"{self._seed} {text}").random() < 0.5
        (self._ledger.approved if approves else self._ledger.denied).add(text)
        await self._call("POST", f"needs/{need['id']}", {"answer": {"type": "approve" if approves else "deny"}})
