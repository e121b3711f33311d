"""MCP servers, dialogs, commands, skills and status in real DSH: headless, and in its web page."""

import asyncio
import json
import re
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


def test_a_package_that_registers_mcp_keeps_the_servers_from_dshs_client(dsh):
    world = with_servers(dsh(PACKAGE), loud=LOUD)
    world.env["OTTERS_RUN_MCP"] = "1"
    world.run()
    tools = world.model.requests[0].tools
    assert "feed" in tools and "mcp__loud__shout" not in tools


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


class DshPage:
    def __init__(self, page):
        self.page = page
        self.box = page.locator("textarea")
        self.board = page.get_by_role("region", name="pi packages")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    async def enter(self, url, project):
        await self.page.goto(url)
        for name in "Continue", "Add workspace", "Edit path":
            await self.button(name).click()
        await self.page.get_by_role("dialog").get_by_role("textbox").fill(str(project))
        await self.page.keyboard.press("Enter")
        await expect(self.page.get_by_role("dialog").get_by_role("navigation")).to_contain_text(project.name)
        await self.button("Open").click()

    async def send(self, text):
        await self.box.fill(text)
        await self.box.press("Enter")

    async def offers(self, name):
        """A list that is open does not follow changes."""
        for _ in range(200):
            await self.box.fill("")
            await self.box.fill("/")
            await expect(self.page.get_by_role("option", name="export ")).to_be_visible()
            if await self.page.get_by_role("option", name=re.compile(f"^{name} ")).count():
                return
        pytest.fail(f"DSH's palette has no /{name}")

    async def answer(self, question, choice=None, text=None):
        card = self.page.get_by_role("region", name=question)
        if choice:
            await card.get_by_role("radio", name=choice).click()
        else:
            await card.get_by_role("textbox").fill(text)
        await card.get_by_role("button", name="Submit").click()

    async def shows(self, text):
        await expect(self.page.get_by_text(text, exact=True).first).to_be_visible()


async def commands_and_status_show(web):
    await expect(web.board.get_by_role("status")).to_have_text("<b>3</b> otters", timeout=120_000)
    for notice in "/compact is /pi-compact", "/model is /pi-model", "pi.registerShortcut", "is night-round":
        await expect(web.board).to_contain_text(notice)
    await web.button("Dismiss").click()
    await expect(web.board.get_by_role("log")).to_be_empty()
    for name in "compact", "pi-compact", "model", "pi-model", "greet", "night-round":
        await web.offers(name)
    await web.send("/pi-compact two")
    await expect(web.board.get_by_role("status")).to_have_text("two huddle")
    await expect(web.board.get_by_role("log")).to_have_text("Huddled two")
    await web.offers("scatter")


async def dialogs_are_questions(web, model):
    for name in "feed", "interview", "feed":
        model.reply(ToolCall(name, {}))
    model.reply("Fed.")
    await web.send("/greet Ada")
    await web.shows("rm **/*.fish <b>now</b>")
    await web.answer("Feed the otters?", "Yes")
    await web.answer("Which otter?", text="Medium")
    await expect(web.page.get_by_text("Choose one of the options")).to_be_visible()
    await web.answer("Which otter?", "Small")
    await web.answer("Its name?", text="Pebble")
    await web.answer("Its story?", "Write another")
    await expect(web.page.get_by_role("radio")).to_have_count(0)
    await web.answer("Its story?", text="Born\nin June")
    await web.shows("Its age?")
    await web.button("Dismiss all questions").click()
    await web.answer("Feed the otters?", "No")
    await web.shows("Fed.")
    assert "Say hello to Ada." in model.requests[0].prompts
    assert model.requests[3].tool_results == ["true", '["Small","Pebble","Born\\nin June",null]', "false"]
    await web.send("/scatter now")
    await expect(web.page.get_by_text("They will not.").first).to_be_visible()


async def a_screen_goes_to_the_workbench_from_a_second_session(web, model, workbench):
    await web.button("New session").last.click()
    await expect(web.board.get_by_role("status")).to_have_text("<b>3</b> otters", timeout=120_000)
    for step in ToolCall("mcp__loud__shout", {"text": "again"}), ToolCall("count", {}), "Counted.":
        model.reply(step)
    await web.send("Count them")
    await expect(workbench.needs).to_contain_text("DSH in project")
    await workbench.needs.get_by_text("Press a key").click()
    await workbench.page.keyboard.type("7")
    await web.page.bring_to_front()
    await web.shows("Counted.")
    assert model.requests[-1].tool_results == ["AGAIN", '"7"']


async def test_a_round_in_dshs_page(dsh, page, start_server, open_tab):
    world = with_servers(dsh(PACKAGE, profile="web"), loud=LOUD)
    world.env["SSH_CONNECTION"] = "1"  # DSH then has folders chosen in its page, not in a window of the system.
    server = await asyncio.to_thread(start_server, env={"PIDESK_STATE_DIR": world.state})
    workbench = await open_tab(server)
    web = DshPage(await page.context.new_page())
    async with served(world) as url:
        await web.enter(url, world.project)
        await commands_and_status_show(web)
        await dialogs_are_questions(web, world.model)
        await a_screen_goes_to_the_workbench_from_a_second_session(web, world.model, workbench)
