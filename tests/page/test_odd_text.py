"""Odd text in every name and text that anyone supplies, followed to every panel."""

import json
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.async_api import TimeoutError as BrowserTimeout
from playwright.async_api import expect

from pidesk.batches.folder import BatchFolder
from pidesk.batches.known import note
from pidesk.batches.task import Check, Denial, Result
from pidesk.runtime import ensure_pi
from pidesk.testing import Thinking, ToolCall
from pidesk.testing.session_files import assistant, tool_result
from tests.manage.npm_registry import hit
from tests.page.test_batches import PATCH, add
from tests.support.skills import write_skill
from tests.support.waiting import until

pytestmark = [pytest.mark.slow, pytest.mark.timeout(300)]

MARKUP = "<img src=x onerror=ran=1>"
TURN = "\u202eend"
ODD = f"={MARKUP}\"'\x1b[31m ../{'W' * 300} {TURN}"
NAME = f"-{MARKUP}\"'\x1b[31m{'W' * 70}{TURN}"
"""As much of it as the name of a file can hold."""
SHORT = f"{MARKUP}{'W' * 14}"

EXTENSION = """export default (pi) => pi.registerCommand("odd", {
  description: ODD,
  async handler(_, { ui }) {
    ui.setStatus("odd", ODD);
    ui.setWidget("odd", [ODD]);
    ui.notify(ODD, "warning");
    await ui.select(ODD, [ODD, "plain"]);
  },
});"""

# Code, tables and rows of tabs may scroll sideways. Anything else wraps or ends in an ellipsis.
FAULTS = r"""() => {
  const faults = window.ran || document.querySelector("[onerror], img[src=x]") ? ["markup became an element"] : [];
  const top = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const tell = (fault, { localName, className, textContent }) =>
    faults.push(`${fault}: <${localName} class="${className}"> ${textContent.trim().slice(0, 50)}`);
  const left = (node, at) => {
    const range = new Range();
    range.setStart(node, at);
    range.setEnd(node, at + 1);
    return range.getBoundingClientRect();
  };
  for (const element of [top, ...top.querySelectorAll("*")]) {
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    if (element.closest("svg, input, select, textarea, .xterm, .cm-editor, [data-screen]")) continue;
    const { overflowX, textOverflow, webkitLineClamp, fontFamily } = getComputedStyle(element);
    const cut = textOverflow === "ellipsis" || webkitLineClamp !== "none";
    const code = fontFamily.includes("monospace") || element.querySelector(":scope > :is(pre, code, table)");
    const scrolls = overflowX === "auto" && (code || element.matches("nav, table, [role=tablist]"));
    const spill = element.clientWidth > 1 ? element.scrollWidth - element.clientWidth : 0;
    if (spill > (overflowX === "auto" ? 1 : 16) && !cut && !scrolls) tell(`${spill} px too wide`, element);
    // The author of an answer may turn all of it around.
    for (const node of element.closest(".markdown") ? [] : element.childNodes) {
      const pair = node.nodeType === Node.TEXT_NODE && /[a-z]{2}(?=[^a-z]*$)/.exec(node.data);
      if (!pair || /\u202e\w*$/.test(node.data.slice(0, pair.index + 2))) continue;
      const [one, next] = [left(node, pair.index), left(node, pair.index + 1)];
      if (one.top === next.top && one.left > next.left) tell("turned around", element);
    }
  }
  return faults;
}"""


class Tour:
    """Each of `STOPS` starts and ends at the chat."""

    def __init__(self, tab):
        self.tab, self.page, self.button, self.faults = tab, tab.page, tab.button, []
        self.dialog = self.page.get_by_role("dialog").last
        self.panel = self.page.locator("[data-side]")

    async def look(self, view, within, shows=MARKUP):
        await expect(within).to_contain_text(shows)
        await self.measure(view)

    async def measure(self, view):
        for width in (360, 1280):
            await self.page.set_viewport_size({"width": width, "height": 800})
            await self.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
            with suppress(BrowserTimeout):  # What a script measures follows a frame or more later.
                await self.page.wait_for_function(f"() => !({FAULTS})().length", timeout=5000)
                continue
            self.faults += [f"{view}, {width} px: {fault}" for fault in await self.page.evaluate(FAULTS)]

    async def run(self, action):
        await self.page.keyboard.press("ControlOrMeta+k")
        await self.page.get_by_role("dialog", name="Command palette").get_by_role("combobox").fill(action)
        await self.page.keyboard.press("Enter")
        await expect(self.page.locator("dialog[aria-label='Command palette']")).to_have_count(0)

    async def close(self):
        await self.dialog.evaluate("(dialog) => dialog.close()")
        await expect(self.page.locator("dialog")).to_have_count(0)

    async def sheet(self, action, shows=MARKUP):
        await self.run(action)
        await self.look(action, self.dialog, shows)
        await self.close()


