"""A stand-in for the page: it applies the socket's frames, and calls the same routes."""

import asyncio
import json
import secrets

import httpx
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed


def apply(items, operations):
    for operation in operations:
        if operation["op"] == "upsert":
            items[operation["item"]["key"]] = operation["item"]
        elif operation["op"] == "append":
            items[operation["key"]]["text"] += operation["text"]
        else:
            items.pop(operation["key"], None)


_HAD = []
"""The messages that were handed back, which a browser remembers for all its windows."""


class Window:
    def __init__(self, server):
        self.server = server
        self.http = httpx.AsyncClient(
            base_url=server.url,
            headers={"Origin": server.url},
            cookies=server.http.cookies,
            timeout=60,
            trust_env=False,
        )
        self.items, self.state, self.older, self.frames = {}, None, None, {}
        self._changed = asyncio.Event()

    async def connect(self):
        cookie = "; ".join(f"{name}={value}" for name, value in self.server.http.cookies.items())
        self.socket = await connect(
            f"ws://127.0.0.1:{self.server.port}/api/socket",
            origin=self.server.url,
            additional_headers={"Cookie": cookie},
            max_size=None,
            proxy=None,
        )
        self._reader = asyncio.create_task(self._read())
        await self.tell(type="browse", limit=100)
        return self

    async def close(self):
        await self.socket.close()
        await self.http.aclose()

    async def tell(self, **frame):
        await self.socket.send(json.dumps(frame))

    async def watch(self, handle=None):
        self.handle, self.state = handle or f"new~{secrets.token_hex(4)}", None
        self.screens = {}
        await self.tell(type="watch", handle=self.handle)
        await self.until(lambda: self.state or "unavailable" in self.frames)
        return self

    async def call(self, method, route, **body):
        return await self.http.request(method, f"/api/sessions/{self.state['id'] or self.handle}/{route}", json=body)

    async def take_back(self, method, route):
        """Stop, Pull back or the taking of what was not sent, with the page's receipt. Returns the text."""
        returned = (await self.call(method, route, ids=_HAD)).json()
        _HAD.extend(returned["ids"])
        await self.call("POST", "receipt", ids=returned["ids"])
        return returned["text"]

    async def send(self, text, **more):
        return await self.call("POST", "messages", **{"id": secrets.token_hex(4), "text": text, **more})

    async def ask(self, text):
        """Send, and wait for the scripted model's echo."""
        response = await self.send(text)
        assert response.status_code == 204, response.text
        await self.until(lambda: f"You said: {text}" in self.texts("answer") and self.idle)

    async def until(self, condition):
        try:
            async with asyncio.timeout(30):
                while not (result := condition()):
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            pytest.fail(f"It never came true. State: {self.state}\nItems: {list(self.items.values())[-8:]}")
        return result

    @property
    def idle(self):
        return self.state["status"] == "idle"

    @property
    def rows(self):
        return self.frames.get("listing", {}).get("rows", [])

    @property
    def needs(self):
        return self.frames.get("needs", {}).get("needs", [])

    async def need(self):
        return (await self.until(lambda: self.needs))[0]

    async def answer(self, need, **answer):
        response = await self.http.post(f"/api/needs/{need['id']}", json={"answer": answer})
        if response.is_success:
            await self.until(lambda: need["id"] not in [other["id"] for other in self.needs])
        return response.status_code

    @property
    def problem(self):
        return (self.state["problem"] or {}).get("code")

    def of(self, kind):
        return [item for item in self.items.values() if item["kind"] == kind]

    def texts(self, kind):
        return [item["text"] for item in self.of(kind)]

    def notices(self):
        return [item["code"] for item in self.of("notice")]

    def screen(self, kind):
        """The text of the screens of one kind."""
        lines = (line for screen in self.screens.values() if screen["kind"] == kind for line in screen["lines"])
        return "\n".join("".join(run["text"] for run in line) for line in lines)

    def _apply_screens(self, changes):
        for change in changes:
            old = self.screens.pop(change["key"], {"lines": []})["lines"]
            if change["height"] is not None:
                new = change["lines"]
                lines = [new[str(n)] if str(n) in new else old[n] for n in range(change["height"])]
                self.screens[change["key"]] = change | {"lines": lines}

    async def _read(self):
        try:
            async for text in self.socket:
                frame = json.loads(text)
                self.frames[frame["type"]] = frame
                if frame["type"] in ("window", "changes") and frame["handle"] == self.handle:
                    if frame["type"] == "window":
                        self.items, self.older = {item["key"]: item for item in frame["items"]}, frame["older"]
                    apply(self.items, frame.get("operations", []))
                    self._apply_screens(frame.get("screens", []))
                    self.state = frame["state"] or self.state
                    await self.tell(type="acknowledge", number=frame["number"])
                self._changed.set()
        except ConnectionClosed:
            pass


@pytest.fixture
async def open_window():
    """`await open_window(server, handle)`; without a handle, an empty new chat."""
    windows = []

    async def open_one(server, handle=None):
        windows.append(await Window(server).connect())
        return await windows[-1].watch(handle)

    yield open_one
    for window in windows:
        await window.close()
