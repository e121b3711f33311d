import json

import pytest

from pidesk.errors import SessionFileError
from pidesk.history.repair import examine
from pidesk.lan.session_copy import write_copy
from pidesk.testing.session_files import assistant, tool_result, user
from tests.support.waiting import until

CALL = {"type": "toolCall", "id": "c1", "name": "read", "arguments": {"path": ".env"}}
ACCEPT = {"action": "accept"}
TURNS = [
    {"type": "message", "message": {"role": "system", "content": "UNSEEN instructions"}},
    user("Why does it fail?"),
    assistant("UNSEEN attempt"),
    assistant(CALL) | {"parentId": "00000002"},
    tool_result(CALL, "PORT=1"),
    {"type": "custom", "customType": "allowed", "data": "UNSEEN state"},
    {"type": "custom_message", "customType": "hint", "content": "For the model only", "display": False},
    assistant("The port is taken."),
]


def test_the_copy_holds_only_what_a_preview_shows(session_file, tmp_path):
    compaction = {"type": "compaction", "summary": "s", "firstKeptEntryId": "00000004", "systemMessage": "UNSEEN"}
    found = write_copy(session_file([*TURNS, compaction]).path, copy := tmp_path / "copy.jsonl")
    assert (found.prompts, found.tool_calls, found.files, found.size) == (1, 1, [".env"], copy.stat().st_size)
    assert b"UNSEEN" not in copy.read_bytes()
    _, *entries = map(json.loads, copy.read_bytes().splitlines())
    assert [entry["parentId"] for entry in entries] == [None, *(entry["id"] for entry in entries[:-1])]
    kept = next(entry for entry in entries if entry["id"] == entries[-1]["firstKeptEntryId"])
    assert kept["message"]["content"] == [CALL]


@pytest.mark.parametrize(
    "entry",
    [
        {"type": "context_edit", "targetId": "00000001", "replacement": {"content": "UNSEEN"}},
        {"type": "compaction", "summary": "s", "message": {"role": "custom"}, "systemMessage": {"content": "UNSEEN"}},
    ],
)
def test_the_copy_tells_the_model_nothing_that_a_reader_misses(session_file, tmp_path, entry):
    write_copy(session_file([user("Seen"), entry]).path, copy := tmp_path / "copy.jsonl")
    assert b"Seen" in copy.read_bytes()
    assert b"UNSEEN" not in copy.read_bytes()


@pytest.mark.slow
async def test_a_session_is_previewed_sent_read_and_continued(start_server, session_file, open_window, model, tmp_path):
    session = session_file(TURNS, name="The port")
    model.install(tmp_path / "bens-agent")
    ana = start_server()
    ben = start_server(env={"PIDESK_STATE_DIR": tmp_path / "bens", "PI_CODING_AGENT_DIR": tmp_path / "bens-agent"})

    def call(server, method, route, content=None, **params):
        return server.http.request(method, f"/api/lan{route}", params=params, content=content).raise_for_status()

    async def arrival(sent):
        await until(lambda: [v for v in call(ben, "GET", "/transfers", ids=sent["message"]).json() if v["path"]])
        return sent["message"]

    there = [s.http.put("/api/lan/status", json={"on": True, "port": 0}).json() for s in (ana, ben)]
    room = ana.http.post("/api/lan/people", json={"address": there[1]["addresses"][0]}).json()["id"]
    await until(lambda: ben.http.post(f"/api/lan/people/{there[0]['me']['id']}/friendship", json=ACCEPT).is_success)
    await until(lambda: ana.http.post(f"/api/lan/rooms/{room}/messages", json={"text": "Look."}).is_success)
    preview = call(ana, "POST", f"/previews/{session.id}").json()
    seen = call(ana, "GET", f"/sessions/{preview['id']}/items").json()
    assert "For the model only" in [item["text"] for item in seen["items"]]
    with session.path.open("a") as file:
        file.write(json.dumps(user("UNSEEN later") | {"id": "x", "parentId": "00000009", "timestamp": "2030"}) + "\n")
    key = await arrival(call(ana, "POST", f"/sessions/{preview['id']}/send", room=room).json())
    assert call(ben, "GET", f"/sessions/{key}/items").json() == seen

    (folder := tmp_path / "bens-project").mkdir()
    assert ben.http.post(f"/api/lan/sessions/{key}/fork", params={"path": folder / "no"}).json()["code"] == "no_path"
    window = await open_window(ben, call(ben, "POST", f"/sessions/{key}/fork", path=str(folder)).json())
    await window.ask("What now?")
    request = model.requests[-1]
    assert str(folder) in request.system
    assert request.prompts[0] == "Why does it fail?"
    assert "sent by a colleague" in "".join(request.prompts)
    assert "UNSEEN" not in json.dumps(request.messages)

    key = await arrival(call(ana, "POST", "/uploads", b"<script>1</script>", room=room, name="a.html").json())
    download = call(ben, "GET", f"/transfers/{key}/file")
    assert download.content == b"<script>1</script>"
    assert download.headers["content-type"] == "application/octet-stream"
    assert download.headers["content-disposition"].startswith("attachment")
    assert ben.http.get(f"/api/lan/sessions/{key}/items").json()["code"] == "bad_file"


@pytest.mark.slow
async def test_odd_sessions_are_read_as_far_as_they_go_or_refused(offices, project):
    ana, ben = await offices("ana", "ben")

    async def received(*records):
        async def lines():
            for record in records:
                yield record if isinstance(record, bytes) else json.dumps({"timestamp": "2030"} | record).encode()
                yield b"\n"

        key = (await ana.transfers.send_upload(ben.me.id, "s.jsonl", lines(), "session")).message
        await until(lambda: any(view.path for view in ben.transfers.views([key]).values()))
        return key

    junk = await received(b"\xff\0 no session")
    assert [item.code for item in (await ben.shared_sessions.read(junk)).items] == ["unreadable"]
    with pytest.raises(SessionFileError):
        await ben.shared_sessions.fork(junk, project)

    header = {"type": "session", "id": "../../chosen", "cwd": ["/"]}
    odd = {"type": "message", "message": 7, "targetId": {}}
    old = await received(header, user("First"), odd, b"{torn", *TURNS[:1], assistant("Second"))
    fork = await ben.shared_sessions.fork(old, project)
    [path] = ben.sessions.listing.root.rglob(f"*{fork}.jsonl")
    assert "chosen" not in fork
    assert examine(path).sound
    assert all(word in path.read_text() for word in ("First", "Second"))
    assert "UNSEEN" not in path.read_text()