def odd(within, role="button"):
    return within.get_by_role(role).filter(has_text=MARKUP).first


async def chat(tour):
    await tour.tab.choose_mode("Never ask")
    await tour.tab.send(ODD)
    await tour.tab.settles_on("All done")
    await tour.look("untrusted", tour.page.locator("main"), "Do not trust")
    await tour.button("Not now").click()
    await tour.page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    await tour.look("chat", tour.tab.log)
    await tour.tab.box.fill("/odd")
    await tour.look("completions", tour.page.get_by_role("listbox"))
    await tour.tab.box.clear()
    await (search := tour.page.get_by_role("searchbox").first).fill("onerror")
    await tour.look("search", tour.page.locator("aside mark").first, "onerror")
    await search.clear()


async def sheets(tour):
    await tour.page.keyboard.press("ControlOrMeta+k")
    await tour.look("palette", tour.dialog)
    await tour.close()
    for action in ("model", "tree", "fork", "usage", "processes", "delete", "trash", "session", "trust"):
        await tour.sheet(action)
    await tour.run("rewind")
    await tour.look("turns", tour.dialog)
    await odd(tour.dialog).click()
    await tour.look("rewind", tour.dialog, "Rewind now")
    await tour.close()


async def changes(tour):
    await tour.button("Changes").click()
    await tour.look("changes", tour.panel.get_by_role("group", name="Changed files"))
    await odd(tour.panel.get_by_role("group", name="Changed files")).click()
    await tour.button("Comment on line 1").first.click()
    await tour.page.get_by_role("textbox", name="Comment on").fill(ODD)
    await tour.look("diff", tour.panel)


async def files(tour):
    await tour.button("Files").click()
    await tour.look("files", tour.panel, ".git")
    await tour.panel.get_by_text(MARKUP).last.click()
    await tour.look("file", tour.panel.locator(".cm-content"))


async def notes(tour):
    await tour.button("Notes").click()
    await tour.look("notes", tour.panel.get_by_role("list"))
    await tour.page.set_viewport_size({"width": 360, "height": 800})
    kind = tour.panel.get_by_role("combobox", name="Kind", exact=True)
    assert await kind.evaluate("(kind) => kind.parentNode.offsetHeight < 2 * kind.offsetHeight"), "Save wraps"
    await odd(tour.panel).click()
    await tour.look("note", tour.panel, "Steps to reproduce")


async def colleagues(tour):
    await tour.button("Colleagues").click()
    await tour.look("colleagues", tour.panel.get_by_role("list", name="Groups"))
    await odd(tour.panel.get_by_role("list", name="Friends")).click()
    await tour.look("room", tour.panel.get_by_role("log"), "Read")
    await tour.button("Read").click()
    await tour.look("received", tour.dialog, "Read it")
    await tour.close()
    await tour.button("Send a session").click()
    await odd(tour.dialog, "option").click()
    await tour.look("sending", tour.dialog, "Tool calls")
    await tour.close()
    await tour.button("Close the panel").click()


async def batches(tour):
    await tour.button("Batches").click()
    await tour.look("batches", tour.dialog)
    await odd(tour.dialog).click()
    await tour.look("batch", tour.dialog.get_by_role("table"))
    await odd(tour.dialog.get_by_role("table")).click()
    await tour.look("task", tour.dialog, "Denied calls")
    await tour.close()


async def settings(tour):
    await tour.look("Models", await tour.tab.manage("Models"))
    for name in ("Extensions", "MCP", "Skills"):
        await tour.look(name, page := await tour.tab.manage(name))
        await tour.button("Store").click()
        await page.get_by_role("searchbox").fill("onerror")
        await tour.look(f"{name} store", page, "stored")
    await tour.close()


async def needs(tour):
    await tour.tab.choose_mode("Always ask")
    await tour.tab.send("Go on")
    await tour.look("approval", tour.tab.needs, "Approve")
    await tour.tab.approve()
    await tour.look("question", tour.tab.needs, "plain")
    await tour.button("Dismiss").click()
    await tour.tab.settles_on("Nothing more")
    await tour.tab.send("/odd")
    await tour.look("extension", tour.tab.needs, "plain")
    await tour.tab.needs.get_by_role("button", name="Dismiss").click()
    await expect(tour.tab.needs).to_be_hidden()
    await tour.sheet("handover")


STOPS = [chat, sheets, changes, files, notes, colleagues, batches, settings, needs]


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")


def call(server, method, path, body=None, **more):
    answer = server.http.request(method, f"/api{path}", json=body, **more)
    assert answer.is_success, answer.text
    return answer.json() if answer.content else None


@pytest.fixture
def project(tmp_path):
    write(tmp_path / NAME / ".pi/prompts" / f"{NAME}.md", ODD)
    for command in ("init -q", "add -A", "-c user.name=Test -c user.email=test@example.com commit -q -m Start"):
        subprocess.run(["git", *command.split()], cwd=tmp_path / NAME, check=True)
    return tmp_path / NAME


