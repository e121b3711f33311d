"""`pidesk mcp serve` with real pi, through the official client."""

import asyncio
import json
import os
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import httpx2
import psutil
import pytest
from mcp import Client, MCPError, StdioServerParameters, types
from mcp.client.streamable_http import streamable_http_client

from tests.support.waiting import is_gone, until

SHOPPING = Path(__file__).parents[3] / "examples/mcp/shopping"
SERVE = ["-m", "pidesk", "mcp", "serve", "-e", str(Path(__file__).with_name("sample.js")), "-e", str(SHOPPING)]
ANSWERS = {"Sure?\n\nReally.": True, "Which?": "b", "Name?": "Ada"}


async def fill(_, form):
    answer = form.requested_schema["properties"]["answer"].get("default") or ANSWERS[form.message]
    return types.ElicitResult(action="accept", content={"answer": answer})


def text(result):
    return "\n".join(block.text for block in result.content)


@asynccontextmanager
async def connected(transport, mode):
    """A client that answers forms, and an event for each change of the tools."""
    changed = asyncio.Event()

    async def hear(message):
        if isinstance(message, types.ToolListChangedNotification):
            changed.set()

    async with Client(transport, mode=mode, elicitation_callback=fill, message_handler=hear) as client:
        assert (client.protocol_version == "2026-07-28") == (mode == "auto")
        assert client.server_capabilities.tools.list_changed
        if mode == "legacy":
            yield client, changed
        else:
            async with client.listen(tools_list_changed=True):
                yield client, changed


async def tools_carry_over(client):
    tools = {tool.name: tool for tool in (await client.list_tools()).tools}
    assert not {"bash", "read"} & tools.keys()
    echo = tools["echo"]
    assert (echo.title, echo.input_schema["required"], echo.annotations.read_only_hint) == ("ECHO", ["text"], True)
    result = await client.call_tool("echo", {"text": "日本\u2028語"})
    assert (text(result), result.structured_content) == ("日本\u2028語", {"length": 4})
    result = await client.call_tool("picture")
    assert (result.content[0].data, result.structured_content) == ("aGk=", {"result": [1]})
    for name, arguments, why in [
        ("echo", {"text": "forbidden"}, "Not that word."),
        ("echo", {}, "text"),
        ("no", {}, "no"),
    ]:
        result = await client.call_tool(name, arguments)
        assert result.is_error and why in text(result)
    assert [text(each) for each in await asyncio.gather(*(client.call_tool("meet") for _ in range(10)))] == ["met"] * 10


async def progress_and_cancellation_carry_over(client, project):
    heard = asyncio.Queue()

    async def hear(progress, total, message):
        heard.put_nowait(message)

    call = asyncio.create_task(client.call_tool("wait", progress_callback=hear))
    assert await heard.get() == "waiting"
    call.cancel()
    await until((project / "aborted").exists)
    (project / "aborted").unlink()


async def dialogs_are_forms_and_the_tool_runs_once(client, runs):
    assert json.loads(text(await client.call_tool("interview"))) == [runs, True, "b", "Ada", "draft"]
    assert "Hello Ada" in (await client.get_prompt("greet")).messages[0].content.text


async def commands_templates_and_skills_are_offered_three_ways(client):
    assert {"greet", "recipe", "skill:meal-plan"} <= {each.name for each in (await client.list_prompts()).prompts}
    prompt = await client.get_prompt("recipe", {"arguments": "soup"})
    assert "needed for soup" in prompt.messages[0].content.text
    assert "Hello Bo" in text(await client.call_tool("pi_command", {"name": "greet", "arguments": "Bo"}))
    skill = "pi://skill/meal-plan/SKILL.md"
    assert skill in {each.uri for each in (await client.list_resources()).resources}
    assert "seven dinners" in (await client.read_resource(skill)).contents[0].text
    assert "seven dinners" in text(await client.call_tool("pi_resource", {"uri": skill}))
    assert (await client.call_tool("pi_command", {"name": 1})).is_error
    with pytest.raises(MCPError, match="missing"):
        await client.get_prompt("missing")


async def a_new_tool_is_announced(client, changed):
    changed.clear()
    await client.call_tool("grow")
    await changed.wait()
    assert "grown" in {tool.name for tool in (await client.list_tools()).tools}
    assert text(await client.call_tool("grown")) == "here"


async def everything_carries_over(client, project, runs=1):
    await tools_carry_over(client)
    await progress_and_cancellation_carry_over(client, project)
    await dialogs_are_forms_and_the_tool_runs_once(client, runs)
    await commands_templates_and_skills_are_offered_three_ways(client)


@pytest.mark.parametrize("mode", ["legacy", pytest.param("auto", marks=pytest.mark.slow)])
async def test_stdio_carries_everything_and_outlives_a_crash(mode, pi_env, project, model):
    server = StdioServerParameters(command=sys.executable, args=SERVE, env=dict(os.environ), cwd=project)
    async with connected(server, mode) as (client, changed):
        await everything_carries_over(client, project)
        await a_new_tool_is_announced(client, changed)
        await client.call_tool("shopping_add", {"item": "rice"})
        assert (await client.call_tool("crash")).is_error
        assert "rice, leeks" in text(await client.call_tool("shopping_add", {"item": "leeks"}))
    assert not model.requests


async def test_http_serves_old_and_new_clients_behind_its_token(pi_env, project, tmp_path):
    server = await asyncio.create_subprocess_exec(
        sys.executable, *SERVE, "--http", "--port", "0", cwd=project, stdout=asyncio.subprocess.PIPE
    )
    try:
        url = (await server.stdout.readline()).decode().split()[-1]
        assert url.startswith("http://127.0.0.1:")
        token = tmp_path / "state/mcp-token"
        assert os.name == "nt" or token.stat().st_mode & 0o077 == 0
        async with httpx2.AsyncClient(headers={"authorization": f"Bearer {token.read_text()}"}, timeout=60) as http:
            refused = [("authorization", "", 401), ("authorization", "Bearer wrong", 401)]
            refused += [("origin", "http://localhost:1", 403), ("host", "other.invalid", 421)]
            for version in ("2025-06-18", "2026-07-28"):
                for name, value, status in refused:
                    answer = await http.post(url, json={}, headers={name: value, "mcp-protocol-version": version})
                    assert answer.status_code == status

            kinds = []

            async def note(answer):
                if answer.request.method == "POST" and b'"tools/call"' in answer.request.content:
                    kinds.append(answer.headers["content-type"].partition(";")[0])

            http.event_hooks = {"response": [note]}
            async with connected(streamable_http_client(url, http_client=http), "legacy") as (old, old_changed):
                await everything_carries_over(old, project)
                assert set(kinds) == {"application/json", "text/event-stream"}  # Streams for progress and dialogs.
                async with connected(streamable_http_client(url, http_client=http), "auto") as (new, changed):
                    await everything_carries_over(new, project, runs=2)
                    old_changed.clear()
                    await a_new_tool_is_announced(new, changed)
                    await old_changed.wait()
                    with pytest.raises(MCPError, match="waits for this answer"):
                        await new.session.call_tool("interview", request_state="stale")

            async with Client(streamable_http_client(url, http_client=http)) as formless:
                said = text(await formless.call_tool("interview"))
                assert said.startswith("[3,false,null,null,null]") and "declined" in said
        children = psutil.Process(server.pid).children()
    finally:
        server.terminate()
        await server.wait()
    await until(lambda: all(map(is_gone, children)))
