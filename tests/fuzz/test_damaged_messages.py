"""Awkward values in what a page sends, and damaged records in state.db."""

import json
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.mutation import drawn, edited
from tests.support.waiting import until

pytestmark = pytest.mark.slow

FRAMES = [
    {"type": "browse", "query": "hello", "limit": 5, "archive": False, "since": "t"},
    {"type": "acknowledge", "number": 1},
    {"type": "showing", "ids": ["a"]},
    {"type": "looking", "handle": "s", "browser": "b", "language": "en", "desktop": True, "sound": True},
    {"type": "resize", "key": "k", "columns": 80, "rows": 24},
    {"type": "press", "key": "k", "event": {"key": "a", "code": "KeyA", "ctrl": True, "phase": "repeat"}},
    {"type": "paste", "key": "k", "text": "a"},
    {"type": "dismiss", "key": "k"},
    {"type": "watch_lan", "on": True},
    {"type": "watch_files", "paths": ["a"]},
    {"type": "follow_terminal", "id": "t", "position": 0},
    {"type": "terminal_input", "id": "t", "text": "", "binary": True},
    {"type": "watch", "handle": "s", "since": {"token": "t", "number": 1}},
]


async def test_an_odd_frame_at_worst_closes_its_own_socket(session_file, start_server, open_window):
    session = session_file([("hello", "world")], id="s")
    server = start_server()
    bystander = await open_window(server, session.id)
    window = await open_window(server, session.id)
    for number, changes in enumerate(drawn(FRAMES, 40)):
        with suppress(ConnectionClosed):
            for frame in [*edited(FRAMES, changes), {"type": "watch", "handle": f"end{number}"}]:
                await window.socket.send(json.dumps(frame))

        def ended(window=window, last=f"end{number}"):
            return window.socket.close_code or window.frames.get("unavailable", {}).get("handle") == last

        await until(ended)
        if window.socket.close_code:
            assert window.socket.close_code == 1000, (changes, server.output)
            await window.connect()
    await bystander.watch(session.id)
    assert bystander.texts("answer") == ["world"]
    assert "Traceback" not in server.output


async def test_a_damaged_record_is_named_and_kept_and_the_rest_works(session_file, start_server, open_window):
    hurt, whole = (session_file([("hello", "world")]) for _ in range(2))
    server = start_server()
    server.stop()
    keys = {"colleagues": "choices", "sessions": hurt.id, "marks": whole.id}
    keys |= dict.fromkeys(("list", "announced", "deliveries", "webhook", "notifications"), "")
    keys |= dict.fromkeys(("devices", "push", "notes", "trash", "snapshots", "rewinds"), "x")
    with closing(sqlite3.connect(Path(server.state_dir, "state.db"))) as database:
        with database:
            database.executemany("REPLACE INTO records VALUES (?, ?, CAST(x'7b22ff' AS TEXT))", keys.items())
        server.http.cookies.clear()
        server.start()
        window = await open_window(server, whole.id)
        await window.ask("again")
        await window.until(lambda: len(window.rows) == 2)
        assert server.http.get("/api/search?query=hello").status_code == 200

        await window.watch(hurt.id)
        problems = {"sessions": window.frames["unavailable"]["problem"]}
        problems["colleagues"] = server.http.get("/api/lan/status").json()["problem"]
        for shelf, route in {"notes": "notes", "trash": "trash", "webhook": "notifications"}.items():
            problems[shelf] = server.http.get(f"/api/{route}").json()
        problems["list"] = server.http.post("/api/list/grouping", json={"grouped": True}).json()
        for shelf, problem in problems.items():
            assert (problem["code"], problem["subject"]) == ("bad_file", "state.db")
            assert f"on the shelf '{shelf}'" in problem["detail"]
        assert server.http.put("/api/lan/status", json={"on": False}).status_code == 409
        assert "on the shelf 'marks'" in server.output
        assert "Traceback" not in server.output
        assert database.execute("SELECT count() FROM records WHERE hex(value) = '7B22FF'").fetchone() == (len(keys),)