@pytest.fixture
def stores(stand_in, agent_dir):
    """Installs odd things, and returns the environment of stores that offer more."""
    ensure_pi()  # The stand-in has no pi to install.
    write(agent_dir / "extensions" / f"{NAME}.js", EXTENSION.replace("ODD", json.dumps(ODD)))
    write_skill(agent_dir / "skills" / "odd", description=json.dumps(ODD))
    write(agent_dir / "mcp.json", {"mcpServers": {"odd": {"command": NAME, "description": ODD, "enabled": False}}})
    models = json.loads((agent_dir / "models.json").read_bytes())
    endpoint = {"baseUrl": stand_in.url, "api": "openai-completions", "apiKey": "none"}
    models["providers"][SHORT] = endpoint | {"models": [{"id": ODD, "name": ODD}]}
    write(agent_dir / "models.json", models)
    text = f"stored {ODD}"
    stand_in.routes = {
        "/-/v1/search": {"objects": [hit("w" * 200, 1, description=text, version=ODD)], "total": 1},
        "/v0.1/servers": {"servers": [{"server": {"name": ODD, "description": text, "version": ODD}}], "metadata": {}},
        "/api/search": {"skills": [{"name": text, "source": ODD, "installs": 1}]},
    }
    return {f"PIDESK_{name}_URL": stand_in.url for name in ("NPM", "MCP_REGISTRY", "SKILLS")}


async def befriend(server, friend, session):
    ours = call(server, "PUT", "/lan/status", {"on": True, "port": 0, "name": SHORT})
    theirs = call(friend, "PUT", "/lan/status", {"on": True, "port": 0, "name": SHORT})["me"]["id"]
    room = call(friend, "POST", "/lan/people", {"address": ours["addresses"][0]})["id"]
    await until(lambda: server.http.post(f"/api/lan/people/{theirs}/friendship", json={"action": "accept"}).is_success)
    await until(lambda: friend.http.post(f"/api/lan/rooms/{room}/messages", json={"text": ODD}).is_success)
    call(friend, "POST", "/lan/groups", {"name": SHORT, "members": [room]})
    call(friend, "POST", "/lan/uploads", params={"room": room, "name": NAME}, content=b"odd")
    key = call(friend, "POST", f"/lan/previews/{session.id}")["id"]
    call(friend, "POST", f"/lan/sessions/{key}/send", params={"room": room})


def leave_batch(server, path):
    write(path / "odd.patch", PATCH)
    check, denied = Check(passed=False, exit_code=1, output=ODD), [Denial(tool=ODD, reason=ODD)]
    result = Result(id=ODD, status="failed", answer=ODD, error=ODD, check=check, denied=denied, patch="odd.patch")
    add(BatchFolder(path), result, failed=1, running=[ODD], started=time.time())
    note(Path(server.state_dir), path)


@pytest.fixture
async def tour(open_tab, start_server, stores, session_file, model, project, tmp_path):
    unknown = {"type": "toolCall", "id": "odd", "name": ODD, "arguments": {ODD: ODD}}
    entries = [
        (ODD, f"# {ODD}\n\n`{ODD}` [{ODD}](https://example.com)"),
        assistant(unknown, model=ODD),
        tool_result(unknown, ODD, isError=True),
        assistant(stopReason="error", errorMessage=ODD),
        {"type": "custom_message", "customType": ODD, "content": ODD, "display": True},
        {"type": "label", "targetId": "00000001", "label": ODD},
        assistant("Read it."),
    ]
    binned, session = (session_file(entries, name=ODD) for _ in range(2))
    server, friend = start_server(env=stores), start_server(env={"PIDESK_STATE_DIR": tmp_path / "friend"})
    await befriend(server, friend, session)
    leave_batch(server, tmp_path / "batches" / NAME)
    call(server, "POST", "/trash", {"ids": [binned.id]})
    content = {"kind": "bug", "title": ODD, "fields": {"steps": ODD}}
    call(server, "PUT", f"/notes/{'a' * 24}", {"content": content})
    model.reply(Thinking(ODD), ToolCall("write", {"path": NAME, "content": ODD}))
    model.reply(ODD, "\n\nAll done")
    model.reply(ToolCall("bash", {"command": f"rm -f absent # {ODD}"}))
    options = [{"label": ODD, "description": ODD}, {"label": "plain"}]
    model.reply(ToolCall("question", {"question": ODD, "options": options}))
    model.reply("Nothing more")
    return Tour(await open_tab(server, session))


async def test_odd_text_stays_text_and_breaks_no_panel(tour):
    for stop in STOPS:
        await stop(tour)
    assert not tour.faults, "\n".join(tour.faults)
