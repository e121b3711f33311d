"""A message that was accepted is stored or handed back, whatever becomes of pi, the disk and the server."""

import asyncio
import os

import pytest

from pidesk.client import PiClient
from pidesk.errors import ClientClosedError
from pidesk.extensions.files import GivenExtensions
from pidesk.runtime.presence import cards
from pidesk.sessions.listing import Listing
from pidesk.sessions.queue import Message
from pidesk.sessions.registry import Sessions
from pidesk.sessions.settings import Settings
from pidesk.store.state import State
from pidesk.testing import Hold
from tests.support.branch import one_branch
from tests.support.waiting import until

MISHAPS = """import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
for (const name of ["appendFileSync", "writeFileSync"]) {
  const write = fs[name];
  let full = false;
  fs[name] = (file, data, ...more) => {
    const cut = String(data).match(/"text":"cut (\\d)"/);
    if (cut) fs.writeSync(fs.openSync(file, "a"), String(data).slice(0, -cut[1]));
    if ((full ||= cut) && String(file).endsWith(".jsonl")) throw new Error("ENOSPC");
    if (String(data).includes('"text":"no room"')) throw Object.assign(new Error("ENOSPC"), { code: "ENOSPC" });
    if (String(data).includes('"text":"die before"')) process.kill(process.pid, "SIGKILL");
    if (String(file).includes("pidesk-live") && fs.existsSync("full")) throw new Error("ENOSPC");
    write(file, data, ...more);
    if (String(data).includes('"text":"die after"')) process.kill(process.pid, "SIGKILL");
  };
}
syncBuiltinESMExports();
export default () => {};"""


@pytest.fixture(autouse=True)
def mishaps(agent_dir):
    (agent_dir / "extensions").mkdir()
    (agent_dir / "extensions/mishaps.js").write_text(MISHAPS)


@pytest.fixture
async def sessions(pi_env, project, tmp_path):
    state = State(tmp_path / "state")
    listing = Listing(tmp_path / "state/index.db", os.environ, project)
    sessions = Sessions(listing, state, {}, project, Settings(GivenExtensions([]), 60))
    running = asyncio.create_task(sessions.run())
    yield sessions
    running.cancel()
    await asyncio.gather(running, return_exceptions=True)
    state.close()


@pytest.mark.slow
async def test_a_run_that_ends_before_its_message_is_answered_loses_and_doubles_nothing(sessions, model, monkeypatch):
    session = await sessions.get("new~one")
    conversation, submit = session.conversation, PiClient.submit

    async def answer_late(*args, **more):
        answer = await submit(*args, **more)
        await until(lambda: not conversation.queue.in_run and not any(m.submitted for m in conversation.outgoing))
        return answer

    async def handed_back_after(text):
        await sessions.send("new~one", text, Message(text))
        await until(lambda: session.agent or not cards())  # A pi that was killed takes a moment to go.
        return [message.text for message in conversation.queue.take_all()]

    monkeypatch.setattr(PiClient, "submit", answer_late)
    assert await handed_back_after("no room") == ["no room"]
    assert (session.agent, conversation.problem.code) == (None, "not_saved")
    assert await handed_back_after("one") == []
    assert await handed_back_after("cut 1") == []  # Only the line's ending is missing, so the next pi reads it.
    assert await handed_back_after("cut 4") == ["cut 4"]
    assert await handed_back_after("two") == []
    assert model.requests[-1].prompts == ["one", "cut 1", "two"]


@pytest.mark.slow
async def test_a_message_that_is_handed_back_is_not_refused_as_well(sessions, monkeypatch):
    session = await sessions.get("new~one")
    queue = session.conversation.queue

    async def overtaken_by_the_end_of_pi():
        await until(lambda: queue.stranded)
        raise ClientClosedError("This pi client is closed.")

    monkeypatch.setattr(session, "follow", overtaken_by_the_end_of_pi)
    await sessions.send("new~one", "id", Message("no room"))
    assert [message.text for message in queue.stranded] == ["no room"]


@pytest.mark.slow
async def test_what_pi_accepted_and_did_not_store_is_handed_back_once(
    start_server, open_window, model, agent_dir, project
):
    server = start_server()
    window = await open_window(server)

    async def handed_back():
        await window.until(lambda: any(message["stranded"] for message in window.state["queue"]["messages"]))
        text = (await window.call("DELETE", "stranded")).json()["returned"]
        await window.until(lambda: not window.state["queue"]["messages"])
        return text

    async def queue_behind(prompt, text):
        model.reply(f"About {prompt}", hold := Hold())
        await window.send(prompt)
        await window.until(lambda: f"About {prompt}" in window.texts("answer"))
        await window.send(text, later=True)
        await window.until(lambda: window.state["queue"]["messages"])
        return hold

    assert (await window.send("no room")).status_code == 204
    assert (await handed_back(), window.problem) == ("no room", "not_saved")
    assert (await window.send("die after")).status_code == 204
    await window.until(lambda: window.problem == "pi_exited" and window.texts("prompt") == ["die after"])
    (await queue_behind("one", "die before")).release()
    assert await handed_back() == "die before"

    (project / "full").touch()
    await queue_behind("two", "left behind")
    assert cards() == []
    (project / "full").unlink()
    await until(cards)  # Without one, the next server could neither join this pi nor end it.
    session_id = window.state["id"]
    server.stop()
    window = await open_window(server.start(), session_id)
    assert await handed_back() == "left behind"
    (file,) = agent_dir.glob(f"sessions/*/*{session_id}.jsonl")
    assert one_branch(file) == model.requests[-1].prompts == ["die after", "one", "two"]
