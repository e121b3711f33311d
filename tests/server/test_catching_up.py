import asyncio
import json
import random

import pytest

from pidesk import models
from pidesk.server import catching_up, frames
from pidesk.server.catching_up import Listings, Streams
from pidesk.sessions import rush
from pidesk.sessions.conversation import Conversation, Outgoing
from pidesk.sessions.elsewhere import Elsewhere
from pidesk.sessions.rows import ListView, SessionRow
from tests.support.window import apply


def some_conversation(folder):
    return Conversation(folder, Elsewhere({}))


def work(chance, conversation):
    """What a run does to the items, endlessly."""
    transcript = conversation.reading.transcript
    for turn in range(10**6):
        message = {"role": "assistant", "content": [], "timestamp": turn}
        yield transcript.add_event(models.parse_event({"type": "message_start", "message": message}))
        for word in range(chance.randrange(12)):
            delta = {"type": "text_delta", "contentIndex": word // 5, "delta": f"{turn}.{word} "}
            yield transcript.add_event(models.parse_event({"type": "message_update", "assistantMessageEvent": delta}))
        conversation.title = f"Turn {turn}"
        yield transcript.end_run(cut_off=chance.random() < 0.7)
        if chance.random() < 0.1:
            yield conversation.reading.open(None)


@pytest.mark.parametrize("seed", range(30))
async def test_a_line_cut_at_any_frame_leaves_no_gap_and_no_repeat(seed, tmp_path):
    chance, conversation, streams = random.Random(seed), some_conversation(tmp_path), Streams()
    steps, wake, since, items, title, editions = work(chance, conversation), asyncio.Event(), None, {}, None, []
    stream = streams.open(conversation, wake, None)

    def receive(frame):
        nonlocal since, items, title
        frame = json.loads(frame.model_dump_json())
        if frame["type"] == "window":
            items = {item["key"]: item for item in frame["items"]}
            editions.append(frame["token"])
        apply(items, frame.get("operations", []))
        title = frame["state"]["title"] if frame["state"] else title
        since = frames.Since(token=frame.get("token") or since.token, number=frame["number"])

    receive(stream.take("s"))
    stream.acknowledge(since.number)
    for _ in range(150):
        for _ in range(chance.randrange(4)):
            next(steps)
        fate = chance.choice(["arrives", "arrives", "lost", "its acknowledgement is lost"])
        if (frame := stream.take("s")) and fate != "lost":
            receive(frame)
        if fate == "arrives":
            stream.acknowledge(since.number)
            continue
        old, wake, noticed = (stream, wake), asyncio.Event(), chance.random() < 0.5
        if noticed:
            streams.leave(*old, may_return=True)
            assert not conversation.feeds
        next(steps)
        stream = streams.open(conversation, wake, since)
        streams.leave(*old, may_return=True)
        assert conversation.feeds == [stream.feed]
    while frame := stream.take("s"):
        receive(frame)
        stream.acknowledge(frame.number)

    assert list(items.values()) == [item.model_dump(mode="json") for item in conversation.reading.transcript.items()]
    assert title == conversation.title
    assert len(set(editions)) == 1
    assert len(editions) <= conversation.reading.edition + 1
    streams.leave(stream, wake, may_return=False)


async def test_what_cannot_be_resumed_gets_the_whole_window_and_little_is_kept(tmp_path, monkeypatch):
    conversation, streams, wake = some_conversation(tmp_path), Streams(), asyncio.Event()
    backlogs = conversation.reading.transcript.backlogs

    def visit(since=None, of=conversation):
        stream = streams.open(of, wake, since)
        frame = stream.take("s")
        streams.leave(stream, wake, may_return=True)
        return frame and frames.Since(token=frame.token, number=frame.number)

    first = visit()
    assert visit(first) is None
    assert visit(first.model_copy(update={"number": -1}))
    assert visit(first, some_conversation(tmp_path))
    for _ in range(catching_up.MOST_KEPT):
        visit()
    assert len(backlogs) == catching_up.MOST_KEPT
    assert visit(first)

    monkeypatch.setattr(catching_up, "KEPT_SECONDS", 0)
    last = visit()
    while len(backlogs) == catching_up.MOST_KEPT:
        await asyncio.sleep(0)
    assert visit(last)


def test_a_list_that_the_page_holds_is_not_sent_again():
    listings = Listings()

    def listing(*titles):
        rows = [SessionRow(id=title[0], title=title, cwd="/", folder="", updated=0) for title in titles]
        return listings.frame(ListView(rows=rows, sections=[], total=len(rows), pins=[], grouped=False, unreadable=[]))

    held, now = listing("a", "b", "c", "d"), listing("e", "a", "c renamed", "d")
    assert listings.since(held.token, now) is now
    listings.keep(held)
    changes = listings.since(held.token, now)
    assert changes.rows == [now.rows[0], 0, now.rows[2], 3]
    assert (changes.rest.rows, changes.rest.token) == ([], now.token)


async def test_a_sent_message_shows_at_once_and_the_start_of_its_run_comes_with_the_first_token(tmp_path, monkeypatch):
    monkeypatch.setattr(rush, "LONGEST", 3600)
    conversation = some_conversation(tmp_path)
    stream = Streams().open(conversation, asyncio.Event(), None)

    def told():
        if frame := stream.take("s"):
            stream.acknowledge(frame.number)
            return frame.state.id, frame.state.status
        return None

    assert told() == (None, "idle")
    for release in (conversation.rush.on_token, conversation.rush.end):
        conversation.activity, conversation.id = "idle", None
        conversation.rush.begin()
        conversation.outgoing.append(Outgoing("Hello"))
        assert told() == (None, "starting")
        conversation.id = "a"
        assert told() == ("a", "starting")
        conversation.needs = 1
        assert told() == ("a", "waiting")
        conversation.activity, conversation.needs = "running", 0
        assert told() is None
        release()
        assert told() == ("a", "running")
        conversation.rush.end()
