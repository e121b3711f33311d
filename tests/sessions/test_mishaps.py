"""A message that was accepted is stored or handed back, whatever becomes of pi, the disk and the server."""

import asyncio
import os

import psutil
import pytest
from click.testing import CliRunner

from pidesk.cli.main import pidesk
from pidesk.client import PiClient
from pidesk.errors import ClientClosedError, StateError
from pidesk.extensions.files import GivenExtensions
from pidesk.runtime.presence import cards
from pidesk.sessions import acceptance, requeue, returning, talk
from pidesk.sessions.deliveries import Deliveries
from pidesk.sessions.listing import Listing
from pidesk.sessions.orphans import Orphans
from pidesk.sessions.queue import Message
from pidesk.sessions.registry import Sessions
from pidesk.sessions.settings import Settings
from pidesk.sessions.unsent import Stranded
from pidesk.sessions.views import ProblemError
from pidesk.store.state import State
from pidesk.testing import Hold
from tests.support.branch import one_branch
from tests.support.waiting import is_gone, until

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
    if (String(data).includes('"type":"session"') && fs.existsSync("no header")) throw new Error("ENOSPC");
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
async def test_a_torn_line_does_not_end_a_pi_while_a_message_is_put_back(sessions, model, monkeypatch):
    session = await sessions.get("new~one")
    conversation, submit = session.conversation, PiClient.submit
    await sessions.send("new~one", "id", Message("one"))
    await until(lambda: model.requests and conversation.status == "idle")

    async def torn_meanwhile(*args, **more):
        with conversation.reading.path.open("a") as file:
            file.write('{"type":"custom"')
        await session._give_way()
        return await submit(*args, **more)

    monkeypatch.setattr(PiClient, "submit", torn_meanwhile)
    conversation.queue.withdrawn.append(Message("two"))
    await requeue._put_back(session)
    assert conversation.queue.stranded == []
    await until(lambda: model.requests[-1].prompts == ["one", "two"])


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
        text = await window.take_back("POST", "stranded")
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


@pytest.mark.slow
async def test_a_send_straight_after_pi_was_killed_starts_another(sessions, model):
    session = await sessions.get("new~one")
    await session.warm()
    for text in ("before there is a file", "!echo after"):
        psutil.Process(session.agent.client.pid).kill()
        await sessions.send("new~one", text, Message(text, once=text))
        await until(lambda: session.conversation.status == "idle" and session.conversation.reading.path)
    assert one_branch(session.conversation.reading.path) == model.requests[-1].prompts == ["before there is a file"]
    assert session.conversation.reading.path.read_text().count('"command":"echo after"') == 1


@pytest.mark.slow
async def test_a_message_that_can_be_stored_nowhere_is_refused(sessions, model, monkeypatch, project, agent_dir):
    session = await sessions.get("new~one")
    conversation = session.conversation

    async def full(*_):
        raise StateError("The disk is full.")

    async def send(text):
        await sessions.send("new~one", text, Message(text, later=True, once=text))

    with monkeypatch.context() as patch:
        patch.setattr(State, "write", full)
        (project / "no header").touch()
        with pytest.raises(ProblemError) as refusal:
            await send("!touch ran")
        assert refusal.value.problem.code == "not_saved"
        with pytest.raises(StateError):
            await send("nowhere")
        await until(lambda: not any(agent_dir.glob("sessions/*/*.jsonl*")))
        (project / "no header").unlink()
        model.reply("Working", hold := Hold())
        await send("in the file")
        with pytest.raises(StateError):
            await send("queued")
        assert (conversation.queue.view().messages, (project / "ran").exists()) == ([], False)
    await send("queued")
    hold.release()
    await until(lambda: conversation.status == "idle")
    assert one_branch(conversation.reading.path) == ["in the file", "queued"]


@pytest.mark.slow
async def test_a_message_that_another_overtakes_is_stored_too(sessions, model, monkeypatch):
    session = await sessions.get("new~one")
    submit, reached, overtaken = PiClient.submit, asyncio.Event(), asyncio.Event()

    async def dawdle(client, text, *args, **more):
        if text == "slow":  # As with an extension that looks at the input.
            reached.set()
            await overtaken.wait()
        return await submit(client, text, *args, **more)

    async def send(text):
        await sessions.send("new~one", text, Message(text, later=True))

    monkeypatch.setattr(PiClient, "submit", dawdle)
    model.reply("Working", hold := Hold())
    await send("first")
    await until(lambda: hold.reached.is_set() and not session.conversation.receipts.unstored)
    slow = asyncio.create_task(send("slow"))
    await reached.wait()
    await send("quick")
    overtaken.set()
    await slow
    record = session.around.unsent.get(session.conversation.id)
    assert [message.text for message in record.entrusted.messages] == ["quick", "slow"]


