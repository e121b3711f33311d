"""MCP servers, dialogs, commands, skills and status in real DSH: headless, and in its web page."""

import asyncio
import json
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import psutil
import pytest
from playwright.async_api import expect

from pidesk.testing import ToolCall
from tests.hosts.seven import PROPS
from tests.support.waiting import is_gone, until

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600, func_only=False)]  # The first run installs.

PACKAGE = Path(__file__).with_name("ask_package")
LOUD = {"command": sys.executable, "args": [str(PROPS / "mcp_server.py")]}


def with_servers(world, **servers):
    (world.agent_dir / "mcp.json").write_text(json.dumps({"mcpServers": servers}))
    return world


@pytest.fixture(scope="module")
def headless(dsh):
    """The first request, each tool's result, and DSH's terminal."""
    locked = LOUD | {"env": {"KEY": "${NOT_SET_ANYWHERE}"}}
    world = with_servers(dsh(PACKAGE), loud=LOUD, locked=locked, broken={"command": "no-such-program"})
    calls = {"mcp__loud__shout": {"text": "quiet"}, "skill": {"name": "feeding"}, "feed": {}, "count": {}}
    for name, arguments in calls.items():
        world.model.reply(ToolCall(name, arguments))
    terminal = world.run().stderr
    requests = world.model.requests
    return requests[0], {name: each.tool_results[-1] for name, each in zip(calls, requests[1:], strict=True)}, terminal


def test_pis_servers_run_in_dshs_client_and_those_that_cannot_are_named(headless):
    _, results, terminal = headless
    assert results["mcp__loud__shout"] == "QUIET"
    assert "locked: left out, as the variable NOT_SET_ANYWHERE is not set" in terminal
    assert "broken did not start in DSH's client" in terminal


def test_skills_are_in_dshs_catalogue_unless_hidden_from_the_model(headless):
    first, results, _ = headless
    assert "How to feed otters" in repr(first) and "Only for the keeper" not in repr(first)
    assert "two fish" in results["skill"] and str(Path("skills", "feeding")) in results["skill"]


def test_what_nobody_can_see_is_declined_and_each_loss_is_said_once(headless):
    _, results, terminal = headless
    assert results["feed"].startswith("false") and "was declined" in results["feed"]
    assert "no pidesk workbench is running" in results["count"]
    for loss in "pi.registerShortcut", "cannot show status text", "/compact is /pi-compact", "is night-round":
        assert terminal.count(loss) == 1


@asynccontextmanager
async def served(world):
    """Gives the address of DSH's page."""
    command = world.command("--no-open", "--port", "0")
    process = await asyncio.create_subprocess_exec(
        *command, cwd=world.project, env=world.env, stdin=asyncio.subprocess.DEVNULL, stdout=asyncio.subprocess.PIPE
    )
    try:
        async for line in process.stdout:
            if line.startswith(b"dsh web: http"):
                yield line.decode().split()[2]
                break
        else:
            pytest.fail("DSH ended before it served its page")
        family = psutil.Process(process.pid).children(recursive=True)
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()
    await until(lambda: all(map(is_gone, family)))
