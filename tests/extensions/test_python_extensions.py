import asyncio
import os
import sys
import threading
from typing import Literal

import psutil
import pytest
from pydantic import BaseModel

import pidesk
from pidesk import Block, BlockingContext, Context, Extension, ExtensionError, ModelError, PiClient, models
from pidesk.testing import ToolCall

PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="


class Point(BaseModel):
    x: int
    y: int = 0


@pytest.fixture
def ext(pi_env, project, monkeypatch):
    monkeypatch.chdir(project)
    return Extension()


async def test_tools_take_typed_arguments_and_return_text_images_or_models(ext, model):
    @ext.tool
    def move(point: Point, schema: Literal["up", "down"] = "up", ctx: BlockingContext = None) -> Point:
        """Move a point.

        Args:
            point: Where it is.
        """
        ctx.progress("half way")
        return Point(x=point.x, y=point.y + (1 if schema == "up" else -1))

    @ext.tool("snap")
    async def photograph():
        return ["Here:", models.ImageContent(data=PIXEL, mime_type="image/png")]

    @ext.tool
    def broken():
        sys.exit("no such luck")

    calls = [("move", {"point": {"x": 2}}), ("snap", {}), ("broken", {}), ("move", {"point": {"x": "far"}})]
    model.reply(*(ToolCall(*call) for call in calls))
    async with PiClient.open(extensions=[ext], tools=["ls"]) as client:
        updates = client.receive_events(models.ToolExecutionUpdateEvent)
        moved, snapped, failed, invalid = (call.result for call in (await client.run("go")).tool_calls)
        (pi,) = [child for child in psutil.Process().children() if child.cwd() == os.getcwd()]
        assert [c for c in pi.net_connections() if c.status == psutil.CONN_LISTEN] == []
    assert (moved.text, moved.details) == ('{"x":2,"y":1}', {"x": 2, "y": 1})
    assert (await updates.get()).partial_result.text == "half way"
    assert [block.type for block in snapped.content] == ["text", "image"]
    assert (failed.is_error, "no such luck" in failed.text, invalid.is_error) == (True, True, True)
    offered = {tool["function"]["name"]: tool["function"] for tool in model.requests[0].body["tools"]}
    assert offered.keys() == {"ls", "move", "snap", "broken"}
    parameters = offered["move"]["parameters"]
    assert (offered["move"]["description"], parameters["required"]) == ("Move a point.", ["point"])
    assert parameters["properties"]["point"]["description"] == "Where it is."
    assert parameters["properties"]["point"]["properties"]["x"] == {"type": "integer"}


async def test_abort_cancels_async_and_plain_tools(ext, model):
    began, ended = asyncio.Semaphore(0), [threading.Event(), threading.Event()]
    loop = asyncio.get_running_loop()

    @ext.tool
    async def waits():
        began.release()
        try:
            await asyncio.Future()
        finally:
            ended[0].set()

    @ext.tool
    def spins(ctx):
        loop.call_soon_threadsafe(began.release)
        ctx.cancelled.wait()
        ended[1].set()

    model.reply(ToolCall("waits"), ToolCall("spins"))
    async with PiClient.open(extensions=[ext]) as client:
        running = asyncio.create_task(client.run("go"))
        await began.acquire()
        await began.acquire()
        await client.abort()
        with pytest.raises(ModelError, match="aborted"):
            await running
        assert [await asyncio.to_thread(event.wait, 20) for event in ended] == [True, True]


async def test_a_tool_may_give_up_on_a_dialog_fail_in_any_way_and_name_local_types(ext, model):
    class Size(BaseModel):
        width: int

    @ext.tool
    async def impatient(size: "Size", ctx: Context):
        try:
            return await asyncio.wait_for(ctx.confirm("Sure?"), 0.01)
        except TimeoutError:
            return size.width

    @ext.tool
    def fails():
        pytest.fail("not an Exception")

    async def never(dialog):
        await asyncio.Future()

    model.reply(ToolCall("impatient", {"size": {"width": 3}}), ToolCall("fails"))
    async with PiClient.open(extensions=[ext], on_dialog=never) as client:
        results = [call.result for call in (await client.run("go")).tool_calls]
    assert [(result.is_error, result.text) for result in results] == [(False, "3"), (True, "Failed: not an Exception")]


async def test_a_handler_cannot_hold_up_an_abort_even_its_own(ext, model, monkeypatch):
    monkeypatch.setattr("pidesk.client.client._HANDLER_GRACE", 0.05)

    @ext.on("input")
    async def at_the_start(event):
        if event.text == "stop":
            await client.abort()

    @ext.on("tool_result")
    async def in_mid_run():
        await client.abort()

    model.respond = lambda request: [ToolCall("read", {"path": "a.txt"})]
    async with PiClient.open(extensions=[ext]) as client:
        for text in ("go", "stop"):
            with pytest.raises(ModelError, match="aborted"):
                await client.run(text)


def test_a_blocking_client_serves_plain_tools_and_refuses_async_ones(ext, model):
    @ext.tool
    def plain():
        return client.get_state().success

    @ext.tool
    async def on_the_loop():
        return client.get_state().success

    model.reply(ToolCall("plain"), ToolCall("on_the_loop"))
    with pidesk.BlockingClient(extensions=[ext]) as client:
        served, refused = (call.result for call in client.run("go").tool_calls)
    assert (served.text, refused.is_error, "plain def" in refused.text) == ("true", True, True)