@pytest.mark.slow
async def test_what_pi_had_when_it_died_with_no_server_is_stored_or_handed_back(
    start_server, open_window, model, project
):
    server = start_server()

    async def handed_back(window):
        await window.until(lambda: any(message["stranded"] for message in window.state["queue"]["messages"]))
        return await window.take_back("POST", "stranded")

    window = await open_window(server)
    (project / "no header").touch()
    assert (await window.send("no file")).status_code == 204
    await window.until(lambda: window.problem == "not_saved")
    await until(lambda: not cards())
    server.kill()
    (project / "no header").unlink()
    window = await open_window(server.start())
    assert await handed_back(window) == "no file"

    model.reply("First", first := Hold())
    model.reply("Second", Hold())
    await window.send("again")
    await window.until(lambda: "First" in window.texts("answer"))
    for text in ("again", "again", "last"):
        assert (await window.send(text, later=True)).status_code == 204
    session_id, asked = window.state["id"], len(model.requests)
    restart = ["restart", "--state-dir", str(server.state_dir)]
    assert (await asyncio.to_thread(CliRunner().invoke, pidesk, restart)).exit_code == 0
    window = await open_window(server, session_id)
    await window.until(lambda: [m["stranded"] for m in window.state["queue"]["messages"]] == [False] * 3)
    server.kill()
    first.release()
    await until(lambda: len(model.requests) > asked)
    (card,) = cards()
    (pi := psutil.Process(card.pid)).kill()
    await until(lambda: is_gone(pi))
    window = await open_window(server.start(), session_id)
    assert await handed_back(window) == "again\n\nlast"
    assert window.texts("prompt") == ["again", "again"]


@pytest.mark.slow
async def test_a_send_that_was_never_answered_is_repeated_only_if_it_is_nowhere(sessions, model, monkeypatch):
    session = await sessions.get("new~one")
    conversation, around = session.conversation, session.around

    async def die(*_, **__):
        raise StateError("The server ends here.")

    async def send(once):
        await sessions.send("new~one", once, Message("same", later=True, once=once))

    async def unanswered(once, *place):
        with monkeypatch.context() as patch, pytest.raises(StateError):
            patch.setattr(*place, die)
            await send(once)
        await session.unsent.save()

    async def repeat_with_another_pi_and_server(once):
        await session.hibernate(kill=True)
        await session.unsent.save()
        deliveries = Deliveries(around.unsent._state, around.unsent)
        conversation.queue.take_all()
        vars(around)["deliveries"] = sessions._deliveries = deliveries
        await send(once)
        await until(lambda: conversation.status == "idle")
        return len(one_branch(conversation.reading.path))

    await unanswered("stored", acceptance, "secure")
    await until(lambda: conversation.status == "idle" and conversation.reading.path)
    assert await repeat_with_another_pi_and_server("stored") == 1

    await unanswered("never got there", PiClient, "submit")
    assert await repeat_with_another_pi_and_server("never got there") == 2

    model.reply("Working", Hold())
    await session.warm()
    await session.agent.client.submit("work")
    await until(lambda: conversation.queue.in_run and len(model.requests) == 3)
    await unanswered("handed back", acceptance, "secure")
    assert await repeat_with_another_pi_and_server("handed back") == 3


@pytest.mark.slow
async def test_what_was_pulled_back_is_not_left_with_pi_for_the_next_server(sessions, model, monkeypatch):
    session = await sessions.get("new~one")
    model.reply("Working", hold := Hold())
    await sessions.send("new~one", "first", Message("first"))
    await until(lambda: hold.reached.is_set() and not session.conversation.queue.taking)
    tell, told = PiClient.tell_companion, {}

    def overhear(client, *args, **fields):
        told.update(fields)
        tell(client, *args, **fields)

    monkeypatch.setattr(PiClient, "tell_companion", overhear)
    await sessions.send("new~one", "second", second := Message("second", later=True))
    await until(lambda: told.get("queue"))
    await requeue.pull_back(session, second.id)
    assert told["queue"] == []


@pytest.mark.slow
async def test_what_is_handed_back_stays_ours_until_a_window_says_that_it_has_it(sessions, model, monkeypatch):
    session = await sessions.get("new~one")
    queue = session.conversation.queue
    model.reply("Working", hold := Hold())
    await sessions.send("new~one", "first", Message("first"))
    await until(lambda: hold.reached.is_set() and not queue.taking)
    for text in "pulled", "stopped":
        await sessions.send("new~one", text, Message(text, later=True))

    async def stored():
        await session.unsent.save()
        return [message.text for message in session.around.unsent.get(session.conversation.id).messages]

    with monkeypatch.context() as patch:
        patch.setattr(returning, "_RECEIPT_SECONDS", 0)
        pulled = await requeue.pull_back(session, queue.waiting[0].id)
        await until(lambda: queue.stranded)
        assert (await talk.stop(session)).text == "pulled\n\nstopped"
        await until(lambda: queue.stranded)
    assert await stored() == ["pulled", "stopped"]

    again = returning.take_stranded(session, had=pulled.ids)
    assert (again.text, queue.view().messages, await stored()) == ("stopped", [], ["stopped"])
    returning.receive_receipt(session, again.ids)
    assert await stored() == []


async def test_an_empty_chat_hands_back_the_texts_of_several_lost_sessions_once_each(sessions, project):
    shelf = sessions._around.unsent
    for name in "ab":
        await shelf.put(name, Stranded(messages=[Message(name)], cwd=str(project)))
    sessions._orphans = Orphans(sessions._around)
    for name in "ab":
        returned = returning.take_stranded(await sessions.get("new~one"), had=[])
        assert returned.text == name
        returning.receive_receipt(await sessions.get("new~one"), returned.ids)
        await (await sessions.get("new~one")).unsent.save()
    assert shelf.all() == {}


async def test_what_was_not_sent_stays_with_a_session_in_the_trash_and_ends_with_it(sessions, session_file):
    shelf, session = sessions._around.unsent, session_file([("hello", "world")])
    await shelf.put(session.id, Stranded(messages=[Message("private")]))
    keys = (await sessions.trash.delete([session.id])).done
    assert [message.text for message in shelf.get(session.id).messages] == ["private"]
    await sessions.trash.destroy(keys)
    assert shelf.all() == {}
