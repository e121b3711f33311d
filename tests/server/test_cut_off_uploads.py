from contextlib import closing
from types import SimpleNamespace
from urllib.parse import urlencode

from pidesk.server.api import build_api
from pidesk.store.state import State


async def answer_to_half_a_body(api, path, query):
    arriving = [{"type": "http.request", "body": b"half", "more_body": True}, {"type": "http.disconnect"}]
    sent = []

    async def receive():
        return arriving.pop(0)

    async def send(message):
        sent.append(message)

    await api({"type": "http", "method": "POST", "path": path, "query_string": query, "headers": []}, receive, send)
    return sent[0]["status"]


async def test_an_upload_that_is_cut_off_is_no_crash_and_leaves_no_file(tmp_path):
    (folder := tmp_path / "files").mkdir()

    async def get(handle):
        return SimpleNamespace(around=SimpleNamespace(state_dir=folder))

    api, query = build_api(), urlencode({"path": folder, "name": "a.png"}).encode()
    with closing(State(tmp_path / "state")) as state:
        api.state.workbench = SimpleNamespace(desk=SimpleNamespace(state=state, sessions=SimpleNamespace(get=get)))
        for path in ("sessions/s/uploads", "sessions/s/images", f"notes/{'0' * 24}/screenshots", "files/upload"):
            assert await answer_to_half_a_body(api, f"/api/{path}", query) == 400, path
    assert [path for path in folder.rglob("*") if path.is_file()] == []
