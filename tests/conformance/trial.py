"""A conformance case: what it claims, and the tab, model and folders that it tries an extension with."""

import asyncio
import json
import re
import shutil
import subprocess
from contextlib import closing

import pytest
from playwright.async_api import expect

from pidesk.testing import ToolCall, write_session
from tests.support.tab import Tab
from tests.support.terminal import READY, Terminal

TALK = [("Which colour?", "Blue."), ("And the door?", "Red.")]


def case(name, used, *, needs=None, table="examples", oldest=False):
    """Makes a slow test a row of docs/conformance.md: it works if the test passes, and else fails with its error.

    `used` says in a few words what the test does. `needs` names the outside service that the main job cannot be tried
    without. With `oldest`, the case also runs on the oldest pi that we support.
    """
    claim = pytest.mark.case(name=name, used=used, needs=needs, table=table, oldest=oldest)
    return lambda test: pytest.mark.slow(claim(test))


def example_path(pi, name):
    folder = pi.package / "examples/extensions"
    return folder / name / "index.ts" if (folder / name).is_dir() else folder / f"{name}.ts"


class Trial(Tab):
    """Prepare `project`, `agent_dir` and `program`s, then `await start()`."""

    def __init__(self, page, bench, model, project, row):
        super().__init__(page)
        self.bench, self.model, self.project, self.name = bench, model, project, row["name"]
        self._row = row
        self.pi, self.agent_dir, self.home = bench.pi, bench.agent_dir, bench.home
        self.body = page.locator("body")
        self.panel = self.screen("panel")
        self.rendered = self.log.locator("[data-rendered]")
        self.statuses = page.get_by_role("group", name="Extension status")
        self.server = self.session = None

    async def start(self, *extensions, turns=(), settings=None, env=None, mode=None, warm=True):
        """Show a new session whose pi has `extensions` (files or package folders; by default the case's example).

        `settings` go into pi's settings.json. `env` costs a server of its own.
        """
        paths = [str(path) for path in extensions or [example_path(self.pi, self.name)]]
        self.configure(**{"extensions": paths} | (settings or {}))
        self.server = await asyncio.to_thread(self.bench.server, env)
        self.session = write_session(self.agent_dir, self.project, turns)
        if mode:
            await self.call("PUT", "/mode", {"mode": mode})
        await self.page.context.request.get(self.server.link)
        await self.page.goto(f"{self.server.url}/s/{self.session.id}")
        if warm:
            await self.call("POST", "/warm")

    async def call(self, method, path, body=None):
        url = f"/api/sessions/{self.session.id}{path}"
        return (await asyncio.to_thread(self.server.http.request, method, url, json=body)).raise_for_status()

    def configure(self, **settings):
        file = self.agent_dir / "settings.json"
        file.write_text(json.dumps(json.loads(file.read_text()) | settings))

    def program(self, name, script):
        """Put a shell script first on pi's PATH."""
        self.bench.program(name, script)

    def write(self, path, text):
        (file := self.project / path).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        return file

    def git(self, *args):
        done = subprocess.run(["git", *args], cwd=self.project, env=self.bench.env, check=True, capture_output=True)
        return done.stdout.decode()

    def commit(self, path, text):
        self.write(path, text)
        for args in ("init",), ("add", path), ("commit", "-m", f"Write {path}"):
            self.git(*args)

    def stand_in_for(self, provider, *ids):
        """Have the scripted model answer for these models of a real provider."""
        config = json.loads((file := self.agent_dir / "models.json").read_text())
        ours = config["providers"]["lab"]
        config["providers"][provider] = ours | {"models": [ours["models"][0] | {"id": id, "name": id} for id in ids]}
        file.write_text(json.dumps(config))

    def entries(self, kind):
        lines = self.session.path.read_bytes().split(b"\n")[:-1]
        return [entry for entry in map(json.loads, lines) if entry["type"] == kind]

    def screen(self, kind):
        return self.page.locator(f'[data-screen="{kind}"]')

    async def lines(self, part):
        return await part.locator(".lines > div").all_text_contents() or [await part.text_content()]

    async def sees(self, *texts, within=None):
        for text in texts:
            await expect(within or self.body).to_contain_text(text)

    async def loses(self, text, within=None):
        await expect(within or self.body).not_to_contain_text(text)

    async def command(self, text, *texts):
        """Send a slash command, and wait for `texts` anywhere in the page."""
        await self.box.fill(text if " " in text else f"{text} ")  # The space closes the list of commands.
        await self.box.press("Enter")
        await self.sees(*texts)

    async def ask(self, prompt="Go on", *steps):
        """One whole run, in which the model first takes `steps`. Returns its last request."""
        if steps:
            self.model.reply(*steps)
        self.model.reply(answer := f"Answer {len(self.model.requests)}.")
        await self.send(prompt)
        await self.settles_on(answer)
        return self.model.requests[-1]

    async def tool(self, name, /, **arguments):
        """Have the model call a tool, and return the result that it is given."""
        return (await self.ask("Use the tool", ToolCall(name, arguments))).tool_results[-1]

    async def press(self, *keys, on=None):
        """Keys for the open panel, or for another screen."""
        await (on or self.panel.last).click()
        for key in keys:
            await self.page.keyboard.press(key)

    async def choose(self, option):
        """Answer an extension's `select` dialog."""
        await self.needs.get_by_role("radio", name=option).first.check()
        await self.button("Submit").click()

    async def pick_model(self, name):
        button = self.page.get_by_role("button", name=re.compile("^Choose a model"))
        await button.click()
        await self.page.get_by_role("option", name=name).first.click()
        await expect(button).to_contain_text(name)

    async def set_flag(self, name, value):
        dialog = self.page.get_by_role("dialog")
        await self.command("/settings")
        await dialog.get_by_role("button", name="Advanced").click()
        await dialog.get_by_role("textbox", name=f"--{name}").fill(value)
        await self.button("Apply").click()
        await expect(dialog).to_be_hidden()

    async def rendering(self, text):
        """The extension's rendering in the transcript that has `text`."""
        await expect(card := self.rendered.filter(has_text=text).last).to_be_visible()
        return card

    async def expand(self, card, text):
        await self.loses(text, within=card)
        await card.hover()
        await card.locator("..").get_by_role("button", name="Expand").click()
        await self.sees(text, within=self.rendered.last)

    async def same_in_terminal(self, part, *steps, resume=True):
        """The text of `part` is also what terminal pi shows, in a copy of this session, after `steps`.

        A step is keys, or (text to wait for, keys).
        """
        text = "\n".join(await self.lines(part))
        assert text.strip()
        copy = shutil.copy(self.session.path, self.home / "copy.jsonl")
        (ready := self.home / "ready.js").write_text(READY)
        options = ["-e", str(ready), *(["--session", str(copy)] if resume else ["--no-session"])]
        await asyncio.to_thread(self._compare, [*self.pi.command, *options], steps, text)
        self._row["compared"] = True

    def _compare(self, command, steps, text):
        with closing(Terminal(command, self.project, self.bench.env)) as terminal:
            terminal.shows("all started")
            for step in steps:
                sign, keys = step if isinstance(step, tuple) else ("", step)
                terminal.shows(sign)
                terminal.type(keys)
            terminal.shows(text)