async def test_hooks_block_rewrite_and_inject(ext, model, project):
    @ext.on("tool_call")
    def guard(event):
        match event.input["path"]:
            case "blocked":
                return Block(reason="Not that one.")
            case "raises":
                raise RuntimeError("guard broke")
            case "stopped":
                raise pidesk.BaseError("The user stopped the run.")
            case "confused":
                return False
            case "old":
                event.input["path"] = "new"
            case "other":
                return {"input": {"path": "another", "content": ""}}
        return None

    @ext.on("tool_result")
    async def stamp(event, ctx):
        return {"content": f"{event.text} in {ctx.cwd.name}"}

    @ext.on("input")
    def shout(event):
        return {"action": "transform", "text": event.text.upper()}

    @ext.on("before_agent_start")
    def brief(event):
        return {"system_prompt": event.system_prompt + "\nRhyme.", "message": "It rains."}

    @ext.on("context")
    def remind(event):
        event.messages.insert(0, models.UserMessage(content="Remember."))

    turns = []
    ext.on("turn_start")(lambda event: turns.append(event.turn_index))
    paths = ("blocked", "raises", "confused", "old", "other", "stopped")
    model.reply(*(ToolCall("write", {"path": path, "content": ""}) for path in paths))
    async with PiClient.open(extensions=[ext]) as client:
        await client.run("go")
    request = model.requests[-1]
    assert sorted(path.name for path in project.iterdir()) == ["another", "new"]
    assert request.tool_results[0].startswith("Not that one.")
    assert "RuntimeError: guard broke" in request.tool_results[1]
    assert "The user stopped the run." in request.tool_results[5]
    assert "BaseError" not in request.tool_results[5]
    assert request.tool_results[3].endswith(" in project")
    assert (request.prompts, request.system.endswith("Rhyme."), turns) == (
        ["Remember.", "GO", "It rains."],
        True,
        [0, 1],
    )


async def test_a_hook_that_cannot_be_reached_blocks_the_call(ext, model, project):
    ext.on("tool_call")(lambda event: None)
    model.reply(ToolCall("write", {"path": "a", "content": ""}))
    async with PiClient.open(extensions=[ext]) as client:
        client._channel.end(ExtensionError("cut"))
        (call,) = (await client.run("go")).tool_calls
    assert (call.result.is_error, list(project.iterdir())) == (True, [])


async def test_commands_ask_send_and_store_also_after_a_reload(ext):
    ended = []

    @ext.command
    async def order(args: str, ctx: Context):
        """Order a drink."""
        size = await ctx.select("Size?", ["small", "large"])
        if await ctx.confirm("Sure?"):
            await ctx.append_entry("orders", Point(x=len(await ctx.entries("orders"))))
            ctx.notify("ordered")
            await ctx.send_user_message(f"{size} {args} for {await ctx.input('Table?')}")

    ext.on("session_shutdown")(lambda event: ended.append(event.reason))
    answers = {"select": "large", "confirm": True, "input": "four"}
    async with PiClient.open(extensions=[ext], on_dialog=lambda dialog: answers[dialog.method]) as client:
        notes = client.receive_events(models.NotifyRequest)
        assert (await client.run("/order tea")).text == "You said: large tea for four"
        await client.reload()
        await client.run("/order more")
        entries = (await client.get_entries()).data.entries
        commands = {command.name: command.description for command in (await client.get_commands()).data.commands}
    assert [entry.data["x"] for entry in entries if isinstance(entry, models.CustomEntry)] == [0, 1]
    assert ((await notes.get()).message, commands["order"], ended) == ("ordered", "Order a drink.", ["reload", "quit"])


def test_mistakes_are_named_where_they_are_made():
    with pytest.raises(ExtensionError, match="Did you mean 'tool_call'"):
        Extension().on("toolcall")
    with pytest.raises(ExtensionError, match=r"\*\*options"):
        Extension().tool("x")(lambda **options: None)

    def locked(lock: threading.Event): ...

    with pytest.raises(ExtensionError, match="JSON schema"):
        Extension().tool(locked)


SOURCE = 'import pidesk\next = pidesk.Extension()\n@ext.tool\ndef {0}():\n    print("noise")\n    return "{0} works"\n'


async def test_the_workbench_loads_a_file_again_when_it_is_saved(start_server, open_window, model, tmp_path):
    (path := tmp_path / "tools.py").write_text(SOURCE.format("first"))
    window = await open_window(start_server("--extension", path))
    for name in ("first", "other"):
        path.write_text(SOURCE.format(name))
        model.reply(ToolCall(name))
        await window.send("go")
        await window.until(lambda name=name: f"{name} works" in window.texts("tool") and window.idle)
    assert "first" not in model.requests[-1].tools
    path.write_text("import pidesk\n1 / 0\n")
    assert "line 2: ZeroDivisionError" in (await window.send("go")).json()["detail"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a PTY")
def test_the_terminal_ui_gets_python_tools(pi_env, project, model, tmp_path):
    import pexpect

    (path := tmp_path / "tools.py").write_text(SOURCE.format("mine"))
    model.reply(ToolCall("mine"))
    arguments = ["-m", "pidesk", "pi", "--extension", str(path), "go"]
    with pexpect.spawn(sys.executable, arguments, cwd=project, dimensions=(40, 100), timeout=30) as terminal:
        terminal.expect("Done.")
        assert b"noise" not in terminal.before
        terminal.sendcontrol("d")
        terminal.expect(pexpect.EOF)
    assert (terminal.exitstatus, model.requests[-1].tool_results) == (0, ["mine works"])
